package hub_test

import (
	"errors"
	"reflect"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// scene is a hub in which alice sends to bob.
type scene struct {
	*hubtest.Fixture
	alice, bob models.Actor
}

func newScene(t *testing.T, options ...hubtest.Option) scene {
	t.Helper()
	t.Parallel()
	f := hubtest.New(t, options...)
	return scene{f, f.AddAgent("alice"), f.AddAgent("bob")}
}

// timed runs a test in which timers fire as soon as everything else waits, and
// synctest.Wait returns once every call that is going to block has blocked.
func timed(t *testing.T, test func(*testing.T, scene), options ...hubtest.Option) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		f := hubtest.New(t, options...)
		test(t, scene{f, f.AddAgent("alice"), f.AddAgent("bob")})
	})
}

// outcome is what a call in the background returned, and how long it took.
type outcome[T any] struct {
	value T
	err   error
	took  time.Duration
}

// begin starts a call in a timed test, and returns once it has ended or blocked.
func begin[T any](call func() (T, error)) <-chan outcome[T] {
	done, start := make(chan outcome[T], 1), time.Now()
	go func() {
		value, err := call()
		done <- outcome[T]{value, err, time.Since(start)}
	}()
	synctest.Wait()
	return done
}

// race makes n calls at once, all of which must work.
func race[T any](t *testing.T, n int, call func(n int) (T, error)) []T {
	t.Helper()
	values, errs := make([]T, n), make([]error, n)
	var calls sync.WaitGroup
	for n := range n {
		calls.Go(func() { values[n], errs[n] = call(n) })
	}
	calls.Wait()
	ok(t, errors.Join(errs...))
	return values
}

func limited(change func(*models.Limits)) hubtest.Option {
	return func(options *hub.Options) { change(&options.Limits) }
}

// refusal is the error of a call whose result does not matter.
func refusal[T any](_ T, err error) error { return err }

// distinct counts the different values.
func distinct(values []string) int { return len(slices.Compact(slices.Sorted(slices.Values(values)))) }

// ask gives bob a new task from alice.
func (s scene) ask(text string) *models.TaskView {
	return s.MustSend(s.alice, "bob", hubtest.Text(text))
}

// working returns a new task that bob has claimed.
func (s scene) working() *hub.Claimed {
	s.ask("work")
	return s.MustClaim(s.bob)
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func wire(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	ok(t, err)
	return string(text)
}

func each[T, U any](items []T, pick func(T) U) []U {
	picked := []U{}
	for _, item := range items {
		picked = append(picked, pick(item))
	}
	return picked
}

func texts(messages []models.Message) []string {
	return each(messages, func(m models.Message) string { return models.TextOf(m.Parts, "") })
}

func results(task *models.TaskView) []string {
	return each(task.Artifacts, func(a models.Artifact) string { return models.TextOf(a.Parts, "") })
}

func ids(tasks []*models.TaskView) []string {
	return each(tasks, func(task *models.TaskView) string { return task.ID })
}

func types(events []*models.Event) []models.EventType {
	return each(events, func(e *models.Event) models.EventType { return e.Type })
}

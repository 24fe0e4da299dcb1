package hub_test

import (
	"reflect"
	"testing"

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

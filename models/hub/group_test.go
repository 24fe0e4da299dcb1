package hub_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
	"parley/models/hub/pgproxy"
	"parley/models/internal/core"
)

// asOneGroup makes the calls, in a timed test, so that their writes run in order in one transaction.
// Each must have a key of its own, or the writer may share its time out among several groups.
func asOneGroup[T any](t *testing.T, f *hubtest.Fixture, calls []func() (T, error)) []outcome[T] {
	released := make(chan struct{})
	busy := begin(func() (any, error) {
		return nil, hub.Write(t.Context(), f.Hub, models.Actor{}, func(*core.Write) error { <-released; return nil })
	})
	queued := each(calls, begin)
	close(released)
	ok(t, (<-busy).err)
	return each(queued, func(done <-chan outcome[T]) outcome[T] { return <-done })
}

func addKeys(f *hubtest.Fixture, n int, in models.KeyInput) (keys []models.Actor) {
	for range n {
		keys = append(keys, f.AddKey(in))
	}
	return keys
}

func TestAGroupCostsTheSameFewRoundTripsWhateverItsSize(t *testing.T) {
	t.Parallel()
	proxy, err := pgproxy.Start(hubtest.PostgresURL(t), 0)
	ok(t, err)
	defer proxy.Close()
	synctest.Test(t, func(t *testing.T) {
		const size = 21
		f, ctx := hubtest.New(t, func(o *hub.Options) { o.DatabaseURL = proxy.URL }), t.Context()
		for _, handle := range storyAgents {
			f.AddIdentity(handle)
		}
		subscriber := f.AddKey(models.KeyInput{Identities: []string{"bob"}, Permissions: []models.Permission{models.PermRead, models.PermWebhooks}})
		ok(t, refusal(f.CreateWebhook(ctx, subscriber, models.WebhookInput{URL: "https://hooks.example.com/"})))
		f.AddIdentity("dave", models.SettingsPatch{Order: new(models.OrderFair)})
		ok(t, refusal(f.AddRule(ctx, f.AddAccount("admin@example.com", models.Admin), models.RuleInput{Effect: models.EffectAllow, Identity: "dave", Tool: "shell"})))
		keysOf := func(handle string) []models.Actor {
			return addKeys(f, size, models.KeyInput{Identities: []string{handle}})
		}
		alice, bob, carol, dave := keysOf("alice"), keysOf("bob"), keysOf("carol"), keysOf("dave")
		supervised := addKeys(f, size, models.KeyInput{Identities: []string{"alice"}, Supervised: true})
		var messages [size]models.Message
		var claims, children [size]*hub.Claimed
		var tokens [size]models.Actor
		keyed := func(actor models.Actor) models.Actor { return hubtest.Idempotent(actor, models.NewID("key", 0)) }
		report := func(n int, state models.State) error {
			in := hubtest.Report(claims[n], state, hubtest.TextChunk("out", "text"))
			in.Activity, in.Usage = []models.Activity{{ID: "call", Kind: models.ActivityTool, Title: "ls"}}, models.Usage{InputTokens: 5, Cost: "0.01"}
			return refusal(f.Update(ctx, keyed(bob[n]), in))
		}
		claim := func(worker models.Actor, claimed **hub.Claimed) (err error) {
			*claimed, err = f.Claim(ctx, keyed(worker), hub.ClaimInput{Token: true})
			return err
		}
		send := func(n int) error {
			messages[n] = hubtest.Text("work")
			return refusal(f.Send(ctx, alice[n], hubtest.To("bob", messages[n])))
		}
		steps := []struct {
			name  string
			trips int64
			call  func(n int) error
		}{
			{"sends", 2, send},
			{"claims", 2, func(n int) error { return claim(bob[n], &claims[n]) }},
			{"renewals", 2, func(n int) error { return refusal(f.Renew(ctx, keyed(bob[n]), claims[n].Lease.ID)) }},
			{"updates with a chunk, activity and usage", 2, func(n int) error { return report(n, models.Working) }},
			{"sends under task tokens", 2, func(n int) (err error) {
				if tokens[n], err = f.Authenticate(ctx, claims[n].Lease.Token); err != nil {
					return err
				}
				return refusal(f.Send(ctx, tokens[n], hubtest.To("carol", hubtest.Text("step"))))
			}},
			{"activity under task tokens", 2, func(n int) error {
				return refusal(f.Update(ctx, keyed(tokens[n]), models.UpdateInput{State: models.Working, Activity: []models.Activity{{ID: "hook", Kind: models.ActivityTool, Title: "ls"}}}))
			}},
			{"claims of children, which read their parents", 3, func(n int) error { return claim(carol[n], &children[n]) }},
			{"results of children", 3, func(n int) error {
				return refusal(f.Update(ctx, keyed(carol[n]), hubtest.Report(children[n], models.Completed)))
			}},
			{"questions", 2, func(n int) error { return report(n, models.InputRequired) }},
			{"answers", 2, func(n int) error {
				return refusal(f.Send(ctx, alice[n], hubtest.To("bob", hubtest.FollowUp(claims[n].Task.ID, "yes"))))
			}},
			{"claims again", 2, func(n int) error { return claim(bob[n], &claims[n]) }},
			{"releases", 2, func(n int) error {
				return refusal(f.Release(ctx, keyed(bob[n]), claims[n].Lease.ID, models.ReleaseInput{AfterSeconds: 60}))
			}},
			{"more sends", 2, send},
			{"more claims", 2, func(n int) error { return claim(bob[n], &claims[n]) }},
			{"sends that are repeats, which read their tasks", 3, func(n int) error { return refusal(f.Send(ctx, alice[n], hubtest.To("bob", messages[n]))) }},
			{"results, failures and cancels together", 2, func(n int) error {
				if n%3 == 0 {
					return refusal(f.Cancel(ctx, alice[n], models.CancelInput{TaskID: claims[n].Task.ID}))
				}
				return report(n, []models.State{models.Completed, models.Failed}[n%2])
			}},
			{"claims of an empty mailbox", 2, func(n int) error { return claim(bob[n], &claims[n]) }},

			// These go to the database one by one, and docs/performance.md says how often.
			{"sends to a fair mailbox", 2, func(n int) error { return refusal(f.Send(ctx, alice[n], hubtest.To("dave", hubtest.Text("work")))) }},
			{"claims of a fair mailbox", 2 + 3*size, func(n int) error { return claim(dave[n], &claims[n]) }},
			{"actions that a rule allows", 1 + 7*size, func(n int) error { return refusal(f.Ask(ctx, keyed(dave[n]), under(claims[n], shell("ls")))) }},
			{"sends that are held", 1 + 5*size, func(n int) error { return refusal(f.Send(ctx, supervised[n], hubtest.To("bob", hubtest.Text("work")))) }},
		}
		// The first time through, the writer also prepares its statements and fills its cache of the registry.
		for _, warm := range []bool{false, true} {
			for _, step := range steps {
				calls := make([]func() (any, error), size)
				for n := range calls {
					calls[n] = func() (any, error) { return nil, step.call(n) }
				}
				before := proxy.WriterRoundTrips()
				for _, result := range asOneGroup(t, f, calls) {
					ok(t, result.err)
				}
				const ofKeepingBusy = 2
				if trips := proxy.WriterRoundTrips() - before - ofKeepingBusy; warm && trips != step.trips {
					t.Errorf("%d %s took %d round trips, want %d", size, step.name, trips, step.trips)
				}
			}
		}
	})
}

func TestAClaimPassesOverWhatItsGroupKeepsOutOfTheMailbox(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, ctx := newStory(t, 0), t.Context()
		alice, bob := s.keys["alice"], s.keys["bob"]
		s.Configure("bob", models.SettingsPatch{InboundApproval: new(true)})
		held := s.MustSend(alice[0], "bob", hubtest.Text("held"))
		s.Configure("bob", models.SettingsPatch{InboundApproval: new(false)})
		s.MustSend(alice[0], "bob", timedText(t, "overdue", models.Timing{Deadline: s.Now().Add(time.Second)}))
		s.Skip(time.Second)
		send := func(sender models.Actor, message models.Message) func() (*models.Task, error) {
			return func() (*models.Task, error) { return nil, refusal(s.Send(ctx, sender, hubtest.To("bob", message))) }
		}
		results := asOneGroup(t, s.Fixture, []func() (*models.Task, error){
			send(alice[0], hubtest.FollowUp(held.ID, "which is refused, and makes the group read the held task")),
			send(alice[1], timedText(t, "later", models.Timing{NotBefore: s.Now().Add(time.Hour)})),
			send(alice[2], hubtest.Text("due")),
			func() (*models.Task, error) { return hub.ClaimOnce(ctx, s.Hub, bob[0], "bob") },
			func() (*models.Task, error) { return hub.ClaimOnce(ctx, s.Hub, bob[1], "bob") },
		})
		if first, second := results[3], results[4]; first.value == nil || first.value.Preview != "due" || second.value != nil {
			t.Errorf("claimed %+v and then %+v", first.value, second.value)
		}
	})
}

func TestAWriteSeesTheChildAndTheUsageThatItsGroupAdded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, ctx := newStory(t, 0), t.Context()
		alice, bob := s.keys["alice"], s.keys["bob"]
		s.MustSend(alice[0], "bob", hubtest.Text("work"))
		claimed, err := s.Claim(ctx, bob[0], hub.ClaimInput{Token: true})
		ok(t, err)
		token, err := s.Authenticate(ctx, claimed.Lease.Token)
		ok(t, err)
		for _, result := range asOneGroup(t, s.Fixture, []func() (any, error){
			func() (any, error) { return s.Send(ctx, token, hubtest.To("carol", hubtest.Text("step"))) },
			func() (any, error) { return s.Update(ctx, bob[1], spending(claimed, models.Usage{InputTokens: 1})) },
			func() (any, error) { return s.Update(ctx, bob[2], spending(claimed, models.Usage{InputTokens: 2})) },
			func() (any, error) { return s.Cancel(ctx, alice[0], models.CancelInput{TaskID: claimed.Task.ID}) },
		}) {
			ok(t, result.err)
		}
		children := s.MustList(s.keys["carol"][0], models.TaskQuery{}).Items
		equal(t, "the child", each(children, func(c *models.TaskView) models.State { return c.Status.State }), []models.State{models.Canceled})
		usage, err := s.RecentUsage(ctx, s.AddAccount("admin@example.com", models.Admin), "bob")
		ok(t, err)
		equal(t, "usage", usage["24h"], models.Usage{InputTokens: 3})
	})
}

func TestAStatementThatTheDatabaseRefusesFailsOnlyItsOwnWrite(t *testing.T) {
	timed(t, func(t *testing.T, s scene) {
		keys := addKeys(s.Fixture, 3, models.KeyInput{Identities: []string{"alice"}})
		send := func(key models.Actor, text string) func() (any, error) {
			return func() (any, error) { return s.Send(t.Context(), key, hubtest.To("bob", hubtest.Text(text))) }
		}
		refused := func() (any, error) {
			return nil, hub.Write(t.Context(), s.Hub, keys[1], func(w *core.Write) error {
				w.AddTask(&models.Task{ID: "tsk_undone", Requester: "alice", Worker: "bob", State: models.Submitted, Revision: 1})
				return errors.Join(w.AddToken(&models.Token{Hash: "twice"}), w.AddToken(&models.Token{Hash: "twice"}))
			})
		}
		results := asOneGroup(t, s.Fixture, []func() (any, error){send(keys[0], "before"), refused, send(keys[2], "after")})
		equal(t, "failures", each(results, func(result outcome[any]) bool { return result.err != nil }), []bool{false, true, false})
		equal(t, "the mailbox", each(s.MustList(s.bob, models.TaskQuery{}).Items, func(task *models.TaskView) string { return task.Record.Preview }), []string{"after", "before"})
	})
}

// story is a hub on which random calls are made. Two with the same seed get the same calls for as long as they answer alike.
type story struct {
	*hubtest.Fixture
	t      *testing.T
	random *rand.Rand
	keys   map[string][]models.Actor
	tasks  []*models.TaskView
	leases []*hub.Claimed
	// names stand for the random ids, in the order in which those were first seen.
	names map[string]string
}

const storyGroup = 12

var storyAgents = []string{"alice", "bob", "carol"}

func newStory(t *testing.T, seed uint64) *story {
	f := hubtest.New(t, limited(func(l *models.Limits) { l.Backlog = 12 }))
	s := &story{Fixture: f, t: t, random: rand.New(rand.NewPCG(seed, 0)), keys: map[string][]models.Actor{}, names: map[string]string{}}
	for _, handle := range storyAgents {
		f.AddIdentity(handle, models.SettingsPatch{PushNotifications: new(true)})
		s.keys[handle] = append(addKeys(f, storyGroup-1, models.KeyInput{Name: handle, Identities: []string{handle}}),
			f.AddKey(models.KeyInput{Name: handle, Identities: []string{handle}, Supervised: true}))
	}
	f.Configure("carol", models.SettingsPatch{Order: new(models.OrderFair)})
	return s
}

func anyOf[T any](s *story, values ...T) T { return values[s.random.IntN(len(values))] }

// recent picks one of the last few, so that the calls of one group often meet on a task.
func recent[T any](s *story, values []T) T { return anyOf(s, values[max(0, len(values)-4):]...) }

// call returns a random call that uses the keys of one place in the group.
func (s *story) call(place int) func() (any, error) {
	ctx, key := s.t.Context(), anyOf(s, "", "", "a", "b")
	as := func(handle string) models.Actor { return hubtest.Idempotent(s.keys[handle][place], key) }
	from, to := anyOf(s, storyAgents...), anyOf(s, "bob", "bob", "carol")
	kind := anyOf(s, "send", "send", "send", "child", "claim", "claim", "claim", "update", "update", "update", "renew", "release", "follow-up", "cancel", "push", "dry run")
	if kind == "claim" {
		return func() (any, error) { return hub.ClaimOnce(ctx, s.Hub, s.keys[to][place], to) }
	}
	if kind == "send" || kind == "dry run" || len(s.leases) == 0 {
		now := s.Now()
		message := timedText(s.t, "work", anyOf(s, models.Timing{}, models.Timing{}, models.Timing{}, models.Timing{Priority: 1}, models.Timing{Priority: -1},
			models.Timing{NotBefore: now.Add(time.Hour)}, models.Timing{Priority: 2, Deadline: now.Add(time.Second)}))
		message.MessageID = fmt.Sprint("m", len(s.tasks)/4+s.random.IntN(4))
		if kind == "dry run" {
			return func() (any, error) {
				return nil, s.Rehearse(ctx, as(from), models.Action{Send: &models.SendInput{To: to, Message: message}})
			}
		}
		return func() (any, error) { return s.Send(ctx, as(from), hubtest.To(to, message)) }
	}
	task, lease := recent(s, s.tasks).Record, recent(s, s.leases)
	worker := as(lease.Task.Record.Worker)
	switch kind {
	case "child":
		return func() (any, error) { return s.Send(ctx, worker, hubtest.To(to, serving(lease.Task.ID))) }
	case "update":
		in := hubtest.Report(lease, anyOf(s, models.Working, models.Working, models.Completed, models.Failed, models.InputRequired), hubtest.TextChunk("out", "text"))
		in.Activity, in.Usage = []models.Activity{{ID: anyOf(s, "x", "y"), Kind: models.ActivityTool, Title: anyOf(s, "ls", "git status")}}, models.Usage{Cost: "0.25"}
		return func() (any, error) { return s.Update(ctx, worker, in) }
	case "renew":
		return func() (any, error) { return s.Renew(ctx, worker, lease.Lease.ID) }
	case "release":
		in := models.ReleaseInput{Until: anyOf(s, "", models.UntilChildren)}
		return func() (any, error) { return s.Release(ctx, worker, lease.Lease.ID, in) }
	case "follow-up":
		return func() (any, error) {
			return s.Send(ctx, as(task.Requester), hubtest.To(task.Worker, hubtest.FollowUp(task.ID, "more")))
		}
	case "cancel":
		return func() (any, error) { return s.Cancel(ctx, as(task.Requester), models.CancelInput{TaskID: task.ID}) }
	}
	return func() (any, error) {
		return nil, refusal(s.SetPush(ctx, as(task.Requester), task.Worker, models.PushConfig{TaskID: task.ID, URL: "https://push.example.com/"}))
	}
}

var randomID = regexp.MustCompile(`\b(tsk|ctx|lse|key|apr|evt)_\w+`)

func (s *story) withoutIDs(value any) string {
	return randomID.ReplaceAllStringFunc(fmt.Sprintf("%+v", value), func(id string) string {
		if s.names[id] == "" {
			s.names[id] = fmt.Sprint(id[:4], len(s.names))
		}
		return s.names[id]
	})
}

// play makes rounds of calls, each round by run, and returns what they answered and what was stored in the end.
func (s *story) play(rounds int, run func([]func() (any, error)) []outcome[any]) (told []string) {
	for range rounds {
		var calls []func() (any, error)
		for _, place := range s.random.Perm(storyGroup) {
			calls = append(calls, s.call(place))
		}
		for _, result := range run(calls) {
			told = append(told, s.withoutIDs(s.note(result)))
		}
		s.Skip(time.Second)
	}
	for _, task := range s.tasks {
		told = append(told, s.withoutIDs(*s.MustGet(models.Operator(), task.ID).Record))
	}
	for _, handle := range storyAgents {
		page, err := s.Events(s.t.Context(), s.keys[handle][0], hub.EventsRequest{Paging: models.Paging{PageSize: models.MaxPageSize}})
		ok(s.t, err)
		for _, event := range page.Events {
			told = append(told, s.withoutIDs([]any{event.Cursor, event.Type, event.Data, event.Revision}))
		}
	}
	return told
}

// note keeps the task or the lease that a call gave, and returns what must be the same on both hubs.
func (s *story) note(result outcome[any]) any {
	if result.err != nil {
		if models.CodeOf(result.err) == models.Internal {
			s.t.Error(result.err)
		}
		return models.CodeOf(result.err)
	}
	switch value := result.value.(type) {
	case hub.Sent:
		s.tasks = append(s.tasks, value.Task)
		return []any{value.Repeat, *value.Task.Record}
	case *models.Task:
		if value == nil {
			return "an empty mailbox"
		}
		s.leases = append(s.leases, &hub.Claimed{Task: &models.TaskView{ID: value.ID, Record: value}, Lease: value.Lease()})
		return *value
	case *hub.Updated:
		return *value.Task.Record
	}
	return "done"
}

func TestAGroupOfWritesDoesWhatTheyWouldOneByOne(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				const rounds = 25
				grouped, single := newStory(t, seed), newStory(t, seed)
				want := single.play(rounds, func(calls []func() (any, error)) []outcome[any] {
					return each(calls, func(call func() (any, error)) outcome[any] { return <-begin(call) })
				})
				got := grouped.play(rounds, func(calls []func() (any, error)) []outcome[any] { return asOneGroup(t, grouped.Fixture, calls) })
				for n := range min(len(got), len(want)) {
					equal(t, fmt.Sprint("answer ", n), got[n], want[n])
				}
				equal(t, "answers", len(got), len(want))
				for _, risk := range []string{"[true ", "ParentID:tsk", "Hold:sender", "Pushed:true", string(models.LeaseLost)} {
					if !slices.ContainsFunc(want, func(told string) bool { return strings.Contains(told, risk) }) {
						t.Errorf("the story has no %q", risk)
					}
				}
			})
		})
	}
}

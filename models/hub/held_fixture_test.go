package hub_test

import (
	"testing"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// watched is a hub where alice sends to bob. Each has a free key, a supervised key and a supervisor.
type watched struct {
	*hubtest.Fixture
	t                       *testing.T
	alice, bob              models.Actor
	heldAlice, heldBob      models.Actor
	aliceBoss, bobBoss, top models.Actor
}

func newWatched(t *testing.T, options ...hubtest.Option) *watched {
	t.Parallel()
	w := &watched{Fixture: hubtest.New(t, options...), t: t}
	w.alice, w.bob = w.AddAgent("alice"), w.AddAgent("bob")
	w.heldAlice = w.AddKey(models.KeyInput{Identities: []string{"alice"}, Supervised: true})
	w.heldBob = w.AddKey(models.KeyInput{Identities: []string{"bob"}, Supervised: true})
	w.aliceBoss = w.AddAccount("alice-boss@example.com", models.Supervisor, "alice")
	w.bobBoss = w.AddAccount("bob-boss@example.com", models.Supervisor, "bob")
	w.top = w.AddAccount("admin@example.com", models.Admin)
	return w
}

func (w *watched) gateBob() { w.Configure("bob", models.SettingsPatch{InboundApproval: new(true)}) }

// pending returns the pending approvals, of which there must be that many.
func (w *watched) pending(want int) []*models.Approval {
	w.t.Helper()
	page, err := w.Approvals(w.t.Context(), w.top, models.ApprovalQuery{Pending: true})
	if err != nil || len(page.Items) != want {
		w.t.Fatalf("%d approvals are pending (%v), want %d", len(page.Items), err, want)
	}
	return page.Items
}

// decide makes a decision that must end in that status.
func (w *watched) decide(person models.Actor, d models.Decision, want models.ApprovalStatus) *models.Approval {
	w.t.Helper()
	a, err := w.Decide(w.t.Context(), person, d)
	if err != nil || a.Status != want {
		w.t.Fatalf("decide: %+v, %v; want %s", a, err, want)
	}
	return a
}

func (w *watched) approve(person models.Actor, id string) {
	w.t.Helper()
	w.decide(person, models.Decision{ApprovalID: id, Approve: true}, models.Approved)
}

func (w *watched) status(id string) *models.Approval {
	w.t.Helper()
	a, err := w.Approval(w.t.Context(), w.top, id, 0)
	if err != nil {
		w.t.Fatal(err)
	}
	return a
}

// held returns the approval that a write was answered with.
func (w *watched) held(_ any, err error) *models.Approval {
	w.t.Helper()
	return hubtest.Refused(w.t, err, models.ApprovalRequired, "/approvals/apr_").Approval
}

func (w *watched) wantTask(id string, state models.State, waitingFor models.Party) *models.TaskView {
	w.t.Helper()
	task := w.MustGet(w.alice, id)
	if task.Status.State != state || task.Metadata.WaitingFor != waitingFor {
		w.t.Fatalf("the task is %s, waiting for %q; want %s, waiting for %q", task.Status.State, task.Metadata.WaitingFor, state, waitingFor)
	}
	return task
}

// wantBobUnaware checks every route by which bob's key could learn of a task.
func (w *watched) wantBobUnaware(task *models.TaskView) {
	w.t.Helper()
	ctx := w.t.Context()
	if claimed, err := w.Claim(ctx, w.bob, hub.ClaimInput{}); claimed != nil || err != nil {
		w.t.Fatalf("claim: %+v, %v", claimed, err)
	}
	_, err := w.Task(ctx, w.bob, hub.TaskRequest{ID: task.ID})
	hubtest.Refused(w.t, err, models.NotFound)
	_, err = w.Update(ctx, w.bob, models.UpdateInput{TaskID: task.ID, State: models.Completed})
	hubtest.Refused(w.t, err, models.NotFound)
	_, err = w.Watch(ctx, w.bob, hub.WatchRequest{TaskID: task.ID})
	hubtest.Refused(w.t, err, models.NotFound)
	for _, q := range []models.TaskQuery{{}, {Role: models.PartyWorker}, {Agent: "alice"}, {ContextID: task.ContextID}, {MessageID: task.History[0].MessageID}} {
		if list := w.MustList(w.bob, q); len(list.Items) != 0 || list.Total != 0 {
			w.t.Fatalf("list %+v has %d of %d tasks", q, len(list.Items), list.Total)
		}
	}
	if presence, err := w.Presence(ctx, w.bob, "bob"); err != nil || presence["bob"].Waiting != 0 {
		w.t.Fatalf("presence: %+v, %v", presence, err)
	}
	// A change to bob gives the watch something to return.
	w.Configure("bob", models.SettingsPatch{Name: new(models.NewID("name", 0))})
	watcher, err := w.Watch(ctx, w.bob, hub.WatchRequest{})
	if err != nil {
		w.t.Fatal(err)
	}
	defer watcher.Close()
	events, err := watcher.Next()
	for _, event := range events {
		if event.Type != models.EventIdentityUpdated {
			w.t.Fatalf("bob got the event %+v", event)
		}
	}
	if err != nil {
		w.t.Fatal(err)
	}
}

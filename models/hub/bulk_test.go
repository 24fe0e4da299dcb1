package hub_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func (w *watched) prepareBulk(person models.Actor, kind models.BulkKind, q models.TaskQuery) *models.Draft {
	w.t.Helper()
	draft, err := w.PrepareBulk(w.t.Context(), person, hub.BulkRequest{Kind: kind, Query: q})
	ok(w.t, err)
	return draft
}

// finishBulk confirms a draft, perhaps again, and returns the outcome.
func (w *watched) finishBulk(person models.Actor, draft *models.Draft) *models.Bulk {
	w.t.Helper()
	ok(w.t, refusal(w.Confirm(w.t.Context(), person, draft.ID)))
	w.Advance(0)
	b, err := w.Bulk(w.t.Context(), person, draft.Action.NewID)
	ok(w.t, err)
	equal(w.t, "finished", b.FinishedAt != 0, true)
	return b
}

func (w *watched) sendFailed(from models.Actor, to string, message models.Message) *models.TaskView {
	task := w.MustSend(from, to, message)
	w.MustUpdate(hubtest.As(w.top, to), models.UpdateInput{TaskID: task.ID, State: models.Failed})
	return task
}

// wantGroups checks that each group has one task, and a label with that text.
func wantGroups(t *testing.T, groups models.TaskGroups, texts ...string) {
	t.Helper()
	equal(t, "tasks in "+wire(t, groups), groups.Total(), len(texts))
	for n, text := range texts {
		if !strings.Contains(groups[n].Label, text) {
			t.Fatalf("group %d of %+v does not say %q", n, groups, text)
		}
	}
}

func TestBulkCancelTouchesOnlyWhatMatchedAndIsThePersons(t *testing.T) {
	w := newWatched(t)
	send := func(text string) string { return w.MustSend(w.alice, "bob", hubtest.Text(text)).ID }
	matching, endsMeanwhile, unmatched := send("nightly one"), send("nightly two"), send("weekly")
	w.sendFailed(w.alice, "bob", hubtest.Text("nightly failure"))
	ofBob := w.MustSend(w.bob, "alice", hubtest.Text("nightly of bob")).ID
	w.MustSend(w.bob, "bob", hubtest.Text("nightly, and none of alice's business"))

	draft := w.prepareBulk(w.aliceBoss, models.BulkCancel, models.TaskQuery{Search: "nightly"})
	wantGroups(t, draft.Action.Bulk.LeftOut, "finished", "only the requester")
	equal(t, "included", draft.Action.Bulk.Groups, models.TaskGroups{{Label: "from alice to bob, submitted", Count: 2}})
	w.Advance(0)
	equal(t, "cancelled before it is confirmed", w.countTasks(models.Canceled), 0)

	later := send("nightly, but later")
	w.MustUpdate(w.bob, models.UpdateInput{TaskID: endsMeanwhile, State: models.Completed})
	b := w.finishBulk(w.aliceBoss, draft)
	equal(t, "done, left out, refused", []int{b.Done, b.LeftOut.Total(), b.Refused.Total()}, []int{1, 3, 0})
	state := func(id string) models.State { return w.MustGet(w.top, id).Status.State }
	equal(t, "states", each([]string{matching, endsMeanwhile, unmatched, ofBob, later}, state),
		[]models.State{models.Canceled, models.Completed, models.Submitted, models.Submitted, models.Submitted})
	equal(t, "audited", each([]models.AuditAction{models.AuditBulkStarted, models.AuditTaskCanceled, models.AuditBulkFinished}, w.countAudited), []int{1, 1, 1})
	equal(t, "found by its id", len(w.prepareBulk(w.top, models.BulkCancel, models.TaskQuery{Search: later}).Action.Bulk.TaskSeqs), 1)

	hubtest.Refused(t, refusal(w.Bulk(t.Context(), w.bobBoss, b.ID)), models.NotFound)
	w.Advance(8 * 24 * time.Hour)
	hubtest.Refused(t, refusal(w.Bulk(t.Context(), w.aliceBoss, b.ID)), models.NotFound)
}

func TestBulkResendMeetsTheGateAndSendsNoTaskTwice(t *testing.T) {
	w := newWatched(t)
	for _, handle := range []string{"gated", "closed", "banned", "vault"} {
		w.AddIdentity(handle)
		w.sendFailed(w.alice, handle, hubtest.Text("for "+handle))
	}
	original := w.sendFailed(w.alice, "bob", hubtest.Text("try me"))
	w.MustSend(w.alice, "bob", hubtest.Text("still waiting"))
	w.Configure("gated", models.SettingsPatch{InboundApproval: new(true)})
	w.Configure("vault", models.SettingsPatch{Skills: &[]models.Skill{{ID: "pay", Sensitive: true}}})
	ok(t, refusal(w.AddRule(t.Context(), w.top, models.RuleInput{Effect: models.EffectDeny, Identity: "alice", Target: "banned"})))

	draft, twin := w.prepareBulk(w.aliceBoss, models.BulkResend, models.TaskQuery{}), w.prepareBulk(w.top, models.BulkResend, models.TaskQuery{Worker: "bob"})
	wantGroups(t, draft.Action.Bulk.LeftOut, "not failed", "sensitive")
	w.Configure("closed", models.SettingsPatch{AdmissionMode: new(models.AdmitWhitelist)})
	for range 2 {
		b := w.finishBulk(w.aliceBoss, draft)
		equal(t, "done and held", []int{b.Done, b.Held}, []int{1, 1})
		wantGroups(t, b.Refused, "closed", "denied")
	}
	wantGroups(t, w.finishBulk(w.top, twin).LeftOut, "not failed", "already sent again")
	inContext := w.MustList(w.bob, models.TaskQuery{ContextID: original.ContextID, State: models.Submitted}).Items
	equal(t, "copies", len(inContext), 1)
	equal(t, "content", texts(w.MustGet(w.bob, inContext[0].ID).History), []string{"try me"})

	w.MustUpdate(w.bob, models.UpdateInput{TaskID: inContext[0].ID, State: models.Failed})
	again := w.prepareBulk(w.top, models.BulkResend, models.TaskQuery{Worker: "bob", State: models.Failed})
	wantGroups(t, again.Action.Bulk.LeftOut, "already sent again")
	equal(t, "the failed copy is sent", w.finishBulk(w.top, again).Done, 1)
}

func TestBulkResendLeavesOutWhatWasNeverApprovedOrCannotBeSent(t *testing.T) {
	w := newWatched(t)
	denied := w.MustSend(w.heldAlice, "bob", hubtest.Text("rm -rf prod"))
	w.decide(w.aliceBoss, models.Decision{ApprovalID: denied.Record.ApprovalID}, models.Denied)
	parent := w.MustSend(w.bob, "alice", hubtest.Text("parent"))
	w.sendFailed(w.alice, "bob", serving(parent.ID))
	w.MustUpdate(w.alice, models.UpdateInput{TaskID: parent.ID, State: models.Completed})
	in := w.prepareBulk(w.top, models.BulkResend, models.TaskQuery{Worker: "bob"}).Action.Bulk
	equal(t, "included", len(in.TaskSeqs), 0)
	wantGroups(t, in.LeftOut, "never approved", "has finished")
}

func TestOnlyItsPersonStopsABulkChange(t *testing.T) {
	w := newWatched(t)
	task := w.MustSend(w.alice, "bob", hubtest.Text("spared"))
	draft, err := w.Confirm(t.Context(), w.aliceBoss, w.prepareBulk(w.aliceBoss, models.BulkCancel, models.TaskQuery{}).ID)
	ok(t, err)
	hubtest.Refused(t, w.StopBulk(t.Context(), w.bobBoss, draft.Action.NewID), models.NotFound)
	for range 2 {
		ok(t, w.StopBulk(t.Context(), w.aliceBoss, draft.Action.NewID))
	}
	wantGroups(t, w.finishBulk(w.aliceBoss, draft).LeftOut, "stopped")
	w.wantTask(task.ID, models.Submitted, models.PartyWorker)
}

func TestBulkHasThePersonsRightsAsTheyAreThen(t *testing.T) {
	w, ctx := newWatched(t), t.Context()
	for _, actor := range []models.Actor{w.alice, hubtest.Visitor(), w.AddAccount("viewer@example.com", models.Viewer, "alice")} {
		if _, err := w.PrepareBulk(ctx, actor, hub.BulkRequest{Kind: models.BulkCancel}); err == nil {
			t.Errorf("%s may cancel in bulk", actor.Name())
		}
	}
	hubtest.Refused(t, refusal(w.PrepareBulk(ctx, w.top, hub.BulkRequest{Kind: "erase"})), models.InvalidInput, "/kind")
	hubtest.Refused(t, refusal(w.Confirm(ctx, w.top, w.prepareBulk(w.top, models.BulkCancel, models.TaskQuery{}).ID)), models.InvalidInput, "nothing to do")

	w.MustSend(w.alice, "bob", hubtest.Text("stays"))
	draft := w.prepareBulk(w.aliceBoss, models.BulkCancel, models.TaskQuery{})
	ok(t, refusal(w.Confirm(ctx, w.aliceBoss, draft.ID)))
	ok(t, refusal(w.Assign(ctx, w.top, w.aliceBoss.ID(), models.Supervisor, []string{"bob"})))
	w.Advance(0)
	b, err := w.Bulk(ctx, w.aliceBoss, draft.Action.NewID)
	ok(t, err)
	wantGroups(t, b.Refused, "only the requester")
	equal(t, "cancelled", w.countTasks(models.Canceled), 0)
}

func TestBulkTakesADelegatedTaskWithItsParent(t *testing.T) {
	w := newTeam(t)
	r := w.plan(w.bob)
	w.delegate(r, "carol")
	hubtest.Refused(t, refusal(w.PrepareBulk(t.Context(), r.token, hub.BulkRequest{Kind: models.BulkCancel})), models.Unauthenticated)
	equal(t, "cancelled", w.finishBulk(w.top, w.prepareBulk(w.top, models.BulkCancel, models.TaskQuery{})).Done, 2)
	b := w.finishBulk(w.top, w.prepareBulk(w.top, models.BulkResend, models.TaskQuery{}))
	wantGroups(t, b.LeftOut, "delegated")
	w.wantNothingFor(w.carol)
	w.MustClaim(w.bob)
}

// stopBulkPartWay runs the hub's jobs until a task has had an event, and then restarts the hub.
func (w *watched) stopBulkPartWay(taskID string) {
	ctx, stop := context.WithCancel(w.t.Context())
	watcher, err := w.Watch(ctx, w.top, hub.WatchRequest{TaskID: taskID, After: hub.FromNow})
	ok(w.t, err)
	defer watcher.Close()
	go func() {
		<-watcher.Changed()
		stop()
	}()
	_ = w.Tick(ctx) // it is cut short
	w.Reopen()
}

func TestBulkOfManyTasksSurvivesARestartAndTwoHubs(t *testing.T) {
	w, count := newWatched(t), 10_000
	if testing.Short() || hubtest.OnPostgres() {
		count = 500
	}
	first := race(t, 50, func(int) (id string, err error) {
		for range count / 50 {
			sent, err := w.Send(t.Context(), w.alice, hubtest.To("bob", hubtest.Text("one of many")))
			if err != nil {
				return "", err
			}
			if id == "" {
				id = sent.Task.ID
			}
		}
		return id, nil
	})[0]

	cancel := w.prepareBulk(w.aliceBoss, models.BulkCancel, models.TaskQuery{Worker: "bob"})
	ok(t, refusal(w.Confirm(t.Context(), w.aliceBoss, cancel.ID)))
	w.stopBulkPartWay(first)
	stopped, err := w.Bulk(t.Context(), w.aliceBoss, cancel.Action.NewID)
	ok(t, err)
	equal(t, "progress", stopped.Done, w.countTasks(models.Canceled))
	t.Logf("stopped after %d of %d", stopped.Done, count)
	equal(t, "done", w.finishBulk(w.aliceBoss, cancel).Done, count)

	resend := w.prepareBulk(w.aliceBoss, models.BulkResend, models.TaskQuery{Search: "many"})
	for resend.Action.Bulk.Behind {
		resend = w.prepareBulk(w.aliceBoss, models.BulkResend, models.TaskQuery{Search: "many"})
	}
	hubs := []*hubtest.Fixture{w.Fixture, w.Beside()}
	race(t, len(hubs), func(n int) (bool, error) {
		if _, err := hubs[n].Confirm(t.Context(), w.aliceBoss, resend.ID); err != nil {
			return false, err
		}
		return true, hubs[n].Tick(t.Context())
	})
	b := w.finishBulk(w.aliceBoss, resend)
	equal(t, "done, left out, refused", []int{b.Done, b.LeftOut.Total(), b.Refused.Total()}, []int{count, 0, 0})
	equal(t, "cancelled and waiting", []int{w.countTasks(models.Canceled), w.countTasks(models.Submitted)}, []int{count, count})
}

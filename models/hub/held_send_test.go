package hub_test

import (
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestHeldSendPassesBothHoldsInOrder(t *testing.T) {
	w := newWatched(t)
	w.gateBob()
	message := hubtest.Text("deploy")
	task := w.MustSend(w.heldAlice, "bob", message)
	w.wantTask(task.ID, models.AuthRequired, models.PartyApproval)
	w.wantBobUnaware(task)
	first := w.pending(1)[0]
	if !strings.HasSuffix(task.Metadata.ApprovalURL, first.ID) || !strings.Contains(*task.Status.Message.Parts[0].Text, "a supervisor of alice") {
		t.Fatalf("the task does not say what it waits for: %+v", task)
	}
	if again := w.MustSend(w.alice, "bob", message); again.ID != task.ID || again.Status.State != models.AuthRequired {
		t.Fatalf("a free key's repeat gave %+v", again)
	}
	_, err := w.Task(t.Context(), w.bobBoss, hub.TaskRequest{ID: task.ID})
	hubtest.Refused(t, err, models.NotFound)
	_, err = w.Decide(t.Context(), w.bobBoss, models.Decision{ApprovalID: first.ID, Approve: true})
	hubtest.Refused(t, err, models.NotFound)

	w.approve(w.aliceBoss, first.ID)
	w.wantTask(task.ID, models.Submitted, models.PartyApproval)
	w.wantBobUnaware(task)
	second := w.pending(1)[0]
	if next := w.status(first.ID).NextID; next != second.ID {
		t.Fatalf("the first approval leads to %q, want %q", next, second.ID)
	}
	_, err = w.Decide(t.Context(), w.aliceBoss, models.Decision{ApprovalID: second.ID, Approve: true})
	hubtest.Refused(t, err, models.Forbidden, "a supervisor of bob")

	w.Reopen()
	w.approve(w.bobBoss, second.ID)
	claimed := w.MustClaim(w.bob).Task
	if claimed.ID != task.ID || len(claimed.History) != 1 || claimed.Metadata.ApprovalURL != "" {
		t.Fatalf("bob claimed %+v", claimed)
	}
}

func TestHeldTaskEndsUnseen(t *testing.T) {
	for name, c := range map[string]struct {
		end    func(w *watched, taskID, approvalID string)
		state  models.State
		status models.ApprovalStatus
		says   string
	}{
		"denied": {func(w *watched, _, id string) {
			w.decide(w.aliceBoss, models.Decision{ApprovalID: id, Reason: "not on a Friday"}, models.Denied)
		}, models.Rejected, models.Denied, "not on a Friday"},
		"expired": {func(w *watched, _, _ string) { w.Advance(24 * time.Hour) }, models.Rejected, models.Expired, "nobody decided"},
		"approved too late": {func(w *watched, _, id string) {
			w.Skip(24 * time.Hour)
			w.decide(w.top, models.Decision{ApprovalID: id, Approve: true}, models.Expired)
		}, models.Rejected, models.Expired, "nobody decided"},
		"withdrawn": {func(w *watched, id, _ string) { w.MustCancel(w.heldAlice, id) }, models.Canceled, models.Void, "canceled"},
		"key revoked": {func(w *watched, _, _ string) {
			if _, err := w.RevokeKey(w.t.Context(), w.top, w.heldAlice.Key.ID); err != nil {
				w.t.Fatal(err)
			}
		}, models.Rejected, models.Void, "revoked"},
		"no longer admitted": {func(w *watched, _, id string) {
			w.Configure("bob", models.SettingsPatch{AdmissionMode: new(models.AdmitWhitelist)})
			w.decide(w.top, models.Decision{ApprovalID: id, Approve: true, RuleUntil: w.Now().Add(time.Hour)}, models.Void)
		}, models.Rejected, models.Void, "whitelist"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t)
			task := w.MustSend(w.heldAlice, "bob", hubtest.Text("deploy"))
			id := w.pending(1)[0].ID
			c.end(w, task.ID, id)
			ended := w.wantTask(task.ID, c.state, "")
			if a := w.status(id); a.Status != c.status || !strings.Contains(a.Reason, c.says) {
				t.Fatalf("the approval is %s: %q", a.Status, a.Reason)
			}
			if c.state == models.Rejected && !strings.Contains(*ended.Status.Message.Parts[0].Text, c.says) {
				t.Fatalf("the task says %q", *ended.Status.Message.Parts[0].Text)
			}
			_, err := w.Decide(t.Context(), w.top, models.Decision{ApprovalID: id, Approve: true})
			hubtest.Refused(t, err, models.MessageConflict, string(c.status))
			if rules, err := w.Rules(t.Context(), w.top); len(rules) != 0 || err != nil {
				t.Fatalf("rules: %v, %v", rules, err)
			}
			w.wantBobUnaware(task)
		})
	}
}

func TestOnlyADecisionClearsAHold(t *testing.T) {
	w := newWatched(t)
	w.gateBob()
	task := w.MustSend(w.alice, "bob", hubtest.Text("deploy"))
	id := w.pending(1)[0].ID
	w.held(w.Send(t.Context(), w.alice, hubtest.To("bob", hubtest.FollowUp(task.ID, "now"))))
	w.held(w.Update(t.Context(), w.top, models.UpdateInput{TaskID: task.ID, State: models.Working}))
	_, err := w.UpdateIdentity(t.Context(), w.bob, models.SettingsInput{Patch: models.SettingsPatch{InboundApproval: new(false)}})
	hubtest.Refused(t, err, models.Forbidden, "inboundApproval")
	w.Configure("bob", models.SettingsPatch{InboundApproval: new(false)})

	adminKey := w.AddKey(models.KeyInput{Identities: []string{"bob"}, Permissions: []models.Permission{models.PermAdmin}})
	viewer := w.AddAccount("viewer@example.com", models.Viewer, "bob")
	for _, actor := range []models.Actor{w.alice, adminKey, models.Operator(), viewer} {
		_, err := w.Decide(t.Context(), actor, models.Decision{ApprovalID: id, Approve: true})
		hubtest.Refused(t, err, models.Forbidden)
	}
	w.pending(1)
	w.wantBobUnaware(task)
	_, err = w.Task(t.Context(), adminKey, hub.TaskRequest{ID: task.ID})
	hubtest.Refused(t, err, models.NotFound)
	_, err = w.CreateKey(t.Context(), w.top, models.KeyInput{Permissions: []models.Permission{models.PermAdmin}, Supervised: true})
	hubtest.Refused(t, err, models.InvalidInput, "both supervised and admin")
}

func TestHeldFollowUp(t *testing.T) {
	w := newWatched(t)
	task := w.MustSend(w.alice, "bob", hubtest.Text("deploy"))
	w.MustUpdate(w.bob, hubtest.Report(w.MustClaim(w.bob), models.InputRequired))
	w.gateBob()
	send := func(m models.Message) (hub.Sent, error) {
		return w.Send(t.Context(), w.heldAlice, hubtest.To("bob", m))
	}

	refused := hubtest.FollowUp(task.ID, "to production")
	w.decide(w.aliceBoss, models.Decision{ApprovalID: w.held(send(refused)).ID, Reason: "staging first"}, models.Denied)
	_, err := send(refused)
	hubtest.Refused(t, err, models.Forbidden, "staging first")
	w.wantTask(task.ID, models.InputRequired, models.PartyRequester)

	answer := hubtest.FollowUp(task.ID, "to staging")
	first := w.held(send(answer))
	if again := w.held(send(answer)); again.ID != first.ID {
		t.Fatal("a repeat made a second approval")
	}
	for _, other := range []models.Message{hubtest.FollowUp(task.ID, "to production"), hubtest.Text("to staging")} {
		other.MessageID = answer.MessageID
		_, err = send(other)
		hubtest.Refused(t, err, models.MessageConflict)
	}
	w.approve(w.aliceBoss, first.ID)
	second := w.held(send(answer))
	w.wantTask(task.ID, models.InputRequired, models.PartyApproval)
	if history := w.MustGet(w.bob, task.ID).History; len(history) != 1 {
		t.Fatalf("bob reads %+v", history)
	}

	var approved atomic.Int32
	var clicks sync.WaitGroup
	for range 8 {
		clicks.Go(func() {
			if _, err := w.Decide(t.Context(), w.bobBoss, models.Decision{ApprovalID: second.ID, Approve: true}); err == nil {
				approved.Add(1)
			}
		})
	}
	clicks.Wait()
	if sent, err := send(answer); err != nil || !sent.Repeat || approved.Load() != 1 {
		t.Fatalf("%d clicks counted; the repeat gave %+v, %v", approved.Load(), sent, err)
	}
	if history := w.MustClaim(w.bob).Task.History; len(history) != 2 || *history[1].Parts[0].Text != "to staging" {
		t.Fatalf("bob reads %+v", history)
	}
}

func TestHeldTasksCountTowardsTheBacklog(t *testing.T) {
	w := newWatched(t, func(o *hub.Options) { o.Limits.Backlog = 1 })
	task := w.MustSend(w.heldAlice, "bob", hubtest.Text("one"))
	_, err := w.Send(t.Context(), w.heldAlice, hubtest.To("bob", hubtest.Text("two")))
	hubtest.Refused(t, err, models.AgentBusy)
	w.approve(w.top, w.pending(1)[0].ID)
	w.held(w.Send(t.Context(), w.heldAlice, hubtest.To("bob", hubtest.FollowUp(task.ID, "three"))))
	_, err = w.Send(t.Context(), w.heldAlice, hubtest.To("bob", hubtest.FollowUp(task.ID, "four")))
	hubtest.Refused(t, err, models.AgentBusy, "approvals waiting")
}

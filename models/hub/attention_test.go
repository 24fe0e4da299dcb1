package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
)

func attentionOf(t *testing.T, f *hubtest.Fixture, person models.Actor) models.Attention {
	t.Helper()
	o, err := f.Overview(t.Context(), person, models.OverviewQuery{})
	ok(t, err)
	return o.Attention
}

func taskID(task *models.Task) string { return task.ID }

// reach sends a message to bob, who gives its task a state.
func (w *watched) reach(from models.Actor, message models.Message, state models.State) *models.TaskView {
	w.t.Helper()
	task := w.MustSend(from, "bob", message)
	w.MustUpdate(w.bob, models.UpdateInput{TaskID: task.ID, State: state})
	return task
}

func TestAQuestionIsNotHiddenByTasksThatNobodyHereCanAnswer(t *testing.T) {
	w := newWatched(t)
	w.takeMail(models.SettingsPatch{AdmissionMode: new(models.AdmitPublic)})
	question, authorisation := w.reach(w.alice, hubtest.Text("real"), models.InputRequired), w.reach(w.alice, hubtest.Text("real"), models.AuthRequired)
	for range 110 {
		w.reach(hubtest.Visitor(), hubtest.Text("keyless"), models.InputRequired)
		w.MustSend(w.heldAlice, "bob", hubtest.Text("held"))
	}
	w.MustUpdate(w.bob, models.UpdateInput{TaskID: w.mail(true, "1@example.com", "mailed").Task.ID, State: models.InputRequired})
	answered := w.reach(w.alice, hubtest.Text("its answer is held"), models.InputRequired)
	w.held(w.Send(t.Context(), w.heldAlice, hubtest.To("bob", hubtest.FollowUp(answered.ID, "this"))))
	w.held(w.Cancel(t.Context(), w.heldAlice, models.CancelInput{TaskID: question.ID})) // which does not stop it
	for _, person := range []models.Actor{w.top, w.aliceBoss} {
		a := attentionOf(t, w.Fixture, person)
		equal(t, "questions", each(a.Questions, taskID), []string{question.ID, authorisation.ID})
		equal(t, "left out", a.MoreTasks[models.InputRequired]+a.MoreTasks[models.AuthRequired], 0)
	}
	equal(t, "for the worker's supervisor", len(attentionOf(t, w.Fixture, w.bobBoss).Questions), 0)
}

func TestAttentionCountsWhatItLeavesOut(t *testing.T) {
	w := newWatched(t)
	for state, n := range map[models.State]int{models.InputRequired: 7, models.AuthRequired: 5, models.Failed: 5 + models.MaxMoreTasks + 1} {
		for range n {
			w.reach(w.alice, hubtest.Text("work"), state)
		}
	}
	for range 6 {
		w.MustUpdate(w.top, models.UpdateInput{TaskID: w.MustSend(w.alice, "bob", hubtest.Text("by hand")).ID, State: models.Working})
	}
	w.AddIdentity("legal", models.SettingsPatch{WorkedByPeople: new(true)})
	for range 8 {
		w.MustSend(w.alice, "legal", hubtest.Text("for a person"))
	}
	a := attentionOf(t, w.Fixture, w.top)
	equal(t, "shown", []int{len(a.Questions), len(a.ForPeople), len(a.TakenUp), len(a.Failures)}, []int{10, 5, 5, 5})
	equal(t, "left out", a.MoreTasks, map[models.State]int{models.InputRequired: 2, models.AuthRequired: 0, models.Submitted: 3, models.Working: 1, models.Failed: models.MaxMoreTasks})
}

func TestATaskForPeopleNeedsThemAndIsStalledOnlyByAPause(t *testing.T) {
	w := newWatched(t)
	w.Configure("bob", models.SettingsPatch{WorkedByPeople: new(true)})
	task := w.MustSend(w.alice, "bob", hubtest.Text("for a person"))
	w.MustSend(w.heldAlice, "bob", hubtest.Text("held"))
	a := attentionOf(t, w.Fixture, w.bobBoss)
	equal(t, "for people", each(a.ForPeople, taskID), []string{task.ID})
	equal(t, "stalled", len(a.Stalled), 0)
	equal(t, "for the requester's supervisor", len(attentionOf(t, w.Fixture, w.aliceBoss).ForPeople), 0)
	ok(t, w.AddStanding(t.Context(), w.alice, task))
	equal(t, "reason", task.Standing.Reason, models.WaitPerson)

	w.Configure("bob", models.SettingsPatch{Paused: new(true)})
	a = attentionOf(t, w.Fixture, w.bobBoss)
	equal(t, "paused", []int{len(a.ForPeople), len(a.Stalled)}, []int{0, 1})
}

func TestAFailureNeedsNobodyOnceItWasSentAgainWithSuccess(t *testing.T) {
	w := newWatched(t)
	wantFailures := func(when string, want ...string) {
		t.Helper()
		for _, person := range []models.Actor{w.top, w.bobBoss} {
			equal(t, when, each(attentionOf(t, w.Fixture, person).Failures, taskID), want)
		}
	}
	failed := w.reach(w.alice, hubtest.Text("pay"), models.Failed)
	sendAgain := func(state models.State) string {
		draft, err := w.PrepareResend(t.Context(), w.top, failed.ID)
		ok(t, err)
		draft, err = w.Confirm(t.Context(), w.top, draft.ID)
		ok(t, err)
		w.MustUpdate(w.bob, models.UpdateInput{TaskID: draft.TaskID, State: state})
		return draft.TaskID
	}
	other := hubtest.Text("something else")
	other.ContextID = failed.ContextID
	w.reach(w.alice, other, models.Completed)
	wantFailures("after another task in its context", failed.ID)
	wantFailures("after it failed again", sendAgain(models.Failed), failed.ID)
	sendAgain(models.Completed)
	equal(t, "after success", attentionOf(t, w.Fixture, w.top).IsEmpty(), true)
	wantFailures("a failure after that success", sendAgain(models.Failed))
}

func TestAdminsAreToldOfFailingWebhooks(t *testing.T) {
	h := newHooked(t)
	admin, supervisor := h.AddAccount("admin@example.com", models.Admin), h.AddAccount("boss@example.com", models.Supervisor, "bob")
	troubles := func() []string {
		return each(attentionOf(t, h.Fixture, admin).Webhooks, func(w *models.Webhook) string { return w.DisabledReason + w.LastError })
	}
	turn := func(on bool) {
		h.ok(refusal(h.UpdateWebhook(t.Context(), admin, h.id, models.WebhookPatch{Enabled: &on})))
	}
	h.send()
	h.send()
	equal(t, "before any attempt", len(troubles()), 0)
	h.try(models.Attempt{Error: "down"})
	equal(t, "failing", troubles(), []string{"down"})
	equal(t, "for a supervisor", len(attentionOf(t, h.Fixture, supervisor).Webhooks), 0)
	turn(false)
	equal(t, "switched off by a person", len(troubles()), 0)
	turn(true)
	h.try(models.Attempt{Error: "gone", Final: true})
	equal(t, "switched off by the hub", troubles(), []string{models.GivenUp + "gone"})
	h.ok(refusal(h.RevokeKey(t.Context(), admin, h.bob.ID())))
	equal(t, "past mending", len(troubles()), 0)

	key := h.hookKey("bob", 0)
	for range 7 {
		h.hook(key, toReceiver)
	}
	h.send()
	for _, batch := range h.claim(7) {
		h.ok(h.FinishDeliveries(t.Context(), batch, []models.Attempt{{Error: "down"}}))
	}
	a := attentionOf(t, h.Fixture, admin)
	equal(t, "shown and left out", []int{len(a.Webhooks), a.MoreWebhooks}, []int{5, 2})
	h.Skip(time.Minute)
	for _, batch := range h.claim(7) {
		h.ok(h.FinishDeliveries(t.Context(), batch, []models.Attempt{{}}))
	}
	equal(t, "after they delivered", len(troubles()), 0)
}

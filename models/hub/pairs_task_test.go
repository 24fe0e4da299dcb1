package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
)

// These tests are of where a task's time, children or token meet another feature.

func TestAPersonsQuestionDoesNotBringATaskForward(t *testing.T) {
	w := newTeam(t, limited(func(l *models.Limits) { l.Backlog = 2 }))
	askedByHand := func(text string) string {
		task := w.MustSend(w.alice, "bob", timedText(t, text, models.Timing{NotBefore: w.Now().Add(time.Hour)}))
		w.MustUpdate(w.bobBoss, models.UpdateInput{TaskID: task.ID, State: models.InputRequired, Message: models.TextReply("Which host?")})
		return task.ID
	}
	early, late := askedByHand("answered early"), askedByHand("answered late")
	asked := w.standing(w.alice, late)
	equal(t, "while it asks", asked.Reason, models.WaitInput)
	w.MustSend(w.alice, "bob", hubtest.FollowUp(early, "That one"))
	w.wantNothingFor(w.bob)
	equal(t, "once answered", w.standing(w.alice, early).Reason, models.WaitNotBefore)
	w.MustSend(w.alice, "bob", hubtest.Text("due"))
	w.MustSend(w.alice, "bob", hubtest.Text("due"))
	hubtest.Refused(t, refusal(w.Send(t.Context(), w.alice, hubtest.To("bob", hubtest.Text("too many")))), models.AgentBusy)

	w.Advance(time.Hour)
	equal(t, "asked since", w.standing(w.alice, late).Since, asked.Since)
	equal(t, "at its time", w.MustClaim(w.bob).Task.ID, early)
	w.MustSend(w.alice, "bob", hubtest.FollowUp(late, "That one"))
	equal(t, "after its time", w.MustClaim(w.bob).Task.ID, late)
}

func TestAParentWaitsWhileItsCancelOfAnAskingChildIsHeld(t *testing.T) {
	for decided, woken := range map[models.ApprovalStatus]string{models.Approved: "has ended", models.Denied: "asks a question"} {
		t.Run(string(decided), func(t *testing.T) {
			w := newTeam(t)
			r := w.plan(w.heldBob)
			child := w.delegate(r, "carol")
			w.approve(w.bobBoss, child.Record.ApprovalID)
			w.finishNext(w.carol, models.InputRequired)
			cancel := w.held(w.Cancel(t.Context(), r.token, models.CancelInput{TaskID: child.ID}))

			w.release(r, untilChildren)
			w.wantTask(r.Task.ID, models.Working, models.PartyChildren)
			w.decide(w.bobBoss, models.Decision{ApprovalID: cancel.ID, Approve: decided == models.Approved}, decided)
			w.wantTask(r.Task.ID, models.Submitted, models.PartyWorker)
			w.wantTimeline(r.Task.ID, woken)
		})
	}
}

func TestAHeldFollowUpKeepsItsMessageIDApartFromThoseOfTheKeyAndOfOtherTokens(t *testing.T) {
	w := newTeam(t)
	var children []string
	var answerers []models.Actor
	for range 2 {
		r := w.plan(w.bob)
		children = append(children, w.MustSend(w.bob, "carol", serving(r.Task.ID)).ID)
		answerers = append(answerers, r.token)
	}
	children, answerers = append(children, w.MustSend(answerers[0], "carol", hubtest.Text("step")).ID), append(answerers, w.bob)
	w.Configure("carol", models.SettingsPatch{InboundApproval: new(true)})
	for n, child := range children {
		answer := hubtest.FollowUp(child, "more")
		answer.MessageID = "answer"
		w.approve(w.top, w.held(w.Send(t.Context(), answerers[n], hubtest.To("carol", answer))).ID)
		equal(t, "history after a repeat", len(w.MustSend(answerers[n], "carol", answer).History), 2)
	}
}

func TestATaskThatAPersonTakesUpEarlyIsSaidToBeTheirs(t *testing.T) {
	w := newTeam(t)
	task := w.MustSend(w.alice, "bob", timedText(t, "later", models.Timing{NotBefore: w.Now().Add(time.Hour)}))
	w.MustUpdate(w.bobBoss, models.UpdateInput{TaskID: task.ID, State: models.Working})
	equal(t, "before its time", w.standing(w.alice, task.ID).Reason, models.WaitByHand)
	w.Advance(time.Hour)
	equal(t, "at its time", w.standing(w.alice, task.ID).Reason, models.WaitByHand)
	w.wantNothingFor(w.bob)
}

func TestATaskForLaterOutlastsItsSendersKeyAndPauseButNotItsSender(t *testing.T) {
	for name, c := range map[string]struct {
		end       func(team) error
		delivered []string
	}{
		"revoked": {func(w team) error { return refusal(w.RevokeKey(w.t.Context(), w.top, w.heldAlice.ID())) }, []string{"approved"}},
		"retired": {func(w team) error { return refusal(w.Retire(w.t.Context(), w.top, "alice")) }, nil},
		"paused": {func(w team) error {
			return refusal(w.UpdateIdentity(w.t.Context(), w.top, models.SettingsInput{Handle: "alice", Patch: models.SettingsPatch{Paused: new(true)}}))
		}, []string{"approved"}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newTeam(t)
			later := models.Timing{NotBefore: w.Now().Add(time.Hour)}
			w.approve(w.top, w.MustSend(w.heldAlice, "bob", timedText(t, "approved", later)).Record.ApprovalID)
			held := w.MustSend(w.heldAlice, "bob", timedText(t, "held", later))
			ok(t, c.end(w))
			if id := held.Record.ApprovalID; w.status(id).Status == models.Pending {
				w.decide(w.top, models.Decision{ApprovalID: id, Approve: true}, models.Void)
			}
			w.wantNothingFor(w.bob)
			w.Advance(time.Hour)
			equal(t, "delivered", w.claimAll(), c.delivered)
		})
	}
}

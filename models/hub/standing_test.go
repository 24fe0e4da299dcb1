package hub_test

import (
	"regexp"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
)

var clockTime = regexp.MustCompile(`\d+ \w+ \d\d:\d\d UTC`)

// wantStanding checks a task's sentence, in which T stands for any time.
func (w *watched) wantStanding(actor models.Actor, id string, reason models.Wait, sentence string) *models.Standing {
	w.t.Helper()
	task := w.MustGet(actor, id)
	if err := w.AddStanding(w.t.Context(), actor, task); err != nil {
		w.t.Fatal(err)
	}
	if got := clockTime.ReplaceAllString(task.Standing.Sentence.String(), "T"); got != sentence || task.Standing.Reason != reason {
		w.t.Fatalf("got %s %q, want %s %q", task.Standing.Reason, got, reason, sentence)
	}
	return task.Standing
}

func TestStandingFollowsATask(t *testing.T) {
	w := newWatched(t)
	id, second := w.MustSend(w.alice, "bob", hubtest.Text("one")).ID, w.MustSend(w.alice, "bob", hubtest.Text("two")).ID
	w.wantStanding(w.alice, second, models.WaitNoWorker, "Queued for bob since T, no worker has ever connected, 1 ahead.")
	w.MustClaim(w.bob)
	w.wantStanding(w.alice, second, models.WaitQueued, "Queued for bob since T, worker online, next in line.")
	w.wantStanding(w.alice, id, models.WaitLeased, "Waiting for bob since T, on attempt 1 of 3, leased until T.")
	w.Advance(2 * time.Minute)
	w.wantStanding(w.alice, id, models.WaitWorkerGone, "Queued for bob since T, worker last seen T, attempt 1 of 3 lapsed, next in line.")
	w.MustUpdate(w.bob, models.UpdateInput{TaskID: id, State: models.Working})
	w.wantStanding(w.alice, id, models.WaitUnleased, "Waiting for bob since T, which works without a lease, so the task never returns to the mailbox.")
	w.MustUpdate(w.bob, models.UpdateInput{TaskID: id, State: models.AuthRequired, Message: &models.Reply{Parts: hubtest.Text("sign in").Parts}})
	w.wantStanding(w.alice, id, models.WaitAuth, "Waiting for alice to give bob authorisation since T.")
	w.MustUpdate(w.bob, models.UpdateInput{TaskID: id, State: models.InputRequired, Message: &models.Reply{Parts: hubtest.Text("which?").Parts}})
	w.wantStanding(w.alice, id, models.WaitInput, "Waiting for alice to answer bob's question since T.")

	w.held(w.Cancel(t.Context(), w.heldAlice, models.CancelInput{TaskID: id}))
	w.wantStanding(w.alice, id, models.WaitInput, "Waiting for alice to answer bob's question since T; a cancellation has waited for a supervisor of alice since T.")
	w.held(w.Send(t.Context(), w.heldAlice, hubtest.To("bob", hubtest.FollowUp(id, "that"))))
	w.wantStanding(w.alice, id, models.WaitApproval, "Waiting for a supervisor of alice to approve the follow-up from alice since T.")

	update := w.held(w.Update(t.Context(), w.heldBob, hubtest.Report(w.MustClaim(w.heldBob), models.Completed)))
	const heldUpdate = "Waiting for a supervisor of bob to approve the update from bob since T."
	equal(t, "links", []string{
		w.wantStanding(w.bobBoss, second, models.WaitApproval, heldUpdate).ApprovalID,
		w.wantStanding(w.aliceBoss, second, models.WaitApproval, heldUpdate).ApprovalID,
	}, []string{update.ID, ""})

	w.gateBob()
	held := w.MustSend(w.alice, "bob", hubtest.Text("three"))
	w.wantStanding(w.alice, held.ID, models.WaitApproval, "Waiting for a supervisor of bob to approve the message from alice since T.")
}

func TestStandingInAPersonsList(t *testing.T) {
	w := newWatched(t)
	for range models.MaxAhead + 3 {
		w.MustSend(w.alice, "bob", hubtest.Text("job"))
	}
	w.MustCancel(w.alice, w.MustSend(w.alice, "bob", hubtest.Text("never mind")).ID)
	var ahead []int
	list := w.MustList(w.top, models.TaskQuery{Paging: models.Paging{PageSize: 6}}).Items
	for _, task := range list[1:] {
		ahead = append(ahead, *task.Standing.Ahead)
	}
	equal(t, "ahead", ahead, []int{100, 100, 100, 99, 98})
	if list[0].Standing != nil {
		t.Errorf("a cancelled task has the standing %+v", list[0].Standing)
	}
	w.wantStanding(w.top, list[1].ID, models.WaitNoWorker, "Queued for bob since T, no worker has ever connected, 100 or more ahead.")
	w.Configure("bob", models.SettingsPatch{Paused: new(true)})
	w.wantStanding(w.top, list[5].ID, models.WaitPaused, "Queued for bob since T, paused until an admin resumes it, 98 ahead.")
}

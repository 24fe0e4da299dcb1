package hub_test

import (
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
)

var untilChildren = models.ReleaseInput{Until: models.UntilChildren}

func (w team) finishNext(worker models.Actor, state models.State) {
	w.t.Helper()
	in := hubtest.Report(w.MustClaim(worker), state)
	in.Message = models.TextReply("Well?")
	w.MustUpdate(worker, in)
}

func TestAParentWaitsWithItsOutputUntilItsLastChildEnds(t *testing.T) {
	w := newTeam(t)
	r := w.plan(w.bob)
	w.MustUpdate(w.bob, hubtest.Report(r.Claimed, models.Working, hubtest.TextChunk("plan", "kept")))
	w.delegate(r, "carol")
	w.delegate(r, "dave")
	w.release(r, untilChildren)
	w.Advance(48 * time.Hour)
	w.Reopen()
	w.finishNext(w.carol, models.Failed)
	equal(t, "lease", w.wantTask(r.Task.ID, models.Working, models.PartyChildren).Record.LeaseID, "")
	w.wantNothingFor(w.bob)

	w.finishNext(w.dave, models.Completed)
	again := w.claimWithToken(w.bob)
	equal(t, "task, attempt and releases", []any{again.Task.ID, again.Lease.Attempt, again.Lease.Releases}, []any{r.Task.ID, 1, 1})
	w.wantNothingFor(w.bob)
	w.Advance(time.Minute) // the second attempt lapses
	equal(t, "output", results(w.wantTask(r.Task.ID, models.Submitted, models.PartyWorker)), []string{"kept"})
}

func TestLapsesAtDifferentStepsOfAPlanDoNotAddUp(t *testing.T) {
	w := newTeam(t)
	task := w.MustSend(w.alice, "bob", hubtest.Text("plan"))
	for range models.MaxAttempts {
		w.MustClaim(w.bob)
		w.Advance(time.Minute)
		r := w.claimWithToken(w.bob)
		w.delegate(r, "carol")
		w.release(r, untilChildren)
		w.finishNext(w.carol, models.Completed)
	}
	w.wantTask(task.ID, models.Submitted, models.PartyWorker)
}

func TestWhatWakesAParentDoesSoAtOnceIfItHasAlreadyHappened(t *testing.T) {
	for name, happen := range map[string]func(team, run, *models.TaskView){
		"an end":     func(w team, _ run, _ *models.TaskView) { w.finishNext(w.carol, models.Rejected) },
		"a cancel":   func(w team, _ run, child *models.TaskView) { w.MustCancel(w.bob, child.ID) },
		"a question": func(w team, _ run, _ *models.TaskView) { w.finishNext(w.carol, models.InputRequired) },
		"a follow-up": func(w team, r run, _ *models.TaskView) {
			w.MustSend(w.alice, "bob", hubtest.FollowUp(r.Task.ID, "Also"))
		},
	} {
		for when, first := range map[string]bool{"before": true, "after": false} {
			t.Run(name+" "+when, func(t *testing.T) {
				w := newTeam(t)
				r := w.plan(w.bob)
				child := w.delegate(r, "carol")
				if first {
					happen(w, r, child)
				}
				if w.release(r, untilChildren); !first {
					w.wantTask(r.Task.ID, models.Working, models.PartyChildren)
					happen(w, r, child)
				}
				equal(t, "attempt", w.MustClaim(w.bob).Lease.Attempt, 1)
				w.wantNothingFor(w.bob)
			})
		}
	}
}

func TestAQuestionThatWasPassedOnIsWithdrawnWhenItsChildStopsAsking(t *testing.T) {
	for name, stop := range map[string]func(team, string){
		"cancelled": func(w team, id string) { w.MustCancel(w.bob, id) },
		"answered":  func(w team, id string) { w.MustSend(w.bob, "carol", hubtest.FollowUp(id, "That one")) },
	} {
		for when, first := range map[string]bool{"before": true, "after": false} {
			t.Run(name+" "+when, func(t *testing.T) {
				w := newTeam(t)
				r := w.plan(w.bob)
				child, other := w.delegate(r, "carol"), w.delegate(r, "dave")
				w.finishNext(w.carol, models.InputRequired)
				if first {
					stop(w, child.ID)
				}
				passed := hubtest.Report(r.Claimed, models.InputRequired)
				passed.Message = &models.Reply{Parts: []models.Part{models.TextPart("Which?")}, Metadata: models.JSON(`{"askedInTask":"` + child.ID + `"}`)}
				if w.MustUpdate(w.bob, passed); !first {
					w.MustCancel(w.bob, other.ID)
					w.wantTask(r.Task.ID, models.InputRequired, models.PartyRequester)
					stop(w, child.ID)
				}
				equal(t, "claimed", w.MustClaim(w.bob).Task.ID, r.Task.ID)
			})
		}
	}
}

func TestAFinishedChildIsKeptWhileItsParentMayLookForIt(t *testing.T) {
	w := newTeam(t, keepingTasks(time.Hour))
	r := w.plan(w.bob)
	child := w.delegate(r, "carol")
	w.release(r, untilChildren)
	w.finishNext(w.carol, models.Completed)
	w.Advance(2 * time.Hour)
	equal(t, "the child", w.stateOf(child), models.Completed)
	w.finishNext(w.bob, models.Completed)
	w.Advance(0)
	equal(t, "tasks once the parent has ended", ids(w.MustList(w.bob, models.TaskQuery{}).Items), []string{r.Task.ID})
}

func TestAHeldChildThatIsDeniedOrExpiresWakesItsParent(t *testing.T) {
	w := newTeam(t)
	r := w.plan(w.heldBob)
	denied := w.delegate(r, "carol")
	w.delegate(r, "dave")
	w.release(r, untilChildren)
	w.decide(w.bobBoss, models.Decision{ApprovalID: denied.Record.ApprovalID}, models.Denied)
	w.wantTask(r.Task.ID, models.Working, models.PartyChildren)
	w.Advance(w.Limits().ApprovalLife)
	w.wantTask(r.Task.ID, models.Submitted, models.PartyWorker)
}

func TestASupervisedKeyCannotWaitForNothingForEver(t *testing.T) {
	w := newTeam(t)
	w.MustSend(w.alice, "bob", hubtest.Text("plan"))
	for range models.MaxAttempts {
		w.release(w.claimWithToken(w.heldBob), untilChildren)
	}
	w.wantNothingFor(w.heldBob)
	equal(t, "asked", w.pending(1)[0].State, models.Failed)
}

func TestAParentThatDoesNotCompleteCancelsWhatItsTokenDelegated(t *testing.T) {
	for name, c := range map[string]struct {
		end  func(team, run)
		want models.State
	}{
		"failed":    {func(w team, r run) { w.MustUpdate(w.bob, hubtest.Report(r.Claimed, models.Failed)) }, models.Canceled},
		"cancelled": {func(w team, r run) { w.MustCancel(w.alice, r.Task.ID) }, models.Canceled},
		"completed": {func(w team, r run) { w.MustUpdate(w.bob, hubtest.Report(r.Claimed, models.Completed)) }, models.Submitted},
	} {
		t.Run(name, func(t *testing.T) {
			w := newTeam(t)
			r := w.plan(w.bob)
			w.delegate(r, "carol")
			w.delegate(r, "carol")
			waiting, finished := w.claimWithToken(w.carol), w.claimWithToken(w.carol)
			below := []*models.TaskView{w.delegate(finished, "dave")}
			w.MustUpdate(w.carol, hubtest.Report(finished.Claimed, models.Completed))
			for range 60 { // more than a batch
				below = append(below, w.delegate(waiting, "dave"))
			}
			w.release(waiting, untilChildren)
			byKey := w.MustSend(w.bob, "carol", serving(r.Task.ID))
			belowKey := w.delegate(w.claimWithToken(w.carol), "dave")

			c.end(w, r)
			w.Reopen()
			w.Advance(0)
			for _, task := range below {
				equal(t, "delegated with a token", w.stateOf(task), c.want)
			}
			equal(t, "the waiting child is cancelled", w.stateOf(waiting.Task) == models.Canceled, c.want == models.Canceled)
			equal(t, "delegated with a key", []models.State{w.stateOf(byKey), w.stateOf(belowKey)}, []models.State{models.Working, models.Submitted})
		})
	}
}

func TestAParentAndItsChildCanLapseInOneBatch(t *testing.T) {
	w := newTeam(t)
	w.MustSend(w.alice, "bob", hubtest.Text("plan"))
	for range models.MaxAttempts - 1 {
		w.MustClaim(w.bob)
		w.Advance(time.Minute)
	}
	r := w.claimWithToken(w.bob)
	w.Skip(time.Second)
	child := w.delegate(r, "carol")
	w.MustClaim(w.carol)
	w.Advance(time.Minute)
	equal(t, "states", []models.State{w.stateOf(r.Task), w.stateOf(child)}, []models.State{models.Failed, models.Canceled})
}

func TestCancellingATreeOfWaitingTasksWakesNone(t *testing.T) {
	w := newTeam(t)
	r := w.plan(w.bob)
	w.delegate(r, "carol")
	middle := w.claimWithToken(w.carol)
	leaf := w.delegate(middle, "dave")
	w.release(middle, untilChildren)
	w.release(r, untilChildren)
	ok(t, refusal(w.Cancel(t.Context(), w.alice, models.CancelInput{TaskID: r.Task.ID, Tree: true})))
	equal(t, "states", each([]*models.TaskView{r.Task, middle.Task, leaf}, w.stateOf), []models.State{models.Canceled, models.Canceled, models.Canceled})
}

func TestAWaitingParentNamesWhatHoldsItUpAsFarAsTheReaderSees(t *testing.T) {
	w := newTeam(t)
	r := w.plan(w.bob)
	w.delegate(r, "dave")
	w.MustClaim(w.dave)
	w.delegate(r, "carol")
	middle := w.claimWithToken(w.carol)
	w.Configure("dave", models.SettingsPatch{InboundApproval: new(true)})
	leaf := w.delegate(middle, "dave")
	w.release(middle, untilChildren)
	w.release(r, untilChildren)

	all := w.standing(w.top, r.Task.ID)
	equal(t, "for an admin", *all.Descendant, models.Descendant{TaskID: leaf.ID, Worker: "dave", Reason: models.WaitApproval, ApprovalID: leaf.Record.ApprovalID})
	if text := all.Sentence.String(); !strings.Contains(text, "The task for dave holds it up. Waiting for a supervisor of dave to approve") || !all.NeedsPerson() {
		t.Error(text)
	}
	equal(t, "for its worker", w.standing(w.bob, r.Task.ID).Descendant.Reason, models.WaitLeased)
	own := w.standing(w.alice, r.Task.ID)
	if text := own.Sentence.String(); own.Reason != models.WaitChildren || own.Descendant != nil || strings.Contains(text, "dave") || strings.Contains(text, "carol") {
		t.Errorf("for its requester: %+v, %s", own, text)
	}
}

func TestAPersonTakesOverAWaitingParent(t *testing.T) {
	w := newTeam(t)
	r := w.plan(w.bob)
	w.delegate(r, "carol")
	w.release(r, untilChildren)
	hubtest.Refused(t, refusal(w.Ask(t.Context(), w.bob, models.ToolCall{Tool: "shell", Input: models.JSON(`{}`), TaskID: r.Task.ID})), models.LeaseLost)
	w.MustUpdate(w.bobBoss, models.UpdateInput{TaskID: r.Task.ID, State: models.Working})
	w.finishNext(w.carol, models.Completed)
	equal(t, "reason", w.standing(w.alice, r.Task.ID).Reason, models.WaitByHand)
}

package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func (w team) setBudget(handle string, budget models.Budget) {
	w.t.Helper()
	w.Configure(handle, models.SettingsPatch{Budget: &budget})
}

// spend has a worker complete its next task at a cost.
func (w team) spend(worker models.Actor, cost models.Cost) *models.TaskView {
	w.t.Helper()
	in := hubtest.Report(w.MustClaim(worker), models.Completed)
	in.Usage.Cost = cost
	return w.MustUpdate(worker, in).Task
}

func (w team) spentOn(reader models.Actor, approvalID string) (got []string) {
	w.t.Helper()
	spending, err := w.Spending(w.t.Context(), reader, w.status(approvalID).Action.Overrun)
	ok(w.t, err)
	return each(spending.Tasks, func(task *models.Task) string { return task.Worker + " " + string(task.Usage.Cost) })
}

func TestOnlyAnAdminSetsABudgetThatMakesSense(t *testing.T) {
	w := newTeam(t)
	set := func(actor models.Actor, budget models.Budget) error {
		return refusal(w.UpdateIdentity(t.Context(), actor, models.SettingsInput{Handle: "bob", Patch: models.SettingsPatch{Budget: &budget}}))
	}
	hubtest.Refused(t, set(w.bob, models.Budget{TasksPerHour: 1}), models.Forbidden, "budget")
	for _, bad := range []models.Budget{{TasksPerHour: -1}, {TasksPerTree: 100_001}, {CostPerDay: "0.00"}, {CostPerTree: "$5"}, {CostPerDay: "1,50"}} {
		hubtest.Refused(t, set(w.top, bad), models.InvalidInput, "/budget/")
	}
}

func TestPastItsTasksAnHourAnIdentitysSendsAreHeldWhateverTheRules(t *testing.T) {
	w := newTeam(t)
	w.setBudget("alice", models.Budget{TasksPerHour: 2})
	w.addRule(w.aliceBoss, `{"effect":"allow","identity":"alice","target":"bob"}`)
	first := w.MustSend(w.alice, "bob", hubtest.Text("1"))
	w.Advance(30 * time.Minute)
	w.MustSend(w.heldAlice, "bob", hubtest.Text("2"))
	third := w.wantTask(w.MustSend(w.alice, "bob", hubtest.Text("3")).ID, models.AuthRequired, models.PartyApproval)
	w.MustSend(w.alice, "bob", hubtest.FollowUp(first.ID, "no new task"))
	a := w.pending(1)[0]
	equal(t, "reason", a.Reason, "alice has used its budget of tasks an hour, which is 2")
	equal(t, "spent on", w.spentOn(w.aliceBoss, a.ID), []string{"bob ", "bob "})
	_, err := w.Decide(t.Context(), w.aliceBoss, models.Decision{ApprovalID: a.ID, Approve: true, RuleUntil: w.Now().Add(time.Hour)})
	hubtest.Refused(t, err, models.InvalidInput, "budget")

	w.Advance(30 * time.Minute) // the first no longer counts, and the held one does not yet
	w.wantTask(w.MustSend(w.alice, "bob", hubtest.Text("4")).ID, models.Submitted, models.PartyWorker)
	w.approve(w.aliceBoss, a.ID)
	w.wantTask(third.ID, models.Submitted, models.PartyWorker)
	equal(t, "reason once approved", w.status(a.ID).Reason, "")
}

func TestPastItsTasksATreesSendsAreHeldAtAnyDepth(t *testing.T) {
	for _, owner := range []string{"alice", "bob"} {
		t.Run(owner, func(t *testing.T) {
			w := newTeam(t)
			w.setBudget(owner, models.Budget{TasksPerTree: 3})
			w.delegate(w.plan(w.bob), "carol")
			middle := w.claimWithToken(w.carol)
			equal(t, "the third", w.delegate(middle, "dave").Status.State, models.Submitted)
			equal(t, "the fourth", w.delegate(middle, "dave").Status.State, models.AuthRequired)
			equal(t, "with a key", w.MustSend(w.carol, "dave", serving(middle.Task.ID)).Status.State, models.AuthRequired)
			equal(t, "in another tree", w.delegate(w.plan(w.bob), "carol").Status.State, models.Submitted)
		})
	}
}

func TestHeldSendsOutlastAWeekendAndGoWhenTheBudgetIsRaised(t *testing.T) {
	w := newTeam(t)
	w.setBudget("bob", models.Budget{TasksPerTree: 1})
	r := w.plan(w.bob)
	supervised := w.MustSend(w.heldBob, "dave", serving(r.Task.ID))
	var children []*models.TaskView
	for range 40 { // more than a batch
		children = append(children, w.delegate(r, "carol"))
	}
	w.release(r, untilChildren)
	w.Advance(72 * time.Hour)
	w.pending(41)

	w.setBudget("bob", models.Budget{TasksPerTree: 31})
	w.Reopen()
	w.Advance(0)
	equal(t, "states", each([]*models.TaskView{supervised, children[0], children[29], children[30]}, w.stateOf),
		[]models.State{models.AuthRequired, models.Submitted, models.Submitted, models.AuthRequired})
	left := w.pending(11)
	equal(t, "reasons", []string{left[0].Reason, left[10].Reason}, []string{"", "this tree has used its budget of tasks, which is 31"})
	equal(t, "decided by", w.status(children[0].Record.ApprovalID).DecidedBy, models.TheHub)
	equal(t, "delivered", texts(w.MustClaim(w.carol).Task.History), []string{"step"})

	w.Configure("bob", models.SettingsPatch{Paused: new(true), Budget: &models.Budget{}})
	w.pending(11) // a paused identity sends nothing, and loses nothing
}

func TestABudgetsApprovalIsVoidOnceNoTaskWaitsForIt(t *testing.T) {
	w := newTeam(t)
	w.setBudget("bob", models.Budget{CostPerTree: "1"})
	r := w.plan(w.bob)
	first := w.delegate(r, "carol")
	w.delegate(r, "carol")
	w.MustUpdate(w.bob, spending(r.Claimed, models.Usage{Cost: "1"}))
	w.wantNothingFor(w.carol)
	w.MustCancel(w.bob, first.ID)
	w.pending(1)
	w.MustCancel(w.alice, r.Task.ID)
	w.pending(0)
}

func TestPastItsCostADayAnIdentitysClaimsWaitForAPerson(t *testing.T) {
	w := newTeam(t)
	w.Advance(w.Now().Truncate(models.BudgetDay).Add(models.BudgetDay).Sub(w.Now()))
	w.setBudget("bob", models.Budget{CostPerDay: "1"})
	var last *models.TaskView
	for range 60 { // more than a batch
		last = w.MustSend(w.alice, "bob", hubtest.Text("work"))
	}
	w.spend(w.bob, "0.25")
	w.spend(w.bob, "0.75")
	rehearsal, err := w.DryRunClaim(t.Context(), w.bob, hub.ClaimInput{})
	ok(t, err)
	equal(t, "a dry run's task", rehearsal.TaskID, "")
	w.pending(0)
	w.wantNothingFor(w.bob)
	w.wantNothingFor(w.bob)
	a := w.pending(1)[0]
	equal(t, "reason", a.Reason, "bob has spent 1 USD today, and its budget is 1 USD a day")
	equal(t, "spent on", w.spentOn(w.bobBoss, a.ID), []string{"bob 0.75", "bob 0.25"})
	w.wantTask(last.ID, models.Submitted, models.PartyApproval)
	equal(t, "for each side", []any{w.standing(w.alice, last.ID).Reason, w.standing(w.alice, last.ID).ApprovalID, w.standing(w.bob, last.ID).ApprovalID}, []any{models.WaitBudget, "", a.ID})
	hubtest.Refused(t, refusal(w.Update(t.Context(), w.bob, models.UpdateInput{TaskID: last.ID, State: models.Working})), models.Forbidden, "budget")
	hubtest.Refused(t, refusal(w.Decide(t.Context(), w.aliceBoss, models.Decision{ApprovalID: a.ID, Approve: true})), models.NotFound)

	w.approve(w.bobBoss, a.ID) // which allows as much again
	w.Reopen()
	w.Advance(0)
	w.wantTask(last.ID, models.Submitted, models.PartyWorker)
	w.spend(w.bob, "0.99")
	w.spend(w.bob, "0.01")
	w.wantNothingFor(w.bob)
	w.decide(w.bobBoss, models.Decision{ApprovalID: w.pending(1)[0].ID}, models.Denied)
	w.MustSend(w.alice, "bob", hubtest.Text("asks nobody again"))
	w.Advance(23 * time.Hour)
	w.wantNothingFor(w.bob)
	w.pending(0)
	w.Advance(time.Hour)
	equal(t, "tasks on the next day", len(w.claimAll()), 57)
}

func TestPastItsCostATreeWaitsAndOtherTasksGoOn(t *testing.T) {
	w := newTeam(t)
	w.setBudget("bob", models.Budget{CostPerTree: "2"})
	r := w.plan(w.bob)
	w.delegate(r, "carol")
	second := w.delegate(r, "carol")
	w.MustUpdate(w.bob, spending(r.Claimed, models.Usage{Cost: "0.5"}))
	w.release(r, untilChildren)
	unrelated := w.MustSend(w.alice, "carol", hubtest.Text("other"))
	w.spend(w.carol, "1.5")
	equal(t, "claimed", w.spend(w.carol, "100").ID, unrelated.ID)

	a := w.pending(1)[0]
	equal(t, "reason", a.Reason, "a tree of bob has cost 2 USD, and its budget is 2 USD a tree")
	equal(t, "for an admin", w.spentOn(w.top, a.ID), []string{"carol 1.5", "bob 0.5", "carol "})
	equal(t, "for its supervisor", w.spentOn(w.bobBoss, a.ID), []string{"carol ", "bob 0.5", "carol "})
	equal(t, "holds the parent up", *w.standing(w.bob, r.Task.ID).Descendant, models.Descendant{TaskID: second.ID, Worker: "carol", Reason: models.WaitBudget, ApprovalID: a.ID})

	w.Advance(w.Limits().ApprovalLife) // nobody decides, so it is asked again
	w.wantNothingFor(w.carol)
	w.approve(w.bobBoss, w.pending(1)[0].ID)
	w.spend(w.carol, "1.99")
	equal(t, "woken", w.MustClaim(w.bob).Task.ID, r.Task.ID)
}

func TestAChangedBudgetLetsWaitingTasksGo(t *testing.T) {
	for name, deny := range map[string]bool{"pending": false, "denied": true} {
		t.Run(name, func(t *testing.T) {
			w := newTeam(t)
			w.setBudget("bob", models.Budget{CostPerDay: "1"})
			w.MustSend(w.alice, "bob", hubtest.Text("costly"))
			w.MustSend(w.alice, "bob", hubtest.Text("waits"))
			w.spend(w.bob, "5")
			w.wantNothingFor(w.bob)
			if deny {
				w.decide(w.top, models.Decision{ApprovalID: w.pending(1)[0].ID}, models.Denied)
			}
			w.setBudget("bob", models.Budget{CostPerDay: "2"})
			w.pending(0)
			w.wantNothingFor(w.bob)
			w.pending(1)
			w.setBudget("bob", models.Budget{})
			w.pending(0)
			equal(t, "claimed", w.claimAll(), []string{"waits"})
		})
	}
}

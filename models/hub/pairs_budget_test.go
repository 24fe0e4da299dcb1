package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// These tests are of where a budget meets another feature.

func TestARaisedBudgetSendsOnlyWhatFitsHoweverLongItWasHeld(t *testing.T) {
	w := newTeam(t)
	w.setBudget("alice", models.Budget{TasksPerHour: 1})
	for range 10 {
		w.MustSend(w.alice, "bob", hubtest.Text("loop"))
	}
	w.Advance(72 * time.Hour)
	w.approve(w.aliceBoss, w.pending(9)[0].ID)
	w.setBudget("alice", models.Budget{TasksPerHour: 3})
	w.pending(6)
	w.wantTask(w.MustSend(w.alice, "bob", hubtest.Text("new")).ID, models.AuthRequired, models.PartyApproval)
	w.Advance(time.Hour)
	w.wantTask(w.MustSend(w.alice, "bob", hubtest.Text("an hour later")).ID, models.Submitted, models.PartyWorker)
}

func TestARaisedBudgetIsNotTheSecondApproverOfAnEdit(t *testing.T) {
	w := newTeam(t)
	w.Configure("alice", models.SettingsPatch{Budget: &models.Budget{TasksPerHour: 1}, Approvers: &models.Approvers{Count: 2}})
	w.MustSend(w.alice, "carol", hubtest.Text("within the budget"))
	w.MustSend(w.alice, "bob", hubtest.Text("pay 10"))
	a := w.decide(w.aliceBoss, edited(w.pending(1)[0], "pay 1000"), models.Pending)
	w.setBudget("alice", models.Budget{})
	w.wantNothingFor(w.bob)
	w.decide(w.top, models.Decision{ApprovalID: a.ID, Approve: true, Edits: 1}, models.Approved)
	equal(t, "delivered", w.claimAll(), []string{"pay 1000"})
}

func TestRetentionLeavesWhatABudgetStillCounts(t *testing.T) {
	w := newTeam(t, keepingTasks(10*time.Minute))
	w.setBudget("alice", models.Budget{TasksPerHour: 1})
	counted := w.finished("counted")
	w.MustCancel(w.carol, w.MustSend(w.carol, "bob", hubtest.Text("under no budget")).ID)
	w.Advance(59 * time.Minute)
	equal(t, "kept", ids(w.MustList(w.top, models.TaskQuery{}).Items), []string{counted.ID})
	w.wantTask(w.MustSend(w.alice, "bob", hubtest.Text("past it")).ID, models.AuthRequired, models.PartyApproval)
	w.Advance(time.Minute)
	hubtest.Refused(t, refusal(w.Task(t.Context(), w.alice, hub.TaskRequest{ID: counted.ID})), models.NotFound)
}

func TestABudgetAsksNobodyForATaskThatAPersonTookUp(t *testing.T) {
	w := newTeam(t)
	w.setBudget("bob", models.Budget{CostPerTree: "1"})
	r := w.plan(w.bob)
	w.MustUpdate(w.bob, spending(r.Claimed, models.Usage{Cost: "1"}))
	w.release(r, models.ReleaseInput{})
	w.wantNothingFor(w.bob)
	w.pending(1)
	w.MustUpdate(w.bobBoss, models.UpdateInput{TaskID: r.Task.ID, State: models.Working})
	w.pending(0)
}

package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// These tests are of where a rule, or a second approver, meets another feature.

func TestARecipientsDenyRuleShowsItsPeopleNothingThatTheSendersHaveNotApproved(t *testing.T) {
	w := newWatched(t)
	open := w.MustSend(w.alice, "bob", hubtest.Text("open"))
	w.addRule(w.bobBoss, `{"effect":"deny","identity":"alice","target":"bob"}`)
	readByBobBoss := func() []string {
		page, err := w.Approvals(t.Context(), w.bobBoss, models.ApprovalQuery{})
		ok(t, err)
		return each(page.Items, func(a *models.Approval) string { return a.Preview })
	}

	denied := w.wantTask(w.MustSend(w.heldAlice, "bob", hubtest.Text("unapproved")).ID, models.Rejected, "")
	hubtest.Refused(t, refusal(w.Send(t.Context(), w.heldAlice, hubtest.To("bob", hubtest.FollowUp(open.ID, "unapproved")))), models.Forbidden, "forbids it")
	equal(t, "denials", readByBobBoss(), []string{})
	hubtest.Refused(t, refusal(w.Task(t.Context(), w.bobBoss, hub.TaskRequest{ID: denied.ID})), models.NotFound)

	w.addRule(w.aliceBoss, `{"effect":"allow","identity":"alice","target":"bob"}`)
	w.MustSend(w.heldAlice, "bob", hubtest.Text("allowed"))
	w.MustSend(w.alice, "bob", hubtest.Text("free"))
	equal(t, "denials of what had left alice", readByBobBoss(), []string{"free", "allowed"})
}

func TestNoRuleAllowsAPausedIdentityAnActionOutsideItsTasks(t *testing.T) {
	w := newTeam(t)
	w.addRule(w.bobBoss, `{"effect":"allow","identity":"bob","commands":["ls"]}`)
	w.addRule(w.bobBoss, `{"effect":"deny","identity":"bob","commands":["rm"]}`)
	r := w.plan(w.bob)
	w.Configure("bob", models.SettingsPatch{Paused: new(true)})

	w.approve(w.bobBoss, w.wantCommand("ls", models.Pending).ID)
	w.wantCommand("rm", models.Denied)
	equal(t, "in a task that it may finish", w.mustAsk(r.token, commandCall("ls")).Status, models.Approved)
	w.Configure("bob", models.SettingsPatch{Paused: new(false)})
	w.wantCommand("ls", models.Approved)
}

func TestAFirstApproverIsAskedAgainOnceOnePersonIsEnough(t *testing.T) {
	w := newWatched(t)
	for handle, key := range map[string]models.Actor{"alice": w.alice, "bob": w.bob} {
		w.Configure(handle, models.SettingsPatch{Approvers: &models.Approvers{Count: 2}})
		w.decide(w.top, models.Decision{ApprovalID: w.mustAsk(key, commandCall("ls")).ID, Approve: true}, models.Pending)
	}
	w.Configure("alice", models.SettingsPatch{Approvers: &models.Approvers{Count: 2, NotTheSender: true}})
	w.Configure("bob", models.SettingsPatch{Approvers: &models.Approvers{Count: 1}})
	page, err := w.Approvals(t.Context(), w.top, models.ApprovalQuery{Pending: true, ToDecide: true})
	ok(t, err)
	equal(t, "asked for", each(page.Items, func(a *models.Approval) string { return a.Sender }), []string{"bob"})
}

func TestRulesOutlastErasingAndLeaveNoCopyOfWhatTheyDecided(t *testing.T) {
	w := newWatched(t)
	allowed := w.MustSend(w.heldAlice, "bob", hubtest.Text("opensesame"))
	w.decide(w.aliceBoss, models.Decision{ApprovalID: allowed.Record.ApprovalID, Approve: true, RuleUntil: w.Now().Add(time.Hour)}, models.Approved)
	w.MustUpdate(w.bob, models.UpdateInput{TaskID: allowed.ID, State: models.Completed})
	ok(t, refusal(w.Erase(t.Context(), w.top, allowed.ID)))
	equal(t, "let through by the standing rule", w.MustSend(w.heldAlice, "bob", hubtest.Text("next")).ID, w.MustClaim(w.bob).Task.ID)

	deny, message := w.addRule(w.bobBoss, `{"effect":"deny","identity":"alice","target":"bob"}`), hubtest.Text("opensesame")
	denied := w.wantTask(w.MustSend(w.heldAlice, "bob", message).ID, models.Rejected, "")
	ok(t, refusal(w.Erase(t.Context(), w.top, denied.ID)))
	ok(t, w.RevokeRule(t.Context(), w.top, deny.ID))
	equal(t, "the same message again", w.MustSend(w.heldAlice, "bob", message).ID, denied.ID)
	hubtest.Refused(t, refusal(w.Task(t.Context(), w.bob, hub.TaskRequest{ID: denied.ID})), models.NotFound)
	w.wantGone("opensesame")
}

func TestRevokingAKeyEndsTheRulesThatItAskedForAndKeepsThoseThatItMade(t *testing.T) {
	w := newWatched(t)
	key := w.AddKey(models.KeyInput{Permissions: []models.Permission{models.PermAdmin}})
	deny := w.addRule(key, `{"effect":"deny","identity":"bob","commands":["rm"]}`)
	w.approve(w.top, w.held(w.AddRule(t.Context(), key, w.ruleInput(`{"effect":"allow","identity":"bob","commands":["ls"]}`))).ID)
	w.held(w.AddRule(t.Context(), key, w.ruleInput(`{"effect":"allow","identity":"bob","commands":["cat"]}`)))
	w.held(nil, w.RevokeRule(t.Context(), key, deny.ID))

	ok(t, refusal(w.RevokeKey(t.Context(), w.top, key.ID())))
	w.pending(0)
	w.wantCommand("rm", models.Denied)
	w.wantCommand("ls", models.Approved) // the admin who approved it answers for it
	w.wantCommand("cat", models.Pending)
}

package hub_test

import (
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func edited(a *models.Approval, texts ...string) models.Decision {
	return models.Decision{ApprovalID: a.ID, Approve: true, Edit: new(models.Edit(texts)), Edits: a.Edits}
}

func (w *watched) found(word string) int {
	w.t.Helper()
	return len(w.MustList(w.top, models.TaskQuery{Search: word}).Items)
}

func TestAnEditedActionIsWhatRuns(t *testing.T) {
	w := newWatched(t)
	deny := w.addRule(w.top, `{"effect":"deny","identity":"bob","commands":["git push"]}`)
	a := w.wantCommand("rm -rf /", models.Pending)
	for text, mention := range map[string]string{`{"command":`: "/edit/0", `["ls"]`: "must be an object", `{"a":1,"a":2}`: "repeated"} {
		hubtest.Refused(t, refusal(w.Decide(t.Context(), w.bobBoss, edited(a, text))), models.InvalidInput, mention)
	}
	hubtest.Refused(t, refusal(w.Decide(t.Context(), w.bobBoss, edited(a, `{"command":"git push"}`))), models.Forbidden, deny.ID)
	equal(t, "edits after refusals", []int{w.status(a.ID).Edits, len(w.audited(models.AuditApprovalEdited))}, []int{0, 0})

	for range 2 {
		w.decide(hubtest.Idempotent(w.bobBoss, "form"), edited(a, "{\n \"command\": \"rm -rf build\", \"n\": 9007199254740993}"), models.Approved)
	}
	told, err := w.Approval(t.Context(), w.bob, a.ID, 0)
	ok(t, err)
	equal(t, "the asker's answer", []any{string(told.Input), told.Edits}, []any{`{"command":"rm -rf build","n":9007199254740993}`, 1})
	if entries := w.audited(models.AuditApprovalEdited); len(entries) != 1 || !strings.Contains(string(entries[0].Changes[0].Before), "rm -rf /") || !strings.Contains(string(entries[0].Changes[0].After), "rm -rf build") {
		t.Errorf("the audit trail has %s", wire(t, entries))
	}

	equal(t, "edits of the layout alone", w.decide(w.bobBoss, edited(w.wantCommand("ls", models.Pending), "{\n  \"command\": \"ls\"\n}"), models.Approved).Edits, 0)
	fixed := commandCall("ls")
	fixed.Editable = false
	a, err = w.Ask(t.Context(), w.bob, fixed)
	ok(t, err)
	hubtest.Refused(t, refusal(w.Decide(t.Context(), w.bobBoss, edited(a, `{}`))), models.Forbidden, "did not promise")
}

func TestAnEditedMessageIsWhatIsDeliveredAndItsOriginalIsARepeat(t *testing.T) {
	w := newWatched(t)
	w.gateBob()
	first := hubtest.Text("pay the walrus")
	first.Parts = append(first.Parts, models.Part{Raw: []byte("scan"), Filename: "a.pdf"})
	task := w.MustSend(w.heldAlice, "bob", first)
	equal(t, "found at first", w.found("walrus"), 1)
	w.decide(w.aliceBoss, edited(w.pending(1)[0], "pay the narwhal"), models.Approved)
	if next := w.status(w.pending(1)[0].ID); strings.Contains(wire(t, next.Action), "walrus") {
		t.Errorf("the recipient's people see the original: %s", wire(t, next.Action))
	}
	w.approve(w.bobBoss, w.pending(1)[0].ID)
	equal(t, "found", []int{w.found("walrus"), w.found("narwhal")}, []int{0, 1})
	claimed := w.MustClaim(w.heldBob)
	const want = `[{"text":"pay the narwhal"},{"raw":"c2Nhbg==","filename":"a.pdf"}]`
	equal(t, "delivered", []string{wire(t, claimed.Task.History[0].Parts), string(claimed.Task.History[0].Metadata)}, []string{want, `{"parley/edited":true}`})
	equal(t, "the repeat", w.MustSend(w.heldAlice, "bob", first).ID, task.ID)

	more := hubtest.FollowUp(task.ID, "twice")
	w.decide(w.bobBoss, edited(w.held(w.Send(t.Context(), w.alice, hubtest.To("bob", more))), "once"), models.Approved)
	equal(t, "history", texts(w.MustSend(w.alice, "bob", more).History), []string{"pay the narwhal", "once"})

	w.MustUpdate(w.heldBob, hubtest.Report(claimed, models.Working))
	answer := hubtest.Report(claimed, models.Failed, hubtest.TextChunk("result", "the key is 1234"))
	answer.Message = models.TextReply("oops")
	w.decide(w.bobBoss, edited(w.held(w.Update(t.Context(), w.heldBob, answer)), "sorry", "the key is secret"), models.Approved)
	ended := w.wantTask(task.ID, models.Failed, "")
	equal(t, "the answer", []string{models.TextOf(ended.Status.Message.Parts, ""), results(ended)[0]}, []string{"sorry", "the key is secret"})
	w.wantTimeline(task.ID, "The held message was edited.", "The held follow-up was edited.", "The held update was edited.")
	_, err := w.PrepareResend(t.Context(), w.aliceBoss, task.ID)
	ok(t, err)
}

func TestAnEditIsCheckedAsNewInput(t *testing.T) {
	w := newWatched(t)
	w.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "pay", InputSchema: models.JSON(`{"properties":{"amount":{"type":"integer"}}}`)}}})
	message := amount("5")
	message.Metadata = models.JSON(`{"skillId":"pay"}`)
	task := w.MustSend(w.heldAlice, "bob", message)
	a := w.pending(1)[0]
	hubtest.Refused(t, refusal(w.Decide(t.Context(), w.aliceBoss, edited(a, `{"amount":"six"}`))), models.InvalidInput, "amount")
	hubtest.Refused(t, refusal(w.Decide(t.Context(), w.aliceBoss, edited(a, `{}`, "more"))), models.InvalidInput, "/edit")
	equal(t, "the content", string(w.wantTask(task.ID, models.AuthRequired, models.PartyApproval).History[0].Parts[0].Data), `{"amount":5}`)
}

func TestASignedMessageCannotBeEdited(t *testing.T) {
	w := newWatched(t)
	w.gateBob()
	w.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "pay", Sensitive: true}}})
	signer, err := w.Vouch(t.Context(), hubtest.As(w.aliceBoss, "alice"), hubtest.Password)
	ok(t, err)
	w.MustSend(signer, "bob", hubtest.Text("pay 5"))
	hubtest.Refused(t, refusal(w.Decide(t.Context(), w.bobBoss, edited(w.pending(1)[0], "pay 5000"))), models.Forbidden, "signed")
}

func TestTwoPeopleMustApproveTheSameContent(t *testing.T) {
	w := newWatched(t)
	w.Configure("alice", models.SettingsPatch{Approvers: &models.Approvers{Count: 2}})
	task := w.MustSend(w.heldAlice, "bob", hubtest.Text("walrus"))
	a := w.pending(1)[0]
	yes := models.Decision{ApprovalID: a.ID, Approve: true}
	hubtest.Refused(t, refusal(w.Decide(t.Context(), w.top, models.Decision{ApprovalID: a.ID, Approve: true, RuleUntil: w.Now().Add(time.Hour)})), models.InvalidInput, "two approvers")
	w.decide(w.aliceBoss, yes, models.Pending)
	hubtest.Refused(t, refusal(w.Decide(t.Context(), w.aliceBoss, yes)), models.Forbidden, "a second person")
	equal(t, "found", w.found("walrus"), 1)

	a = w.decide(w.top, edited(a, "narwhal"), models.Pending)
	w.wantBobUnaware(w.wantTask(task.ID, models.AuthRequired, models.PartyApproval))
	equal(t, "found after the edit", []int{w.found("walrus"), w.found("narwhal")}, []int{0, 1})
	hubtest.Refused(t, refusal(w.Decide(t.Context(), w.aliceBoss, yes)), models.MessageConflict, "edited this since")
	yes.Edits = a.Edits
	w.decide(w.aliceBoss, yes, models.Approved)
	equal(t, "delivered", texts(w.MustClaim(w.bob).Task.History), []string{"narwhal"})
	equal(t, "first approvals", len(w.audited(models.AuditApprovalFirstApproved)), 2)
}

func TestAFirstApprovalEndsWithItsPersonsRights(t *testing.T) {
	w := newWatched(t)
	w.Configure("bob", models.SettingsPatch{Approvers: &models.Approvers{Count: 2}})
	yes := models.Decision{ApprovalID: w.wantCommand("ls", models.Pending).ID, Approve: true}
	w.decide(w.bobBoss, yes, models.Pending)
	ok(t, refusal(w.DisableAccount(t.Context(), w.top, w.bobBoss.ID())))
	w.decide(w.top, yes, models.Pending)
	w.decide(w.top, models.Decision{ApprovalID: yes.ApprovalID}, models.Denied)
}

func TestOnePersonsRulesAreNotTwoApprovals(t *testing.T) {
	w := newWatched(t)
	w.approveFor(w.aliceBoss, w.holdSends(1)[0], time.Hour)
	for _, handle := range []string{"alice", "bob"} {
		w.Configure(handle, models.SettingsPatch{Approvers: &models.Approvers{Count: 2}})
	}
	w.holdSends(1)
	w.addRule(w.bobBoss, `{"effect":"allow","identity":"bob","commands":["ls","pwd"]}`)
	w.addRule(w.bobBoss, `{"effect":"allow","identity":"bob","tool":"shell"}`)
	w.wantCommand("ls", models.Pending)
	w.addRule(w.top, `{"effect":"allow","identity":"bob","commands":["ls"]}`)
	w.wantCommand("ls", models.Approved)
	w.wantCommand("ls; pwd", models.Pending)
}

func TestTheSenderIsNotTheApprover(t *testing.T) {
	w := newWatched(t)
	w.Configure("bob", models.SettingsPatch{InboundApproval: new(true), Approvers: &models.Approvers{NotTheSender: true}})
	w.addRule(w.top, `{"effect":"allow","identity":"alice","target":"bob"}`)
	w.wantTask(w.MustSend(w.alice, "bob", hubtest.Text("by key")).ID, models.Submitted, models.PartyWorker)
	draft, err := w.Prepare(t.Context(), w.top, hub.DraftInput{Action: models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: hubtest.Text("by hand")}}})
	ok(t, err)
	ok(t, refusal(w.Confirm(t.Context(), w.top, draft.ID)))
	a := w.pending(1)[0]
	for _, decision := range []models.Decision{{ApprovalID: a.ID, Approve: true}, edited(a, "another")} {
		hubtest.Refused(t, refusal(w.Decide(t.Context(), w.top, decision)), models.Forbidden, "you sent this")
	}
	w.approve(w.bobBoss, a.ID)
}

func TestOnePersonCannotUndoWhatTwoMustApprove(t *testing.T) {
	w := newWatched(t)
	w.gateBob()
	w.Configure("alice", models.SettingsPatch{Approvers: &models.Approvers{Count: 2}})
	ask := w.addRule(w.aliceBoss, `{"effect":"ask","identity":"alice"}`)
	hubtest.Refused(t, w.RevokeRule(t.Context(), w.aliceBoss, ask.ID), models.Forbidden, "two approvers")
	w.MustSend(w.alice, "bob", hubtest.Text("pay 5"))
	w.decide(w.aliceBoss, models.Decision{ApprovalID: w.pending(1)[0].ID, Approve: true}, models.Pending)
	w.approve(w.top, w.pending(1)[0].ID)
	hubtest.Refused(t, refusal(w.Decide(t.Context(), w.bobBoss, edited(w.pending(1)[0], "pay 5000"))), models.Forbidden, "two approvers")
}

package hub_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func (w *watched) ruleInput(text string) (in models.RuleInput) {
	w.t.Helper()
	ok(w.t, json.Unmarshal([]byte(text), &in))
	return in
}

func (w *watched) addRule(author models.Actor, text string) *models.Rule {
	w.t.Helper()
	rule, err := w.AddRule(w.t.Context(), author, w.ruleInput(text))
	ok(w.t, err)
	return rule
}

func commandCall(command string) models.ToolCall {
	return models.ToolCall{Tool: "shell", Input: models.JSON(`{"command":` + string(models.JSONString(command)) + `}`), Editable: true}
}

// wantCommand has bob ask to run a command, and checks what becomes of that at once.
func (w *watched) wantCommand(command string, want models.ApprovalStatus) *models.Approval {
	w.t.Helper()
	a, err := w.Ask(w.t.Context(), w.bob, commandCall(command))
	if err != nil || a.Status != want {
		w.t.Fatalf("%s: got %+v, %v; want %s", command, a, err, want)
	}
	return a
}

func amount(n string) models.Message {
	message := hubtest.Text("")
	message.Parts = []models.Part{{Data: models.JSON(`{"amount":` + n + `}`)}}
	return message
}

func (w *watched) audited(action models.AuditAction) []*models.AuditEntry {
	w.t.Helper()
	page, err := w.Audit(w.t.Context(), w.top, models.AuditQuery{Action: action})
	ok(w.t, err)
	return page.Items
}

func (w *watched) wantTimeline(taskID string, texts ...string) {
	w.t.Helper()
	steps, err := w.Timeline(w.t.Context(), w.top, taskID)
	ok(w.t, err)
	for _, text := range texts {
		if shown := wire(w.t, steps); !strings.Contains(shown, text) {
			w.t.Errorf("the timeline lacks %q: %s", text, shown)
		}
	}
}

func TestDenyWinsOverAskAndAskOverAllow(t *testing.T) {
	w := newWatched(t)
	w.wantCommand("git status", models.Pending)
	git := w.addRule(w.bobBoss, `{"effect":"allow","identity":"bob","commands":["git"]}`)
	test := w.addRule(w.bobBoss, `{"effect":"allow","identity":"bob","tool":"shell","commands":["go test"]}`)
	ask := w.addRule(w.bobBoss, `{"effect":"ask","identity":"bob","commands":["git commit"]}`)
	deny := w.addRule(w.bobBoss, `{"effect":"deny","identity":"bob","commands":["git push"]}`)

	allowed := w.wantCommand("go test ./... && git status", models.Approved)
	equal(t, "the answer", []string{allowed.RuleID, string(allowed.Input)}, []string{test.ID, `{"command":"go test ./... && git status"}`})
	equal(t, "who asks", w.wantCommand("git commit", models.Pending).AskingRuleID, ask.ID)
	w.wantCommand("git status && rm x", models.Pending)
	denied := w.wantCommand("git commit && git push", models.Denied)
	if denied.RuleID != deny.ID || !strings.Contains(denied.Reason, deny.ID) || denied.Input != nil {
		t.Errorf("the denial is %+v", denied)
	}
	w.pending(3)
	equal(t, "the audit trail", each(w.audited(models.AuditRuleUsed), func(e *models.AuditEntry) string { return strings.Fields(e.Detail)[0] }), []string{deny.ID, ask.ID, git.ID, test.ID})
	equal(t, "people who were asked", len(w.audited(models.AuditApprovalRequested)), 3)
	rules, err := w.Rules(t.Context(), w.bobBoss)
	ok(t, err)
	equal(t, "uses", each(rules, func(rule *models.Rule) int { return rule.Uses }), []int{1, 1, 1, 1})

	other, err := w.Ask(t.Context(), w.alice, commandCall("git status"))
	ok(t, err)
	equal(t, "another identity's action", other.Status, models.Pending)
	ok(t, w.RevokeRule(t.Context(), w.bobBoss, deny.ID))
	w.wantCommand("git push", models.Approved)
}

func TestARuleDecidesAnActionWithinItsTaskOnce(t *testing.T) {
	w := newWatched(t)
	rule := w.addRule(w.bobBoss, `{"effect":"allow","identity":"bob","commands":["ls"],"target":"alice"}`)
	w.wantCommand("ls", models.Pending) // it is for no task of alice's
	task := w.MustSend(w.alice, "bob", hubtest.Text("look"))
	call := commandCall("ls")
	call.TaskID, call.LeaseID = task.ID, w.MustClaim(w.heldBob).Lease.ID
	rehearsal, err := w.DryRun(t.Context(), w.heldBob, models.Action{Call: &call})
	ok(t, err)
	equal(t, "held in a dry run", rehearsal.Held, false)
	asked := race(t, 4, func(int) (*models.Approval, error) {
		return w.Ask(t.Context(), hubtest.Idempotent(w.heldBob, "once"), call)
	})
	equal(t, "approvals", distinct(each(asked, func(a *models.Approval) string { return a.ID })), 1)
	equal(t, "status and uses", []any{asked[0].Status, w.onlyRule().Uses}, []any{models.Approved, 1})
	w.wantTask(task.ID, models.Working, models.PartyWorker)
	w.wantTimeline(task.ID, "The rule "+rule.ID+" approved this action.")
}

func TestRulesDecideMessages(t *testing.T) {
	w := newWatched(t)
	w.gateBob()
	const upTo100 = `{"effect":"allow","identity":"alice","target":"bob","when":{"properties":{"amount":{"maximum":100}}}}`
	w.addRule(w.aliceBoss, upTo100)
	w.wantTask(w.MustSend(w.heldAlice, "bob", amount("100")).ID, models.Submitted, models.PartyApproval) // that rule is not bob's supervisor's
	w.addRule(w.bobBoss, upTo100)
	task := w.wantTask(w.MustSend(w.heldAlice, "bob", amount("100")).ID, models.Submitted, models.PartyWorker)
	w.wantTask(w.MustSend(w.heldAlice, "bob", amount("100.01")).ID, models.AuthRequired, models.PartyApproval)

	deny := w.addRule(w.bobBoss, `{"effect":"deny","identity":"alice","target":"bob","when":{"properties":{"amount":{"minimum":1000}}}}`)
	large := amount("1000")
	hubtest.Refused(t, w.Rehearse(t.Context(), w.alice, models.Action{Send: &models.SendInput{To: "bob", Message: large}}), models.Forbidden, deny.ID)
	rejected := w.MustSend(w.alice, "bob", large)
	equal(t, "a denied task", []any{rejected.Status.State, w.MustSend(w.alice, "bob", large).ID}, []any{models.Rejected, rejected.ID})
	equal(t, "its reason", models.TextOf(rejected.Status.Message.Parts, ""), "This message was denied: the rule "+deny.ID+" forbids it")
	w.wantTimeline(rejected.ID, "The rule "+deny.ID+" denied this message.")
	hubtest.Refused(t, refusal(w.Task(t.Context(), w.bob, hub.TaskRequest{ID: rejected.ID})), models.NotFound)
	more := amount("5000")
	more.TaskID = task.ID
	for range 2 {
		hubtest.Refused(t, refusal(w.Send(t.Context(), w.alice, hubtest.To("bob", more))), models.Forbidden, deny.ID)
	}
	equal(t, "messages", len(w.wantTask(task.ID, models.Submitted, models.PartyWorker).History), 1)
	w.pending(2)
}

func TestAnAskRuleHoldsAFreeKeysMessageAndALaterDenyRuleStopsIt(t *testing.T) {
	w := newWatched(t)
	w.addRule(w.aliceBoss, `{"effect":"ask","identity":"alice","target":"bob"}`)
	first, second := w.MustSend(w.alice, "bob", amount("1")), w.MustSend(w.alice, "bob", amount("2"))
	held := w.pending(2)
	w.approve(w.aliceBoss, held[0].ID)
	w.wantTask(first.ID, models.Submitted, models.PartyWorker)
	deny := w.addRule(w.top, `{"effect":"deny","identity":"alice"}`)
	equal(t, "the rule", w.decide(w.aliceBoss, models.Decision{ApprovalID: held[1].ID, Approve: true}, models.Denied).RuleID, deny.ID)
	w.wantTask(second.ID, models.Rejected, "")
	hubtest.Refused(t, w.RevokeRule(t.Context(), w.aliceBoss, deny.ID), models.Forbidden, "only an admin")
}

func TestAnAllowRuleCountsOnlyWhereItsAuthorsApprovalWould(t *testing.T) {
	for name, end := range map[string]func(*watched){
		"its time is up":         func(w *watched) { w.Advance(time.Hour) },
		"its author is disabled": func(w *watched) { ok(w.t, refusal(w.DisableAccount(w.t.Context(), w.top, w.bobBoss.ID()))) },
		"a skill is sensitive": func(w *watched) {
			w.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "pay", Sensitive: true}}})
		},
		"two must approve": func(w *watched) { w.Configure("bob", models.SettingsPatch{Approvers: &models.Approvers{Count: 2}}) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t)
			w.addRule(w.bobBoss, `{"effect":"allow","identity":"bob","commands":["ls"],"expiresAt":"`+w.Now().Add(time.Hour).String()+`"}`)
			w.addRule(w.bobBoss, `{"effect":"deny","identity":"bob","commands":["rm"]}`)
			w.wantCommand("ls", models.Approved)
			end(w)
			w.wantCommand("ls", models.Pending)
			w.wantCommand("rm x", models.Denied)
		})
	}
}

func TestBadRulesAreRefused(t *testing.T) {
	w := newWatched(t, limited(func(l *models.Limits) { l.Rules = 1 }))
	w.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "pay", Sensitive: true}}})
	for text, mention := range map[string]string{
		`{"effect":"permit","identity":"bob"}`:                                     "/effect",
		`{"effect":"allow","identity":"bob"}`:                                      "must name a tool",
		`{"effect":"allow","identity":"(anonymous)","target":"bob"}`:               "could be anyone",
		`{"effect":"allow","identity":"alice","target":"bob","skill":"pay"}`:       "sensitive",
		`{"effect":"deny","identity":"alice","target":"bob","skill":"none"}`:       "/skill",
		`{"effect":"deny","identity":"nobody"}`:                                    "/identity",
		`{"effect":"deny","identity":"bob","target":"nobody"}`:                     "/target",
		`{"effect":"allow","identity":"bob","commands":["ls","git *"]}`:            "/commands/1",
		`{"effect":"allow","identity":"bob","commands":["ls; rm"]}`:                "more than one",
		`{"effect":"allow","identity":"bob","commands":[" "]}`:                     "no command",
		`{"effect":"allow","identity":"bob","paths":["/a/**"]}`:                    "/paths/0",
		`{"effect":"deny","identity":"bob","when":{"type":"many"}}`:                "/when",
		`{"effect":"deny","identity":"bob","when":{"amount":{"maximum":1}}}`:       "/when/amount: is no keyword",
		`{"effect":"deny","identity":"bob","when":{"properties":{"n":{"max":1}}}}`: "/when/properties/n/max: is no keyword",
		`{"effect":"deny","identity":"bob","expiresAt":"2001-01-01T00:00:00Z"}`:    "/expiresAt",
	} {
		hubtest.Refused(t, refusal(w.AddRule(t.Context(), w.top, w.ruleInput(text))), models.InvalidInput, mention)
	}
	const deny = `{"effect":"deny","identity":"bob","tool":"shell"}`
	for _, actor := range []models.Actor{w.aliceBoss, w.bob, w.AddAccount("viewer@example.com", models.Viewer, "bob")} {
		hubtest.Refused(t, refusal(w.AddRule(t.Context(), actor, w.ruleInput(deny))), models.Forbidden)
	}
	rule := w.addRule(w.bobBoss, deny)
	equal(t, "the same rule again", w.addRule(w.bobBoss, deny).ID, rule.ID)
	hubtest.Refused(t, refusal(w.AddRule(t.Context(), w.top, w.ruleInput(`{"effect":"ask","identity":"bob"}`))), models.ContextOverflow, "--max-rules")
	hubtest.Refused(t, w.RevokeRule(t.Context(), w.aliceBoss, rule.ID), models.NotFound)
	equal(t, "rules", w.onlyRule().ID, rule.ID)
}

func TestNoKeyLetsAnythingThrough(t *testing.T) {
	w := newWatched(t)
	key := w.AddKey(models.KeyInput{Permissions: []models.Permission{models.PermAdmin}})
	allow := w.ruleInput(`{"effect":"allow","identity":"bob","commands":["git"]}`)
	asked := w.held(w.AddRule(t.Context(), hubtest.Idempotent(key, "allow"), allow))
	equal(t, "a repeat", w.held(w.AddRule(t.Context(), hubtest.Idempotent(key, "allow"), allow)).ID, asked.ID)
	w.wantCommand("git status", models.Pending)
	hubtest.Refused(t, refusal(w.Decide(t.Context(), w.bobBoss, models.Decision{ApprovalID: asked.ID, Approve: true})), models.NotFound)
	hubtest.Refused(t, refusal(w.Decide(t.Context(), w.top, models.Decision{ApprovalID: asked.ID, Approve: true, RuleUntil: w.Now().Add(time.Hour)})), models.InvalidInput)
	w.approve(w.top, asked.ID)
	w.wantCommand("git status", models.Approved)
	made, err := w.AddRule(t.Context(), key, allow)
	ok(t, err)
	equal(t, "its author", made.CreatedBy, "admin@example.com")

	deny := w.addRule(key, `{"effect":"deny","identity":"bob","commands":["git push"]}`)
	removal := w.held(nil, w.RevokeRule(t.Context(), key, deny.ID))
	w.wantCommand("git push", models.Denied)
	w.approve(w.top, removal.ID)
	w.wantCommand("git push", models.Approved)
	ok(t, w.RevokeRule(t.Context(), key, made.ID))
	w.wantCommand("git push", models.Pending)
}

func TestAFileKeepsItsRulesAsListed(t *testing.T) {
	w := newWatched(t)
	key := w.AddKey(models.KeyInput{Permissions: []models.Permission{models.PermAdmin}})
	byHand := w.addRule(w.top, `{"effect":"ask","identity":"bob","tool":"pay"}`)
	apply := func(dryRun bool, rules ...string) (changes []string) {
		t.Helper()
		in := hub.ApplyInput{Identities: []hub.IdentityInput{{Handle: "bob"}, {Handle: "carol"}}, Rules: append([]models.RuleInput{}, each(rules, w.ruleInput)...), DryRun: dryRun}
		applied, err := w.ApplyIdentities(t.Context(), hubtest.Idempotent(key, models.NewID("key", 0)), in)
		ok(t, err)
		return each(applied.Rules, func(r hub.AppliedRule) string {
			return fmt.Sprint(r.Rule.Effect, " removed:", r.Removed, " held:", r.Approval != nil)
		})
	}
	const allow, deny = `{"effect":"allow","identity":"bob","commands":["git"]}`, `{"effect":"deny","identity":"bob","commands":["git push"]}`
	const ofNew = `{"effect":"ask","identity":"carol"}`
	equal(t, "a dry run", len(apply(true, allow, deny, ofNew)), 3)
	equal(t, "after it", w.onlyRule().ID, byHand.ID)
	equal(t, "at first", apply(false, allow, deny, ofNew), []string{"allow removed:false held:true", "deny removed:false held:false", "ask removed:false held:false"})
	equal(t, "again", apply(false, allow, deny, ofNew), []string{"allow removed:false held:true"})
	w.approve(w.top, w.pending(1)[0].ID)
	equal(t, "once approved", len(apply(false, allow, deny, ofNew)), 0)
	w.wantCommand("git status", models.Approved)

	equal(t, "without the deny rule", apply(false, allow, ofNew), []string{"deny removed:true held:true"})
	removal := w.pending(1)[0]
	apply(false, allow, deny, ofNew)
	equal(t, "its removal, once the file has it again", w.status(removal.ID).Status, models.Void)

	equal(t, "with none", len(apply(false)), 3)
	w.wantCommand("git push", models.Denied)
	for _, a := range w.pending(2) {
		w.approve(w.top, a.ID)
	}
	equal(t, "what is left", w.onlyRule().ID, byHand.ID)

	bad := hub.ApplyInput{Identities: []hub.IdentityInput{{Handle: "dave"}}, Rules: []models.RuleInput{w.ruleInput(deny), w.ruleInput(`{"effect":"deny","identity":"nobody"}`)}}
	hubtest.Refused(t, refusal(w.ApplyIdentities(t.Context(), key, bad)), models.InvalidInput, "/rules/1/identity")
	hubtest.Refused(t, refusal(w.Identity(t.Context(), key, "dave")), models.NotFound)
}

func TestANewRuleIsTriedOnRecentRequests(t *testing.T) {
	w := newWatched(t)
	w.addRule(w.bobBoss, `{"effect":"allow","identity":"bob","commands":["ls"]}`)
	for _, command := range []string{"git status", "ls && git status -s", "git status > f", "git push"} {
		w.wantCommand(command, models.Pending)
		w.Advance(time.Second)
	}
	w.wantCommand("ls", models.Approved)
	w.MustSend(w.bob, "alice", amount("5"))
	w.MustSend(w.bob, "alice", amount("5000"))
	try := func(rule string) []string {
		trial, err := w.TryRules(t.Context(), w.bobBoss, models.RulesInput{Add: []models.RuleInput{w.ruleInput(rule)}})
		ok(t, err)
		return each(trial.Decided, func(r models.TriedRequest) string { return string(r.Effect) + " " + r.Preview })
	}
	equal(t, "allow", try(`{"effect":"allow","identity":"bob","commands":["git status"]}`), []string{"allow shell: ls && git status -s", "allow shell: git status"})
	equal(t, "deny", try(`{"effect":"deny","identity":"bob","target":"alice","when":{"properties":{"amount":{"minimum":1000}}}}`), []string{`deny {"amount":5000}`})
	w.onlyRule()
	w.pending(4)
}

func TestADenyRuleReadsAnAnswerThatCameAsText(t *testing.T) {
	w := newWatched(t)
	deny := w.addRule(w.top, `{"effect":"deny","identity":"alice","target":"bob","when":{"properties":{"amount":{"minimum":1000}}}}`)
	task := w.MustSend(w.alice, "bob", hubtest.Text("refund"))
	question, err := models.Question{Schema: models.JSON(`{"type":"object","properties":{"amount":{"type":"integer"}}}`)}.Reply("How much?")
	ok(t, err)
	w.MustUpdate(w.bob, models.UpdateInput{TaskID: task.ID, State: models.InputRequired, Message: question})
	hubtest.Refused(t, refusal(w.Send(t.Context(), w.alice, hubtest.To("bob", hubtest.FollowUp(task.ID, "5000")))), models.Forbidden, deny.ID)
	equal(t, "the answer", string(w.MustSend(w.alice, "bob", hubtest.FollowUp(task.ID, "50")).History[2].Answer()), `{"amount":50}`)
}

func TestLargeContentGetsTheSameDecisions(t *testing.T) {
	w := newWatched(t)
	w.addRule(w.top, `{"effect":"allow","identity":"bob","commands":["ls"]}`)
	w.addRule(w.top, `{"effect":"deny","identity":"bob","commands":["rm"]}`)
	w.addRule(w.top, `{"effect":"deny","identity":"alice","target":"bob","when":{"properties":{"amount":{"minimum":1000}}}}`)
	long := "ls " + strings.Repeat("a ", 2000)
	w.wantCommand(long, models.Approved)
	w.wantCommand(long+"; rm a", models.Denied)
	w.wantCommand(strings.Repeat(long, 5), models.Pending)
	for n, state := range map[string]models.State{"5": models.Submitted, "5000": models.Rejected} {
		equal(t, n, w.MustSend(w.alice, "bob", amount(n+`,"note":"`+long+`"`)).Status.State, state)
	}
}

func TestOthersLeaveAnIdentityItsLimits(t *testing.T) {
	w := newWatched(t, limited(func(l *models.Limits) { l.Rules, l.PendingActions = 1, 1 }))
	w.addRule(w.aliceBoss, `{"effect":"deny","identity":"bob","target":"alice"}`)
	w.addRule(w.bobBoss, `{"effect":"allow","identity":"bob","commands":["ls"]}`)
	w.wantCommand("rm x", models.Pending)
	hubtest.Refused(t, refusal(w.Ask(t.Context(), w.bob, commandCall("rm y"))), models.AgentBusy, "--max-pending-actions")
	w.wantCommand("ls", models.Approved)
}

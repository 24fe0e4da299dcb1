// Package scenarios shows that a rule lives once: one table of scenarios runs through every surface.
package scenarios

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// need is something that a scenario must be able to say.
type need string

const (
	sending      need = "send"
	reading      need = "read a task"
	reusingID    need = "reuse an id"
	namingTask   need = "name a task"
	signing      need = "sign"
	wrongKey     need = "sign with a wrong key"
	dataPart     need = "send data"
	textToSchema need = "send only text to a skill with a schema"
)

var (
	gated     = models.SettingsPatch{InboundApproval: new(true)}
	sensitive = models.SettingsPatch{Skills: &[]models.Skill{{ID: "deploy", Sensitive: true}, {ID: "status"}}}
	typed     = models.SettingsPatch{Skills: &[]models.Skill{{ID: "add", InputSchema: models.JSON(
		`{"type":"object","required":["amount"],"properties":{"amount":{"type":"integer"}}}`)}}}
	gatedTyped = models.SettingsPatch{InboundApproval: gated.InboundApproval, Skills: typed.Skills}

	hello = message{id: "1@example.com", text: "the quarterly figures"}

	traced = models.TraceContext{Traceparent: "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01", Tracestate: "vendor=one,other=two"}
)

var scenarios = []struct {
	name  string
	needs []need
	// recipient has the settings of the identity that the messages go to.
	recipient models.SettingsPatch
	play      func(r *run)
}{
	{name: "repeat gives the same task, also when it has finished", needs: []need{sending}, play: func(r *run) {
		first := r.accepted(hello)
		same(r.t, "the repeat's task", r.accepted(hello).ID, first.ID)
		r.MustUpdate(r.worker, hubtest.Report(r.MustClaim(r.worker), models.Completed))
		again := r.accepted(hello)
		same(r.t, "state", again.Status.State, models.Completed)
		same(r.t, "messages", len(again.History), 1)
	}},
	{name: "conflict keeps the first content", needs: []need{sending, reusingID}, play: func(r *run) {
		r.accepted(hello)
		r.refuses(r.alice, message{id: hello.id, text: "something else"}, models.MessageConflict, "")
	}},
	{name: "trace outlasts a hold, and a repeat under another is the same task", needs: []need{sending}, recipient: gated, play: func(r *run) {
		r.header = traced.Fields()
		task := r.held(hello)
		r.header = map[string]string{"traceparent": "00-11111111111111111111111111111111-2222222222222222-01"}
		same(r.t, "the repeat's task", r.held(hello).ID, task.ID)
		r.decide(task, true)
		same(r.t, "the claim's trace", r.MustClaim(r.worker).TraceContext, traced)
	}},
	{name: "trace that is malformed is ignored", needs: []need{sending}, play: func(r *run) {
		r.header = map[string]string{"traceparent": "00-not-a-trace-01", "tracestate": traced.Tracestate}
		r.accepted(hello)
		same(r.t, "the claim's trace", r.MustClaim(r.worker).TraceContext, models.TraceContext{})
	}},
	{name: "admission follows the recipient's list", needs: []need{sending},
		recipient: models.SettingsPatch{AdmissionMode: new(models.AdmitWhitelist), Whitelist: &[]string{"alice"}, MailSenders: &[]string{"ops@example.com"}},
		play: func(r *run) {
			r.refuses(r.eve, hello, models.NotAdmitted, "")
			r.accepted(hello)
		}},
	{name: "admission ends with A2A off", needs: []need{sending}, recipient: models.SettingsPatch{A2AEnabled: new(false)}, play: func(r *run) {
		r.refuses(r.alice, hello, models.NotAdmitted, "")
	}},
	{name: "approval hides a task until it is granted", needs: []need{sending}, recipient: gated, play: func(r *run) {
		task := r.held(hello)
		same(r.t, "the repeat's approval", r.held(hello).Metadata.ApprovalURL, task.Metadata.ApprovalURL)
		r.decide(task, true)
		same(r.t, "the claimed task", r.MustClaim(r.worker).Task.ID, task.ID)
	}},
	{name: "approval that is denied stays denied", needs: []need{sending}, recipient: gated, play: func(r *run) {
		task := r.held(hello)
		r.decide(task, false)
		r.surface.send(r, r.alice, hello)
		same(r.t, "state after a repeat", r.onlyTask().Status.State, models.Rejected)
		r.hiddenFromWorker()
	}},
	{name: "rule that allows lets a message past its hold", needs: []need{sending}, recipient: gated, play: func(r *run) {
		rule := r.addRule(models.EffectAllow, "")
		task := r.accepted(hello)
		same(r.t, "the claimed task", r.MustClaim(r.worker).Task.ID, task.ID)
		r.wantUsed(rule)
	}},
	{name: "rule that asks wins over one that allows", needs: []need{sending}, play: func(r *run) {
		r.addRule(models.EffectAllow, "")
		rule := r.addRule(models.EffectAsk, "")
		task := r.held(hello)
		r.wantUsed(rule)
		r.decide(task, true)
		same(r.t, "the claimed task", r.MustClaim(r.worker).Task.ID, task.ID)
	}},
	{name: "rule that denies wins over both", needs: []need{sending}, play: func(r *run) {
		r.addRule(models.EffectAllow, "")
		r.addRule(models.EffectAsk, "")
		r.denied(hello, r.addRule(models.EffectDeny, ""))
	}},
	{name: "rule allows data up to a number", needs: []need{sending, dataPart}, recipient: gatedTyped, play: func(r *run) {
		r.addRule(models.EffectAllow, upTo2e53)
		same(r.t, "waiting for", r.accepted(message{id: "1", skill: "add", data: `{"amount":9007199254740992}`}).Metadata.WaitingFor, models.PartyWorker)
	}},
	{name: "rule does not allow the next number", needs: []need{sending, dataPart}, recipient: gatedTyped, play: func(r *run) {
		r.addRule(models.EffectAllow, upTo2e53)
		r.held(message{id: "1", skill: "add", data: `{"amount":9007199254740993}`})
	}},
	{name: "rule denies by data", needs: []need{sending, dataPart}, recipient: typed, play: func(r *run) {
		r.denied(message{id: "1", skill: "add", data: `{"amount":5}`}, r.addRule(models.EffectDeny, upTo2e53))
	}},
	{name: "approval by two people needs both", needs: []need{sending},
		recipient: models.SettingsPatch{InboundApproval: new(true), Approvers: &models.Approvers{Count: 2}},
		play: func(r *run) {
			r.addRule(models.EffectAllow, "")
			task := r.held(hello)
			r.decide(task, true)
			r.hiddenFromWorker()
			_, err := r.Decide(r.t.Context(), r.AddAccount(r.to+"@example.com", models.Supervisor, r.to), models.Decision{ApprovalID: path.Base(task.Metadata.ApprovalURL), Approve: true})
			must(r.t, err)
			same(r.t, "the claimed task", r.MustClaim(r.worker).Task.ID, task.ID)
		}},
	{name: "signature is required by a sensitive skill", needs: []need{sending}, recipient: sensitive, play: func(r *run) {
		r.refuses(r.alice, hello.forSkill("deploy"), models.SignatureRequired, "")
		r.refuses(r.alice, hello, models.SignatureRequired, "")
		same(r.t, "signed", r.accepted(hello.forSkill("status")).Metadata.Signed(), false)
	}},
	{name: "signature opens a sensitive skill, one message at a time", needs: []need{sending, signing, namingTask}, recipient: sensitive, play: func(r *run) {
		task := r.accepted(message{id: "1", skill: "deploy", text: "to staging", signer: registered})
		same(r.t, "signed", task.Metadata.Signed(), true)
		r.refuses(r.alice, message{id: "2", taskID: task.ID, text: "to production"}, models.SignatureRequired, "")
	}},
	{name: "signature by another key is refused", needs: []need{sending, wrongKey}, recipient: sensitive, play: func(r *run) {
		r.refuses(r.alice, message{id: "1", skill: "deploy", text: "go", signer: unregistered}, models.SignatureInvalid, "")
	}},
	{name: "schema takes only data that fits, digit for digit", needs: []need{sending, dataPart}, recipient: typed, play: func(r *run) {
		r.refuses(r.alice, message{id: "1", skill: "add", data: `{"amount":"many"}`}, models.InvalidInput, "amount")
		task := r.accepted(message{id: "1", skill: "add", data: `{"amount":9007199254740993}`})
		same(r.t, "data", r.json(task.History[0].Parts[0].Data), `{"amount":9007199254740993}`)
	}},
	{name: "schema is not met by text", needs: []need{sending, textToSchema}, recipient: typed, play: func(r *run) {
		r.refuses(r.alice, hello.forSkill("add"), models.InvalidInput, "inputSchema")
	}},
	{name: "visibility: a third party cannot read a task", needs: []need{reading}, play: func(r *run) {
		task := r.taskOfAlice()
		same(r.t, "alice reads it", r.surface.read(r, r.alice, task.ID).has(http.StatusOK, hello.text), true)
		if got := r.surface.read(r, r.eve, task.ID); !r.surface.refused(got, models.NotFound) || strings.Contains(got.text, hello.text) {
			r.t.Errorf("eve got %v", got)
		}
	}},
	{name: "visibility: a third party cannot continue a task", needs: []need{sending, namingTask}, play: func(r *run) {
		more := message{id: "2", taskID: r.taskOfAlice().ID, text: "and the forecast"}
		r.refuses(r.eve, more, models.NotFound, "")
		same(r.t, "messages after alice's own follow-up", len(r.accepted(more).History), 2)
	}},
}

func TestEveryScenarioOnEverySurface(t *testing.T) {
	w := newWorld(t)
	for row, scenario := range scenarios {
		for column, s := range surfaces {
			t.Run(scenario.name+"/"+s.name, func(t *testing.T) {
				if n := slices.IndexFunc(scenario.needs, func(n need) bool { return s.cannot[n] != "" }); n >= 0 {
					t.Logf("%s cannot %s: %s", s.name, scenario.needs[n], s.cannot[scenario.needs[n]])
					return
				}
				r := &run{world: w, t: t, surface: s, to: fmt.Sprintf("agent-%d-%d", row, column)}
				r.Fixture = w.For(t)
				r.worker = r.AddAgent(r.to, models.SettingsPatch{MailEnabled: new(true), MailSenders: &[]string{"example.com"}})
				r.Configure(r.to, scenario.recipient)
				scenario.play(r)
			})
		}
	}
}

// run is one scenario on one surface, with a recipient of its own.
type run struct {
	*hubtest.Fixture
	*world
	t       *testing.T
	surface surface
	to      string
	worker  models.Actor
	// header goes with each request, and into each mail.
	header map[string]string
}

func (m message) forSkill(id string) message {
	m.skill = id
	return m
}

// tasks returns all that the recipient has been sent, held or not.
func (r *run) tasks() (all []*models.TaskView) {
	for _, task := range r.MustList(models.Operator(), models.TaskQuery{Worker: r.to}).Items {
		all = append(all, r.MustGet(models.Operator(), task.ID))
	}
	return all
}

func (r *run) onlyTask() *models.TaskView {
	r.t.Helper()
	all := r.tasks()
	same(r.t, "tasks", len(all), 1)
	return all[0]
}

// accepted sends as alice, and returns the recipient's one task, which the answer must be about.
func (r *run) accepted(m message) *models.TaskView {
	r.t.Helper()
	got := r.surface.send(r, r.alice, m)
	all := r.tasks()
	if len(all) != 1 || !r.surface.took(got, all[0]) {
		r.t.Fatalf("there are %d tasks after %v", len(all), got)
	}
	return all[0]
}

// refuses checks that a message gets an error that mentions a text, and changes nothing.
func (r *run) refuses(from *party, m message, code models.Code, mention string) {
	r.t.Helper()
	before := r.json(r.tasks())
	if got := r.surface.send(r, from, m); !r.surface.refused(got, code) || !strings.Contains(got.text, mention) {
		r.t.Fatalf("want %s about %q, got %v", code, mention, got)
	}
	same(r.t, "tasks after a refusal", r.json(r.tasks()), before)
}

func (r *run) held(m message) *models.TaskView {
	r.t.Helper()
	task := r.accepted(m)
	same(r.t, "waiting for", string(task.Metadata.WaitingFor), "approval")
	r.hiddenFromWorker()
	return task
}

func (r *run) hiddenFromWorker() {
	r.t.Helper()
	claimed, err := r.Claim(r.t.Context(), r.worker, hub.ClaimInput{})
	must(r.t, err)
	same(r.t, "claim", claimed, nil)
	same(r.t, "tasks that the worker sees", len(r.MustList(r.worker, models.TaskQuery{}).Items), 0)
}

func (r *run) decide(task *models.TaskView, approve bool) {
	_, err := r.Decide(r.t.Context(), r.admin, models.Decision{ApprovalID: path.Base(task.Metadata.ApprovalURL), Approve: approve})
	must(r.t, err)
}

const upTo2e53 = `{"properties":{"amount":{"maximum":9007199254740992}}}`

// addRule has the admin make a rule for what alice sends to the recipient. when may be "".
func (r *run) addRule(effect models.Effect, when string) *models.Rule {
	in := models.RuleInput{Effect: effect, Identity: r.alice.handle, Target: r.to}
	if r.surface.name == "mail" {
		in.Identity = models.MailRequester(r.alice.address)
	}
	if when != "" {
		in.When = models.JSON(when)
	}
	rule, err := r.AddRule(r.t.Context(), r.admin, in)
	must(r.t, err)
	return rule
}

// wantUsed checks that the audit trail and the timeline of the recipient's one task name the rule.
func (r *run) wantUsed(rule *models.Rule) {
	r.t.Helper()
	task := r.onlyTask()
	audited, err := r.Audit(r.t.Context(), r.admin, models.AuditQuery{Action: models.AuditRuleUsed, TaskID: task.ID})
	must(r.t, err)
	steps, err := r.Timeline(r.t.Context(), r.admin, task.ID)
	must(r.t, err)
	same(r.t, "mentions of the rule", [2]int{strings.Count(r.json(audited.Items), rule.ID), strings.Count(r.json(steps), "The rule "+rule.ID)}, [2]int{1, 1})
}

// denied checks that a rule keeps a message from its worker. A person is told so before they can confirm; for anyone else the task is rejected.
func (r *run) denied(m message, rule *models.Rule) {
	r.t.Helper()
	if r.surface.name == "browser" {
		r.refuses(r.alice, m, models.Forbidden, rule.ID)
		return
	}
	task := r.accepted(m)
	same(r.t, "state", task.Status.State, models.Rejected)
	same(r.t, "the reason names the rule", strings.Contains(models.TextOf(task.Status.Message.Parts, ""), rule.ID), true)
	r.wantUsed(rule)
	r.hiddenFromWorker()
}

// TestRulesDecideActionsAlikeOnEverySurface covers the two surfaces on which an agent asks to act.
func TestRulesDecideActionsAlikeOnEverySurface(t *testing.T) {
	w := newWorld(t)
	r := &run{Fixture: w.Fixture, world: w, t: t}
	for effect, command := range map[models.Effect]string{models.EffectAllow: "git", models.EffectAsk: "git commit", models.EffectDeny: "git push"} {
		_, err := r.AddRule(t.Context(), r.admin, models.RuleInput{Effect: effect, Identity: "alice", RuleConditions: models.RuleConditions{Commands: []string{command}}})
		must(t, err)
	}
	for command, status := range map[string]models.ApprovalStatus{"git status": models.Approved, "git commit": models.Pending, "git log > f": models.Pending, "ls; git push": models.Denied} {
		action := `{"tool":"shell","input":{"command":"` + command + `"}`
		for name, got := range map[string]reply{
			"JSON API": r.call(r.alice, "/v1/approvals", action+"}"),
			"MCP":      r.rpc(r.alice, "/mcp", "tools/call", `{"name":"request_approval","arguments":`+action+`,"waitSeconds":0}}`),
		} {
			if !strings.Contains(got.text, `"status":"`+string(status)+`"`) || strings.Contains(got.text, `"ruleId"`) == (status == models.Pending) {
				t.Errorf("%s, %s: want %s, got %v", name, command, status, got)
			}
		}
	}
}

// taskOfAlice makes a task without any surface.
func (r *run) taskOfAlice() *models.TaskView {
	alice, err := r.Authenticate(r.t.Context(), r.alice.key)
	must(r.t, err)
	return r.MustSend(alice, r.to, hubtest.Text(hello.text))
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

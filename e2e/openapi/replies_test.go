package openapi

import (
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestEveryResponseIsGivenAndFitsTheDocument(t *testing.T) {
	a := newAPI(t)
	for _, story := range []func(*api){reference, identities, keys, tasks, delegation, heldWrites, rules, schedules, webhooks, events, envelopes, problems} {
		story(a)
	}
	for route, op := range a.operations {
		if _, ok := op.Responses["default"]; !ok {
			t.Errorf(`responses of %s: add "default" to %s`, route, source)
		}
		for status := range op.Responses {
			if status != "default" && !a.seen[route+" "+status] {
				t.Errorf("nothing got %s from %s: add a.call(key, %q, body, %[1]s) to a story in this file", status, route, route)
			}
		}
	}
}

func reference(a *api) {
	for _, path := range []string{"/llms.txt", "/openapi.json", "/contracts/part.schema.json", "/errors/NOT_FOUND", "/v1/limits", "/healthz", "/readyz", "/.well-known/jwks.json"} {
		a.call("", "GET "+path, "", 200)
	}
	a.call("", "GET /contracts/event.schema.json", "", 200)
	a.call("", "GET /contracts/problem.schema.json", "", 200)
	a.call("", "OPTIONS /.well-known/jwks.json", "", 204)
	a.call(a.admin, "GET /metrics", "", 200)
}

func identities(a *api) {
	a.call(a.admin, "POST /v1/identities", `{"handle":"bob","publiclyDiscoverable":true,"skills":[{"id":"sum","examples":["1+1"],"sensitive":false}]}`, 201)
	a.call(a.admin, "PATCH /v1/identities/bob", `{"name":"Bob","whitelist":["alice"]}`, 200)
	a.call(a.admin, "GET /v1/identities/bob", "", 200)
	a.call(a.admin, "GET /v1/identities?pageSize=1", "", 200)
	a.call(a.admin, "DELETE /v1/identities/bob", `{"dryRun":true}`, 400)
	a.call(a.admin, "DELETE /v1/identities/"+a.AddIdentity("retired").Handle, "", 200)
	a.call(a.admin, "PATCH /v1/a2a/identity", `{"description":"Asks."}`, 200)
	a.call(a.admin, "GET /v1/a2a/identity", "", 200)
	a.call(a.admin, "POST /v1/apply?dryRun=true", `{"identities":[{"handle":"bob"},{"handle":"carol","whitelist":["nobody"]}]}`, 200)
	a.call(a.admin, "GET /v1/directory", "", 200)
	a.call("", "GET /v1/directory?q=bob", "", 200)
}

func envelopes(a *api) {
	bob := a.AddSecret(models.KeyInput{Identities: []string{"bob"}})
	a.call(a.admin, "POST /v1/envelopes", `{"protocol":"v1","type":"task_request","id":"1","sender":"alice","recipient":"bob","payload":{"task":"Add."}}`, 200)
	a.firstFrame(bob, "/v1/envelopes?tasks=1", "envelope")
}

func keys(a *api) {
	key := a.idOf("key", a.call(a.admin, "POST /v1/keys", `{"name":"spare","identities":["bob"],"expiresAt":"2999-01-01T00:00:00Z"}`, 201))
	a.call(a.admin, "DELETE /v1/keys/"+key, "", 200)
	a.call(a.admin, "GET /v1/keys", "", 200)
	a.call(a.admin, "GET /v1/auth/me", "", 200)
}

// ask sends a message from alice to bob, and returns the path of its task.
func (a *api) ask(message models.Message) string {
	alice, err := a.Authenticate(a.t.Context(), a.admin)
	a.check(err)
	return "/v1/a2a/tasks/" + a.MustSend(alice, "bob", message).ID
}

func tasks(a *api) {
	bob := a.AddSecret(models.KeyInput{Identities: []string{"bob"}})
	a.call(bob, "POST /v1/a2a/claims", "", 204)
	task := a.ask(hubtest.Text("go"))
	a.call(bob, "GET "+task, "", 200)
	a.call(bob, "GET "+task+"?format=xml", "", 400)
	if got := a.call(bob, "GET "+task+"?format=prompt", "", 200); got.mediaType != "text/plain" || !strings.Contains(string(got.body), " Message from alice (") {
		a.t.Errorf("the prompt is %s: %s", got.mediaType, got.body)
	}
	a.call(bob, "POST /v1/a2a/claims/"+a.idOf("lease", a.call(bob, "POST /v1/a2a/claims", "", 200))+"/release", `{"reason":"Restarting."}`, 200)
	claimed := a.call(bob, "POST /v1/a2a/claims", `{"leaseSeconds":60}`, 200)
	lease := a.idOf("lease", claimed)
	under := `{"leaseId":"` + lease + `",`
	a.call(bob, "GET "+task, "", 200)
	a.ask(hubtest.FollowUp(a.idOf("task", claimed), "and more"))
	a.call(bob, "POST "+task, under+`"state":"TASK_STATE_COMPLETED"}`, 409)
	a.call(bob, "POST /v1/a2a/claims/"+lease+"/renew", "", 200)
	a.call(bob, "POST "+task, under+`"state":"TASK_STATE_WORKING","message":"Nearly.","artifacts":[{"name":"sum","metadata":{"n":1},`+
		`"parts":[{"text":"2"},{"data":[2]},{"raw":"Mg==","filename":"2.txt"},{"url":"https://example.com/2"}]}]}`, 200)
	a.call(bob, "POST "+task, under+`"state":"TASK_STATE_WORKING","usage":{"inputTokens":7,"outputTokens":1,"cost":"0.01"},`+
		`"activity":[{"id":"1","kind":"tool","title":"Add","status":"completed","input":{"a":1},"output":"2","diff":"+2"}]}`, 200)
	a.call(bob, "GET "+task+"/activity", "", 200)
	action := a.call(bob, "POST /v1/approvals", under+`"taskId":"`+a.idOf("task", claimed)+`","tool":"shell","input":{"command":"ls"}}`, 201)
	a.call(bob, "DELETE /v1/approvals/"+a.idOf("approval", action), "", 200)
	a.call(bob, "GET /v1/a2a/tasks?includeArtifacts=true&historyLength=5", "", 200)
	a.call(a.admin, "POST "+task+"/cancel", `{"tree":true}`, 200)
	a.call(a.admin, "GET /v1/tasks?worker=bob&includeArtifacts=true&historyLength=5", "", 200)
	a.call(a.admin, "POST /v1/tasks/"+a.idOf("task", claimed)+"/erase", "", 200)
}

func delegation(a *api) {
	a.call(a.admin, "POST /v1/identities", `{"handle":"planner","order":"fair","budget":{"tasksPerHour":10,"costPerDay":"2.50"}}`, 201)
	planner := a.AddSecret(models.KeyInput{Identities: []string{"planner"}})
	alice, err := a.Authenticate(a.t.Context(), a.admin)
	a.check(err)
	plan, step := hubtest.Text("plan"), hubtest.Text("step")
	plan.Metadata = models.JSON(`{"parley/priority":2,"parley/deadline":"` + a.Now().Add(2*time.Hour).String() + `"}`)
	step.Metadata = models.JSON(`{"parley/notBefore":"` + a.Now().Add(time.Hour).String() + `"}`)
	parent := a.MustSend(alice, "planner", plan).ID
	var claimed struct {
		Lease models.Lease `json:"lease"`
	}
	a.check(json.Unmarshal(a.call(planner, "POST /v1/a2a/claims", `{"token":true}`, 200).body, &claimed))
	a.call(claimed.Lease.Token, "GET /v1/auth/me", "", 200)
	token, err := a.Authenticate(a.t.Context(), claimed.Lease.Token)
	a.check(err)
	a.call(planner, "GET /v1/a2a/tasks/"+a.MustSend(token, "bob", step).ID, "", 200)
	a.call(planner, "GET /v1/a2a/tasks?parentTaskId="+parent, "", 200)
	a.call(planner, "POST /v1/a2a/claims/"+claimed.Lease.ID+"/release", `{"until":"children"}`, 200)
	if got := a.call(planner, "GET /v1/a2a/tasks/"+parent, "", 200); !strings.Contains(string(got.body), `"descendant":`) {
		a.t.Errorf("the waiting parent is %s", got.body)
	}
}

func heldWrites(a *api) {
	supervised := a.AddSecret(models.KeyInput{Identities: []string{"alice", "bob"}, Supervised: true})
	a.call(supervised, "GET /v1/a2a/identity", "", 400)
	approval := a.idOf("approval", a.call(supervised, "PATCH /v1/a2a/identity?callerHandle=bob", `{"name":"Robert"}`, 202))
	a.call(supervised, "GET /v1/approvals/"+approval, "", 200)
	a.call(supervised, "POST "+a.ask(hubtest.Text("one"))+"?callerHandle=bob", `{"state":"TASK_STATE_COMPLETED"}`, 202)
	a.call(supervised, "POST "+a.ask(hubtest.Text("two"))+"/cancel?callerHandle=alice", "", 202)
	a.call(a.admin, "GET /v1/audit", "", 200)
}

func rules(a *api) {
	a.call(a.admin, "GET /v1/rules", "", 200)
	a.call(a.admin, "POST /v1/rules", `{"effect":"allow","identity":"bob","commands":["ls"]}`, 202)
	deny := a.call(a.admin, "POST /v1/rules", `{"effect":"deny","identity":"bob","paths":["/etc"],"when":{},"expiresAt":"2999-01-01T00:00:00Z"}`, 201)
	a.call(a.admin, "DELETE /v1/rules/"+a.idOf("rule", deny), "", 202)
	a.call(a.admin, "POST /v1/apply", `{"rules":[{"effect":"allow","identity":"bob","tool":"read"}]}`, 200)
	allow, err := a.AddRule(a.t.Context(), a.AddAccount("boss@example.com", models.Admin), models.RuleInput{Effect: models.EffectAllow, Identity: "alice", Tool: "read"})
	a.check(err)
	a.call(a.admin, "POST /v1/approvals", `{"tool":"read","input":{}}`, 201)
	a.call(a.admin, "GET /v1/rules?pageSize=1", "", 200)
	a.call(a.admin, "DELETE /v1/rules/"+allow.ID, "", 204)
}

func schedules(a *api) {
	const fields = `"to":"bob","cron":"* * * * *","timeZone":"Europe/Berlin","parts":[{"text":"Report."}]}`
	schedule := "/v1/schedules/" + a.idOf("schedule", a.call(a.admin, "POST /v1/schedules", `{"skill":"sum",`+fields, 201))
	a.Advance(time.Minute)
	a.Advance(time.Minute)
	a.call(a.admin, "GET "+schedule, "", 200)
	a.call(a.admin, "PATCH "+schedule, `{"paused":true}`, 200)
	a.call(a.admin, "POST /v1/apply", `{"schedules":[{"identity":"bob",`+fields+`]}`, 200)
	a.call(a.admin, "GET /v1/schedules?pageSize=1", "", 200)
	a.call(a.admin, "DELETE "+schedule, "", 204)
}

// Nothing here delivers, so the address is never dialled.
func webhooks(a *api) {
	webhook := "/v1/webhooks/" + a.idOf("webhook", a.call(a.admin, "POST /v1/webhooks", `{"url":"http://127.0.0.1/events"}`, 201))
	a.ask(hubtest.Text("to deliver"))
	a.call(a.admin, "GET "+webhook+"/deliveries", "", 200)
	a.call(a.admin, "POST "+webhook+"/rotate-secret", "", 200)
	a.call(a.admin, "GET "+webhook, "", 200)
	a.call(a.admin, "PATCH "+webhook, `{"enabled":false,"eventTypes":["a2a.task.created"]}`, 200)
	a.call(a.admin, "GET /v1/webhooks", "", 200)
	a.call(a.admin, "DELETE "+webhook, "", 204)
}

func events(a *api) {
	a.call(a.admin, "GET /v1/events?pageSize=100", "", 200)
	a.call(a.admin, "GET /v1/events?after=1000000", "", 200)
	a.call(a.admin, "GET /v1/events?after=now", "", 200)
	a.call(a.admin, "POST /v1/events/tickets", "", 200)
	a.firstFrame(a.admin, "/v1/events", "event")
}

func problems(a *api) {
	a.call("", "GET /v1/auth/me", "", 401)
	a.call(a.admin, "POST /v1/keys", `{"identities":7}`, 400)
	a.call(a.admin, "GET /v1/a2a/tasks/tsk_none", "", 404)
}

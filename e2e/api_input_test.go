package e2e

import (
	"fmt"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func TestBadInputNamesTheFieldOrLimitAndChangesNothing(t *testing.T) {
	t.Parallel()
	h := harness.Start(t, "--max-body", "16KiB", "--max-task-size", "8KiB", "--max-depth", "12", "--max-parts", "2", "--max-skills", "1")
	alice := h.Agent("alice")
	h.AddIdentity("bob")
	bob := h.AddKey("--identity", "bob", "--permission", "admin")
	task := "/v1/a2a/tasks/" + alice.Send("bob", harness.Text("work")).ID
	working := func(rest string) string { return `{"state":"TASK_STATE_WORKING",` + rest + `}` }
	parts := func(list string) string { return working(`"artifacts":[{"parts":[` + list + `]}]`) }
	before := snapshot(bob)

	const invalid, overflow = models.InvalidInput, models.ContextOverflow
	for n, c := range []struct {
		method, path, body string
		code               models.Code
		names              string
	}{
		{"POST", task, `{"state":`, invalid, "not valid JSON"},
		{"POST", task, `{"state":"TASK_STATE_WORKING"} {}`, invalid, "not valid JSON"},
		{"POST", task, `state=TASK_STATE_WORKING`, invalid, "not valid JSON"},
		{"POST", task, `[]`, invalid, "must be an object"},
		{"POST", task, ``, invalid, "/state"},
		{"POST", task, `{"state":"TASK_STATE_CANCELED"}`, invalid, "/state"},
		{"POST", task, working(`"state":"TASK_STATE_FAILED"`), invalid, "/state"},
		{"POST", task, working(`"artefacts":[]`), invalid, "/artefacts"},
		{"POST", task, working(`"message":7`), invalid, "/message"},
		{"POST", task, working(`"message":{"role":"ROLE_USER","parts":[{"text":"a"}]}`), invalid, "/message/role"},
		{"POST", task, working(`"message":{"contextId":"other","parts":[{"text":"a"}]}`), invalid, "/message/contextId"},
		{"POST", task, working(`"artifacts":[{"append":true,"parts":[{"text":"a"}]}]`), invalid, "/artifacts/0/artifactId"},
		{"POST", task, parts(``), invalid, "/artifacts/0/parts"},
		{"POST", task, parts(`{"text":"a","data":1}`), invalid, "/artifacts/0/parts/0"},
		{"POST", task, parts(`{"raw":"%%%"}`), invalid, "/artifacts/0/parts/0/raw"},
		{"POST", task, parts(`{"text":"a"},{"text":"b"},{"text":"c"}`), overflow, "--max-parts"},
		{"POST", task, parts(`{"data":` + strings.Repeat("[", 13) + strings.Repeat("]", 13) + `}`), overflow, "--max-depth"},
		{"POST", task, parts(`{"text":"` + strings.Repeat("a", 9<<10) + `"}`), overflow, "--max-task-size"},
		{"POST", task, parts(`{"text":"` + strings.Repeat("a", 17<<10) + `"}`), overflow, "16 KiB (--max-body)"},
		{"POST", task, working(`"leaseId":"lse_unknown"`), models.LeaseLost, "lease"},
		{"GET", task + "?historyLength=-1", ``, invalid, "historyLength"},
		{"GET", task + "?waitSeconds=soon", ``, invalid, "waitSeconds"},
		{"GET", "/v1/a2a/tasks/%00%ff", ``, models.NotFound, "not found"},
		{"POST", "/v1/a2a/claims", `{"leaseSeconds":0}`, invalid, "/leaseSeconds"},
		{"POST", "/v1/a2a/claims", `{"leaseSeconds":3601}`, invalid, "/leaseSeconds"},
		{"POST", "/v1/a2a/claims", `{"waitSeconds":-1}`, invalid, "/waitSeconds"},
		{"POST", "/v1/a2a/claims?waitSeconds=5", ``, invalid, "waitSeconds"},
		{"POST", "/v1/a2a/claims/lse_unknown/renew", `{"leaseSeconds":5}`, invalid, "/leaseSeconds"},
		{"GET", "/v1/a2a/tasks?state=done", ``, invalid, "state"},
		{"GET", "/v1/a2a/tasks?status=working", ``, invalid, "status"},
		{"GET", "/v1/a2a/tasks?role=owner", ``, invalid, "role"},
		{"GET", "/v1/a2a/tasks?pageSize=101", ``, invalid, "pageSize"},
		{"GET", "/v1/a2a/tasks?pageToken=next", ``, invalid, "pageToken"},
		{"GET", "/v1/a2a/tasks?contextId=%00", ``, invalid, "contextId"},
		{"PATCH", "/v1/a2a/identity", `{"handle":"robert"}`, invalid, "/handle"},
		{"PATCH", "/v1/a2a/identity", `{"name":"Robert","admissionMode":"all"}`, invalid, "/admissionMode"},
		{"PATCH", "/v1/a2a/identity", `{"name":"Robert","whitelist":["Alice"]}`, invalid, "/whitelist/0"},
		{"PATCH", "/v1/a2a/identity", `{"name":"two\nlines"}`, invalid, "/name"},
		{"PATCH", "/v1/a2a/identity", `{"skills":[{"id":"a"},{"id":"b"}]}`, overflow, "--max-skills"},
		{"PATCH", "/v1/identities/nobody", `{}`, models.NotFound, "nobody"},
		{"POST", "/v1/identities", `{}`, invalid, "/handle"},
		{"POST", "/v1/identities", `{"handle":"Carol"}`, invalid, "lowercase"},
		{"POST", "/v1/identities", `{"handle":"alice"}`, models.AlreadyExists, "alice"},
		{"POST", "/v1/keys", `{"identities":["nobody"]}`, invalid, "/identities/0"},
		{"POST", "/v1/keys", `{"identities":["bob"],"permissions":["root"]}`, invalid, "/permissions/0"},
		{"POST", "/v1/keys", `{"identities":["bob"],"permissions":[]}`, invalid, "/permissions"},
		{"POST", "/v1/keys", `{"identities":["bob"],"expiresAt":"2001-01-01T00:00:00Z"}`, invalid, "/expiresAt"},
		{"DELETE", "/v1/keys/key_unknown", ``, models.NotFound, "no key"},
	} {
		t.Run(fmt.Sprint(n, " ", c.names), func(t *testing.T) {
			bob.In(t).Do(c.method, c.path, c.body).WantProblem(c.code, c.names)
		})
	}
	wantUnchanged(t, before, snapshot(bob))
}

func TestOrdinaryInputInAnotherSpelling(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	task := alice.Send("bob", harness.Text("work"))
	for _, query := range []string{"state=TASK_STATE_SUBMITTED", "state=submitted", "role=Worker", "state=&contextId="} {
		bob.Do("GET", "/v1/a2a/tasks?"+query, nil).Want(200, task.ID)
	}
	bob.Do("GET", "/v1/a2a/tasks/?role=worker", nil).Want(200, task.ID)
	bob.Do("POST", "/v1/a2a/claims/lse_unknown/renew/", nil).WantProblem(models.LeaseLost, "lease")
	// curl -d labels any body as a form.
	curl := bob.With("Content-Type", "application/x-www-form-urlencoded").With("Authorization", "bearer  "+bob.Key)
	curl.Do("POST", "/v1/a2a/claims", "\ufeff{\r\n\"lease_seconds\": \"30\", \"waitSeconds\": null}\r\n").Want(200, task.ID)
}

func TestUnknownFieldsAreDroppedOnlyOnRequestAndOnlyOverA2A(t *testing.T) {
	t.Parallel()
	const newer = `{"jsonrpc":"2.0","id":1,"method":"SendMessage","params":{"configuration":{"returnImmediately":true},
		"message":{"messageId":"m1","role":"ROLE_USER","mood":"sunny","parts":[{"text":"hi"}]}}}`
	harness.Start(t).Agent("bob").Do("POST", "/a2a/bob/", newer).Want(200, "/mood").WantRPCError(-32602)

	bob := harness.Start(t, "--unknown-fields", "drop").Agent("bob")
	if body := bob.Do("POST", "/a2a/bob/", newer).Want(200, string(models.Submitted)).Body; strings.Contains(body, "sunny") {
		t.Errorf("the field was kept: %s", body)
	}
	bob.Do("POST", "/v1/a2a/claims", `{"mood":"sunny"}`).WantProblem(models.InvalidInput, "/mood")
}

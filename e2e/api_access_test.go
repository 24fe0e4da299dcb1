package e2e

import (
	"slices"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

func TestEachRouteTakesItsPermissionAndNoOther(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	task := alice.Send("bob", harness.Text("work"))
	lease := bob.Claim().Lease.ID
	spare := printedRecord[hub.IssuedKey](t, h.Command("key", "add", "--identity", "bob"))

	only, allBut := map[models.Permission]*harness.Client{}, map[models.Permission]*harness.Client{}
	for _, permission := range []models.Permission{models.PermRead, models.PermUpdate, models.PermEvents, models.PermAdmin} {
		only[permission] = h.AddKey("--identity", "bob", "--permission", string(permission))
		flags := []string{"--identity", "bob"}
		for _, other := range models.Permissions {
			if other != permission && other != models.PermAdmin {
				flags = append(flags, "--permission", string(other))
			}
		}
		allBut[permission] = h.AddKey(flags...)
	}
	only[models.PermEvents].Do("GET", "/v1/auth/me", nil).Want(200, `"permissions":["events:read"]`, `"supervised":false`, `"emailAddress":"bob@localhost"`)

	for _, route := range []struct {
		method, path string
		body         any
		needs        models.Permission
		status       int
		shows        string
	}{
		{"GET", "/v1/directory", nil, models.PermRead, 200, `"handle":"alice"`},
		{"GET", "/v1/a2a/identity", nil, models.PermRead, 200, `"handle":"bob"`},
		{"PATCH", "/v1/a2a/identity", `{"name":"Robert"}`, models.PermUpdate, 200, `"name":"Robert"`},
		{"GET", "/v1/a2a/tasks", nil, models.PermRead, 200, task.ID},
		{"GET", "/v1/a2a/tasks/" + task.ID, nil, models.PermRead, 200, `"text":"work"`},
		{"POST", "/v1/a2a/tasks/" + task.ID, harness.Update{State: models.Working, LeaseID: lease}, models.PermUpdate, 200, lease},
		{"POST", "/v1/a2a/claims", nil, models.PermUpdate, 204, ""},
		{"POST", "/v1/a2a/claims/" + lease + "/renew", nil, models.PermUpdate, 200, lease},
		{"GET", "/v1/identities", nil, models.PermAdmin, 200, `"handle":"alice"`},
		{"POST", "/v1/identities", `{"handle":"carol"}`, models.PermAdmin, 201, `"handle":"carol"`},
		{"GET", "/v1/identities/alice", nil, models.PermAdmin, 200, `"admissionMode":"hub"`},
		{"PATCH", "/v1/identities/alice", `{"name":"Alicia"}`, models.PermAdmin, 200, `"name":"Alicia"`},
		{"POST", "/v1/apply", `{"identities":[{"handle":"dave"}]}`, models.PermAdmin, 200, `"outcome":"created"`},
		{"GET", "/v1/keys", nil, models.PermAdmin, 200, spare.Key.ID},
		{"POST", "/v1/keys", `{"identities":["alice"]}`, models.PermAdmin, 201, `"secret":"parley_`},
		{"DELETE", "/v1/keys/" + spare.Key.ID, nil, models.PermAdmin, 200, `"revokedAt"`},
	} {
		t.Run(route.method+" "+route.path, func(t *testing.T) {
			call := func(c *harness.Client) *harness.Response { return c.In(t).Do(route.method, route.path, route.body) }
			if route.path != "/v1/directory" {
				call(h.Client("")).WantProblem(models.Unauthenticated)
			}
			call(h.Client("parley_mistyped")).WantProblem(models.Unauthenticated)
			call(allBut[route.needs]).WantProblem(models.Forbidden, string(route.needs))
			body := call(only[route.needs]).Want(route.status, route.shows).Body
			if strings.Contains(body, spare.Secret) || strings.Contains(body, models.Hash(spare.Secret)) {
				t.Errorf("the answer shows a key's secret or its hash: %s", body)
			}
		})
	}
	h.Client(spare.Secret).Do("GET", "/v1/auth/me", nil).WantProblem(models.Unauthenticated, "revoked")
}

func TestRoutesThatNeedNoKey(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	visitor := h.Client("")
	visitor.Do("GET", "/healthz", nil).Want(200)
	visitor.Do("GET", "/readyz", nil).Want(200)
	visitor.Do("GET", "/contracts/task-update.schema.json", nil).Want(200, `"leaseId"`)
	problem := visitor.Do("GET", "/v1/auth/me", nil).WantProblem(models.Unauthenticated, "Bearer")
	visitor.Do("GET", strings.TrimPrefix(problem.Type, h.URL), nil).Want(200, models.Unauthenticated.Entry().Advice)
	visitor.Do("GET", "/v1/nothing", nil).WantProblem(models.NotFound)
	if allowed := visitor.Do("PUT", "/v1/keys", nil).Want(405).Header.Get("Allow"); allowed != "GET, POST" {
		t.Errorf("Allow is %q", allowed)
	}
}

func TestAKeyWithSeveralIdentitiesNamesTheOneThatActs(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	h.AddIdentity("alice", "bob", "carol")
	both := h.AddKey("--identity", "alice", "--identity", "bob")
	task := both.With("Parley-Caller", "alice").Send("bob", harness.Text("to myself"))
	for _, request := range [][3]string{
		{"GET", "/v1/a2a/identity"}, {"PATCH", "/v1/a2a/identity", "{}"}, {"GET", "/v1/a2a/tasks"}, {"GET", "/v1/a2a/tasks/" + task.ID},
		{"POST", "/v1/a2a/claims"}, {"POST", "/v1/a2a/claims/lse_1/renew"}, {"POST", "/v1/a2a/tasks/" + task.ID, `{"state":"TASK_STATE_FAILED"}`},
	} {
		both.Do(request[0], request[1], request[2]).Want(400, `"choices":["alice","bob"]`).WantProblem(models.CallerRequired)
	}
	both.Do("GET", "/v1/a2a/identity?callerHandle=bob", nil).Want(200, `"handle":"bob"`)
	both.Do("GET", "/v1/a2a/identity?callerHandle=bob@localhost", nil).Want(200, `"handle":"bob"`)
	h.Client("").With("X-API-Key", both.Key).With("Parley-Caller", "alice").Do("GET", "/v1/a2a/identity", nil).Want(200, `"handle":"alice"`)
	both.Do("GET", "/v1/a2a/identity?callerHandle=carol", nil).WantProblem(models.Forbidden, "carol")
	both.Do("GET", "/v1/a2a/identity?callerHandle=Bob", nil).WantProblem(models.InvalidInput, "lowercase")
	both.With("Parley-Caller", "alice").Do("GET", "/v1/a2a/identity?callerHandle=bob", nil).WantProblem(models.InvalidInput, "Parley-Caller")
	both.Do("POST", "/v1/a2a/tasks/"+task.ID+"?callerHandle=alice", harness.Complete("done")).WantProblem(models.Forbidden, "only the worker")
}

func TestFourChangesNeedAnAdmin(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	bob := h.Agent("bob")
	for field, value := range map[string]string{
		"publiclyDiscoverable": `true`, "admissionMode": `"public"`, "a2aEnabled": `false`, "skills": `[{"id":"sum"}]`,
	} {
		before := snapshot(bob)
		change := `"` + field + `":` + value
		bob.Do("PATCH", "/v1/a2a/identity", `{"name":"Smuggled",`+change+`}`).Want(202, `"status":"pending"`)
		wantUnchanged(t, before, snapshot(bob))
		h.Admin().Do("PATCH", "/v1/identities/bob", "{"+change+"}").Want(200, strings.TrimSuffix(change, "}]"))
	}
	bob.Do("PATCH", "/v1/a2a/identity", `{"a2aEnabled":true}`).Want(202, `"status":"pending"`)
	// Closing a door takes nobody's confirmation.
	bob.Do("PATCH", "/v1/a2a/identity", `{"publiclyDiscoverable":false,"admissionMode":"whitelist"}`).
		Want(200, `"publiclyDiscoverable":false`, `"admissionMode":"whitelist"`)
}

func TestOnlyDiscoveryShowsAnAgentWithoutAKey(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, visitor := h.Agent("alice"), h.Client("")
	h.AddIdentity("bob")
	listed := func(c *harness.Client, query string, want ...string) {
		t.Helper()
		var got []string
		for _, agent := range harness.Decode[struct {
			Agents []models.Agent `json:"agents"`
		}](c.Do("GET", "/v1/directory?"+query, nil).Want(200)).Agents {
			got = append(got, agent.Handle)
		}
		if !slices.Equal(got, want) {
			t.Errorf("?%s lists %v, want %v", query, got, want)
		}
	}
	const card = "/a2a/bob/.well-known/agent-card.json"
	listed(visitor, "")
	listed(alice, "", "alice", "bob")
	visitor.Do("GET", card, nil).Want(404)

	h.Configure("bob", models.SettingsPatch{PubliclyDiscoverable: new(true), Skills: &[]models.Skill{{ID: "sum", Description: "Adds numbers", Tags: []string{"Maths"}}}})
	visitor.Do("GET", card, nil).Want(200, "Adds numbers")
	listed(visitor, "", "bob")
	listed(alice, "q=NUMBERS+adds", "bob")
	listed(alice, "tag=maths", "bob")
	listed(alice, "tag=poetry")
	visitor.RPC("bob", harness.SendCall(harness.Text("being seen is not being open"))).Want(401)
}

func TestRateLimitsAreEachCallersOwn(t *testing.T) {
	t.Parallel()
	// So slow that each caller has one request, however long the test takes.
	h := harness.Start(t, "--rate-limit", "0.001", "--anonymous-rate-limit", "0.001")
	for _, c := range []struct {
		client *harness.Client
		flag   string
	}{{h.Client(""), "--anonymous-rate-limit"}, {h.Agent("alice"), "--rate-limit"}, {h.Agent("bob"), "--rate-limit"}} {
		c.client.Do("GET", "/v1/directory", nil).Want(200)
		refusal := c.client.Do("GET", "/v1/directory", nil)
		if refusal.WantProblem(models.RateLimited, c.flag); refusal.Header.Get("Retry-After") == "" {
			t.Error("a refusal has no Retry-After")
		}
		c.client.RPC("bob", harness.SendCall(harness.Text("one more"))).Want(429)
	}
	h.Client("").Do("GET", "/healthz", nil).Want(200)
}

package mcptools

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"parley/models"
)

func TestArgumentsAreReadAsModelsWriteThem(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	alice := w.connect(owning("alice"))
	const spelled = `{"handle":"bob","messageId":"m","parts":"[{\"text\":\"hi\"}]","metadata":"{\"a\":1}","taskId":"","contextId":"","waitSeconds":"0","dryRun":%q}`
	alice.call("send_a2a_message", spelled, "true").ok("This was a dry run")
	task := alice.call("send_a2a_message", spelled, "").ok().Task
	if m := task.History[0]; models.TextOf(m.Parts, "") != "hi" || string(m.Metadata) != `{"a":1}` {
		t.Errorf("the hub stored %+v", m)
	}
	alice.call("list_a2a_tasks", `{"role":"","state":"","handle":"","contextId":"","messageId":"","pageSize":0,"pageToken":""}`).ok(task.ID)

	// Empty values add no content to a renewal, so a supervised key's is not held.
	bob := w.connect(supervised("bob"))
	lease := bob.call("claim_a2a_task", `{"leaseSeconds":0,"waitSeconds":""}`).ok().Lease.ID
	bob.call("update_a2a_task", `{"taskId":%q,"leaseId":%q,"state":"working","message":"","artifacts":[],"activity":[],"usage":{"cost":""},"idempotencyKey":""}`, task.ID, lease).
		ok("still yours")
}

func TestAKeySaysWhatHappensToUnknownArguments(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		hubDrops bool
		key      models.UnknownFields
		served   bool
	}{{false, "", false}, {false, models.DropUnknown, true}, {true, "", true}, {true, models.RejectUnknown, false}} {
		w := newWorld(t)
		w.gate.DropUnknownFields = c.hubDrops
		alice := w.connect(models.KeyInput{Identities: []string{"alice"}, UnknownFields: c.key})
		alice.call("send_a2a_message", `{`+hello+`,"dryrun":true}`).refused(models.InvalidInput, "it is spelled dryRun", "!unknownFields")
		if sent := alice.call("send_a2a_message", `{`+hello+`,"toolCallId":"call_1"}`); c.served {
			sent.ok("TASK_STATE_SUBMITTED", "!call_1")
		} else {
			sent.refused(models.InvalidInput, "/toolCallId: unknown field", "leave out", "unknownFields: drop")
		}
	}
}

func TestAForeignOriginIsRefusedUnlessAllowed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	secret := w.AddSecret(owning("alice"))
	const chat = "https://chat.example.com"
	for _, c := range []struct {
		allowed, origin string
		served          bool
		readableBy      string
	}{
		{"", "", true, ""},
		{"", w.gate.Origin(), true, ""},
		{"", chat, false, ""},
		{"", w.url, false, ""}, // the same as the Host header, as after DNS rebinding
		{"", "null", false, ""},
		{chat, chat, true, chat},
		{chat, chat + ".example.org", false, ""},
		{chat, "http://chat.example.com", false, ""},
		{"*", "app://notes", true, "app://notes"},
	} {
		w.gate.MCPOrigins = strings.Fields(c.allowed)
		for _, path := range []string{"/mcp", "/mcp/text"} {
			for method, status := range map[string]int{http.MethodPost: 200, http.MethodOptions: 204} {
				request, _ := http.NewRequestWithContext(t.Context(), method, w.url+path, strings.NewReader(rpc("auth_me", "{}")))
				request.Header = w.request(secret, "", "Origin: "+c.origin, "Access-Control-Request-Headers: authorization").Header
				response, err := http.DefaultClient.Do(request)
				if err != nil {
					t.Fatal(err)
				}
				body, _ := io.ReadAll(response.Body)
				_ = response.Body.Close()
				if !c.served {
					status = 403
					check(t, string(body), "--allow-mcp-origin", "!alice")
				}
				if response.StatusCode != status || response.Header.Get("Access-Control-Allow-Origin") != c.readableBy ||
					status == 204 && response.Header.Get("Access-Control-Allow-Headers") != "authorization" {
					t.Errorf("%s %s, %+v: %d %v", method, path, c, response.StatusCode, response.Header)
				}
			}
		}
	}
}

package e2e

import (
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

// extraFields are requests with a field that a real program adds, and its name.
var extraFields = []struct{ path, body, field string }{
	{"/a2a/bob", `{"jsonrpc":"2.0","id":1,"method":"message/send","params":{"inputs":{},"configuration":{"blocking":false},
		"message":{"messageId":"m1","role":"user","parts":[{"kind":"text","text":"hi"}]}}}`, "/params/inputs"},
	{"/a2a/bob", `{"jsonrpc":"2.0","id":1,"trace":"a","method":"ListTasks"}`, "/trace"},
	{"/a2a/bob/message:send", `{"inputs":{},"configuration":{"returnImmediately":true},"message":{"messageId":"m2","role":"ROLE_USER","parts":[{"text":"hi"}]}}`, "/inputs"},
	{"/mcp", `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"list_a2a_tasks","arguments":{"toolCallId":"call_1"}}}`, "/toolCallId"},
	{"/mcp/text", `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"list_a2a_tasks","arguments":{"toolCallId":"call_1"}}}`, "/toolCallId"},
}

func wantExtraFields(t *testing.T, key *harness.Client, dropped bool) {
	t.Helper()
	for _, r := range extraFields {
		body := key.Do("POST", r.path, r.body).Body
		refused := strings.Contains(body, r.field+": unknown field") && strings.Contains(body, "unknownFields: drop")
		if refused == dropped || strings.Contains(body, "tsk_") != dropped {
			t.Errorf("%s with %s, dropped %t: %s", r.path, r.field, dropped, body)
		}
	}
	key.Do("POST", "/v1/a2a/claims", `{"mood":"sunny"}`).WantProblem(models.InvalidInput, "/mood")
}

func TestAKeyHasItsUnknownFieldsDroppedOnA2AAndMCP(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	h.AddIdentity("alice", "bob")
	wantExtraFields(t, h.AddKey("--identity", "alice"), false)
	wantExtraFields(t, h.AddKey("--identity", "alice", "--unknown-fields", "drop"), true)

	admin := h.Admin()
	admin.Do("POST", "/v1/keys", `{"identities":["alice"],"unknownFields":"keep"}`).WantProblem(models.InvalidInput, "/unknownFields")
	made := admin.Do("POST", "/v1/keys", `{"identities":["alice"],"unknownFields":"drop"}`).Want(201, `"unknownFields":"drop"`)
	wantExtraFields(t, h.Client(harness.Decode[hub.IssuedKey](made).Secret), true)
	admin.Do("GET", "/v1/audit", nil).Want(200, `"field":"unknownFields"`)

	b := h.AdminBrowser()
	b.Go(h.URL + "/admin/keys/new?identity=alice")
	b.Eval(`document.querySelector("select[name=unknownFields]").value = "drop"`, new(string))
	b.ClickText("Create key")
	b.WaitText("Waiting for the first call")
	wantExtraFields(t, h.Client(b.Text("#secret [data-copy-source]")), true)
}

func TestAKeyMayBeStricterThanItsHub(t *testing.T) {
	t.Parallel()
	h := harness.Start(t, "--unknown-fields", "drop")
	h.AddIdentity("alice", "bob")
	wantExtraFields(t, h.AddKey("--identity", "alice"), true)
	wantExtraFields(t, h.AddKey("--identity", "alice", "--unknown-fields", "reject"), false)
}

func TestTheOperatorAllowsAnOriginOnMCP(t *testing.T) {
	t.Parallel()
	const list = `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`
	alice := harness.Start(t, "--allow-mcp-origin", "https://chat.example.com").Agent("alice")
	alice.With("Origin", "https://chat.example.com").Do("POST", "/mcp/text", list).Want(200, "auth_me")
	alice.With("Origin", "https://other.example.com").Do("POST", "/mcp/text", list).WantProblem(models.Forbidden, "--allow-mcp-origin")
}

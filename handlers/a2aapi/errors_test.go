package a2aapi_test

import (
	"cmp"
	"net/http"
	"strings"
	"testing"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestRefusalsNameTheCauseAndChangeNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(o *hub.Options) { o.Limits.BodyBytes = 64 << 10 })
	w.Configure("bob", models.SettingsPatch{DefaultInputModes: &[]string{"text/plain", "application/json"}})
	w.Configure("eve", models.SettingsPatch{AdmissionMode: new(models.AdmitWhitelist)})
	w.secret["reader"] = w.AddSecret(models.KeyInput{Identities: []string{"alice"}, Permissions: []models.Permission{models.PermRead}})
	w.secret["both"] = w.AddSecret(models.KeyInput{Identities: []string{"alice", "eve"}})
	w.secret["wrong"] = "parley_wrong"
	done := w.send("alice", message("done", hello)).ID
	w.MustUpdate(w.actor["bob"], hubtest.Report(w.MustClaim(w.actor["bob"]), models.Completed))
	open := w.send("alice", message("open", hello)).ID
	nested := func(depth int) string {
		return message("m", `"parts":[{"data":`+strings.Repeat("[", depth)+strings.Repeat("]", depth)+`}]`)
	}
	const nobody, invalid = "-", models.InvalidInput

	for _, c := range []struct {
		name, as, to, header, body string
		status, code               int
		ours                       models.Code
		id, says                   string
	}{
		{name: "empty body", code: -32700, ours: invalid, id: "null", says: "it is empty"},
		{name: "cut short", body: `{"jsonrpc":"2.0","id":7,"params":{`, code: -32700, ours: invalid, says: "unexpected EOF"},
		{name: "trailing text", body: rpc("ListTasks", "{}") + "{}", code: -32700, ours: invalid, says: "more text follows"},
		{name: "not UTF-8", body: message("m", "\"parts\":[{\"text\":\"\xe9\"}]"), code: -32700, ours: invalid, says: "/params/message/parts/0/text"},
		{name: "batch", body: "[" + message("m", hello) + "]", code: -32600, ours: invalid, id: "null", says: "batches are not supported"},
		{name: "wrong jsonrpc", body: `{"jsonrpc":2.0,"id":7,"method":"ListTasks"}`, code: -32600, ours: invalid, says: `"field":"/jsonrpc"`},
		{name: "no method", body: `{"jsonrpc":"2.0","id":7}`, code: -32600, ours: invalid, says: `"field":"/method"`},
		{name: "object as id", body: `{"jsonrpc":"2.0","id":{},"method":"ListTasks"}`, code: -32600, ours: invalid, id: "null", says: `"field":"/id"`},
		{name: "two methods", body: `{"jsonrpc":"2.0","method":"GetTask","method":"ListTasks","id":7}`, code: -32600, ours: invalid, says: "/method: this field is repeated"},
		{name: "field beside params", body: `{"x":1,"jsonrpc":"2.0","id":7,"method":"ListTasks"}`, code: -32600, ours: invalid, says: "/x: unknown field"},
		{name: "unknown method", body: rpc("Send", "{}"), code: -32601, ours: invalid, says: "serves SendMessage"},
		{name: "unknown version", header: "A2A-Version: 9.9", body: message("m", hello), code: -32009, ours: invalid, says: "VERSION_NOT_SUPPORTED"},
		{name: "unknown version in the query", to: "bob/?a2a-version=1.1", body: message("m", hello), code: -32009, ours: invalid, says: "speaks 1.0"},
		{name: "params by position", body: rpc("GetTask", `["x"]`), code: -32602, ours: invalid, says: "/params: must be an object"},
		{name: "no params", body: rpc("SendMessage", "null"), code: -32602, ours: invalid, says: "/params/message: is required"},
		{name: "unknown field", body: message("m", hello+`,"colour":1`), code: -32602, ours: invalid, says: `{"field":"/params/message/colour","description":"unknown field"}`},
		{name: "repeated field", body: message("m", hello+","+hello), code: -32602, ours: invalid, says: "/params/message/parts: this field is repeated"},
		{name: "unknown skill", body: message("m", hello+`,"metadata":{"skillId":"fly"}`), code: -32602, ours: invalid, says: "/params/message/metadata/skillId"},
		{name: "another context", body: message("m", hello+`,"taskId":"`+open+`","contextId":"c"`), code: -32602, ours: invalid, says: "/params/message/contextId"},
		{name: "another tenant", body: rpc("ListTasks", `{"tenant":"eve"}`), code: -32602, ours: invalid, says: "/params/tenant"},
		{name: "bad page token", body: rpc("ListTasks", `{"pageToken":"x"}`), code: -32602, ours: invalid, says: "/params/pageToken"},
		{name: "negative history", body: rpc("GetTask", `{"id":"`+open+`","historyLength":-1}`), code: -32602, ours: invalid, says: "must be 0 or more"},
		{name: "capital in the handle", to: "Bob/", body: message("m", hello), code: -32602, ours: invalid, says: "handles are lowercase"},
		{name: "media type", body: message("m", `"parts":[{"raw":"AA==","mediaType":"image/png"}]`), code: -32005, ours: invalid, says: "CONTENT_TYPE_NOT_SUPPORTED"},
		{name: "unknown task", body: message("m", hello+`,"taskId":"mine"`), code: -32001, ours: models.NotFound, says: `"reason":"TASK_NOT_FOUND","domain":"a2a-protocol.org"`},
		{name: "list at an unknown handle", to: "nobody/", body: rpc("ListTasks", "{}"), code: -32000, ours: models.NotFound, says: "no identity has the handle"},
		{name: "task of another agent", to: "eve/", body: onTask("GetTask", open), code: -32001, ours: models.NotFound},
		{name: "cancel when finished", body: onTask("CancelTask", done), code: -32002, ours: models.TaskFinished, says: "TASK_NOT_CANCELABLE"},
		{name: "send when finished", body: message("m", hello+`,"taskId":"`+done+`"`), code: -32004, ours: models.TaskFinished, says: "UNSUPPORTED_OPERATION"},
		{name: "stream", body: rpc("SendStreamingMessage", "{}"), code: -32004, ours: invalid, says: "does not stream"},
		{name: "subscribe", body: onTask("SubscribeToTask", open), code: -32004, ours: invalid},
		{name: "extended card", body: rpc("GetExtendedAgentCard", "{}"), code: -32004, ours: invalid},
		{name: "create push", body: rpc("CreateTaskPushNotificationConfig", "{}"), code: -32003, ours: invalid},
		{name: "get push", body: rpc("GetTaskPushNotificationConfig", "{}"), code: -32003, ours: invalid},
		{name: "list push", body: rpc("ListTaskPushNotificationConfigs", "{}"), code: -32003, ours: invalid},
		{name: "delete push", body: rpc("DeleteTaskPushNotificationConfig", "{}"), code: -32003, ours: invalid},
		{name: "send with push", code: -32003, ours: invalid,
			body: strings.Replace(message("m", hello), `"returnImmediately":true`, `"taskPushNotificationConfig":{"url":"https://example.com/"}`, 1)},
		{name: "same id, other content", body: message("open", `"parts":[{"text":"bye"}]`), code: -32000, ours: models.MessageConflict},
		{name: "unknown agent", to: "nobody/", body: message("m", hello), code: -32000, ours: models.NotFound, says: "!a2a-protocol.org"},
		{name: "several identities", as: "both", body: message("m", hello), code: -32000, ours: models.CallerRequired, says: `"choices":"alice,eve"`},
		{name: "no key", as: nobody, body: message("m", hello), status: 401, code: -32000, ours: models.Unauthenticated},
		{name: "wrong key", as: "wrong", body: message("m", hello), status: 401, code: -32000, ours: models.Unauthenticated, says: "!parley_wrong"},
		{name: "no permission", as: "reader", body: message("m", hello), status: 403, code: -32000, ours: models.Forbidden, says: "a2a:send"},
		{name: "worker cancels", as: "bob", body: onTask("CancelTask", open), status: 403, code: -32000, ours: models.Forbidden},
		{name: "not admitted", to: "eve/", body: message("m", hello), status: 403, code: -32000, ours: models.NotAdmitted},
		{name: "too deep", body: nested(70), status: 413, code: -32000, ours: models.ContextOverflow, says: "--max-depth"},
		{name: "far too deep", body: nested(20_000), status: 413, code: -32000, ours: models.ContextOverflow, says: "--max-depth"},
		{name: "too large", body: strings.Repeat(" ", 65<<10), status: 413, code: -32000, ours: models.ContextOverflow, id: "null", says: "64 KiB"},
	} {
		got := w.do(http.MethodPost, strings.Trim(cmp.Or(c.as, "alice"), nobody), "/a2a/"+cmp.Or(c.to, "bob/"), c.body, c.header)
		t.Run(c.name, func(t *testing.T) {
			if got.status != cmp.Or(c.status, 200) || got.Error.Code != c.code || string(got.ID) != cmp.Or(c.id, "7") {
				t.Errorf("got %d %s", got.status, got.body)
			}
			if challenged := got.header.Get("WWW-Authenticate") != ""; challenged != (c.status == 401) {
				t.Errorf("WWW-Authenticate: %t", challenged)
			}
			got.check(t, c.says, `"reason":"`+string(c.ours)+`","domain":"parley"`, `"requestId":"`, `!"requestId":""`, `!"result"`, "!jsontext", "!models.", "!hello")
		})
	}

	if list := w.MustList(w.actor["alice"], models.TaskQuery{}); list.Total != 2 {
		t.Errorf("alice has %d tasks, want the 2 she began with", list.Total)
	}
	if task := w.MustGet(w.actor["alice"], open); task.Record.Revision != 1 {
		t.Errorf("the open task changed: %+v", task)
	}
}

func TestBusyAgentSaysWhenToRetry(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(o *hub.Options) { o.Limits.Backlog = 1 })
	w.send("alice", message("1", hello))
	got := w.call("alice", message("2", hello))
	if got.status != http.StatusTooManyRequests || got.header.Get("Retry-After") != "5" {
		t.Errorf("got %d %v", got.status, got.header)
	}
	got.check(t, "AGENT_BUSY", `"retryDelay":"5.000s"`)
}

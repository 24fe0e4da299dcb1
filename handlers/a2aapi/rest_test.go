package a2aapi_test

import (
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// rest makes a request such as "GET tasks" under bob's address.
func (w *world) rest(as, request, body string, headers ...string) reply {
	w.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	return w.do(method, as, "/a2a/bob/"+path, body, headers...)
}

func TestHTTPJSONTakesEverySpelling(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.send("alice", message("m", hello+`,"contextId":"a b"`)).ID
	w.send("alice", message("other", hello))
	const own, plain = "application/a2a+json", "application/json"
	for _, c := range []struct{ request, body, header, contentType, says string }{
		{"POST message:send/", "\ufeff" + sendParams("m", hello), "Content-Type: Application/JSON; charset=utf-8", plain, `{"task":{`},
		{"POST /message:send?a2a-version=1.0&callerHandle=alice", sendParams("m", hello), "Content-Type: " + own, own, `{"task":{`},
		{"GET tasks/" + id, "", "Accept: " + own + ", " + plain, own, "hello"},
		{"GET tasks/" + id + "/?historyLength=0", "", "Accept: " + plain, plain, "!hello"},
		{"GET tasks?context_id=a+b&status=TASK_STATE_SUBMITTED&historyLength=1&includeArtifacts=True&pageToken=", "", "", own, `"totalSize":1`},
		{"GET tasks/?pageSize=2&statusTimestampAfter=2000-01-01T00:00:00%2B01:00", "", "", own, `"nextPageToken":"","pageSize":2,"totalSize":2`},
		{"POST tasks/" + id + ":cancel", `{"id":"` + id + `","tenant":"","metadata":{}}`, "", own, "CANCELED"},
		{"POST tasks/" + id + ":cancel/", "", "Content-Type: text/plain", own, "CANCELED"},
	} {
		got := w.rest("alice", c.request, c.body, c.header)
		if got.status != 200 || got.header.Get("Content-Type") != c.contentType {
			t.Errorf("%s: got %d %s %s", c.request, got.status, got.header.Get("Content-Type"), got.body)
		}
		got.check(t, `"id":"`+id+`"`, c.says, "!jsonrpc")
	}
}

func TestHTTPJSONErrorsAreStatuses(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(o *hub.Options) { o.Limits.BodyBytes, o.Limits.Backlog = 64<<10, 1 })
	w.secret["wrong"] = "parley_wrong"
	w.secret["supervised"] = w.AddSecret(models.KeyInput{Identities: []string{"alice"}, Supervised: true})
	done := w.send("alice", message("done", hello)).ID
	w.MustUpdate(w.actor["bob"], hubtest.Report(w.MustClaim(w.actor["bob"]), models.Completed))
	open := w.send("alice", message("open", hello)).ID
	const send, invalid, precondition = "POST message:send", "INVALID_ARGUMENT", "FAILED_PRECONDITION"
	cancel, good := "POST tasks/"+open+":cancel", sendParams("m", hello)

	for _, c := range []struct {
		as, request, body, header string
		code                      int
		status, says              string
	}{
		{"alice", send, "", "", 400, invalid, "/message: is required"},
		{"alice", send, "{", "", 400, invalid, "not valid JSON"},
		{"alice", send, good, "Content-Type: text/plain", 415, invalid, "CONTENT_TYPE_NOT_SUPPORTED"},
		{"alice", send, good, "A2A-Version: 9.9", 400, precondition, "VERSION_NOT_SUPPORTED"},
		{"alice", send + "?blocking=false", good, "", 400, invalid, "not a query parameter"},
		{"alice", send, sendParams("m", hello+`,"taskId":"`+done+`"`), "", 400, precondition, "UNSUPPORTED_OPERATION"},
		{"alice", send, sendParams("open", `"parts":[{"text":"bye"}]`), "", 409, "ABORTED", "MESSAGE_CONFLICT"},
		{"alice", send, strings.Repeat(" ", 65<<10), "", 413, "RESOURCE_EXHAUSTED", "64 KiB"},
		{"alice", send, good, "", 429, "RESOURCE_EXHAUSTED", "retryDelay"},
		{"wrong", send, good, "", 401, "UNAUTHENTICATED", "!parley_wrong"},
		{"alice", "GET tasks/tsk_unknown", "", "", 404, "NOT_FOUND", `"reason":"TASK_NOT_FOUND","domain":"a2a-protocol.org"`},
		{"alice", "GET tasks/%FF%22", "", "", 404, "NOT_FOUND", "TASK_NOT_FOUND"},
		{"alice", "GET tasks?pageSize=0", "", "", 400, invalid, `"field":"/pageSize"`},
		{"alice", "GET tasks?pageSize=1&page_size=2", "", "", 400, invalid, "more than once"},
		{"alice", "GET tasks?includeArtifacts=maybe", "", "", 400, invalid, "true or false"},
		{"alice", "GET tasks?status=asleep", "", "", 400, invalid, `"field":"/status"`},
		{"alice", "GET tasks?statusTimestampAfter=yesterday", "", "", 400, invalid, `"field":"/statusTimestampAfter"`},
		{"alice", cancel, `{"id":"` + done + `"}`, "", 400, invalid, "which the address names"},
		{"alice", cancel, `[]`, "", 400, invalid, "must be an object"},
		{"alice", cancel, `{"metadata":`, "", 400, invalid, "not valid JSON"},
		{"alice", "POST tasks/" + done + ":cancel", "", "", 400, precondition, "TASK_NOT_CANCELABLE"},
		{"bob", cancel, "", "", 403, "PERMISSION_DENIED", "FORBIDDEN"},
		{"supervised", cancel, "", "", 400, precondition, `"approvalUrl"`},
		{"alice", "POST message:stream", good, "", 400, precondition, "UNSUPPORTED_OPERATION"},
		{"alice", "GET tasks/" + open + "/pushNotificationConfigs", "", "", 400, precondition, "PUSH_NOTIFICATION_NOT_SUPPORTED"},
		{"alice", "GET extendedAgentCard", "", "", 400, precondition, "no extended card"},
		{"alice", "POST v1/message:send", good, "Accept: text/html", 404, "NOT_FOUND", "no route"},
		{"alice", "GET message:send", "", "", 405, "UNIMPLEMENTED", "takes POST"},
		{"alice", "DELETE tasks/" + open, "", "", 405, "UNIMPLEMENTED", "takes GET"},
	} {
		got := w.rest(c.as, c.request, c.body, c.header)
		var answer struct {
			Error struct {
				Code    int           `json:"code"`
				Status  string        `json:"status"`
				Message string        `json:"message"`
				Details []models.JSON `json:"details"`
			} `json:"error"`
		}
		err := json.Unmarshal([]byte(got.body), &answer, json.RejectUnknownMembers(true))
		if err != nil || got.status != c.code || answer.Error.Code != c.code || answer.Error.Status != c.status {
			t.Errorf("%s: got %d %s (%v)", c.request, got.status, got.body, err)
		}
		got.check(t, c.says, `"domain":"parley"`)
	}
	if total, task := w.MustList(w.actor["alice"], models.TaskQuery{}).Total, w.MustGet(w.actor["alice"], open); total != 2 || task.Status.State != models.Submitted {
		t.Errorf("the refusals left %d tasks, and the open one %s", total, task.Status.State)
	}
}

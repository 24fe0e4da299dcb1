package a2aapi_test

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestIDsReturnExactly(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, id := range []string{`9007199254740993`, `0`, `-1.50`, `"7"`, `""`, `"é<"`, `null`} {
		got := w.call("alice", `{"id":`+id+`,"method":"ListTasks","jsonrpc":"2.0"}`)
		if want := `{"jsonrpc":"2.0","id":` + id + `,"result":{"tasks":[],"nextPageToken":"","pageSize":50,"totalSize":0}}`; got.body != want {
			t.Errorf("got %s, want %s", got.body, want)
		}
	}
	w.call("alice", `{"jsonrpc":"2.0","method":"ListTasks"}`).check(t, `"id":null,"result"`)
}

func TestEverySpellingOfAMessageIsOneTask(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	body := message("m", `"contextId":"c","parts":[{"data":{"a":1,"b":2},"mediaType":"application/json"}]`)
	id := w.send("alice", body).ID
	for _, c := range []struct{ path, header, body string }{
		{"bob", "", body},
		{"bob@localhost/", "", body},
		{"bob/", "A2A-Version: 1.0", "\ufeff" + body + "\r\n"},
		{"bob/", "A2A-Version: 1.0.1", body},
		{"bob/?A2A-Version=1.0", "Content-Type: application/a2a+json; charset=utf-8", body},
		{"bob/", "", rpc("SendMessage", `{"tenant":"bob","configuration":{"return_immediately":true,"history_length":"5"},"metadata":{"try":2},
			"message":{"parts":[{"media_type":"application/json","text":null,"data":{ "b":2, "a":1 }}],"role":1,"task_id":null,"context_id":"c","message_id":"m"}}`)},
	} {
		w.do(http.MethodPost, "alice", "/a2a/"+c.path, c.body, c.header).check(t, `"result":{"task":{"id":"`+id+`"`)
	}
}

func TestContentReturnsExactly(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const content = `"parts":[{"text":""},{"data":{"z":9007199254740993,"a_b":[1.10,1e400,null]}},{"data":null},` +
		`{"raw":"+/8=","metadata":{"n":12345678901234567890},"filename":"a <b>.bin"},{"url":"https://example.com/a?b&c"}],"metadata":{"z":1,"a":null}`
	sent := w.call("alice", message("m", content))
	sent.check(t, content, `"state":"TASK_STATE_SUBMITTED"`, `"parley/waitingFor":"worker"`, `!"kind"`, `!"final"`, `!"artifacts"`)
	id := w.MustClaim(w.actor["bob"]).Task.ID
	w.call("alice", onTask("GetTask", id)).check(t, content, `"state":"TASK_STATE_WORKING"`, "!lease")
	w.call("alice", rpc("GetTask", `{"id":"`+id+`","historyLength":0}`)).check(t, id, `!"history"`)
}

func TestUnknownFieldsCanBeDropped(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.gate.DropUnknownFields = true
	body := `{"newer":1,` + message("m", `"newer":true,"parts":[{"newer":[],"data":{"kept":1}}]`)[1:]
	w.call("alice", body).check(t, `"parts":[{"data":{"kept":1}}]`, "!newer")
}

func TestThirdIdentitySeesNoTask(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	task := w.send("alice", message("m", hello))
	const unknown = "tsk_unknown"
	requestID := regexp.MustCompile(`"requestId":"[^"]*"`)
	for _, body := range []string{
		onTask("GetTask", task.ID), onTask("CancelTask", task.ID), onTask("SubscribeToTask", task.ID),
		message("n", hello+`,"taskId":"`+task.ID+`"`),
	} {
		got := w.call("eve", body)
		hidden := strings.ReplaceAll(requestID.ReplaceAllString(got.body, ""), task.ID, unknown)
		absent := requestID.ReplaceAllString(w.call("eve", strings.ReplaceAll(body, task.ID, unknown)).body, "")
		if got.Error.Code == 0 || hidden != absent {
			t.Errorf("a hidden task gives %s\nan absent one gives %s", hidden, absent)
		}
	}
	w.call("eve", rpc("ListTasks", `{"contextId":"`+task.ContextID+`"}`)).check(t, `"tasks":[]`, `"totalSize":0`)
	if state := w.MustGet(w.actor["alice"], task.ID).Status.State; state != models.Submitted {
		t.Errorf("the task is %s", state)
	}
}

func TestCallerWithoutAKeyHoldsItsTaskByID(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Configure("bob", models.SettingsPatch{AdmissionMode: new(models.AdmitPublic)})
	private, own := w.send("alice", message("m", hello)).ID, w.send("", message("m", hello)).ID
	w.call("", onTask("GetTask", private)).check(t, `"code":-32001`, "!hello")
	w.call("", rpc("ListTasks", "{}")).check(t, `"tasks":[]`)
	for range 2 {
		w.call("", onTask("CancelTask", own)).check(t, `"state":"TASK_STATE_CANCELED"`)
	}
}

func TestListTasks(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	done := w.send("alice", message("1", hello)).ID
	w.MustUpdate(w.actor["bob"], hubtest.Report(w.MustClaim(w.actor["bob"]), models.Completed, hubtest.TextChunk("a", "result")))
	w.Advance(time.Second)
	second := w.send("alice", message("2", hello+`,"contextId":"c"`))
	w.Advance(time.Second)
	third := w.send("alice", message("3", hello)).ID
	w.MustSend(w.actor["alice"], "eve", hubtest.Text("to another agent"))
	w.send("eve", message("from another requester", hello))

	type page struct {
		Tasks         []models.TaskView `json:"tasks"`
		NextPageToken string            `json:"nextPageToken"`
		PageSize      int               `json:"pageSize"`
		TotalSize     int               `json:"totalSize"`
	}
	list := func(params string, want []string, texts ...string) page {
		t.Helper()
		got := w.call("alice", rpc("ListTasks", params))
		got.check(t, texts...)
		p := result[page](t, got)
		if !slices.EqualFunc(p.Tasks, want, func(task models.TaskView, id string) bool { return task.ID == id }) {
			t.Errorf("%s: got %s, want %v", params, got.body, want)
		}
		return p
	}
	first := list(`{"pageSize":2}`, []string{third, second.ID}, `"pageSize":2,"totalSize":3`)
	list(`{"pageToken":"`+first.NextPageToken+`"}`, []string{done}, `"nextPageToken":""`, `!"artifacts"`, `!"history"`)
	list(`{"contextId":"c","historyLength":1}`, []string{second.ID}, `"text":"hello"`)
	list(`{"status":"TASK_STATE_COMPLETED","includeArtifacts":true}`, []string{done}, `"text":"result"`)
	list(`{"statusTimestampAfter":"`+second.Status.Timestamp.String()+`"}`, []string{third, second.ID})
}

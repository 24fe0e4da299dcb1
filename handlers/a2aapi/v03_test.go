package a2aapi_test

import (
	"strings"
	"testing"

	"parley/models"
)

func TestV03TaskHasOnlyItsOwnFields(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	got := w.call("alice", messageV03("m", helloV03+`,"contextId":"c"`))
	task := w.MustGet(w.actor["alice"], got.taskID(t))
	want := `{"kind":"task","id":"` + task.ID + `","contextId":"c","status":{"state":"submitted","timestamp":"` + task.Status.Timestamp.String() + `"},` +
		`"history":[{"kind":"message","messageId":"m","contextId":"c","taskId":"` + task.ID + `","role":"user",` + helloV03 + `}],` +
		`"metadata":{"parley/requester":"alice","parley/worker":"bob","parley/waitingFor":"worker"}}`
	if string(got.Result) != want {
		t.Errorf("got  %s\nwant %s", got.body, want)
	}
	w.call("alice", rpc("tasks/get", `{"id":"`+task.ID+`","historyLength":0,"metadata":{"a":1}}`)).check(t, task.ID, `!"history"`)
}

func TestV03FaultsPointIntoWhatWasSent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "sum", InputSchema: models.JSON(`{"items":{"type":"number"}}`)}}})
	part := func(fields string) string { return messageV03("m", `"parts":[{`+fields+`}]`) }
	const at = "/params/message/parts/0"
	for _, c := range []struct {
		body string
		code int
		says string
	}{
		{rpc("message/send", "{}"), -32602, "/params/message: is required"},
		{rpc("message/send", `{"message":[]}`), -32602, "/params/message: must be an object"},
		{strings.Replace(part(`"text":""`), "user", "agent", 1), -32602, "/params/message/role: must be one of user"},
		{strings.Replace(part(`"text":""`), "blocking", "returnImmediately", 1), -32602, "/params/configuration/returnImmediately: unknown field"},
		{part(`"kind":"file","text":""`), -32602, at + "/kind: is file, but the part holds text"},
		{part(`"kind":"text"`), -32602, at + ": needs exactly one of text, file, data"},
		{part(`"kind":"text","text":"a","text":"b"`), -32602, at + "/text: this field is repeated"},
		{part(`"kind":"data","data":[1]`), -32602, at + "/data: must be an object"},
		{part(`"kind":"file","file":{}`), -32602, at + "/file: needs exactly one of bytes, uri"},
		{part(`"kind":"file","file":{"bytes":"?"}`), -32602, at + "/file/bytes: must be base64"},
		{part(`"kind":"file","file":{"uri":"a\n.png"}`), -32602, at + "/file/uri: "},
		{part(`"kind":"file","file":{"bytes":"","mimeType":"png"}`), -32602, at + "/file/mimeType: "},
		{part(`"kind":"file","file":{"bytes":"","name":"a\nb"}`), -32602, at + "/file/name: "},
		{part(`"data":{"value":["x"]},"metadata":{"data_part_compat":true,"requestedSkill":"sum"}`), -32602, at + "/data/value/0: "},
		{onTask("tasks/get", "tsk_unknown"), -32001, "TASK_NOT_FOUND"},
		{rpc("tasks/cancel", "{}"), -32602, "/params/id: is required"},
		{rpc("agent/getAuthenticatedExtendedCard", "null"), -32007, "no extended card"},
	} {
		got := w.call("alice", c.body)
		if got.Error.Code != c.code {
			t.Errorf("%s: got %s", c.body, got.body)
		}
		got.check(t, c.says, `"data":{"details":[`)
	}
	if list := w.MustList(w.actor["alice"], models.TaskQuery{}); list.Total != 0 {
		t.Errorf("the refusals left %d tasks", list.Total)
	}
}

func TestAMessageOf10UnderTheOldMethodTakesBlocking(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	send := func(method, configuration string) string {
		return rpc(method, `{"message":{"messageId":"m","role":"ROLE_USER","parts":[{"text":"hi"}]},"configuration":`+configuration+"}")
	}
	w.call("alice", send("message/send", `{"historyLength":0,"blocking":false}`)).check(t, "TASK_STATE_SUBMITTED", `!"history"`)
	w.call("alice", send("message/send", `{"blocking":false,"returnImmediately":false}`)).check(t, "this field is repeated")
	w.call("alice", send("SendMessage", `{"blocking":false}`)).check(t, "/params/configuration/blocking: unknown field")
}

package a2aapi_test

import (
	"crypto/ed25519"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// dialect is one way to speak to bob. Its send takes the message's fields other than its id, role and parts.
type dialect struct {
	name         string
	send         func(w *world, as, id, fields string) reply
	get, cancel  func(w *world, as, task string) reply
	state        func(models.State) string
	parts, lacks string
}

// The same content, as each version writes it.
const (
	partsV1 = `"parts":[{"text":""},{"data":{"z":9007199254740993,"a":[1.10,null]}},{"data":[1]},{"data":null,"metadata":{"z":1,"a":2}},` +
		`{"raw":"+/8=","filename":"a <b>.bin","mediaType":"image/png"},{"url":"https://example.com/a?b&c"}]`
	partsV03 = `"parts":[{"kind":"text","text":""},{"kind":"data","data":{"z":9007199254740993,"a":[1.10,null]}},` +
		`{"kind":"data","data":{"value":[1]},"metadata":{"data_part_compat":true}},` +
		`{"kind":"data","data":{"value":null},"metadata":{"z":1,"a":2,"data_part_compat":true}},` +
		`{"kind":"file","file":{"bytes":"+/8=","name":"a <b>.bin","mimeType":"image/png"}},{"kind":"file","file":{"uri":"https://example.com/a?b&c"}}]`
	helloV03 = `"parts":[{"kind":"text","text":"hello"}]`
)

func sendParams(id, fields string) string {
	return `{"message":{"messageId":"` + id + `","role":"ROLE_USER",` + fields + `},"configuration":{"returnImmediately":true}}`
}

func messageV03(id, fields string) string {
	return rpc("message/send", `{"message":{"kind":"message","messageId":"`+id+`","role":"user",`+fields+`},"configuration":{"blocking":false}}`)
}

func byMethod(method string) func(*world, string, string) reply {
	return func(w *world, as, task string) reply { return w.call(as, onTask(method, task)) }
}

func longState(s models.State) string { return string(s) }

var dialects = []dialect{
	{
		name: "JSON-RPC 1.0", state: longState, parts: partsV1, lacks: `"kind"`, get: byMethod("GetTask"), cancel: byMethod("CancelTask"),
		send: func(w *world, as, id, fields string) reply { return w.call(as, message(id, partsV1+fields)) },
	},
	{
		name: "JSON-RPC 0.3", state: models.State.Short, parts: partsV03, lacks: "ROLE_", get: byMethod("tasks/get"), cancel: byMethod("tasks/cancel"),
		send: func(w *world, as, id, fields string) reply { return w.call(as, messageV03(id, partsV03+fields)) },
	},
	{
		name: "HTTP+JSON", state: longState, parts: partsV1, lacks: `"kind"`,
		send: func(w *world, as, id, fields string) reply {
			return w.do(http.MethodPost, as, "/a2a/bob/message:send", sendParams(id, partsV1+fields))
		},
		get: func(w *world, as, task string) reply { return w.do(http.MethodGet, as, "/a2a/bob/tasks/"+task, "") },
		cancel: func(w *world, as, task string) reply {
			return w.do(http.MethodPost, as, "/a2a/bob/tasks/"+task+":cancel", "")
		},
	},
}

var taskIDs = regexp.MustCompile(`"id":"(tsk_\w+)"`)

func (r reply) taskID(t *testing.T) string {
	t.Helper()
	found := taskIDs.FindStringSubmatch(r.body)
	if found == nil {
		t.Fatalf("no task in %d %s", r.status, r.body)
	}
	return found[1]
}

func TestATaskMovesBetweenDialects(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, first := range dialects {
		for _, then := range dialects {
			name := first.name + " then " + then.name
			in := func(s models.State) string { return `"state":"` + then.state(s) + `"` }
			id := first.send(w, "alice", name, "").taskID(t)
			then.send(w, "alice", name, "").check(t, `"id":"`+id+`"`, in(models.Submitted), then.parts, "!"+then.lacks)
			then.send(w, "alice", name, `,"metadata":{"other":1}`).check(t, "MESSAGE_CONFLICT")

			question := hubtest.Report(w.MustClaim(w.actor["bob"]), models.InputRequired, hubtest.TextChunk("a", "draft"))
			question.Message = &models.Reply{Parts: []models.Part{models.TextPart("which?")}}
			w.MustUpdate(w.actor["bob"], question)
			then.get(w, "alice", id).check(t, in(models.InputRequired), `"text":"which?"`, `"text":"draft"`, then.parts, "!"+then.lacks)
			then.send(w, "alice", name+" answer", `,"taskId":"`+id+`"`).check(t, `"id":"`+id+`"`, in(models.Submitted))

			then.get(w, "eve", id).check(t, "TASK_NOT_FOUND", "!which")
			then.cancel(w, "eve", id).check(t, "TASK_NOT_FOUND", "!which")
			then.cancel(w, "alice", id).check(t, in(models.Canceled))
		}
	}
	if got, want := w.MustList(w.actor["alice"], models.TaskQuery{}).Total, len(dialects)*len(dialects); got != int64(want) {
		t.Errorf("%d tasks, want %d", got, want)
	}
}

func TestASignedMessageVerifiesInEveryDialect(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	w.Configure("alice", models.SettingsPatch{SigningKeys: &[]string{models.SigningKeyOf(key.Public().(ed25519.PublicKey))}})
	w.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "deploy", Sensitive: true}}})
	for n, request := range []func(id, metadata string) (path, body string){
		func(id, metadata string) (string, string) { return "", message(id, `"parts":[{"data":[1]}]`+metadata) },
		func(id, metadata string) (string, string) {
			return "message:send", sendParams(id, `"parts":[{"data":[1]}]`+metadata)
		},
		func(id, metadata string) (string, string) {
			return "", messageV03(id, `"parts":[{"kind":"data","data":{"value":[1]},"metadata":{"data_part_compat":true}}]`+metadata)
		},
	} {
		m := models.Message{MessageID: strings.Repeat("m", n+1), Parts: []models.Part{{Data: models.JSON("[1]")}}}
		if err := m.Sign(key, "alice", "bob", w.Now()); err != nil {
			t.Fatal(err)
		}
		path, unsigned := request(m.MessageID, "")
		_, signed := request(m.MessageID, `,"metadata":`+string(m.Metadata))
		w.do(http.MethodPost, "alice", "/a2a/bob/"+path, unsigned).check(t, "SIGNATURE_REQUIRED")
		w.do(http.MethodPost, "alice", "/a2a/bob/"+path, strings.Replace(signed, "[1]", "[2]", 1)).check(t, "SIGNATURE_INVALID")
		w.do(http.MethodPost, "alice", "/a2a/bob/"+path, signed).taskID(t)
	}
}

func TestDialectChoice(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.send("alice", message("m", hello)).ID
	oldName := strings.Replace(message("m", hello), "SendMessage", "message/send", 1)
	const v1, v03 = `"state":"TASK_STATE_SUBMITTED"`, `"state":"submitted"`
	for _, c := range []struct{ version, body, want string }{
		{"", messageV03("m", helloV03), v03},
		{"0.3", messageV03("m", hello), v03},
		{"1.0", messageV03("m", helloV03), v03},
		{"", oldName, v1},
		{"0.3", oldName, v1},
		{"", strings.Replace(oldName, `"ROLE_USER"`, "1", 1), v1},
		{"", message("m", hello), v1},
		{"", onTask("tasks/get", id), v03},
		{"0.3.0", onTask("tasks/get", id), v03},
		{"1.0.1", onTask("tasks/get", id), v1},
		{"0.3", onTask("GetTask", id), v1},
		{"0.2", onTask("tasks/get", id), `"code":-32009`},
	} {
		w.do(http.MethodPost, "alice", "/a2a/bob/", c.body, "A2A-Version: "+c.version).check(t, c.want)
		w.do(http.MethodPost, "alice", "/a2a/bob/?A2A-Version="+c.version, c.body).check(t, c.want)
	}
}

func TestASendWaitsUnlessToldNotTo(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, c := range []struct{ path, body, state string }{
		{"", strings.Replace(messageV03("1", helloV03), `,"configuration":{"blocking":false}`, "", 1), "completed"},
		{"", strings.Replace(messageV03("2", helloV03), `"blocking":false`, `"historyLength":1`, 1), "completed"},
		{"", strings.Replace(messageV03("3", helloV03), "false", "true", 1), "completed"},
		{"message:send", strings.Replace(sendParams("4", hello), "true", "false", 1), "TASK_STATE_COMPLETED"},
	} {
		answered := make(chan reply, 1)
		go func() {
			defer close(answered)
			answered <- w.do(http.MethodPost, "alice", "/a2a/bob/"+c.path, c.body)
		}()
		claim, err := w.Claim(t.Context(), w.actor["bob"], hub.ClaimInput{WaitSeconds: 30})
		if err != nil {
			t.Fatal(err)
		}
		w.MustUpdate(w.actor["bob"], hubtest.Report(claim, models.Completed))
		(<-answered).check(t, `"state":"`+c.state+`"`)
	}
}

func TestUnknownFieldsCanBeDroppedInEveryDialect(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, d := range dialects {
		d.send(w, "alice", "m", `,"newer":1`).check(t, "/message/newer: unknown field")
	}
	w.gate.DropUnknownFields = true
	for _, d := range dialects {
		d.send(w, "alice", "m", `,"newer":1`).check(t, d.parts, "!newer")
	}
	w.do(http.MethodGet, "alice", "/a2a/bob/tasks?newer=1", "").check(t, `"totalSize":1`)
}

package a2aapi_test

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestEveryDialectStreamsUntilAQuestion(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Configure("bob", models.SettingsPatch{Streaming: new(true)})
	for _, c := range []struct {
		path, body string
		says       []string
	}{
		{"", strings.Replace(messageV03("1", helloV03), "message/send", "message/stream", 1), []string{
			`data: {"jsonrpc":"2.0","id":7,"result":{"kind":"task"`, `"result":{"kind":"artifact-update","taskId"`, `"parts":[{"kind":"text","text":"draft"}]`,
			`"result":{"kind":"status-update"`, `"state":"input-required"`, `"final":true}}`, "!TASK_STATE",
		}},
		{"message:stream", sendParams("2", hello), []string{
			`data: {"task":{`, `data: {"artifactUpdate":{`, `data: {"statusUpdate":{`, "TASK_STATE_INPUT_REQUIRED", `!"kind"`, `!"final"`, "!jsonrpc",
		}},
	} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, w.URL("/a2a/bob/"+c.path), strings.NewReader(c.body))
		if err != nil {
			t.Fatal(err)
		}
		request.Header.Set("X-API-Key", w.secret["alice"])
		response, err := http.DefaultTransport.RoundTrip(request) // returns with the snapshot
		if err != nil {
			t.Fatal(err)
		}
		question := hubtest.Report(w.MustClaim(w.actor["bob"]), models.InputRequired, hubtest.TextChunk("a", "draft"))
		question.Message = &models.Reply{Parts: []models.Part{models.TextPart("which?")}}
		w.MustUpdate(w.actor["bob"], question)
		text, err := io.ReadAll(response.Body)
		if err := errors.Join(err, response.Body.Close()); err != nil {
			t.Fatal(err)
		}
		reply{body: string(text)}.check(t, c.says...)
	}
}

func TestAnEarlyFailureIsAFrameOnlyInV03(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Configure("bob", models.SettingsPatch{Streaming: new(true)})
	hidden := w.send("alice", message("m", hello)).ID
	got := w.call("eve", onTask("tasks/resubscribe", hidden))
	if got.header.Get("Content-Type") != "text/event-stream" || strings.Count(got.body, "data: ") != 1 {
		t.Errorf("got %v %s", got.header, got.body)
	}
	got.check(t, `data: {"jsonrpc":"2.0","id":7,"error":{"code":-32001`)
	w.call("eve", onTask("SubscribeToTask", hidden)).check(t, `"code":-32001`, "!data: ")
	for _, method := range []string{"GET", "POST"} {
		w.rest("eve", method+" tasks/"+hidden+":subscribe", "").check(t, `"code":404`, "TASK_NOT_FOUND", "!data: ")
	}
}

func TestAPushConfigurationMovesBetweenDialects(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Configure("bob", models.SettingsPatch{PushNotifications: new(true)})
	const (
		method = "tasks/pushNotificationConfig/"
		target = `"url":"http://127.0.0.1/push","token":"t"`
		v03    = target + `,"authentication":{"schemes":["Bearer"],"credentials":"c"}`
		v1     = target + `,"authentication":{"scheme":"Bearer","credentials":"c"}`
	)
	sendWith := func(config string) reply {
		return w.call("alice", strings.Replace(messageV03("m", helloV03), "false", `false,"pushNotificationConfig":{`+config+"}", 1))
	}
	sendWith(`"url":"nowhere"`).check(t, "/params/configuration/pushNotificationConfig/url: ")
	id := sendWith(v03).taskID(t)
	configs := "tasks/" + id + "/pushNotificationConfigs"
	set := func(config string) reply {
		return w.call("alice", rpc(method+"set", `{"taskId":"`+id+`","pushNotificationConfig":{`+config+"}}"))
	}
	shown := func(config string) string {
		return `{"taskId":"` + id + `","pushNotificationConfig":{"id":"` + config + `",` + v03 + "}}"
	}
	named := func(config string) string { return `{"id":"` + id + `","pushNotificationConfigId":"` + config + `"}` }

	w.call("alice", onTask(method+"get", id)).check(t, `"result":`+shown(id))
	set(`"id":"old",`+v03).check(t, `"result":`+shown("old"))
	set(strings.Replace(v03, "Bearer", "two words", 1)).check(t, "/params/pushNotificationConfig/authentication/schemes/0: ")
	w.rest("alice", "GET "+configs+"/old", "").check(t, `{"id":"old","taskId":"`+id+`",`+v1+"}")
	w.rest("alice", "POST "+configs, `{"id":"new","task_id":"`+id+`",`+v1+"}").check(t, `{"id":"new","taskId":"`+id+`",`+v1+"}")
	w.call("alice", rpc(method+"get", named("new"))).check(t, `"result":`+shown("new"))
	w.call("alice", onTask(method+"list", id)).check(t, `"result":[`+shown("new")+","+shown("old")+","+shown(id)+"]")
	w.call("eve", onTask(method+"list", id)).check(t, `"code":-32001`)
	w.call("alice", rpc(method+"delete", named("new"))).check(t, `"result":null`)
	w.rest("alice", "DELETE "+configs+"/old", "").check(t, "{}", "!error")
	w.rest("alice", "GET "+configs+"?pageSize=5", "").check(t, `{"configs":[{"id":"`+id+`"`, `!"old"`, `!"new"`)
}

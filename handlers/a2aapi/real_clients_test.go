package a2aapi_test

import (
	"crypto/ed25519"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func sendV03(id, fields string) string {
	return rpc("message/send", `{"configuration":{"blocking":false},"message":{"messageId":"`+id+`","role":"user",`+fields+`}}`)
}

func TestAWaitThatEndsUnfinishedSaysWhyAndHowToFollow(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(o *hub.Options) { o.Limits.MaxWait = time.Millisecond })
	waiting := func(id string) string {
		return rpc("SendMessage", `{"message":{"messageId":"`+id+`","role":"ROLE_USER",`+hello+`}}`)
	}
	says := func(task models.TaskView, texts ...string) {
		t.Helper()
		if task.Status.Message == nil {
			t.Fatalf("no status message in %+v", task)
		}
		reply{body: models.TextOf(task.Status.Message.Parts, " ")}.check(t, texts...)
	}
	task := w.send("alice", waiting("m"))
	says(task, "not finished", "no worker has ever connected", "GetTask", task.ID)
	w.call("alice", rpc("message/send", `{"message":{"messageId":"m","role":"user",`+hello+`}}`)).check(t, `"state":"submitted","message":{`, "tasks/get")
	w.do(http.MethodPost, "alice", "/a2a/bob/message:send", `{"message":{"messageId":"m","role":"ROLE_USER",`+hello+`}}`).check(t, "not finished")
	w.call("alice", onTask("GetTask", task.ID)).check(t, task.ID, "!not finished")
	w.call("alice", message("m", hello)).check(t, task.ID, "!not finished")

	update := hubtest.Report(w.MustClaim(w.actor["bob"]), models.Working)
	update.Message = models.TextReply("Halfway")
	w.MustUpdate(w.actor["bob"], update)
	says(w.send("alice", waiting("m")), "Halfway The task is not finished", "attempt 1")
	update.State, update.Message = models.InputRequired, models.TextReply("Which?")
	w.MustUpdate(w.actor["bob"], update)
	says(w.send("alice", waiting("m")), "Which?", "!not finished")

	w.Configure("bob", models.SettingsPatch{AdmissionMode: new(models.AdmitPublic), PubliclyDiscoverable: new(true)})
	says(w.send("", waiting("stranger")), "It is queued for bob.", "!worker")
}

func TestTypeIsTheOlderSpellingOfKind(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	parts := `"parts":[{"type":"text","text":"hi"},{"type":"data","kind":"data","data":{"a":1}},{"type":"file","file":{"uri":"file-7Qx2"}}]`
	w.call("alice", sendV03("m", `"type":"message",`+parts)).check(t, `{"kind":"text","text":"hi"}`, `{"kind":"file","file":{"uri":"file-7Qx2"}}`, `!"type"`)
	w.call("alice", sendV03("m", strings.ReplaceAll(strings.Replace(parts, `"kind":"data",`, "", 1), `"type"`, `"kind"`))).check(t, `"result"`)
	w.call("alice", sendV03("n", `"parts":[{"type":"data","text":"hi"}]`)).check(t, "/params/message/parts/0/type: is data, but the part holds text")
}

func TestAPartsURLMayBeAnyReference(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, reference := range []string{"file-7Qx2", "/files/a b.pdf", `C:\\reports\\100%.pdf`, "gs://bucket/a"} {
		part := `{"url":"` + reference + `"}`
		w.call("alice", message(models.Hash(reference), `"parts":[`+part+`]`)).check(t, part)
	}
	w.call("alice", message("lines", `"parts":[{"url":"a\nb"}]`)).check(t, "/params/message/parts/0/url", "control characters")
}

func TestTextCutInsideAnEmoji(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const cut = `"parts":[{"text":"cut \ud83d"},{"text":"\uDE00 \ud83d\ud83d\ude00 \\ud83d"},{"data":{"\ud83d":"\ud83d\n"}}]`
	task := w.send("alice", message("m", cut))
	parts := w.MustGet(w.actor["bob"], task.ID).History[0].Parts
	var data map[string]string
	if err := json.Unmarshal(parts[2].Data, &data); err != nil || data["\ufffd"] != "\ufffd\n" || models.TextOf(parts, "|") != "cut \ufffd|\ufffd \ufffd😀 \\ud83d" {
		t.Errorf("got %q and %q: %v", models.TextOf(parts, "|"), data, err)
	}
	w.call("alice", sendV03("m", cut)).check(t, task.ID)
	w.do(http.MethodPost, "alice", "/a2a/bob/message:send", sendParams("m", cut)).check(t, task.ID)
	w.do(http.MethodPost, "bob", "/v1/a2a/tasks/"+task.ID, `{"state":"TASK_STATE_COMPLETED","message":{"parts":[{"text":"done \ud83d"}]}}`).check(t, "done \ufffd")

	// Even a signature over the mended text does not let it in.
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	w.Configure("alice", models.SettingsPatch{SigningKeys: &[]string{models.SigningKeyOf([]byte(key[ed25519.SeedSize:]))}})
	signed := models.Message{MessageID: "signed", Parts: []models.Part{models.TextPart("cut \ufffd")}}
	if err := signed.Sign(key, "alice", "bob", w.Now()); err != nil {
		t.Fatal(err)
	}
	fields := `"metadata":` + string(signed.Metadata) + `,"parts":[{"text":"cut \ud83d"}]`
	w.call("alice", message("signed", fields)).check(t, `"id":7`, "-32602", "half of a surrogate pair")
	w.do(http.MethodPost, "alice", "/a2a/bob/message:send", sendParams("signed", fields)).check(t, "half of a surrogate pair")
	w.call("alice", message("signed", strings.Replace(fields, `\ud83d`, `\ufffd`, 1))).check(t, `"parley/signedBy":"alice"`)
}

func TestAnUnknownMethodListsThoseThatAreServed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	unknown := rpc("tasks/send", "{}")
	w.call("alice", unknown).check(t, "-32601", "CancelTask, and for 0.3 message/send, tasks/cancel, tasks/get", "!Stream", "!Push", "!Extended")
	w.Configure("bob", models.SettingsPatch{Streaming: new(true)})
	w.call("alice", unknown).check(t, "SendStreamingMessage, SubscribeToTask", "message/stream", "tasks/resubscribe", "!Push")
	w.Configure("bob", models.SettingsPatch{PushNotifications: new(true)})
	w.call("alice", unknown).check(t, "SubscribeToTask", "ListTaskPushNotificationConfigs", "tasks/pushNotificationConfig/set")
	w.call("", unknown).check(t, "!Stream", "!Push") // a private agent's card is not for strangers
}

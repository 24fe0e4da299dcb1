package a2aapi_test

import (
	"bufio"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub/hubtest"
)

// eventLines is an open stream.
type eventLines struct {
	t *testing.T
	*bufio.Reader
}

// openStream sends a request to bob that must be answered with a stream.
func (w *world) openStream(as, body string) eventLines {
	w.t.Helper()
	request, err := http.NewRequestWithContext(w.t.Context(), http.MethodPost, w.URL("/a2a/bob/"), strings.NewReader(body))
	if err != nil {
		w.t.Fatal(err)
	}
	request.Header.Set("Authorization", "Bearer "+w.secret[as])
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		w.t.Fatal(err)
	}
	w.t.Cleanup(func() { _ = response.Body.Close() })
	if h := response.Header; h.Get("Content-Type") != "text/event-stream" || h.Get("X-Accel-Buffering") != "no" {
		w.t.Fatalf("not an unbuffered stream: %v", h)
	}
	return eventLines{w.t, bufio.NewReader(response.Body)}
}

// frame checks the next frame, as reply.check does.
func (s eventLines) frame(texts ...string) {
	s.t.Helper()
	var frame string
	for !strings.HasSuffix(frame, "\n\n") {
		line, err := s.ReadString('\n')
		if err != nil {
			s.t.Fatalf("after %q: %v", frame, err)
		}
		frame += line
	}
	reply{body: frame}.check(s.t, texts...)
}

func (s eventLines) ends() {
	s.t.Helper()
	if rest, err := io.ReadAll(s); len(rest) > 0 || err != nil {
		s.t.Errorf("the stream goes on with %q: %v", rest, err)
	}
}

func streamed(id string) string {
	return strings.Replace(message(id, hello), "SendMessage", "SendStreamingMessage", 1)
}

func TestAStreamOnTheWire(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Configure("bob", models.SettingsPatch{Streaming: new(true)})
	stream := w.openStream("alice", streamed("m"))
	stream.frame(`data: {"jsonrpc":"2.0","id":7,"result":{"task":{`, "TASK_STATE_SUBMITTED")
	if line, err := stream.ReadString('\n'); line != ": k\n" {
		t.Fatalf("an idle stream says %q: %v", line, err)
	}
	claimed := w.MustClaim(w.actor["bob"])
	stream.frame(`"statusUpdate":{"taskId":"`+claimed.Task.ID, "TASK_STATE_WORKING", "!\n\ndata")

	for body, code := range map[string]int{onTask("SubscribeToTask", claimed.Task.ID): -32001, rpc("SendStreamingMessage", "{}"): -32602} {
		if got := w.call("eve", body); got.Error.Code != code || got.header.Get("Content-Type") != "application/json" {
			t.Errorf("%s: %v %s", body, got.header, got.body)
		}
	}

	data := models.Chunk{Artifact: models.Artifact{ArtifactID: "a", Parts: []models.Part{{Data: models.JSON("{\n\"n\": 9007199254740993}")}}}, LastChunk: true}
	w.MustUpdate(w.actor["bob"], hubtest.Report(claimed, models.InputRequired, data))
	stream.frame(`"artifact":{"artifactId":"a","parts":[{"data":{"n":9007199254740993}}]},"lastChunk":true}}}`)
	stream.frame("TASK_STATE_INPUT_REQUIRED", "!final", "!kind")
	stream.ends()
}

func TestAStreamThatIsCutShortEndsInAnError(t *testing.T) {
	t.Parallel()
	for says, cut := range map[string]func(*world){
		"the hub is stopping": func(w *world) { w.Drain() },
		"does not stream":     func(w *world) { w.Configure("bob", models.SettingsPatch{Streaming: new(false)}) },
		"UNAUTHENTICATED":     func(w *world) { w.revoke("alice") },
	} {
		t.Run(says, func(t *testing.T) {
			w := newWorld(t)
			w.Configure("bob", models.SettingsPatch{Streaming: new(true)})
			stream := w.openStream("alice", streamed("m"))
			stream.frame(`"task"`)
			cut(w)
			w.Advance(0)
			stream.frame("event: error\n"+`data: {"jsonrpc":"2.0","id":7,"error":{`, says)
			stream.ends()
		})
	}
}

func (w *world) revoke(handle string) {
	w.t.Helper()
	actor, err := w.Authenticate(w.t.Context(), w.secret[handle])
	if err == nil {
		_, err = w.RevokeKey(w.t.Context(), models.Operator(), actor.Key.ID)
	}
	if err != nil {
		w.t.Fatal(err)
	}
}

func TestTheCardClaimsWhatTheEndpointServes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for n := range 4 {
		patch := models.SettingsPatch{Streaming: new(n&1 != 0), PushNotifications: new(n&2 != 0)}
		if n > 0 {
			_, err := w.UpdateIdentity(t.Context(), w.actor["bob"], models.SettingsInput{Patch: patch})
			hubtest.Refused(t, err, models.Forbidden, "admin")
		}
		w.Configure("bob", patch)
		var card models.Card
		if err := json.Unmarshal([]byte(w.do(http.MethodGet, "alice", "/a2a/bob/card", "").body), &card); err != nil {
			t.Fatal(err)
		}
		claims := card.Capabilities
		if claims.Streaming != *patch.Streaming || claims.PushNotifications != *patch.PushNotifications {
			t.Fatalf("settings %d give %+v", n, claims)
		}
		check := func(body string, claimed bool, refusal int) {
			if got := w.call("alice", body); (got.Error.Code != refusal) != claimed {
				t.Errorf("the card says %t, but %s gives %s", claimed, body, got.body)
			}
		}
		for _, method := range []string{"SendStreamingMessage", "SubscribeToTask"} {
			check(rpc(method, "{}"), claims.Streaming, -32004)
		}
		for _, verb := range []string{"Create", "Get", "Delete"} {
			check(rpc(verb+"TaskPushNotificationConfig", "{}"), claims.PushNotifications, -32003)
		}
		check(rpc("ListTaskPushNotificationConfigs", "{}"), claims.PushNotifications, -32003)
		check(pushedMessage("m", `{"url":"http://127.0.0.1/"}`), claims.PushNotifications, -32003)
	}
}

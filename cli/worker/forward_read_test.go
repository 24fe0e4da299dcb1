package worker

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub/hubtest"
)

// cannedServer speaks 0.3 over JSON-RPC, and answers a send and a read with fixed results. Like fasta2a, it
// requires acceptedOutputModes. Like the JavaScript SDK, it sends history only when asked. With no result for a read, it keeps no tasks.
func cannedServer(t *testing.T, sent, read string) *remote {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		has := func(text string) bool { return strings.Contains(string(body), text) }
		switch {
		case r.Method == http.MethodGet:
			_, _ = io.WriteString(w, `{"url":"http://0.0.0.0:1/"}`)
		case has(`"message/send"`) && has(`"acceptedOutputModes":[]`):
			_, _ = io.WriteString(w, `{"result":`+sent+`}`)
		case has(`"tasks/get"`) && has(`"historyLength"`) && read != "":
			_, _ = io.WriteString(w, "\uFEFF"+`{"error":null,"result":`+read+`}`)
		default:
			_, _ = io.WriteString(w, `{"error":{"code":-32001,"message":"Not here"}}`)
		}
	}))
	t.Cleanup(server.Close)
	remote, err := newRemote(server.URL, nil)
	if err != nil {
		t.Fatal(err)
	}
	return remote
}

func TestForwardingReadsWhatRealServersSend(t *testing.T) {
	const (
		done     = `"id":"t","status":{"state":"completed"}`
		answer   = `"artifacts":[{"artifactId":"a","parts":[{"kind":"text","text":"42"}]}]`
		got      = `[{"artifactId":"a","parts":[{"text":"42"}]}]`
		question = `{"role":"user","parts":[{"text":"work"}]}`
	)
	withPart := func(part string) string {
		return `{` + done + `,"artifacts":[{"artifactId":"a","parts":[` + part + `]}]}`
	}
	gotPart := func(part string) string { return `[{"artifactId":"a","parts":[` + part + `]}]` }
	agent := func(text string) string { return `,{"role":"agent","parts":[{"text":"` + text + `"}]}` }
	deep := strings.Repeat("[", 60) + strings.Repeat("]", 60)
	for name, c := range map[string]struct {
		sent, read      string
		state           models.State
		said, artifacts string
	}{
		"a time without a zone": {read: `{"id":"t","status":{"state":"completed","timestamp":"2026-03-03T10:00:00.123456"},` + answer + `}`, artifacts: got},
		"wrong types elsewhere": {read: `{"id":7,"contextId":{},"kind":1,"metadata":[NaN,-Infinity],"history":7,"status":{"timestamp":1.7e9,"message":null,"state":"COMPLETED"},` + answer + `}`, artifacts: got},
		"snake case":            {read: `{"task":{"status":{"state":3},"artifacts":[{"artifact_id":"a","parts":[{"type":"text","text":"42","data":null}]}]}}`, artifacts: got},
		"a bare state":          {read: `{"status":"TASK_STATE_COMPLETED","artifacts":{"artifactId":"a","parts":"42"}}`, artifacts: got},
		"flawed descriptions": {
			read:      `{` + done + `,"artifacts":[{"artifactId":"a","name":"x\ny","description":7,"metadata":"","extensions":["",3],"parts":[{"text":"42","metadata":{"a":1,"a":2},"mediaType":"text"}]}]}`,
			artifacts: `[{"artifactId":"a","name":"x y","parts":[{"text":"42"}]}]`,
		},
		"missing and repeated ids": {
			read:      `{` + done + `,"artifacts":[{"parts":["1"]},{"artifactId":"a","parts":["2"]},{"artifactId":"a","parts":["3"]},{"artifactId":"b","parts":[]},null]}`,
			artifacts: `[{"artifactId":"artifact-1","parts":[{"text":"1"}]},{"artifactId":"a","parts":[{"text":"2"}]},{"artifactId":"a-3","parts":[{"text":"3"}]}]`,
		},
		"cut text":               {read: withPart(`{"text":"NaN \ud83d ` + "\xe9" + `"}`), artifacts: gotPart("{\"text\":\"NaN \uFFFD \uFFFD\"}")},
		"a file encoded once":    {read: withPart(`{"text":"","file":{"file_with_bytes":"dGVzdAo=","mime_type":"a/b"}}`), artifacts: gotPart(`{"raw":"dGVzdAo=","mediaType":"a/b"}`)},
		"a file that is flawed":  {read: withPart(`{"file":{"bytes":"not base64!"}}`), artifacts: gotPart(`{"data":{"file":{"bytes":"not base64!"}}}`)},
		"an unknown part":        {read: withPart(`{"kind":"video","n":1e400}`), artifacts: gotPart(`{"data":{"kind":"video","n":1e400}}`)},
		"data that is too deep":  {read: withPart(`{"data":` + deep + `}`), artifacts: gotPart(`{"text":"` + deep + `","mediaType":"application/json"}`)},
		"the deepest data":       {read: withPart(`{"data":` + deep[1:119] + `}`), artifacts: gotPart(`{"data":` + deep[1:119] + `}`)},
		"an answer in history":   {read: `{` + done + `,"history":[` + question + agent("Which?") + `,` + question + agent("It is") + agent("42") + `]}`, said: "It is\n42"},
		"an answer in tokens":    {read: `{` + done + `,"history":[` + question + strings.Repeat(agent("x"), 300) + `]}`, said: strings.Repeat("x", 300)},
		"the answer in both":     {read: `{` + done + `,` + answer + `,"history":[` + question + agent("42") + `]}`, artifacts: got},
		"an empty status":        {read: `{"status":{"state":"completed","message":{"parts":[{"text":""}]}},"history":[` + question + agent("42") + `]}`, said: "42"},
		"an empty artifact":      {read: `{` + done + `,"artifacts":` + gotPart(`{"text":""}`) + `,"history":[` + question + agent("42") + `]}`, said: "42"},
		"no answer":              {read: `{` + done + `,"history":[` + question + `]}`},
		"a question in history":  {read: `{"status":{"state":"input_required"},"history":[` + question + agent("Which?") + `]}`, state: models.InputRequired, said: "Which?"},
		"a reason as a string":   {read: `{"status":{"state":"failed","message":"No quota"}}`, state: models.Failed, said: "No quota"},
		"the hub's own metadata": {read: `{"status":{"state":"completed","message":{"metadata":{"parley/x":1,"forwardedTo":7},"content":[{"text":"42"}]}}}`, said: "42"},
		"a server without tasks": {sent: `{` + done + `,` + answer + `}`, artifacts: got},
		"a message without kind": {sent: `{"parts":[{"text":"42"}]}`, said: "42"},
		"a lost task":            {state: models.Failed, said: "The worker could not finish: reading the task from its A2A server: the server refused: Not here"},
		"no state":               {read: `{"id":"t"}`, state: models.Failed, said: "The worker could not finish: reading the task from its A2A server: the task in the answer has no state"},
		"no id":                  {sent: `{"status":{"state":"working"}}`, state: models.Failed, said: "The worker could not finish: sending the message to its A2A server: the task in the answer has no id"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			j := r.claim(hubtest.Text("work"))
			j.do(t.Context(), &forwarder{r.worker, cannedServer(t, cmp.Or(c.sent, `{"id":"t","status":{"state":"submitted"}}`), c.read)})
			artifacts, err := json.Marshal(r.want(j.id, cmp.Or(c.state, models.Completed), c.said).Artifacts)
			if want := cmp.Or(c.artifacts, "[]"); string(artifacts) != want || err != nil {
				t.Errorf("got  %s, %v\nwant %s", artifacts, err, want)
			}
		})
	}
}

func TestForwardingKeepsARelativeFileURI(t *testing.T) {
	r := newRig(t)
	j := r.claim(hubtest.Text("work"))
	task := `{"id":"t","status":{"state":"completed"},"artifacts":[{"parts":[{"kind":"file","file":{"uri":"/files/a.pdf"}}]}]}`
	j.do(t.Context(), &forwarder{r.worker, cannedServer(t, task, task)})
	if got := contentOf(r.want(j.id, models.Completed, "").Artifacts[0].Parts[0]); string(got) != "/files/a.pdf" {
		t.Errorf("got %q", got)
	}
}

func TestACardIsFoundAndReadInEachSpelling(t *testing.T) {
	const rest = `{"url":"https://elsewhere.example/a","preferredTransport":"HTTP+JSON","skills":7}`
	for _, c := range []struct{ given, at, card, want string }{
		{"/a", "/a/v1/card", rest, "/a {true true} "},
		{"/a/v1/card", "/a/v1/card", rest, "/a {true true} "},
		{"/a/my.json", "/a/my.json", `{"url":"/rpc"}`, "/rpc {true false} "},
		{"/a", "/a/.well-known/agent.json", `{"url":"0.0.0.0:8000"}`, "/a {true false} "},
		{"/a", "/a/.well-known/agent.json", `{"url":"x:1","preferredTransport":"GRPC","additionalInterfaces":[{"url":"/rpc","transport":"jsonrpc"}]}`, "/rpc {true false} "},
		{"", "/.well-known/agent-card.json", `{"supported_interfaces":[{"url":"/old","protocol_version":"0.3.0"},{"url":"/new","protocol_version":1.0,"tenant":"x"}]}`, "/new {false false} x"},
		{"", "/.well-known/agent-card.json", `{"url":"/","preferredTransport":"GRPC"}`, "it offers neither JSON-RPC nor HTTP+JSON, in A2A 1.0 or 0.3"},
		{"", "/.well-known/agent-card.json", `<html>`, "the answer is not JSON"},
		{"", "/elsewhere", `{}`, "the server answers 404 for .well-known/agent-card.json, .well-known/agent.json, v1/card; give the card's own address"},
	} {
		mux := http.NewServeMux()
		mux.HandleFunc(c.at, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, c.card) })
		server := httptest.NewServer(mux)
		t.Cleanup(server.Close)
		remote, err := newRemote(server.URL+c.given, nil)
		if err != nil {
			t.Fatal(err)
		}
		found, err := remote.findEndpoint(t.Context())
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("%s %v %s", strings.TrimPrefix(found.url.String(), server.URL), found.dialect, found.tenant)
		}
		if got != c.want {
			t.Errorf("%s at %s gives %q, want %q", c.card, c.at, got, c.want)
		}
	}
}

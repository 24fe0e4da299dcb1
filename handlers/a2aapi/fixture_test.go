package a2aapi_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
	"parley/web"
)

// world is a hub behind its A2A routes. Alice sends, bob works, eve is the third identity.
type world struct {
	*hubtest.Fixture
	t      *testing.T
	gate   *handlers.Gate
	secret map[string]string
	actor  map[string]models.Actor
}

func newWorld(t *testing.T, options ...hubtest.Option) *world {
	server := httptest.NewUnstartedServer(nil)
	w := &world{t: t, secret: map[string]string{}, actor: map[string]models.Actor{}}
	w.Fixture = hubtest.New(t, append([]hubtest.Option{func(o *hub.Options) {
		o.PublicURL, o.Limits.AddressRate = "http://"+server.Listener.Addr().String(), 0
	}}, options...)...)
	for _, handle := range []string{"alice", "bob", "eve"} {
		w.actor[handle] = w.AddAgent(handle)
		w.secret[handle] = w.AddSecret(models.KeyInput{Identities: []string{handle}})
	}
	w.gate = handlers.NewGate(w.Hub, w.Options().Log)
	server.Config.Handler = web.NewRouter(w.gate)
	server.Start()
	t.Cleanup(server.Close)
	return w
}

// reply is an HTTP response, and its body as JSON-RPC where it is that.
type reply struct {
	status int
	header http.Header
	body   string

	ID     models.JSON `json:"id"`
	Result models.JSON `json:"result"`
	Error  struct {
		Code int `json:"code"`
	} `json:"error"`
}

// do makes a request with the key of a handle, or none, and follows no redirect.
// Headers are "Name: value".
func (w *world) do(method, as, path, body string, headers ...string) reply {
	w.t.Helper()
	request, err := http.NewRequestWithContext(w.t.Context(), method, w.URL(path), strings.NewReader(body))
	if err != nil {
		w.t.Fatal(err)
	}
	if as != "" {
		request.Header.Set("Authorization", "Bearer "+w.secret[as])
	}
	for _, header := range headers {
		if name, value, ok := strings.Cut(header, ": "); ok {
			request.Header.Set(name, value)
		}
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		w.t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		w.t.Fatal(err)
	}
	got := reply{status: response.StatusCode, header: response.Header, body: strings.TrimSpace(string(text))}
	if method == http.MethodPost && got.header.Get("Content-Type") != "text/event-stream" {
		if err := json.Unmarshal(text, &got); err != nil {
			w.t.Fatalf("%d %s: %v", got.status, text, err)
		}
	}
	return got
}

// call sends one request to bob.
func (w *world) call(as, body string) reply {
	w.t.Helper()
	return w.do(http.MethodPost, as, "/a2a/bob/", body)
}

// result decodes a reply that must have succeeded, refusing fields that T lacks.
func result[T any](t *testing.T, got reply) (value T) {
	t.Helper()
	if err := json.Unmarshal(got.Result, &value, json.RejectUnknownMembers(true)); err != nil {
		t.Fatalf("%d %s: %v", got.status, got.body, err)
	}
	return value
}

func (w *world) send(as, body string) models.TaskView {
	w.t.Helper()
	return result[struct {
		Task models.TaskView `json:"task"`
	}](w.t, w.call(as, body)).Task
}

// check looks for texts that the body must have; those that start with "!" it must lack.
func (r reply) check(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if text, lacks := strings.CutPrefix(text, "!"); strings.Contains(r.body, text) == lacks {
			t.Errorf("has %s: %t, in %s", text, lacks, r.body)
		}
	}
}

func rpc(method, params string) string {
	return `{"jsonrpc":"2.0","id":7,"method":"` + method + `","params":` + params + `}`
}

// message is a SendMessage that does not wait, with the message's fields other than its id and role.
func message(id, fields string) string {
	return rpc("SendMessage", sendParams(id, fields))
}

func onTask(method, id string) string { return rpc(method, `{"id":"`+id+`"}`) }

const hello = `"parts":[{"text":"hello"}]`

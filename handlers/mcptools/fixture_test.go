package mcptools

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"
	"github.com/go-json-experiment/json"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"parley/handlers"
	"parley/models"
	"parley/models/hub/hubtest"
)

// world is a hub behind its MCP endpoint. Alice sends, bob works, eve is the third identity.
type world struct {
	*hubtest.Fixture
	t               *testing.T
	serve           http.HandlerFunc
	url             string
	gate            *handlers.Gate
	alice, bob, eve models.Actor
}

func newWorld(t *testing.T, options ...hubtest.Option) *world {
	w := &world{Fixture: hubtest.New(t, options...), t: t}
	w.alice, w.bob, w.eve = w.AddAgent("alice"), w.AddAgent("bob"), w.AddAgent("eve")
	w.gate = handlers.NewGate(w.Hub, w.Options().Log)
	router := chi.NewRouter()
	Mount(router, w.gate)
	w.serve = endpoint(w.gate, tools, structuredFormat)
	server := httptest.NewServer(router)
	t.Cleanup(server.Close)
	w.url = server.URL
	return w
}

type bearer string

func (b bearer) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Authorization", "Bearer "+string(b))
	return http.DefaultTransport.RoundTrip(r)
}

// agent is the official client with a key.
type agent struct {
	*mcp.ClientSession
	t *testing.T
}

func owning(handles ...string) models.KeyInput { return models.KeyInput{Identities: handles} }

func supervised(handle string) models.KeyInput {
	return models.KeyInput{Identities: []string{handle}, Supervised: true}
}

func (w *world) connect(key models.KeyInput) agent {
	w.t.Helper()
	return w.connectAt("/mcp", key)
}

func (w *world) connectAt(path string, key models.KeyInput) agent {
	w.t.Helper()
	transport := &mcp.StreamableClientTransport{Endpoint: w.url + path, HTTPClient: &http.Client{Transport: bearer(w.AddSecret(key))}}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test", Version: "1"}, nil).Connect(w.t.Context(), transport, nil)
	if err != nil {
		w.t.Fatal(err)
	}
	w.t.Cleanup(func() { _ = session.Close() })
	return agent{session, w.t}
}

// reply is a tool's text, and what tests need of its structured result.
type reply struct {
	t       *testing.T
	text    string
	isError bool

	Task           models.TaskView `json:"task"`
	Lease          models.Lease    `json:"lease"`
	Approval       models.Approval `json:"approval"`
	IdempotencyKey string          `json:"idempotencyKey"`
	Error          refusal         `json:"error"`
}

// call uses a tool, with arguments that are formatted as by Sprintf.
func (a agent) call(name, arguments string, args ...any) reply {
	a.t.Helper()
	result, err := a.CallTool(a.t.Context(), &mcp.CallToolParams{Name: name, Arguments: models.JSON(fmt.Sprintf(arguments, args...))})
	if err != nil {
		a.t.Fatalf("%s: %v", name, err)
	}
	r := reply{t: a.t, text: result.Content[0].(*mcp.TextContent).Text, isError: result.IsError}
	structured, err := json.Marshal(result.StructuredContent)
	if err = cmp.Or(err, json.Unmarshal(structured, &r)); err != nil || result.StructuredContent == nil {
		a.t.Fatalf("%s: %v in %s, with %v", name, err, r.text, result.StructuredContent)
	}
	return r
}

// ok wants a result that is no error.
func (r reply) ok(texts ...string) reply {
	r.t.Helper()
	if r.isError {
		r.t.Fatalf("refused: %s", r.text)
	}
	check(r.t, r.text, texts...)
	return r
}

// refused wants an error with its code and the catalogue's advice.
func (r reply) refused(code models.Code, texts ...string) {
	r.t.Helper()
	if !r.isError || r.Error.Code != code || r.Error.Advice != code.Entry().Advice || !strings.HasPrefix(r.text, string(code)) {
		r.t.Fatalf("want %s, got %s", code, r.text)
	}
	check(r.t, r.text, texts...)
}

// check looks for texts that got must have; those that start with "!" it must lack.
func check(t *testing.T, got string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if text, lacks := strings.CutPrefix(text, "!"); strings.Contains(got, text) == lacks {
			t.Errorf("has %s: %t, in %s", text, lacks, got)
		}
	}
}

// post makes a request as a proxy would pass it on. Headers are "Name: value".
func (w *world) post(secret, body string, headers ...string) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	w.serve(response, w.request(secret, body, headers...))
	return response
}

func (w *world) request(secret, body string, headers ...string) *http.Request {
	request := httptest.NewRequestWithContext(w.t.Context(), http.MethodPost, "/mcp", strings.NewReader(body))
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("X-API-Key", secret)
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Set(name, value)
	}
	return request
}

func rpc(tool, arguments string) string {
	return `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"` + tool + `","arguments":` + arguments + `}}`
}

const hello = `"handle":"bob","messageId":"m1","parts":[{"text":"hello"}],"waitSeconds":0`

package agenttest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// Turn is one reply of the model: a thought, then text, then at most one call of a tool.
// After a call the agent asks for the next turn, and after a turn without one it has finished.
type Turn struct {
	Thought, Text string
	// Shell is a command to run.
	Shell string
	// Read is the path of a file to read.
	Read  string
	Write *Write
	Edit  *Edit
	MCP   *MCPCall

	InputTokens, OutputTokens int
	// OutOfTokens ends the reply as one that reached the model's limit.
	OutOfTokens bool
	// Status, when set, is the HTTP error that the agent gets instead of a reply.
	Status int
	// Until, when set, delays the reply until it is closed or the agent hangs up.
	Until <-chan struct{}
}

// Write gives a file its whole content.
type Write struct{ Path, Content string }

// Edit replaces text in a file.
type Edit struct{ Path, Old, New string }

// MCPCall uses a tool of an MCP server. Arguments is a JSON object.
type MCPCall struct{ Server, Tool, Arguments string }

// Model is a language model on loopback that replies from a script, in the API of whichever agent calls.
// A request that offers no tools, such as one for a title, gets a stock reply and uses no turn.
type Model struct {
	URL string

	t        testing.TB
	mu       sync.Mutex
	script   []Turn
	requests []string
	asked    chan struct{}
}

// NewModel starts a model that stops with the test. A request beyond the script fails the test.
func NewModel(t testing.TB, script ...Turn) *Model {
	m := &Model{t: t, script: script, asked: make(chan struct{}, 1)}
	mux := http.NewServeMux()
	mux.Handle("POST /v1beta/models/{call}", m.handler(replyAsGemini))
	mux.Handle("POST /v1/chat/completions", m.handler(replyAsChatCompletions))
	mux.Handle("POST /v1/messages", m.handler(replyAsMessages))
	mux.Handle("POST /v1/responses", m.handler(replyAsResponses))
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	m.URL = server.URL
	return m
}

// Add puts more turns at the end of the script.
func (m *Model) Add(turns ...Turn) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.script = append(m.script, turns...)
}

// Requests returns the JSON body of each request that has used a turn.
func (m *Model) Requests() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.requests)
}

// AwaitRequest waits for the request that uses turn n, counted from 0, and returns its body.
func (m *Model) AwaitRequest(n int) string {
	m.t.Helper()
	for timeout := time.After(2 * time.Minute); len(m.Requests()) <= n; {
		select {
		case <-m.asked:
		case <-timeout:
			m.t.Fatalf("the agent did not ask the model for turn %d", n)
		}
	}
	return m.Requests()[n]
}

// next records a request and returns its turn.
func (m *Model) next(body []byte) (turn Turn, n int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	n = len(m.requests)
	m.requests = append(m.requests, string(body))
	select {
	case m.asked <- struct{}{}:
	default:
	}
	if n >= len(m.script) {
		m.t.Errorf("the agent asked for turn %d of a script of %d", n, len(m.script))
		return Turn{Status: http.StatusBadRequest}, n
	}
	return m.script[n], n
}

func (m *Model) handler(reply func(stream, Turn)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var request struct {
			Tools []models.JSON `json:"tools"`
		}
		body, err := io.ReadAll(r.Body)
		if err != nil || json.Unmarshal(body, &request) != nil {
			http.Error(w, "not JSON", http.StatusBadRequest)
			return
		}
		turn, n := Turn{Text: "A title"}, 0
		if len(request.Tools) > 0 {
			turn, n = m.next(body)
		}
		if turn.Until != nil {
			select {
			case <-turn.Until:
			case <-r.Context().Done():
			case <-m.t.Context().Done():
			}
		}
		if turn.Status != 0 {
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(turn.Status)
			fmt.Fprintf(w, `{"error":{"code":%d,"message":%q}}`, turn.Status, http.StatusText(turn.Status))
			return
		}
		w.Header().Set("Content-Type", "text/event-stream")
		reply(stream{w, fmt.Sprint("turn_", n)}, turn)
	}
}

// stream writes one reply as server-sent events.
type stream struct {
	w io.Writer
	// id differs for each turn.
	id string
}

// send writes one event. The format is JSON, and each %s in it takes a value as JSON.
func (s stream) send(format string, values ...any) {
	fmt.Fprintf(s.w, "data: %s\n\n", jsonf(format, values...))
}

// jsonf fills each %s of a JSON text with a value as JSON.
func jsonf(format string, values ...any) models.JSON {
	encoded := make([]any, len(values))
	for n, value := range values {
		text, err := json.Marshal(value)
		if err != nil {
			panic(err)
		}
		encoded[n] = text
	}
	return fmt.Appendf(nil, format, encoded...)
}

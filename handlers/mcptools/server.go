// Package mcptools serves the hub to language models as MCP tools, over
// stateless Streamable HTTP.
package mcptools

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"slices"
	"sync/atomic"

	"github.com/go-chi/chi/v5"
	"github.com/go-json-experiment/json"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"parley/contracts"
	"parley/handlers"
	"parley/models"
)

// Mount adds the MCP endpoints.
func Mount(r chi.Router, gate *handlers.Gate) {
	for path, f := range map[string]format{"/mcp": structuredFormat, "/mcp/text": textFormat} {
		r.Post(path, endpoint(gate, tools, f))
		r.Options(path, gate.Preflight(http.MethodPost))
	}
}

// visit is the HTTP request that MCP messages came in, and who made it.
type visit struct {
	gate     *handlers.Gate
	request  *http.Request
	actor    models.Actor
	messages atomic.Int64
}

type visitKey struct{}

func visitOf(ctx context.Context) *visit { return ctx.Value(visitKey{}).(*visit) }

func endpoint(gate *handlers.Gate, tools []tool, f format) http.HandlerFunc {
	forKeys := newServer(tools, f)
	forTokens := newServer(slices.DeleteFunc(slices.Clone(tools), func(t tool) bool { return t.needsKey }), f)
	serverFor := func(r *http.Request) *mcp.Server {
		if visitOf(r.Context()).actor.Kind() == models.ActorToken {
			return forTokens
		}
		return forKeys
	}
	transport := mcp.NewStreamableHTTPHandler(serverFor, &mcp.StreamableHTTPOptions{
		// With no sessions, a restart of the hub breaks no client. But a cancel notification cannot reach a call,
		// which ends only when its connection closes: a task that an abandoned claim takes returns when its lease lapses.
		Stateless: true, JSONResponse: true,
		// A proxy on this machine passes on its public Host. AdmitOrigin is what stops DNS rebinding.
		DisableLocalhostProtection: true,
		MaxRequestBodyBytes:        -1, // the gate has applied the hub's limit
	})
	return func(w http.ResponseWriter, r *http.Request) {
		var admitted *http.Request
		err := handlers.Catch(func() (err error) {
			admitted, err = admit(gate, w, r)
			return err
		})
		if err != nil {
			writeRefusal(gate, w, r, err)
			return
		}
		transport.ServeHTTP(w, admitted)
	}
}

// writeRefusal answers a request that did not pass the gate. An internal error becomes a JSON-RPC error if
// the request has an id; any other error is a problem document with its HTTP status.
func writeRefusal(gate *handlers.Gate, w http.ResponseWriter, r *http.Request, err error) {
	shown := gate.Explain(r, err)
	var reply struct {
		JSONRPC string      `json:"jsonrpc"`
		ID      models.JSON `json:"id"`
		Error   struct {
			Code    int              `json:"code"`
			Message string           `json:"message"`
			Data    handlers.Problem `json:"data"`
		} `json:"error"`
	}
	if shown.Code == models.Internal && json.Unmarshal(handlers.Glimpse(r), &reply) == nil && reply.ID != nil {
		reply.JSONRPC = "2.0"
		reply.Error.Code, reply.Error.Message, reply.Error.Data = jsonrpc.CodeInternalError, shown.Error(), gate.Problem(r, shown)
		if handlers.WriteJSON(w, http.StatusOK, reply) == nil {
			return
		}
	}
	handlers.SetErrorHeaders(w, shown)
	gate.SetOAuthChallenge(w, r, shown)
	gate.Problem(r, shown).Write(w)
}

// admit passes a request through the gate, and returns the one that the SDK is to see.
func admit(gate *handlers.Gate, w http.ResponseWriter, r *http.Request) (*http.Request, error) {
	if err := gate.AdmitOrigin(w, r); err != nil {
		return nil, err
	}
	actor, err := gate.Actor(r, models.SurfaceMCP)
	if err != nil {
		return nil, err
	}
	if actor.IsAnonymous() {
		return nil, models.KeyRequired()
	}
	body, err := gate.Body(w, r)
	if err != nil {
		return nil, err
	}
	actor.IdempotencyKey = "" // a client's headers are the same for all of its calls
	admitted := r.Clone(context.WithValue(r.Context(), visitKey{}, &visit{gate: gate, request: r, actor: actor}))
	admitted.Body = io.NopCloser(bytes.NewReader(contracts.TrimBOM(body)))
	admitted.Header.Set("Accept", "application/json, text/event-stream") // the answer is JSON, so a client need not take streams
	return admitted, nil
}

func newServer(tools []tool, f format) *mcp.Server {
	self := &mcp.Implementation{Name: "parley", Title: "Parley", Version: models.Version()}
	// The tools never change, so no client has a reason to keep a request open for news of them.
	server := mcp.NewServer(self, &mcp.ServerOptions{Instructions: instructions, Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}}})
	server.AddReceivingMiddleware(chargeBatches)
	for _, t := range tools {
		server.AddTool(t.listing(f), t.handler(f))
	}
	return server
}

// serverError is JSON-RPC's code for an error of the server's own.
const serverError = -32000

// chargeBatches counts each further message of a JSON-RPC batch against the key's rate.
func chargeBatches(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		if v := visitOf(ctx); v.messages.Add(1) > 1 {
			if err := v.gate.Charge(v.actor); err != nil {
				return nil, &jsonrpc.Error{Code: serverError, Message: err.Error()}
			}
		}
		return next(ctx, method, request)
	}
}

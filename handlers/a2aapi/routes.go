// Package a2aapi serves each identity's A2A endpoint: its card, A2A 1.0 over
// JSON-RPC and HTTP+JSON, and A2A 0.3 over JSON-RPC. The operations are those of
// 1.0, and know nothing of the framing that carries them.
package a2aapi

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"parley/handlers"
	"parley/models"
)

// Prefix starts the path of every agent's endpoint.
const Prefix = "/a2a"

// wellKnownCards are the paths that clients add to an agent's address.
var wellKnownCards = []string{"/.well-known/agent-card.json", "/.well-known/agent.json"}

type server struct{ gate *handlers.Gate }

// Mount adds the routes under /a2a. Each answers with and without its last
// slash, because clients drop credentials or the body when they are redirected.
func Mount(r chi.Router, gate *handlers.Gate) {
	s := server{gate}
	route := func(method, path string, handler http.HandlerFunc) {
		r.Method(method, path, handler)
		r.Method(method, path+"/", handler)
	}
	const agent = Prefix + "/{handle}"
	route(http.MethodPost, agent, s.serveRPC)
	for _, rest := range restRoutes {
		route(rest.method, agent+rest.path, s.serveREST(rest))
		route(rest.method, agent+"/"+rest.path, s.serveREST(rest)) // joined to an address that ends in the slash
	}
	card := func(path string) {
		route(http.MethodGet, path, s.serveCard)
		route(http.MethodOptions, path, servePreflight)
	}
	card(agent)
	card(agent + "/card")
	r.Get(models.KeySetPath, s.serveKeySet())
	r.Options(models.KeySetPath, servePreflight)
	for _, path := range wellKnownCards {
		card(agent + path)
		card(agent + "/" + path) // joined to an address that ends in the slash
		route(http.MethodGet, Prefix+path, s.explainMissingSlash)
	}
}

// handle returns the agent that the request's address names.
func (s server) handle(r *http.Request) (string, error) {
	return models.ParseHandle("", handlers.Param(r, "handle"), s.gate.Hub.MailDomain())
}

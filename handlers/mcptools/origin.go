package mcptools

import (
	"net/http"
	"slices"
	"strings"

	"parley/handlers"
	"parley/models"
)

// admitOrigin refuses a request from a foreign origin, as the specification requires, and lets the
// pages of an allowed one read the answer. The Host header proves nothing: DNS rebinding makes it match.
func admitOrigin(gate *handlers.Gate, w http.ResponseWriter, r *http.Request) error {
	origin := r.Header.Get("Origin")
	if origin == "" || strings.EqualFold(origin, gate.Origin()) {
		return nil
	}
	if !slices.Contains(gate.MCPOrigins, strings.ToLower(origin)) && !slices.Contains(gate.MCPOrigins, "*") {
		return models.Errorf(models.Forbidden, "the origin %s may not call MCP; the hub's operator can allow it with --allow-mcp-origin", models.Quote(origin))
	}
	w.Header().Set("Access-Control-Allow-Origin", origin)
	w.Header().Set("Access-Control-Expose-Headers", "Retry-After, WWW-Authenticate")
	w.Header().Add("Vary", "Origin")
	return nil
}

// preflight answers the question that a browser asks before it calls from another origin.
func preflight(gate *handlers.Gate) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := admitOrigin(gate, w, r); err != nil {
			gate.WriteProblem(w, r, err)
			return
		}
		w.Header().Set("Access-Control-Allow-Methods", http.MethodPost)
		w.Header().Set("Access-Control-Allow-Headers", r.Header.Get("Access-Control-Request-Headers"))
		w.Header().Set("Access-Control-Max-Age", "600")
		w.WriteHeader(http.StatusNoContent)
	}
}

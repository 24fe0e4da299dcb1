package handlers

import (
	"net/http"
	"slices"
	"strings"

	"parley/models"
)

// AdmitOrigin refuses a request to MCP or its OAuth endpoints from a foreign origin, as the specification requires, and lets the
// pages of an allowed one read the answer. The Host header proves nothing: DNS rebinding makes it match.
func (g *Gate) AdmitOrigin(w http.ResponseWriter, r *http.Request) error {
	origin := r.Header.Get("Origin")
	if origin == "" || strings.EqualFold(origin, g.Origin()) {
		return nil
	}
	if !slices.Contains(g.MCPOrigins, strings.ToLower(origin)) && !slices.Contains(g.MCPOrigins, "*") {
		return models.Errorf(models.Forbidden, "the origin %s may not call MCP; the hub's operator can allow it with --allow-mcp-origin", models.Quote(origin))
	}
	w.Header().Set("Access-Control-Allow-Origin", origin)
	w.Header().Set("Access-Control-Expose-Headers", "Retry-After, WWW-Authenticate")
	w.Header().Add("Vary", "Origin")
	return nil
}

// Preflight answers the question that a browser asks before it calls from another origin.
func (g *Gate) Preflight(method string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := g.AdmitOrigin(w, r); err != nil {
			g.WriteProblem(w, r, err)
			return
		}
		w.Header().Set("Access-Control-Allow-Methods", method)
		w.Header().Set("Access-Control-Allow-Headers", r.Header.Get("Access-Control-Request-Headers"))
		w.Header().Set("Access-Control-Max-Age", "600")
		w.WriteHeader(http.StatusNoContent)
	}
}

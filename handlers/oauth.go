package handlers

import (
	"net/http"

	"parley/models"
)

// The well-known paths of OAuth. Under a path prefix they stay at the origin's root, and the prefix follows them.
const (
	AuthorizationServerPath = "/.well-known/oauth-authorization-server"
	ProtectedResourcePath   = "/.well-known/oauth-protected-resource"
)

// SetOAuthChallenge tells a caller whom an MCP endpoint has refused for want of a key where to ask for one (RFC 9728).
func (g *Gate) SetOAuthChallenge(w http.ResponseWriter, r *http.Request, refusal *models.Error) {
	if refusal.Code != models.Unauthenticated {
		return
	}
	challenge := `Bearer realm="parley", resource_metadata="` + g.Origin() + ProtectedResourcePath + g.publicURL.EscapedPath() + r.URL.EscapedPath() + `"`
	if r.Header.Get("Authorization") != "" {
		challenge += `, error="invalid_token"`
	}
	w.Header().Set("WWW-Authenticate", challenge)
}

// ChargeOAuth counts a request to an OAuth endpoint against its address, apart from the API and the pages.
func (g *Gate) ChargeOAuth(r *http.Request) error {
	return g.addresses.allow("oauth " + Network(Address(r)))
}

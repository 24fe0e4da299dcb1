// Package oauth is the endpoints at which a program asks for a key and collects it: OAuth for
// MCP clients, and device codes for "parley join". The person's side is the consent page, in pages.
package oauth

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"parley/handlers"
	"parley/models"
)

// Mount adds the endpoints.
func Mount(r chi.Router, gate *handlers.Gate) {
	s := server{gate}
	route := func(method, path string, serve handler) {
		r.Method(method, path, s.endpoint(serve))
		r.Options(path, gate.Preflight(method))
	}
	route(http.MethodGet, handlers.AuthorizationServerPath, s.describeServer)
	for _, path := range append([]string{""}, models.MCPPaths...) {
		route(http.MethodGet, handlers.ProtectedResourcePath+path, s.describeResource(path))
	}
	route(http.MethodPost, "/oauth/register", s.register)
	route(http.MethodPost, "/oauth/device", s.requestDeviceCode)
	route(http.MethodPost, "/oauth/token", s.token)
}

type server struct{ gate *handlers.Gate }

// handler serves one endpoint to a caller who has no key yet. An error that it returns is answered as OAuth does.
type handler func(w http.ResponseWriter, r *http.Request, visitor models.Actor) error

func (s server) endpoint(serve handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		err := handlers.Catch(func() error {
			if err := s.gate.AdmitOrigin(w, r); err != nil {
				return err
			}
			if err := s.gate.ChargeOAuth(r); err != nil {
				return err
			}
			return serve(w, r, models.Actor{Surface: models.SurfaceAPI, Address: handlers.Address(r)})
		})
		if err != nil {
			s.refuse(w, r, err)
		}
	}
}

type errorReply struct {
	Error       models.Reason `json:"error"`
	Description string        `json:"error_description"`
}

func (s server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	shown := s.gate.Explain(r, err)
	status, name := shown.Code.Entry().Status, shown.Reason
	switch {
	case name == models.OAuthInvalidClient && r.Header.Get("Authorization") != "":
		status = http.StatusUnauthorized
		w.Header().Set("WWW-Authenticate", `Basic realm="parley"`)
	case shown.Code == models.Internal:
		name = "server_error"
	case shown.Code.Entry().Retryable:
		name = "temporarily_unavailable"
	case name == "":
		name = models.OAuthInvalidRequest
	}
	handlers.SetErrorHeaders(w, shown)
	_ = handlers.WriteJSON(w, status, errorReply{name, models.OAuthDescription(shown)}) // ASCII always encodes
}

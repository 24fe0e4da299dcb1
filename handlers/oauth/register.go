package oauth

import (
	"cmp"
	"net/http"

	"github.com/go-json-experiment/json"

	"parley/contracts"
	"parley/handlers"
	"parley/models"
)

// registration is RFC 7591's reply: what the hub has registered, whatever else was asked.
type registration struct {
	ClientID        string   `json:"client_id"`
	IssuedAt        int64    `json:"client_id_issued_at"`
	Secret          string   `json:"client_secret,omitzero"`
	SecretExpiresAt *int64   `json:"client_secret_expires_at,omitzero"`
	Name            string   `json:"client_name,omitzero"`
	RedirectURIs    []string `json:"redirect_uris"`
	AuthMethod      string   `json:"token_endpoint_auth_method"`
	GrantTypes      []string `json:"grant_types"`
	ResponseTypes   []string `json:"response_types"`
}

// register ignores the members that it does not know, as the RFC requires.
func (s server) register(w http.ResponseWriter, r *http.Request, visitor models.Actor) error {
	body, err := s.body(w, r, visitor)
	if err != nil {
		return err
	}
	var in models.ClientInput
	if json.Unmarshal(contracts.TrimBOM(body), &in) != nil {
		return models.OAuthError(models.OAuthInvalidClientMetadata,
			"the body must be a JSON object, in which redirect_uris is a list of strings, and client_name and token_endpoint_auth_method are strings")
	}
	client, secret, err := s.gate.Hub.RegisterClient(r.Context(), visitor, in)
	if err != nil {
		return err
	}
	reply := registration{
		ClientID: client.ID, IssuedAt: client.CreatedAt.Std().Unix(), Secret: secret, Name: client.Name, RedirectURIs: client.RedirectURIs,
		AuthMethod: cmp.Or(in.AuthMethod, models.ClientAuthNone), GrantTypes: []string{codeGrant, refreshGrant}, ResponseTypes: []string{"code"},
	}
	if secret != "" {
		reply.SecretExpiresAt = new(int64(0)) // never
	}
	return handlers.WriteJSON(w, http.StatusCreated, reply)
}

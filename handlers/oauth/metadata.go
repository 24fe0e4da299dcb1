package oauth

import (
	"net/http"

	"parley/handlers"
	"parley/models"
)

// serverMetadata is RFC 8414's.
type serverMetadata struct {
	Issuer                string              `json:"issuer"`
	AuthorizationEndpoint string              `json:"authorization_endpoint"`
	TokenEndpoint         string              `json:"token_endpoint"`
	RegistrationEndpoint  string              `json:"registration_endpoint"`
	DeviceEndpoint        string              `json:"device_authorization_endpoint"`
	Scopes                []models.Permission `json:"scopes_supported"`
	ResponseTypes         []string            `json:"response_types_supported"`
	ResponseModes         []string            `json:"response_modes_supported"`
	GrantTypes            []string            `json:"grant_types_supported"`
	ClientAuthMethods     []string            `json:"token_endpoint_auth_methods_supported"`
	ChallengeMethods      []string            `json:"code_challenge_methods_supported"`
	NamesIssuer           bool                `json:"authorization_response_iss_parameter_supported"`
}

func (s server) describeServer(w http.ResponseWriter, _ *http.Request, _ models.Actor) error {
	url := s.gate.Hub.URL
	return handlers.WriteJSON(w, http.StatusOK, serverMetadata{
		Issuer: url(""), AuthorizationEndpoint: url("/oauth/authorize"), TokenEndpoint: url("/oauth/token"),
		RegistrationEndpoint: url("/oauth/register"), DeviceEndpoint: url("/oauth/device"),
		Scopes: models.Permissions, ResponseTypes: []string{"code"}, ResponseModes: []string{"query"},
		GrantTypes:        []string{codeGrant, refreshGrant, deviceGrant},
		ClientAuthMethods: models.ClientAuthMethods, ChallengeMethods: []string{"S256"}, NamesIssuer: true,
	})
}

// resourceMetadata is RFC 9728's.
type resourceMetadata struct {
	Resource      string              `json:"resource"`
	Name          string              `json:"resource_name"`
	Servers       []string            `json:"authorization_servers"`
	Scopes        []models.Permission `json:"scopes_supported"`
	BearerMethods []string            `json:"bearer_methods_supported"`
}

// describeResource lists only the default permissions, since an MCP client asks for all that it finds here.
func (s server) describeResource(path string) handler {
	return func(w http.ResponseWriter, _ *http.Request, _ models.Actor) error {
		return handlers.WriteJSON(w, http.StatusOK, resourceMetadata{
			Resource: s.gate.Hub.URL(path), Name: "Parley", Servers: []string{s.gate.Hub.URL("")},
			Scopes: models.DefaultPermissions, BearerMethods: []string{"header"},
		})
	}
}

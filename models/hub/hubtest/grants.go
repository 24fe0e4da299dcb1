package hubtest

import (
	"net/url"

	"parley/models"
	"parley/models/hub"
)

// Verifier is the PKCE verifier of every Authorization.
const Verifier = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk"

// Authorization returns the query with which a registered client asks for a key. Its challenge is RFC 7636's example.
func Authorization(clientID string) url.Values {
	return url.Values{
		"client_id": {clientID}, "response_type": {"code"},
		"code_challenge": {"E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"}, "code_challenge_method": {"S256"},
	}
}

// AddClient registers an OAuth client that answers on loopback, and returns its id.
func (f *Fixture) AddClient(name string) string {
	f.t.Helper()
	client, _, err := f.RegisterClient(f.t.Context(), Visitor(), models.ClientInput{Name: name, RedirectURIs: []string{"http://127.0.0.1/callback"}})
	f.check("register a client", err)
	return client.ID
}

// GrantCode has a person grant a client's request, and returns the code that the client gets.
func (f *Fixture) GrantCode(person models.Actor, query url.Values, choice models.KeyInput) string {
	f.t.Helper()
	address, err := f.AnswerClient(f.t.Context(), person, query, &choice)
	f.check("grant a key", err)
	answer, err := url.Parse(address)
	f.check("read the answer", err)
	return answer.Query().Get("code")
}

// GrantClient has a person grant a new OAuth client a key, and collects it.
func (f *Fixture) GrantClient(person models.Actor, choice models.KeyInput) *hub.Tokens {
	f.t.Helper()
	id := f.AddClient("Editor")
	tokens, err := f.CollectKey(f.t.Context(), Visitor(), hub.TokenRequest{ClientID: id, Code: f.GrantCode(person, Authorization(id), choice), Verifier: Verifier})
	f.check("collect the key", err)
	return tokens
}

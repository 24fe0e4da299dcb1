package harness

import (
	"net/http"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient"
	"github.com/a2aproject/a2a-go/v2/a2aclient/agentcard"
	"github.com/a2aproject/a2a-go/v2/a2acrypto"

	"parley/models"
)

// Official returns the official Go client of an agent, for one binding. It is
// made from the agent's card, whose signature must verify.
func (c *Client) Official(handle string, binding a2a.TransportProtocol) *a2aclient.Client {
	c.t.Helper()
	web := *c.hub.http
	web.Transport = withHeader{c.header, web.Transport}
	resolver := agentcard.NewResolver(&web)
	resolver.Verifier = a2acrypto.NewVerifier(a2acrypto.VerifierConfig{
		KeyResolver: a2acrypto.NewJWKSKeyResolver(c.hub.http, []string{c.hub.URL + models.KeySetPath}),
	})
	card, err := resolver.Resolve(c.t.Context(), c.hub.URL+"/a2a/"+handle+"/")
	if err != nil || len(card.Signatures) == 0 {
		c.t.Fatalf("want a signed card of %s, got %+v, %v", handle, card, err)
	}
	transport := a2aclient.WithJSONRPCTransport(&web)
	if binding == a2a.TransportProtocolHTTPJSON {
		transport = a2aclient.WithRESTTransport(&web)
	}
	client, err := a2aclient.NewFromCard(c.t.Context(), card, a2aclient.WithDefaultsDisabled(), transport)
	if err != nil {
		c.t.Fatal(err)
	}
	return client
}

type withHeader struct {
	header http.Header
	next   http.RoundTripper
}

func (w withHeader) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	for name, values := range w.header {
		r.Header[name] = values
	}
	return w.next.RoundTrip(r)
}

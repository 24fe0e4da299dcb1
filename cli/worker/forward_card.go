package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"parley/models"
)

// endpoint is where and how a server takes calls.
type endpoint struct {
	dialect
	url    *url.URL
	tenant string
}

// cardPaths are where servers keep their card, below their address. The last is that of 0.3's HTTP+JSON, which Vertex AI uses.
var cardPaths = []string{".well-known/agent-card.json", ".well-known/agent.json", "v1/card"}

// findEndpoint reads the first card that it finds. If there is none, the error is that of the first place that did not say 404.
func (r *remote) findEndpoint(ctx context.Context) (*endpoint, error) {
	var places []*url.URL
	if strings.HasSuffix(r.address.Path, ".json") || strings.HasSuffix(r.address.Path, "/card") {
		places = append(places, r.address)
	}
	for _, path := range cardPaths {
		places = append(places, r.address.JoinPath(path))
	}
	var failure error
	for _, place := range places {
		found, err := r.readCard(ctx, place)
		if err == nil || isUnreachable(err) {
			return found, err
		}
		if refusal, ok := errors.AsType[*remoteRefusal](err); failure == nil && (!ok || refusal.status != http.StatusNotFound) {
			failure = err
		}
	}
	return nil, cmp.Or(failure, fmt.Errorf("the server answers 404 for %s; give the card's own address", strings.Join(cardPaths, ", ")))
}

// cardInterface is an entry of a card's interfaces, in either version.
type cardInterface struct {
	URL, ProtocolBinding, Transport, Tenant string
	ProtocolVersion                         word
}

// readCard returns the card's first interface that can be used, and prefers 1.0. It moves the address
// to the origin that was given: a private server rarely knows its own.
func (r *remote) readCard(ctx context.Context, place *url.URL) (*endpoint, error) {
	text, err := r.exchange(ctx, http.MethodGet, place, "1.0", nil)
	if err != nil {
		return nil, err
	}
	var old *endpoint
	for _, offered := range interfacesOf(text) {
		binding := strings.ReplaceAll(strings.ToUpper(cmp.Or(offered.ProtocolBinding, offered.Transport, "JSONRPC")), "-", "")
		major, _, _ := strings.Cut(strings.TrimPrefix(string(cmp.Or(offered.ProtocolVersion, "1")), "v"), ".")
		if !slices.Contains([]string{"JSONRPC", "HTTP+JSON", "REST"}, binding) || major != "0" && major != "1" {
			continue
		}
		address, err := r.address.Parse(offered.URL)
		if err != nil || address.Opaque != "" { // such as "0.0.0.0:8000"
			address = new(*r.address)
		}
		address.Scheme, address.Host, address.User = r.address.Scheme, r.address.Host, nil
		if major == "1" {
			return &endpoint{dialect{rest: binding != "JSONRPC"}, address, offered.Tenant}, nil
		}
		old = cmp.Or(old, &endpoint{dialect: dialect{v03: true, rest: binding != "JSONRPC"}, url: address})
	}
	if old == nil {
		return nil, errors.New("it offers neither JSON-RPC nor HTTP+JSON, in A2A 1.0 or 0.3")
	}
	return old, nil
}

func interfacesOf(text models.JSON) []cardInterface {
	card := readAs[struct {
		SupportedInterfaces, AdditionalInterfaces []cardInterface
		URL                                       *string
		PreferredTransport                        string
	}](text)
	if len(card.SupportedInterfaces) > 0 || card.URL == nil {
		return card.SupportedInterfaces
	}
	all := append([]cardInterface{{URL: *card.URL, Transport: card.PreferredTransport}}, card.AdditionalInterfaces...)
	for n := range all {
		all[n].ProtocolVersion = "0.3"
	}
	return all
}

// Package handlers is what every surface shares: turning credentials into an
// Actor, reading bodies, writing errors, and keeping WebSockets. The surfaces
// themselves are its subpackages; they decode, call the hub, and encode.
package handlers

import (
	"cmp"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"

	"parley/contracts"
	"parley/handlers/internal/membudget"
	"parley/models"
	"parley/models/hub"
)

// Gate is what a request passes on its way to the hub: authentication, rate limits and the memory budget.
type Gate struct {
	Hub *hub.Hub
	Log *slog.Logger
	// DropUnknownFields makes A2A and MCP discard fields that they do not know, unless the key says otherwise.
	DropUnknownFields bool
	// MCPOrigins are the origins, beside the hub's own, whose requests MCP serves. "*" is any.
	MCPOrigins []string

	publicURL *url.URL
	keys      *limiter
	addresses *limiter
	memory    *membudget.Budget
	sockets   atomic.Int64
}

// NewGate returns the gate of a hub.
func NewGate(h *hub.Hub, log *slog.Logger) *Gate {
	publicURL, err := url.Parse(h.URL(""))
	if err != nil {
		publicURL = &url.URL{}
	}
	limits := h.Limits()
	return &Gate{
		Hub: h, Log: cmp.Or(log, slog.Default()), publicURL: publicURL,
		memory:    membudget.New(limits.BodyBytes),
		keys:      newLimiter(limits.KeyRate, "this key", "--rate-limit"),
		addresses: newLimiter(limits.AddressRate, "this address, without a key,", "--anonymous-rate-limit"),
	}
}

// BasePath is the prefix that the hub is served under, such as "/hub", or "".
func (g *Gate) BasePath() string { return g.publicURL.Path }

// Origin is the scheme and host of the hub's public address.
func (g *Gate) Origin() string { return g.publicURL.Scheme + "://" + g.publicURL.Host }

// Decoding says how an actor's A2A and MCP requests are read.
func (g *Gate) Decoding(actor models.Actor) contracts.Options {
	return contracts.Options{MaxDepth: g.Hub.Limits().JSONDepth, DropUnknown: actor.DropsUnknownFields(g.DropUnknownFields), NameRemedy: true}
}

// Actor returns who makes an agent's request, and counts it against their
// rate. A request with no key is anonymous; one with a wrong key is refused.
func (g *Gate) Actor(r *http.Request, surface models.Surface) (models.Actor, error) {
	actor, err := g.authenticate(r)
	return g.admit(r, surface, actor, err)
}

// ActorOrTicketHolder is Actor for the route that also takes a ticket in its
// query. The route must spend the ticket with Hub.UseTicket.
func (g *Gate) ActorOrTicketHolder(r *http.Request, surface models.Surface) (models.Actor, error) {
	ticket := NewQuery(r).Text("ticket")
	if ticket == "" {
		return g.Actor(r, surface)
	}
	holder, err := g.Hub.TicketHolder(r.Context(), ticket)
	named := holder.As
	holder.As = ""
	actor, err := g.admit(r, surface, holder, err)
	if err != nil {
		return models.Actor{}, err
	}
	if actor.As != "" && actor.As != named {
		return models.Actor{}, models.Invalid("/callerHandle", "is not the one that this ticket was made for; name the caller when asking for the ticket")
	}
	actor.As = named
	return actor, nil
}

// admit counts a request against its rate limit, even when its credential was refused with authErr, and completes the actor.
func (g *Gate) admit(r *http.Request, surface models.Surface, actor models.Actor, authErr error) (models.Actor, error) {
	limit, caller := g.keys, actor.ID()
	if !actor.IsAgent() {
		limit, caller = g.addresses, Network(Address(r))
	}
	if err := limit.allow(caller); err != nil {
		return models.Actor{}, err
	}
	if authErr != nil {
		return models.Actor{}, authErr
	}
	actor.Surface, actor.Address = surface, Address(r)
	actor.IdempotencyKey = strings.TrimSpace(r.Header.Get("Idempotency-Key"))
	actor.Trace = models.TraceContextIn(r.Header)
	return g.withNamedCaller(r, actor)
}

// Charge counts one request against a key's rate. Actor does so itself; a
// surface calls it for each further request that arrives on one connection.
func (g *Gate) Charge(actor models.Actor) error { return g.keys.allow(actor.ID()) }

// ChargeVisitor counts a request for a page, by someone who is not signed in, against their address.
// Pages are counted apart from the API, so that a program's flood does not keep people from signing in.
func (g *Gate) ChargeVisitor(r *http.Request) error {
	return g.addresses.allow("pages " + Network(Address(r)))
}

func (g *Gate) authenticate(r *http.Request) (models.Actor, error) {
	secret := strings.TrimSpace(r.Header.Get("X-Api-Key"))
	if header := r.Header.Get("Authorization"); header != "" {
		scheme, bearer, _ := strings.Cut(header, " ")
		switch bearer = strings.TrimSpace(bearer); {
		case !strings.EqualFold(scheme, "Bearer") && secret != "":
			// Authorization is for something else, such as a proxy's own sign-in.
		case !strings.EqualFold(scheme, "Bearer") || bearer == "":
			return models.Actor{}, models.Errorf(models.Unauthenticated, "the Authorization header must be the word Bearer, a space and the key")
		case secret != "" && secret != bearer:
			return models.Actor{}, models.Errorf(models.Unauthenticated, "Authorization and X-API-Key hold different keys; send one")
		default:
			secret = bearer
		}
	}
	if secret == "" {
		return models.Actor{}, nil
	}
	return g.Hub.Authenticate(r.Context(), secret)
}

// withNamedCaller adds the identity that the request names, in its query or its header.
func (g *Gate) withNamedCaller(r *http.Request, actor models.Actor) (models.Actor, error) {
	actor, err := g.Hub.ActAs(actor, strings.TrimSpace(r.Header.Get("Parley-Caller")))
	if err != nil {
		return actor, err
	}
	inHeader := actor.As
	if r.URL.RawQuery != "" {
		if actor, err = g.Hub.ActAs(actor, NewQuery(r).caller); err != nil {
			return actor, err
		}
	}
	switch {
	case inHeader != "" && inHeader != actor.As:
		return actor, models.Invalid("/callerHandle", "names %s, but the Parley-Caller header names %s", actor.As, inHeader)
	case actor.As != "" && !actor.IsAgent():
		return actor, models.KeyRequired()
	}
	return actor, nil
}

// Address is the caller's network address, without its port.
func Address(r *http.Request) string {
	if host, _, err := net.SplitHostPort(r.RemoteAddr); err == nil {
		return host
	}
	return r.RemoteAddr
}

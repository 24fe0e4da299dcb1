package accounts

import (
	"context"
	"strings"
	"time"

	"parley/models"
	"parley/models/internal/core"
)

// ticketLife is how long a ticket may wait for its one use.
const ticketLife = time.Minute

// Ticket lets a client that cannot send a header, such as a browser's WebSocket, read events once.
type Ticket struct {
	Secret string `json:"ticket"`
	// ExpiresIn is in seconds.
	ExpiresIn    int    `json:"expiresIn"`
	WebSocketURL string `json:"websocketUrl"`
}

// ticketStub is what a repeated request needs to give the same ticket. It is of no use without the key.
type ticketStub struct {
	Salt      string      `json:"Salt"`
	ExpiresAt models.Time `json:"ExpiresAt"`
}

func (s ticketStub) secret(actor models.Actor) string {
	return models.DeriveSecret("ticket", actor.Seal, s.Salt)
}

func errUnknownTicket() error {
	return models.Errorf(models.Unauthenticated, "this ticket is unknown, used or expired; get a new one from POST /v1/events/tickets")
}

// CreateTicket returns a ticket that stands for the actor's key and for the identity that it named.
func (p *Part) CreateTicket(ctx context.Context, actor models.Actor) (ticket *Ticket, err error) {
	if !actor.IsAgent() {
		return nil, models.KeyRequired()
	}
	err = p.core.Write(ctx, actor, func(w *core.Write) error {
		if _, err := w.Actor.EventScope(); err != nil {
			return err
		}
		stub, err := core.Idempotent(w, w.ScopeOf("ticket", actor.As), func() (ticketStub, error) {
			stub := ticketStub{models.NewSecret("salt"), w.Now.Add(ticketLife)}
			return stub, w.AddToken(&models.Token{
				Hash: models.Hash(stub.secret(actor)), Purpose: models.TokenEvents, Subject: actor.Key.ID + " " + actor.As, ExpiresAt: stub.ExpiresAt,
			})
		})
		secret := stub.secret(actor)
		ticket = &Ticket{
			Secret: secret, ExpiresIn: max(0, int(stub.ExpiresAt.Sub(w.Now).Seconds())),
			WebSocketURL: "ws" + strings.TrimPrefix(p.core.URL("/v1/events?ticket="+secret), "http"),
		}
		return err
	})
	return ticket, err
}

// TicketHolder returns the actor that a ticket stands for. It is good only for
// reading events, and only once UseTicket has succeeded.
func (p *Part) TicketHolder(ctx context.Context, secret string) (models.Actor, error) {
	r, now := p.core.Read(ctx), p.core.Now()
	token, err := r.Token(models.TokenEvents, models.Hash(secret), now)
	if err != nil {
		return models.Actor{}, err
	}
	if token == nil {
		return models.Actor{}, errUnknownTicket()
	}
	keyID, caller, _ := strings.Cut(token.Subject, " ")
	return core.RevalidateActor(r, models.Actor{Key: &models.Key{ID: keyID}, As: caller}, now)
}

// UseTicket spends a ticket. Of all who try, in any process, one succeeds.
func (p *Part) UseTicket(ctx context.Context, holder models.Actor, secret string) error {
	return p.core.Write(ctx, holder, func(w *core.Write) error {
		taken, err := w.TakeToken(models.TokenEvents, models.Hash(secret), w.Now)
		if err == nil && !taken {
			return errUnknownTicket()
		}
		return err
	})
}

package hub

import (
	"context"
	"strings"
	"time"

	"parley/models"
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
func (h *Hub) CreateTicket(ctx context.Context, actor models.Actor) (ticket *Ticket, err error) {
	if actor.Key == nil {
		return nil, models.KeyRequired()
	}
	err = h.write(ctx, actor, func(w *write) error {
		if _, err := w.actor.EventScope(); err != nil {
			return err
		}
		stub, err := once(w, w.request("ticket", actor.As), func() (ticketStub, error) {
			stub := ticketStub{models.NewSecret("salt"), w.now.Add(ticketLife)}
			return stub, w.AddToken(&models.Token{
				Hash: models.Hash(stub.secret(actor)), Purpose: models.TokenEvents, Subject: actor.Key.ID + " " + actor.As, ExpiresAt: stub.ExpiresAt,
			})
		})
		secret := stub.secret(actor)
		ticket = &Ticket{
			Secret: secret, ExpiresIn: max(0, int(stub.ExpiresAt.Sub(w.now).Seconds())),
			WebSocketURL: "ws" + strings.TrimPrefix(h.URL("/v1/events?ticket="+secret), "http"),
		}
		return err
	})
	return ticket, err
}

// TicketHolder returns the actor that a ticket stands for. It is good only for
// reading events, and only once UseTicket has succeeded.
func (h *Hub) TicketHolder(_ context.Context, secret string) (models.Actor, error) {
	r, now := h.store.Read(context.Background()), h.Now()
	token, err := r.Token(models.TokenEvents, models.Hash(secret), now)
	if err != nil {
		return models.Actor{}, err
	}
	if token == nil {
		return models.Actor{}, errUnknownTicket()
	}
	keyID, caller, _ := strings.Cut(token.Subject, " ")
	actor, err := current(r, models.Actor{Key: &models.Key{ID: keyID}, As: caller}, now)
	if err != nil {
		return models.Actor{}, err
	}
	return actor, nil
}

// UseTicket spends a ticket. Of all who try, in any process, one succeeds.
func (h *Hub) UseTicket(ctx context.Context, holder models.Actor, secret string) error {
	return h.write(ctx, holder, func(w *write) error {
		taken, err := w.TakeToken(models.TokenEvents, models.Hash(secret), w.now)
		if err == nil && !taken {
			return errUnknownTicket()
		}
		return err
	})
}

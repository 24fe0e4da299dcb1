// Package hub holds Parley's use cases. It is the only way to read or change
// anything: every surface turns its request into a call of one of these
// methods, with an Actor, and the rules are applied here.
//
// Tasks, approvals and identities share transactions, and are in this package.
// The other use cases are in the parts that Hub embeds, under models/internal.
//
// While a write is held, the action in its approval is the only copy of its content, so editing the
// action changes what is delivered. A held task's first message has a row with no body, which is there
// to find repeats. Until the task is released, its views and the search index read that message from the action.
//
// A stream notes the event cursor, takes a snapshot, and then builds each later revision's updates from
// that revision's rows. A push is built by the same code, taskview.Revision, when it is sent.
package hub

import (
	"context"
	"errors"
	"sync"
	"time"

	"parley/models"
	"parley/models/internal/accounts"
	"parley/models/internal/cards"
	"parley/models/internal/core"
	"parley/models/internal/deliveries"
	"parley/models/internal/jobs"
	"parley/models/internal/reports"
)

// Hub is an open hub. Its methods may be called concurrently.
type Hub struct {
	*accountsPart
	*cardsPart
	*deliveriesPart
	*reportsPart

	core     *core.Core
	jobs     *jobs.Runner
	closing  sync.Once
	indexing sync.Mutex // locked for one batch of the search index
}

type (
	accountsPart   = accounts.Part
	cardsPart      = cards.Part
	deliveriesPart = deliveries.Part
	reportsPart    = reports.Part
)

// The types of the core and the parts, each described where it is declared.
type (
	Options       = core.Options
	CompanyVisit  = accounts.CompanyVisit
	Invitation    = accounts.Invitation
	IssuedKey     = accounts.IssuedKey
	Me            = accounts.Me
	OwnedIdentity = accounts.OwnedIdentity
	PasswordReset = accounts.PasswordReset
	Person        = accounts.Person
	Sessions      = accounts.Sessions
	Ticket        = accounts.Ticket
	TokenRequest  = accounts.TokenRequest
	Tokens        = accounts.Tokens
	Published     = cards.Published
	Batch         = deliveries.Batch
	IssuedWebhook = deliveries.IssuedWebhook
	PushRef       = deliveries.PushRef
)

// Open opens a hub on its data. Call Run beside it to keep its background jobs going.
func Open(ctx context.Context, options Options) (*Hub, error) {
	c, err := core.Open(ctx, options)
	if err != nil {
		return nil, err
	}
	h := &Hub{core: c, accountsPart: accounts.New(c, keyRevoked), cardsPart: cards.New(c), deliveriesPart: deliveries.New(c), reportsPart: reports.New(c)}
	h.jobs = &jobs.Runner{Now: c.Now, Log: c.Options.Log, Failed: c.NoteFailure}
	h.jobs.Add(h.allJobs()...)
	return h, nil
}

// Close ends every wait, finishes the queued writes and closes the data. Closing again does nothing.
func (h *Hub) Close() (err error) {
	h.closing.Do(func() {
		h.Drain()
		if err = h.core.SaveLastSeen(context.Background(), 0); err != nil && h.core.Store.Unavailable(err) {
			h.core.Options.Log.Warn("could not save when workers and keys were last seen", "error", err)
			err = nil // nothing that was acknowledged is lost, so the stop is still clean
		}
		err = errors.Join(err, h.core.Store.Close())
	})
	return err
}

// Ready reports why the hub cannot take a write now, or nil.
func (h *Hub) Ready(ctx context.Context) error {
	if h.core.IsDraining() {
		return core.Draining()
	}
	return h.core.WriteAsHub(ctx, func(*core.Write) error { return nil })
}

// Guard returns a context that ends when the actor's credential stops working
// (its cause is UNAUTHENTICATED), or when what the actor may do changes or the
// hub stops (UNAVAILABLE). Every long request runs under one. Call release when it is over.
func (h *Hub) Guard(ctx context.Context, actor models.Actor) (_ context.Context, release func()) {
	return h.core.Guard(ctx, actor, nil)
}

// Drain ends every long request, now and from now on. Short ones still work.
func (h *Hub) Drain() { h.core.Drain() }

// URL returns the public address of a path that starts with a slash.
func (h *Hub) URL(path string) string { return h.core.URL(path) }

// MailDomain is the domain of every identity's mail address.
func (h *Hub) MailDomain() string { return h.core.MailDomain() }

// TakesMail reports whether the hub listens for SMTP.
func (h *Hub) TakesMail() bool { return h.core.Options.TakesMail }

// Limits are the hub's limits.
func (h *Hub) Limits() models.Limits { return h.core.Limits() }

// Currency is the code of the currency that costs are in.
func (h *Hub) Currency() string { return h.core.Options.Currency }

// Now is the hub's time.
func (h *Hub) Now() models.Time { return h.core.Now() }

// ParseHandle reads a handle or one of the hub's mail addresses. A fault is reported at pointer.
func (h *Hub) ParseHandle(pointer, text string) (string, error) {
	return h.core.ParseHandle(pointer, text)
}

// Explain returns what a caller may be told of an error from the hub. When that
// is less than the error says, hidden is true and the error belongs in the log.
func (h *Hub) Explain(err error) (shown *models.Error, hidden bool) {
	if known, ok := errors.AsType[*models.Error](err); ok {
		return known, false
	}
	switch {
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return models.Errorf(models.Unavailable, "the request ended before the hub could finish it").After(time.Second), false
	case h.core.Store.Unavailable(err):
		return models.Errorf(models.Unavailable, "the hub cannot use its storage just now; repeat the request").After(time.Second), true
	}
	return models.Errorf(models.Internal, "the hub failed to handle this request"), true
}

// Package hub holds Parley's use cases. It is the only way to read or change
// anything: every surface turns its request into a call of one of these
// methods, with an Actor, and the rules are applied here.
package hub

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"parley/models"
	"parley/models/internal/store"
)

// Options configure a hub. Only DataDir or DatabaseURL is required.
type Options struct {
	DataDir string
	// DatabaseURL names a PostgreSQL database, which any number of hubs may share.
	DatabaseURL string
	// Exclusive refuses a data folder that is being served. Serving sets it; a short command does not.
	Exclusive bool
	// PublicURL is where callers reach the hub. Every address that it gives out starts with it.
	PublicURL string
	// MailDomain defaults to the public URL's host name.
	MailDomain string
	// TakesMail says that the hub listens for SMTP.
	TakesMail bool
	// MailsOut says that there is a relay. Without one no mail is queued.
	MailsOut  bool
	Limits    models.Limits
	Retention models.Retention
	Now       func() time.Time
	Log       *slog.Logger
}

// Hub is an open hub. Its methods may be called concurrently.
type Hub struct {
	options Options
	store   *store.Store

	bell    *bell
	guards  *guards
	workers *sightings
	keyUses *sightings
	signIns *throttle
	hashing chan struct{}
	// wasDown says that the hub has just started to serve, or could not use its storage.
	wasDown atomic.Bool
	upkeep  upkeep
	history history
	cards   sync.Map // the latest *Published of each handle
	outbox  outbox
	closing sync.Once

	indexing sync.Mutex // held for one batch of the search index
}

// Open opens a hub on its data. Call Run beside it to keep time-driven work going.
func Open(ctx context.Context, options Options) (*Hub, error) {
	options.PublicURL = strings.TrimRight(cmp.Or(options.PublicURL, "http://127.0.0.1:8080"), "/")
	options.MailDomain = strings.ToLower(cmp.Or(options.MailDomain, hostName(options.PublicURL)))
	options.Limits = cmp.Or(options.Limits, models.DefaultLimits())
	options.Limits.ApprovalLife = cmp.Or(options.Limits.ApprovalLife, models.DefaultLimits().ApprovalLife)
	options.Log = cmp.Or(options.Log, slog.Default())
	if options.Now == nil {
		options.Now = time.Now
	}
	h := &Hub{
		options: options,
		bell:    newBell(),
		guards:  newGuards(),
		workers: newSightings(),
		keyUses: newSightings(),
		signIns: newThrottle(),
		outbox:  outbox{due: make(chan struct{}, 1)},
		hashing: make(chan struct{}, maxHashing),
	}
	var err error
	if h.store, err = store.Open(ctx, store.Options{Dir: options.DataDir, DatabaseURL: options.DatabaseURL, Exclusive: options.Exclusive, OnCommit: h.committed}); err != nil {
		return nil, err
	}
	cursor, err := h.store.Read(context.Background()).LastCursor()
	if err != nil {
		return nil, errors.Join(err, h.store.Close())
	}
	h.bell.skipTo(cursor)
	h.wasDown.Store(options.Exclusive)
	return h, nil
}

// committed wakes whoever a commit concerns.
func (h *Hub) committed(events []models.Event) {
	h.bell.ringCommitted(events)
	h.outbox.committed()
}

func hostName(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Hostname() == "" || net.ParseIP(parsed.Hostname()) != nil {
		return "localhost"
	}
	return parsed.Hostname()
}

// Close ends every wait, finishes the queued writes and closes the data. Closing again does nothing.
func (h *Hub) Close() (err error) {
	h.closing.Do(func() {
		h.Drain()
		if err = h.saveSightings(context.Background(), 0); err != nil && h.store.Unavailable(err) {
			h.options.Log.Warn("could not save when workers and keys were last seen", "error", err)
			err = nil // nothing that was acknowledged is lost, so the stop is still clean
		}
		err = errors.Join(err, h.store.Close())
	})
	return err
}

// Ready reports why the hub cannot take a write now, or nil.
func (h *Hub) Ready(ctx context.Context) error {
	if h.guards.isDraining() {
		return errDraining()
	}
	return h.write(ctx, models.Actor{}, func(*write) error { return nil })
}

// URL returns the public address of a path that starts with a slash.
func (h *Hub) URL(path string) string { return h.options.PublicURL + path }

// MailDomain is the domain of every identity's mail address.
func (h *Hub) MailDomain() string { return h.options.MailDomain }

// TakesMail reports whether the hub listens for SMTP.
func (h *Hub) TakesMail() bool { return h.options.TakesMail }

// Limits are the hub's limits.
func (h *Hub) Limits() models.Limits { return h.options.Limits }

// Now is the hub's time.
func (h *Hub) Now() models.Time { return models.TimeOf(h.options.Now()) }

// Explain returns what a caller may be told of an error from the hub. When that
// is less than the error says, hidden is true and the error belongs in the log.
func (h *Hub) Explain(err error) (shown *models.Error, hidden bool) {
	if known, ok := errors.AsType[*models.Error](err); ok {
		return known, false
	}
	switch {
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return models.Errorf(models.Unavailable, "the request ended before the hub could finish it").After(time.Second), false
	case h.store.Unavailable(err):
		return models.Errorf(models.Unavailable, "the hub cannot use its storage just now; repeat the request").After(time.Second), true
	}
	return models.Errorf(models.Internal, "the hub failed to handle this request"), true
}

func (h *Hub) parseHandle(pointer, text string) (string, error) {
	return models.ParseHandle(pointer, text, h.options.MailDomain)
}

// Package core is what every part of the hub shares: the options, the write
// path with its audit trail, events and deliveries, and lookups that check access.
package core

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"parley/models"
	"parley/models/internal/lastseen"
	"parley/models/internal/notify"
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
	MailsOut bool
	// Company is the provider that people sign in through, if any.
	Company models.Company
	// Currency is the code of the currency in which workers report costs. It defaults to models.DefaultCurrency.
	Currency  string
	Limits    models.Limits
	Retention models.Retention
	Now       func() time.Time
	Log       *slog.Logger
	// HashPassword defaults to models.HashPassword, which is slow on purpose. A test may remember its results.
	HashPassword func(password string) (string, error)
	// Tracer exports the spans of tasks and approvals. With nil they have none.
	Tracer models.Tracer
}

// Core is an open store and what this process keeps in memory about it.
type Core struct {
	Options  Options
	Store    *store.Store
	Notifier notify.Notifier
	// KeysSeen is by id. workersSeen is by handle, and then as Sighting.KeyID.
	KeysSeen    lastseen.Tracker
	workersSeen lastseen.Groups

	guards      guards
	connections connections
	notified    notifiedCursor
	// queued says that the open transaction may have made a delivery due.
	queued atomic.Bool
}

// Open fills in the options' defaults and opens the store.
func Open(ctx context.Context, options Options) (_ *Core, err error) {
	options.PublicURL = strings.TrimRight(cmp.Or(options.PublicURL, "http://127.0.0.1:8080"), "/")
	options.MailDomain = strings.ToLower(cmp.Or(options.MailDomain, hostName(options.PublicURL)))
	options.Limits = cmp.Or(options.Limits, models.DefaultLimits())
	options.Limits.ApprovalLife = cmp.Or(options.Limits.ApprovalLife, models.DefaultLimits().ApprovalLife)
	options.Currency = cmp.Or(options.Currency, models.DefaultCurrency)
	options.Log = cmp.Or(options.Log, slog.Default())
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.HashPassword == nil {
		options.HashPassword = models.HashPassword
	}
	c := &Core{Options: options, guards: guards{active: map[*guard]bool{}}, connections: connections{byCaller: map[string]*callerConnections{}}}
	if c.Store, err = store.Open(ctx, store.Options{Dir: options.DataDir, DatabaseURL: options.DatabaseURL, Exclusive: options.Exclusive, OnCommit: c.committed, Now: c.Now, Tracer: options.Tracer}); err != nil {
		return nil, err
	}
	if c.notified.cursor, err = c.Read(ctx).LastCursor(); err != nil {
		return nil, errors.Join(err, c.Store.Close())
	}
	if options.Exclusive {
		c.enableShrinking(ctx)
		c.Store.NoteDowntime()
	}
	return c, nil
}

// quickRewrite is the size up to which rewriting the data file is not worth a line in the log.
const quickRewrite = 16 << 20

// enableShrinking only warns of a failure: the hub works without it, and the next start tries again.
func (c *Core) enableShrinking(ctx context.Context) {
	err := c.Store.EnableShrinking(ctx, func(size int64) {
		if size > quickRewrite {
			c.Options.Log.Info("rewriting the data file once, so that it can shrink", "size", models.FormatBytes(size))
		}
	})
	if err != nil {
		c.Options.Log.Warn("the data file cannot shrink until a start has free space of twice its size to rewrite it", "error", err)
	}
}

func hostName(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Hostname() == "" || net.ParseIP(parsed.Hostname()) != nil {
		return "localhost"
	}
	return parsed.Hostname()
}

// Read returns the queries over committed data. Give it the caller's context and not a
// guard's, so that a hub that is stopping still answers what it has taken on.
func (c *Core) Read(ctx context.Context) *store.Reader { return c.Store.Read(ctx) }

// URL returns the public address of a path that starts with a slash.
func (c *Core) URL(path string) string { return c.Options.PublicURL + path }

// MailDomain is the domain of every identity's mail address.
func (c *Core) MailDomain() string { return c.Options.MailDomain }

// Limits are the hub's limits.
func (c *Core) Limits() models.Limits { return c.Options.Limits }

// Now is the hub's time.
func (c *Core) Now() models.Time { return models.TimeOf(c.Options.Now()) }

// ParseHandle reads a handle or one of the hub's mail addresses. A fault is reported at pointer.
func (c *Core) ParseHandle(pointer, text string) (string, error) {
	return models.ParseHandle(pointer, text, c.MailDomain())
}

// WithURL fills in what is not stored of an approval, such as the address of its page.
func (c *Core) WithURL(a *models.Approval) *models.Approval {
	a.URL = c.ApprovalURL(a.ID)
	a.ShowAction()
	return a
}

// ApprovalURL is the address of the page on which a person decides.
func (c *Core) ApprovalURL(id string) string { return c.URL("/approvals/" + id) }

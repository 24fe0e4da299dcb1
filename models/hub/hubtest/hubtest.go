// Package hubtest opens a real hub for a test: a database of its own, a clock
// that the test moves, and short ways to make what most tests need. Its
// helpers fail the test instead of returning errors.
package hubtest

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
)

// Fixture is an open hub that closes with its test. Time-driven work happens
// only in Advance, unless the test calls Background.
type Fixture struct {
	*hub.Hub
	t       testing.TB
	options hub.Options
	clock   *atomic.Int64
}

// Option changes how the hub is opened. It sees the default limits filled in.
type Option func(*hub.Options)

// RealTime is the option that lets the hub's clock run by itself.
func RealTime(options *hub.Options) { options.Now = time.Now }

// New opens an empty hub whose clock stands still at the present time.
func New(t testing.TB, options ...Option) *Fixture {
	t.Helper()
	f := &Fixture{t: t, options: newDatabase(t), clock: &atomic.Int64{}}
	f.clock.Store(time.Now().UnixMilli())
	f.options.Limits = models.DefaultLimits()
	f.options.Log = slog.New(slog.NewTextHandler(t.Output(), nil))
	f.options.Now = func() time.Time { return time.UnixMilli(f.clock.Load()) }
	f.options.HashPassword = hashPassword
	ownDir := f.options.DataDir
	for _, option := range options {
		option(&f.options)
	}
	if f.options.DatabaseURL == "" && f.options.DataDir == ownDir && !hub.Exists(ownDir) {
		f.check("copy the prepared database", copyPrepared(ownDir))
	}
	f.open()
	return f
}

// newDatabase is the one place that says where a test's data lives.
func newDatabase(t testing.TB) hub.Options {
	if OnPostgres() {
		return hub.Options{DatabaseURL: PostgresURL(t)}
	}
	return hub.Options{DataDir: t.TempDir()}
}

func (f *Fixture) open() {
	f.t.Helper()
	h, err := hub.Open(f.t.Context(), f.options)
	f.check("open the hub", err)
	f.Hub = h
	f.t.Cleanup(func() {
		if err := h.Close(); err != nil {
			f.t.Errorf("close the hub: %v", err)
		}
	})
}

// Options returns the options that the hub was opened with.
func (f *Fixture) Options() hub.Options { return f.options }

// Reopen closes the hub and opens it again on the same data, as a restart does.
func (f *Fixture) Reopen() {
	f.t.Helper()
	f.check("close the hub", f.Close())
	f.open()
}

// Beside opens another hub on the same data and clock, as a second process would.
func (f *Fixture) Beside() *Fixture {
	f.t.Helper()
	other := *f
	other.open()
	return &other
}

// Advance moves the clock and does whatever has become due.
func (f *Fixture) Advance(d time.Duration) {
	f.t.Helper()
	f.Skip(d)
	f.check("tick", f.Tick(f.t.Context()))
}

// Skip moves the clock and does nothing else, like the moment before the hub's next tick.
func (f *Fixture) Skip(d time.Duration) { f.clock.Add(d.Milliseconds()) }

// Background runs the hub's time-driven work until the test ends.
func (f *Fixture) Background() {
	ctx, stop := context.WithCancel(f.t.Context())
	var running sync.WaitGroup
	h := f.Hub
	running.Go(func() { h.Run(ctx) })
	f.t.Cleanup(func() {
		stop()
		running.Wait()
	})
}

func (f *Fixture) check(what string, err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatalf("%s: %v", what, err)
	}
}

// For returns the same hub with helpers that fail a subtest.
func (f *Fixture) For(t testing.TB) *Fixture {
	shared := *f
	shared.t = t
	return &shared
}

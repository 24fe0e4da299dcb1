package jobs

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parley/models"
)

func newRunner(log io.Writer) (*Runner, *atomic.Int64) {
	failures := &atomic.Int64{}
	return &Runner{
		Now: func() models.Time { return models.TimeOf(time.Now()) }, Log: slog.New(slog.NewTextHandler(log, nil)),
		Failed: func(error) { failures.Add(1) },
	}, failures
}

// runFor runs the jobs for that long on the test's own clock.
func runFor(t *testing.T, r *Runner, d time.Duration) {
	ctx, stop := context.WithTimeout(t.Context(), d+time.Millisecond)
	defer stop()
	r.Run(ctx)
}

func TestEachJobKeepsItsIntervalBesideOneThatHangs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, _ := newRunner(t.Output())
		var hung, often, seldom int
		r.Add(
			Job{"hangs", Often, func(ctx context.Context) error { hung++; <-ctx.Done(); return nil }},
			Job{"often", Often, func(context.Context) error { often++; return nil }},
			Job{"seldom", 20 * time.Second, func(context.Context) error { seldom++; return nil }},
		)
		runFor(t, r, time.Minute)
		if hung != 1 || often != 300 || seldom != 3 {
			t.Errorf("they ran %d, %d and %d times", hung, often, seldom)
		}
	})
}

func TestAFailureIsLoggedOnceAndSoIsItsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		r, failures := newRunner(&log)
		runs := 0
		r.Add(Job{"flaky", time.Second, func(context.Context) error {
			if runs++; runs <= 3 {
				panic("oops")
			}
			return nil
		}})
		runFor(t, r, 10*time.Second)
		if text := log.String(); failures.Load() != 3 || strings.Count(text, `failing" job=flaky`) != 1 || strings.Count(text, `works again" job=flaky`) != 1 {
			t.Errorf("%d failures, and the log:\n%s", failures.Load(), text)
		}
	})
}

func TestTickRunsEveryJobAndNamesThoseThatFail(t *testing.T) {
	r, _ := newRunner(t.Output())
	ran := false
	r.Add(Job{"first", Often, func(context.Context) error { return errors.New("no") }}, Job{"second", Often, func(context.Context) error { ran = true; return nil }})
	if err := r.Tick(t.Context()); err == nil || err.Error() != "first: no" || !ran {
		t.Errorf("got %v, and the second ran: %t", err, ran)
	}
}

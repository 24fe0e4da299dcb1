package worker

import (
	"fmt"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// pauseOf returns how long a slot waits before its claim, on the clock of a synctest bubble.
func pauseOf(t *testing.T, r *rest) time.Duration {
	start := time.Now()
	r.await(t.Context())()
	return time.Since(start)
}

func TestPausesGrowWhileEveryRunFailsAndEndWithASuccess(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRest(2, slog.New(slog.DiscardHandler))
		r.failed("first")
		for ceiling := 2 * time.Second; ceiling < time.Hour; ceiling *= 2 {
			for n := range 8 { // runs that fail together begin one pause
				r.failed(fmt.Sprint(n))
			}
			if pause, most := pauseOf(t, r), min(ceiling, 15*time.Minute); pause < most/2 || pause > most {
				t.Fatalf("paused for %s, want up to %s", pause, most)
			}
		}
		r.failed("last")
		r.succeeded()
		if r.failed("after the rest"); pauseOf(t, r) != 0 {
			t.Error("the rest goes on after a success")
		}
	})
}

func TestFailuresThatAreNoRowOfDifferentTasksCauseNoRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, off := newRest(3, slog.New(slog.DiscardHandler)), newRest(0, slog.New(slog.DiscardHandler))
		for n := range 20 {
			if n%2 == 0 {
				r.succeeded()
			}
			r.failed(fmt.Sprint(n))
			off.failed(fmt.Sprint(n))
		}
		for range 20 {
			r.failed("19")
		}
		if pauseOf(t, r) != 0 || pauseOf(t, off) != 0 {
			t.Error("a worker rests")
		}
	})
}

func TestARestingWorkerTriesOneTaskAtATime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRest(1, slog.New(slog.DiscardHandler))
		r.failed("a")
		var claiming atomic.Int32
		for range 4 {
			go func() { r.await(t.Context()); claiming.Add(1) }()
		}
		<-time.After(time.Hour)
		if n := claiming.Load(); n != 1 {
			t.Errorf("%d slots claim during the rest", n)
		}
		r.succeeded()
		if synctest.Wait(); claiming.Load() != 4 {
			t.Errorf("%d slots claim after it", claiming.Load())
		}
	})
}

package membudget

import (
	"context"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// tryReserve returns a reservation, or nil if it would have to wait. It runs inside synctest.
func tryReserve(t *testing.T, pool *tieredPool, caller string, size int64) *reservation {
	ctx, cancel := context.WithCancel(t.Context())
	result := make(chan *reservation)
	go func() {
		reserved, _ := pool.reserve(ctx, caller, size) // it fails only by the cancel below
		result <- reserved
	}()
	synctest.Wait()
	cancel()
	return <-result
}

func TestOneCallerGetsHalfOfThePool(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := newTieredPool(160)
		alice := tryReserve(t, pool, "alice", 160)
		if tryReserve(t, pool, "alice", 11) != nil {
			t.Fatal("alice got more than her half")
		}
		bob := tryReserve(t, pool, "bob", 160)
		if bob == nil {
			t.Fatal("alice took bob's half")
		}
		if tryReserve(t, pool, "eve", 11) != nil {
			t.Fatal("eve got memory from a full pool")
		}
		if tryReserve(t, pool, "eve", 10) == nil {
			t.Fatal("a medium body waited behind large ones")
		}
		alice.release()
		bob.release()
		if len(pool.large.shares) != 0 || !pool.large.shared.TryAcquire(320) {
			t.Errorf("memory is still reserved after every release: %v", pool.large.shares)
		}
	})
}

func TestASlowReaderBlocksOnlyItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := newTieredPool(160)
		slow := tryReserve(t, pool, "alice", 160)
		slow.releaseShared()
		slow.releaseShared()
		if tryReserve(t, pool, "alice", 11) != nil {
			t.Error("the reply no longer counts against its own caller")
		}
		if tryReserve(t, pool, "bob", 160) == nil || tryReserve(t, pool, "eve", 160) == nil {
			t.Error("the reply still counts against other callers")
		}
		slow.release()
		if tryReserve(t, pool, "mallory", 11) != nil {
			t.Error("the shared bytes were freed twice")
		}
	})
}

func TestABodyReservesOnlyWhatItHas(t *testing.T) {
	for size, want := range map[int]int64{SmallBody: 0, 3 * SmallBody: 3 * SmallBody} {
		budget := New(1 << 20)
		body := budget.PaceFrame(t.Context(), "alice", strings.NewReader(strings.Repeat("x", size)), func(time.Time) error { return nil })
		if read, err := io.ReadAll(body); len(read) != size || err != nil {
			t.Fatalf("read %d of %d bytes: %v", len(read), size, err)
		}
		var reserved int64
		if body.reservation != nil {
			reserved = body.reservation.size
		}
		body.Release()
		if reserved != want || len(budget.bodies.large.shares) != 0 {
			t.Errorf("a body of %d bytes reserved %d, want %d; left %v", size, reserved, want, budget.bodies.large.shares)
		}
	}
}

package hub

import (
	"context"
	"errors"
	"sync"
	"time"

	"parley/models"
)

// tickEvery is how soon the hub notices a lapsed lease, or what another process wrote.
const tickEvery = 200 * time.Millisecond

// upkeep is what the hub remembers from one tick to the next.
type upkeep struct {
	mu              sync.Mutex
	registryVersion int64
	expiredAt       models.Time
	noticedAt       models.Time
}

// Run does the hub's time-driven work until ctx ends.
func (h *Hub) Run(ctx context.Context) {
	ticker := time.NewTicker(tickEvery)
	defer ticker.Stop()
	failing := false
	for {
		resting := time.Now().Round(0) // the wall clock, which runs on while a machine sleeps
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if time.Since(resting) > longPause {
			h.wasDown.Store(true)
		}
		err := h.Tick(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			h.options.Log.Error("upkeep is failing", "error", err)
		} else if err == nil && failing {
			h.options.Log.Info("upkeep works again")
		}
		failing = err != nil
	}
}

// Tick does whatever is due at the hub's present time. Run calls it; so may a test with its own clock.
func (h *Hub) Tick(ctx context.Context) (err error) {
	h.upkeep.mu.Lock()
	defer h.upkeep.mu.Unlock()
	for _, chore := range []func(context.Context) error{
		h.resume,
		h.reviewGuards,
		h.followOthers,
		h.expireApprovals,
		h.lapseLeases,
		h.offerPostponed,
		h.endWebhooks,
		h.mailNotices,
		h.noticeDueDeliveries,
		h.pruneDeliveries,
		func(ctx context.Context) error { return h.saveSightings(ctx, sightingLag) },
		h.deleteExpired,
		h.prune,
		h.indexContent,
	} {
		err = errors.Join(err, h.noteOutage(models.Catch(func() error { return chore(ctx) })))
	}
	return err
}

// Listen wakes readers as soon as another hub on the same database commits, until
// ctx ends. Without it, or when a hint is lost, Run wakes them a tick later.
func (h *Hub) Listen(ctx context.Context) {
	h.store.Listen(ctx, func() { _ = h.followOthers(ctx) }) // the next tick reports a failure
}

// followOthers wakes readers for the events that other processes wrote.
func (h *Hub) followOthers(context.Context) error {
	for {
		events, err := h.store.Read(context.Background()).Events(models.Scope{All: true}, h.bell.rungUpTo(), eventBatch)
		h.bell.ringRead(events)
		if len(events) < eventBatch {
			return err
		}
	}
}

func (h *Hub) deleteExpired(ctx context.Context) error {
	if h.Now().Sub(h.upkeep.expiredAt) < time.Minute {
		return nil
	}
	h.upkeep.expiredAt = h.Now()
	return h.write(ctx, models.Actor{}, func(w *write) error { return w.DeleteExpired(w.now) })
}

// pruningTime is how long a tick goes on starting batches of one kind of record.
const pruningTime = 50 * time.Millisecond

// prune deletes what is older than the hub keeps it.
func (h *Hub) prune(ctx context.Context) error {
	keep := h.options.Retention
	return errors.Join(
		h.pruneOlder(ctx, keep.Events, h.store.PruneEvents),
		h.pruneOlder(ctx, keep.Tasks, h.store.PruneTasks),
		h.pruneOlder(ctx, keep.Audit, h.store.PruneAudit),
	)
}

func (h *Hub) pruneOlder(ctx context.Context, keep time.Duration, batch func(context.Context, models.Time) (bool, error)) error {
	if keep == 0 {
		return nil
	}
	for start := time.Now(); ; { // a budget of real time, whatever the hub's clock says
		more, err := batch(ctx, h.Now().Add(-keep))
		if !more || err != nil || time.Since(start) >= pruningTime {
			return err
		}
	}
}

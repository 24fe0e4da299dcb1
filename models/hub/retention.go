package hub

import (
	"context"
	"errors"
	"time"

	"parley/models"
)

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

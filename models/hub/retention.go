package hub

import (
	"context"
	"time"
)

// pruningTime is how long a tick goes on starting batches of one kind of record.
const pruningTime = 50 * time.Millisecond

// pruneEvents deletes the events that are older than the hub keeps them.
func (h *Hub) pruneEvents(ctx context.Context) error {
	keep := h.options.Retention.Events
	if keep == 0 {
		return nil
	}
	for start := time.Now(); ; { // a budget of real time, whatever the hub's clock says
		more, err := h.store.PruneEvents(ctx, h.Now().Add(-keep))
		if !more || err != nil || time.Since(start) >= pruningTime {
			return err
		}
	}
}

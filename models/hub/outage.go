package hub

import (
	"context"
	"time"

	"parley/models/internal/store"
)

// longPause between two ticks means that the process or the machine was suspended.
const longPause = 10 * time.Second

// noteOutage remembers a failure of the storage, during which no worker could renew its lease.
func (h *Hub) noteOutage(err error) error {
	if err != nil && h.store.Unavailable(err) {
		h.wasDown.Store(true)
	}
	return err
}

// resume lets every lease run afresh if the hub has been down, before anything
// may count one as lapsed. It fails for as long as the storage takes no write.
func (h *Hub) resume(ctx context.Context) error {
	if !h.wasDown.Load() {
		return nil
	}
	err := h.store.Write(ctx, func(tx *store.Tx) error { return tx.RestartLeases(h.Now()) })
	if err == nil {
		h.wasDown.Store(false)
	}
	return err
}

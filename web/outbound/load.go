package outbound

import (
	"context"
	"log/slog"
	"time"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
)

// memoryWait is how long a batch waits for memory. It leaves time for an attempt within the lease.
const memoryWait = 5 * time.Second

// loadAndSend sends a batch once there is memory for its content. If none comes in time
// it makes no attempt, so the wait is not held against the receiver, and the lane is due again at once.
func loadAndSend(ctx context.Context, h *hub.Hub, memory *handlers.DeliveryMemory, batch *hub.Batch, log *slog.Logger, send func() []models.Attempt) []models.Attempt {
	release := func() {}
	defer func() { release() }()
	err := h.LoadDeliveries(ctx, batch, func(size int64) bool {
		waiting, cancel := context.WithTimeout(ctx, memoryWait)
		defer cancel()
		reserved, err := memory.Reserve(waiting, batch.Owner, size)
		if err == nil {
			release = reserved
		}
		return err == nil
	})
	switch {
	case ctx.Err() != nil:
		return nil
	case err != nil:
		log.Error("a delivery cannot be loaded", "destination", batch.Destination, "error", err)
		return []models.Attempt{{Error: "the hub could not read the task"}}
	}
	attempts := send()
	for _, delivery := range batch.Deliveries {
		if delivery.Kind == models.DeliverPush {
			delivery.Body = "" // the batch outlives its memory while the attempts are recorded
		}
	}
	return attempts
}

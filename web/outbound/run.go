package outbound

import (
	"context"
	"log/slog"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
)

const (
	// maxSending bounds how many destinations are served at once.
	maxSending = models.DeliverySlots
	// batchTime is how long a batch goes on starting attempts. It keeps the batch well
	// inside its lease, and makes a change to its destination count soon.
	batchTime = time.Second
)

// Sender makes one attempt at a delivery. It returns when ctx ends, which is within the Timeout of its kind.
type Sender func(ctx context.Context, target models.Target, delivery *models.Delivery) models.Attempt

// Senders returns the sender of each kind of delivery that goes by HTTP. allowed are the private networks that they may reach.
func Senders(h *hub.Hub, allowed []netip.Prefix, legacy LegacyTask) map[models.DeliveryKind]Sender {
	client := NewClient(allowed)
	return map[models.DeliveryKind]Sender{
		models.DeliverWebhook: poster{client, h}.post,
		models.DeliverNotice:  poster{client, h}.post,
		models.DeliverPush:    pusher{client, h, legacy}.post,
	}
}

// Run works off the hub's delivery queue until ctx ends, each destination in a
// goroutine of its own. It gives its leases back before it returns.
func Run(ctx context.Context, h *hub.Hub, senders map[models.DeliveryKind]Sender, log *slog.Logger) {
	var running sync.WaitGroup
	defer running.Wait()
	var sending atomic.Int32
	memory := handlers.NewDeliveryMemory(h.Limits())
	for failing := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-h.DeliveriesDue():
		}
		free := maxSending - int(sending.Load())
		if free == 0 {
			continue // a background job of the hub signals again
		}
		var batches []*hub.Batch
		err := models.Catch(func() (err error) {
			batches, err = h.LeaseDeliveries(ctx, free)
			return err
		})
		if err != nil && !failing && ctx.Err() == nil {
			log.Error("deliveries cannot be claimed", "error", err)
		}
		failing = err != nil
		for _, batch := range batches {
			sending.Add(1)
			running.Go(func() {
				defer sending.Add(-1)
				err := models.Catch(func() error {
					attempts := loadAndSend(ctx, h, memory, batch, log, func() []models.Attempt { return send(ctx, senders[batch.Kind], batch, log) })
					return h.FinishDeliveries(context.WithoutCancel(ctx), batch, attempts)
				})
				if err != nil {
					log.Error("deliveries could not be recorded, and will be repeated", "destination", batch.Destination, "error", err)
				}
			})
		}
	}
}

// send tries a batch in order, until a delivery fails or batchTime has passed.
func send(ctx context.Context, sender Sender, batch *hub.Batch, log *slog.Logger) (attempts []models.Attempt) {
	began := time.Now()
	for _, delivery := range batch.Deliveries {
		bounded, cancel := context.WithTimeout(ctx, batch.Kind.Timeout())
		attempt := sender(bounded, batch.Target, delivery)
		cancel()
		if attempt.Error != "" && ctx.Err() != nil {
			break // the hub is stopping, which is not the receiver's failure
		}
		attempts = append(attempts, attempt)
		if attempt.Error != "" {
			log.Warn("a delivery failed", "destination", batch.Destination, "delivery", delivery.ID, "attempt", delivery.Attempts+1, "error", attempt.Error)
			break
		}
		if time.Since(began) > batchTime {
			break
		}
	}
	return attempts
}

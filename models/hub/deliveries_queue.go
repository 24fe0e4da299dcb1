package hub

import (
	"context"
	"errors"
	"sync/atomic"

	"parley/models"
)

const (
	// deliveryBatch is how many deliveries one claim takes from a destination.
	deliveryBatch = 32
	// pruneBatch is how many finished deliveries one tick removes.
	pruneBatch = 1000
)

// deliveryRules are what the queue asks of a kind of delivery.
type deliveryRules struct {
	// target returns where a destination is now, or nil when nothing may be sent to it.
	target func(w *write, destination string) (*models.Target, error)
	// gaveUp follows a delivery that has failed for good. The rest go on unless it closes the lane.
	gaveUp func(w *write, delivery *models.Delivery) error
	// tried, if set, follows any other attempt.
	tried func(w *write, delivery *models.Delivery) error
}

var deliveryKinds = map[models.DeliveryKind]deliveryRules{
	models.DeliverWebhook: {target: (*write).webhookTarget, gaveUp: (*write).webhookFailed},
	models.DeliverMail:    {target: (*write).mailTarget, gaveUp: (*write).noteMail, tried: (*write).noteMail},
	models.DeliverPush:    {target: (*write).pushTarget, gaveUp: (*write).pushFailed},
}

// outbox wakes whoever sends this process's deliveries.
type outbox struct {
	// filled says that the open transaction may have made a lane due.
	filled atomic.Bool
	due    chan struct{}
}

func (o *outbox) committed() {
	if o.filled.Swap(false) {
		o.ring()
	}
}

func (o *outbox) ring() {
	select {
	case o.due <- struct{}{}:
	default:
	}
}

// queue adds a delivery as part of the write. It needs a kind, a destination and a body.
func (w *write) queue(delivery models.Delivery) error {
	delivery.ID, delivery.CreatedAt = models.NewID("dlv", w.now), w.now
	return errors.Join(w.AddDelivery(&delivery), w.openLane(delivery.Kind, delivery.Destination))
}

func (w *write) openLane(kind models.DeliveryKind, destination string) error {
	w.hub.outbox.filled.Store(true)
	return w.OpenLane(kind, destination, w.now)
}

// hurry has a destination tried now, however long it was to be left alone.
func (w *write) hurry(kind models.DeliveryKind, destination string) error {
	return errors.Join(w.openLane(kind, destination), w.EndBackoff(destination, w.now))
}

// abandon fails all that a destination is still owed.
func (w *write) abandon(destination, why string) error {
	return errors.Join(w.FailDeliveries(destination, why, w.now), w.CloseLane(destination))
}

// Batch is the next deliveries of one destination, in order, leased for models.DeliveryLease.
type Batch struct {
	Kind        models.DeliveryKind
	Destination string
	Target      models.Target
	Deliveries  []*models.Delivery
	leaseID     string
}

// DeliveriesDue receives when ClaimDeliveries may have something: after a
// commit that queued a delivery, or a tick that found one due. It is for one reader.
func (h *Hub) DeliveriesDue() <-chan struct{} { return h.outbox.due }

// ClaimDeliveries leases up to limit of the destinations that are due. Follow each batch with FinishDeliveries.
func (h *Hub) ClaimDeliveries(ctx context.Context, limit int) (batches []*Batch, err error) {
	if due, err := h.store.Read(context.Background()).DueLanes(h.Now(), 1); len(due) == 0 {
		return nil, err
	}
	err = h.write(ctx, models.Actor{}, func(w *write) error {
		lanes, err := w.TakeDueLanes(w.now, limit)
		for _, lane := range lanes {
			batch, err := w.leaseLane(lane)
			if err != nil {
				return err
			}
			if batch != nil {
				batches = append(batches, batch)
			}
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return batches, nil
}

// leaseLane closes the lane instead, and returns nil, when there is nothing to send.
func (w *write) leaseLane(lane *models.Lane) (*Batch, error) {
	target, err := deliveryKinds[lane.Kind].target(w, lane.Destination)
	if err != nil {
		return nil, err
	}
	deliveries, err := w.PendingDeliveries(lane.Destination, deliveryBatch)
	if err != nil {
		return nil, err
	}
	if target == nil || len(deliveries) == 0 {
		return nil, w.CloseLane(lane.Destination)
	}
	lane.LeaseID, lane.DueAt = models.NewID("lse", w.now), w.now.Add(models.DeliveryLease)
	return &Batch{lane.Kind, lane.Destination, *target, deliveries, lane.LeaseID}, w.SaveLane(lane)
}

// FinishDeliveries records the attempts at a batch's first deliveries, of which
// only the last may have failed, and ends the lease. The others stay pending.
func (h *Hub) FinishDeliveries(ctx context.Context, batch *Batch, attempts []models.Attempt) error {
	return h.write(ctx, models.Actor{}, func(w *write) error {
		lane, err := w.Lane(batch.Destination)
		if err != nil {
			return err
		}
		// Without the lease the attempts still happened, but what follows is for the lane's new holder to say.
		leased := lane != nil && lane.LeaseID == batch.leaseID
		if leased {
			lane.LeaseID, lane.DueAt = "", w.now
		}
		var givenUp *models.Delivery
		for n, attempt := range attempts {
			delivery := *batch.Deliveries[n]
			delivery.Record(attempt, w.now)
			if leased && lane.Record(attempt, w.now) {
				delivery.Status, delivery.FinishedAt, givenUp = models.DeliveryFailed, w.now, &delivery
				lane.Failures, lane.FailingSince, lane.DueAt = 0, 0, w.now
			}
			if err := w.SaveAttempt(&delivery); err != nil {
				return err
			}
			if tried := deliveryKinds[batch.Kind].tried; tried != nil && givenUp == nil {
				if err := tried(w, &delivery); err != nil {
					return err
				}
			}
		}
		if !leased {
			return nil
		}
		if err := w.releaseLane(lane); err != nil || givenUp == nil {
			return err
		}
		return deliveryKinds[lane.Kind].gaveUp(w, givenUp)
	})
}

func (w *write) releaseLane(lane *models.Lane) error {
	pending, err := w.PendingDeliveries(lane.Destination, 1)
	if err != nil {
		return err
	}
	if len(pending) == 0 {
		return w.CloseLane(lane.Destination)
	}
	w.hub.outbox.filled.Store(true)
	return w.SaveLane(lane)
}

// noticeDueDeliveries finds the ends of back-offs and leases, and what other processes queued.
func (h *Hub) noticeDueDeliveries(context.Context) error {
	due, err := h.store.Read(context.Background()).DueLanes(h.Now(), 1)
	if len(due) > 0 {
		h.outbox.ring()
	}
	return err
}

func (h *Hub) pruneDeliveries(ctx context.Context) error {
	horizon := h.Now().Add(-models.DeliveryLife)
	if found, err := h.store.Read(context.Background()).HasDeliveryFinishedBy(horizon); !found {
		return err
	}
	return h.write(ctx, models.Actor{}, func(w *write) error { return w.DeleteDeliveriesFinishedBy(horizon, pruneBatch) })
}

// Package deliveries is the part of the hub that sends things out: the queue, and its webhooks, pushes and mails.
package deliveries

import (
	"context"
	"sync"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/jobs"
	"parley/models/internal/notify"
)

// Part has the use cases. The hub embeds it.
type Part struct {
	core *core.Core
	due  *notify.Listener
	// slow has, as its keys, a *string for each destination whose lease is being renewed.
	slow sync.Map
}

// New returns the part.
func New(c *core.Core) *Part { return &Part{core: c, due: c.Notifier.Listen(core.DeliveryDue)} }

// Jobs returns the part's background jobs.
func Jobs(p *Part) []jobs.Job {
	return []jobs.Job{
		{Name: "switch off webhooks", Every: jobs.Often, Run: p.switchOffEndedWebhooks},
		{Name: "mail approval notices", Every: 5 * time.Second, Run: p.mailNotices},
		{Name: "renew delivery leases", Every: models.DeliveryLease / 6, Run: p.renewLeases},
		{Name: "wake the sender", Every: jobs.Often, Run: p.wakeSenderIfDue},
		{Name: "prune deliveries", Every: jobs.Often, Run: p.pruneDeliveries},
	}
}

const (
	// deliveryBatch is how many deliveries one claim takes from a destination.
	deliveryBatch = 32
	// pruneBatch is how many finished deliveries one run of the job removes.
	pruneBatch = 1000
)

// deliveryRules are what a kind of delivery must implement.
type deliveryRules struct {
	// target returns where a destination is now, or nil when nothing may be sent to it.
	target func(w *core.Write, destination string) (*models.Target, error)
	// gaveUp follows a delivery that has failed for good. The rest go on unless it closes the lane.
	gaveUp func(w *core.Write, delivery *models.Delivery) error
	// tried, if set, follows any other attempt.
	tried func(w *core.Write, delivery *models.Delivery) error
}

var deliveryKinds = map[models.DeliveryKind]deliveryRules{
	models.DeliverWebhook: {target: webhookTarget, gaveUp: webhookFailed},
	models.DeliverMail:    {target: mailTarget, gaveUp: noteMail, tried: noteMail},
	models.DeliverPush:    {target: pushTarget, gaveUp: pushFailed},
}

// retryNow ends a destination's back-off.
func retryNow(w *core.Write, kind models.DeliveryKind, destination string) error {
	w.WakeSender()
	if err := w.OpenLane(kind, destination, w.Now); err != nil {
		return err
	}
	return w.EndBackoff(destination, w.Now)
}

// startAfresh is retryNow for a destination whose earlier failures no longer count, as after a change of address.
func startAfresh(w *core.Write, kind models.DeliveryKind, destination string) error {
	if err := w.ResetFailures(destination); err != nil {
		return err
	}
	return retryNow(w, kind, destination)
}

// failPending fails all of a destination's pending deliveries.
func failPending(w *core.Write, destination, why string) error {
	if err := w.FailDeliveries(destination, why, w.Now); err != nil {
		return err
	}
	return w.CloseLane(destination)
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
// commit that queued a delivery, or a job that found one due. It is for one reader.
func (p *Part) DeliveriesDue() <-chan struct{} { return p.due.C }

// ClaimDeliveries leases up to limit of the destinations that are due. Follow each batch with FinishDeliveries.
func (p *Part) ClaimDeliveries(ctx context.Context, limit int) (batches []*Batch, err error) {
	if due, err := p.core.Read(ctx).DueLanes(p.core.Now(), 1); err != nil {
		return nil, err
	} else if len(due) == 0 {
		return nil, nil
	}
	err = p.core.WriteAsHub(ctx, func(w *core.Write) error {
		lanes, err := w.TakeDueLanes(w.Now, limit)
		for _, lane := range lanes {
			batch, err := leaseLane(w, lane)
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
func leaseLane(w *core.Write, lane *models.Lane) (*Batch, error) {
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
	lane.LeaseID, lane.DueAt = models.NewID("lse", w.Now), w.Now.Add(models.DeliveryLease)
	return &Batch{lane.Kind, lane.Destination, *target, deliveries, lane.LeaseID}, w.SaveLane(lane)
}

// FinishDeliveries records the attempts at a batch's first deliveries, of which
// only the last may have failed, and ends the lease. The others stay pending.
func (p *Part) FinishDeliveries(ctx context.Context, batch *Batch, attempts []models.Attempt) error {
	defer p.core.Notifier.Notify(core.AttemptAt.Of(batch.Destination))
	return p.core.WriteAsHub(ctx, func(w *core.Write) error {
		lane, err := w.Lane(batch.Destination)
		if err != nil {
			return err
		}
		// If the lease was lost, the attempts are still recorded, but the lane is left to whoever leases it now.
		leased := lane != nil && lane.LeaseID == batch.leaseID
		if leased {
			lane.LeaseID, lane.DueAt = "", w.Now
		}
		var givenUp *models.Delivery
		for n, attempt := range attempts {
			delivery := *batch.Deliveries[n]
			delivery.Record(attempt, w.Now)
			if leased && lane.Record(attempt, w.Now) {
				delivery.Status, delivery.FinishedAt, givenUp = models.DeliveryFailed, w.Now, &delivery
				lane.Failures, lane.FailingSince, lane.DueAt = 0, 0, w.Now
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
		if err := releaseLane(w, lane); err != nil || givenUp == nil {
			return err
		}
		return deliveryKinds[lane.Kind].gaveUp(w, givenUp)
	})
}

func releaseLane(w *core.Write, lane *models.Lane) error {
	pending, err := w.PendingDeliveries(lane.Destination, 1)
	if err != nil {
		return err
	}
	if len(pending) == 0 {
		return w.CloseLane(lane.Destination)
	}
	w.WakeSender()
	return w.SaveLane(lane)
}

// wakeSenderIfDue finds the ends of back-offs and leases, and what other processes queued.
func (p *Part) wakeSenderIfDue(ctx context.Context) error {
	due, err := p.core.Read(ctx).DueLanes(p.core.Now(), 1)
	if len(due) > 0 {
		p.due.Wake()
	}
	return err
}

func (p *Part) pruneDeliveries(ctx context.Context) error {
	horizon := p.core.Now().Add(-models.DeliveryLife)
	if found, err := p.core.Read(ctx).HasDeliveryFinishedBy(horizon); err != nil {
		return err
	} else if !found {
		return nil
	}
	return p.core.WriteAsHub(ctx, func(w *core.Write) error { return w.DeleteDeliveriesFinishedBy(horizon, pruneBatch) })
}

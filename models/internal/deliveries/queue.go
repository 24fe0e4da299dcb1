// Package deliveries is the part of the hub that sends things out: the queue, and its webhooks, pushes, mails and notices.
//
// Each delivery is a row, added in the write that causes it. Each destination with work has a lane, which
// holds its owner, its lease and its back-off. Several hubs share the queue through those leases.
//
// The row of a push or a mail says only what to send, such as a task and a revision. The content is loaded
// at each attempt, so queueing copies no content and no token waits in the queue.
package deliveries

import (
	"context"
	"slices"
	"sync"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/jobs"
	"parley/models/internal/notify"
	"parley/models/internal/store"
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
		{Name: "queue notices", Every: 5 * time.Second, Run: p.queueNotices},
		{Name: "renew delivery leases", Every: models.DeliveryLease / 6, Run: p.renewLeases},
		{Name: "wake the sender", Every: jobs.Often, Run: p.wakeSenderIfDue},
		{Name: "prune deliveries", Every: jobs.Often, Run: p.pruneDeliveries},
	}
}

const (
	// deliveryBatch is how many deliveries one claim takes from a destination.
	deliveryBatch = 32
	// claimBatch is how many destinations one write leases.
	claimBatch = 32
	// pruneBatch is how many deliveries one write removes or fails.
	pruneBatch = 1000
)

// deliveryRules are what a kind of delivery must implement.
type deliveryRules struct {
	// target returns where a lane's destination is now. When nothing may be sent
	// there it returns nil, after it has closed the lane or ended what is pending.
	target func(w *core.Write, lane *models.Lane) (*models.Target, error)
	// gaveUp follows a delivery that has failed for good. The rest go on unless it closes the lane.
	gaveUp func(w *core.Write, delivery *models.Delivery) error
	// tried, if set, follows any other attempt.
	tried func(w *core.Write, delivery *models.Delivery) error
	// size returns the bytes of a task that sending a delivery loads.
	size func(r *store.Reader, delivery *models.Delivery) (int64, error)
	// posts, if set, returns what is still to be posted of a stored delivery.
	posts func(r *store.Reader, delivery *models.Delivery) ([]*models.Delivery, error)
	// forgotten says that a finished delivery is deleted at once.
	forgotten bool
}

var deliveryKinds = map[models.DeliveryKind]deliveryRules{
	models.DeliverWebhook: {target: webhookTarget, gaveUp: webhookFailed, size: bodySize},
	models.DeliverMail:    {target: mailTarget, gaveUp: noteMail, tried: noteMail, size: mailSize},
	models.DeliverNotice:  {target: noticeTarget, gaveUp: noteNotice, tried: noteNotice, size: bodySize},
	models.DeliverPush:    {target: pushTarget, gaveUp: pushFailed, size: pushSize, posts: pushPosts, forgotten: true},
}

// retryNow ends the back-off of a lane, which it opens if need be.
func retryNow(w *core.Write, lane *models.Lane) error {
	w.WakeSender()
	w.OpenLane(lane.Kind, lane.Destination, lane.Owner, w.Now)
	return w.EndBackoff(lane.Destination, w.Now)
}

// startAfresh is retryNow for a destination whose earlier failures no longer count, as after a change of address.
func startAfresh(w *core.Write, lane *models.Lane) error {
	if err := w.ResetFailures(lane.Destination); err != nil {
		return err
	}
	return retryNow(w, lane)
}

// failPending fails the pending deliveries of a destination that takes no more.
func failPending(w *core.Write, lane *models.Lane, why string) error {
	ended, err := w.FailPending(lane.Destination, why, w.Now, pruneBatch)
	if err != nil {
		return err
	}
	return closeOnceEmpty(w, lane, ended)
}

// dropPending is failPending for a kind that is not kept.
func dropPending(w *core.Write, lane *models.Lane) error {
	ended, err := w.DeletePending(lane.Destination, pruneBatch)
	if err != nil {
		return err
	}
	return closeOnceEmpty(w, lane, ended)
}

// closeOnceEmpty leaves a lane due after a full batch, so that its target ends the next batch in another write.
func closeOnceEmpty(w *core.Write, lane *models.Lane, ended int64) error {
	if ended == pruneBatch {
		return retryNow(w, lane)
	}
	return w.CloseLane(lane.Destination)
}

// Batch is the next deliveries of one destination, in order, leased for models.DeliveryLease.
type Batch struct {
	Kind        models.DeliveryKind
	Destination string
	Target      models.Target
	Deliveries  []*models.Delivery
	// Owner is that of the destination's lane.
	Owner   string
	leaseID string
}

// DeliveriesDue receives when LeaseDeliveries may have something: after a
// commit that queued a delivery, or a job that found one due. It is for one reader.
func (p *Part) DeliveriesDue() <-chan struct{} { return p.due.C }

// ClaimDeliveries is LeaseDeliveries and LoadDeliveries in one, with no bound on memory.
func (p *Part) ClaimDeliveries(ctx context.Context, limit int) ([]*Batch, error) {
	batches, err := p.LeaseDeliveries(ctx, limit)
	for _, batch := range batches {
		if err := p.LoadDeliveries(ctx, batch, func(int64) bool { return true }); err != nil {
			return nil, err
		}
	}
	return batches, err
}

// LeaseDeliveries leases up to limit of the destinations that are due, shared out by
// models.ShareSlots. Follow each batch with LoadDeliveries, and then FinishDeliveries.
func (p *Part) LeaseDeliveries(ctx context.Context, limit int) (batches []*Batch, err error) {
	r, limit := p.core.Read(ctx), min(limit, claimBatch)
	if due, err := r.HasDueLane(p.core.Now()); !due || err != nil {
		return nil, err
	}
	demands, err := r.SlotDemands(p.core.Now(), limit)
	if err != nil {
		return nil, err
	}
	granted := models.ShareSlots(demands, limit)
	if !slices.ContainsFunc(granted, func(slots int) bool { return slots > 0 }) {
		return nil, nil
	}
	err = p.core.WriteAsHub(ctx, func(w *core.Write) error {
		w.WakeSender() // more may be due than one write leases
		for n, slots := range granted {
			if slots == 0 {
				continue
			}
			leased, err := leaseLanes(w, demands[n].Owner, slots)
			if err != nil {
				return err
			}
			batches = append(batches, leased...)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return batches, nil
}

func leaseLanes(w *core.Write, owner string, limit int) (batches []*Batch, _ error) {
	lanes, err := w.TakeDueLanes(owner, w.Now, limit)
	for _, lane := range lanes {
		batch, err := leaseLane(w, lane)
		if err != nil {
			return nil, err
		}
		if batch != nil {
			batches = append(batches, batch)
		}
	}
	return batches, err
}

// leaseLane returns nil when there is nothing to send.
func leaseLane(w *core.Write, lane *models.Lane) (*Batch, error) {
	target, err := deliveryKinds[lane.Kind].target(w, lane)
	if err != nil {
		return nil, err
	}
	if target == nil {
		return nil, nil
	}
	deliveries, err := w.PendingDeliveries(lane.Destination, models.Bound{Rows: deliveryBatch, Bytes: batchBytes})
	if err != nil {
		return nil, err
	}
	if len(deliveries) == 0 {
		return nil, w.CloseLane(lane.Destination)
	}
	lane.LeaseID, lane.DueAt = models.NewID("lse", w.Now), w.Now.Add(models.DeliveryLease)
	return &Batch{lane.Kind, lane.Destination, *target, deliveries, lane.Owner, lane.LeaseID}, w.SaveLane(lane)
}

// FinishDeliveries records the attempts at a batch's first deliveries, of which
// only the last may have failed, and ends the lease. The others stay pending.
func (p *Part) FinishDeliveries(ctx context.Context, batch *Batch, attempts []models.Attempt) error {
	defer p.core.Notifier.Notify(core.AttemptAt.Of(batch.Destination))
	return p.core.WriteAsHubFor(ctx, "deliveries of "+batch.Owner, func(w *core.Write) error {
		w.WakeSender() // this lane may have more, and its owner has a slot again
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
			if delivery.MorePosts && n+1 < len(attempts) {
				continue // the next attempt is at the same row
			}
			if err := saveAttempt(w, &delivery); err != nil {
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

func saveAttempt(w *core.Write, delivery *models.Delivery) error {
	if delivery.Status != models.DeliveryPending && deliveryKinds[delivery.Kind].forgotten {
		return w.DeleteDelivery(delivery)
	}
	return w.SaveAttempt(delivery)
}

func releaseLane(w *core.Write, lane *models.Lane) error {
	next, err := w.NextDelivery(lane.Destination)
	if err != nil {
		return err
	}
	if next == nil {
		return w.CloseLane(lane.Destination)
	}
	return w.SaveLane(lane)
}

// wakeSenderIfDue finds the ends of back-offs and leases, and what other processes queued.
func (p *Part) wakeSenderIfDue(ctx context.Context) error {
	due, err := p.core.Read(ctx).HasDueLane(p.core.Now())
	if due {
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

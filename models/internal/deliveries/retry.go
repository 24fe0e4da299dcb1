package deliveries

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
)

// TryNow has a pending delivery tried without further back-off. It does nothing to one
// that has finished meanwhile, and returns the delivery as it was.
func (p *Part) TryNow(ctx context.Context, actor models.Actor, deliveryID string) (*models.Delivery, error) {
	return p.retry(ctx, actor, deliveryID, false)
}

// SendAgain is TryNow, but queues a finished delivery's event or mail once more. It does so once
// for each delivery: after that, the new delivery is the one to send again.
func (p *Part) SendAgain(ctx context.Context, actor models.Actor, deliveryID string) (*models.Delivery, error) {
	return p.retry(ctx, actor, deliveryID, true)
}

func (p *Part) retry(ctx context.Context, actor models.Actor, deliveryID string, evenIfFinished bool) (delivery *models.Delivery, err error) {
	err = p.core.AdminWrite(ctx, actor, func(w *core.Write) error {
		if delivery, err = w.Delivery(deliveryID); err != nil {
			return err
		}
		if delivery == nil {
			return models.Errorf(models.NotFound, "no delivery has this id; a finished one is kept for a week")
		}
		lane, audit, err := prepareRetry(w, delivery)
		if err != nil {
			return err
		}
		return core.Once(w, w.ScopeOf("retry", deliveryID), func() error {
			if delivery.Status != models.DeliveryPending {
				if !evenIfFinished || delivery.SentAgain {
					return nil
				}
				w.Queue(lane.Owner, *delivery)
				if err := w.MarkSentAgain(delivery); err != nil {
					return err
				}
			}
			audit()
			return retryNow(w, lane)
		})
	})
	return delivery, err
}

// prepareRetry checks that a delivery may be sent again, and returns its lane and the function that audits it.
func prepareRetry(w *core.Write, delivery *models.Delivery) (lane *models.Lane, audit func(), err error) {
	if delivery.Kind == models.DeliverMail {
		order, err := orderOf(delivery)
		if err != nil {
			return nil, nil, err
		}
		mail, err := describeMail(&w.Reader, delivery, w.Now)
		return &models.Lane{Kind: delivery.Kind, Destination: delivery.Destination, Owner: order.Owner()}, func() {
			w.Audit(models.AuditEntry{Action: models.AuditMailSentAgain, Target: mail.To, TaskID: mail.TaskID, Detail: delivery.ID})
		}, err
	}
	webhook, err := findWebhook(&w.Reader, w.Actor, delivery.Destination)
	if err != nil {
		return nil, nil, err
	}
	return webhookLane(webhook), func() { auditWebhook(w, models.AuditWebhookSentAgain, webhook, delivery.EventID, nil) }, webhook.MaySendAgain()
}

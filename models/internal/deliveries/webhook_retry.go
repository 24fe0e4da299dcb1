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

// SendAgain is TryNow, but queues a finished delivery's event once more. It does so once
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
		webhook, err := findWebhook(&w.Reader, w.Actor, delivery.Destination)
		if err != nil {
			return err
		}
		if err := webhook.MaySendAgain(); err != nil {
			return err
		}
		return core.Once(w, w.ScopeOf("retry", deliveryID), func() error {
			if delivery.Status != models.DeliveryPending {
				if !evenIfFinished || delivery.SentAgain {
					return nil
				}
				if err := w.Queue(webhook.KeyID, *delivery); err != nil {
					return err
				}
				if err := w.MarkSentAgain(delivery); err != nil {
					return err
				}
			}
			auditWebhook(w, models.AuditWebhookSentAgain, webhook, delivery.EventID, nil)
			return retryNow(w, webhookLane(webhook))
		})
	})
	return delivery, err
}

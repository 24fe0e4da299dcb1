package deliveries

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
)

func webhookTarget(w *core.Write, id string) (*models.Target, error) {
	webhook, err := w.Webhook("", id)
	if err != nil {
		return nil, err
	}
	if webhook == nil || !webhook.Enabled || webhook.Ended(w.Now) != "" {
		return nil, nil
	}
	return webhook.Target(w.Now), nil
}

func webhookFailed(w *core.Write, delivery *models.Delivery) error {
	webhook, err := w.Webhook("", delivery.Destination)
	if err != nil {
		return err
	}
	if webhook == nil {
		return nil
	}
	return switchOff(w, webhook, "a delivery was given up: "+delivery.LastError)
}

// switchOff is the hub's own decision. What is pending waits for the webhook to be switched on again.
func switchOff(w *core.Write, webhook *models.Webhook, why string) error {
	webhook.Enabled, webhook.DisabledReason = false, why
	if err := w.SaveWebhook(webhook); err != nil {
		return err
	}
	auditWebhook(w, models.AuditWebhookSwitchedOff, webhook, why, nil)
	return w.CloseLane(webhook.ID)
}

// switchOffEndedWebhooks switches off the webhooks whose key has ended. They got nothing
// from that moment on; this only gives them their reason.
func (p *Part) switchOffEndedWebhooks(ctx context.Context) error {
	subscribers, err := p.core.Read(ctx).Subscribers()
	now := p.core.Now()
	for _, webhooks := range subscribers {
		for _, webhook := range webhooks {
			if why := webhook.Ended(now); why != "" {
				if err := p.core.WriteAsHub(ctx, func(w *core.Write) error { return endWebhook(w, webhook.ID, why) }); err != nil {
					return err
				}
			}
		}
	}
	return err
}

func endWebhook(w *core.Write, id, why string) error {
	webhook, err := w.Webhook("", id)
	if err != nil {
		return err
	}
	if webhook == nil || !webhook.Enabled {
		return nil
	}
	if err := switchOff(w, webhook, why); err != nil {
		return err
	}
	return failPending(w, id, "the webhook stopped: "+why)
}

// WebhookDeliveries lists a webhook's deliveries, newest first.
func (p *Part) WebhookDeliveries(ctx context.Context, actor models.Actor, id string, paging models.Paging) (page models.Page[*models.Delivery], err error) {
	r := p.core.Read(ctx)
	if _, err := findWebhook(r, actor, id); err != nil {
		return page, err
	}
	after, size, err := paging.Bounds()
	if err != nil {
		return page, err
	}
	return r.Deliveries(id, after, size)
}

// SendAgain queues a finished delivery's event once more, or has a pending one
// tried without further back-off. It returns the delivery as it was.
func (p *Part) SendAgain(ctx context.Context, actor models.Actor, deliveryID string) (delivery *models.Delivery, err error) {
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
		if delivery.Status != models.DeliveryPending {
			if err := w.Queue(*delivery); err != nil {
				return err
			}
		}
		auditWebhook(w, models.AuditWebhookSentAgain, webhook, delivery.EventID, nil)
		return retryNow(w, delivery.Kind, webhook.ID)
	})
	return delivery, err
}

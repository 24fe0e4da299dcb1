package hub

import (
	"context"
	"errors"
	"slices"

	"parley/models"
)

// queueWebhooks owes a stored event to each webhook that wants it. With no
// webhook it costs one look at the cache.
func (w *write) queueWebhooks(event *models.Event) error {
	subscribers, err := w.Subscribers()
	if len(subscribers) == 0 {
		return err
	}
	delivery := models.Delivery{Kind: models.DeliverWebhook, EventID: event.ID, EventType: event.Type}
	for _, identity := range slices.Compact([]string{"", event.Audience}) {
		for _, webhook := range subscribers[identity] {
			if !webhook.Wants(event) {
				continue
			}
			if delivery.Body == "" {
				delivery.Body, err = encode(event)
			}
			delivery.Destination = webhook.ID
			if err := errors.Join(err, w.queue(delivery)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *write) webhookTarget(id string) (*models.Target, error) {
	webhook, err := w.Webhook("", id)
	if webhook == nil || !webhook.Enabled || webhook.Ended(w.now) != "" {
		return nil, err
	}
	return webhook.Target(w.now), nil
}

func (w *write) webhookFailed(delivery *models.Delivery) error {
	webhook, err := w.Webhook("", delivery.Destination)
	if webhook == nil {
		return err
	}
	return w.switchOff(webhook, "a delivery was given up: "+delivery.LastError)
}

// switchOff is the hub's own decision. What is pending waits for the webhook to be switched on again.
func (w *write) switchOff(webhook *models.Webhook, why string) error {
	webhook.Enabled, webhook.DisabledReason = false, why
	return errors.Join(w.SaveWebhook(webhook), w.CloseLane(webhook.ID), w.auditWebhook(models.AuditWebhookSwitchedOff, webhook, why, nil))
}

// endWebhooks switches off the webhooks whose key has ended. They got nothing
// from that moment on; this only gives them their reason.
func (h *Hub) endWebhooks(ctx context.Context) error {
	subscribers, err := h.store.Read(context.Background()).Subscribers()
	now := h.Now()
	for _, webhooks := range subscribers {
		for _, webhook := range webhooks {
			if why := webhook.Ended(now); why != "" {
				err = errors.Join(err, h.write(ctx, models.Actor{}, func(w *write) error { return w.endWebhook(webhook.ID, why) }))
			}
		}
	}
	return err
}

func (w *write) endWebhook(id, why string) error {
	webhook, err := w.Webhook("", id)
	if webhook == nil || !webhook.Enabled {
		return err
	}
	return errors.Join(w.switchOff(webhook, why), w.abandon(id, "the webhook stopped: "+why))
}

// WebhookDeliveries lists a webhook's deliveries, newest first.
func (h *Hub) WebhookDeliveries(_ context.Context, actor models.Actor, id string, paging models.Paging) (page models.Page[*models.Delivery], err error) {
	r := h.store.Read(context.Background())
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
func (h *Hub) SendAgain(ctx context.Context, actor models.Actor, deliveryID string) (delivery *models.Delivery, err error) {
	err = h.write(ctx, actor, func(w *write) error {
		if err := w.actor.Require(models.PermAdmin); err != nil {
			return err
		}
		if delivery, err = w.Delivery(deliveryID); err != nil {
			return err
		}
		if delivery == nil {
			return models.Errorf(models.NotFound, "no delivery has this id; a finished one is kept for a week")
		}
		webhook, err := findWebhook(&w.Reader, w.actor, delivery.Destination)
		if err != nil {
			return err
		}
		if err := webhook.MaySendAgain(); err != nil {
			return err
		}
		if delivery.Status != models.DeliveryPending {
			err = w.queue(*delivery)
		}
		return errors.Join(err, w.hurry(delivery.Kind, webhook.ID), w.auditWebhook(models.AuditWebhookSentAgain, webhook, delivery.EventID, nil))
	})
	return delivery, err
}

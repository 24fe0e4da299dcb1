package hub

import (
	"context"
	"errors"

	"parley/models"
	"parley/models/internal/store"
)

// IssuedWebhook is a webhook and the secret that signs its deliveries.
type IssuedWebhook struct {
	Webhook *models.Webhook `json:"webhook"`
	Secret  string          `json:"secret"`
}

// CreateWebhook has the events that the actor's key may read posted to an address, from now on.
func (h *Hub) CreateWebhook(ctx context.Context, actor models.Actor, in models.WebhookInput) (*IssuedWebhook, error) {
	var webhook *models.Webhook
	err := h.write(ctx, actor, func(w *write) error {
		identity, err := w.subscriber()
		if err != nil {
			return err
		}
		if webhook, err = models.NewWebhook(in, w.actor.Key, identity, w.now); err != nil {
			return err
		}
		id, err := once(w, w.request("webhook", []any{identity, in}), func() (string, error) { return webhook.ID, w.addWebhook(webhook) })
		if err != nil {
			return err
		}
		webhook, err = findWebhook(&w.Reader, w.actor, id)
		return err
	})
	if err != nil {
		return nil, err
	}
	return &IssuedWebhook{webhook, webhook.Secret}, nil
}

// subscriber returns the identity whose events the actor's new webhook gets, or "" for everyone's.
func (w *write) subscriber() (string, error) {
	if err := w.actor.Require(models.PermWebhooks); err != nil {
		return "", err
	}
	if w.actor.Key == nil {
		return "", models.KeyRequired()
	}
	if w.actor.Key.Has(models.PermAdmin) {
		if scope, err := w.actor.EventScope(); err != nil || scope.All {
			return "", err
		}
	}
	return w.actor.Acting(models.PermWebhooks)
}

func (w *write) addWebhook(webhook *models.Webhook) error {
	count, err := w.CountWebhooks(webhook.KeyID)
	if err != nil {
		return err
	}
	if count >= models.MaxWebhooks {
		return models.Errorf(models.InvalidInput, "this key already has the limit of %d webhooks; delete one first", models.MaxWebhooks)
	}
	changes := models.Changes{models.ChangeOf("eventTypes", nil, webhook.EventTypes)}
	return errors.Join(w.SaveWebhook(webhook), w.auditWebhook(models.AuditWebhookCreated, webhook, "", changes))
}

func (w *write) auditWebhook(action models.AuditAction, webhook *models.Webhook, note string, changes models.Changes) error {
	entry := models.AuditEntry{Action: action, Identity: webhook.Identity, Target: webhook.ID, Detail: webhook.Origin(), Changes: changes}
	if note != "" {
		entry.Detail += ", " + note
	}
	return w.audit(entry)
}

// webhookOwner returns the key whose webhooks the actor may manage. For an admin it is "": any.
func webhookOwner(actor models.Actor) (string, error) {
	if actor.IsAdmin() {
		return "", nil
	}
	return actor.ID(), actor.Require(models.PermWebhooks)
}

func findWebhook(r *store.Reader, actor models.Actor, id string) (*models.Webhook, error) {
	owner, err := webhookOwner(actor)
	if err != nil {
		return nil, err
	}
	webhook, err := r.Webhook(owner, id)
	if err != nil {
		return nil, err
	}
	if webhook == nil {
		return nil, models.Errorf(models.NotFound, "no webhook has this id")
	}
	return webhook, noteFailure(r, webhook)
}

func noteFailure(r *store.Reader, webhook *models.Webhook) error {
	lane, err := r.Lane(webhook.ID)
	if lane != nil && lane.Failures > 0 {
		webhook.FailingSince, webhook.NextAttemptAt = lane.FailingSince, lane.DueAt
	}
	return err
}

// Webhook returns one of the actor's webhooks. An admin has them all.
func (h *Hub) Webhook(_ context.Context, actor models.Actor, id string) (*models.Webhook, error) {
	return findWebhook(h.store.Read(context.Background()), actor, id)
}

// Webhooks lists the actor's webhooks, newest first.
func (h *Hub) Webhooks(_ context.Context, actor models.Actor, paging models.Paging) (page models.Page[*models.Webhook], err error) {
	owner, err := webhookOwner(actor)
	if err != nil {
		return page, err
	}
	after, size, err := paging.Bounds()
	if err != nil {
		return page, err
	}
	r := h.store.Read(context.Background())
	page, err = r.Webhooks(owner, after, size)
	for _, webhook := range page.Items {
		err = errors.Join(err, noteFailure(r, webhook))
	}
	return page, err
}

// changeWebhook makes a change once for each idempotency key, and returns the webhook as it is now.
func (h *Hub) changeWebhook(ctx context.Context, actor models.Actor, id, kind string, in any, change func(*write, *models.Webhook) error) (webhook *models.Webhook, err error) {
	err = h.write(ctx, actor, func(w *write) error {
		if webhook, err = findWebhook(&w.Reader, w.actor, id); err != nil {
			return err
		}
		if _, err := once(w, w.request(kind, []any{id, in}), func() (bool, error) { return true, change(w, webhook) }); err != nil {
			return err
		}
		webhook, err = findWebhook(&w.Reader, w.actor, id)
		return err
	})
	return webhook, err
}

// UpdateWebhook changes a webhook. Switching it on, or giving it a new address, has what is pending tried at once.
func (h *Hub) UpdateWebhook(ctx context.Context, actor models.Actor, id string, patch models.WebhookPatch) (*models.Webhook, error) {
	return h.changeWebhook(ctx, actor, id, "webhook change", patch, func(w *write, webhook *models.Webhook) error {
		was := *webhook
		changes, err := webhook.Apply(patch, w.now)
		if len(changes) == 0 {
			return err
		}
		if was.Enabled && !webhook.Enabled {
			webhook.DisabledReason = "its key switched it off"
			if w.actor.ID() != webhook.KeyID {
				webhook.DisabledReason = "an admin switched it off"
			}
		}
		if webhook.Enabled != was.Enabled || webhook.URL != was.URL {
			err = errors.Join(w.ResetFailures(id), w.hurry(models.DeliverWebhook, id))
		}
		return errors.Join(err, w.SaveWebhook(webhook), w.auditWebhook(models.AuditWebhookChanged, webhook, "", changes))
	})
}

// RotateWebhookSecret gives a webhook a new secret. For the overlap, deliveries carry both signatures.
func (h *Hub) RotateWebhookSecret(ctx context.Context, actor models.Actor, id string, in models.Rotation) (*IssuedWebhook, error) {
	webhook, err := h.changeWebhook(ctx, actor, id, "webhook secret", in, func(w *write, webhook *models.Webhook) error {
		if err := webhook.Rotate(in, w.now); err != nil {
			return err
		}
		note := "the old secret signs until " + webhook.PreviousSecretExpiresAt.String()
		return errors.Join(w.SaveWebhook(webhook), w.auditWebhook(models.AuditWebhookRotated, webhook, note, nil))
	})
	if err != nil {
		return nil, err
	}
	return &IssuedWebhook{webhook, webhook.Secret}, nil
}

// DeleteWebhook removes a webhook. What it was still owed is not sent.
func (h *Hub) DeleteWebhook(ctx context.Context, actor models.Actor, id string) error {
	return h.write(ctx, actor, func(w *write) error {
		_, err := once(w, w.request("webhook deletion", []byte(id)), func() (bool, error) {
			webhook, err := findWebhook(&w.Reader, w.actor, id)
			if err != nil {
				return false, err
			}
			return true, errors.Join(w.DeleteWebhook(webhook), w.abandon(id, "the webhook was deleted"), w.auditWebhook(models.AuditWebhookDeleted, webhook, "", nil))
		})
		return err
	})
}

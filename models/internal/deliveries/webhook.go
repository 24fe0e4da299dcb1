package deliveries

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// IssuedWebhook is a webhook and the secret that signs its deliveries.
type IssuedWebhook struct {
	Webhook *models.Webhook `json:"webhook"`
	Secret  string          `json:"secret"`
}

// CreateWebhook has the events that the actor's key may read posted to an address, from now on.
func (p *Part) CreateWebhook(ctx context.Context, actor models.Actor, in models.WebhookInput) (*IssuedWebhook, error) {
	var webhook *models.Webhook
	err := p.core.Write(ctx, actor, func(w *core.Write) error {
		identity, err := subscriber(w)
		if err != nil {
			return err
		}
		if webhook, err = models.NewWebhook(in, w.Actor.Key, identity, w.Now); err != nil {
			return err
		}
		id, err := core.Idempotent(w, w.ScopeOf("webhook", []any{identity, in}), func() (string, error) { return webhook.ID, addWebhook(w, webhook) })
		if err != nil {
			return err
		}
		webhook, err = findWebhook(&w.Reader, w.Actor, id)
		return err
	})
	if err != nil {
		return nil, err
	}
	return &IssuedWebhook{webhook, webhook.Secret}, nil
}

// subscriber returns the identity whose events the actor's new webhook gets, or "" for everyone's.
func subscriber(w *core.Write) (string, error) {
	if err := w.Actor.Require(models.PermWebhooks); err != nil {
		return "", err
	}
	if w.Actor.Kind() != models.ActorKey {
		return "", models.KeyRequired()
	}
	if w.Actor.Key.Has(models.PermAdmin) {
		if scope, err := w.Actor.EventScope(); err != nil || scope.All {
			return "", err
		}
	}
	return w.Actor.Acting(models.PermWebhooks)
}

func addWebhook(w *core.Write, webhook *models.Webhook) error {
	count, err := w.CountWebhooks(webhook.KeyID)
	if err != nil {
		return err
	}
	if count >= models.MaxWebhooks {
		return models.Errorf(models.InvalidInput, "this key already has the limit of %d webhooks; delete one first", models.MaxWebhooks)
	}
	changes := models.Changes{models.ChangeOf("eventTypes", nil, webhook.EventTypes)}
	if webhook.Format != models.FormatStandard {
		changes = append(changes, models.ChangeOf("format", nil, webhook.Format))
	}
	auditWebhook(w, models.AuditWebhookCreated, webhook, "", changes)
	return w.SaveWebhook(webhook)
}

func auditWebhook(w *core.Write, action models.AuditAction, webhook *models.Webhook, note string, changes models.Changes) {
	entry := models.AuditEntry{Action: action, Identity: webhook.Identity, Target: webhook.ID, Detail: webhook.Origin(), Changes: changes}
	if note != "" {
		entry.Detail += ", " + note
	}
	w.Audit(entry)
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
	return webhook, r.AddFailure(webhook)
}

// Webhook returns one of the actor's webhooks. An admin has them all.
func (p *Part) Webhook(ctx context.Context, actor models.Actor, id string) (*models.Webhook, error) {
	return findWebhook(p.core.Read(ctx), actor, id)
}

// Webhooks lists the actor's webhooks, newest first.
func (p *Part) Webhooks(ctx context.Context, actor models.Actor, paging models.Paging) (page models.Page[*models.Webhook], err error) {
	owner, err := webhookOwner(actor)
	if err != nil {
		return page, err
	}
	r := p.core.Read(ctx)
	page, err = r.Webhooks(owner, paging)
	for _, webhook := range page.Items {
		if err := r.AddFailure(webhook); err != nil {
			return page, err
		}
	}
	return page, err
}

// changeWebhook makes a change once for each idempotency key, and returns the webhook as it is now.
func (p *Part) changeWebhook(ctx context.Context, actor models.Actor, id, kind string, in any, change func(*core.Write, *models.Webhook) error) (webhook *models.Webhook, err error) {
	err = p.core.Write(ctx, actor, func(w *core.Write) error {
		if webhook, err = findWebhook(&w.Reader, w.Actor, id); err != nil {
			return err
		}
		if _, err := core.Idempotent(w, w.ScopeOf(kind, []any{id, in}), func() (bool, error) { return true, change(w, webhook) }); err != nil {
			return err
		}
		webhook, err = findWebhook(&w.Reader, w.Actor, id)
		return err
	})
	return webhook, err
}

// UpdateWebhook changes a webhook. Switching it on, or giving it a new address or format, has what is pending tried at once.
func (p *Part) UpdateWebhook(ctx context.Context, actor models.Actor, id string, patch models.WebhookPatch) (*models.Webhook, error) {
	return p.changeWebhook(ctx, actor, id, "webhook change", patch, func(w *core.Write, webhook *models.Webhook) error {
		was := *webhook
		changes, err := webhook.Apply(patch, w.Now)
		if err != nil {
			return err
		}
		if len(changes) == 0 {
			return nil
		}
		if was.Enabled && !webhook.Enabled {
			webhook.DisabledReason = "its key switched it off"
			if w.Actor.ID() != webhook.KeyID {
				webhook.DisabledReason = "an admin switched it off"
			}
		}
		if webhook.Enabled != was.Enabled || webhook.URL != was.URL || webhook.Format != was.Format {
			if err := startAfresh(w, webhookLane(webhook)); err != nil {
				return err
			}
		}
		auditWebhook(w, models.AuditWebhookChanged, webhook, "", changes)
		return w.SaveWebhook(webhook)
	})
}

// RotateWebhookSecret gives a webhook a new secret. For the overlap, deliveries carry both signatures.
func (p *Part) RotateWebhookSecret(ctx context.Context, actor models.Actor, id string, in models.Rotation) (*IssuedWebhook, error) {
	webhook, err := p.changeWebhook(ctx, actor, id, "webhook secret", in, func(w *core.Write, webhook *models.Webhook) error {
		if err := webhook.Rotate(in, w.Now); err != nil {
			return err
		}
		note := "the old secret signs until " + webhook.PreviousSecretExpiresAt.String()
		auditWebhook(w, models.AuditWebhookRotated, webhook, note, nil)
		return w.SaveWebhook(webhook)
	})
	if err != nil {
		return nil, err
	}
	return &IssuedWebhook{webhook, webhook.Secret}, nil
}

// DeleteWebhook removes a webhook. Its pending deliveries are not sent.
func (p *Part) DeleteWebhook(ctx context.Context, actor models.Actor, id string) error {
	return p.core.Write(ctx, actor, func(w *core.Write) error {
		_, err := core.Idempotent(w, w.ScopeOf("webhook deletion", []byte(id)), func() (bool, error) {
			webhook, err := findWebhook(&w.Reader, w.Actor, id)
			if err != nil {
				return false, err
			}
			if err := w.DeleteWebhook(webhook); err != nil {
				return false, err
			}
			auditWebhook(w, models.AuditWebhookDeleted, webhook, "", nil)
			return true, failPending(w, webhookLane(webhook), webhookDeleted)
		})
		return err
	})
}

// Why a webhook's pending deliveries were not sent.
const (
	webhookDeleted = "the webhook was deleted"
	webhookStopped = "the webhook stopped: "
)

func webhookLane(webhook *models.Webhook) *models.Lane {
	return &models.Lane{Destination: webhook.ID, Kind: models.DeliverWebhook, Owner: webhook.KeyID}
}

func webhookTarget(w *core.Write, lane *models.Lane) (*models.Target, error) {
	webhook, err := w.Webhook("", lane.Destination)
	switch {
	case err != nil:
		return nil, err
	case webhook == nil:
		return nil, failPending(w, lane, webhookDeleted)
	case webhook.Ended(w.Now) != "":
		return nil, failPending(w, lane, webhookStopped+webhook.Ended(w.Now))
	case !webhook.Enabled:
		return nil, w.CloseLane(lane.Destination)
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
	return switchOff(w, webhook, models.GivenUp+delivery.LastError)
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
	return failPending(w, webhookLane(webhook), webhookStopped+why)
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

package store

import (
	"gorm.io/gorm"

	"parley/models"
)

// withKeys gives each of a query's webhooks its key.
func (r *Reader) withKeys(webhooks []*models.Webhook, err error) ([]*models.Webhook, error) {
	for n := 0; n < len(webhooks) && err == nil; n++ {
		webhooks[n].Key, err = r.Key(webhooks[n].KeyID)
	}
	return webhooks, err
}

func (r *Reader) webhooksOf(keyID string) *gorm.DB {
	if keyID == "" {
		return r.db()
	}
	return r.db().Where("key_id = ?", keyID)
}

// Webhook returns the webhook with that id, if it is that key's. "" is any key.
func (r *Reader) Webhook(keyID, id string) (*models.Webhook, error) {
	if !models.Storable(id) {
		return nil, nil
	}
	return first(r.withKeys(all[models.Webhook](r.webhooksOf(keyID).Where("id = ?", id))))
}

// Webhooks returns a page of a key's webhooks, newest first. "" is any key.
func (r *Reader) Webhooks(keyID string, paging models.Paging) (models.Page[*models.Webhook], error) {
	page, err := newestByID(r.webhooksOf(keyID), paging, func(w *models.Webhook) models.Position { return models.Position{At: w.CreatedAt, Name: w.ID} })
	page.Items, err = r.withKeys(page.Items, err)
	return page, err
}

// AddFailure sets the fields that a webhook has while its receiver fails.
func (r *Reader) AddFailure(webhook *models.Webhook) error {
	lane, err := r.Lane(webhook.ID)
	if lane == nil || lane.Failures == 0 {
		return err
	}
	webhook.FailingSince, webhook.NextAttemptAt, webhook.Attempting = lane.FailingSince, lane.DueAt, lane.LeaseID != ""
	oldest, err := r.NextDelivery(webhook.ID) // the later ones wait behind it
	if oldest != nil {
		webhook.LastError = oldest.LastError
	}
	return err
}

// FailingWebhooks returns the newest of the webhooks of live keys whose receiver fails, and counts the others.
// One that was switched off for failing counts for as long as the delivery that was given up is kept.
func (r *Reader) FailingWebhooks(now models.Time, limit int) (_ []*models.Webhook, more int, err error) {
	failing := func() *gorm.DB {
		return r.db().Model(&models.Webhook{}).
			Where("EXISTS (SELECT 1 FROM keys WHERE keys.id = key_id AND revoked_at = 0 AND (expires_at = 0 OR expires_at > ?))", now).
			Where(`(enabled AND EXISTS (SELECT 1 FROM lanes WHERE destination = webhooks.id AND failures > 0)
				OR disabled_reason LIKE ? AND EXISTS (SELECT 1 FROM deliveries WHERE destination = webhooks.id AND status <> 'pending'))`, models.GivenUp+"%")
	}
	webhooks, err := r.withKeys(all[models.Webhook](failing().Order("id DESC").Limit(limit)))
	for _, webhook := range webhooks {
		if err := r.AddFailure(webhook); err != nil {
			return nil, 0, err
		}
	}
	if err != nil || len(webhooks) < limit {
		return webhooks, 0, err
	}
	var total int64
	err = failing().Count(&total).Error
	return webhooks, max(int(total)-limit, 0), err
}

// CountWebhooks counts a key's webhooks.
func (r *Reader) CountWebhooks(keyID string) (int64, error) {
	return r.number("SELECT count(*) FROM webhooks WHERE key_id = ?", keyID)
}

// Subscribers returns, from the cache, the webhooks that are switched on, by
// their identity. Those that get everyone's events are under "".
func (r *Reader) Subscribers() (map[string][]*models.Webhook, error) {
	index, err := cached(r.cache, cachedWebhooks, "", r.loadSubscribers)
	if err != nil {
		return nil, err
	}
	return *index, nil
}

func (r *Reader) loadSubscribers() (*map[string][]*models.Webhook, error) {
	webhooks, err := all[models.Webhook](r.db().Where("enabled = ?", true))
	if err != nil {
		return nil, err
	}
	keys, err := all[models.Key](r.db().Where("id IN (SELECT key_id FROM webhooks)"))
	if err != nil {
		return nil, err
	}
	byID, index := map[string]*models.Key{}, map[string][]*models.Webhook{}
	for _, key := range keys {
		byID[key.ID] = key
	}
	for _, webhook := range webhooks {
		if webhook.Key = byID[webhook.KeyID]; webhook.Key != nil { // else it was deleted between the two reads
			index[webhook.Identity] = append(index[webhook.Identity], webhook)
		}
	}
	return &index, nil
}

// SaveWebhook adds or replaces a webhook.
func (tx *Tx) SaveWebhook(w *models.Webhook) error {
	return tx.changeRegistry(cacheKey{kind: cachedWebhooks}, tx.db().Save(w).Error)
}

// DeleteWebhook removes a webhook.
func (tx *Tx) DeleteWebhook(w *models.Webhook) error {
	return tx.changeRegistry(cacheKey{kind: cachedWebhooks}, tx.db().Delete(w).Error)
}

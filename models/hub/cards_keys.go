package hub

import (
	"context"
	"errors"
	"time"

	"parley/models"
	"parley/models/internal/store"
)

// signingCardKey returns the key that signs cards, and makes it on first use.
func (h *Hub) signingCardKey(ctx context.Context) (*models.CardKey, error) {
	key, err := h.store.Read(context.Background()).SigningCardKey()
	if key != nil || err != nil {
		return key, err
	}
	err = h.store.Write(ctx, func(tx *store.Tx) (err error) {
		if key, err = tx.SigningCardKey(); key != nil || err != nil {
			return err // another request or process came first
		}
		key = models.NewCardKey(h.Now())
		return tx.AddCardKey(key)
	})
	if err != nil {
		return nil, err
	}
	return key, nil
}

// CardKeys returns the published keys without their private halves, the one that signs first.
// It reads past the cache, so it has a key as soon as any process signs with it.
func (h *Hub) CardKeys(ctx context.Context) ([]*models.CardKey, error) {
	if _, err := h.signingCardKey(ctx); err != nil {
		return nil, err
	}
	return h.store.Read(context.Background()).CardKeys(h.Now())
}

// KeySet returns the keys that verify the hub's cards. They are public.
func (h *Hub) KeySet(ctx context.Context) (models.KeySet, error) {
	keys, err := h.CardKeys(ctx)
	return models.KeySetOf(keys...), err
}

// RotateCardKey has a new key sign every card, and returns the keys that are then published. It takes an admin.
func (h *Hub) RotateCardKey(ctx context.Context, actor models.Actor, in models.CardKeyRotation) (keys []*models.CardKey, err error) {
	err = h.write(ctx, actor, func(w *write) error {
		if err := w.actor.Require(models.PermAdmin); err != nil {
			return err
		}
		old, err := w.SigningCardKey()
		if err != nil {
			return err
		}
		if in.Replaces != "" && (old == nil || old.ID != in.Replaces) {
			return models.Errorf(models.MessageConflict, "the key has been rotated since this page was shown, so nothing more was done")
		}
		since, err := w.afterEveryCard(old)
		if err != nil {
			return err
		}
		key, until := models.NewCardKey(since), in.KeepsUntil(w.now)
		entry := models.AuditEntry{Action: models.AuditCardKeyRotated, Target: key.ID}
		if in.Withdraw {
			entry.Detail = "every earlier key is withdrawn"
		} else if old != nil {
			entry.Detail = "the replaced key stays published until " + until.String()
		}
		if err := errors.Join(w.RetireCardKeys(until, w.now), w.AddCardKey(key), w.audit(entry)); err != nil {
			return err
		}
		keys, err = w.CardKeys(w.now)
		return err
	})
	return keys, err
}

// afterEveryCard returns now, or the next second if a card has already changed
// in this one. Last-Modified counts whole seconds, and a new key must move it.
func (w *write) afterEveryCard(key *models.CardKey) (models.Time, error) {
	if key == nil {
		return w.now, nil
	}
	latest := key.CreatedAt
	identities, err := w.Identities(store.Members)
	for _, identity := range identities {
		latest = max(latest, identity.ChangedAt)
	}
	return max(w.now, latest.Truncate(time.Second).Add(time.Second)), err
}

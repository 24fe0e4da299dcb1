package cards

import (
	"context"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// signingCardKey returns the key that signs cards, and makes it on first use.
func (p *Part) signingCardKey(ctx context.Context) (*models.CardKey, error) {
	key, err := p.core.Read(ctx).SigningCardKey()
	if key != nil || err != nil {
		return key, err
	}
	err = p.core.Store.Write(ctx, func(tx *store.Tx) (err error) {
		if key, err = tx.SigningCardKey(); key != nil || err != nil {
			return err // another request or process came first
		}
		key = models.NewCardKey(p.core.Now())
		return tx.AddCardKey(key)
	})
	if err != nil {
		return nil, err
	}
	return key, nil
}

// CardKeys returns the published keys without their private halves, the one that signs first.
// It reads past the cache, so it has a key as soon as any process signs with it.
func (p *Part) CardKeys(ctx context.Context) ([]*models.CardKey, error) {
	if _, err := p.signingCardKey(ctx); err != nil {
		return nil, err
	}
	return p.core.Read(ctx).CardKeys(p.core.Now())
}

// KeySet returns the keys that verify the hub's cards. They are public.
func (p *Part) KeySet(ctx context.Context) (models.KeySet, error) {
	keys, err := p.CardKeys(ctx)
	return models.KeySetOf(keys...), err
}

// RotateCardKey has a new key sign every card, and returns the keys that are then published. It takes an admin.
func (p *Part) RotateCardKey(ctx context.Context, actor models.Actor, in models.CardKeyRotation) (keys []*models.CardKey, err error) {
	err = p.core.Write(ctx, actor, func(w *core.Write) error {
		if err := w.Actor.Require(models.PermAdmin); err != nil {
			return err
		}
		old, err := w.SigningCardKey()
		if err != nil {
			return err
		}
		if in.Replaces != "" && (old == nil || old.ID != in.Replaces) {
			return models.Errorf(models.MessageConflict, "the key has been rotated since this page was shown, so nothing more was done")
		}
		since, err := afterEveryCard(w, old)
		if err != nil {
			return err
		}
		key, until := models.NewCardKey(since), in.KeepsUntil(w.Now)
		entry := models.AuditEntry{Action: models.AuditCardKeyRotated, Target: key.ID}
		if in.Withdraw {
			entry.Detail = "every earlier key is withdrawn"
		} else if old != nil {
			entry.Detail = "the replaced key stays published until " + until.String()
		}
		if err := w.RetireCardKeys(until, w.Now); err != nil {
			return err
		}
		if err := w.AddCardKey(key); err != nil {
			return err
		}
		w.Audit(entry)
		keys, err = w.CardKeys(w.Now)
		return err
	})
	return keys, err
}

// afterEveryCard returns now, or the next second if a card has already changed
// in this one. Last-Modified counts whole seconds, and a new key must move it.
func afterEveryCard(w *core.Write, key *models.CardKey) (models.Time, error) {
	if key == nil {
		return w.Now, nil
	}
	latest := key.CreatedAt
	identities, err := w.Identities(store.Members)
	for _, identity := range identities {
		latest = max(latest, identity.ChangedAt)
	}
	return max(w.Now, latest.Truncate(time.Second).Add(time.Second)), err
}

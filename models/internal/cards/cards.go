// Package cards is the part of the hub that publishes agents: their signed cards, the keys that sign them, and the directory.
//
// A card is signed once for each revision and key. Ed25519 is deterministic, so every hub serves the same bytes and the same ETag.
package cards

import (
	"context"
	"sync"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// Part has the use cases. The hub embeds it.
type Part struct {
	core  *core.Core
	cards sync.Map // the latest *Published of each handle
}

// New returns the part.
func New(c *core.Core) *Part { return &Part{core: c} }

// Published is a signed card and what a cache needs to know of it. It is shared: change nothing in it.
type Published struct {
	Card *models.Card
	// Text is the card as it is served, and Digest its hash.
	Text      models.JSON
	Digest    string
	Public    bool
	ChangedAt models.Time

	revision int
	keyID    string
}

// Card returns an agent's signed card. Any key may read it, so that one which may only send can still connect.
func (p *Part) Card(ctx context.Context, actor models.Actor, handle string) (*Published, error) {
	identity, err := p.core.FindAgent(ctx, actor, handle)
	if err != nil {
		return nil, err
	}
	key, err := p.signingCardKey(ctx)
	if err != nil {
		return nil, err
	}
	kept, _ := p.cards.Load(identity.Handle)
	earlier, _ := kept.(*Published)
	if earlier != nil && earlier.revision == identity.Revision && earlier.keyID == key.ID {
		return earlier, nil
	}
	card := &Published{
		Card: identity.Card(), Public: identity.PubliclyDiscoverable, ChangedAt: max(identity.ChangedAt, key.CreatedAt),
		revision: identity.Revision, keyID: key.ID,
	}
	if earlier != nil { // caches compare whole seconds
		card.ChangedAt = max(card.ChangedAt, earlier.ChangedAt.Truncate(time.Second).Add(time.Second))
	}
	if err := card.Card.Sign(key, p.core.URL(models.KeySetPath)); err != nil {
		return nil, err
	}
	if card.Text, err = json.Marshal(card.Card, json.Deterministic(true)); err != nil {
		return nil, err
	}
	card.Digest = models.Hash([]byte(card.Text))
	p.cards.Store(identity.Handle, card)
	return card, nil
}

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
	err = p.core.AdminWrite(ctx, actor, func(w *core.Write) error {
		if err := core.Once(w, w.ScopeOf("card key", in), func() error { return rotate(w, in) }); err != nil {
			return err
		}
		keys, err = w.CardKeys(w.Now)
		return err
	})
	return keys, err
}

func rotate(w *core.Write, in models.CardKeyRotation) error {
	old, err := w.SigningCardKey()
	if err != nil {
		return err
	}
	if in.Replaces != "" && (old == nil || old.ID != in.Replaces) {
		return models.Errorf(models.MessageConflict, "the key has been rotated since this page was shown, so nothing more was done").Because(models.ReasonChanged)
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
	return nil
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

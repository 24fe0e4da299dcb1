// Package cards is the part of the hub that publishes agents: their signed cards, the keys that sign them, and the directory.
package cards

import (
	"context"
	"sync"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/internal/core"
)

// Part has the use cases. The hub embeds it.
type Part struct {
	core  *core.Core
	cards sync.Map // the latest *Published of each handle
}

// New returns the part.
func New(c *core.Core) *Part { return &Part{core: c} }

// claimsShown bounds the pending changes that are read for one identity's page.
const claimsShown = 20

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

// SkillClaims returns, newest first, the skills that an identity has asked for
// and no admin has confirmed. For anyone but an admin there are none.
func (p *Part) SkillClaims(ctx context.Context, actor models.Actor, handle string) (claims []models.SkillClaim, err error) {
	if !actor.IsAdmin() {
		return nil, nil
	}
	r := p.core.Read(ctx)
	identity, err := p.core.FindOwnIdentity(r, actor, models.PermRead, handle)
	if err != nil {
		return nil, err
	}
	pending, err := r.PendingSettings(identity.Handle, claimsShown)
	for _, a := range pending {
		asked, refused := identity.Patched(a.Action.Settings.Patch, p.core.Limits(), p.core.MailDomain())
		if skills := identity.Unconfirmed(asked.Skills); refused == nil && len(skills) > 0 {
			claims = append(claims, models.SkillClaim{ApprovalID: a.ID, AskedAt: a.CreatedAt, Skills: skills})
		}
	}
	return claims, err
}

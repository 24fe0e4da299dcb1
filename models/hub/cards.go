package hub

import (
	"context"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
)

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
func (h *Hub) Card(ctx context.Context, actor models.Actor, handle string) (*Published, error) {
	identity, err := h.listed(actor, handle)
	if err != nil {
		return nil, err
	}
	key, err := h.signingCardKey(ctx)
	if err != nil {
		return nil, err
	}
	kept, _ := h.cards.Load(identity.Handle)
	earlier, _ := kept.(*Published)
	if earlier != nil && earlier.revision == identity.Revision && earlier.keyID == key.ID {
		return earlier, nil
	}
	p := &Published{
		Card: identity.Card(), Public: identity.PubliclyDiscoverable, ChangedAt: max(identity.ChangedAt, key.CreatedAt),
		revision: identity.Revision, keyID: key.ID,
	}
	if earlier != nil { // caches compare whole seconds
		p.ChangedAt = max(p.ChangedAt, earlier.ChangedAt.Truncate(time.Second).Add(time.Second))
	}
	if err := p.Card.Sign(key, h.URL(models.KeySetPath)); err != nil {
		return nil, err
	}
	if p.Text, err = json.Marshal(p.Card, json.Deterministic(true)); err != nil {
		return nil, err
	}
	p.Digest = models.Hash([]byte(p.Text))
	h.cards.Store(identity.Handle, p)
	return p, nil
}

// SkillClaims returns, newest first, the skills that an identity has asked for
// and no admin has confirmed. For anyone but an admin there are none.
func (h *Hub) SkillClaims(_ context.Context, actor models.Actor, handle string) (claims []models.SkillClaim, err error) {
	if !actor.IsAdmin() {
		return nil, nil
	}
	r := h.store.Read(context.Background())
	identity, err := h.ownIdentity(r, actor, models.PermRead, handle)
	if err != nil {
		return nil, err
	}
	pending, err := r.PendingSettings(identity.Handle, claimsShown)
	for _, a := range pending {
		asked, refused := identity.Patched(a.Action.Settings.Patch, h.Limits(), h.MailDomain())
		if skills := identity.Unconfirmed(asked.Skills); refused == nil && len(skills) > 0 {
			claims = append(claims, models.SkillClaim{ApprovalID: a.ID, AskedAt: a.CreatedAt, Skills: skills})
		}
	}
	return claims, err
}

package hub

import (
	"context"

	"parley/models"
)

// claimsShown bounds the pending changes that are read for one identity's page.
const claimsShown = 20

// SkillClaims returns to an admin, newest first, the skills that an identity has asked for and nobody has decided.
// It reads the latest requests only, and fewer of them when they are large.
func (h *Hub) SkillClaims(ctx context.Context, actor models.Actor, handle string) (claims []models.SkillClaim, err error) {
	if !actor.IsAdmin() {
		return nil, nil
	}
	r := h.core.Read(ctx)
	identity, err := h.core.FindOwnIdentity(r, actor, models.PermRead, handle)
	if err != nil {
		return nil, err
	}
	ids, err := r.PendingSettings(identity.Handle, claimsShown)
	if err != nil {
		return nil, err
	}
	bound := models.Bound{Rows: claimsShown, Bytes: excerptBytes}
	for _, id := range ids {
		size, err := h.reserveAction(ctx, actor, id)
		if err != nil {
			return nil, err
		}
		a, err := h.findApproval(r, actor, id)
		if err != nil {
			return nil, err
		}
		asked, refused := identity.Patched(a.Action.Settings.Patch, h.Limits(), h.MailDomain())
		if skills := identity.Unconfirmed(asked.Skills); refused == nil && len(skills) > 0 {
			claims = append(claims, models.SkillClaim{ApprovalID: a.ID, AskedAt: a.CreatedAt, Skills: skills})
		}
		if bound.Spend(int(size)); bound.Spent() {
			break
		}
	}
	return claims, nil
}

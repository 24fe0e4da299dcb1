package hub

import (
	"context"
	"errors"

	"parley/models"
)

// ConfirmWithPasskey is Confirm for a person who signs with a passkey. The answer must be to a challenge for this draft.
func (h *Hub) ConfirmWithPasskey(ctx context.Context, actor models.Actor, id, answer string) (*models.Draft, error) {
	if draft, err := h.Draft(ctx, actor, id); err != nil || draft.ConfirmedAt != 0 {
		return draft, err
	}
	err := h.CheckPasskey(ctx, actor, models.PasskeyToSign(id), answer)
	if refused, ok := errors.AsType[*models.Error](err); ok && refused.Code == models.Forbidden {
		return nil, models.Errorf(models.SignatureInvalid, "%s", refused.Message())
	} else if err != nil {
		return nil, err
	}
	actor.GavePasskey = true
	return h.Confirm(ctx, actor, id)
}

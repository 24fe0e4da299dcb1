package hub

import (
	"cmp"
	"context"
	"strings"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// UpdateIdentity changes an identity's settings: all of the patch, or none of it.
func (h *Hub) UpdateIdentity(ctx context.Context, actor models.Actor, in models.SettingsInput) (*models.Identity, error) {
	if in.Patch.Skills != nil { // compiles their schemas while no other write waits
		if _, err := h.PreviewSettings(ctx, actor, in); models.CodeOf(err) == models.InvalidInput || models.CodeOf(err) == models.ContextOverflow {
			return nil, err
		}
	}
	op := &settingsOperation{in: in}
	_, err := h.perform(ctx, actor, op)
	return op.identity, err
}

// SettingsPreview is what a patch would do.
type SettingsPreview struct {
	Before, After *models.Identity
	Changes       models.Changes
}

// PreviewSettings works out a patch without applying it.
func (h *Hub) PreviewSettings(ctx context.Context, actor models.Actor, in models.SettingsInput) (*SettingsPreview, error) {
	return previewSettings(h.core, h.core.Read(ctx), actor, in)
}

func previewSettings(c *core.Core, r *store.Reader, actor models.Actor, in models.SettingsInput) (*SettingsPreview, error) {
	before, err := c.FindOwnIdentity(r, actor, models.PermUpdate, in.Handle)
	if err != nil {
		return nil, err
	}
	after := *before
	if after.Settings, err = before.Patched(in.Patch, c.Limits(), c.MailDomain()); err != nil {
		return nil, err
	}
	after.AdminLimits = before.AdminLimitsAfter(actor, in.Patch, after.Settings)
	changes := before.ChangesTo(after.Settings)
	if len(changes) > 0 {
		after.Revision++
		after.ChangedAt = c.Now()
	}
	return &SettingsPreview{Before: before, After: &after, Changes: changes}, nil
}

type settingsOperation struct {
	in models.SettingsInput

	// These are found in the write. identity is as the write leaves it.
	preview  *SettingsPreview
	scope    core.IdempotencyScope
	identity *models.Identity
}

func (op *settingsOperation) authorize(w *core.Write) (err error) {
	if op.preview, err = previewSettings(w.Core, &w.Reader, w.Actor, op.in); err != nil {
		return err
	}
	op.identity, op.scope = op.preview.Before, w.ScopeOf("settings "+op.preview.Before.Handle, op.in)
	return nil
}

func (op *settingsOperation) findRepeat(w *core.Write) (*outcome, error) {
	return findKeyedRepeat(w, op.scope, nil, &struct{}{})
}

func (op *settingsOperation) propose(w *core.Write) (proposal, error) {
	in, changes := op.in, op.preview.Changes
	in.Handle = op.identity.Handle
	if err := op.identity.CheckNotRetired(); err != nil {
		return proposal{}, err
	}
	if in.Revision != 0 && in.Revision != op.identity.Revision {
		return proposal{}, models.Errorf(models.MessageConflict, "the settings of %s have changed since they were shown, so nothing was applied; look at them again", in.Handle).Because(models.ReasonChanged)
	}
	if fields := changes.Needing(models.ByAdmin); len(fields) > 0 && !w.Actor.IsAdmin() {
		return proposal{}, models.Errorf(models.Forbidden, "this change to %s needs the admin permission; nothing was changed", strings.Join(fields, ", "))
	}
	needsConfirmation := len(changes.Needing(models.ByConfirmation)) > 0 || !op.identity.AdminLimits.Allow(op.preview.After.Settings)
	return proposal{
		ask:    models.Ask{Write: models.WriteSettings, Sender: in.Handle, Target: in.Handle},
		action: models.Action{Settings: &in}, summary: "Change " + strings.Join(changes.Needing(models.ByOwner), ", "),
		repeatHash: cmp.Or(w.RepeatHash(op.scope), models.Digest(in)), digest: op.scope.Digest,
		exempt: len(changes) == 0, needsAdmin: needsConfirmation && !w.Actor.Confirms(),
	}, nil
}

func (op *settingsOperation) apply(w *core.Write) error {
	if len(op.preview.Changes) > 0 {
		op.identity = op.preview.After
		if err := saveIdentity(w, op.identity, models.AuditIdentityChanged, op.preview.Changes); err != nil {
			return err
		}
	} else if err := saveAdminLimits(w, op.identity, op.preview.After.AdminLimits); err != nil {
		return err
	}
	return w.SaveReceipt(op.scope, struct{}{})
}

func (op *settingsOperation) describe(*store.Reader, outcome) (*Rehearsal, error) {
	handle := op.identity.Handle
	return &Rehearsal{Sender: handle, Target: handle, Intent: string(models.WriteSettings), Changes: append(models.Changes{}, op.preview.Changes...)}, nil
}

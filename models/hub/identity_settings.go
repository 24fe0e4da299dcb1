package hub

import (
	"cmp"
	"context"
	"strings"

	"parley/models"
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
func (h *Hub) PreviewSettings(_ context.Context, actor models.Actor, in models.SettingsInput) (*SettingsPreview, error) {
	return h.previewSettings(h.store.Read(context.Background()), actor, in)
}

func (h *Hub) previewSettings(r *store.Reader, actor models.Actor, in models.SettingsInput) (*SettingsPreview, error) {
	before, err := h.ownIdentity(r, actor, models.PermUpdate, in.Handle)
	if err != nil {
		return nil, err
	}
	after := *before
	if after.Settings, err = before.Patched(in.Patch, h.Limits(), h.MailDomain()); err != nil {
		return nil, err
	}
	changes := before.ChangesTo(after.Settings)
	if len(changes) > 0 {
		after.Revision++
		after.ChangedAt = h.Now()
	}
	return &SettingsPreview{Before: before, After: &after, Changes: changes}, nil
}

type settingsOperation struct {
	in       models.SettingsInput
	identity *models.Identity
	changes  models.Changes
}

func (op *settingsOperation) run(w *write) (*models.Task, error) {
	preview, err := w.hub.previewSettings(&w.Reader, w.actor, op.in)
	if err != nil {
		return nil, err
	}
	op.identity, op.changes = preview.Before, preview.Changes
	request := w.request("settings "+op.identity.Handle, op.in)
	request.holdable = true
	_, err = once(w, request, func() (struct{}, error) {
		return struct{}{}, op.apply(w, preview, request)
	})
	return nil, err
}

func (op *settingsOperation) apply(w *write, preview *SettingsPreview, request repeatable) error {
	if op.in.Revision != 0 && op.in.Revision != preview.Before.Revision {
		return models.Errorf(models.MessageConflict, "the settings of %s have changed since they were shown; look at them again", op.identity.Handle)
	}
	if len(preview.Changes) == 0 {
		return nil
	}
	if fields := preview.Changes.Needing(models.ByAdmin); len(fields) > 0 && !w.actor.IsAdmin() {
		return models.Errorf(models.Forbidden, "this change to %s needs the admin permission; nothing was changed", strings.Join(fields, ", "))
	}
	needsConfirming := len(preview.Changes.Needing(models.ByConfirmation)) > 0 && !w.actor.Confirms()
	if w.approved == nil && (needsConfirming || w.actor.IsSupervised()) {
		return op.hold(w, preview, request)
	}
	op.identity = preview.After
	return w.saveIdentity(preview.After, models.AuditIdentityChanged, preview.Changes)
}

func (op *settingsOperation) hold(w *write, preview *SettingsPreview, request repeatable) error {
	in := op.in
	in.Handle = preview.Before.Handle
	return w.holdOnce(&models.Approval{
		Ask:    models.Ask{Hold: models.HeldForAdmin, Write: models.WriteSettings, Sender: in.Handle, Target: in.Handle},
		Action: models.Action{Settings: &in}, Preview: "Change " + strings.Join(preview.Changes.Needing(models.ByOwner), ", "),
		Repeat: cmp.Or(w.repeatHash(request), models.Digest(in)), Digest: request.digest,
	}, nil)
}

package hub

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"parley/models"
	"parley/models/internal/store"
)

// IdentityInput asks for a new identity.
type IdentityInput struct {
	Handle string `json:"handle"`
	models.SettingsPatch
	// Demo is set by the demo alone; no request can carry it.
	Demo bool `json:"-"`
}

// CreateIdentity adds an identity. It takes an admin.
func (h *Hub) CreateIdentity(ctx context.Context, actor models.Actor, in IdentityInput) (identity *models.Identity, err error) {
	err = h.write(ctx, actor, func(w *write) error {
		if err := w.actor.Require(models.PermAdmin); err != nil {
			return err
		}
		created, err := h.newIdentity(in, w.now)
		if err != nil {
			return err
		}
		if _, err := once(w, w.request("identity", in), func() (struct{}, error) { return struct{}{}, w.addIdentity(created) }); err != nil {
			return err
		}
		identity, err = h.identity(&w.Reader, created.Handle)
		return err
	})
	return identity, err
}

func (h *Hub) newIdentity(in IdentityInput, now models.Time) (*models.Identity, error) {
	handle, err := h.parseHandle("/handle", in.Handle)
	if err != nil {
		return nil, err
	}
	identity := &models.Identity{
		ID: models.NewID("idn", now), Handle: handle, Settings: models.DefaultSettings(handle),
		Demo: in.Demo, Revision: 1, CreatedAt: now, ChangedAt: now,
	}
	identity.Settings, err = identity.Patched(in.SettingsPatch, h.Limits(), h.MailDomain())
	return identity, err
}

func (w *write) addIdentity(identity *models.Identity) error {
	taken, err := w.Identity(identity.Handle)
	if err != nil {
		return err
	}
	if taken != nil {
		return models.Errorf(models.AlreadyExists, "the handle %s is taken, and handles are never reused", identity.Handle)
	}
	defaults := models.DefaultSettings(identity.Handle)
	return w.saveIdentity(identity, models.AuditIdentityCreated, defaults.ChangesTo(identity.Settings))
}

func (w *write) saveIdentity(identity *models.Identity, action models.AuditAction, changes models.Changes) error {
	event := models.Event{Type: models.EventIdentityUpdated, Audience: identity.Handle, Data: models.EventData{Handle: identity.Handle}}
	return errors.Join(w.SaveIdentity(identity), w.emit(event), w.audit(models.AuditEntry{Action: action, Identity: identity.Handle, Changes: changes}))
}

// Identity returns an identity with its settings, to an admin or its owner.
// An empty handle means the identity that acts.
func (h *Hub) Identity(_ context.Context, actor models.Actor, handle string) (*models.Identity, error) {
	return h.ownIdentity(h.store.Read(), actor, models.PermRead, handle)
}

func (h *Hub) ownIdentity(r *store.Reader, actor models.Actor, permission models.Permission, handle string) (_ *models.Identity, err error) {
	if handle == "" {
		handle, err = actor.Acting(permission)
	} else if err = actor.Require(permission); err == nil {
		handle, err = h.parseHandle("/handle", handle)
	}
	if err != nil {
		return nil, err
	}
	if !actor.IsAdmin() && !actor.Owns(handle) {
		return nil, actor.Require(models.PermAdmin)
	}
	return h.identity(r, handle)
}

// Identities returns, by handle, the identities that the actor owns or administers.
func (h *Hub) Identities(_ context.Context, actor models.Actor) ([]*models.Identity, error) {
	if actor.IsAnonymous() {
		return nil, models.KeyRequired()
	}
	stored, err := h.store.Read().Identities(store.Admins)
	identities := []*models.Identity{}
	for _, identity := range stored {
		if actor.IsAdmin() || actor.Owns(identity.Handle) {
			identities = append(identities, h.addressed(identity))
		}
	}
	return identities, err
}

// identity returns a copy of an identity that must exist.
func (h *Hub) identity(r *store.Reader, handle string) (*models.Identity, error) {
	identity, err := r.Identity(handle)
	if err != nil {
		return nil, err
	}
	if identity == nil {
		return nil, unknownIdentity(handle)
	}
	return h.addressed(identity), nil
}

func unknownIdentity(handle string) error {
	return models.Errorf(models.NotFound, "no identity has the handle %s; handles are exact and are never guessed", handle)
}

// addressed copies a stored identity and fills in the addresses that depend on how the hub is run.
func (h *Hub) addressed(stored *models.Identity) *models.Identity {
	identity := *stored
	identity.EmailAddress = identity.Handle + "@" + h.MailDomain()
	identity.URL = h.URL("/a2a/" + identity.Handle + "/")
	return &identity
}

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
	return h.previewSettings(h.store.Read(), actor, in)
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

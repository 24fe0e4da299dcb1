package hub

import (
	"context"
	"errors"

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
	return h.ownIdentity(h.store.Read(context.Background()), actor, models.PermRead, handle)
}

// Identities returns, by handle, the identities that the actor owns or administers.
func (h *Hub) Identities(_ context.Context, actor models.Actor) ([]*models.Identity, error) {
	if actor.IsAnonymous() {
		return nil, models.KeyRequired()
	}
	stored, err := h.store.Read(context.Background()).Identities(store.Admins)
	identities := []*models.Identity{}
	for _, identity := range stored {
		if actor.IsAdmin() || actor.Owns(identity.Handle) {
			identities = append(identities, h.addressed(identity))
		}
	}
	return identities, err
}

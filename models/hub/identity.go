package hub

import (
	"cmp"
	"context"
	"slices"

	"parley/models"
	"parley/models/internal/core"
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
	err = h.core.AdminWrite(ctx, actor, func(w *core.Write) error {
		created, err := newIdentity(w.Core, w.Now, in)
		if err != nil {
			return err
		}
		if err := core.Once(w, w.ScopeOf("identity", in), func() error { return addIdentity(w, created) }); err != nil {
			return err
		}
		identity, err = w.FindIdentity(created.Handle)
		return err
	})
	return identity, err
}

func newIdentity(c *core.Core, now models.Time, in IdentityInput) (*models.Identity, error) {
	handle, err := c.ParseHandle("/handle", in.Handle)
	if err != nil {
		return nil, err
	}
	identity := &models.Identity{
		ID: models.NewID("idn", now), Handle: handle, Settings: models.DefaultSettings(handle),
		Demo: in.Demo, Revision: 1, CreatedAt: now, ChangedAt: now,
	}
	identity.Settings, err = identity.Patched(in.SettingsPatch, c.Limits(), c.MailDomain())
	identity.AdminLimits = models.AdminLimitsOf(identity.Settings)
	return identity, err
}

func addIdentity(w *core.Write, identity *models.Identity) error {
	taken, err := w.Identity(identity.Handle)
	if err != nil {
		return err
	}
	if taken != nil {
		return models.Errorf(models.AlreadyExists, "the handle %s is taken, and handles are never reused", identity.Handle)
	}
	defaults := models.DefaultSettings(identity.Handle)
	return saveIdentity(w, identity, models.AuditIdentityCreated, defaults.ChangesTo(identity.Settings))
}

func saveIdentity(w *core.Write, identity *models.Identity, action models.AuditAction, changes models.Changes) error {
	event := models.Event{Type: models.EventIdentityUpdated, Audience: identity.Handle, Data: models.EventData{Handle: identity.Handle}}
	if err := w.SaveIdentity(identity); err != nil {
		return err
	}
	w.Audit(models.AuditEntry{Action: action, Identity: identity.Handle, Changes: changes})
	if slices.ContainsFunc(changes, func(c models.Change) bool { return c.Field == "budget" }) {
		if err := startCleanup(w, models.CleanupBudget, identity.Handle); err != nil {
			return err
		}
	}
	if identity.Approvers.Count < 2 && slices.ContainsFunc(changes, func(c models.Change) bool { return c.Field == "approvers" }) {
		if err := w.ForgetFirstApprovers(identity.Handle); err != nil { // or they would not be asked for what they alone can now approve
			return err
		}
	}
	return w.Emit(event)
}

// saveAdminLimits makes limits that the agent set itself an admin's, in a write that changes no setting.
func saveAdminLimits(w *core.Write, identity *models.Identity, limits models.AdminLimits) error {
	if limits.Equal(identity.AdminLimits) {
		return nil
	}
	limited := *identity
	limited.AdminLimits = limits
	w.Audit(models.AuditEntry{Action: models.AuditIdentityChanged, Identity: identity.Handle, Detail: "the limits that the agent had set are now an admin's"})
	return w.SaveIdentity(&limited)
}

// Identity returns an identity with its settings, to an admin or its owner.
// An empty handle means the identity that acts.
func (h *Hub) Identity(ctx context.Context, actor models.Actor, handle string) (*models.Identity, error) {
	return h.core.FindOwnIdentity(h.core.Read(ctx), actor, models.PermRead, handle)
}

// Identities returns, by handle, the identities that the actor owns or administers, and that are not retired.
func (h *Hub) Identities(ctx context.Context, actor models.Actor) ([]*models.Identity, error) {
	identities, err := h.IdentitiesWithRetired(ctx, actor)
	return slices.DeleteFunc(identities, func(identity *models.Identity) bool { return identity.RetiredAt != 0 }), err
}

// IdentitiesWithRetired is Identities with the retired ones too.
func (h *Hub) IdentitiesWithRetired(ctx context.Context, actor models.Actor) ([]*models.Identity, error) {
	if !actor.HasCredential() {
		return nil, models.KeyRequired()
	}
	stored, err := h.core.Read(ctx).Identities(store.Admins)
	identities := []*models.Identity{}
	for _, identity := range stored {
		if actor.IsAdmin() || actor.Owns(identity.Handle) {
			identities = append(identities, h.core.WithAddresses(identity))
		}
	}
	return identities, err
}

// checkMaySend refuses a message from a paused identity.
func checkMaySend(r *store.Reader, sender string) error {
	return checkUnpaused(r, sender, "send")
}

// checkMayTakeUp keeps a paused worker from starting work without a claim. What
// it is working on it may finish.
func checkMayTakeUp(r *store.Reader, task *models.Task) error {
	if task.State == models.Working {
		return nil
	}
	return checkUnpaused(r, task.Worker, "take up a task")
}

func checkUnpaused(r *store.Reader, handle, verb string) error {
	paused, err := core.IsPaused(r, handle)
	if paused { // as every retired identity is
		return cmp.Or[error](checkNotRetired(r, handle), models.Errorf(models.Forbidden, "%s is paused, and cannot %s until an admin resumes it", handle, verb).Because(models.ReasonPaused))
	}
	return err
}

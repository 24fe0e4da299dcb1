package hub

import (
	"context"

	"parley/models"
	"parley/models/internal/store"
)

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

func (h *Hub) listed(actor models.Actor, handle string) (*models.Identity, error) {
	handle, err := h.parseHandle("/handle", handle)
	if err != nil {
		return nil, err
	}
	identity, err := h.store.Read(context.Background()).Identity(handle)
	if err != nil {
		return nil, err
	}
	if identity == nil || !identity.Listed(actor) {
		return nil, models.UnknownAgent(actor)
	}
	return h.addressed(identity), nil
}

func (h *Hub) findTask(r *store.Reader, actor models.Actor, permission models.Permission, id, worker string) (*models.Task, error) {
	scope, err := actor.Scope(permission)
	if err != nil {
		return nil, err
	}
	if worker != "" {
		if worker, err = h.parseHandle("/handle", worker); err != nil {
			return nil, err
		}
	}
	task, err := r.Task(scope, id)
	if err != nil {
		return nil, err
	}
	if task != nil && (worker == "" || task.Worker == worker) {
		return task, nil
	}
	if err := checkServesAnonymous(r, actor, worker); err != nil {
		return nil, err
	}
	return nil, models.UnknownTask(id)
}

// checkServesAnonymous tells a caller without a key to bring one, unless the
// worker takes tasks from such callers.
func checkServesAnonymous(r *store.Reader, actor models.Actor, worker string) error {
	if !actor.IsAnonymous() {
		return nil
	}
	identity, err := r.Identity(worker)
	if err == nil && (identity == nil || identity.AdmissionMode != models.AdmitPublic) {
		return models.KeyRequired()
	}
	return err
}

func (h *Hub) offers(r *store.Reader, actor models.Actor, handle string, capability models.Capability) error {
	handle, err := h.parseHandle("/handle", handle)
	if err != nil {
		return err
	}
	if err := checkServesAnonymous(r, actor, handle); err != nil {
		return err
	}
	identity, err := h.identity(r, handle)
	if err != nil {
		return err
	}
	return identity.Offers(capability)
}

func isPaused(r *store.Reader, handle string) (bool, error) {
	if handle == models.Anonymous {
		return false, nil
	}
	identity, err := r.Identity(handle)
	return identity != nil && identity.Paused, err
}

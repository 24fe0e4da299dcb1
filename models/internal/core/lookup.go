package core

import (
	"context"

	"parley/models"
	"parley/models/internal/store"
)

// FindIdentity is Core.FindIdentity within the write.
func (w *Write) FindIdentity(handle string) (*models.Identity, error) {
	return w.Core.FindIdentity(&w.Reader, handle)
}

// FindTask is Core.FindTask for the write's actor.
func (w *Write) FindTask(permission models.Permission, id, worker string) (*models.Task, error) {
	return w.Core.FindTask(&w.Reader, w.Actor, permission, id, worker)
}

// FindIdentity returns a copy of an identity that must exist.
func (c *Core) FindIdentity(r *store.Reader, handle string) (*models.Identity, error) {
	identity, err := r.Identity(handle)
	if err != nil {
		return nil, err
	}
	if identity == nil {
		return nil, UnknownIdentity(handle)
	}
	return c.WithAddresses(identity), nil
}

// UnknownIdentity is the refusal of a handle that no identity has.
func UnknownIdentity(handle string) error {
	return models.Errorf(models.NotFound, "no identity has the handle %s; handles are exact and are never guessed", handle)
}

// WithAddresses copies a stored identity and fills in the addresses that depend on how the hub is run.
func (c *Core) WithAddresses(stored *models.Identity) *models.Identity {
	identity := *stored
	identity.EmailAddress = identity.Handle + "@" + c.MailDomain()
	identity.URL = c.URL("/a2a/" + identity.Handle + "/")
	return &identity
}

// FindOwnIdentity returns an identity to an admin or its owner. An empty handle means the one that acts.
func (c *Core) FindOwnIdentity(r *store.Reader, actor models.Actor, permission models.Permission, handle string) (_ *models.Identity, err error) {
	if handle == "" {
		handle, err = actor.Acting(permission)
	} else if err = actor.Require(permission); err == nil {
		handle, err = c.ParseHandle("/handle", handle)
	}
	if err != nil {
		return nil, err
	}
	if !actor.IsAdmin() && !actor.Owns(handle) {
		return nil, actor.Require(models.PermAdmin)
	}
	return c.FindIdentity(r, handle)
}

// FindAgent returns an identity whose card the actor may see.
func (c *Core) FindAgent(ctx context.Context, actor models.Actor, handle string) (*models.Identity, error) {
	handle, err := c.ParseHandle("/handle", handle)
	if err != nil {
		return nil, err
	}
	identity, err := c.Read(ctx).Identity(handle)
	if err != nil {
		return nil, err
	}
	if identity == nil || !identity.Listed(actor) {
		return nil, models.UnknownAgent(actor)
	}
	return c.WithAddresses(identity), nil
}

// FindTask returns a task that the actor can see and use a permission on. A worker, when given, must be the task's.
func (c *Core) FindTask(r *store.Reader, actor models.Actor, permission models.Permission, id, worker string) (*models.Task, error) {
	return c.findTask(r, actor, permission, id, worker, r.Task)
}

// FindTaskToShow is FindTask with the query Reader.TaskToShow.
func (c *Core) FindTaskToShow(r *store.Reader, actor models.Actor, id, worker string, maxSize int64) (*models.Task, *store.Snapshot, error) {
	var snapshot *store.Snapshot
	task, err := c.findTask(r, actor, models.PermRead, id, worker, func(scope models.Scope, id string) (task *models.Task, err error) {
		task, snapshot, err = r.TaskToShow(scope, id, maxSize)
		return task, err
	})
	if err != nil {
		return nil, nil, err
	}
	return task, snapshot, nil
}

func (c *Core) findTask(
	r *store.Reader, actor models.Actor, permission models.Permission, id, worker string, query func(models.Scope, string) (*models.Task, error),
) (*models.Task, error) {
	scope, err := actor.Scope(permission)
	if err != nil {
		return nil, err
	}
	if worker != "" {
		if worker, err = c.ParseHandle("/handle", worker); err != nil {
			return nil, err
		}
	}
	task, err := query(scope, id)
	if err != nil {
		return nil, err
	}
	if task != nil && (worker == "" || task.Worker == worker) {
		return task, nil
	}
	if err := CheckServesAnonymous(r, actor, worker); err != nil {
		return nil, err
	}
	return nil, models.UnknownTask(id)
}

// CheckServesAnonymous tells a caller without a key to bring one, unless the
// worker takes tasks from such callers.
func CheckServesAnonymous(r *store.Reader, actor models.Actor, worker string) error {
	if actor.HasCredential() {
		return nil
	}
	identity, err := r.Identity(worker)
	if err == nil && (identity == nil || identity.AdmissionMode != models.AdmitPublic) {
		return models.KeyRequired()
	}
	return err
}

// Offers reports why the actor may not use a capability at an agent's endpoint, or nil.
func (c *Core) Offers(r *store.Reader, actor models.Actor, handle string, capability models.Capability) error {
	handle, err := c.ParseHandle("/handle", handle)
	if err != nil {
		return err
	}
	if err := CheckServesAnonymous(r, actor, handle); err != nil {
		return err
	}
	identity, err := c.FindIdentity(r, handle)
	if err != nil {
		return err
	}
	return identity.Offers(capability)
}

// IsPaused reports whether a handle is that of a paused identity.
func IsPaused(r *store.Reader, handle string) (bool, error) {
	if handle == models.Anonymous {
		return false, nil
	}
	identity, err := r.Identity(handle)
	return identity != nil && identity.Paused, err
}

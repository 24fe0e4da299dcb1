package hub

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"parley/models"
)

// guards are the long requests in progress: waits, streams and sockets.
type guards struct {
	mu       sync.Mutex
	active   map[*guard]struct{}
	draining bool
	// unchecked are the guards that began since the last review.
	unchecked map[*guard]struct{}
}

type guard struct {
	actor models.Actor
	end   context.CancelCauseFunc
	// lapsed, when given, says why the request may not go on for a reason other than its actor.
	lapsed func() error
}

func newGuards() *guards {
	return &guards{active: map[*guard]struct{}{}, unchecked: map[*guard]struct{}{}}
}

func errDraining() error {
	return models.Errorf(models.Unavailable, "the hub is stopping; repeat the request").After(time.Second)
}

// Guard returns a context that ends when the actor's credential stops working
// (its cause is UNAUTHENTICATED), or when what the actor may do changes or the
// hub stops (UNAVAILABLE). Every long request runs under one. Call release when it is over.
func (h *Hub) Guard(ctx context.Context, actor models.Actor) (_ context.Context, release func()) {
	return h.guardUntil(ctx, actor, nil)
}

// guardUntil is Guard, and also asks lapsed after each change to the registry.
func (h *Hub) guardUntil(ctx context.Context, actor models.Actor, lapsed func() error) (_ context.Context, release func()) {
	ctx, end := context.WithCancelCause(ctx)
	g, all := &guard{actor, end, lapsed}, h.guards
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.draining {
		end(errDraining())
	}
	all.active[g], all.unchecked[g] = struct{}{}, struct{}{}
	return ctx, func() {
		end(nil)
		all.mu.Lock()
		defer all.mu.Unlock()
		delete(all.active, g)
		delete(all.unchecked, g)
	}
}

// Drain ends every long request, now and from now on. Short ones still work.
func (h *Hub) Drain() {
	all := h.guards
	all.mu.Lock()
	defer all.mu.Unlock()
	all.draining = true
	for g := range all.active {
		g.end(errDraining())
	}
}

func (all *guards) isDraining() bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	return all.draining
}

// due returns the guards to check: every one after a change to the registry,
// otherwise the new ones and those whose key has expired.
func (all *guards) due(registryChanged bool, now models.Time) []*guard {
	all.mu.Lock()
	defer all.mu.Unlock()
	for g := range all.active {
		if registryChanged || g.actor.Key != nil && g.actor.Key.ExpiresAt != 0 && g.actor.Key.ExpiresAt <= now {
			all.unchecked[g] = struct{}{}
		}
	}
	due := slices.Collect(maps.Keys(all.unchecked))
	clear(all.unchecked)
	return due
}

// reviewGuards ends the long requests of those who have lost access.
func (h *Hub) reviewGuards(context.Context) error {
	r, now := h.store.Read(context.Background()), h.Now()
	version, err := r.RegistryVersion()
	if err != nil {
		return err
	}
	changed := version != h.upkeep.registryVersion
	h.upkeep.registryVersion = version
	for _, g := range h.guards.due(changed, now) {
		err := h.checkUnchanged(g.actor, now)
		if err == nil && g.lapsed != nil {
			err = g.lapsed()
		}
		if err != nil {
			g.end(err) // the request explains it, and logs it under its own id
		}
	}
	return nil
}

func (h *Hub) checkUnchanged(actor models.Actor, now models.Time) error {
	stored, err := current(h.store.Read(context.Background()), actor, now)
	if err != nil || actor.Account == nil {
		return err
	}
	if !stored.Account.SameRights(actor.Account) {
		return models.Errorf(models.Unavailable, "what this account may see has changed; connect again")
	}
	return nil
}

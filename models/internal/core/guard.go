package core

import (
	"context"
	"sync"
	"time"

	"parley/models"
	"parley/models/internal/store"
)

// guards are the long requests in progress: waits, streams and sockets.
type guards struct {
	mu sync.Mutex
	// active says of each guard whether its access has been checked since it began.
	active   map[*guard]bool
	draining bool
	// registryVersion is the one that the last check saw.
	registryVersion int64
}

type guard struct {
	actor models.Actor
	end   context.CancelCauseFunc
	check func(*store.Reader) error
}

// Draining is the refusal of a hub that is stopping.
func Draining() error {
	return models.Errorf(models.Unavailable, "the hub is stopping; repeat the request").After(time.Second)
}

// Guard returns a context that ends when the actor loses access or the hub stops. check, if given, is
// also asked after each change to the registry, and ends it with its error. Call release when the request is over.
func (c *Core) Guard(ctx context.Context, actor models.Actor, check func(*store.Reader) error) (_ context.Context, release func()) {
	ctx, end := context.WithCancelCause(ctx)
	g, all := &guard{actor, end, check}, &c.guards
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.draining {
		end(Draining())
	}
	all.active[g] = false
	return ctx, func() {
		end(nil)
		all.mu.Lock()
		defer all.mu.Unlock()
		delete(all.active, g)
	}
}

// Drain ends every long request, now and from now on.
func (c *Core) Drain() {
	c.guards.mu.Lock()
	defer c.guards.mu.Unlock()
	c.guards.draining = true
	for g := range c.guards.active {
		g.end(Draining())
	}
}

// IsDraining reports whether Drain has been called.
func (c *Core) IsDraining() bool {
	c.guards.mu.Lock()
	defer c.guards.mu.Unlock()
	return c.guards.draining
}

// due returns the guards to check: every one after a change to the registry,
// otherwise the new ones, those whose key has expired, and those of task tokens, whose leases may end at any time.
func (all *guards) due(registryVersion int64, now models.Time) (due []*guard) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for g, checked := range all.active {
		mayHaveEnded := g.actor.Kind() == models.ActorToken || g.actor.Kind() == models.ActorKey && g.actor.Key.CheckLive(now) != nil
		if !checked || registryVersion != all.registryVersion || mayHaveEnded {
			due, all.active[g] = append(due, g), true
		}
	}
	all.registryVersion = registryVersion
	return due
}

// EndRevokedRequests ends the long requests of those who have lost access. It also
// drops from the registry's cache what another process has changed.
func (c *Core) EndRevokedRequests(ctx context.Context) error {
	// An error ends a request, so these reads must not fail merely because the job is stopping.
	r, now := c.Read(context.WithoutCancel(ctx)), c.Now()
	version, err := r.RegistryVersion()
	if err != nil {
		return err
	}
	for _, g := range c.guards.due(version, now) {
		if err := g.checkAccess(r, now); err != nil {
			g.end(err) // the request explains it, and logs it under its own id
		}
	}
	return nil
}

func (g *guard) checkAccess(r *store.Reader, now models.Time) error {
	stored, err := RevalidateActor(r, g.actor, now)
	switch {
	case err != nil:
		return err
	case stored.Kind() == models.ActorPerson && !stored.Account.SameRights(g.actor.Account):
		return models.Errorf(models.Unavailable, "what this account may see has changed; connect again")
	case stored.Kind() == models.ActorKey && g.actor.Owns(stored.As) && !stored.Owns(stored.As): // a key loses an identity in no other way
		return models.Errorf(models.Forbidden, "%s is retired, so this key no longer acts as it", stored.As)
	case stored.Kind() == models.ActorKey && stored.As == "" && len(stored.Key.Identities) != len(g.actor.Key.Identities):
		return models.Errorf(models.Unavailable, "an identity of this key was retired; connect again")
	case g.check != nil:
		return g.check(r)
	}
	return nil
}

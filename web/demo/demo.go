// Package demo fills a hub with a few agents to try. Their workers run inside
// the server, and claim and update tasks exactly as any other worker does.
// Three of them are a scripted team, which the demo opens on: see StartTeam.
package demo

import (
	"context"
	"fmt"
	"log/slog"
	"sync"

	"parley/models"
	"parley/models/hub"
)

// tasksAtOnce is how many tasks each demo agent works on at the same time.
const tasksAtOnce = 4

// Start adds the demo identities that the hub does not have yet, and runs their
// workers until ctx ends. wait returns once the workers have stopped.
func Start(ctx context.Context, h *hub.Hub, log *slog.Logger) (wait func(), err error) {
	foreign := map[string]bool{}
	for _, a := range agents {
		identity, err := a.add(ctx, h)
		if err != nil {
			return nil, err
		}
		if foreign[a.handle] = !identity.Demo; !identity.Demo {
			log.Warn("the demo leaves this identity alone, because it did not make it", "handle", a.handle)
		}
	}
	var running sync.WaitGroup
	for _, a := range agents {
		if a.work == nil || foreign[a.handle] || foreign[a.helper] {
			continue
		}
		w := &worker{hub: h, actor: operatorAs(a.handle), work: a.work, log: log.With("agent", a.handle)}
		for range tasksAtOnce {
			running.Go(func() { w.run(ctx) })
		}
	}
	return running.Wait, nil
}

// add returns the identity that has the agent's handle, and creates it if there is none.
func (a agent) add(ctx context.Context, h *hub.Hub) (*models.Identity, error) {
	identity, err := h.Identity(ctx, models.Operator(), a.handle) // first, so that a hub on a full disk starts
	if err != nil {
		identity, err = h.CreateIdentity(ctx, models.Operator(), a.identity())
	}
	if models.CodeOf(err) == models.AlreadyExists { // another hub on the same database added it
		identity, err = h.Identity(ctx, models.Operator(), a.handle)
	}
	if err != nil {
		return nil, fmt.Errorf("add the demo agent %s: %w", a.handle, err)
	}
	return identity, nil
}

// operatorAs returns the actor of a demo identity that needs no key.
func operatorAs(handle string) models.Actor {
	actor := models.Operator()
	actor.As = handle
	return actor
}

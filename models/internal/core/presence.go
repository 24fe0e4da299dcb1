package core

import (
	"context"
	"time"

	"parley/models"
	"parley/models/internal/store"
)

// SeeWorker notes that the actor works an identity's mailbox now.
func (c *Core) SeeWorker(actor models.Actor, handle string) {
	c.workersSeen.Of(handle).See(keyID(actor), c.Now())
}

// KeepSeeingWorker is SeeWorker for all the time until leave is called.
func (c *Core) KeepSeeingWorker(actor models.Actor, handle string) (leave func()) {
	return c.workersSeen.Of(handle).Stay(keyID(actor), c.Now)
}

func keyID(actor models.Actor) string {
	if actor.Kind() != models.ActorKey {
		return ""
	}
	return actor.Key.ID
}

// SaveLastSeen stores when workers and keys were last seen, where the stored time is at least lag old.
func (c *Core) SaveLastSeen(ctx context.Context, lag time.Duration) error {
	now := c.Now()
	var workers []*models.Sighting
	for handle, tracker := range c.workersSeen.All() {
		for id, at := range tracker.Unsaved(now, lag) {
			workers = append(workers, &models.Sighting{Handle: handle, KeyID: id, SeenAt: at})
		}
	}
	keys := c.KeysSeen.Unsaved(now, lag)
	if len(workers)+len(keys) == 0 {
		return nil
	}
	return c.WriteAsHub(ctx, func(w *Write) error {
		for _, sighting := range workers {
			if err := w.SaveWorkerSeen(sighting); err != nil {
				return err
			}
		}
		for id, at := range keys {
			if err := w.SaveKeyUse(id, at); err != nil {
				return err
			}
		}
		return nil
	})
}

// Presence returns, by handle, whether those identities' workers are there.
func (c *Core) Presence(ctx context.Context, handles ...string) (map[string]models.Presence, error) {
	r, now := c.Read(ctx), c.Now()
	stored, err := r.WorkersSeen(handles)
	if err != nil {
		return nil, err
	}
	mailboxes, err := r.Mailboxes(handles)
	if err != nil {
		return nil, err
	}
	seen, waiting := map[string]map[string]models.Time{}, map[string]int{}
	for _, handle := range handles {
		seen[handle] = c.workersSeen.Of(handle).All(now)
	}
	for _, sighting := range stored {
		byKey := seen[sighting.Handle]
		byKey[sighting.KeyID] = max(byKey[sighting.KeyID], sighting.SeenAt)
	}
	for _, mailbox := range mailboxes {
		waiting[mailbox.Worker] = mailbox.Tasks
	}
	presence := make(map[string]models.Presence, len(handles))
	for _, handle := range handles {
		last, lastLive, err := lastSeen(r, seen[handle], now)
		if err != nil {
			return nil, err
		}
		identity, err := r.Identity(handle)
		if err != nil {
			return nil, err
		}
		paused, byPeople := identity != nil && identity.Paused, identity != nil && identity.WorkedByPeople
		there := now.Sub(lastLive) < models.PresenceWindow
		presence[handle] = models.Presence{
			Paused: paused, WorkedByPeople: byPeople, Available: there && !paused, KeyEnded: !there && lastLive < last, LastSeenAt: last, Waiting: waiting[handle],
		}
	}
	return presence, nil
}

// lastSeen returns the latest of the times, and the latest of those whose key still works.
func lastSeen(r *store.Reader, byKey map[string]models.Time, now models.Time) (last, lastLive models.Time, err error) {
	for id, at := range byKey {
		last = max(last, at)
		if id != "" {
			key, err := r.Key(id)
			if err != nil {
				return 0, 0, err
			}
			if key == nil || key.CheckLive(now) != nil {
				continue
			}
		}
		lastLive = max(lastLive, at)
	}
	return last, lastLive, nil
}

package core

import (
	"context"
	"time"

	"parley/models"
)

// SaveLastSeen stores when workers and keys were last seen, where the stored time is at least lag old.
func (c *Core) SaveLastSeen(ctx context.Context, lag time.Duration) error {
	workers, keys := c.WorkersSeen.Unsaved(c.Now(), lag), c.KeysSeen.Unsaved(c.Now(), lag)
	if len(workers)+len(keys) == 0 {
		return nil
	}
	return c.WriteAsHub(ctx, func(w *Write) error {
		for handle, at := range workers {
			if err := w.SaveWorkerSeen(handle, at); err != nil {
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
	seen, waiting := map[string]models.Time{}, map[string]int{}
	for _, sighting := range stored {
		seen[sighting.Handle] = sighting.SeenAt
	}
	for _, mailbox := range mailboxes {
		waiting[mailbox.Worker] = mailbox.Tasks
	}
	presence := make(map[string]models.Presence, len(handles))
	for _, handle := range handles {
		last := max(seen[handle], c.WorkersSeen.Last(handle, now))
		paused, err := IsPaused(r, handle)
		if err != nil {
			return nil, err
		}
		presence[handle] = models.Presence{Paused: paused, Available: !paused && now.Sub(last) < models.PresenceWindow, LastSeenAt: last, Waiting: waiting[handle]}
	}
	return presence, nil
}

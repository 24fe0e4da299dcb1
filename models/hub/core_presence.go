package hub

import (
	"context"
	"errors"
	"sync"
	"time"

	"parley/models"
)

// sightingLag is how far a stored sighting may trail the truth. It is well
// inside models.PresenceWindow, and spares a write for each request.
const sightingLag = 15 * time.Second

// sightings remembers when workers or keys were last seen by this process.
type sightings struct {
	mu     sync.Mutex
	byName map[string]*sighting
}

type sighting struct {
	seen, stored models.Time
	// staying counts the requests in progress, during which the time is now.
	staying int
}

func newSightings() *sightings { return &sightings{byName: map[string]*sighting{}} }

func (s *sightings) note(name string, now models.Time, staying int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byName[name] == nil {
		s.byName[name] = &sighting{}
	}
	s.byName[name].seen = now
	s.byName[name].staying += staying
}

func (s *sightings) see(name string, now models.Time) { s.note(name, now, 0) }

// stay counts as seen until leave is called.
func (s *sightings) stay(name string, now func() models.Time) (leave func()) {
	s.note(name, now(), 1)
	return func() { s.note(name, now(), -1) }
}

func (s *sighting) last(now models.Time) models.Time {
	switch {
	case s == nil:
		return 0
	case s.staying > 0:
		return now
	}
	return s.seen
}

func (s *sightings) last(name string, now models.Time) models.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.byName[name].last(now)
}

// unsaved returns the sightings whose stored time is more than lag old, and counts them as stored.
func (s *sightings) unsaved(now models.Time, lag time.Duration) map[string]models.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	due := map[string]models.Time{}
	for name, one := range s.byName {
		if last := one.last(now); last > one.stored && now.Sub(one.stored) >= lag {
			due[name], one.stored = last, last
		}
	}
	return due
}

func (h *Hub) saveSightings(ctx context.Context, lag time.Duration) error {
	workers, keys := h.workers.unsaved(h.Now(), lag), h.keyUses.unsaved(h.Now(), lag)
	if len(workers)+len(keys) == 0 {
		return nil
	}
	return h.write(ctx, models.Actor{}, func(w *write) (err error) {
		for handle, at := range workers {
			err = errors.Join(err, w.SaveSighting(handle, at))
		}
		for id, at := range keys {
			err = errors.Join(err, w.SaveKeyUse(id, at))
		}
		return err
	})
}

// presence returns, by handle, whether those identities' workers are there.
func (h *Hub) presence(handles ...string) (map[string]models.Presence, error) {
	r, now := h.store.Read(context.Background()), h.Now()
	stored, err := r.Sightings(handles)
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
		last := max(seen[handle], h.workers.last(handle, now))
		paused, err := isPaused(r, handle)
		if err != nil {
			return nil, err
		}
		presence[handle] = models.Presence{Paused: paused, Available: !paused && now.Sub(last) < models.PresenceWindow, LastSeenAt: last, Waiting: waiting[handle]}
	}
	return presence, nil
}

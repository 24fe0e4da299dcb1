package store

import (
	"time"

	"parley/models"
)

const (
	// clockEvery is how often an idle writer looks at the clock.
	clockEvery = 100 * time.Millisecond
	// longPause between two looks means that the process was frozen or the storage stalled.
	// It is less than a worker has to spare when it renews the shortest lease a third of the way in.
	longPause = 600 * time.Millisecond
)

// NoteDowntime says that workers could not renew their leases, so that the next write restarts them first.
func (s *Store) NoteDowntime() { s.writer.wasDown.Store(true) }

// WasDown reports whether the next write will restart the leases.
func (s *Store) WasDown() bool { return s.writer.wasDown.Load() }

// WatchForPauses makes a long pause of the writer count as downtime. It is for a hub that serves workers.
func (s *Store) WatchForPauses() {
	s.writer.watching.Store(true)
	s.writer.queue.signal()
}

// nextLook looks at the clock, and receives when an idle writer should do so again.
func (w *writer) nextLook() <-chan time.Time {
	if w.lookAtClock(); !w.watching.Load() {
		return nil
	}
	return time.After(clockEvery)
}

// lookAtClock notes downtime if the writer last did so long ago.
func (w *writer) lookAtClock() {
	if !w.watching.Load() {
		return
	}
	now := time.Now().Round(0) // the wall clock, which runs on while a machine sleeps
	if !w.lookedAt.IsZero() && now.Sub(w.lookedAt) > longPause {
		w.wasDown.Store(true)
	}
	w.lookedAt = now
}

// restartLeasesIfWasDown runs before each write, so that no write finds a lease lapsed that its worker could not renew.
func (w *writer) restartLeasesIfWasDown(now models.Time) error {
	if w.lookAtClock(); !w.wasDown.Swap(false) {
		return nil
	}
	const length = "CASE lease_left WHEN 0 THEN lease_seconds * 1000000 ELSE lease_left END"
	// Changing the registry makes this a real write even when there is no lease, which fails while the storage takes none.
	return w.tx.changeRegistry(cacheKey{}, w.tx.exec("UPDATE tasks SET lease_expires_at = ? + "+length+", lease_left = "+length+" WHERE lease_id <> ''", int64(now)))
}

// leaseLeftIsOld is the condition on a restarted lease that a twentieth of its length has passed since lease_left was stored.
const leaseLeftIsOld = "lease_id <> '' AND lease_left > 1 AND NOT lease_paused AND lease_left - (lease_expires_at - ?) >= lease_seconds * 50000"

// LeaseLeftIsOld reports whether SaveLeaseLeft would change anything.
func (r *Reader) LeaseLeftIsOld(now models.Time) (bool, error) {
	n, err := r.number("SELECT count(*) FROM tasks WHERE "+leaseLeftIsOld, int64(now))
	return n > 0, err
}

// SaveLeaseLeft stores how much is left of each lease that was restarted and has not been renewed since.
func (tx *Tx) SaveLeaseLeft(now models.Time) error {
	return tx.exec("UPDATE tasks SET lease_left = CASE WHEN lease_expires_at > ? THEN lease_expires_at - ? ELSE 1 END WHERE "+leaseLeftIsOld, int64(now), int64(now), int64(now))
}

package models

import (
	"time"
)

// Busy is a worker's report that it cannot do a task now.
type Busy struct {
	// RetryAfterMs is the least time for which the task is not offered again.
	RetryAfterMs int `json:"retryAfterMs,omitzero"`
}

// CheckBusy refuses to hand back a task that does not wait for its worker.
func (t *Task) CheckBusy(busy *Busy) error {
	switch {
	case busy == nil:
	case t.State.Interrupted():
		return Invalid("/taskId", "task %s waits for its requester, so there is nothing to hand back", t.ID)
	case t.AwaitsChildren:
		return Invalid("/taskId", "task %s waits for its children, so there is nothing to hand back", t.ID)
	case t.ByHand:
		return Errorf(LeaseLost, "a person has taken task %s up, so there is nothing to hand back", t.ID)
	}
	return nil
}

// Postpone returns the task to the mailbox after a back-off, which it returns. The lease that ends uses up no attempt.
func (t *Task) Postpone(busy Busy, now Time) time.Duration {
	if t.LeaseID != "" {
		t.Attempt--
	}
	t.Enter(Submitted, now)
	t.Postponements++
	wait := RequestBackoff.Wait(t.Postponements, time.Duration(busy.RetryAfterMs)*time.Millisecond)
	t.NotBefore = now.Add(wait)
	return wait
}

// ForgiveAttempts has that many leases use up no attempt. They count as releases, so that the next worker knows that it is not the first.
func (t *Task) ForgiveAttempts(leases int) {
	t.Attempt -= leases
	t.Postponements += leases
}

// Lease gives one worker a task for a limited time.
type Lease struct {
	ID        string `json:"id"`
	ExpiresAt Time   `json:"expiresAt"`
	Attempt   int    `json:"attempt"`
	// Releases counts the earlier leases that ended unfinished and that Attempt leaves out.
	Releases int `json:"releases,omitzero"`
	// Retries counts those of them that were released for a time, since the task last waited for its children.
	Retries int `json:"retries,omitzero"`
	// Token is the lease's task token. Only the answer to a claim that asked for one has it.
	Token string `json:"token,omitzero"`
}

// The bounds of a lease.
const (
	DefaultLeaseSeconds = 60
	MaxLeaseSeconds     = 3600
	// MaxAttempts is the number of lapsed leases that fails a task.
	MaxAttempts = 3
)

// Lease returns the task's lease.
func (t *Task) Lease() Lease {
	return Lease{ID: t.LeaseID, ExpiresAt: t.LeaseExpiresAt, Attempt: t.Attempt, Releases: t.Postponements, Retries: t.Retries}
}

// Lapsed reports whether the task has a lease that has run out.
func (t *Task) Lapsed(now Time) bool {
	return t.LeaseID != "" && !t.LeasePaused && t.LeaseExpiresAt <= now
}

// HasAttemptOutput reports whether the attempt that is under way, with a lease or without, has added to the task's artifacts.
func (t *Task) HasAttemptOutput() bool {
	return t.State == Working && t.ChunkRevision > t.LeaseRevision
}

// HasLeasedOutput reports whether the holder of the task's lease has added to its artifacts.
func (t *Task) HasLeasedOutput() bool { return t.LeaseID != "" && t.HasAttemptOutput() }

// StartLease gives the task to a worker.
func (t *Task) StartLease(seconds int, now Time) {
	t.Enter(Working, now)
	t.LeaseID, t.LeaseSeconds, t.LeaseRevision = NewID("lse", now), seconds, t.Revision
	t.Attempt++
	t.RenewLease(now)
}

// RenewLease lets the lease run for its full length again.
func (t *Task) RenewLease(now Time) {
	t.LeaseExpiresAt, t.LeaseLeft = now.Add(time.Duration(t.LeaseSeconds)*time.Second), 0
}

// EndLease forgets the lease. The next claim gets the whole history, so nothing stays unseen.
func (t *Task) EndLease() {
	t.LeaseID, t.LeaseExpiresAt, t.LeaseSeconds, t.LeaseRevision, t.UnseenRevision = "", 0, 0, 0, 0
	t.LeasePaused, t.LeaseLeft, t.TokenHash = false, 0, ""
}

// CheckLease reports why a worker with that lease id ("" for none) may not write, or nil.
func (t *Task) CheckLease(leaseID string, now Time) error {
	live := t.LeaseID != "" && !t.Lapsed(now)
	switch {
	case leaseID == "" && live:
		return Errorf(LeaseLost, "task %s is leased until %s, and an update needs that leaseId", t.ID, t.LeaseExpiresAt)
	case leaseID != "" && (!live || leaseID != t.LeaseID):
		return Errorf(LeaseLost, "this lease on task %s has lapsed or ended; stop working on it and claim again", t.ID)
	}
	return nil
}

package models

import "time"

// UntilChildren releases a task until what was delegated for it needs its worker again.
const UntilChildren = "children"

// MaxReleaseSeconds is the longest time for which a task can be released: a day, after which most quotas start again.
const MaxReleaseSeconds = 24 * 60 * 60

// ReleaseInput gives a leased task back.
type ReleaseInput struct {
	// AfterSeconds is how long the task is not offered again.
	AfterSeconds int `json:"afterSeconds,omitzero"`
	// Until is UntilChildren, or empty.
	Until string `json:"until,omitzero"`
	// Reason goes on the task's timeline.
	Reason string `json:"reason,omitzero"`
}

// Check checks the input.
func (in ReleaseInput) Check() error {
	switch {
	case in.AfterSeconds < 0 || in.AfterSeconds > MaxReleaseSeconds:
		return Invalid("/afterSeconds", "must be from 0 to %d", MaxReleaseSeconds)
	case in.Until != "" && in.Until != UntilChildren:
		return Invalid("/until", "must be %s, or be left out", UntilChildren)
	case in.Until != "" && in.AfterSeconds > 0:
		return Invalid("/afterSeconds", "cannot go with until; to bound the wait, give the children a deadline")
	}
	return CheckText("/reason", in.Reason, 1000)
}

// ReleaseLease returns a leased task to the mailbox, at once or after some seconds. The lease uses up no attempt.
func (t *Task) ReleaseLease(in ReleaseInput, now Time) {
	t.ForgiveAttempts(1)
	t.Enter(Submitted, now)
	if in.AfterSeconds > 0 {
		t.Retries++
		t.DelayUntil(now.Add(time.Duration(in.AfterSeconds)*time.Second), DelayReleased, in.Reason)
	}
}

// AwaitChildren ends the lease, and leaves the task WORKING with all that it has.
// Its attempts start again, so that lapses at different steps of a long plan do not add up.
func (t *Task) AwaitChildren(now Time) {
	t.ForgiveAttempts(t.Attempt)
	t.EndLease()
	t.AwaitsChildren, t.StatusAt, t.LeaseRevision, t.Retries = true, now, t.Revision, 0
}

package models

import "time"

// ReleaseInput gives a leased task back.
type ReleaseInput struct {
	// AfterSeconds is how long the task is not offered again. It is at most what one lease could keep it for.
	AfterSeconds int `json:"afterSeconds,omitzero"`
	// Reason goes on the task's timeline.
	Reason string `json:"reason,omitzero"`
}

// Check checks the input.
func (in ReleaseInput) Check() error {
	if in.AfterSeconds < 0 || in.AfterSeconds > MaxLeaseSeconds {
		return Invalid("/afterSeconds", "must be from 0 to %d", MaxLeaseSeconds)
	}
	return CheckText("/reason", in.Reason, 1000)
}

// ReleaseLease returns a leased task to the mailbox, at once or after some seconds. The lease uses up no attempt.
func (t *Task) ReleaseLease(afterSeconds int, now Time) {
	t.ForgiveAttempts(1)
	t.Enter(Submitted, now)
	if afterSeconds > 0 {
		t.NotBefore = now.Add(time.Duration(afterSeconds) * time.Second)
	}
}

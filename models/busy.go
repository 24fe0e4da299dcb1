package models

import "time"

// Busy is a worker's word that it cannot do a task now.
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

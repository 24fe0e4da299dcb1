package hub

import (
	"context"
	"errors"
	"fmt"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// lapseLease takes a task back from a worker that stopped renewing its lease. The last attempt
// fails the task or, if the worker's key is supervised, asks a person whether it should.
func lapseLease(w *core.Write, task *models.Task) error {
	key, err := leaseKey(&w.Reader, task)
	if err != nil {
		return err
	}
	supervised, last := key != nil && key.Supervised, task.Attempt >= models.MaxAttempts
	reason := fmt.Sprintf("%s took this task %d times, and each time its lease lapsed before it finished. The worker may be crashing, or may need a longer lease.", task.Worker, task.Attempt)
	e := newEdit(w, task)
	switch {
	case key != nil && key.CheckLive(w.Now) != nil:
		e.ForgiveAttempts(1) // the worker is not to blame
		return e.requeue(supervised, "The key that held the lease was revoked or has expired.")
	case !last:
		return e.requeue(supervised, "")
	case supervised:
		if err := e.requeue(true, ""); err != nil {
			return err
		}
		return askToFail(w, task, key, reason)
	}
	if err := e.discardAttemptOutput(); err != nil {
		return err
	}
	if err := e.endAsHub(models.Failed, models.StepLapsed, reason); err != nil {
		return err
	}
	return e.save(models.EventSentTaskUpdated)
}

// leaseKey returns the key that last took or renewed a lease on the task, or nil.
func leaseKey(r *store.Reader, task *models.Task) (*models.Key, error) {
	if task.LeaseKeyID == "" {
		return nil, nil
	}
	return r.Key(task.LeaseKeyID)
}

// requeue ends a lease that has lapsed, and puts its task back in the mailbox.
func (e *edit) requeue(supervised bool, detail string) error {
	if err := e.endAttempt(supervised); err != nil {
		return err
	}
	e.Enter(models.Submitted, e.w.Now)
	e.addStepBy("", models.StepLapsed, detail)
	return e.save(models.EventTaskRequeued, models.EventSentTaskUpdated)
}

// endAttempt discards the output of an attempt that did not finish. A supervised key's
// reaches no outside address, unless output that was approved and pushed must be withdrawn.
func (e *edit) endAttempt(supervised bool) error {
	e.unapproved = supervised && !e.HasLeasedOutput()
	return e.discardAttemptOutput()
}

// askToFail makes, in a supervised key's name, the update that fails a task in the mailbox. No worker gets the
// task while that waits for a person. If it is not approved, or cannot even be held, the attempts start again.
func askToFail(w *core.Write, task *models.Task, key *models.Key, reason string) error {
	op, err := planUpdate(w.Core, models.UpdateInput{TaskID: task.ID, State: models.Failed, Message: models.TextReply(reason)})
	if err != nil {
		return err
	}
	worker, err := w.As(models.Actor{Key: key, As: task.Worker, Surface: models.SurfaceAPI}, "")
	if err != nil {
		return err
	}
	var result outcome
	err = w.Attempt(func() (err error) {
		op.task, op.noReply = new(*task), true
		result, err = passGate(worker, op, nil)
		return err
	})
	if err == nil {
		*task = *op.task
	} else if _, refused := errors.AsType[*models.Error](err); !refused {
		return err
	}
	if task.State.Final() { // a standing rule let it through
		return nil
	}
	e := newEdit(w, task)
	if e.ForgiveAttempts(e.Attempt); result.approval != nil {
		e.NotBefore = result.approval.ExpiresAt
	}
	return e.save()
}

// offerAfterRefusal lets workers have the task again, if a is the approval that askToFail kept it from them for.
func (e *edit) offerAfterRefusal(a *models.Approval) {
	if a.Write == models.WriteUpdate && e.Delay == "" && e.NotBefore == a.ExpiresAt {
		e.NotBefore = e.w.Now
	}
}

// resumeLeases restarts the leases promptly after downtime, which any write does, and then keeps
// count of how long each has run, so that more downtime does not give it its full length again.
func (h *Hub) resumeLeases(ctx context.Context) error {
	if !h.core.Store.WasDown() {
		if old, err := h.core.Read(ctx).LeaseLeftIsOld(h.Now()); err != nil || !old {
			return err
		}
	}
	return h.core.WriteAsHub(ctx, func(w *core.Write) error { return w.SaveLeaseLeft(w.Now) })
}

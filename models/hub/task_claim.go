package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/taskview"
)

// ClaimInput asks for the next task.
type ClaimInput struct {
	WaitSeconds  float64 `json:"waitSeconds,omitzero"`
	LeaseSeconds int     `json:"leaseSeconds,omitzero"`
}

func (in ClaimInput) leaseLength() (seconds int, err error) {
	if seconds = cmp.Or(in.LeaseSeconds, models.DefaultLeaseSeconds); seconds < 1 || seconds > models.MaxLeaseSeconds {
		return 0, models.Invalid("/leaseSeconds", "must be from 1 to %d", models.MaxLeaseSeconds)
	}
	return seconds, nil
}

// Claimed is a task and the lease on it.
type Claimed struct {
	Task  *models.TaskView `json:"task"`
	Lease models.Lease     `json:"lease"`
}

// Claim takes the oldest task in the actor's mailbox, waiting for one if asked
// to. It returns nil when there is none.
func (h *Hub) Claim(ctx context.Context, actor models.Actor, in ClaimInput) (*Claimed, error) {
	worker, err := actor.Acting(models.PermUpdate)
	if err != nil {
		return nil, err
	}
	seconds, err := in.leaseLength()
	if err != nil {
		return nil, err
	}
	deadline, err := waitDeadline(in.WaitSeconds)
	if err != nil {
		return nil, err
	}
	if in.WaitSeconds > 0 {
		connection, err := h.core.Connect(actor)
		if err != nil {
			return nil, err
		}
		defer connection.Close()
	}
	defer h.core.KeepSeeingWorker(actor, worker)()
	guarded, release := h.Guard(ctx, actor)
	defer release()
	listener := h.core.Notifier.Listen(core.MailboxOf.Of(worker))
	defer listener.Close()

	for {
		task, err := h.claimNext(guarded, actor, worker, seconds, false)
		large, needsMemory := errors.AsType[largeTask](err)
		if needsMemory { // first, so that no lease runs down while its task waits to be loaded
			if err = h.reserve(guarded, actor, int64(large)); err == nil {
				task, err = h.claimNext(guarded, actor, worker, seconds, true)
			}
		}
		switch {
		case err != nil:
			listener.Wake() // pass on the notification that this claim may have used
			return nil, err
		case task != nil:
			view, err := taskview.LoadFor(ctx, h.core, actor, task, models.WholeTask(nil))
			if err != nil {
				return nil, err
			}
			return &Claimed{Task: view, Lease: task.Lease()}, nil
		case needsMemory: // it does not keep that memory through a wait
			return nil, nil
		}
		select {
		case <-listener.C:
		case <-deadline:
			return nil, nil
		case <-guarded.Done():
			return nil, context.Cause(guarded)
		}
	}
}

// errEmptyMailbox ends a claim without leaving a receipt.
var errEmptyMailbox = errors.New("the mailbox is empty")

// largeTask undoes the claim of a task of that size, for which there is no memory yet.
type largeTask int64

func (largeTask) Error() string { return "the task needs memory" }

// claimNext leases the next task, or returns nil when the mailbox is empty.
func (h *Hub) claimNext(ctx context.Context, actor models.Actor, worker string, seconds int, reserved bool) (*models.Task, error) {
	var task *models.Task
	err := h.core.Write(ctx, actor, func(w *core.Write) error {
		leaseID, err := core.Idempotent(w, w.ScopeOf("claim", worker), func() (_ string, err error) {
			if task, err = claim(w, worker, seconds); err != nil {
				return "", err
			}
			return task.LeaseID, nil
		})
		if err == nil && task == nil {
			task, err = leasedTask(&w.Reader, worker, leaseID, w.Now)
		}
		if err == nil && !reserved && mustReserve(ctx, task.Size) {
			return largeTask(task.Size)
		}
		return err
	})
	if errors.Is(err, errEmptyMailbox) {
		return nil, nil
	}
	return task, err
}

func claim(w *core.Write, worker string, seconds int) (*models.Task, error) {
	if paused, err := core.IsPaused(&w.Reader, worker); err != nil {
		return nil, err
	} else if paused {
		return nil, errEmptyMailbox
	}
	task, err := w.TakeNextTask(worker)
	if err != nil {
		return nil, err
	}
	if task == nil {
		return nil, errEmptyMailbox
	}
	earlier, err := leaseKey(&w.Reader, task)
	if err != nil {
		return nil, err
	}
	e := newEdit(w, task)
	if e.unapproved = w.Actor.IsSupervised(); !e.unapproved && earlier != nil && earlier.Supervised {
		e.ForgiveAttempts(e.Attempt) // or a supervised key's lapses would help to fail the task
	}
	e.StartLease(seconds, w.Now)
	e.LeaseKeyID = w.Actor.KeyID()
	e.addStep(models.StepClaimed, fmt.Sprintf("Leased for %d s.", seconds))
	return task, e.save(models.EventSentTaskUpdated)
}

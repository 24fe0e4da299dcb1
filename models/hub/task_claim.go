package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"parley/models"
)

// MaxWaitSeconds is the longest that a claim or a read waits. A longer wish is
// cut to it, to stay inside the idle timeouts of common proxies.
const MaxWaitSeconds = 55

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

func waitTimer(seconds float64) (*time.Timer, error) {
	if !(seconds >= 0) {
		return nil, models.Invalid("/waitSeconds", "must be 0 or more")
	}
	return time.NewTimer(time.Duration(min(seconds, MaxWaitSeconds) * float64(time.Second))), nil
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
	deadline, err := waitTimer(in.WaitSeconds)
	if err != nil {
		return nil, err
	}
	defer deadline.Stop()
	defer h.workers.stay(worker, h.Now)()
	ctx, release := h.Guard(ctx, actor)
	defer release()
	listener := h.bell.listen(topic{mailboxOf, worker})
	defer listener.close()

	for {
		claimed, err := h.claimNext(ctx, actor, worker, seconds, false)
		large, needsMemory := errors.AsType[largeTask](err)
		if needsMemory { // first, so that no lease runs down while its task waits to be loaded
			if err = h.reserve(ctx, actor, int64(large)); err == nil {
				claimed, err = h.claimNext(ctx, actor, worker, seconds, true)
			}
		}
		if err != nil {
			listener.ring() // pass on the wake-up that this claim may have used
		}
		if claimed != nil || err != nil || needsMemory { // it does not keep that memory through a wait
			return claimed, err
		}
		select {
		case <-listener.rung:
		case <-deadline.C:
			return nil, nil
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

// errEmptyMailbox ends a claim without leaving a receipt.
var errEmptyMailbox = errors.New("the mailbox is empty")

// largeTask undoes the claim of a task of that size, for which there is no memory yet.
type largeTask int64

func (largeTask) Error() string { return "the task needs memory" }

func (h *Hub) claimNext(ctx context.Context, actor models.Actor, worker string, seconds int, reserved bool) (*Claimed, error) {
	var task *models.Task
	err := h.write(ctx, actor, func(w *write) error {
		leaseID, err := once(w, w.request("claim", worker), func() (_ string, err error) {
			if task, err = w.claim(worker, seconds); err != nil {
				return "", err
			}
			return task.LeaseID, nil
		})
		if err == nil && task == nil {
			task, err = leasedTask(&w.Reader, worker, leaseID, w.now)
		}
		if err == nil && !reserved && mustReserve(ctx, task.Size) {
			return largeTask(task.Size)
		}
		return err
	})
	if errors.Is(err, errEmptyMailbox) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	view, err := h.view(task, models.WholeTask(nil))
	if err != nil {
		return nil, err
	}
	return &Claimed{Task: view, Lease: task.Lease()}, nil
}

func (w *write) claim(worker string, seconds int) (*models.Task, error) {
	if paused, err := isPaused(&w.Reader, worker); paused || err != nil {
		return nil, cmp.Or(err, errEmptyMailbox)
	}
	task, err := w.TakeNextTask(worker)
	if task == nil || err != nil {
		return nil, cmp.Or(err, errEmptyMailbox)
	}
	e := w.edit(task)
	e.StartLease(seconds, w.now)
	return task, errors.Join(e.step(models.StepClaimed, fmt.Sprintf("Leased for %d s.", seconds)), e.save(models.EventSentTaskUpdated))
}

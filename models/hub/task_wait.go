package hub

import (
	"context"
	"time"

	"parley/models"
	"parley/models/internal/core"
)

// unattendedWait is how long a send waits for a task that nobody is there to take.
const unattendedWait = 3 * time.Second

// awaitSent waits for a sent task within the hub's bounds, and the caller's if it has one.
func (h *Hub) awaitSent(ctx context.Context, actor models.Actor, task *models.Task, within time.Duration) (*models.Task, error) {
	limit := h.Limits().MaxWait
	if within > 0 && (limit == 0 || within < limit) {
		limit = within
	}
	if limit == 0 {
		return h.await(ctx, actor, task, nil, nil)
	}
	return h.await(ctx, actor, task, time.After(limit), time.Tick(unattendedWait))
}

// await returns the task once it is final or interrupted; or as it then is at
// the deadline, or when recheck receives and waiting longer is of no use.
func (h *Hub) await(ctx context.Context, actor models.Actor, task *models.Task, deadline, recheck <-chan time.Time) (*models.Task, error) {
	guarded, release := h.Guard(ctx, actor)
	defer release()
	listener := h.core.Notifier.Listen(core.AboutTask.Of(task.ID))
	defer listener.Close()

	for last := false; ; {
		now, err := h.core.Read(ctx).TaskBySeq(task.Seq)
		if err != nil {
			return nil, err
		}
		if now == nil || now.ID != task.ID {
			return nil, models.UnknownTask(task.ID)
		}
		if task = now; last || task.State.Final() || task.WaitingFor() == models.PartyRequester {
			return task, nil
		}
		select {
		case <-listener.C:
		case <-deadline:
			last = true
		case <-recheck:
			if last, err = h.unattended(ctx, task); err != nil {
				return nil, err
			}
		case <-guarded.Done():
			// A bounded wait may end early when the hub stops: the caller gets the task's id and asks again.
			if last = deadline != nil && h.core.IsDraining(); !last {
				return nil, context.Cause(guarded)
			}
		}
	}
}

// unattended reports whether waiting longer for the task is unlikely to help.
func (h *Hub) unattended(ctx context.Context, task *models.Task) (bool, error) {
	if task.WaitingFor() == models.PartyApproval {
		return true, nil
	}
	presence, err := h.core.Presence(ctx, task.Worker)
	return !presence[task.Worker].Available, err
}

// MaxWaitSeconds is the longest that a claim or a read waits. A longer wish is
// cut to it, to stay inside the idle timeouts of common proxies.
const MaxWaitSeconds = 55

// waitDeadline receives when a wait that a caller asked for is over.
func waitDeadline(seconds float64) (<-chan time.Time, error) {
	if !(seconds >= 0) {
		return nil, models.Invalid("/waitSeconds", "must be 0 or more")
	}
	return time.After(time.Duration(min(seconds, MaxWaitSeconds) * float64(time.Second))), nil
}

package hub

import (
	"context"
	"fmt"
	"strings"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
	"parley/models/internal/taskview"
)

// Release gives a leased task back to its mailbox, and uses no attempt. It returns the task without content.
//
// It waits for nobody. A supervised key's is therefore no more than an early lapse, unless it has children to wait for: see releaseSupervised.
func (h *Hub) Release(ctx context.Context, actor models.Actor, leaseID string, in models.ReleaseInput) (*models.TaskView, error) {
	worker, err := actor.Acting(models.PermUpdate)
	if err != nil {
		return nil, err
	}
	if err := in.Check(); err != nil {
		return nil, err
	}
	var task *models.Task
	scope := core.IdempotencyScope{Name: "release " + worker + " " + leaseID, Digest: models.Digest(in)}
	err = h.core.Write(ctx, actor, func(w *core.Write) error {
		taskID, err := core.Idempotent(w, scope, func() (string, error) {
			leased, err := leasedTask(&w.Reader, worker, leaseID, w.Now)
			if err != nil {
				return "", err
			}
			return leased.ID, releaseLease(w, leased, in)
		})
		if err != nil {
			return err
		}
		task, err = w.FindTask(models.PermUpdate, taskID, "")
		return err
	}, append(scope.Needs(actor), store.NeedLease(leaseID))...)
	if err != nil {
		return nil, err
	}
	return taskview.LoadFor(ctx, h.core, actor, task, models.Content{})
}

func releaseLease(w *core.Write, task *models.Task, in models.ReleaseInput) error {
	w.Audit(models.AuditEntry{Action: models.AuditTaskUpdated, Identity: task.Worker, Target: task.Requester, TaskID: task.ID, Detail: "released"})
	switch {
	case in.Until == models.UntilChildren:
		return releaseUntilChildren(w, task, in.Reason)
	case w.Actor.IsSupervised():
		return releaseSupervised(w, task, false)
	}
	e := newEdit(w, task)
	if err := e.endAttempt(false); err != nil {
		return err
	}
	if e.ReleaseLease(in, w.Now); in.AfterSeconds > 0 { // offerPostponed tells the worker
		e.addStep(models.StepReleased, strings.TrimSpace(fmt.Sprintf("Offered again after %d s. %s", in.AfterSeconds, workerSaid(in.Reason))))
		return e.save(models.EventSentTaskUpdated)
	}
	e.addStep(models.StepReleased, workerSaid(in.Reason))
	return e.save(models.EventTaskRequeued, models.EventSentTaskUpdated)
}

func workerSaid(reason string) string {
	if reason == "" {
		return ""
	}
	return "The worker said: " + reason
}

// releaseSupervised uses an attempt, so that a person hears of a task that is given back again and again.
// It takes no delay, which would outlast the key, and no reason, since the requester's side reads the timeline.
func releaseSupervised(w *core.Write, task *models.Task, keepOutput bool) error {
	e := newEdit(w, task)
	if keepOutput {
		e.LeaseRevision = e.Revision
	}
	if err := e.endAttempt(true); err != nil {
		return err
	}
	e.LeaseKeyID = w.Actor.KeyID()
	e.Enter(models.Submitted, w.Now)
	e.addStep(models.StepReleased, "")
	if err := e.save(models.EventTaskRequeued, models.EventSentTaskUpdated); err != nil || task.Attempt < models.MaxAttempts {
		return err
	}
	return askToFail(w, task, w.Actor.Key, fmt.Sprintf("%s took this task %d times, and each time gave it back or let its lease lapse.", task.Worker, task.Attempt))
}

package hub

import (
	"context"
	"fmt"
	"strings"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/taskview"
)

// Release gives a leased task back to its mailbox, and uses no attempt. It returns the task without content.
//
// It waits for nobody, even under a supervised key: it ends no task, and nothing is
// pushed, as after a lapse. That key's reason is dropped, since the requester's side reads the timeline.
func (h *Hub) Release(ctx context.Context, actor models.Actor, leaseID string, in models.ReleaseInput) (*models.TaskView, error) {
	worker, err := actor.Acting(models.PermUpdate)
	if err != nil {
		return nil, err
	}
	if err := in.Check(); err != nil {
		return nil, err
	}
	var task *models.Task
	err = h.core.Write(ctx, actor, func(w *core.Write) error {
		scope := core.IdempotencyScope{Name: "release " + worker + " " + leaseID, Digest: models.Digest(in)}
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
	})
	if err != nil {
		return nil, err
	}
	return taskview.LoadFor(ctx, h.core, actor, task, models.Content{})
}

func releaseLease(w *core.Write, task *models.Task, in models.ReleaseInput) error {
	e := newEdit(w, task)
	if err := e.endAttempt(w.Actor.IsSupervised()); err != nil {
		return err
	}
	e.ReleaseLease(in.AfterSeconds, w.Now)
	var detail []string
	if in.AfterSeconds > 0 {
		detail = append(detail, fmt.Sprintf("Offered again after %d s.", in.AfterSeconds))
	}
	if in.Reason != "" && !w.Actor.IsSupervised() {
		detail = append(detail, "The worker said: "+in.Reason)
	}
	e.addStep(models.StepReleased, strings.Join(detail, " "))
	w.Audit(models.AuditEntry{Action: models.AuditTaskUpdated, Identity: e.Worker, Target: e.Requester, TaskID: e.ID, Detail: "released"})
	if in.AfterSeconds > 0 { // offerPostponed tells the worker
		return e.save(models.EventSentTaskUpdated)
	}
	return e.save(models.EventTaskRequeued, models.EventSentTaskUpdated)
}

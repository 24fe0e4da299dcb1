package hub

import (
	"context"
	"errors"

	"parley/models"
)

// Cancel ends a task for its requester. Cancelling it again returns the cancelled task.
func (h *Hub) Cancel(ctx context.Context, actor models.Actor, in models.CancelInput) (*models.TaskView, error) {
	task, err := h.perform(ctx, actor, cancelOperation(in))
	if err != nil {
		return nil, err
	}
	return h.view(task, models.WholeTask(nil))
}

type cancelOperation models.CancelInput

func (op cancelOperation) run(w *write) (*models.Task, error) {
	task, err := w.task(models.PermSend, op.TaskID, op.Worker)
	if err != nil {
		return nil, err
	}
	if err := w.actor.MayRequest(task); err != nil {
		return nil, err
	}
	if task.State == models.Canceled {
		return task, nil
	}
	if task.State.Final() {
		return nil, task.Finished().Because(models.ReasonTaskNotCancelable)
	}
	e := w.edit(task)
	e.Enter(models.Canceled, w.now)
	return task, errors.Join(e.step(models.StepCanceled, ""), e.save(models.EventTaskCanceled, models.EventSentTaskUpdated))
}

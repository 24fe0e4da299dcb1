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
	if task.Hold == "" { // withdrawing what nobody has seen needs no approval
		if held, err := op.hold(w, task); held || err != nil {
			return task, err
		}
	}
	e := w.edit(task)
	e.Enter(models.Canceled, w.now)
	return task, errors.Join(e.step(models.StepCanceled, ""), w.auditRequest(models.AuditTaskCanceled, task),
		e.save(models.EventTaskCanceled, models.EventSentTaskUpdated))
}

func (op cancelOperation) hold(w *write, task *models.Task) (held bool, err error) {
	a := &models.Approval{
		Ask:    models.Ask{Write: models.WriteCancel, Sender: task.Requester, Target: task.Worker, Skill: task.Skill},
		Action: models.Action{Cancel: new(models.CancelInput(op))}, Preview: task.Preview,
		Repeat: models.Hash("cancel " + task.ID + "\n" + w.actor.IdempotencyKey),
	}
	if a.Hold, err = w.nextHold(a.Ask, w.holdsOn(nil)...); a.Hold == "" || err != nil {
		return false, err
	}
	return true, w.holdOnce(a, task)
}

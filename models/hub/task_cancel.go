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
	return h.reply(ctx, actor, task, models.WholeTask(nil))
}

// withTree is what the timeline says of a cancel that took the whole tree.
const withTree = "With everything that was delegated for it."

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
		return task, op.again(w, task)
	}
	if task.State.Final() {
		return nil, task.Finished().Because(models.ReasonTaskNotCancelable)
	}
	if task.Hold == "" { // withdrawing what nobody has seen needs no approval
		if held, err := op.hold(w, task); held || err != nil {
			return task, err
		}
	}
	detail := ""
	if op.Tree {
		detail = withTree
		if err := w.cancelBelow(task); err != nil {
			return nil, err
		}
	}
	e := w.edit(task)
	e.Enter(models.Canceled, w.now)
	return task, errors.Join(e.step(models.StepCanceled, detail), w.auditRequest(models.AuditTaskCanceled, task),
		e.save(models.EventTaskCanceled, models.EventSentTaskUpdated))
}

func (op cancelOperation) hold(w *write, task *models.Task) (held bool, err error) {
	a := &models.Approval{
		Ask:    models.Ask{Write: op.kind(), Sender: task.Requester, Target: task.Worker, Skill: task.Skill},
		Action: models.Action{Cancel: new(models.CancelInput(op))}, Preview: task.Preview,
		Repeat: op.repeatHash(w, task),
	}
	if a.Hold, err = w.nextHold(a.Ask, w.holdsOn(nil)...); a.Hold == "" || err != nil {
		return false, err
	}
	return true, w.holdOnce(a, task)
}

func (op cancelOperation) kind() models.WriteKind {
	if op.Tree {
		return models.WriteCancelTree
	}
	return models.WriteCancel
}

func (op cancelOperation) repeatHash(w *write, task *models.Task) string {
	return models.Hash(string(op.kind()) + " " + task.ID + "\n" + w.actor.IdempotencyKey)
}

// again cancels a task that is already cancelled, which leaves only its tree to do.
func (op cancelOperation) again(w *write, task *models.Task) error {
	if !op.Tree || task.Hold != "" {
		return nil
	}
	if !w.actor.IsSupervised() {
		return w.cancelBelow(task)
	}
	if open, err := w.OpenBelow(task.ID); len(open) == 0 {
		return err
	}
	return models.Errorf(models.TaskFinished, "task %s was cancelled without its tree, and nothing can be held for a finished task; a person can cancel the rest on its page", task.ID).
		Because(models.ReasonTaskNotCancelable)
}

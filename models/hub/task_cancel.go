package hub

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// Cancel ends a task for its requester. Cancelling it again returns the cancelled task.
func (h *Hub) Cancel(ctx context.Context, actor models.Actor, in models.CancelInput) (*models.TaskView, error) {
	task, err := h.perform(ctx, actor, &cancelOperation{in: in})
	if err == nil && in.Tree {
		err = h.finishCleanup(ctx, actor, models.CleanupCanceledTree, task.ID)
	}
	if err != nil {
		return nil, err
	}
	return h.reply(ctx, actor, task, models.WholeTask(nil))
}

type cancelOperation struct {
	in   models.CancelInput
	task *models.Task
}

func (op *cancelOperation) authorize(w *core.Write) (err error) {
	if op.task, err = w.FindTask(models.PermSend, op.in.TaskID, op.in.Worker); err != nil {
		return err
	}
	return w.Actor.MayRequest(op.task)
}

// findRepeat finds nothing: cancelling again changes nothing, and the gate knows a cancel that is already held.
func (*cancelOperation) findRepeat(*core.Write) (*outcome, error) { return nil, nil }

func (op *cancelOperation) kind() models.WriteKind {
	if op.in.Tree {
		return models.WriteCancelTree
	}
	return models.WriteCancel
}

func (op *cancelOperation) propose(w *core.Write) (proposal, error) {
	task := op.task
	if task.State == models.Canceled {
		return proposal{task: task, exempt: true}, op.checkAgain(w)
	}
	if task.State.Final() {
		return proposal{}, task.Finished().Because(models.ReasonTaskNotCancelable)
	}
	return proposal{
		ask:    models.Ask{Write: op.kind(), Sender: task.Requester, Target: task.Worker, Skill: task.Skill},
		action: models.Action{Cancel: &op.in}, task: task, summary: task.Preview,
		repeatHash: models.Hash(string(op.kind()) + " " + task.ID + "\n" + w.Actor.IdempotencyKey),
		exempt:     task.Hold != "", // withdrawing what the worker has not seen needs no approval
	}, nil
}

// checkAgain refuses a supervised key the tree of a task that is already cancelled.
func (op *cancelOperation) checkAgain(w *core.Write) error {
	if !op.in.Tree || !w.Actor.IsSupervised() {
		return nil
	}
	open, err := w.OpenBelow(op.task.ID, 1)
	if len(open) > 0 {
		return models.Errorf(models.TaskFinished, "task %s was cancelled without its tree, and nothing can be held for a finished task; a person can cancel the rest on its page", op.task.ID).
			Because(models.ReasonTaskNotCancelable)
	}
	return err
}

func (op *cancelOperation) apply(w *core.Write) error {
	detail := ""
	if op.in.Tree {
		detail = "With everything that was delegated for it."
		if err := startCleanup(w, models.CleanupCanceledTree, op.task.ID); err != nil {
			return err
		}
	}
	if op.task.State == models.Canceled {
		return nil
	}
	e := newEdit(w, op.task)
	e.endsTree = op.in.Tree
	e.Enter(models.Canceled, w.Now)
	e.addStep(models.StepCanceled, detail)
	auditRequest(w, models.AuditTaskCanceled, op.task)
	return e.save(models.EventTaskCanceled, models.EventSentTaskUpdated)
}

func (op *cancelOperation) describe(*store.Reader, outcome) (*Rehearsal, error) {
	return rehearsalOf(op.task, op.task.Requester, op.task.Worker, op.kind()), nil
}

// failOverdue ends a task whose deadline has come. Its worker is told as of a cancel, and what it has sent so far stays.
func failOverdue(w *core.Write, task *models.Task) error {
	reason := "The task was not finished by its deadline, " + task.Deadline.String() + "."
	e := newEdit(w, task)
	if err := e.endAsHub(models.Failed, models.StepOverdue, reason); err != nil {
		return err
	}
	w.Audit(models.AuditEntry{Action: models.AuditTaskUpdated, Identity: e.Worker, Target: e.Requester, TaskID: e.ID, Detail: "failed at its deadline"})
	return e.save(models.EventTaskCanceled, models.EventSentTaskUpdated)
}

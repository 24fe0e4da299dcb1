package hub

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// Erased is a task whose content is gone.
type Erased struct {
	Task *models.TaskView `json:"task"`
	// Purging says that the data file still has the bytes, until a background job has rewritten it.
	Purging bool `json:"purging,omitzero"`
}

// Erase removes a finished task's content for good. It takes an admin. Erasing it again changes nothing.
func (h *Hub) Erase(ctx context.Context, actor models.Actor, id string) (erased Erased, err error) {
	op, err := h.planErase(ctx, models.EraseInput{ID: id})
	if err != nil {
		return erased, err
	}
	if _, err := h.perform(ctx, actor, op); err != nil {
		return erased, err
	}
	h.purgeNow(ctx)
	if erased.Purging, err = h.IsPurging(ctx, op.task); err != nil {
		return erased, err
	}
	erased.Task, err = h.reply(ctx, actor, op.task, models.WholeTask(nil))
	return erased, err
}

// purgeNow does at once what a job would do soon. That job reports a failure, and tries again.
func (h *Hub) purgeNow(ctx context.Context) {
	_ = h.core.Store.Purge(context.WithoutCancel(ctx)) // a caller who gives up waiting must not undo the work so far
}

// IsPurging reports whether the data file still has the bytes of an erased task that the hub gave out.
func (h *Hub) IsPurging(ctx context.Context, task *models.Task) (bool, error) {
	if task.ErasedAt == 0 {
		return false, nil
	}
	cleanup, err := h.core.Read(ctx).Cleanup(models.CleanupErased, task.ID)
	return cleanup != nil, err
}

// eraseOperation erases a task. It is never held, since only an admin may ask for it.
type eraseOperation struct {
	// committed is the task as it was before the write, or nil. One that finishes in the
	// write's own group has rows that are not yet stored, and that erasing would miss.
	committed *models.Task
	id        string
	task      *models.Task
}

func (h *Hub) planErase(ctx context.Context, in models.EraseInput) (op *eraseOperation, err error) {
	op = &eraseOperation{id: in.ID}
	if models.Storable(in.ID) {
		op.committed, err = h.core.Read(ctx).AnyTask(in.ID)
	}
	return op, err
}

func (op *eraseOperation) authorize(w *core.Write) (err error) {
	if err := w.Actor.Require(models.PermAdmin); err != nil {
		return err
	}
	if op.committed != nil {
		op.task, err = w.TaskBySeq(op.committed.Seq)
	}
	if err == nil && op.task == nil {
		return models.UnknownTask(op.id)
	}
	return err
}

func (op *eraseOperation) findRepeat(*core.Write) (*outcome, error) {
	if op.task.ErasedAt != 0 {
		return &outcome{repeat: true}, nil
	}
	return nil, nil
}

// propose names no task, so that the draft that erases one is not among the task's own.
func (op *eraseOperation) propose(w *core.Write) (proposal, error) {
	return proposal{exempt: true}, w.Actor.MayErase(op.committed)
}

func (op *eraseOperation) apply(w *core.Write) (err error) {
	e := newEdit(w, op.task)
	e.Erase(w.Now)
	if e.Size, err = w.EraseContent(e.Task); err != nil {
		return err
	}
	if err := e.setStatusText("An admin has erased the content of this task."); err != nil {
		return err
	}
	e.StatusAt = e.before.StatusAt // it still says when the task ended
	e.addStep(models.StepErased, "")
	auditRequest(w, models.AuditTaskErased, e.Task)
	if err := w.SaveCleanup(&models.Cleanup{Kind: models.CleanupErased, Subject: e.ID, DueAt: w.Now}); err != nil {
		return err
	}
	return e.save(models.EventSentTaskUpdated) // a requester who had not read the deleted events still learns how it ended
}

func (op *eraseOperation) describe(*store.Reader, outcome) (*Rehearsal, error) {
	return rehearsalOf(op.task, op.task.Requester, op.task.Worker, "erase"), nil
}

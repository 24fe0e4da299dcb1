package hub

import (
	"context"
	"errors"
	"fmt"

	"parley/models"
	"parley/models/internal/store"
)

// postpone takes a task back from a busy worker. What the worker said goes on
// the timeline and not in the history, which a long wait would otherwise fill.
func (op *updateOperation) postpone(e *edit) error {
	if err := e.setAside(); err != nil {
		return err
	}
	detail := fmt.Sprintf("Offered again after %.1f s.", e.Postpone(*op.in.Busy, e.w.now).Seconds())
	if op.in.Message != nil {
		detail += " The worker said: " + models.Preview(op.in.Message.Parts)
	}
	entry := models.AuditEntry{Action: models.AuditTaskUpdated, Identity: e.Worker, Target: e.Requester, TaskID: e.ID, Detail: "busy"}
	return errors.Join(e.step(models.StepPostponed, detail), e.w.audit(entry), e.save(models.EventSentTaskUpdated))
}

// offerPostponed ends the back-offs that have run out. Claims therefore never compare times.
func (h *Hub) offerPostponed(ctx context.Context) error {
	return h.sweepTasks(ctx, (*store.Reader).DueTasks, func(w *write, task *models.Task) error {
		e := w.edit(task)
		e.NotBefore = 0
		return e.save(models.EventTaskRequeued)
	})
}

package hub

import (
	"context"
	"fmt"
	"strings"

	"parley/models"
	"parley/models/internal/core"
)

// bulkTurn is how many batches of one bulk change run before the next has its turn.
const bulkTurn = 20

// continueBulks is the job that carries out the confirmed bulk changes.
func (h *Hub) continueBulks(ctx context.Context) error {
	for {
		ids, err := h.core.Read(ctx).UnfinishedBulks()
		if err != nil || len(ids) == 0 {
			return err
		}
		for _, id := range ids {
			if err := h.continueBulk(ctx, id); err != nil {
				return err
			}
		}
	}
}

// continueBulk does one turn of a bulk change.
func (h *Hub) continueBulk(ctx context.Context, id string) error {
	r := h.core.Read(ctx)
	tasks, err := r.BulkTasks(id)
	if err != nil || tasks == nil {
		return err
	}
	for range bulkTurn {
		b, err := r.Bulk(id)
		if err != nil || b == nil || b.FinishedAt != 0 {
			return err
		}
		steps, err := h.planBulkSteps(ctx, b.Kind, tasks.TaskSeqs[b.Handled:min(b.Handled+batchRows, b.Total)])
		if err != nil {
			return err
		}
		if err := h.core.WriteAsHubFor(ctx, "bulk", func(w *core.Write) error { return h.runBulkSteps(w, id, b.Handled, steps) }); err != nil {
			return err
		}
	}
	return nil
}

// bulkStep is the write of a bulk change for one task, or why there can be none.
type bulkStep struct {
	// taskID is empty for a task that has been deleted.
	taskID, requester string
	op                operation
	invalid           error
}

// planBulkSteps plans the first of the tasks, as many as fit in one write.
func (h *Hub) planBulkSteps(ctx context.Context, kind models.BulkKind, seqs []int64) (steps []bulkStep, err error) {
	for size := int64(0); len(seqs) > 0 && size < batchBytes; seqs = seqs[1:] {
		task, err := h.core.Read(ctx).TaskBySeq(seqs[0])
		if err != nil {
			return nil, err
		}
		if task == nil {
			steps = append(steps, bulkStep{})
			continue
		}
		step := bulkStep{taskID: task.ID, requester: task.Requester, op: &cancelOperation{in: models.CancelInput{TaskID: task.ID}}}
		if kind == models.BulkResend {
			step.op, step.invalid = h.planResend(ctx, task)
			size += task.Size
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func (h *Hub) planResend(ctx context.Context, task *models.Task) (operation, error) {
	message, err := firstMessageAgain(h.core.Read(ctx), task)
	if err != nil {
		return nil, err
	}
	message.MessageID = task.ResendID()
	return h.planSend(ctx, models.SendInput{To: task.Worker, Message: message}, false)
}

// runBulkSteps makes a batch of writes and records their outcomes with them. The steps start after that many handled tasks.
func (h *Hub) runBulkSteps(w *core.Write, id string, handled int, steps []bulkStep) error {
	b, err := w.Bulk(id)
	if err != nil || b == nil || b.Handled != handled { // another hub has done this batch
		return err
	}
	_, err = changeBatch(w, steps, func(w *core.Write, step bulkStep) error {
		refusal, err := h.attempt(w, func() error { return runBulkStep(w, b, step) })
		if b.Handled++; refusal != "" {
			b.Refused.Add(strings.ReplaceAll(refusal, "task "+step.taskID, "the task"), 1, step.taskID)
		}
		return err
	})
	if err != nil {
		return err
	}
	return saveBulk(w, b)
}

// saveBulk stores how far a bulk change has come, and finishes one that has handled all of its tasks.
func saveBulk(w *core.Write, b *models.Bulk) error {
	if b.Handled == b.Total {
		b.FinishedAt = w.Now
		w.Audit(models.AuditEntry{
			Action: models.AuditBulkFinished, Target: b.ID,
			Detail: fmt.Sprintf("%s: %d done, %d held, %d left out, %d refused", b.Kind, b.Done, b.Held, b.LeftOut.Total(), b.Refused.Total()),
		})
	}
	return w.SaveBulk(b)
}

// runBulkStep makes one write as the person who confirmed the change, and counts it unless it fails.
func runBulkStep(w *core.Write, b *models.Bulk, step bulkStep) error {
	if step.taskID == "" {
		b.LeftOut.Add(leftOutDeleted, 1)
		return nil
	}
	if step.invalid != nil {
		return step.invalid
	}
	person, err := w.As(models.Actor{Account: &models.Account{ID: b.AccountID}, As: step.requester, Surface: models.SurfaceBrowser}, "")
	if models.CodeOf(err) == models.Unauthenticated {
		return models.Errorf(models.Unauthenticated, "your account was disabled")
	}
	if err != nil {
		return err
	}
	if b.Kind == models.BulkCancel {
		task, err := w.AnyTask(step.taskID)
		if err != nil {
			return err
		}
		if task != nil && task.State == models.Canceled && task.StatusAt >= b.CreatedAt { // as with its parent, earlier in this change
			b.Done++
			return nil
		}
		if task != nil && task.State.Final() {
			b.LeftOut.Add(leftOutFinished, 1, step.taskID)
			return nil
		}
	}
	result, err := submit(person, step.op)
	switch {
	case err != nil:
		return err
	case result.repeat:
		b.LeftOut.Add(leftOutResent, 1, step.taskID)
	case result.approval == nil:
		b.Done++
	case result.approval.Status == models.Pending:
		b.Held++
	default:
		b.Refused.Add(result.approval.Outcome(), 1, step.taskID)
	}
	return nil
}

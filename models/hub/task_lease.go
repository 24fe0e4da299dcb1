package hub

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"parley/models"
	"parley/models/internal/store"
)

// Renewed is the answer to a renewal.
type Renewed struct {
	Lease models.Lease `json:"lease"`
	// Messages arrived from the requester since the worker last heard.
	Messages []models.Message `json:"messages,omitempty"`
}

// Renew lets a lease run for its full length again.
func (h *Hub) Renew(ctx context.Context, actor models.Actor, leaseID string) (*Renewed, error) {
	worker, err := actor.Acting(models.PermUpdate)
	if err != nil {
		return nil, err
	}
	h.workers.see(worker, h.Now())
	var task *models.Task
	var told span
	err = h.write(ctx, actor, func(w *write) (err error) {
		if task, err = leasedTask(&w.Reader, worker, leaseID, w.now); err != nil {
			return err
		}
		request := repeatable{scope: "renew " + leaseID, task: task}
		told, err = once(w, request, func() (span, error) { return w.renew(task) })
		return err
	})
	if err != nil {
		return nil, err
	}
	messages, err := h.unseen(task, told)
	return &Renewed{Lease: task.Lease(), Messages: messages}, err
}

func leasedTask(r *store.Reader, worker, leaseID string, now models.Time) (*models.Task, error) {
	task, err := r.TaskByLease(worker, leaseID)
	if err == nil && (task == nil || task.Lapsed(now)) {
		err = models.Errorf(models.LeaseLost, "this lease has lapsed, or its task was cancelled, answered or finished; stop working on it and claim again")
	}
	return task, err
}

// span is the revisions whose messages a worker is being given. The zero value is none.
type span struct {
	From int `json:"from,omitzero"`
	To   int `json:"to,omitzero"`
}

func (w *write) renew(task *models.Task) (span, error) {
	e := w.edit(task)
	told := e.renew()
	return told, e.save()
}

// renew extends the lease and counts the unseen messages as given.
func (e *edit) renew() (told span) {
	e.RenewLease(e.w.now)
	if e.UnseenRevision != 0 {
		told, e.UnseenRevision = span{e.UnseenRevision, e.Revision}, 0
	}
	return told
}

// unseen returns the requester's messages in a span.
func (h *Hub) unseen(task *models.Task, told span) ([]models.Message, error) {
	if told.From == 0 {
		return nil, nil
	}
	messages, err := h.messages(task, told.From, told.To, models.AllHistory)
	return slices.DeleteFunc(messages, func(m models.Message) bool { return m.Role != models.RoleUser }), err
}

// setAside moves the artifacts of an attempt that is being ended to the timeline, so that the next does not double them.
func (e *edit) setAside() error {
	if e.State != models.Working {
		return nil
	}
	discarded, err := e.w.DiscardChunks(e.Task)
	e.Size -= discarded
	return err
}

// oust ends a lease for a person who answers in the worker's place without finishing the task.
func (w *write) oust(task *models.Task) error {
	e := w.edit(task)
	if err := e.setAside(); err != nil {
		return err
	}
	e.Enter(models.Submitted, w.now)
	e.Attempt = 0
	return errors.Join(e.step(models.StepTakenOver, ""), e.save(models.EventSentTaskUpdated))
}

// lapse takes a task back from a worker that stopped renewing its lease.
func (w *write) lapse(task *models.Task) error {
	e := w.edit(task)
	if err := e.setAside(); err != nil {
		return err
	}
	if e.Attempt < models.MaxAttempts {
		e.Enter(models.Submitted, w.now)
		return errors.Join(e.step(models.StepLapsed, ""), e.save(models.EventTaskRequeued, models.EventSentTaskUpdated))
	}
	reason := fmt.Sprintf("%s took this task %d times, and each time its lease lapsed before it finished. The worker may be crashing, or may need a longer lease.", e.Worker, e.Attempt)
	e.Enter(models.Failed, w.now)
	return errors.Join(e.explain(reason), e.step(models.StepLapsed, reason), e.save(models.EventSentTaskUpdated))
}

// sweepBatch is how many rows one background write handles, so that it never holds up the others for long.
const sweepBatch = 100

func (h *Hub) lapseLeases(ctx context.Context) error {
	return h.sweepTasks(ctx, (*store.Reader).LapsedTasks, (*write).lapse)
}

// sweepTasks changes the tasks that are due, a batch at a time, until none is.
func (h *Hub) sweepTasks(ctx context.Context, find func(*store.Reader, models.Time, int) ([]*models.Task, error), change func(*write, *models.Task) error) error {
	for {
		if due, err := find(h.store.Read(context.Background()), h.Now(), 1); len(due) == 0 {
			return err
		}
		err := h.write(ctx, models.Actor{}, func(w *write) error {
			tasks, err := find(&w.Reader, w.now, sweepBatch)
			for _, task := range tasks {
				err = errors.Join(err, change(w, task))
			}
			return err
		})
		if err != nil {
			return err
		}
	}
}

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

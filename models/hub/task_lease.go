package hub

import (
	"context"
	"fmt"
	"slices"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
	"parley/models/internal/taskview"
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
	h.core.SeeWorker(actor, worker)
	var task *models.Task
	var given revisionRange
	scope := core.IdempotencyScope{Name: "renew " + leaseID}
	err = h.core.Write(ctx, actor, func(w *core.Write) (err error) {
		if task, err = leasedTask(&w.Reader, worker, leaseID, w.Now); err != nil {
			return err
		}
		scope.TaskSeq = task.Seq
		given, err = renewOnce(w, task, scope)
		return err
	}, append(scope.Needs(actor), store.NeedLease(leaseID))...)
	if err != nil {
		return nil, err
	}
	messages, err := h.replyMessages(ctx, actor, task, given)
	return &Renewed{Lease: task.Lease(), Messages: messages}, err
}

func leasedTask(r *store.Reader, worker, leaseID string, now models.Time) (*models.Task, error) {
	task, err := r.TaskByLease(worker, leaseID)
	if err == nil && (task == nil || task.Lapsed(now)) {
		err = models.Errorf(models.LeaseLost, "this lease has lapsed, or its task was cancelled, answered or finished; stop working on it and claim again")
	}
	return task, err
}

// revisionRange is the revisions whose messages a worker is being given. The zero value is none.
type revisionRange struct {
	From int `json:"from,omitzero"`
	To   int `json:"to,omitzero"`
}

// renewOnce renews the task's lease in a revision of its own, unless the request is a repeat.
func renewOnce(w *core.Write, task *models.Task, scope core.IdempotencyScope) (revisionRange, error) {
	return core.Idempotent(w, scope, func() (revisionRange, error) {
		e := newEdit(w, task)
		given := e.renew()
		return given, e.save()
	})
}

// renew extends the lease and counts the unseen messages as given.
func (e *edit) renew() (given revisionRange) {
	e.RenewLease(e.w.Now)
	if keyID := e.w.Actor.KeyID(); keyID != e.LeaseKeyID { // a token does not pass to another key, which may have more rights
		e.LeaseKeyID, e.TokenHash = keyID, ""
	}
	if e.UnseenRevision != 0 {
		given, e.UnseenRevision = revisionRange{e.UnseenRevision, e.Revision}, 0
	}
	return given
}

// replyMessages loads unseenMessages for the answer to a request, once there is memory for them.
func (h *Hub) replyMessages(ctx context.Context, actor models.Actor, task *models.Task, given revisionRange) ([]models.Message, error) {
	if given.From == 0 {
		return nil, nil
	}
	if mustReserve(ctx, task.Size) { // a small task has no large messages, which spares a query
		if err := h.reserveRevisions(ctx, actor, task, given.From, given.To); err != nil {
			return nil, err
		}
	}
	return unseenMessages(h.core.Read(ctx), task, given)
}

// unseenMessages returns the requester's messages in a range.
func unseenMessages(r *store.Reader, task *models.Task, given revisionRange) ([]models.Message, error) {
	if given.From == 0 {
		return nil, nil
	}
	messages, err := taskview.Messages(r, task, given.From, given.To, models.AllHistory)
	return slices.DeleteFunc(messages, func(m models.Message) bool { return m.Role != models.RoleUser }), err
}

// discardAttemptOutput takes the chunks of an attempt that is ending out of the task, so that
// the next attempt does not double them. The timeline still shows them.
func (e *edit) discardAttemptOutput() error {
	if !e.HasAttemptOutput() {
		return nil
	}
	discarded, err := e.w.DiscardChunks(e.Task)
	e.Size -= discarded
	return err
}

// takeOverLease ends a worker's lease for a person who answers in its place, and returns the edit for that answer.
// Unless the answer finishes the task, the worker's output so far is discarded first, in a revision of its own.
func takeOverLease(e *edit, finishing bool) (*edit, error) {
	e.Attempt = 0
	if finishing || !e.HasLeasedOutput() {
		e.EndLease()
		return e, nil
	}
	if err := e.discardAttemptOutput(); err != nil {
		return nil, err
	}
	e.Enter(models.Submitted, e.w.Now)
	e.addStep(models.StepTakenOver, "")
	if err := e.save(models.EventSentTaskUpdated); err != nil {
		return nil, err
	}
	return newEdit(e.w, e.Task), nil
}

// postpone takes a task back from a busy worker. What the worker said goes on
// the timeline and not in the history, which a long wait would otherwise fill.
func postpone(w *core.Write, task *models.Task, in models.UpdateInput) error {
	e := newEdit(w, task)
	if err := e.discardAttemptOutput(); err != nil {
		return err
	}
	detail := fmt.Sprintf("Offered again after %.1f s.", e.Postpone(*in.Busy, w.Now).Seconds())
	if in.Message != nil {
		detail += " The worker said: " + models.Preview(in.Message.Parts)
	}
	e.addStep(models.StepPostponed, detail)
	w.Audit(models.AuditEntry{Action: models.AuditTaskUpdated, Identity: e.Worker, Target: e.Requester, TaskID: e.ID, Detail: "busy"})
	return e.save(models.EventSentTaskUpdated)
}

// offerPostponed puts a task whose delay has run out in the mailbox. So a claim never passes over tasks that are not yet due.
func offerPostponed(w *core.Write, task *models.Task) error {
	e := newEdit(w, task)
	if e.EndDelay(); !e.Queued() { // a person has taken it up, or asks a question
		return e.save()
	}
	if e.before.Delay == models.DelayRequested { // it has waited for its worker only from now
		e.StatusAt = w.Now
	}
	return e.save(models.EventTaskRequeued)
}

// LeaseEnd says how a lease ended.
type LeaseEnd int

// The ways.
const (
	// LeaseGivenUp means that its holder finished the task, asked a question or handed it back.
	LeaseGivenUp LeaseEnd = iota
	// LeaseCanceled means that the requester cancelled the task, or that its deadline came.
	LeaseCanceled
	// LeaseTaken means that it lapsed, or that a person answered for the worker.
	LeaseTaken
)

// Leased returns the task that the acting identity holds under a lease, without content.
func (h *Hub) Leased(ctx context.Context, actor models.Actor, leaseID string) (*models.Task, error) {
	worker, err := actor.Acting(models.PermUpdate)
	if err != nil {
		return nil, err
	}
	if h.core.Store.WasDown() {
		if err := h.resumeLeases(ctx); err != nil {
			return nil, err
		}
	}
	return leasedTask(h.core.Read(ctx), worker, leaseID, h.Now())
}

// FollowLease waits until a task's lease ends, and meanwhile passes on each message that the worker
// has not seen. That does not count as seeing it: the worker may be finishing at the same moment.
func (h *Hub) FollowLease(ctx context.Context, actor models.Actor, leased *models.Task, hear func(*models.Task, models.Message) error) (LeaseEnd, error) {
	connection, err := h.core.Connect(actor)
	if err != nil {
		return 0, err
	}
	defer connection.Close()
	defer h.core.KeepSeeingWorker(actor, leased.Worker)()
	guarded, release := h.Guard(ctx, actor)
	defer release()
	listener := h.core.Notifier.Listen(core.AboutTask.Of(leased.ID))
	defer listener.Close()
	for given := 0; ; {
		task, err := core.InTurn(connection, func() (*models.Task, error) {
			return h.core.FindTask(h.core.Read(ctx), actor, models.PermUpdate, leased.ID, "")
		})
		if err != nil {
			return 0, err
		}
		if task.LeaseID != leased.LeaseID {
			return leaseEnd(h.core.Read(ctx), actor, task, leased.Revision)
		}
		if task.UnseenRevision != 0 {
			messages, err := h.replyMessages(ctx, actor, task, revisionRange{max(given+1, task.UnseenRevision), task.Revision})
			for n := 0; n < len(messages) && err == nil; n++ {
				err = hear(task, messages[n])
			}
			releaseMemory(ctx)
			if given = task.Revision; err != nil {
				return 0, err
			}
		}
		select {
		case <-listener.C:
		case <-guarded.Done():
			return 0, context.Cause(guarded)
		}
	}
}

// leaseEnd reads from the timeline what ended the lease that a task had at a revision.
func leaseEnd(r *store.Reader, actor models.Actor, task *models.Task, revision int) (LeaseEnd, error) {
	steps, err := r.Steps(task)
	for _, step := range steps {
		switch {
		case step.Revision <= revision:
		case step.Kind == models.StepCanceled, step.Kind == models.StepOverdue:
			return LeaseCanceled, nil
		case step.Kind == models.StepLapsed, step.Kind == models.StepTakenOver, step.Kind == models.StepUpdated && step.Actor != actor.Name():
			return LeaseTaken, nil
		case step.Kind == models.StepUpdated, step.Kind == models.StepPostponed, step.Kind == models.StepReleased, step.Kind == models.StepAwaiting:
			return LeaseGivenUp, nil
		}
	}
	return LeaseTaken, err
}

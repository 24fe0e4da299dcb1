package hub

import (
	"errors"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/deliveries"
)

// edit is the next revision of a task, being made inside a write.
type edit struct {
	*models.Task
	w      *core.Write
	before models.Task
	// unapproved says that a supervised key caused the revision and no person saw it, so it goes to none of the requester's addresses.
	unapproved bool
	// endsTree says that everything below the task is being cancelled with it.
	endsTree bool
	// endsWithAncestor says that the task is being cancelled from above, so it wakes no parent and cancels no children itself.
	endsWithAncestor bool
	// writeFollows says that a held write is approved in this revision and made in the next, so no question is open between them.
	writeFollows bool
}

func newEdit(w *core.Write, task *models.Task) *edit {
	e := &edit{Task: task, w: w, before: *task}
	task.Revision++
	return e
}

// addMessage stores a message as part of the task's present revision. The caller counts its size.
func addMessage(w *core.Write, task *models.Task, record models.MessageRecord) error {
	record.TaskSeq, record.Revision, record.CreatedAt = task.Seq, task.Revision, w.Now
	return w.AddMessage(&record)
}

// setStatusMessage makes a message the task's status message.
func (e *edit) setStatusMessage(record models.MessageRecord) error {
	e.StatusRevision, e.StatusAt = e.Revision, e.w.Now
	return addMessage(e.w, e.Task, record)
}

// setStatusText has the hub itself say why the task is in its state.
func (e *edit) setStatusText(reason string) error {
	record, err := models.Message{MessageID: models.NewID("msg", e.w.Now), Role: models.RoleAgent, Parts: []models.Part{models.TextPart(reason)}}.Record()
	if err != nil {
		return err
	}
	e.Size += int64(record.Size())
	return e.setStatusMessage(record)
}

// endAsHub has the hub itself end the task, and give the reason as its status message and on its timeline.
func (e *edit) endAsHub(state models.State, step models.StepKind, reason string) error {
	e.Enter(state, e.w.Now)
	if err := e.setStatusText(reason); err != nil {
		return err
	}
	e.addStepBy("", step, reason)
	return nil
}

// addStep adds a line to the timeline, taken by the write's actor unless that is the hub itself.
func (e *edit) addStep(kind models.StepKind, detail string) {
	actor := ""
	if e.w.Actor.Surface != "" {
		actor = e.w.Actor.Name()
	}
	e.addStepBy(actor, kind, detail)
}

// addStepBy adds a line that names someone else, or with "" nobody.
func (e *edit) addStepBy(actor string, kind models.StepKind, detail string) {
	e.w.AddStep(&models.Step{
		TaskSeq: e.Seq, Revision: e.Revision, Kind: kind, State: e.State,
		Attempt: max(e.Attempt, e.before.Attempt), Actor: actor, Detail: detail, CreatedAt: e.w.Now,
	})
}

// addTimelineNote adds a line that belongs to no attempt to the task's present revision.
func addTimelineNote(w *core.Write, task *models.Task, actor string, kind models.StepKind, detail string) {
	w.AddStep(&models.Step{TaskSeq: task.Seq, Revision: task.Revision, Kind: kind, State: task.State, Actor: actor, Detail: detail, CreatedAt: w.Now})
}

// save writes the revision, queues its mail and pushes, and appends its events, each to the side that it is for.
func (e *edit) save(events ...models.EventType) error {
	if err := e.voidOutdated(); err != nil {
		return err
	}
	e.w.AddSpans(e.EndSpans(&e.before, e.w.Now)...)
	if err := e.w.SaveTask(e.Task, &e.before); err != nil {
		return err
	}
	if err := deliveries.QueueReply(e.w, e.Task, e.before.State); err != nil {
		return err
	}
	for _, kind := range events {
		if err := e.announce(kind); err != nil {
			return err
		}
	}
	if err := e.voidUnneededOverrun(); err != nil {
		return err
	}
	if err := e.endChildren(); err != nil {
		return err
	}
	return e.wakeParent()
}

func (e *edit) announce(kind models.EventType) error {
	switch toRequester := kind == models.EventSentTaskUpdated; {
	case !toRequester && e.Hold != "":
		return nil // the worker does not know of this task
	case !toRequester:
		return e.w.Emit(e.Event(kind, e.Worker))
	case e.unapproved:
		e.w.EmitInside(new(e.Event(kind, e.Requester)))
		return nil
	}
	if err := deliveries.QueuePushes(e.w, e.Task, e.before.State); err != nil {
		return err
	}
	return e.w.Emit(e.Event(kind, e.Requester))
}

// checkUnheld refuses a write to a task that is itself waiting for approval.
func checkUnheld(w *core.Write, task *models.Task) error {
	if task.Hold == "" || task.State.Final() {
		return nil
	}
	pending, err := w.PendingApprovals(task.ID)
	if err != nil {
		return err
	}
	if len(pending) == 0 {
		return errors.New("a held task has no approval")
	}
	a := w.Core.WithURL(pending[0])
	refusal := models.Errorf(models.ApprovalRequired, "task %s itself waits until %s approves it at %s, so this was not stored; send it again after that, or cancel the task and send a new one", task.ID, a.Decider(), a.URL)
	refusal.Approval = a
	return refusal
}

// auditRequest records something that a task's requester did.
func auditRequest(w *core.Write, action models.AuditAction, task *models.Task) {
	w.Audit(models.AuditEntry{Action: action, Identity: task.Requester, Target: task.Worker, TaskID: task.ID})
}

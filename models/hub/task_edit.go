package hub

import (
	"errors"

	"parley/models"
	"parley/models/internal/store"
)

// edit is the next revision of a task, being made inside a write.
type edit struct {
	*models.Task
	w      *write
	before models.Task
}

func (w *write) edit(task *models.Task) *edit {
	e := &edit{Task: task, w: w, before: *task}
	task.Revision++
	return e
}

// encodeMessage makes a message ready for its row, which is best done outside the transaction.
func encodeMessage(message models.Message) (models.MessageRecord, error) {
	message.TaskID, message.ContextID = "", ""
	body, err := encode(message)
	return models.MessageRecord{MessageID: message.MessageID, Role: message.Role, Body: body}, err
}

// addMessage stores a message as part of the task's present revision. The caller counts its size.
func (w *write) addMessage(task *models.Task, record models.MessageRecord) error {
	record.TaskSeq, record.Revision, record.CreatedAt = task.Seq, task.Revision, w.now
	return w.AddMessage(&record)
}

// say makes a message the task's status message.
func (e *edit) say(record models.MessageRecord) error {
	e.StatusRevision, e.StatusAt = e.Revision, e.w.now
	return e.w.addMessage(e.Task, record)
}

// explain has the hub itself say why the task is in its state.
func (e *edit) explain(reason string) error {
	record, err := encodeMessage(models.Message{
		MessageID: models.NewID("msg", e.w.now), Role: models.RoleAgent, Parts: []models.Part{models.TextPart(reason)},
	})
	if err != nil {
		return err
	}
	e.Size += int64(len(record.Body))
	return e.say(record)
}

// step adds a line to the timeline, taken by the write's actor unless that is the hub itself.
func (e *edit) step(kind models.StepKind, detail string) error {
	return e.w.addStep(e.newStep(kind, detail))
}

func (e *edit) newStep(kind models.StepKind, detail string) *models.Step {
	step := &models.Step{
		TaskSeq: e.Seq, Revision: e.Revision, Kind: kind, State: e.State,
		Attempt: max(e.Attempt, e.before.Attempt), Detail: detail, CreatedAt: e.w.now,
	}
	if kind != models.StepLapsed && e.w.actor.Surface != "" {
		step.Actor = e.w.actor.Name()
	}
	return step
}

// save writes the revision and appends its events, each to the side that it is for.
func (e *edit) save(events ...models.EventType) error {
	err := errors.Join(e.voidOvertaken(), e.w.SaveTask(e.Task, &e.before), e.mailOutcome())
	for _, kind := range events {
		audience := e.Worker
		if kind == models.EventSentTaskUpdated {
			audience = e.Requester
			err = errors.Join(err, e.queuePushes())
		} else if e.Hold != "" {
			continue // the worker does not know of this task
		}
		err = errors.Join(err, e.w.emit(e.Event(kind, audience)))
	}
	return err
}

// task returns a task that the actor can see and use a permission on. A worker
// handle, when given, must be the task's.
func (w *write) task(permission models.Permission, id, worker string) (*models.Task, error) {
	return w.hub.findTask(&w.Reader, w.actor, permission, id, worker)
}

// checkUnheld refuses a write to a task that is itself waiting for approval.
func (w *write) checkUnheld(task *models.Task) (err error) {
	if task.Hold == "" || task.State.Final() {
		return nil
	}
	pending, err := w.PendingApprovals(task.ID)
	if len(pending) == 0 {
		return errors.Join(err, errors.New("a held task has no approval"))
	}
	a := w.hub.linked(pending[0])
	refusal := models.Errorf(models.ApprovalRequired, "task %s itself waits until %s approves it at %s, so this was not stored; send it again after that", task.ID, a.Decider(), a.URL)
	refusal.Approval = a
	return refusal
}

// auditRequest records something that a task's requester did.
func (w *write) auditRequest(action models.AuditAction, task *models.Task) error {
	return w.audit(models.AuditEntry{Action: action, Identity: task.Requester, Target: task.Worker, TaskID: task.ID})
}

// checkMaySend refuses a message from a paused identity.
func checkMaySend(r *store.Reader, sender string) error {
	return checkUnpaused(r, sender, "send")
}

// checkMayTakeUp keeps a paused worker from starting work without a claim. What
// it is working on it may finish.
func checkMayTakeUp(r *store.Reader, task *models.Task) error {
	if task.State == models.Working {
		return nil
	}
	return checkUnpaused(r, task.Worker, "take up a task")
}

func checkUnpaused(r *store.Reader, handle, verb string) error {
	paused, err := isPaused(r, handle)
	if paused {
		return models.Errorf(models.Forbidden, "%s is paused, and cannot %s until an admin resumes it", handle, verb)
	}
	return err
}

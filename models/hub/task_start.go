package hub

import (
	"bytes"
	"cmp"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// startOperation starts a task with its first message.
type startOperation struct{ *sendOperation }

func (op *startOperation) propose(w *core.Write) (proposal, error) {
	if err := op.admit(w); err != nil {
		return proposal{}, err
	}
	if err := checkBacklog(w, op.in.To, op.intent.Timing.NotBefore <= w.Now); err != nil {
		return proposal{}, err
	}
	op.task = &models.Task{
		ID: models.NewID("tsk", w.Now), ContextID: cmp.Or(op.in.Message.ContextID, models.NewID("ctx", w.Now)),
		Requester: op.sender, Worker: op.in.To, Skill: op.intent.Skill, Preview: op.preview,
		CreatedAt: w.Now, Revision: 1,
	}
	parent, err := op.attachToParent(w)
	if err != nil {
		return proposal{}, err
	}
	traceTask(w, op.task, parent)
	if err := op.task.SetTiming(op.intent.Timing, parent); err != nil {
		return proposal{}, err
	}
	if err := op.checkSigned(w); err != nil {
		return proposal{}, err
	}
	p := op.proposal(models.WriteSend, func(hold models.Hold) error { return op.addTask(w, hold) })
	p.action.Overrun, err = overrunOfSend(w, op.task)
	return p, err
}

func (op *startOperation) apply(w *core.Write) error {
	if err := op.addTask(w, ""); err != nil {
		return err
	}
	auditRequest(w, models.AuditTaskSent, op.task)
	return w.Emit(op.task.Event(models.EventTaskCreated, op.task.Worker))
}

// addTask stores the task and its message. A held task is hidden from its worker, and its
// message's row has no body: that row only makes the message findable by its id.
func (op *startOperation) addTask(w *core.Write, hold models.Hold) error {
	task, record := op.task, op.record
	task.Signer, task.Sensitive, task.MailTrust = op.signer, op.sensitive, task.MailTrust.With(op.in.Mail)
	if err := op.place(w, hold); err != nil {
		return err
	}
	if err := task.Grow(record.Size(), w.Core.Limits()); err != nil {
		return err
	}
	w.AddTask(task)
	if hold != "" {
		record.Body = ""
	}
	op.addSignerStep(w)
	return addMessage(w, task, record)
}

// releaseOperation moves a held new task on, once it is approved: to its next hold, or to the mailbox.
type releaseOperation struct {
	*sendOperation
	taskID string
}

func (op *releaseOperation) propose(w *core.Write) (_ proposal, err error) {
	if op.task, err = w.FindTask(models.PermSend, op.taskID, op.in.To); err != nil {
		return proposal{}, err
	}
	if err := op.task.CheckOpen(); err != nil {
		return proposal{}, err
	}
	if err := op.admit(w); err != nil {
		return proposal{}, err
	}
	if err := op.checkSigned(w); err != nil {
		return proposal{}, err
	}
	if _, err := findParent(w, op.sender, op.task.ParentID); err != nil {
		return proposal{}, err
	}
	return op.proposal(models.WriteSend, func(hold models.Hold) error { return op.moveTo(newEdit(w, op.task), hold) }), nil
}

// apply delivers the message that the approval's action has now.
func (op *releaseOperation) apply(w *core.Write) error {
	if err := op.hideParentID(w); err != nil {
		return err
	}
	if err := w.FillFirstMessage(op.task.Seq, op.record.Body); err != nil {
		return err
	}
	e := newEdit(w, op.task)
	if err := e.Grow(op.record.Size()-int(e.Size), w.Core.Limits()); err != nil { // by nothing, unless the action was changed
		return err
	}
	e.Preview = op.preview
	auditRequest(w, models.AuditTaskSent, op.task)
	return op.moveTo(e, "")
}

func (op *releaseOperation) moveTo(e *edit, hold models.Hold) error {
	e.Sensitive = e.Sensitive || op.sensitive
	if err := op.place(e.w, hold); err != nil {
		return err
	}
	return e.save(models.EventTaskCreated, models.EventSentTaskUpdated)
}

// place puts the new task under a hold or, with "", in the mailbox, from when it counts in its tree.
func (op *sendOperation) place(w *core.Write, hold models.Hold) error {
	if op.task.HoldFor(hold, w.Now); hold != "" {
		return nil
	}
	if notBefore := op.intent.Timing.NotBefore; notBefore > w.Now {
		op.task.DelayUntil(notBefore, models.DelayRequested, "")
	}
	return w.AddToAncestors(op.task, 1, "")
}

// admit checks a new task against both sides: when it is sent, and again when it is approved.
func (op *sendOperation) admit(w *core.Write) error {
	if err := checkMaySend(&w.Reader, op.sender); err != nil {
		return err
	}
	if err := op.recipient.Admits(op.sender, true); err != nil {
		return err
	}
	if op.intent.Skill != "" && op.recipient.Skill(op.intent.Skill) == nil {
		return op.recipient.UnknownSkill(op.intent.SkillPointer, op.intent.Skill)
	}
	if err := op.recipient.Takes(op.intent.Skill, op.in.Message.Parts); err != nil {
		return err
	}
	return op.checkInput(op.recipient)
}

// checkBacklog refuses a task for a full mailbox. Tasks that are not yet due keep out none that is, since no worker could make room.
func checkBacklog(w *core.Write, worker string, due bool) error {
	limit := w.Core.Limits().Backlog
	if limit == 0 {
		return nil
	}
	waiting, err := w.Backlog(worker)
	if err == nil && waiting >= int64(limit) && due {
		var later int64
		later, err = w.CountNotYetDue(worker)
		waiting -= later
	}
	if err == nil && waiting >= int64(limit) {
		return models.Errorf(models.AgentBusy, "%s already has the limit of %d tasks waiting (--max-backlog)", worker, limit).After(5 * time.Second)
	}
	return err
}

// inputVerdict is what one schema said of a message.
type inputVerdict struct {
	schema models.JSON
	err    error
}

// checkInput checks a first message against its skill's schema. An earlier
// verdict counts only if it came from the very same schema.
func (op *sendOperation) checkInput(recipient *models.Identity) error {
	skill := recipient.Skill(op.intent.Skill)
	if skill == nil {
		return nil
	}
	if !bytes.Equal(op.input.schema, skill.InputSchema) {
		op.input = inputVerdict{skill.InputSchema, skill.CheckInput(op.in.Message.Parts)}
	}
	return op.input.err
}

// checkInputEarly reaches the verdict before the write, so that other writes
// do not wait for it. The write reports it, after everything that comes first.
func (op *sendOperation) checkInputEarly(r *store.Reader, anonymous bool) {
	if op.intent.Skill == "" {
		return
	}
	recipient, err := r.Identity(op.in.To)
	if err == nil && recipient != nil && (!anonymous || recipient.Admits(models.Anonymous, true) == nil) {
		_ = op.checkInput(recipient)
	}
}

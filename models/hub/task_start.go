package hub

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"time"

	"parley/models"
)

// approval returns what the message must wait for. Its Hold is empty when that is nothing.
func (op *sendOperation) approval(w *write, kind models.WriteKind, task *models.Task, recipient *models.Identity) (a models.Approval, err error) {
	a.Ask = models.Ask{Write: kind, Sender: task.Requester, Target: task.Worker, Skill: task.Skill}
	if a.Hold, err = op.firstHold(w, a.Ask, task, recipient); a.Hold == "" || err != nil {
		return a, err
	}
	a.Action.Send, a.Preview = &models.SendInput{To: op.to, Message: op.message, CorrelationID: op.record.CorrelationID, Mail: op.mail}, models.Preview(op.message.Parts)
	a.Signer = op.signer
	if kind == models.WriteFollowUp {
		a.Repeat, a.Digest = op.repeatHash(), op.intent.Digest
	}
	return a, nil
}

// repeatHash names a follow-up among the approvals, as its id and origin do among the messages.
func (op *sendOperation) repeatHash() string {
	if op.record.Origin == nil {
		return ""
	}
	return models.Hash("message " + *op.record.Origin + "\n" + op.message.MessageID)
}

// heldTask returns the task for which this message is, or was, held as a follow-up.
func (op *sendOperation) heldTask(w *write) (*models.Task, error) {
	held, err := w.earlierApproval(op.repeatHash(), op.intent.Digest, op.conflict)
	if held == nil {
		return nil, err
	}
	op.repeat = true
	task, err := w.Task(models.Scope{All: true}, held.TaskID)
	if task == nil || op.mail != nil { // a mail's sender has been told by mail
		return task, err
	}
	return task, w.overtaken(task.CheckOpen())
}

// release moves an approved new task on: to its recipient's hold, or to the mailbox.
func (op *sendOperation) release(w *write, sender string, recipient *models.Identity) (*models.Task, error) {
	task, err := w.task(models.PermSend, w.approved.TaskID, op.to)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(task.CheckOpen(), checkMaySend(&w.Reader, sender), op.admit(sender, recipient), op.checkSigned(w, task, recipient)); err != nil {
		return nil, err
	}
	if _, err := w.parent(sender, task.ParentID); err != nil {
		return nil, err
	}
	next, err := op.approval(w, models.WriteSend, task, recipient)
	if err != nil {
		return nil, err
	}
	e := w.edit(task)
	e.Sensitive = e.Sensitive || op.sensitive
	e.HoldFor(next.Hold, w.now)
	if err := e.save(models.EventTaskCreated, models.EventSentTaskUpdated); err != nil {
		return nil, err
	}
	if next.Hold == "" {
		return task, w.auditRequest(models.AuditTaskSent, task)
	}
	return task, w.hold(&next, task)
}

// admit checks a new task against its recipient: when it is sent, and again when it is approved.
func (op *sendOperation) admit(sender string, recipient *models.Identity) error {
	if err := recipient.Admits(sender, true); err != nil {
		return err
	}
	if op.intent.Skill != "" && recipient.Skill(op.intent.Skill) == nil {
		return recipient.UnknownSkill(op.intent.SkillPointer, op.intent.Skill)
	}
	if err := recipient.Takes(op.intent.Skill, op.message.Parts); err != nil {
		return err
	}
	return op.checkInput(recipient)
}

func (op *sendOperation) start(w *write, sender string, recipient *models.Identity) (*models.Task, error) {
	if err := op.admit(sender, recipient); err != nil {
		return nil, err
	}
	if err := w.checkBacklog(op.to); err != nil {
		return nil, err
	}
	task := &models.Task{
		ID: models.NewID("tsk", w.now), ContextID: cmp.Or(op.message.ContextID, models.NewID("ctx", w.now)),
		Requester: sender, Worker: op.to, Skill: op.intent.Skill, Preview: models.Preview(op.message.Parts),
		CreatedAt: w.now, Revision: 1,
	}
	if err := cmp.Or(op.attach(w, task), op.checkSigned(w, task, recipient)); err != nil {
		return nil, err
	}
	held, err := op.approval(w, models.WriteSend, task, recipient)
	if err != nil {
		return nil, err
	}
	task.Signer, task.Sensitive, task.MailTrust = op.signer, op.sensitive, task.MailTrust.With(op.mail)
	task.HoldFor(held.Hold, w.now)
	if err := task.Grow(len(op.record.Body), w.hub.Limits()); err != nil {
		return nil, err
	}
	if err := w.AddTask(task); err != nil {
		return nil, err
	}
	if err := errors.Join(w.addMessage(task, op.record), op.noteSigner(w, task)); err != nil {
		return nil, err
	}
	if held.Hold != "" {
		return task, w.hold(&held, task)
	}
	return task, errors.Join(w.emit(task.Event(models.EventTaskCreated, task.Worker)), w.auditRequest(models.AuditTaskSent, task))
}

func (w *write) checkBacklog(worker string) error {
	limit := w.hub.Limits().Backlog
	if limit == 0 {
		return nil
	}
	waiting, err := w.Backlog(worker)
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
		op.input = inputVerdict{skill.InputSchema, skill.CheckInput(op.message.Parts)}
	}
	return op.input.err
}

// checkInputEarly reaches the verdict before the write, so that other writes
// do not wait for it. The write reports it, after everything that comes first.
func (op *sendOperation) checkInputEarly(h *Hub, anonymous bool) {
	if op.message.TaskID != "" || op.intent.Skill == "" {
		return
	}
	recipient, err := h.store.Read(context.Background()).Identity(op.to)
	if err == nil && recipient != nil && (!anonymous || recipient.Admits(models.Anonymous, true) == nil) {
		_ = op.checkInput(recipient)
	}
}

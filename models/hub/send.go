package hub

import (
	"cmp"
	"errors"
	"time"

	"parley/models"
)

type sendOperation struct {
	to      string
	message models.Message
	intent  models.Intent
	record  models.MessageRecord
	stamp   *models.Stamp
	mail    *models.MailReceipt
	// unsignable is why the stamp cannot be valid. It does not count against a repeat.
	unsignable error
	input      inputVerdict

	signer    models.Signer
	sensitive bool
	repeat    bool
}

func (h *Hub) planSend(in models.SendInput) (_ *sendOperation, err error) {
	op := &sendOperation{message: in.Message, mail: in.Mail}
	if op.to, err = h.parseHandle("/to", in.To); err != nil {
		return nil, err
	}
	if op.intent, err = in.Message.Inspect(h.Limits()); err != nil {
		return nil, err
	}
	op.planStamp()
	stored, err := op.planMail(h.Limits())
	if err != nil {
		return nil, err
	}
	op.record, err = encodeMessage(stored)
	op.record.Digest, op.record.CorrelationID = op.intent.Digest, in.CorrelationID
	return op, err
}

func (op *sendOperation) run(w *write) (*models.Task, error) {
	sender, recipient, err := op.authorize(w)
	if err != nil {
		return nil, err
	}
	op.record.Origin = models.OriginOf(sender, op.to, op.message.MessageID)
	if op.mail != nil {
		if op.record.Origin, err = op.mailOrigin(w); err != nil {
			return nil, err
		}
	}
	if w.approved != nil && w.approved.Write == models.WriteSend {
		return op.release(w, sender, recipient)
	}
	if task, err := op.earlierTask(w); err != nil {
		return nil, cmp.Or(op.forgery(w, sender), err)
	} else if task != nil {
		return task, nil
	}
	if err := checkMaySend(&w.Reader, sender); err != nil {
		return nil, err
	}
	if op.message.TaskID == "" {
		return op.start(w, sender, recipient)
	}
	return op.followUp(w, sender, recipient)
}

func (op *sendOperation) authorize(w *write) (sender string, recipient *models.Identity, err error) {
	if op.mail != nil || w.actor.Mail != nil {
		return op.authorizeMail(w)
	}
	sender = models.Anonymous
	// Whoever names a sender but forgot the key must not send as nobody.
	if !w.actor.IsAnonymous() || w.actor.As != "" {
		if sender, err = w.actor.Acting(models.PermSend); err != nil {
			return "", nil, err
		}
		if _, err = w.hub.identity(&w.Reader, sender); err != nil {
			return "", nil, err
		}
	}
	recipient, err = w.Identity(op.to)
	switch {
	case err != nil || recipient != nil:
		return sender, recipient, err
	case sender == models.Anonymous:
		return "", nil, models.KeyRequired() // the same answer as a private agent gives
	}
	return "", nil, unknownIdentity(op.to)
}

// earlierTask returns the task that already has this message.
func (op *sendOperation) earlierTask(w *write) (*models.Task, error) {
	if op.record.Origin == nil {
		return nil, nil
	}
	earlier, err := w.EarlierMessage(op.message.MessageID, *op.record.Origin)
	if err != nil {
		return nil, err
	}
	if earlier == nil {
		return op.heldTask(w)
	}
	task, err := w.TaskBySeq(earlier.TaskSeq)
	if err != nil {
		return nil, err
	}
	if earlier.Digest != op.intent.Digest || op.mail == nil && task.CheckIDs(&op.message) != nil { // the hub chose a mail's ids
		return nil, op.conflict()
	}
	op.repeat = true
	return task, nil
}

func (op *sendOperation) conflict() error {
	if op.mail != nil {
		return models.Errorf(models.MessageConflict, "%s already has a mail with this Message-ID, with other content or for another skill; send a mail of its own", op.to)
	}
	return models.Errorf(models.MessageConflict, "the messageId %s was already sent to %s with other content; a new message needs a new id",
		models.Quote(op.message.MessageID), op.to)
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

func (op *sendOperation) followUp(w *write, sender string, recipient *models.Identity) (*models.Task, error) {
	task, err := w.task(models.PermSend, op.message.TaskID, op.to)
	if err != nil {
		return nil, err
	}
	if task.Requester != sender {
		return nil, models.Errorf(models.Forbidden, "only the requester of a task, %s, may send to it; its worker answers by updating it", task.Requester)
	}
	if op.intent.Skill != "" && op.intent.Skill != task.Skill {
		return nil, models.Invalid(op.intent.SkillPointer, "a follow-up keeps its task's skill, which is %s", models.Quote(task.Skill))
	}
	for _, err := range []error{
		task.CheckIDs(&op.message), task.CheckOpen(), w.checkUnheld(task), op.keepParent(w, task),
		recipient.Admits(sender, false), recipient.Takes(task.Skill, op.message.Parts), op.checkSigned(w, task, recipient),
	} {
		if err != nil {
			return nil, err
		}
	}
	held, err := op.approval(w, models.WriteFollowUp, task, recipient)
	if err != nil {
		return nil, err
	}
	if held.Hold == "" {
		return task, op.deliver(w.edit(task))
	}
	if err := new(*task).Grow(len(op.record.Body), w.hub.Limits()); err != nil {
		return nil, err
	}
	return task, w.hold(&held, task)
}

// deliver adds a follow-up to its task and tells the worker.
func (op *sendOperation) deliver(e *edit) error {
	if err := e.Grow(len(op.record.Body), e.w.hub.Limits()); err != nil {
		return err
	}
	if e.Sensitive = e.Sensitive || op.sensitive; e.Signer.Signed() {
		e.Signer = op.signer
	}
	e.MailTrust = e.MailTrust.With(op.mail)
	events := []models.EventType{models.EventTaskMessage}
	if e.State.Interrupted() {
		e.Enter(models.Submitted, e.w.now)
		events = append(events, models.EventSentTaskUpdated)
	} else if e.LeaseID != "" && e.UnseenRevision == 0 {
		e.UnseenRevision = e.Revision
	}
	return errors.Join(
		e.w.addMessage(e.Task, op.record), e.step(models.StepFollowedUp, ""), op.noteSigner(e.w, e.Task), e.w.auditRequest(models.AuditTaskFollowedUp, e.Task),
		e.voidApprovals("the requester wrote while it waited; read the task and update again", func(a *models.Approval) bool {
			return a.Write == models.WriteUpdate && a.State != models.Working
		}),
		e.save(events...),
	)
}

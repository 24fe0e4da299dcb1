package hub

import (
	"errors"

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

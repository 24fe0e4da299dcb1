package hub

import (
	"errors"

	"parley/models"
)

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

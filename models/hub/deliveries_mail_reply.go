package hub

import (
	"context"
	"fmt"

	"parley/models"
	"parley/models/internal/store"
)

// replyOrder mails a task, as it was at one revision, to the address that it came from.
type replyOrder struct {
	TaskID         string       `json:"taskId"`
	Revision       int          `json:"revision"`
	State          models.State `json:"state"`
	StatusRevision int          `json:"statusRevision,omitzero"`
	// ApprovalID, when set, is the refused follow-up that the mail is about instead.
	ApprovalID string `json:"approvalId,omitzero"`
}

func (e *edit) answersByMail() bool { return e.w.hub.options.MailsOut && e.MailAddress() != "" }

// mailOutcome queues the mail for a revision that asks a question or ends the task.
func (e *edit) mailOutcome() error {
	news := e.State != e.before.State || e.StatusRevision == e.Revision
	if !e.answersByMail() || !news || !e.State.Final() && !e.State.Interrupted() {
		return nil
	}
	if e.Hold != "" { // nobody has let this mail in, so only DKIM vouches for its From
		mail, err := latestMail(&e.w.Reader, e.Task)
		if mail == nil || !mail.DKIM.Verified {
			return err
		}
	}
	return e.queueReply("")
}

// mailRefusal tells a sender who verified that their reply was not let in.
func (e *edit) mailRefusal(a *models.Approval) error {
	if !e.answersByMail() || a.Write != models.WriteFollowUp || a.Status == models.Approved {
		return nil
	}
	_, mail, err := heldMail(&e.w.Reader, a.ID)
	if mail == nil || !mail.DKIM.Verified {
		return err
	}
	return e.queueReply(a.ID)
}

func (e *edit) queueReply(approvalID string) error {
	return e.w.queueMail(models.RepliesTo+e.ID, mailOrder{Reply: &replyOrder{e.ID, e.Revision, e.State, e.StatusRevision, approvalID}})
}

// latestMail returns the newest mail that the task had by its revision.
func latestMail(r *store.Reader, task *models.Task) (*models.MailInfo, error) {
	record, err := r.LatestRequest(task.Seq, task.Revision)
	if record == nil {
		return nil, err
	}
	messages, err := decodeMessages(task, []*models.MessageRecord{record})
	if err != nil {
		return nil, err
	}
	return messages[0].MailInfo(), nil
}

// heldMail returns an approval and the mail that it holds.
func heldMail(r *store.Reader, id string) (*models.Approval, *models.MailInfo, error) {
	a, err := r.Approval(models.Scope{All: true}, id)
	if a == nil || a.Mail() == nil {
		return nil, nil, err
	}
	return a, &a.Mail().Info, nil
}

func (h *Hub) replyLetter(order *replyOrder) (*models.Letter, error) {
	r := h.store.Read(context.Background())
	task, err := r.Task(models.Scope{All: true}, order.TaskID)
	if task == nil {
		return nil, err
	}
	task.Revision, task.State, task.StatusRevision = order.Revision, order.State, order.StatusRevision
	worker, err := h.identity(r, task.Worker)
	if err != nil {
		return nil, err
	}
	letter := &models.Letter{
		ID:   fmt.Sprintf("%s.%d@%s", task.ID, task.Revision, h.MailDomain()),
		From: task.Worker + "@" + h.MailDomain(), FromName: worker.Name, To: task.MailAddress(),
	}
	if order.ApprovalID != "" {
		a, mail, err := heldMail(r, order.ApprovalID)
		if mail == nil {
			return nil, err
		}
		letter.ID = fmt.Sprintf("%s.%s@%s", task.ID, a.ID, h.MailDomain()) // its revision may also have a result to mail
		letter.Answer(mail.Subject, mail.MessageID, mail.References)
		letter.Say("Your reply did not reach " + task.Worker + ". " + a.Outcome())
		return letter, nil
	}
	mail, err := latestMail(r, task)
	if mail == nil {
		return nil, err
	}
	view, err := h.view(task, models.Content{Status: true, Artifacts: true})
	if err != nil {
		return nil, err
	}
	letter.Answer(mail.Subject, mail.MessageID, mail.References)
	letter.Report(view)
	return letter, nil
}

// noteMail puts on a task's timeline that its mail was sent, was given up, or failed for the first time.
func (w *write) noteMail(delivery *models.Delivery) error {
	order, err := orderOf(delivery)
	if order.Reply == nil || delivery.Status == models.DeliveryPending && delivery.Attempts > 1 {
		return err
	}
	task, err := w.Task(models.Scope{All: true}, order.Reply.TaskID)
	if task == nil {
		return err
	}
	step := &models.Step{TaskSeq: task.Seq, Revision: task.Revision, State: task.State, CreatedAt: w.now}
	switch to := task.MailAddress(); delivery.Status {
	case models.DeliveryDelivered:
		step.Kind, step.Detail = models.StepMailed, "The relay took the mail to "+to+"."
	case models.DeliveryFailed:
		step.Kind, step.Detail = models.StepMailFailed, "The mail to "+to+" was given up: "+delivery.LastError
	default:
		step.Kind, step.Detail = models.StepMailDelayed, "The hub keeps trying to mail "+to+": "+delivery.LastError
	}
	return w.addStep(step)
}

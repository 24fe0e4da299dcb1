package deliveries

import (
	"context"
	"fmt"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
	"parley/models/internal/taskview"
)

func answersByMail(w *core.Write, task *models.Task) bool {
	return w.Core.Options.MailsOut && task.MailAddress() != "" && task.ErasedAt == 0
}

// QueueReply queues the mail for the task's new revision, if that asks a question or ends the task. was is the state before it.
func QueueReply(w *core.Write, task *models.Task, was models.State) error {
	news := task.State != was || task.StatusRevision == task.Revision
	if !answersByMail(w, task) || !news || !task.State.Final() && !task.State.Interrupted() {
		return nil
	}
	if task.Hold != "" { // nobody has let this mail in, so its From is answered only if DKIM verified it
		if mail, err := LatestMail(&w.Reader, task); err != nil {
			return err
		} else if mail == nil || !mail.DKIM.Verified {
			return nil
		}
	}
	return queueReply(w, task, "")
}

// QueueRefusal queues the mail that tells a verified sender that their follow-up was not let in.
func QueueRefusal(w *core.Write, task *models.Task, ended *models.Approval) error {
	if !answersByMail(w, task) || ended.Write != models.WriteFollowUp || ended.Status == models.Approved {
		return nil
	}
	if _, mail, err := heldMail(&w.Reader, ended.ID); err != nil {
		return err
	} else if mail == nil || !mail.DKIM.Verified {
		return nil
	}
	return queueReply(w, task, ended.ID)
}

func queueReply(w *core.Write, task *models.Task, approvalID string) error {
	return w.QueueMail(models.RepliesTo+task.ID, core.MailOrder{Reply: &core.ReplyOrder{
		TaskID: task.ID, Revision: task.Revision, State: task.State, StatusRevision: task.StatusRevision, ApprovalID: approvalID,
	}})
}

// LatestMail returns the newest mail that the task had by its revision, or nil.
func LatestMail(r *store.Reader, task *models.Task) (*models.MailInfo, error) {
	record, err := r.LatestRequest(task.Seq, task.Revision)
	if err != nil {
		return nil, err
	}
	if record == nil {
		return nil, nil
	}
	messages, err := taskview.DecodeMessages(r, task, []*models.MessageRecord{record})
	if err != nil {
		return nil, err
	}
	return messages[0].MailInfo(), nil
}

// heldMail returns an approval and the mail that it holds, or nil for both.
func heldMail(r *store.Reader, id string) (*models.Approval, *models.MailInfo, error) {
	a, err := r.Approval(models.Scope{All: true}, id)
	if err != nil {
		return nil, nil, err
	}
	if a == nil || a.Mail() == nil {
		return nil, nil, nil
	}
	return a, &a.Mail().Info, nil
}

func replyLetter(ctx context.Context, c *core.Core, order *core.ReplyOrder) (*models.Letter, error) {
	r := c.Read(ctx)
	task, err := r.AnyTask(order.TaskID)
	if err != nil {
		return nil, err
	}
	if task == nil {
		return nil, nil
	}
	task.Revision, task.State, task.StatusRevision = order.Revision, order.State, order.StatusRevision
	worker, err := c.FindIdentity(r, task.Worker)
	if err != nil {
		return nil, err
	}
	letter := &models.Letter{
		ID:   fmt.Sprintf("%s.%d@%s", task.ID, task.Revision, c.MailDomain()),
		From: task.Worker + "@" + c.MailDomain(), FromName: worker.Name, To: task.MailAddress(),
	}
	if order.ApprovalID != "" {
		a, mail, err := heldMail(r, order.ApprovalID)
		if err != nil {
			return nil, err
		}
		if mail == nil {
			return nil, nil
		}
		letter.ID = fmt.Sprintf("%s.%s@%s", task.ID, a.ID, c.MailDomain()) // its revision may also have a result to mail
		letter.Answer(mail.Subject, mail.MessageID, mail.References)
		letter.Say("Your reply did not reach " + task.Worker + ". " + a.Outcome())
		return letter, nil
	}
	mail, err := LatestMail(r, task)
	if err != nil {
		return nil, err
	}
	if mail == nil {
		return nil, nil
	}
	view, err := taskview.Load(ctx, c, task, models.Content{Status: true, Artifacts: true})
	if err != nil {
		return nil, err
	}
	letter.Answer(mail.Subject, mail.MessageID, mail.References)
	letter.Report(view)
	return letter, nil
}

// noteMail puts on a task's timeline that its mail was sent, was given up, or failed for the first time.
// How a notice went is noted for its person.
func noteMail(w *core.Write, delivery *models.Delivery) error {
	order, err := orderOf(delivery)
	if err != nil {
		return err
	}
	if order.Notice != nil {
		return noteNotice(w, delivery)
	}
	if order.Reply == nil || delivery.Status == models.DeliveryPending && delivery.Attempts > 1 {
		return nil
	}
	task, err := w.AnyTask(order.Reply.TaskID)
	if err != nil {
		return err
	}
	if task == nil || task.ErasedAt != 0 && delivery.Status != models.DeliveryDelivered { // the mail is dropped, and the relay may quote it
		return nil
	}
	step := &models.Step{TaskSeq: task.Seq, Revision: task.Revision, State: task.State, CreatedAt: w.Now}
	switch to := task.MailAddress(); delivery.Status {
	case models.DeliveryDelivered:
		step.Kind, step.Detail = models.StepMailed, "The relay took the mail to "+to+"."
	case models.DeliveryFailed:
		step.Kind, step.Detail = models.StepMailFailed, "The mail to "+to+" was given up: "+delivery.LastError
	default:
		step.Kind, step.Detail = models.StepMailDelayed, "The hub keeps trying to mail "+to+": "+delivery.LastError
	}
	w.AddStep(step)
	return nil
}

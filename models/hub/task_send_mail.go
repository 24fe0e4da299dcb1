package hub

import (
	"context"
	"errors"
	"slices"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// AdmitsMail reports why a recipient's address takes no mail from a lowercase address, or nil.
func (h *Hub) AdmitsMail(from, to string) error {
	_, _, err := h.mailbox(from, to)
	return err
}

// mailbox returns the identity behind an address, if it admits the sender, and the address's tag.
func (h *Hub) mailbox(from, to string) (*models.Identity, string, error) {
	handle, tag, err := models.ParseMailbox(to, h.MailDomain())
	if err != nil {
		return nil, "", err
	}
	recipient, err := h.store.Read(context.Background()).Identity(handle)
	if err != nil {
		return nil, "", err
	}
	return recipient, tag, recipient.AdmitsMail(from, false)
}

// SendMail sends a mail as a message: a new task, or a follow-up to the task
// that it answers. No error means that the hub has the mail, though perhaps only
// as a held follow-up, for which Sent has no task.
func (h *Hub) SendMail(ctx context.Context, actor models.Actor, mail models.Mail) (Sent, error) {
	if actor.Mail == nil {
		return Sent{}, models.Errorf(models.Forbidden, "only the sender of a mail can send one")
	}
	sent, err := h.sendMail(ctx, actor, &mail)
	if models.CodeOf(err) == models.TaskFinished { // it ended just now, so the mail starts the next
		sent, err = h.sendMail(ctx, actor, &mail)
	}
	refusal, _ := errors.AsType[*models.Error](err)
	switch {
	case refusal == nil || refusal.Approval == nil:
		return sent, err
	case refusal.Approval.Write == models.WriteSend:
		return sent, models.Errorf(models.AgentBusy, "the mail that this one answers still waits for approval")
	}
	return sent, nil
}

func (h *Hub) sendMail(ctx context.Context, actor models.Actor, mail *models.Mail) (Sent, error) {
	from, err := models.ParseMailAddress("", actor.Mail.Address)
	if err != nil {
		return Sent{}, err
	}
	recipient, tag, err := h.mailbox(from, mail.To)
	if err != nil {
		return Sent{}, err
	}
	if err := h.checkNotOwn(from); err != nil {
		return Sent{}, err
	}
	thread, err := h.thread(from, recipient.Handle, mail.References)
	if err != nil {
		return Sent{}, err
	}
	if thread != nil && !thread.State.Final() {
		earlier, err := latestMail(h.store.Read(context.Background()), thread)
		if err != nil {
			return Sent{}, err
		}
		actor.Mail = &models.MailSender{Address: actor.Mail.Address, DKIM: actor.Mail.AsAnswerTo(mail.Subject, earlier)}
	}
	skill := recipient.SkillOfTag(tag)
	receipt := &models.MailReceipt{
		Info:   models.MailInfo{From: from, Subject: mail.Subject, MessageID: mail.MessageID, References: mail.References, DKIM: actor.Mail.DKIM},
		Digest: mail.Digest(skill),
	}
	message := models.Message{MessageID: mail.ID(receipt.Digest), Role: models.RoleUser, Parts: mail.Parts(thread != nil)}
	if len(message.Parts) == 0 {
		return Sent{}, models.Errorf(models.InvalidInput, "the mail is empty: it has no subject, text or attachment")
	}
	if thread != nil {
		receipt.Thread, skill = thread.MailTrust, joinThread(&message, thread, recipient, skill)
	}
	if skill != "" {
		if message.Metadata, err = json.Marshal(map[string]string{models.SkillKey: skill}); err != nil {
			return Sent{}, err
		}
	}
	return h.Send(ctx, actor, SendRequest{SendInput: models.SendInput{To: recipient.Handle, Message: message, Mail: receipt}, HistoryLength: new(0)})
}

// joinThread makes a message continue a task, or follow it in its context, and returns the skill to name.
func joinThread(message *models.Message, task *models.Task, recipient *models.Identity, tagged string) (skill string) {
	if !task.State.Final() {
		message.TaskID = task.ID
		return ""
	}
	message.ContextID = task.ContextID
	if task.Hold == "" {
		message.ReferenceTaskIDs = []string{task.ID}
	}
	if tagged == "" && recipient.Skill(task.Skill) != nil {
		return task.Skill
	}
	return tagged
}

// checkNotOwn refuses mail from one of the hub's own addresses, since the answer would come back in.
func (h *Hub) checkNotOwn(from string) error {
	handle, _, foreign := models.ParseMailbox(from, h.MailDomain())
	identity, err := h.store.Read(context.Background()).Identity(handle)
	if foreign == nil && identity != nil {
		return models.Errorf(models.Forbidden, "the mail is from one of this hub's own addresses, and could start a loop")
	}
	return err
}

// thread returns the latest task between this sender and worker that a mail's references name, or nil.
func (h *Hub) thread(from, worker string, references []string) (*models.Task, error) {
	r, own := h.store.Read(context.Background()), models.Scope{Handles: []string{models.MailRequester(from)}}
	for _, id := range slices.Backward(references) {
		if taskID := models.TaskOfMailID(id, h.MailDomain()); taskID != "" {
			if task, err := r.Task(own, taskID); err != nil || task != nil && task.Worker == worker {
				return task, err
			}
		}
		for _, verified := range []bool{true, false} {
			earlier, err := r.EarlierMessage(id, models.MailOrigin(from, worker, verified))
			if err != nil {
				return nil, err
			}
			if earlier != nil {
				return r.TaskBySeq(earlier.TaskSeq)
			}
		}
	}
	return nil, nil
}

// planMail adds the hub's note to the message that will be stored, and keeps it out of the digest.
func (op *sendOperation) planMail(limits models.Limits) (stored models.Message, err error) {
	if op.mail == nil {
		return op.message, nil
	}
	op.intent.Digest = op.mail.Digest
	return op.message.WithMailInfo(op.mail.Info, limits)
}

// authorizeMail is authorize for a mail.
func (op *sendOperation) authorizeMail(w *write) (sender string, recipient *models.Identity, err error) {
	if op.mail == nil || w.actor.Mail == nil {
		return "", nil, models.Errorf(models.Forbidden, "a mail, and nothing else, is sent with SendMail")
	}
	if recipient, err = w.Identity(op.to); err != nil {
		return "", nil, err
	}
	return models.MailRequester(op.mail.Info.From), recipient, recipient.AdmitsMail(op.mail.Info.From, false)
}

// mailOrigin returns the origin of a mail. A verified and an unverified one that say exactly the
// same are one mail, with its signature broken on one way; but a copy that is held does not hold back the proven one.
func (op *sendOperation) mailOrigin(w *write) (*string, error) {
	from, verified := op.mail.Info.From, !op.mail.Unverified()
	own, other := models.MailOrigin(from, op.to, verified), models.MailOrigin(from, op.to, !verified)
	earlier, err := w.EarlierMessage(op.message.MessageID, other)
	if earlier == nil || earlier.Digest != op.intent.Digest || w.approved != nil {
		return &own, err
	}
	if !verified {
		return &other, nil
	}
	if same, err := w.EarlierMessage(op.message.MessageID, own); same != nil || err != nil {
		return &own, err
	}
	if task, err := w.TaskBySeq(earlier.TaskSeq); task == nil || task.Hold != "" {
		return &own, err
	}
	return &other, nil
}

// firstHold returns what a message must wait for, or "". No standing rule is asked about unverified mail.
func (op *sendOperation) firstHold(w *write, ask models.Ask, task *models.Task, recipient *models.Identity) (models.Hold, error) {
	if op.mail != nil && w.approved == nil && (recipient.HoldsMail(op.mail, task.MailTrust) || recipient.HoldsMail(op.mail, op.mail.Thread)) {
		return models.HeldByRecipient, nil
	}
	return w.nextHold(ask, w.holdsOn(recipient)...)
}

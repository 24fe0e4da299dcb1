package hub

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/deliveries"
)

// AdmitsMail reports why a recipient's address takes no mail from a lowercase address, or nil.
func (h *Hub) AdmitsMail(from, to string) error {
	_, _, err := h.findMailbox(context.Background(), from, to)
	return err
}

// findMailbox returns the identity behind an address, if it admits the sender, and the address's tag.
func (h *Hub) findMailbox(ctx context.Context, from, to string) (*models.Identity, string, error) {
	handle, tag, err := models.ParseMailbox(to, h.MailDomain())
	if err != nil {
		return nil, "", err
	}
	recipient, err := h.core.Read(ctx).Identity(handle)
	if err != nil {
		return nil, "", err
	}
	return recipient, tag, recipient.AdmitsMail(from, false)
}

// SendMail sends a mail as a message: a new task, or a follow-up to the task
// that it answers. No error means that the hub has the mail, though perhaps only
// as a held follow-up, for which Sent has no task.
func (h *Hub) SendMail(ctx context.Context, actor models.Actor, mail models.Mail) (Sent, error) {
	if actor.Kind() != models.ActorMail {
		return Sent{}, models.Errorf(models.Forbidden, "only the sender of a mail can send one")
	}
	sent, err := h.sendMail(ctx, actor, mail)
	if models.CodeOf(err) == models.TaskFinished { // it ended just now, so the mail starts the next
		sent, err = h.sendMail(ctx, actor, mail)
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

func (h *Hub) sendMail(ctx context.Context, actor models.Actor, mail models.Mail) (Sent, error) {
	from, err := models.ParseMailAddress("", actor.Mail.Address)
	if err != nil {
		return Sent{}, err
	}
	recipient, tag, err := h.findMailbox(ctx, from, mail.To)
	if err != nil {
		return Sent{}, err
	}
	if err := h.checkNotOwn(ctx, from); err != nil {
		return Sent{}, err
	}
	thread, err := h.findThread(ctx, from, recipient.Handle, mail.References)
	if err != nil {
		return Sent{}, err
	}
	skill := recipient.SkillOfTag(tag)
	id, err := h.messageIDOf(ctx, actor.Mail.Fingerprint, models.MailOrigin(from, recipient.Handle, true), &mail, skill)
	if err != nil {
		return Sent{}, err
	}
	if thread != nil && !thread.State.Final() && actor.Mail.ThreadUnsigned {
		earlier, err := deliveries.LatestMail(h.core.Read(ctx), thread)
		if err != nil {
			return Sent{}, err
		}
		actor.Mail = &models.MailSender{Address: actor.Mail.Address, DKIM: actor.Mail.AsAnswerTo(mail.Subject, earlier)}
	}
	receipt := &models.MailReceipt{
		Info:   models.MailInfo{From: from, Subject: mail.Subject, MessageID: mail.MessageID, References: mail.References, DKIM: actor.Mail.DKIM},
		Digest: mail.Digest(skill),
	}
	message := models.Message{MessageID: id, Role: models.RoleUser}
	if thread != nil {
		receipt.Thread, skill = thread.MailTrust, joinThread(&message, thread, recipient, skill)
		earlier, err := deliveries.EarlierMails(ctx, h.core, thread)
		if err != nil {
			return Sent{}, err
		}
		mail.RemoveQuotations(earlier)
	}
	if message.TaskID != "" {
		receipt.Info.LeftOut = mail.LeaveOutIncidental(recipient, thread.Skill)
	} else {
		receipt.Info.LeftOut = mail.LeaveOutIncidental(recipient, skill)
	}
	if message.Parts = mail.Parts(thread != nil); len(message.Parts) == 0 {
		return Sent{}, models.Errorf(models.InvalidInput, "the mail is empty: it has no subject, text or attachment")
	}
	if skill != "" {
		if message.Metadata, err = json.Marshal(map[string]string{models.SkillKey: skill}); err != nil {
			return Sent{}, err
		}
	}
	return h.Send(ctx, actor, SendRequest{SendInput: models.SendInput{To: recipient.Handle, Message: message, Mail: receipt}, HistoryLength: new(0)})
}

// signedMailLife is how long the fingerprint of a signed mail is kept.
const signedMailLife = 5 * 365 * 24 * time.Hour

// messageIDOf returns the id of a mail's message. A mail with a fingerprint, whose Message-ID is not
// signed, gets back the id under which it first came, and so is a repeat however that was changed.
func (h *Hub) messageIDOf(ctx context.Context, fingerprint, origin string, mail *models.Mail, skill string) (id string, err error) {
	if id = mail.MessageID; id == "" {
		id = mail.ID(mail.Digest(skill))
	}
	if fingerprint == "" {
		return id, nil
	}
	err = h.core.WriteAsHub(ctx, func(w *core.Write) error {
		hash := models.Hash("mail " + origin + "\n" + fingerprint)
		first, err := w.Token(models.TokenSignedMail, hash, w.Now)
		if err != nil {
			return err
		}
		if first == nil {
			return w.SaveToken(&models.Token{Hash: hash, Purpose: models.TokenSignedMail, Subject: id, ExpiresAt: w.Now.Add(signedMailLife)})
		}
		id = first.Subject
		mail.SetID(id)
		return nil
	})
	return id, err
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
func (h *Hub) checkNotOwn(ctx context.Context, from string) error {
	handle, _, foreign := models.ParseMailbox(from, h.MailDomain())
	identity, err := h.core.Read(ctx).Identity(handle)
	if foreign == nil && identity != nil {
		return models.Errorf(models.Forbidden, "the mail is from one of this hub's own addresses, and could start a loop")
	}
	return err
}

// findThread returns the latest task between this sender and worker that a mail's references name, or nil.
func (h *Hub) findThread(ctx context.Context, from, worker string, references []string) (*models.Task, error) {
	r, own := h.core.Read(ctx), models.Scope{Handles: []string{models.MailRequester(from)}}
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

// authorizeMail is authorize for a mail.
func (op *sendOperation) authorizeMail(w *core.Write) (err error) {
	mail := op.in.Mail
	if mail == nil || w.Actor.Kind() != models.ActorMail {
		return models.Errorf(models.Forbidden, "a mail, and nothing else, is sent with SendMail")
	}
	if op.recipient, err = w.Identity(op.in.To); err != nil {
		return err
	}
	op.sender, op.record.Origin = models.MailRequester(mail.Info.From), new(models.MailOrigin(mail.Info.From, op.in.To, !mail.Unverified()))
	return op.recipient.AdmitsMail(mail.Info.From, false)
}

// originOfRepeat returns the origin under which the message may have come before: its own, except for mail.
// A verified and an unverified mail that say exactly the same are one mail, whose signature broke on one route.
// But an unverified copy that is held does not make the verified one a repeat.
func (op *sendOperation) originOfRepeat(w *core.Write) (string, error) {
	own, mail := *op.record.Origin, op.in.Mail
	if mail == nil {
		return own, nil
	}
	other := models.MailOrigin(mail.Info.From, op.in.To, mail.Unverified())
	twin, err := w.EarlierMessage(op.record.MessageID, other)
	switch {
	case err != nil:
		return "", err
	case twin == nil || twin.Digest != op.intent.Digest:
		return own, nil
	case mail.Unverified():
		return other, nil
	}
	if same, err := w.EarlierMessage(op.record.MessageID, own); same != nil || err != nil {
		return own, err
	}
	task, err := w.TaskBySeq(twin.TaskSeq)
	if task != nil && task.Hold == "" {
		return other, nil
	}
	return own, err
}

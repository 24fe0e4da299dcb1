package hub

import (
	"cmp"
	"context"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/deliveries"
	"parley/models/internal/store"
	"parley/models/internal/taskview"
)

// SendRequest is a message and how to answer it.
type SendRequest struct {
	models.SendInput
	// Wait holds the answer until the task is final or interrupted, within the hub's bounds.
	Wait bool
	// Within, when given, bounds that wait further, even in a hub that has no bound.
	Within time.Duration
	// HistoryLength cuts the history in the answer.
	HistoryLength *int
	// Push, when given, is kept for the task in the same write as the message.
	Push *models.PushConfig
	// Waiting, when given, is called as the wait begins. The hub then holds nothing of the message.
	Waiting func()
}

// Sent is the answer to a message.
type Sent struct {
	Task *models.TaskView
	// Repeat says that the hub already had the message, and nothing changed.
	Repeat bool
}

// Send starts a task or continues one. The same message again returns its task as it is now.
func (h *Hub) Send(ctx context.Context, actor models.Actor, request SendRequest) (Sent, error) {
	if request.HistoryLength != nil && *request.HistoryLength < 0 {
		return Sent{}, models.Invalid("/historyLength", "must be 0 or more")
	}
	var connection *core.Connection
	if request.Wait { // first, so that a refusal stores nothing
		var err error
		if connection, err = h.core.Connect(actor); err != nil {
			return Sent{}, err
		}
		defer connection.Close()
	}
	task, repeat, err := h.submitSend(ctx, actor, request)
	if err != nil {
		return Sent{}, err
	}
	content := models.WholeTask(request.HistoryLength)
	if request.Wait {
		// From here on request is not used, so that a long wait keeps no content in memory.
		within, waiting := request.Within, request.Waiting
		if waiting != nil {
			waiting()
		}
		if task, err = h.awaitSent(ctx, actor, connection, task, within); err != nil {
			return Sent{}, err
		}
	} else if !repeat && task.Revision == 1 && content.History != 0 {
		return Sent{Task: h.viewOfNew(task, request.Message)}, nil
	}
	view, err := h.reply(ctx, actor, task, content)
	return Sent{Task: view, Repeat: repeat}, err
}

// submitSend stores the message and its push configuration: both, or neither.
func (h *Hub) submitSend(ctx context.Context, actor models.Actor, request SendRequest) (_ *models.Task, repeat bool, err error) {
	op, err := h.planSend(ctx, request.SendInput, actor.IsAnonymous())
	if err != nil {
		return nil, false, err
	}
	send := op.message()
	send.early = h.readEarly(ctx, actor, models.PermSend, models.Action{Send: &send.in}, len(send.record.Body))
	var result outcome
	err = h.core.Write(ctx, actor, func(w *core.Write) (err error) {
		if request.Push != nil {
			if err := h.core.Offers(&w.Reader, w.Actor, request.To, models.PushNotifications); err != nil {
				return err
			}
		}
		if result, err = submit(w, op); err != nil {
			return err
		}
		if request.Push == nil || result.approval != nil && result.approval.Status != models.Pending {
			return nil
		}
		_, err = deliveries.SetPush(w, PushRef{Worker: request.To, TaskID: result.task.ID}, *request.Push)
		return models.Rebase(err, "", "/configuration/taskPushNotificationConfig")
	}, h.needsOf(actor, op)...)
	if err != nil {
		return nil, false, err
	}
	return result.task, result.repeat, result.refusal(h.core)
}

// viewOfNew spares reading back the one message that a new task has.
func (h *Hub) viewOfNew(task *models.Task, message models.Message) *models.TaskView {
	message.TaskID, message.ContextID, message.At, message.Revision = task.ID, task.ContextID, task.CreatedAt, task.Revision
	view := taskview.Bare(h.core, task)
	view.History = []models.Message{message}
	return view
}

// sendOperation is what the three operations on a requester's message share:
// startOperation, releaseOperation and followUpOperation.
type sendOperation struct {
	// in has the recipient as a handle.
	in      models.SendInput
	intent  models.Intent
	record  models.MessageRecord
	preview string
	input   inputVerdict
	early   *models.Request
	stamp   *models.Stamp
	// unsignable is why the stamp cannot be valid. It does not count against a repeat.
	unsignable error
	// verifiedSigner is set for a message whose signature was verified before it was held.
	verifiedSigner *models.Signer

	// These are found in the write.
	sender    string
	recipient *models.Identity
	task      *models.Task
	signer    models.Signer
	sensitive bool
}

// messageOperation is a startOperation or a followUpOperation.
type messageOperation interface {
	operation
	message() *sendOperation
}

func (op *sendOperation) message() *sendOperation { return op }

func (h *Hub) planSend(ctx context.Context, in models.SendInput, anonymous bool) (messageOperation, error) {
	op, err := planMessage(h.core, in)
	if err != nil {
		return nil, err
	}
	if in.Message.TaskID != "" {
		followUp := &followUpOperation{sendOperation: op}
		followUp.judgeAnswerEarly(h.core.Read(ctx))
		return followUp, nil
	}
	op.checkInputEarly(h.core.Read(ctx), anonymous)
	return &startOperation{op}, nil
}

// planMessage is the part of planSend that reads nothing.
func planMessage(c *core.Core, in models.SendInput) (_ *sendOperation, err error) {
	op := &sendOperation{in: in, preview: models.Preview(in.Message.Parts)}
	if op.in.To, err = c.ParseHandle("/to", in.To); err != nil {
		return nil, err
	}
	if op.intent, err = in.Message.Inspect(c.Limits()); err != nil {
		return nil, err
	}
	if in.Mail != nil {
		op.intent.Digest = in.Mail.Digest
	}
	if op.intent.Signature != "" {
		op.stamp = &models.Stamp{ID: in.Message.MessageID, Recipient: op.in.To, Signature: op.intent.Signature}
		op.stamp.Content, op.unsignable = in.Message.SignedContent()
	}
	message, err := in.Delivered()
	if err != nil {
		return nil, err
	}
	if op.record, err = message.Record(); err != nil {
		return nil, err
	}
	op.record.Digest, op.record.CorrelationID = op.intent.Digest, in.CorrelationID
	return op, nil
}

func (op *sendOperation) authorize(w *core.Write) (err error) {
	if op.in.Mail != nil || w.Actor.Kind() == models.ActorMail {
		return op.authorizeMail(w)
	}
	op.sender = models.Anonymous
	// Whoever names a sender but forgot the key must not send as nobody.
	if !w.Actor.IsAnonymous() || w.Actor.As != "" {
		if op.sender, err = w.Actor.Acting(models.PermSend); err != nil {
			return err
		}
		if _, err = w.FindIdentity(op.sender); err != nil {
			return err
		}
	}
	op.record.Origin = op.originFor(w.Actor, op.sender)
	op.recipient, err = w.Identity(op.in.To)
	switch {
	case err != nil:
		return err
	case op.recipient != nil:
		return nil
	case op.sender == models.Anonymous:
		return models.KeyRequired() // the same answer as a private agent gives
	}
	return core.UnknownIdentity(op.in.To)
}

// originFor returns the scope in which the message's id counts, when an actor sends it as a sender.
func (op *sendOperation) originFor(actor models.Actor, sender string) *string {
	switch {
	case actor.Kind() == models.ActorToken:
		return models.OriginUnder(actor.Token.Task.ID, sender, op.in.To)
	case actor.Surface == models.SurfaceSchedule: // so that no caller can take the id of a run ahead of it
		return models.OriginUnder(string(models.SurfaceSchedule), sender, op.in.To)
	}
	return models.OriginOf(sender, op.in.To, op.in.Message.MessageID)
}

func (op *sendOperation) findRepeat(w *core.Write) (*outcome, error) {
	if op.record.Origin == nil {
		return nil, nil
	}
	earlier, err := op.findEarlier(w)
	if err != nil {
		return nil, cmp.Or(op.checkNotForged(w), err)
	}
	return earlier, nil
}

// findEarlier looks for the message among those that were stored, and then among the follow-ups that were held.
func (op *sendOperation) findEarlier(w *core.Write) (*outcome, error) {
	origin, err := op.originOfRepeat(w)
	if err != nil {
		return nil, err
	}
	stored, err := w.EarlierMessage(op.in.Message.MessageID, origin)
	if err != nil {
		return nil, err
	}
	if stored == nil {
		held, err := findHeldRepeat(w, op.repeatHash(), op.intent.Digest, op.conflict)
		if held.isVoid() && err == nil && op.in.Mail == nil { // a mail's sender has been told by mail
			err = withApproval(w.Core, held.task.CheckOpen(), held.approval)
		}
		return held, err
	}
	task, err := w.TaskBySeq(stored.TaskSeq)
	if err != nil {
		return nil, err
	}
	if stored.Digest != op.intent.Digest || op.in.Mail == nil && task.CheckIDs(&op.in.Message) != nil { // the hub chose a mail's ids
		return nil, op.conflict()
	}
	return &outcome{task: task, repeat: true}, nil
}

// repeatHash names a follow-up among the approvals, as its id and origin do among the messages.
func (op *sendOperation) repeatHash() string {
	if op.record.Origin == nil {
		return ""
	}
	return messageHash(op.in.Message.MessageID, *op.record.Origin)
}

func messageHash(messageID, origin string) string {
	return models.Hash("message " + origin + "\n" + messageID)
}

func (op *sendOperation) conflict() error {
	if op.in.Mail != nil {
		return models.Errorf(models.MessageConflict, "%s already has a mail with this Message-ID, with other content or for another skill; send a mail of its own", op.in.To)
	}
	return models.Errorf(models.MessageConflict, "the messageId %s was already sent to %s with other content; a new message needs a new id",
		models.Quote(op.in.Message.MessageID), op.in.To)
}

// proposal describes the message to the gate, once op.task is set and checked.
func (op *sendOperation) proposal(kind models.WriteKind, beforeHold func(models.Hold) error) proposal {
	mail, task := op.in.Mail, op.task
	return proposal{
		ask:    models.Ask{Write: kind, Sender: task.Requester, Target: task.Worker, Skill: task.Skill},
		action: models.Action{Send: &op.in}, task: task, signer: op.signer, recipient: op.recipient, beforeHold: beforeHold, early: op.early,
		untrustedMail: mail != nil && (op.recipient.HoldsMail(mail, task.MailTrust) || op.recipient.HoldsMail(mail, mail.Thread)),
	}
}

func (op *sendOperation) describe(_ *store.Reader, result outcome) (*Rehearsal, error) {
	task, message := result.task, op.in.Message
	r := rehearsalOf(task, task.Requester, task.Worker, models.WriteFollowUp)
	r.MessageID, r.Parts, r.Metadata, r.Repeat = message.MessageID, message.Parts, message.Metadata, result.repeat
	if message.TaskID == "" {
		r.Intent = string(models.WriteSend)
		if !result.repeat { // the dry run's own ids were thrown away with it
			r.TaskID, r.ContextID = "", message.ContextID
		}
	}
	if task.Hold != "" {
		r.Held, r.Decider = true, models.Ask{Hold: task.Hold, Sender: task.Requester, Target: task.Worker}.Decider()
	}
	return r, nil
}

package hub

import (
	"cmp"
	"context"
	"time"

	"parley/models"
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
	op, err := h.planSend(request.SendInput)
	if err != nil {
		return Sent{}, err
	}
	op.checkInputEarly(h, actor.IsAnonymous())
	task, err := h.perform(ctx, actor, withPush(op, request.Push))
	if err != nil {
		return Sent{}, err
	}
	content, repeat := models.WholeTask(request.HistoryLength), op.repeat
	if request.Wait {
		// From here on neither op nor request is used, so that a long wait keeps no content in memory.
		within, waiting := request.Within, request.Waiting
		if waiting != nil {
			waiting()
		}
		if task, err = h.awaitSettled(ctx, actor, task, within); err != nil {
			return Sent{}, err
		}
	} else if !repeat && task.Revision == 1 && content.History != 0 {
		return Sent{Task: h.viewOfNew(task, op.message)}, nil
	}
	view, err := h.reply(ctx, actor, task, content)
	return Sent{Task: view, Repeat: repeat}, err
}

// viewOfNew spares reading back the one message that a new task has.
func (h *Hub) viewOfNew(task *models.Task, message models.Message) *models.TaskView {
	message.TaskID, message.ContextID, message.At, message.Revision = task.ID, task.ContextID, task.CreatedAt, task.Revision
	view := h.bareView(task)
	view.History = []models.Message{message}
	return view
}

// pushingSend is a send that brings a push configuration. Both are kept, or neither.
type pushingSend struct {
	*sendOperation
	config models.PushConfig
}

func withPush(op *sendOperation, config *models.PushConfig) operation {
	if config == nil {
		return op
	}
	return pushingSend{op, *config}
}

func (op pushingSend) run(w *write) (*models.Task, error) {
	if err := w.hub.offers(&w.Reader, w.actor, op.to, models.PushNotifications); err != nil {
		return nil, err
	}
	task, err := op.sendOperation.run(w)
	if err != nil || w.stopped != nil && w.stopped.Status != models.Pending {
		return task, err
	}
	_, err = w.setPush(PushRef{Worker: op.to, TaskID: task.ID}, op.config)
	return task, models.Rebase(err, "", "/configuration/taskPushNotificationConfig")
}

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

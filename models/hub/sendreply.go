package hub

import (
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

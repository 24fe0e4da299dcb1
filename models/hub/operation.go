package hub

import (
	"context"

	"parley/models"
)

// operation is a checked action that is ready to run in a write. A direct
// call and a confirmed draft run the same one.
type operation interface {
	// run returns the task that it started or changed, if any.
	run(w *write) (*models.Task, error)
	// outline says what a run that was only rehearsed did with that task.
	outline(h *Hub, task *models.Task) (*Rehearsal, error)
}

// plan does the work of an action that needs no transaction.
func (h *Hub) plan(action models.Action) (operation, error) {
	switch {
	case action.Send != nil:
		op, err := h.planSend(*action.Send)
		if err == nil {
			op.checkInputEarly(h, false)
		}
		return op, err
	case action.Update != nil:
		return h.planUpdate(*action.Update)
	case action.Cancel != nil:
		return cancelOperation(*action.Cancel), nil
	case action.Settings != nil:
		return &settingsOperation{in: *action.Settings}, nil
	}
	return nil, models.Errorf(models.InvalidInput, "the action is empty")
}

// run runs an operation as part of the write.
func (w *write) run(op operation) (*models.Task, error) {
	task, err := op.run(w)
	if err != nil || task == nil {
		return nil, err
	}
	return task, w.noteRules(task)
}

// perform runs an operation in a write of its own. One that is held, or was
// refused by a person, comes back as the approval's refusal.
func (h *Hub) perform(ctx context.Context, actor models.Actor, op operation) (task *models.Task, err error) {
	var stopped *models.Approval
	err = h.write(ctx, actor, func(w *write) (err error) {
		task, err = w.run(op)
		stopped = w.stopped
		return err
	})
	if err == nil && stopped != nil {
		return nil, h.linked(stopped).Refusal()
	}
	return task, err
}

// actorOf returns the actor as the identity that an action names, if it names one.
func (h *Hub) actorOf(action models.Action, actor models.Actor) (models.Actor, error) {
	if action.As == models.Anonymous || models.MailAddressOf(action.As) != "" { // an admin cancels for a requester that is no identity
		actor.As = action.As
		return actor, nil
	}
	actor, err := h.ActAs(actor, action.As)
	return actor, models.Rebase(err, "/callerHandle", "/as")
}

package hub

import (
	"context"
	"errors"

	"parley/models"
)

// maxTree is the most tasks that a tree shows below one task.
const maxTree = 100

// parent returns the unfinished task that a sender says it works on, or nil for no id.
// A task that is somebody else's gets the same answer as one that does not exist.
func (w *write) parent(sender, id string) (*models.Task, error) {
	if id == "" {
		return nil, nil
	}
	parent, err := w.Task(models.Scope{Handles: []string{sender}}, id)
	switch {
	case err != nil:
		return nil, err
	case parent == nil || parent.Worker != sender || parent.Hold != "":
		return nil, models.Invalid(models.ParentPointer, "is not a task that %s works on", sender)
	case parent.State.Final():
		return nil, models.Errorf(models.TaskFinished, "the parent task has finished as %s, so nothing more can be delegated for it", parent.State)
	}
	return parent, nil
}

// attach puts a new task below the one that its message names.
func (op *sendOperation) attach(w *write, task *models.Task) error {
	parent, err := w.parent(task.Requester, op.intent.Parent)
	if parent == nil {
		return err
	}
	if err := task.Serve(parent, w.hub.Limits()); err != nil {
		return err
	}
	return op.guardParentID(w, parent)
}

// keepParent lets a follow-up name its task's parent again, and no other.
func (op *sendOperation) keepParent(w *write, task *models.Task) error {
	if op.intent.Parent == "" {
		return nil
	}
	if op.intent.Parent != task.ParentID {
		return models.Invalid(models.ParentPointer, "a follow-up cannot change the task that its task serves")
	}
	parent, err := w.Task(models.Scope{All: true}, task.ParentID)
	if parent == nil {
		return err
	}
	return op.guardParentID(w, parent)
}

// guardParentID keeps the id of a task that came without a key out of the
// stored message. That id alone opens the task, and the recipient reads the message.
func (op *sendOperation) guardParentID(w *write, parent *models.Task) error {
	if parent.Requester != models.Anonymous {
		return nil
	}
	message, err := op.message.WithoutParent(w.hub.Limits())
	if err != nil {
		return err
	}
	record, err := encodeMessage(message)
	op.record.Body = record.Body
	return err
}

// guardHeldParentID does the same for a held message, as the recipient's people are shown it.
func (h *Hub) guardHeldParentID(a *models.Approval) error {
	if a.Hold != models.HeldByRecipient || a.Action.Send == nil {
		return nil
	}
	r, everything := h.store.Read(context.Background()), models.Scope{All: true}
	task, err := r.Task(everything, a.TaskID)
	if task == nil || task.ParentID == "" {
		return err
	}
	parent, err := r.Task(everything, task.ParentID)
	if message := &a.Action.Send.Message; parent != nil && parent.Requester == models.Anonymous && message.Metadata != nil {
		*message, err = message.WithoutParent(h.Limits())
	}
	return err
}

// cancelBelow cancels everything that was delegated for a task. Their timelines
// name nobody: those further down need not know who stands at the top.
func (w *write) cancelBelow(task *models.Task) error {
	const reason = "A task that this one serves was cancelled, with everything that was delegated for it."
	below, err := w.OpenBelow(task.ID)
	if err != nil {
		return err
	}
	for _, child := range below {
		e := w.edit(child)
		e.Enter(models.Canceled, w.now)
		step := e.newStep(models.StepCanceled, reason)
		step.Actor = ""
		entry := models.AuditEntry{Action: models.AuditTaskCanceled, Identity: task.Requester, Target: child.Worker, TaskID: child.ID, Detail: "with the tree of " + task.ID}
		if err := errors.Join(e.explain(reason), w.addStep(step), w.audit(entry), e.save(models.EventTaskCanceled, models.EventSentTaskUpdated)); err != nil {
			return err
		}
	}
	return nil
}

// Tree returns the delegation around a task. In each direction it ends at the first task that the actor cannot see.
func (h *Hub) Tree(_ context.Context, actor models.Actor, taskID string) (*models.Tree, error) {
	r := h.store.Read(context.Background())
	task, err := h.findTask(r, actor, models.PermRead, taskID, "")
	if err != nil {
		return nil, err
	}
	scope, err := actor.Scope(models.PermRead)
	if err != nil {
		return nil, err
	}
	tree := &models.Tree{Task: task, Children: map[string][]*models.Task{}, Whole: scope.All}
	for above := task; above.ParentID != ""; {
		if above, err = r.Task(scope, above.ParentID); err != nil {
			return nil, err
		}
		if above == nil {
			break
		}
		tree.Above = append([]*models.Task{above}, tree.Above...)
	}
	for level, room := []string{task.ID}, maxTree; len(level) > 0 && !tree.Cut; {
		children, err := r.Children(scope, level, room+1)
		if err != nil {
			return nil, err
		}
		if len(children) > room {
			children, tree.Cut = children[:room], true
		}
		level, room = nil, room-len(children)
		for _, child := range children {
			tree.Children[child.ParentID] = append(tree.Children[child.ParentID], child)
			level = append(level, child.ID)
		}
	}
	return tree, nil
}

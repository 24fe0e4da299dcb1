package hub

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/taskview"
)

// maxTree is the most tasks that a tree shows below one task.
const maxTree = 100

// findParent returns the unfinished task that a sender says it works on, or nil for no id.
// A task that is somebody else's gets the same answer as one that does not exist.
func findParent(w *core.Write, sender, id string) (*models.Task, error) {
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
		return nil, parentFinished(parent)
	}
	return parent, nil
}

func parentFinished(parent *models.Task) error {
	return models.Errorf(models.TaskFinished, "the parent task has finished as %s, so nothing more can be delegated for it", parent.State.Short())
}

// voidHeldChildren ends a batch of the held tasks that serve one which has finished. No approval could release them.
func voidHeldChildren(w *core.Write, parentID string) (more bool, err error) {
	ids, err := w.HeldChildren(parentID, batchRows)
	if err != nil || len(ids) == 0 {
		return false, err
	}
	parent, err := w.AnyTask(parentID)
	if err != nil {
		return false, err
	}
	return changeBatch(w, ids, func(w *core.Write, id string) error {
		pending, err := w.PendingApprovals(id)
		for _, a := range pending {
			if err := voidApproval(w, a, parentFinished(parent)); err != nil {
				return err
			}
		}
		return err
	})
}

// attachToParent puts a new task below that of its sender's task token, or the one that its message names. It returns that parent, or nil.
func (op *startOperation) attachToParent(w *core.Write) (parent *models.Task, err error) {
	id := op.intent.Parent
	if op.task.ByToken = w.Actor.Kind() == models.ActorToken; op.task.ByToken {
		if id, err = w.Actor.Token.ParentOf(id); err != nil {
			return nil, err
		}
	}
	if parent, err = findParent(w, op.sender, id); parent == nil {
		return nil, err
	}
	if err := op.task.Serve(parent, w.Core.Limits()); err != nil {
		return nil, err
	}
	return parent, op.hideParentID(w)
}

// hideParentID applies taskview.HideParentID to the message that will be stored. No mail names a parent.
func (op *sendOperation) hideParentID(w *core.Write) error {
	if op.intent.Parent == "" {
		return nil
	}
	message := op.in.Message
	if changed, err := taskview.HideParentID(&w.Reader, op.task, &message); err != nil || !changed {
		return err
	}
	record, err := message.Record()
	op.record.Body = record.Body
	return err
}

// cancelBelow cancels a batch of what find gives below a task. Their timelines
// name nobody: those further down need not know who stands at the top.
func cancelBelow(w *core.Write, taskID string, find func(string, int) ([]*models.Task, error), reason string) (more bool, err error) {
	// The newest come first, so children go before their parents, whose end would otherwise reject the held ones.
	below, err := find(taskID, batchRows)
	if err != nil || len(below) == 0 {
		return false, err
	}
	task, err := w.AnyTask(taskID)
	if err != nil {
		return false, err
	}
	return changeBatch(w, below, func(w *core.Write, child *models.Task) error {
		e := newEdit(w, child)
		e.endsWithAncestor = true
		if err := e.endAsHub(models.Canceled, models.StepCanceled, reason); err != nil {
			return err
		}
		w.Audit(models.AuditEntry{Action: models.AuditTaskCanceled, Identity: task.Requester, Target: child.Worker, TaskID: child.ID, Detail: "with the tree of " + task.ID})
		return e.save(models.EventTaskCanceled, models.EventSentTaskUpdated)
	})
}

// Tree returns the delegation around a task. In each direction it ends at the first task that the actor cannot see.
// A task has its usage only if the actor is on its worker's side.
func (h *Hub) Tree(ctx context.Context, actor models.Actor, taskID string) (*models.Tree, error) {
	r := h.core.Read(ctx)
	task, err := h.core.FindTask(r, actor, models.PermRead, taskID, "")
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
	for level, left := []string{task.ID}, maxTree; len(level) > 0 && !tree.Cut; {
		children, err := r.Children(scope, level, left+1)
		if err != nil {
			return nil, err
		}
		if len(children) > left {
			children, tree.Cut = children[:left], true
		}
		level, left = nil, left-len(children)
		for _, child := range children {
			tree.Children[child.ParentID] = append(tree.Children[child.ParentID], child)
			level = append(level, child.ID)
		}
	}
	hideOthersUsage(actor, tree.Tasks())
	return tree, nil
}

// hideOthersUsage takes the usage out of the tasks whose worker's side the actor is not on.
func hideOthersUsage(actor models.Actor, tasks []*models.Task) {
	for _, task := range tasks {
		if !actor.SeesWorkOf(task.Worker) {
			task.Usage = models.Usage{}
		}
	}
}

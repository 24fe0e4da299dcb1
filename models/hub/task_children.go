package hub

import (
	"context"
	"slices"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/taskview"
)

// Why a task that waited for its children returns to the mailbox.
const (
	wokenByEnd      = "Every task that was delegated for it has ended."
	wokenByQuestion = "A task that was delegated for it asks a question."
	wokenByMessage  = "The requester has written."
	wokenByAnswer   = "The question is withdrawn: the task that it came from no longer asks it."
)

// releaseUntilChildren ends a lease and keeps its output. The task waits for its children, unless there is nothing to wait for.
func releaseUntilChildren(w *core.Write, task *models.Task, reason string) error {
	woken, err := whyNotWait(w, task)
	if err != nil {
		return err
	}
	supervised := w.Actor.IsSupervised()
	if supervised && woken != "" { // which could go on for ever, with nobody asked
		return releaseSupervised(w, task, true)
	}
	e := newEdit(w, task)
	if e.unapproved = supervised; supervised {
		reason = ""
	}
	e.AwaitChildren(w.Now)
	e.addStep(models.StepAwaiting, workerSaid(reason))
	if woken != "" {
		return e.wake(woken)
	}
	return e.save(models.EventSentTaskUpdated)
}

// whyNotWait returns what would wake a task that is about to wait for its children, or "".
func whyNotWait(w *core.Write, task *models.Task) (string, error) {
	if task.UnseenRevision != 0 {
		return wokenByMessage, nil
	}
	if open, err := w.HasOpenChild(task.ID); !open {
		return wokenByEnd, err
	}
	if asking, err := w.HasAskingChild(task.ID); !asking {
		return "", err
	}
	return wokenByQuestion, nil
}

// wake returns a task that waits for its children, or asks for one, to the mailbox, and saves it.
func (e *edit) wake(reason string) error {
	e.Enter(models.Submitted, e.w.Now)
	e.addStepBy("", models.StepWoken, reason)
	return e.save(models.EventTaskRequeued, models.EventSentTaskUpdated)
}

// wakeParent wakes the task's parent, if that waits for its children and this revision ends the last of them
// or asks a question, or if it has passed on a question that this revision closes.
func (e *edit) wakeParent() error {
	ended := e.State.Final() && !e.before.State.Final()
	asks := e.WaitingFor() == models.PartyRequester && e.before.WaitingFor() != models.PartyRequester && !e.writeFollows
	stopsAsking := e.before.State.Interrupted() && !e.State.Interrupted()
	if e.ParentID == "" || e.endsWithAncestor || !ended && !asks && !stopsAsking {
		return nil
	}
	parent, err := e.w.AnyTask(e.ParentID)
	switch {
	case err != nil || parent == nil || parent.Overdue(e.w.Now):
		return err
	case stopsAsking && parent.AsksFor == e.ID:
		return newEdit(e.w, parent).wake(wokenByAnswer)
	case !parent.AwaitsChildren:
		return nil
	case asks:
		return newEdit(e.w, parent).wake(wokenByQuestion)
	}
	if open, err := e.w.HasOpenChild(parent.ID); open || err != nil {
		return err
	}
	return newEdit(e.w, parent).wake(wokenByEnd)
}

// notePassedQuestion ties the question that a task has just asked to the child that it came from. It does nothing for another id.
func notePassedQuestion(w *core.Write, task *models.Task, childID string) error {
	child, err := w.AnyTask(childID)
	if err != nil || child == nil || !child.ByToken || child.ParentID != task.ID {
		return err
	}
	e := newEdit(w, task)
	if !child.State.Interrupted() {
		return e.wake(wokenByAnswer)
	}
	e.AsksFor = childID
	return e.save()
}

// endChildren ends what cannot go on below a task that this revision finishes: the children that are
// still held and, unless it has completed, all that was delegated with its task tokens.
func (e *edit) endChildren() error {
	if !e.State.Final() || e.before.State.Final() || e.endsTree {
		return nil
	}
	if has, err := e.w.HasChildren(e.ID); !has {
		return err
	}
	if e.State != models.Completed && !e.endsWithAncestor {
		if err := startCleanup(e.w, models.CleanupAbandoned, e.ID); err != nil {
			return err
		}
	}
	return startCleanup(e.w, models.CleanupHeldChildren, e.ID)
}

// maxAwaited is how many tasks of each level below a waiting one are looked at, to say which holds it up.
const maxAwaited = 20

// addDescendant says in the Standing of a task that waits for its children which task below it, of those that the actor can see, holds it up.
func (h *Hub) addDescendant(ctx context.Context, actor models.Actor, task *models.TaskView) error {
	scope, err := actor.Scope(models.PermRead)
	if err != nil {
		return nil //nolint:nilerr // a sender that may not read sees none
	}
	var below []*models.TaskView
	for level := []string{task.ID}; len(level) > 0; {
		children, err := h.core.Read(ctx).OpenChildren(scope, level, maxAwaited)
		if err != nil {
			return err
		}
		level = nil
		for _, child := range children {
			below = slices.DeleteFunc(below, func(above *models.TaskView) bool { return above.ID == child.ParentID })
			if below = append(below, taskview.Bare(h.core, child)); child.AwaitsChildren {
				level = append(level, child.ID)
			}
		}
	}
	if err := h.addOwnStanding(ctx, actor, below); err != nil {
		return err
	}
	task.Standing.WaitFor(below)
	return nil
}

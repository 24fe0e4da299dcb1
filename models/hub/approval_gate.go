package hub

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"parley/models"
)

// This file is where a write is stopped for a person. Every operation asks
// nextHold after its own checks and before it changes anything.

// holdsOn returns the holds that a task write meets, in order. recipient is nil unless it is a message.
func (w *write) holdsOn(recipient *models.Identity) (holds []models.Hold) {
	if w.actor.IsSupervised() {
		holds = append(holds, models.HeldBySender)
	}
	if recipient != nil && recipient.InboundApproval {
		holds = append(holds, models.HeldByRecipient)
	}
	return holds
}

// nextHold returns the first of the holds that neither a decision nor a standing rule has cleared, or "".
func (w *write) nextHold(ask models.Ask, holds ...models.Hold) (models.Hold, error) {
	if w.approved != nil {
		if w.approved.Hold != models.HeldBySender {
			return "", nil // nothing comes after the other holds
		}
		holds = slices.DeleteFunc(holds, func(hold models.Hold) bool { return hold == models.HeldBySender })
	}
	for _, ask.Hold = range holds {
		if cleared, err := w.applyRule(ask); !cleared {
			return ask.Hold, err
		}
	}
	return "", nil
}

// hold stores the approval that a write now waits for. task is nil for a change of settings.
func (w *write) hold(a *models.Approval, task *models.Task) error {
	if err := w.checkAsked(a.Ask); err != nil {
		return err
	}
	a.ID, a.Status, a.CreatedAt, a.ExpiresAt = models.NewID("apr", w.now), models.Pending, w.now, w.now.Add(w.hub.Limits().ApprovalLife)
	a.AskedBy, a.Surface = w.actor.Name(), w.actor.Surface
	if !w.actor.IsAnonymous() {
		a.Action.As = a.Sender
	}
	if w.actor.Key != nil {
		a.KeyID = w.actor.Key.ID
		a.ExpiresAt = min(a.ExpiresAt, cmp.Or(w.actor.Key.ExpiresAt, a.ExpiresAt)) // it could not run after that
	} else {
		a.AccountID = w.actor.ID()
	}
	if task != nil {
		a.TaskID = task.ID
	}
	if a.Write != models.WriteSend { // a held new task is itself the answer
		w.stopped = a
	}
	err := errors.Join(w.AddApproval(a), w.auditApproval(a), w.emit(a.Event(models.EventApprovalRequested, task)))
	if w.approved != nil {
		w.approved.NextID = a.ID
		err = errors.Join(err, w.LinkApproval(w.approved))
	}
	if err != nil || task == nil {
		return err
	}
	e := w.edit(task)
	if err := e.followApprovals(); err != nil {
		return err
	}
	return errors.Join(e.step(models.StepHeld, fmt.Sprintf("The %s waits for %s.", a.Write.Noun(), a.Decider())), e.save())
}

// checkAsked keeps one sender from burying people in approvals. New tasks count against the backlog instead.
func (w *write) checkAsked(ask models.Ask) error {
	limit := w.hub.Limits().Backlog
	if limit == 0 || ask.Write == models.WriteSend || w.approved != nil {
		return nil
	}
	pending, err := w.CountAsked(ask.Sender, ask.Target)
	if err == nil && pending >= int64(limit) {
		return models.Errorf(models.AgentBusy, "%s already has the limit of %d approvals waiting (--max-backlog)", ask.Sender, limit).After(time.Minute)
	}
	return err
}

// followApprovals brings the task up to date with its pending approvals.
func (e *edit) followApprovals() error {
	pending, err := e.w.PendingApprovals(e.ID)
	e.Await(pending, e.w.now)
	return err
}

// earlierApproval returns the latest approval of a write that has come before,
// and makes it the write's answer unless it was approved.
func (w *write) earlierApproval(repeat, digest string, conflict func() error) (*models.Approval, error) {
	if repeat == "" || w.approved != nil {
		return nil, nil
	}
	earlier, err := w.LatestApproval(repeat)
	switch {
	case earlier == nil:
		return nil, err
	case earlier.Digest != digest:
		return nil, conflict()
	case earlier.Status != models.Approved:
		w.stopped = earlier
	}
	return earlier, nil
}

// holdOnce is hold for a write that is known again without a key, such as a cancel.
func (w *write) holdOnce(a *models.Approval, task *models.Task) error {
	earlier, err := w.LatestApproval(a.Repeat)
	if err != nil {
		return err
	}
	if earlier != nil && earlier.Answers(w.actor, w.now, w.hub.Limits()) {
		w.stopped = earlier
		return nil
	}
	return w.hold(a, task)
}

// applyRule lets the write pass one hold if a standing rule covers it.
func (w *write) applyRule(ask models.Ask) (cleared bool, err error) {
	rules, err := w.RulesFor(ask, w.now)
	if len(rules) == 0 {
		return false, err
	}
	worker, err := w.hub.identity(&w.Reader, ask.Worker())
	if err != nil {
		return false, err
	}
	if ask.Standing(worker) != nil {
		return false, nil // the skill has become sensitive, so a person decides
	}
	for _, rule := range rules {
		author, err := w.Account(rule.AccountID)
		if err != nil {
			return false, err
		}
		if author != nil && author.Decides(ask) {
			rule.Uses++
			w.rules = append(w.rules, rule)
			return true, w.SaveRule(rule)
		}
	}
	return false, nil
}

// noteRules puts on the task's timeline the rules that let this write through.
func (w *write) noteRules(task *models.Task) (err error) {
	for _, rule := range w.rules {
		err = errors.Join(err, w.auditRule(models.AuditRuleUsed, rule, task.ID), w.addStep(&models.Step{
			TaskSeq: task.Seq, Revision: task.Revision, Kind: models.StepDecided, State: task.State, Actor: rule.CreatedBy,
			Detail: fmt.Sprintf("A standing rule approved this %s.", rule.Write.Noun()), CreatedAt: w.now,
		}))
	}
	return err
}

// auditRule records something about a standing rule. taskID is that of a write which it let through.
func (w *write) auditRule(action models.AuditAction, rule *models.Rule, taskID string) error {
	return w.audit(models.AuditEntry{
		Action: action, Identity: rule.Sender, Target: rule.Target, TaskID: taskID, ApprovalID: rule.ApprovalID,
		Detail: fmt.Sprintf("%s by %s: each %s for %s until %s", rule.ID, rule.CreatedBy, rule.Write.Noun(), cmp.Or(rule.Skill, "no skill"), rule.ExpiresAt),
	})
}

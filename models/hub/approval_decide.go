package hub

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"parley/models"
)

// Decide approves or denies a held write, and runs it if it is approved. The
// approval that comes back is expired or void when the write could not run.
// One that is no longer pending is MESSAGE_CONFLICT.
func (h *Hub) Decide(ctx context.Context, actor models.Actor, d models.Decision) (a *models.Approval, err error) {
	d.Reason = strings.TrimSpace(d.Reason)
	if err := d.Check(); err != nil {
		return nil, err
	}
	if a, err = h.findApproval(h.store.Read(context.Background()), actor, d.ApprovalID); err != nil {
		return nil, err
	}
	op, unfit := h.plan(a.Action) // the limits may have changed since it was held
	err = h.write(ctx, actor, func(w *write) error {
		if a, err = h.findApproval(&w.Reader, w.actor, d.ApprovalID); err != nil {
			return err
		}
		if err := w.actor.MayDecide(a.Ask); err != nil {
			return err
		}
		switch {
		case a.Status != models.Pending:
			return models.Errorf(models.MessageConflict, "this approval is no longer pending, so nothing was changed: it is %s", a.Status)
		case a.ExpiresAt <= w.now:
			return w.expire(a)
		case !d.Approve:
			return w.refuse(a, models.Denied, d.Reason)
		case unfit != nil:
			return w.voidFor(a, unfit)
		}
		return w.approve(a, op, d.RuleUntil)
	})
	return a, err
}

func (w *write) approve(a *models.Approval, op operation, ruleUntil models.Time) error {
	if err := w.checkTurn(a); err != nil {
		return err
	}
	var rule *models.Rule
	if ruleUntil != 0 {
		worker, err := w.hub.identity(&w.Reader, a.Worker())
		if err != nil {
			return err
		}
		if rule, err = models.NewRule(a, worker, w.actor.Account, ruleUntil, w.now); err != nil {
			return err
		}
	}
	if err := w.Attempt(func() error { return w.runApproved(a, op) }); err != nil {
		return w.voidFor(a, err)
	}
	if rule == nil {
		return nil
	}
	return errors.Join(w.SaveRule(rule), w.auditRule(models.AuditRuleCreated, rule, ""))
}

// runApproved runs a held write as the one who asked for it, through every check again.
func (w *write) runApproved(a *models.Approval, op operation) (err error) {
	if err := w.conclude(a, models.Approved, "", func(*edit) error { return nil }); err != nil {
		return err
	}
	asker := &write{Tx: w.Tx, hub: w.hub, now: w.now, approved: a}
	if asker.actor, err = current(&w.Reader, a.Asker(), w.now); err != nil {
		return err
	}
	_, err = asker.run(op)
	return err
}

// voidFor ends an approval whose write was refused. Any other failure leaves it pending.
func (w *write) voidFor(a *models.Approval, failure error) error {
	refusal, ok := errors.AsType[*models.Error](failure)
	if !ok {
		return failure
	}
	a.NextID = ""
	return w.refuse(a, models.Void, refusal.Message())
}

func (w *write) expire(a *models.Approval) error {
	return w.refuse(a, models.Expired, "nobody decided before "+a.ExpiresAt.String())
}

// refuse ends an approval without running its write. A held new task ends with it.
func (w *write) refuse(a *models.Approval, status models.ApprovalStatus, reason string) error {
	return w.conclude(a, status, reason, func(e *edit) error {
		if a.Write != models.WriteSend {
			return nil
		}
		e.Enter(models.Rejected, w.now)
		return e.explain(a.Outcome())
	})
}

// conclude settles an approval in a revision of its task, which change may add to.
func (w *write) conclude(a *models.Approval, status models.ApprovalStatus, reason string, change func(*edit) error) error {
	if a.TaskID == "" {
		return w.settle(a, status, reason, nil)
	}
	task, err := w.Task(models.Scope{All: true}, a.TaskID)
	if err != nil {
		return err
	}
	if task == nil {
		return models.UnknownTask(a.TaskID)
	}
	e := w.edit(task)
	a.Status, a.Reason = status, reason
	if err := errors.Join(change(e), w.settle(a, status, reason, e), e.followApprovals()); err != nil {
		return err
	}
	if e.State == e.before.State {
		return e.save()
	}
	return e.save(models.EventSentTaskUpdated)
}

// settle stores an approval's outcome and tells the one who asked. e is nil for a change of settings.
func (w *write) settle(a *models.Approval, status models.ApprovalStatus, reason string, e *edit) error {
	a.Status, a.Reason, a.DecidedAt, a.DecidedBy = status, reason, w.now, ""
	if status == models.Approved || status == models.Denied {
		a.DecidedBy = w.actor.Name()
	}
	if err := errors.Join(w.EndApproval(a), w.auditApproval(a)); err != nil {
		return err
	}
	if e == nil {
		return w.emit(a.Event(models.EventApprovalDecided, nil))
	}
	// The reason is for the one who asked; both sides read the timeline.
	step := e.newStep(models.StepDecided, fmt.Sprintf("The held %s is %s.", a.Write.Noun(), status))
	step.Actor = a.DecidedBy
	return errors.Join(w.addStep(step), w.emit(a.Event(models.EventApprovalDecided, e.Task)), e.mailRefusal(a))
}

// auditApproval records that an approval has reached its status. It leaves out
// the reason, which may quote the held content.
func (w *write) auditApproval(a *models.Approval) error {
	entry := models.AuditEntry{
		Identity: a.Sender, Target: a.Target, TaskID: a.TaskID, ApprovalID: a.ID,
		Detail: fmt.Sprintf("%s held for %s", a.Write.Noun(), a.Decider()),
	}
	actor := w.actor
	switch a.Status {
	case models.Pending:
		entry.Action = models.AuditApprovalRequested
	case models.Approved:
		entry.Action = models.AuditApprovalApproved
	case models.Denied:
		entry.Action = models.AuditApprovalDenied
	case models.Expired:
		entry.Action, actor = models.AuditApprovalExpired, models.Actor{}
	case models.Void:
		entry.Action, actor = models.AuditApprovalVoid, models.Actor{}
	}
	return w.auditAs(actor, entry)
}

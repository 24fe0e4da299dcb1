package hub

import (
	"errors"
	"fmt"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/deliveries"
)

// endApproval gives a pending approval its final status, in a revision of its task if it has one.
// A held new task that is not approved ends with it.
func endApproval(w *core.Write, a *models.Approval, status models.ApprovalStatus, reason string) error {
	task, err := taskOf(w, a)
	if err != nil {
		return err
	}
	return endApprovalOf(w, a, task, status, reason)
}

// endApprovalOf is endApproval for a caller who has the approval's task, which it brings up to date.
func endApprovalOf(w *core.Write, a *models.Approval, task *models.Task, status models.ApprovalStatus, reason string) error {
	a.Status, a.Reason = status, reason
	if task == nil {
		return recordEnd(w, a, nil)
	}
	e := newEdit(w, task)
	e.writeFollows = a.Write != models.WriteUpdate && status == models.Approved // an update may be a question
	if a.Write == models.WriteSend && status != models.Approved {
		e.Enter(models.Rejected, w.Now)
		if err := e.setStatusText(a.Outcome()); err != nil {
			return err
		}
	}
	if err := recordEnd(w, a, e); err != nil {
		return err
	}
	if err := e.refreshApprovals(); err != nil {
		return err
	}
	if e.State == e.before.State {
		return e.save()
	}
	return e.save(models.EventSentTaskUpdated)
}

// taskOf returns an approval's task, or nil if it is about none.
func taskOf(w *core.Write, a *models.Approval) (*models.Task, error) {
	if a.TaskID == "" {
		return nil, nil
	}
	task, err := w.AnyTask(a.TaskID)
	if err == nil && task == nil {
		return nil, models.UnknownTask(a.TaskID)
	}
	return task, err
}

// recordEnd stores an approval's final status and tells the one who asked. e is nil if it has no task.
func recordEnd(w *core.Write, a *models.Approval, e *edit) error {
	a.DecidedAt, a.DecidedBy = w.Now, ""
	if a.RuleID != "" {
		a.DecidedBy = "rule " + a.RuleID
	} else if a.Status == models.Approved && w.Actor.IsAnonymous() { // its budget was raised
		a.DecidedBy = models.TheHub
	} else if a.Status == models.Approved || a.Status == models.Denied {
		a.DecidedBy = w.Actor.Name()
	}
	if err := w.EndApproval(a); err != nil {
		return err
	}
	auditApproval(w, a)
	endApprovalSpan(w, a)
	if e == nil {
		return w.Emit(a.Event(models.EventApprovalDecided, nil))
	}
	e.HeldSize -= a.Size
	e.offerAfterRefusal(a)
	// The reason is for the one who asked; both sides read the timeline. A rule adds a line of its own.
	if a.RuleID == "" {
		e.addStepBy(a.DecidedBy, models.StepDecided, fmt.Sprintf("The held %s is %s.", a.Write.Noun(), a.Status))
	}
	if err := w.Emit(a.Event(models.EventApprovalDecided, e.Task)); err != nil {
		return err
	}
	return deliveries.QueueRefusal(w, e.Task, a)
}

// auditApproval records that an approval has reached its status. It leaves out
// the reason, which may quote the held content.
func auditApproval(w *core.Write, a *models.Approval) {
	entry := models.AuditEntry{
		Identity: a.Sender, Target: a.Target, TaskID: a.TaskID, ApprovalID: a.ID,
		Detail: fmt.Sprintf("%s held for %s", a.Write.Noun(), a.Decider()),
	}
	actor := w.Actor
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
		if entry.Action = models.AuditApprovalVoid; a.Reason != reasonWithdrawn {
			actor = models.Actor{}
		}
	}
	if a.RuleID != "" {
		entry.Detail, actor = fmt.Sprintf("%s decided by the rule %s", a.Write.Noun(), a.RuleID), models.Actor{}
	}
	w.AuditAs(actor, entry)
}

// expireApproval ends an approval that nobody decided in time.
func expireApproval(w *core.Write, a *models.Approval) error {
	return endApproval(w, a, models.Expired, "nobody decided before "+a.ExpiresAt.String())
}

// voidApproval ends an approval whose write was refused. Any other failure leaves it pending.
func voidApproval(w *core.Write, a *models.Approval, failure error) error {
	refusal, ok := errors.AsType[*models.Error](failure)
	if !ok {
		return failure
	}
	return endApproval(w, a, models.Void, models.ShortenStates(refusal.Message()))
}

func keyRevoked(w *core.Write, key *models.Key) error {
	return startCleanup(w, models.CleanupRevokedKey, key.ID)
}

// voidApprovalsOfKey ends a batch of the approvals of a revoked key, which could never run.
func voidApprovalsOfKey(w *core.Write, keyID string) (more bool, err error) {
	key, err := w.Key(keyID)
	if err != nil {
		return false, err
	}
	pending, err := w.PendingOfKey(keyID, batchRows)
	if err != nil {
		return false, err
	}
	return changeBatch(w, pending, func(w *core.Write, a *models.Approval) error { return voidApproval(w, a, key.CheckLive(w.Now)) })
}

// voidOutdated ends the task's approvals that cannot run after this revision.
func (e *edit) voidOutdated() error {
	switch {
	case e.ApprovalID == "":
		return nil
	case e.State.Final():
		return e.voidApprovals("the task has finished as "+e.State.Short(), func(*models.Approval) bool { return true })
	case e.before.LeaseID == "" && e.before.State == models.Working && (e.State != models.Working || e.ByHand):
		return e.voidApprovals("the attempt that asked has ended", func(a *models.Approval) bool { return a.Write == models.WriteAction })
	case e.before.LeaseID == "" && e.LeaseID != "":
		return e.voidApprovals("a worker has claimed the task", func(a *models.Approval) bool { return a.Write == models.WriteUpdate })
	case e.before.LeaseID != "" && e.LeaseID == "":
		return e.voidApprovals("its lease has ended", func(a *models.Approval) bool { return a.LeaseID == e.before.LeaseID })
	}
	return nil
}

// voidApprovals ends, in this revision, those of the task's pending approvals that are outdated.
func (e *edit) voidApprovals(reason string, outdated func(*models.Approval) bool) error {
	if e.ApprovalID == "" {
		return nil
	}
	pending, err := e.w.PendingApprovals(e.ID)
	if err != nil {
		return err
	}
	for _, a := range pending {
		if !outdated(a) {
			continue
		}
		a.Status, a.Reason = models.Void, reason
		if err := recordEnd(e.w, a, e); err != nil {
			return err
		}
	}
	return e.refreshApprovals()
}

// refreshApprovals brings the task up to date with its pending approvals.
func (e *edit) refreshApprovals() error {
	pending, err := e.w.FirstPending(e.ID)
	e.Await(pending, e.w.Now)
	return err
}

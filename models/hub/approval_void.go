package hub

import (
	"context"
	"errors"

	"parley/models"
)

// This file ends the approvals that nobody decided.

// voidApprovals ends those of the task's pending approvals that a change has overtaken.
func (e *edit) voidApprovals(reason string, overtaken func(*models.Approval) bool) error {
	if e.ApprovalID == "" {
		return nil
	}
	pending, err := e.w.PendingApprovals(e.ID)
	for _, a := range pending {
		if overtaken(a) {
			err = errors.Join(err, e.w.settle(a, models.Void, reason, e))
		}
	}
	return errors.Join(err, e.followApprovals())
}

// voidOvertaken ends the approvals that cannot run after this revision.
func (e *edit) voidOvertaken() error {
	switch {
	case e.ApprovalID == "":
		return nil
	case e.State.Final():
		return e.voidApprovals("the task has finished as "+e.State.Short(), func(*models.Approval) bool { return true })
	case e.before.LeaseID == "" && e.LeaseID != "":
		return e.voidApprovals("a worker has claimed the task", func(a *models.Approval) bool { return a.Write == models.WriteUpdate })
	case e.before.LeaseID != "" && e.LeaseID == "":
		return e.voidApprovals("its lease has ended", func(a *models.Approval) bool { return a.LeaseID == e.before.LeaseID })
	}
	return nil
}

// overtaken answers the repeat of a void write with what a new one would be told, if that is a refusal.
func (w *write) overtaken(refusal error) error {
	shown, refused := errors.AsType[*models.Error](refusal)
	if !refused || w.stopped == nil || w.stopped.Status != models.Void {
		return nil
	}
	shown.Approval = w.hub.linked(w.stopped)
	return shown
}

// voidAskedBy ends the approvals of a revoked key, which could never run and might keep a lease from lapsing.
func (w *write) voidAskedBy(key *models.Key) error {
	pending, err := w.PendingOfKey(key.ID)
	for _, a := range pending {
		err = errors.Join(err, w.voidFor(a, key.CheckLive(w.now)))
	}
	return err
}

func (h *Hub) expireApprovals(ctx context.Context) error {
	for {
		if due, err := h.store.Read(context.Background()).OverdueApproval(h.Now()); due == nil {
			return err
		}
		err := h.write(ctx, models.Actor{}, func(w *write) error {
			for range sweepBatch {
				a, err := w.OverdueApproval(w.now)
				if a == nil {
					return err
				}
				if err := w.expire(a); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
}

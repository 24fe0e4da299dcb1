package hub

import (
	"context"
	"strings"

	"parley/models"
	"parley/models/internal/core"
)

// Decide approves or denies a held write, and runs it if it is approved. The
// approval that comes back is expired or void when the write could not run.
// One that is no longer pending is MESSAGE_CONFLICT.
func (h *Hub) Decide(ctx context.Context, actor models.Actor, d models.Decision) (a *models.Approval, err error) {
	d.Reason = strings.TrimSpace(d.Reason)
	if err := d.Check(); err != nil {
		return nil, err
	}
	if _, err := h.reserveAction(ctx, actor, d.ApprovalID); err != nil {
		return nil, err
	}
	if a, err = h.findApproval(h.core.Read(ctx), actor, d.ApprovalID); err != nil {
		return nil, err
	}
	op, unfit := h.planApproved(ctx, a) // the limits may have changed since it was held
	err = h.core.Write(ctx, actor, func(w *core.Write) error {
		if a, err = h.findApproval(&w.Reader, w.Actor, d.ApprovalID); err != nil {
			return err
		}
		if err := w.Actor.MayDecide(a.Ask); err != nil {
			return err
		}
		return core.Once(w, w.ScopeOf("decision", a.ID), func() error {
			switch {
			case a.Status != models.Pending:
				return models.Errorf(models.MessageConflict, "this approval is no longer pending, so nothing was changed: it is %s", a.Status)
			case a.ExpiresAt <= w.Now:
				return expireApproval(w, a)
			case !d.Approve:
				return endApproval(w, a, models.Denied, d.Reason)
			case unfit != nil:
				return voidApproval(w, a, unfit)
			}
			if err := checkRevision(w, a.Action); err != nil {
				return err
			}
			return approve(w, a, op, d.RuleUntil)
		})
	})
	return a, err
}

func approve(w *core.Write, a *models.Approval, op operation, ruleUntil models.Time) error {
	if err := checkTurn(w, a); err != nil {
		return err
	}
	var rule *models.Rule
	if ruleUntil != 0 {
		worker, err := w.FindIdentity(a.Worker())
		if err != nil {
			return err
		}
		if rule, err = models.NewRule(a, worker, w.Actor.Account, ruleUntil, w.Now); err != nil {
			return err
		}
	}
	if err := w.Attempt(func() error { return runApproved(w, a, op) }); err != nil {
		return voidApproval(w, a, err)
	}
	if rule == nil {
		return nil
	}
	return addRule(w, rule)
}

// runApproved runs a held write as the one who asked for it, through its checks and the gate again.
func runApproved(w *core.Write, a *models.Approval, op operation) error {
	if err := endApproval(w, a, models.Approved, ""); err != nil {
		return err
	}
	asker, err := w.As(a.Asker(), a.ID)
	if err != nil {
		return err
	}
	if err := op.authorize(asker); err != nil {
		return err
	}
	result, err := passGate(asker, op, a)
	if err != nil {
		return err
	}
	if result.approval == nil {
		return nil
	}
	a.NextID = result.approval.ID // it has met its next hold
	return w.LinkApproval(a)
}

// checkTurn refuses to approve an update ahead of output that still waits, which would be reordered or lost.
func checkTurn(w *core.Write, a *models.Approval) error {
	if a.Write != models.WriteUpdate {
		return nil
	}
	earlier, err := heldOutput(w, a.TaskID, a.ID)
	if earlier != nil {
		refusal := models.Errorf(models.InvalidInput, "an earlier part of this task's result still waits; decide that first")
		refusal.Approval = earlier
		return refusal
	}
	return err
}

// heldOutput returns the task's oldest pending update, ahead of one approval or of "", that adds to its artifacts and goes on working.
func heldOutput(w *core.Write, taskID, ahead string) (*models.Approval, error) {
	pending, err := w.PendingApprovals(taskID)
	for _, a := range pending {
		if a.ID == ahead {
			break
		}
		if a.Write != models.WriteUpdate || a.State != models.Working {
			continue
		}
		if a, err := w.Approval(models.Scope{All: true}, a.ID); err != nil {
			return nil, err
		} else if len(a.Action.Update.Artifacts) > 0 {
			return a, nil
		}
	}
	return nil, err
}

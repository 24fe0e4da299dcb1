package hub

import (
	"context"
	"errors"
	"strings"

	"parley/models"
	"parley/models/internal/core"
)

// Decide approves or denies a held write, and runs it if it is approved. The approval that comes back is expired or
// void when the write could not run, and still pending when a second person must approve. One that is no longer pending is MESSAGE_CONFLICT.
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
	plan := h.planDecision(ctx, actor, a, d.Edit)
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
			case a.Edits != d.Edits || a.Edits != plan.edits:
				return models.Errorf(models.MessageConflict, "%s has edited this since you saw it, so nothing was done; read it again", a.EditedBy).Because(models.ReasonChanged)
			}
			return countApproval(w, a, plan, d.RuleUntil)
		})
	})
	if err == nil && a.Status == models.Pending { // a first approval is no event
		h.core.Notifier.Notify(core.AboutApproval.Of(a.ID), core.AnyApproval)
	}
	return a, err
}

// decisionPlan is the work of approving that needs no transaction.
type decisionPlan struct {
	op operation
	// edited is the action that op runs, if the person changed it.
	edited *models.Action
	// edits is the approval's when the plan was made.
	edits int
	// badEdit is what is wrong with the edit. unfit is why the write as it is held can no longer run: the limits may have changed.
	badEdit, unfit error
}

func (h *Hub) planDecision(ctx context.Context, actor models.Actor, a *models.Approval, edit *models.Edit) (plan decisionPlan) {
	plan.edits = a.Edits
	if edit != nil {
		action, changed, err := a.Edited(*edit)
		if plan.badEdit = err; changed {
			plan.edited = &action
			plan.op, plan.badEdit = h.planApproved(ctx, a, action, actor.Account)
			return plan
		}
	}
	plan.op, plan.unfit = h.planApproved(ctx, a, a.Action, actor.Account)
	return plan
}

// countApproval takes one person's yes, and runs the write if that is enough.
func countApproval(w *core.Write, a *models.Approval, plan decisionPlan, ruleUntil models.Time) error {
	if plan.badEdit != nil {
		return plan.badEdit
	}
	if plan.unfit != nil {
		return voidApproval(w, a, plan.unfit)
	}
	if err := checkRevision(w, a.Action); err != nil {
		return err
	}
	if plan.edited != nil {
		if err := saveEdit(w, a, *plan.edited, plan.op); err != nil {
			return err
		}
	}
	approvers, err := approversOf(&w.Reader, a.Ask)
	if err != nil {
		return err
	}
	if err := approvers.CheckApprover(w.Actor.Account, a); err != nil {
		return err
	}
	if ruleUntil != 0 && approvers.Count > 1 {
		return oneRuleIsNotTwo(a)
	}
	enough, err := hasOtherApprover(w, a, approvers)
	if err != nil {
		return err
	}
	if !enough {
		return saveFirstApprover(w, a)
	}
	return approve(w, a, plan.op, ruleUntil)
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
	err := w.Attempt(func() error {
		_, err := approveAndRun(w, a, op, a)
		return err
	})
	if denial, ok := errors.AsType[*ruleDenial](err); ok { // the rule was made while the write waited
		return denyHeld(w, a, denial.rule)
	}
	if err != nil {
		return voidApproval(w, a, err)
	}
	if rule == nil {
		return nil
	}
	return addStandingRule(w, rule)
}

// approveAndRun runs a held write as the one who asked for it, through its checks and the gate again. passed is a, unless no person gave it.
func approveAndRun(w *core.Write, a *models.Approval, op operation, passed *models.Approval) (outcome, error) {
	if err := endApproval(w, a, models.Approved, ""); err != nil {
		return outcome{}, err
	}
	asker, err := w.As(a.Asker(), a.ID)
	if err != nil {
		return outcome{}, err
	}
	if err := op.authorize(asker); err != nil {
		return outcome{}, err
	}
	result, err := passGate(asker, op, passed)
	if err != nil || result.approval == nil {
		return result, err
	}
	a.NextID = result.approval.ID // it has met its next hold
	return result, w.LinkApproval(a)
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

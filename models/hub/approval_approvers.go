package hub

import (
	"context"
	"fmt"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// approversOf returns who must approve a write at its hold. One admin is enough for what only admins decide.
func approversOf(r *store.Reader, ask models.Ask) (models.Approvers, error) {
	one := models.Approvers{Count: 1}
	if ask.Supervised() == "" {
		return one, nil
	}
	identity, err := r.Identity(ask.Supervised())
	if identity == nil {
		return one, err
	}
	return identity.Approvers, nil
}

// Approvers returns who must approve an approval that the caller has found.
func (h *Hub) Approvers(ctx context.Context, a *models.Approval) (models.Approvers, error) {
	return approversOf(h.core.Read(ctx), a.Ask)
}

// hasOtherApprover reports whether one more approval is enough. The first counts only while its person could still give it.
func hasOtherApprover(w *core.Write, a *models.Approval, approvers models.Approvers) (bool, error) {
	if approvers.Count < 2 || a.FirstApproverID == "" {
		return approvers.Count < 2, nil
	}
	first, err := w.Account(a.FirstApproverID)
	return first != nil && first.Decides(a.Ask) && !approvers.Excludes(first, a.Sender, a.SenderAccountID()), err
}

func saveFirstApprover(w *core.Write, a *models.Approval) error {
	a.FirstApproverID, a.FirstApprover = w.Actor.ID(), w.Actor.Name()
	w.Audit(models.AuditEntry{
		Action: models.AuditApprovalFirstApproved, Identity: a.Sender, Target: a.Target, TaskID: a.TaskID, ApprovalID: a.ID,
		Detail: a.Write.Noun() + " waits for a second person",
	})
	task, err := taskOf(w, a)
	if err != nil {
		return err
	}
	if task != nil {
		addTimelineNote(w, task, a.FirstApprover, models.StepDecided, fmt.Sprintf("The held %s has one of two approvals.", a.Write.Noun()))
	}
	return w.SaveFirstApprover(a)
}

func oneRuleIsNotTwo(a *models.Approval) error {
	return models.Invalid("/ruleUntil", "%s needs two approvers, and a standing rule is one person's", a.Supervised())
}

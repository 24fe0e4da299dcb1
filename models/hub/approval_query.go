package hub

import (
	"context"
	"errors"
	"slices"

	"parley/models"
	"parley/models/internal/store"
)

// Approval returns an approval to the one who asked for it, and to the people
// who answer for either side. It waits up to waitSeconds while that is pending.
// A key gets it without its action.
func (h *Hub) Approval(ctx context.Context, actor models.Actor, id string, waitSeconds float64) (*models.Approval, error) {
	a, err := h.awaitApproval(ctx, actor, id, waitSeconds)
	if err != nil || actor.Key != nil {
		return a, err
	}
	if a, err = h.findApproval(h.store.Read(context.Background()), actor, id); err != nil {
		return nil, err
	}
	return a, h.guardHeldParentID(a)
}

func (h *Hub) awaitApproval(ctx context.Context, actor models.Actor, id string, waitSeconds float64) (*models.Approval, error) {
	a, err := h.approvalOutline(actor, id)
	if err != nil || waitSeconds == 0 {
		return a, err
	}
	deadline, err := waitTimer(waitSeconds)
	if err != nil {
		return nil, err
	}
	defer deadline.Stop()
	ctx, release := h.Guard(ctx, actor)
	defer release()
	listener := h.bell.listen(topic{aboutApproval, a.ID})
	defer listener.close()
	for {
		if a, err = h.approvalOutline(actor, id); err != nil || a.Status != models.Pending {
			return a, err
		}
		select {
		case <-listener.rung:
		case <-deadline.C:
			return a, nil
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

func (h *Hub) findApproval(r *store.Reader, actor models.Actor, id string) (*models.Approval, error) {
	a, err := r.Approval(actor.ApprovalScope(), id)
	return h.foundApproval(id, a, err)
}

// approvalOutline is findApproval without the action, which can be large.
func (h *Hub) approvalOutline(actor models.Actor, id string) (*models.Approval, error) {
	if !models.Storable(id) {
		return h.foundApproval(id, nil, nil)
	}
	found, err := h.store.Read(context.Background()).ApprovalsByID(actor.ApprovalScope(), []string{id})
	return h.foundApproval(id, found[id], err)
}

func (h *Hub) foundApproval(id string, a *models.Approval, err error) (*models.Approval, error) {
	if err != nil {
		return nil, err
	}
	if a == nil {
		return nil, models.Errorf(models.NotFound, "approval %s was not found", models.Quote(id))
	}
	return h.linked(a), nil
}

func (h *Hub) approvalURL(id string) string { return h.URL("/approvals/" + id) }

// linked fills in the address of an approval's page.
func (h *Hub) linked(a *models.Approval) *models.Approval {
	a.URL = h.approvalURL(a.ID)
	return a
}

// Approvals lists, without their actions, the approvals that a person can see.
func (h *Hub) Approvals(_ context.Context, actor models.Actor, q models.ApprovalQuery) (page models.Page[*models.Approval], err error) {
	if actor.Account == nil {
		return page, errSignedOut()
	}
	after, size, err := q.Bounds()
	if err != nil || q.ToDecide && actor.Account.Role == models.Viewer {
		return page, err
	}
	return h.store.Read(context.Background()).Approvals(actor.ApprovalScope(), q, after, size)
}

// TaskApprovals lists, oldest first and without their actions, the approvals of a task that the actor can see.
func (h *Hub) TaskApprovals(_ context.Context, actor models.Actor, taskID string) ([]*models.Approval, error) {
	task, err := h.findTask(h.store.Read(context.Background()), actor, models.PermRead, taskID, "")
	if err != nil {
		return nil, err
	}
	return h.store.Read(context.Background()).TaskApprovals(actor.ApprovalScope(), task.ID)
}

// MayMakeRule reports why approving this cannot also make a standing rule, or nil.
func (h *Hub) MayMakeRule(_ context.Context, actor models.Actor, a *models.Approval) error {
	if err := actor.MayDecide(a.Ask); err != nil {
		return err
	}
	worker, err := h.identity(h.store.Read(context.Background()), a.Worker())
	if err != nil {
		return err
	}
	return a.Standing(worker)
}

// Rules lists, newest first, the standing rules of the identities that a person can see.
func (h *Hub) Rules(_ context.Context, actor models.Actor) ([]*models.Rule, error) {
	if actor.Account == nil {
		return nil, errSignedOut()
	}
	return h.store.Read(context.Background()).Rules(actor.ApprovalScope(), h.Now())
}

// RevokeRule ends a standing rule. Anyone who could decide what it covers may.
func (h *Hub) RevokeRule(ctx context.Context, actor models.Actor, id string) error {
	return h.write(ctx, actor, func(w *write) error {
		rules, err := w.Rules(w.actor.ApprovalScope(), w.now)
		if err != nil {
			return err
		}
		n := slices.IndexFunc(rules, func(rule *models.Rule) bool { return rule.ID == id })
		if n < 0 {
			return models.Errorf(models.NotFound, "this rule does not exist, or has already ended")
		}
		if err := w.actor.MayDecide(rules[n].Ask); err != nil {
			return err
		}
		rules[n].RevokedAt = w.now
		return errors.Join(w.SaveRule(rules[n]), w.auditRule(models.AuditRuleRevoked, rules[n], ""))
	})
}

package hub

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
	"parley/models/internal/taskview"
)

// Approval returns an approval to the one who asked for it, and to the people
// who answer for either side. It waits up to waitSeconds while that is pending.
// An agent gets it without its Action, unless it needs that for the Input of an approved tool call.
func (h *Hub) Approval(ctx context.Context, actor models.Actor, id string, waitSeconds float64) (*models.Approval, error) {
	a, err := h.awaitApproval(ctx, actor, id, waitSeconds)
	if err != nil {
		return nil, err
	}
	if (actor.IsAgent() || actor.IsAnonymous()) && (a.Write != models.WriteAction || a.Status != models.Approved) {
		return a, nil
	}
	if _, err := h.reserveAction(ctx, actor, id); err != nil {
		return nil, err
	}
	r := h.core.Read(ctx)
	if a, err = h.findApproval(r, actor, id); err != nil {
		return nil, err
	}
	if a.Hold != models.HeldByRecipient || a.Action.Send == nil {
		return a, nil
	}
	task, err := r.AnyTask(a.TaskID)
	if task != nil { // the recipient's people see the message as its worker would
		_, err = taskview.HideParentID(r, task, &a.Action.Send.Message)
	}
	return a, err
}

// ApprovalOutline is Approval without the action, which can be large.
func (h *Hub) ApprovalOutline(ctx context.Context, actor models.Actor, id string) (*models.Approval, error) {
	return h.approvalOutline(h.core.Read(ctx), actor, id)
}

func (h *Hub) awaitApproval(ctx context.Context, actor models.Actor, id string, waitSeconds float64) (*models.Approval, error) {
	a, err := h.approvalOutline(h.core.Read(ctx), actor, id)
	if err != nil || waitSeconds == 0 {
		return a, err
	}
	deadline, err := waitDeadline(waitSeconds)
	if err != nil {
		return nil, err
	}
	connection, err := h.core.Connect(actor)
	if err != nil {
		return nil, err
	}
	defer connection.Close()
	guarded, release := h.Guard(ctx, actor)
	defer release()
	listener := h.core.Notifier.Listen(core.AboutApproval.Of(a.ID))
	defer listener.Close()
	for {
		if a, err = h.approvalOutline(h.core.Read(ctx), actor, id); err != nil || a.Status != models.Pending {
			return a, err
		}
		select {
		case <-listener.C:
		case <-deadline:
			return a, nil
		case <-guarded.Done():
			return nil, context.Cause(guarded)
		}
	}
}

func (h *Hub) findApproval(r *store.Reader, actor models.Actor, id string) (*models.Approval, error) {
	a, err := r.Approval(actor.ApprovalScope(), id)
	return h.foundApproval(id, a, err)
}

// approvalOutline is findApproval without the action, which can be large.
func (h *Hub) approvalOutline(r *store.Reader, actor models.Actor, id string) (*models.Approval, error) {
	if !models.Storable(id) {
		return h.foundApproval(id, nil, nil)
	}
	found, err := r.ApprovalsByID(actor.ApprovalScope(), []string{id})
	return h.foundApproval(id, found[id], err)
}

func (h *Hub) foundApproval(id string, a *models.Approval, err error) (*models.Approval, error) {
	if err != nil {
		return nil, err
	}
	if a == nil {
		return nil, models.Errorf(models.NotFound, "approval %s was not found", models.Quote(id))
	}
	return h.core.WithURL(a), nil
}

// TaskApprovals lists, oldest first and without their actions, the approvals of a task that the actor can see.
func (h *Hub) TaskApprovals(ctx context.Context, actor models.Actor, taskID string) ([]*models.Approval, error) {
	task, err := h.core.FindTask(h.core.Read(ctx), actor, models.PermRead, taskID, "")
	if err != nil {
		return nil, err
	}
	return h.core.Read(ctx).TaskApprovals(actor.ApprovalScope(), task.ID)
}

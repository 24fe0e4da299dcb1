package hub

import (
	"context"

	"parley/models"
)

// Approvals lists, without their actions, the approvals that a person can see.
func (h *Hub) Approvals(ctx context.Context, actor models.Actor, q models.ApprovalQuery) (page models.Page[*models.Approval], err error) {
	if err := actor.RequirePerson(); err != nil {
		return page, err
	}
	after, size, err := q.Bounds()
	if err != nil || q.ToDecide && actor.Account.Role == models.Viewer {
		return page, err
	}
	return h.core.Read(ctx).Approvals(actor.ApprovalScope(), q, after, size)
}

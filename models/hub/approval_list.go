package hub

import (
	"context"

	"parley/models"
)

// Approvals lists, without their actions, the approvals that a person can see.
func (h *Hub) Approvals(ctx context.Context, actor models.Actor, q models.ApprovalQuery) (page models.Page[*models.Approval], err error) {
	if q, err = h.approvalQueryOf(actor, q); err != nil {
		return page, err
	}
	after, size, err := q.Bounds()
	if err != nil || q.ToDecide && actor.Account.Role == models.Viewer {
		return page, err
	}
	return h.core.Read(ctx).Approvals(actor.ApprovalScope(), q, after, size)
}

// SummarizeApprovals counts and groups the pending approvals of a query, on all of its pages.
func (h *Hub) SummarizeApprovals(ctx context.Context, actor models.Actor, q models.ApprovalQuery) (summary models.ApprovalSummary, err error) {
	if q, err = h.approvalQueryOf(actor, q); err != nil || q.ToDecide && actor.Account.Role == models.Viewer {
		return summary, err
	}
	q.Pending = true
	groups, err := h.core.Read(ctx).ApprovalGroups(actor.ApprovalScope(), q)
	return models.SummarizeApprovals(groups), err
}

// approvalQueryOf checks a person's query, and makes it theirs.
func (h *Hub) approvalQueryOf(actor models.Actor, q models.ApprovalQuery) (_ models.ApprovalQuery, err error) {
	if err := actor.RequirePerson(); err != nil {
		return q, err
	}
	q.Reader = actor.Account.ID
	q.ApprovalFilter, err = q.Parse(h.MailDomain())
	return q, err
}

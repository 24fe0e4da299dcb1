package store

import "parley/models"

// Approvals returns a page of the approvals in a scope: the pending ones oldest first, or the others by their latest decision.
func (r *Reader) Approvals(scope models.Scope, q models.ApprovalQuery, after models.Position, size int) (models.Page[*models.Approval], error) {
	query := r.approvalsIn(r.approvals(), scope).Limit(size + 1)
	if q.ToDecide && !scope.All {
		query = query.Where(supervisedBy(r.db(), scope.Handles))
	}
	if q.Pending {
		query = query.Where("status = ? AND seq > ?", models.Pending, after.Seq).Order("seq")
	} else if query = query.Where("status <> 'pending'").Order("decided_at DESC, seq DESC"); after.Seq != 0 {
		query = query.Where("decided_at <= ? AND (decided_at < ? OR seq < ?)", after.At, after.At, after.Seq)
	}
	approvals, err := all[models.Approval](query)
	return paged(approvals, size, func(a *models.Approval) models.Position { return models.Position{At: a.DecidedAt, Seq: a.Seq} }), err
}

// CountToDecide counts the pending approvals that the supervisors of a scope may decide.
func (r *Reader) CountToDecide(scope models.Scope) (n int64, err error) {
	query := r.db().Model(&models.Approval{}).Where("status = ?", models.Pending)
	if !scope.All {
		query = query.Where(supervisedBy(r.db(), scope.Handles))
	}
	err = query.Count(&n).Error
	return n, err
}

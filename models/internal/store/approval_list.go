package store

import (
	"gorm.io/gorm"

	"parley/models"
)

// approvalsMatching is the query for the approvals in a scope that match, in no order. among, unless it is empty, has the only ids that may.
func (r *Reader) approvalsMatching(scope models.Scope, q models.ApprovalQuery, among ...string) *gorm.DB {
	query := r.approvalsIn(r.approvals(), scope)
	if q.Pending {
		query = query.Where("status = 'pending'")
	} else {
		query = query.Where("status <> 'pending'")
	}
	if q.ToDecide && !scope.All {
		query = query.Where(supervisedBy(r.db(), scope.Handles))
	}
	if q.ToDecide && q.Reader != "" {
		query = query.Where("first_approver_id <> ?", q.Reader)
	}
	if len(among) > 0 {
		query = query.Where("id IN ?", among)
	}
	for _, filter := range [][2]string{{"sender", q.Sender}, {"target", q.Target}, {"write_kind", string(q.Kind)}, {"tool", q.Tool}} {
		if filter[1] != "" {
			query = query.Where(filter[0]+" = ?", filter[1])
		}
	}
	switch q.DecidedBy {
	case models.DecidedByRule:
		query = query.Where("rule_id <> ''")
	case models.DecidedByPerson:
		query = query.Where("rule_id = '' AND decided_by <> ''")
	}
	return query
}

// Approvals returns a page of the approvals in a scope: the pending ones oldest first, or the others by their latest decision.
func (r *Reader) Approvals(scope models.Scope, q models.ApprovalQuery, after models.Position, size int) (models.Page[*models.Approval], error) {
	query := r.approvalsMatching(scope, q).Limit(size + 1)
	if q.Pending { // The page is chosen from the index of what is pending, and not from all that a sender ever asked.
		query = r.approvals().Where("seq IN (?)", query.Select("seq").Where("seq > ?", after.Seq).Order("seq")).Order("seq")
	} else if query = query.Order("decided_at DESC, seq DESC"); after.Seq != 0 {
		query = query.Where("decided_at <= ? AND (decided_at < ? OR seq < ?)", after.At, after.At, after.Seq)
	}
	approvals, err := all[models.Approval](query)
	return paged(approvals, size, func(a *models.Approval) models.Position { return models.Position{At: a.DecidedAt, Seq: a.Seq} }), err
}

// ApprovalIDs returns the ids of the oldest approvals in a scope that match.
func (r *Reader) ApprovalIDs(scope models.Scope, q models.ApprovalQuery, limit int, among ...string) (ids []string, err error) {
	err = r.approvalsMatching(scope, q, among...).Order("seq").Limit(limit).Pluck("id", &ids).Error
	return ids, err
}

// ApprovalGroups counts the approvals in a scope by group: the largest first, and of equal ones the oldest.
func (r *Reader) ApprovalGroups(scope models.Scope, q models.ApprovalQuery, among ...string) ([]models.ApprovalGroup, error) {
	type row struct {
		Sender, GroupTarget, Tool string
		WriteKind                 models.WriteKind
		Approvals                 int
	}
	var found []row
	err := r.approvalsMatching(scope, q, among...).
		Select(`sender, write_kind, tool, CASE WHEN write_kind = 'action' THEN '' ELSE target END AS group_target,
			count(*) AS approvals`).
		Group("sender, write_kind, tool, group_target").Order("count(*) DESC, min(seq)").Find(&found).Error
	groups := make([]models.ApprovalGroup, len(found))
	for n, g := range found {
		groups[n] = models.ApprovalGroup{
			ApprovalFilter: models.ApprovalFilter{Sender: g.Sender, Target: g.GroupTarget, Kind: g.WriteKind, Tool: g.Tool},
			Count:          g.Approvals,
		}
		if g.WriteKind == models.WriteAction {
			groups[n].Target = q.Target
		}
	}
	return groups, err
}

// CountAwaiting counts the pending approvals that wait for an account, whose scope that is.
func (r *Reader) CountAwaiting(scope models.Scope, accountID string) (n int64, err error) {
	err = r.approvalsMatching(scope, models.ApprovalQuery{Pending: true, ToDecide: true, Reader: accountID}).Count(&n).Error
	return n, err
}

package store

import "parley/models"

// MailboxFront returns the Seq of the first tasks in a worker's mailbox, in order.
func (r *Reader) MailboxFront(worker string, limit int) ([]int64, error) {
	found, err := rows(r, func(seq *int64) []any { return []any{seq} },
		"SELECT seq FROM tasks WHERE "+claimable+" AND worker = ? ORDER BY seq LIMIT ?", worker, limit)
	front := make([]int64, len(found))
	for n, seq := range found {
		front[n] = *seq
	}
	return front, err
}

// ApprovalsByID returns those of the approvals that are in a scope, without their actions.
func (r *Reader) ApprovalsByID(scope models.Scope, ids []string) (map[string]*models.Approval, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	found, err := all[models.Approval](r.approvalsIn(r.approvals(), scope).Where("id IN ?", ids))
	byID := make(map[string]*models.Approval, len(found))
	for _, a := range found {
		byID[a.ID] = a
	}
	return byID, err
}

// TakenUp returns the oldest of the tasks that a person works on in the place of those workers.
func (r *Reader) TakenUp(workers []string, limit int) ([]*models.Task, error) {
	return all[models.Task](r.orm.Where("state = ? AND by_hand AND worker IN ?", models.Working, workers).Order("status_at").Limit(limit))
}

package store

import "parley/models"

// Waiting is the pending approvals of one hold, sender and target.
type Waiting struct {
	models.Ask
	Count int
	// Newest is when the latest of them was asked for.
	Newest models.Time
}

// WaitingApprovals sums up the pending approvals.
func (r *Reader) WaitingApprovals() ([]*Waiting, error) {
	return rows(r, func(w *Waiting) []any { return []any{&w.Hold, &w.Sender, &w.Target, &w.Count, &w.Newest} },
		"SELECT hold, sender, target, count(*), max(created_at) FROM approvals WHERE status = 'pending' GROUP BY hold, sender, target")
}

// LatestDelivery returns a destination's newest delivery.
func (r *Reader) LatestDelivery(destination string) (*models.Delivery, error) {
	return first(all[models.Delivery](r.orm.Where("destination = ?", destination).Order("seq DESC").Limit(1)))
}

// LatestRequest returns the newest message that a task had from its requester by a revision.
func (r *Reader) LatestRequest(taskSeq int64, revision int) (*models.MessageRecord, error) {
	return first(rows(r, messageFields,
		"SELECT revision, created_at, body FROM messages WHERE task_seq = ? AND revision <= ? AND role = ? ORDER BY revision DESC LIMIT 1",
		taskSeq, revision, string(models.RoleUser)))
}

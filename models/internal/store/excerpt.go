package store

import (
	"slices"

	"parley/models"
)

// MessagesUpTo returns, oldest first, the latest of a task's messages up to a revision that fit the bound.
func (r *Reader) MessagesUpTo(taskSeq int64, revision int, bound *models.Bound) ([]*models.MessageRecord, error) {
	messages, err := rowsUntil(r, messageFields, func(m *models.MessageRecord) bool { bound.Spend(len(m.Body)); return bound.Spent() },
		"SELECT revision, created_at, body FROM messages WHERE task_seq = ? AND revision <= ? ORDER BY revision DESC LIMIT ?", taskSeq, revision, bound.Rows)
	slices.Reverse(messages)
	return messages, err
}

// LastMessageRevision returns the revision of a task's latest message.
func (r *Reader) LastMessageRevision(t *models.Task) (int64, error) {
	return r.number("SELECT coalesce(max(revision), 0) FROM messages WHERE task_seq = ? AND revision <= ?", t.Seq, t.Revision)
}

// FirstChunks returns the first of a task's chunks that fit the bound: those
// set aside at the revision lapse, or for 0 those that count.
func (r *Reader) FirstChunks(t *models.Task, lapse int, bound *models.Bound) ([]*models.ChunkRecord, error) {
	if bound.Spent() {
		return nil, nil
	}
	return rowsUntil(r, chunkFields, func(c *models.ChunkRecord) bool { bound.Spend(len(c.Body)); return bound.Spent() },
		"SELECT body FROM chunks WHERE task_seq = ? AND revision <= ? AND discarded_in = ? ORDER BY revision, seq LIMIT ?", t.Seq, t.Revision, lapse, bound.Rows)
}

// LatestSteps returns the end of a task's timeline, oldest first.
func (r *Reader) LatestSteps(t *models.Task, limit int) ([]*models.Step, error) {
	steps, err := all[models.Step](r.orm.Where("task_seq = ? AND revision <= ?", t.Seq, t.Revision).Order("seq DESC").Limit(limit))
	slices.Reverse(steps)
	return steps, err
}

package store

import (
	"cmp"
	"slices"

	"parley/models"
)

var (
	newMessageColumns = columnsOf[models.MessageRecord]().withoutSeq()
	messageBodies     = newMessageColumns.only("revision", "created_at", "body")
	newMessages       = batchInserts(newMessageColumns)
	messageByID       = newMessageColumns.only("task_seq", "digest").lookup("message_id = ? AND origin = ?")
	newChunkColumns   = columnsOf[models.ChunkRecord]().withoutSeq()
	chunkBodies       = newChunkColumns.only("body")
	newChunks         = batchInserts(newChunkColumns)
	newStepColumns    = columnsOf[models.Step]().withoutSeq()
	newSteps          = batchInserts(newStepColumns)
)

// AddMessage stores a message. It fails if its id and origin name another.
func (tx *Tx) AddMessage(m *models.MessageRecord) error {
	if m.Origin != nil {
		if err := rememberNew(tx, NeedEarlierMessage(m.MessageID, *m.Origin), &models.MessageRecord{TaskSeq: m.TaskSeq, Digest: m.Digest}); err != nil {
			return err
		}
	}
	tx.insertLater(newMessages, newMessageColumns.values(m))
	return nil
}

// FillFirstMessage stores the body of a task's first message, which is empty while the task is held.
func (tx *Tx) FillFirstMessage(taskSeq int64, body string) error {
	return tx.exec("UPDATE messages SET body = ? WHERE task_seq = ? AND revision = 1", body, taskSeq)
}

// EarlierMessage returns the task and digest of the message that an id and origin name.
func (r *Reader) EarlierMessage(messageID, origin string) (*models.MessageRecord, error) {
	return lookUp[models.MessageRecord](r, NeedEarlierMessage(messageID, origin))
}

// NeedEarlierMessage is what EarlierMessage reads.
func NeedEarlierMessage(messageID, origin string) Need { return Need{messageByID, messageID, origin} }

// Messages returns the latest messages that a task got within a range of
// revisions, oldest first.
func (r *Reader) Messages(taskSeq int64, from, to, limit int) ([]*models.MessageRecord, error) {
	messages, err := messageBodies.where(r, "task_seq = ? AND revision BETWEEN ? AND ? ORDER BY revision DESC LIMIT ?", taskSeq, from, to, limit)
	slices.Reverse(messages)
	return messages, err
}

// CorrelationID returns that of the latest envelope that a task had got by a revision, or "".
func (r *Reader) CorrelationID(taskSeq int64, revision int) (string, error) {
	ids, err := column[string](r, "SELECT correlation_id FROM messages WHERE correlation_id <> '' AND task_seq = ? AND revision <= ? ORDER BY revision DESC LIMIT 1", taskSeq, revision)
	return cmp.Or(ids...), err
}

// AddChunk stores a chunk.
func (tx *Tx) AddChunk(c *models.ChunkRecord) { tx.insertLater(newChunks, newChunkColumns.values(c)) }

// Chunks returns, in order, the chunks that a task got within a range of
// revisions and that still counted at its end.
func (r *Reader) Chunks(taskSeq int64, from, to int) ([]*models.ChunkRecord, error) {
	return chunkBodies.where(r, "task_seq = ? AND revision BETWEEN ? AND ? AND (discarded_in = 0 OR discarded_in > ?) ORDER BY revision, seq", taskSeq, from, to, to)
}

// DiscardChunks marks as discarded the chunks that a task got under its lease, and returns their size.
func (tx *Tx) DiscardChunks(t *models.Task) (int64, error) {
	const underLease = " WHERE task_seq = ? AND revision > ? AND discarded_in = 0"
	size, err := tx.number("SELECT coalesce(sum(octet_length(body) + overhead), 0) FROM chunks"+underLease, t.Seq, t.LeaseRevision)
	if err != nil {
		return 0, err
	}
	return size, tx.exec("UPDATE chunks SET discarded_in = ?"+underLease, t.Revision, t.Seq, t.LeaseRevision)
}

// ContentSize returns the size of the messages and chunks that a task got within a range of revisions.
func (r *Reader) ContentSize(taskSeq int64, from, to int) (int64, error) {
	const inRange = " WHERE task_seq = ? AND revision BETWEEN ? AND ?"
	return r.number("SELECT (SELECT coalesce(sum(octet_length(body)), 0) FROM messages"+inRange+
		") + (SELECT coalesce(sum(octet_length(body) + overhead), 0) FROM chunks"+inRange+")", taskSeq, from, to, taskSeq, from, to)
}

// HadArtifact reports whether a task had an artifact just before a revision.
func (r *Reader) HadArtifact(taskSeq int64, artifactID string, revision int) (bool, error) {
	n, err := r.number(`SELECT count(*) FROM (SELECT 1 FROM chunks WHERE task_seq = ? AND revision < ? AND artifact_id = ?
		AND (discarded_in = 0 OR discarded_in > ?) ORDER BY revision DESC LIMIT 1) AS latest`, taskSeq, revision, artifactID, revision)
	return n > 0, err
}

// DiscardedArtifacts returns the ids of the artifacts that lost chunks in a revision.
func (r *Reader) DiscardedArtifacts(taskSeq int64, revision int) ([]string, error) {
	return column[string](r, "SELECT artifact_id FROM chunks WHERE task_seq = ? AND discarded_in = ? GROUP BY artifact_id ORDER BY min(seq)", taskSeq, revision)
}

// MessagesUpTo returns, oldest first, the latest of a task's messages up to a revision that fit the bound.
func (r *Reader) MessagesUpTo(taskSeq int64, revision int, bound *models.Bound) ([]*models.MessageRecord, error) {
	messages, err := rowsUntil(r, messageBodies.pointers, func(m *models.MessageRecord) bool { bound.Spend(len(m.Body)); return bound.Spent() },
		messageBodies.selectWhere+"task_seq = ? AND revision <= ? ORDER BY revision DESC LIMIT ?", taskSeq, revision, bound.Rows)
	slices.Reverse(messages)
	return messages, err
}

// LastMessageRevision returns the revision of a task's latest message.
func (r *Reader) LastMessageRevision(t *models.Task) (int64, error) {
	return r.number("SELECT coalesce(max(revision), 0) FROM messages WHERE task_seq = ? AND revision <= ?", t.Seq, t.Revision)
}

// LastRequestRevision returns the revision of the latest message from a task's requester.
func (r *Reader) LastRequestRevision(t *models.Task) (int64, error) {
	return r.number("SELECT coalesce((SELECT revision FROM messages WHERE task_seq = ? AND revision <= ? AND role = ? ORDER BY revision DESC LIMIT 1), 0)",
		t.Seq, t.Revision, string(models.RoleUser))
}

// FirstChunks returns the first of a task's chunks that fit the bound: those
// discarded at the revision lapse, or for 0 those that count.
func (r *Reader) FirstChunks(t *models.Task, lapse int, bound *models.Bound) ([]*models.ChunkRecord, error) {
	if bound.Spent() {
		return nil, nil
	}
	return rowsUntil(r, chunkBodies.pointers, func(c *models.ChunkRecord) bool { bound.Spend(len(c.Body)); return bound.Spent() },
		chunkBodies.selectWhere+"task_seq = ? AND revision <= ? AND discarded_in = ? ORDER BY revision, seq LIMIT ?", t.Seq, t.Revision, lapse, bound.Rows)
}

// LatestSteps returns the end of a task's timeline, oldest first.
func (r *Reader) LatestSteps(t *models.Task, limit int) ([]*models.Step, error) {
	steps, err := all[models.Step](r.db().Where("task_seq = ? AND revision <= ?", t.Seq, t.Revision).Order("seq DESC").Limit(limit))
	slices.Reverse(steps)
	return steps, err
}

// LatestRequest returns the newest message that a task had from its requester by a revision.
func (r *Reader) LatestRequest(taskSeq int64, revision int) (*models.MessageRecord, error) {
	return first(messageBodies.where(r, "task_seq = ? AND revision <= ? AND role = ? ORDER BY revision DESC LIMIT 1", taskSeq, revision, string(models.RoleUser)))
}

// AddStep adds a line to a task's timeline.
func (tx *Tx) AddStep(s *models.Step) { tx.insertAtCommit(newSteps, newStepColumns.values(s)) }

// Steps returns a task's timeline, oldest first.
func (r *Reader) Steps(t *models.Task) ([]*models.Step, error) {
	return all[models.Step](r.db().Where("task_seq = ? AND revision <= ?", t.Seq, t.Revision).Order("seq"))
}

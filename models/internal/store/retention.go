package store

import (
	"context"
	"errors"
	"time"

	"parley/models"
)

// One write deletes at most that many tasks, and fewer once they hold that many bytes or revisions.
const (
	pruneTasks     = 50
	pruneBytes     = 4 << 20
	pruneRevisions = 2000
)

// oldTasks returns a batch of the tasks that finished by a time. One that others serve
// outlasts them, and one outlasts the mails and pushes that are to be written from it.
func (r *Reader) oldTasks(upTo models.Time) ([]*models.Task, error) {
	var bytes int64
	var revisions int
	full := func(t *models.Task) bool {
		bytes, revisions = bytes+t.Size, revisions+t.Revision
		return bytes >= pruneBytes || revisions >= pruneRevisions
	}
	return rowsUntil(r, taskFields, full, selectTasks+`state IN ('TASK_STATE_COMPLETED', 'TASK_STATE_FAILED', 'TASK_STATE_CANCELED', 'TASK_STATE_REJECTED')
		AND status_at <= ? AND NOT EXISTS (SELECT 1 FROM tasks child WHERE child.parent_id <> '' AND child.parent_id = tasks.id)
		AND NOT EXISTS (SELECT 1 FROM deliveries WHERE finished_at = 0 AND destination = '`+models.RepliesTo+`' || tasks.id)
		AND NOT EXISTS (SELECT 1 FROM push_configs p JOIN deliveries d ON d.destination = p.destination AND d.finished_at = 0 WHERE p.task_id = tasks.id)
		LIMIT ?`, int64(upTo), pruneTasks)
}

// PruneTasks deletes a batch of the tasks that finished by a time, with all their content, and reports whether there may be more.
func (s *Store) PruneTasks(ctx context.Context, upTo models.Time) (more bool, err error) {
	if due, err := s.Read().oldTasks(upTo); len(due) == 0 {
		return false, err
	}
	return true, s.Write(ctx, func(tx *Tx) error {
		tasks, err := tx.oldTasks(upTo)
		if len(tasks) == 0 {
			return err
		}
		seqs, ids := make([]int64, len(tasks)), make([]string, len(tasks))
		for n, t := range tasks {
			seqs[n], ids[n] = t.Seq, t.ID
			tx.tally(t, -1)
		}
		err = tx.Unindex(seqs...)
		for _, table := range []string{"messages", "chunks", "steps", "receipts"} {
			err = errors.Join(err, tx.orm.Exec("DELETE FROM "+table+" WHERE task_seq IN ?", seqs).Error)
		}
		for _, table := range []string{"approvals", "push_configs", "drafts"} {
			err = errors.Join(err, tx.orm.Exec("DELETE FROM "+table+" WHERE task_id IN ?", ids).Error)
		}
		return errors.Join(err, tx.orm.Exec("DELETE FROM tasks WHERE seq IN ?", seqs).Error)
	})
}

// PruneAudit deletes a batch of the audit entries made by a time, and reports whether there may be more.
func (s *Store) PruneAudit(ctx context.Context, upTo models.Time) (more bool, err error) {
	const old = "SELECT seq FROM audit WHERE at <= ? ORDER BY at LIMIT ?"
	if due, err := s.Read().number("SELECT count(*) FROM ("+old+") AS old", int64(upTo), 1); due == 0 {
		return false, err
	}
	return true, s.Write(ctx, func(tx *Tx) error {
		return tx.exec("DELETE FROM audit WHERE seq IN ("+old+")", int64(upTo), pruneBatch)
	})
}

// How long records that serve only a retry are kept.
const (
	receiptLife = 24 * time.Hour
	draftLife   = 7 * 24 * time.Hour
)

// DeleteExpired removes the sessions, tokens, receipts and drafts whose time is up.
func (tx *Tx) DeleteExpired(now models.Time) error {
	sessions := tx.orm.Where("expires_at <= ?", now).Delete(&models.Session{})
	err := sessions.Error
	if sessions.RowsAffected > 0 {
		err = tx.changeRegistry(err) // so that their open connections end too
	}
	return errors.Join(
		err,
		tx.orm.Where("expires_at <= ?", now).Delete(&models.Token{}).Error,
		tx.orm.Where("task_seq = 0 AND created_at <= ?", now.Add(-receiptLife)).Delete(&models.Receipt{}).Error,
		tx.orm.Where("created_at <= ?", now.Add(-draftLife)).Delete(&models.Draft{}).Error,
	)
}

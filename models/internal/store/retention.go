package store

import (
	"context"
	"time"

	"parley/models"
)

// One write deletes at most that many tasks, and fewer once they hold that many bytes or revisions.
const (
	pruneTasks     = 50
	pruneBytes     = 4 << 20
	pruneRevisions = 2000
)

// oldTasks returns a batch of the tasks that finished by a time. One that others serve outlasts them, a child stays
// until its parent has finished, which may look for it again, and one outlasts the mails and pushes that are to be written from it.
// One that its requester's budget of tasks an hour may count stays for that hour.
func (r *Reader) oldTasks(upTo models.Time) ([]*models.Task, error) {
	var bytes int64
	var revisions int
	full := func(t *models.Task) bool {
		bytes, revisions = bytes+t.Size+t.ActivitySize, revisions+t.Revision
		return bytes >= pruneBytes || revisions >= pruneRevisions
	}
	return rowsUntil(r, taskColumns.pointers, full, taskColumns.selectWhere+`state IN ('TASK_STATE_COMPLETED', 'TASK_STATE_FAILED', 'TASK_STATE_CANCELED', 'TASK_STATE_REJECTED')
		AND status_at <= ? AND NOT EXISTS (SELECT 1 FROM tasks child WHERE child.parent_id <> '' AND child.parent_id = tasks.id)
		AND (parent_id = '' OR NOT EXISTS (SELECT 1 FROM tasks parent WHERE parent.id = tasks.parent_id AND parent.`+unfinished+`))
		AND NOT EXISTS (SELECT 1 FROM deliveries WHERE finished_at = 0 AND destination = '`+models.RepliesTo+`' || tasks.id)
		AND NOT EXISTS (SELECT 1 FROM push_configs p JOIN deliveries d ON d.destination = p.destination AND d.finished_at = 0 WHERE p.task_id = tasks.id)
		AND (status_at <= ? OR NOT EXISTS (SELECT 1 FROM identities WHERE handle = tasks.requester AND budget_tasks_per_hour <> 0))
		LIMIT ?`, int64(upTo), int64(r.store.writer.options.Now().Add(-time.Hour)), pruneTasks)
}

// PruneTasks deletes a batch of the tasks that finished by a time, with all their content, and reports whether there may be more.
func (s *Store) PruneTasks(ctx context.Context, upTo models.Time) (more bool, err error) {
	if due, err := s.Read(ctx).oldTasks(upTo); err != nil {
		return false, err
	} else if len(due) == 0 {
		return false, nil
	}
	return true, s.Write(ctx, func(tx *Tx) error {
		tasks, err := tx.oldTasks(upTo)
		if err != nil {
			return err
		}
		seqs, ids := make([]int64, len(tasks)), make([]string, len(tasks))
		for n, t := range tasks {
			seqs[n], ids[n] = t.Seq, t.ID
			tx.countTask(t, -1)
		}
		if err := tx.Unindex(seqs...); err != nil {
			return err
		}
		if err := tx.deleteFrom([]string{"messages", "chunks", "steps", "activity", "receipts"}, "task_seq IN ?", seqs); err != nil {
			return err
		}
		if err := tx.deleteFrom([]string{"approvals", "push_configs", "drafts"}, "task_id IN ?", ids); err != nil {
			return err
		}
		return tx.deleteFrom([]string{"tasks"}, "seq IN ?", seqs)
	})
}

func (tx *Tx) deleteFrom(tables []string, condition string, arg any) error {
	for _, table := range tables {
		if err := tx.db().Exec("DELETE FROM "+table+" WHERE "+condition, arg).Error; err != nil {
			return err
		}
	}
	return nil
}

// PruneAudit deletes a batch of the audit entries made by a time, and reports whether there may be more.
func (s *Store) PruneAudit(ctx context.Context, upTo models.Time) (more bool, err error) {
	return s.pruneRows(ctx, "audit", "at <= ? ORDER BY at", upTo, pruneBatch)
}

// PruneActions is PruneAudit for the actions that ended by a time and have no task to go with.
func (s *Store) PruneActions(ctx context.Context, upTo models.Time) (more bool, err error) {
	return s.pruneRows(ctx, "approvals", oldActions, upTo, pruneTasks)
}

const oldActions = "write_kind = 'action' AND task_id = '' AND decided_at > 0 AND decided_at <= ? ORDER BY decided_at"

// pruneRows deletes a batch of the rows that a condition on a time finds, and reports whether there may be more.
func (s *Store) pruneRows(ctx context.Context, table, condition string, upTo models.Time, batch int) (more bool, err error) {
	old := "SELECT seq FROM " + table + " WHERE " + condition + " LIMIT ?"
	if due, err := s.Read(ctx).number("SELECT count(*) FROM ("+old+") AS old", int64(upTo), 1); err != nil {
		return false, err
	} else if due == 0 {
		return false, nil
	}
	return true, s.Write(ctx, func(tx *Tx) error {
		return tx.exec("DELETE FROM "+table+" WHERE seq IN ("+old+")", int64(upTo), batch)
	})
}

// How long records that serve only a retry are kept.
const (
	receiptLife = 24 * time.Hour
	draftLife   = 7 * 24 * time.Hour
)

// DeleteExpired removes the sessions, tokens, grants, challenges, receipts, drafts and finished bulk changes whose time is up.
func (tx *Tx) DeleteExpired(now models.Time) error {
	if err := tx.exec("DELETE FROM tokens WHERE expires_at <= ?", int64(now)); err != nil {
		return err
	}
	if err := tx.deleteExpiredGrants(now); err != nil {
		return err
	}
	if err := tx.exec("DELETE FROM challenges WHERE expires_at <= ?", int64(now)); err != nil {
		return err
	}
	if err := tx.exec("DELETE FROM receipts WHERE task_seq = 0 AND created_at <= ?", int64(now.Add(-receiptLife))); err != nil {
		return err
	}
	if err := tx.exec("DELETE FROM drafts WHERE created_at <= ?", int64(now.Add(-draftLife))); err != nil {
		return err
	}
	if err := tx.exec("DELETE FROM bulks WHERE finished_at BETWEEN 1 AND ?", int64(now.Add(-draftLife))); err != nil {
		return err
	}
	sessions, err := tx.change("DELETE FROM sessions WHERE expires_at <= ?", int64(now))
	if sessions > 0 {
		return tx.changeRegistry(cacheKey{}, err) // so that their open connections end too
	}
	return err
}

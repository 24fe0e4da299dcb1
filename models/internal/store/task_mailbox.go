package store

import "parley/models"

// inTime is the condition on a task that its deadline, if it has one, is after a time.
const inTime = "(deadline = 0 OR deadline > ?)"

// NextTask returns the task that a worker gets next. It is for a write that will lease it.
func (tx *Tx) NextTask(worker string, order models.Order, now models.Time) (*models.Task, error) {
	r := &tx.Reader
	next := func(rest string, args ...any) (*models.Task, error) {
		condition := claimable + " AND worker = ? AND " + inTime + rest + " LIMIT 1" + r.store.dialect.skipLocked()
		return first(taskColumns.where(r, condition, append([]any{worker, int64(now)}, args...)...))
	}
	const byPriority, inTurn = " ORDER BY priority DESC, seq", " AND requester > ? ORDER BY requester, priority DESC, seq"
	if order != models.OrderFair {
		return next(byPriority)
	}
	last, err := column[string](r, "SELECT requester FROM mailbox_turns WHERE worker = ?", worker)
	if err != nil {
		return nil, err
	}
	if len(last) == 0 {
		return next(byPriority)
	}
	if task, err := next(inTurn, last[0]); task != nil || err != nil {
		return task, err
	}
	return next(inTurn, "") // the next round
}

// SaveTurn records that a task's requester has had its turn in a mailbox whose order is fair.
func (tx *Tx) SaveTurn(t *models.Task) error {
	return tx.exec("INSERT INTO mailbox_turns (worker, requester) VALUES (?, ?) ON CONFLICT (worker) DO UPDATE SET requester = excluded.requester", t.Worker, t.Requester)
}

// OldestTask returns the oldest task that a worker could claim. It looks at the first of each priority.
func (r *Reader) OldestTask(worker string) (*models.Task, error) {
	return first(taskColumns.where(r, `seq = (WITH RECURSIVE priorities (p) AS (SELECT CAST(? AS BIGINT) UNION ALL SELECT p + 1 FROM priorities WHERE p < ?)
		SELECT min((SELECT seq FROM tasks WHERE `+claimable+` AND worker = ? AND priority = p ORDER BY seq LIMIT 1)) FROM priorities)`,
		-models.MaxPriority, models.MaxPriority, worker))
}

// MailboxFront returns the Seq of the first tasks in a worker's mailbox, by priority and then by age.
func (r *Reader) MailboxFront(worker string, limit int) ([]int64, error) {
	return column[int64](r, "SELECT seq FROM tasks WHERE "+claimable+" AND worker = ? ORDER BY priority DESC, seq LIMIT ?", worker, limit)
}

// CountNotYetDue counts the tasks in a worker's mailbox that wait for the time that their sender named.
func (r *Reader) CountNotYetDue(worker string) (int64, error) {
	return r.number("SELECT count(*) FROM tasks WHERE delay = 'requested' AND worker = ?", worker)
}

package store

import "parley/models"

const (
	// inTime is the condition on a task that its deadline, if it has one, is after a time.
	inTime     = "(deadline = 0 OR deadline > ?)"
	byPriority = " ORDER BY priority DESC, seq"
)

var (
	// mailboxFront reads one task for each claim of a group. Its answer is the last of them, or nil if that was the whole mailbox.
	mailboxFront = taskColumns.lookup(claimable + " AND worker = ?" + byPriority + " LIMIT ?")
	lastTurn     = valueLookup[string]("mailbox_turns", "SELECT requester FROM mailbox_turns WHERE worker = ?")
)

// NeedNextTask is what NextTask reads.
func NeedNextTask(worker string, order models.Order) Need {
	if order == models.OrderFair { // whose next task depends on the turn, and so cannot be read ahead
		return Need{lookup: lastTurn, first: worker}
	}
	return Need{lookup: mailboxFront, first: worker}
}

// NextTask returns the task that a worker gets next. It is for a write that will lease it.
func (tx *Tx) NextTask(worker string, order models.Order, now models.Time) (*models.Task, error) {
	next := func(rest string, args ...any) (*models.Task, error) {
		condition := claimable + " AND worker = ? AND " + inTime + rest + " LIMIT 1" + tx.store.dialect.skipLocked()
		return first(tx.tasksWhere(condition, append([]any{worker, int64(now)}, args...)...))
	}
	if order != models.OrderFair {
		if task, known := tx.knownNextTask(worker, now); known {
			return task, nil
		}
		return next(byPriority)
	}
	last, err := lookUp[string](&tx.Reader, NeedNextTask(worker, order))
	if err != nil {
		return nil, err
	}
	if last == nil {
		return next(byPriority)
	}
	const inTurn = " AND requester > ? ORDER BY requester, priority DESC, seq"
	if task, err := next(inTurn, *last); task != nil || err != nil {
		return task, err
	}
	return next(inTurn, "") // the next round
}

// knownNextTask is NextTask from the front of the mailbox that was read ahead, and from what the group has changed since.
// Every other task is behind the last of that front, so the answer is known unless it is behind that too.
func (tx *Tx) knownNextTask(worker string, now models.Time) (next *models.Task, known bool) {
	front := NeedNextTask(worker, models.OrderOldest)
	last, wasRead := tx.known.get(front)
	if !wasRead {
		return nil, false
	}
	for t := range tx.knownTasks {
		isClaimable := t.Worker == worker && t.State == models.Submitted && t.Hold == "" && t.NotBefore == 0
		if isClaimable && (t.Deadline == 0 || t.Deadline > now) && (next == nil || isAhead(t, next)) {
			next = t
		}
	}
	if last != nil && (next == nil || isAhead(last.(*models.Task), next)) {
		delete(tx.known[front.lookup.table], front) // so that it is read again for the claims that follow
		return nil, false
	}
	if next == nil {
		return nil, true
	}
	return new(*next), true
}

// isAhead is byPriority for two tasks.
func isAhead(a, b *models.Task) bool {
	return a.Priority > b.Priority || a.Priority == b.Priority && a.Seq < b.Seq
}

// SaveTurn records that a task's requester has had its turn in a mailbox whose order is fair.
func (tx *Tx) SaveTurn(t *models.Task) {
	tx.execLater("INSERT INTO mailbox_turns (worker, requester) VALUES (?, ?) ON CONFLICT (worker) DO UPDATE SET requester = excluded.requester", t.Worker, t.Requester)
	tx.remember(NeedNextTask(t.Worker, models.OrderFair), new(t.Requester))
}

// OldestTask returns the oldest task that a worker could claim. It looks at the first of each priority.
func (r *Reader) OldestTask(worker string) (*models.Task, error) {
	return first(taskColumns.where(r, `seq = (WITH RECURSIVE priorities (p) AS (SELECT CAST(? AS BIGINT) UNION ALL SELECT p + 1 FROM priorities WHERE p < ?)
		SELECT min((SELECT seq FROM tasks WHERE `+claimable+` AND worker = ? AND priority = p ORDER BY seq LIMIT 1)) FROM priorities)`,
		-models.MaxPriority, models.MaxPriority, worker))
}

// MailboxFront returns the Seq of the first tasks in a worker's mailbox, by priority and then by age.
func (r *Reader) MailboxFront(worker string, limit int) ([]int64, error) {
	return column[int64](r, "SELECT seq FROM tasks WHERE "+claimable+" AND worker = ?"+byPriority+" LIMIT ?", worker, limit)
}

// CountNotYetDue counts the tasks in a worker's mailbox that wait for the time that their sender named.
func (r *Reader) CountNotYetDue(worker string) (int64, error) {
	return r.number("SELECT count(*) FROM tasks WHERE delay = 'requested' AND worker = ? AND state || '' = 'TASK_STATE_SUBMITTED'", worker)
}

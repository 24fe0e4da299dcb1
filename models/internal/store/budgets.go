package store

import "parley/models"

// changedSince is the condition on a task that its status changed since a time. Naming every state lets an index of its worker or requester find it.
const changedSince = "state IN ('TASK_STATE_SUBMITTED', 'TASK_STATE_WORKING', 'TASK_STATE_INPUT_REQUIRED', 'TASK_STATE_AUTH_REQUIRED', " +
	"'TASK_STATE_COMPLETED', 'TASK_STATE_FAILED', 'TASK_STATE_CANCELED', 'TASK_STATE_REJECTED') AND status_at >= ?"

// sentSince takes a requester, and then one time thrice. A task that was held reached its mailbox when it was approved.
const sentSince = "requester = ? AND " + changedSince + ` AND hold = '' AND (created_at > ?
	OR EXISTS (SELECT 1 FROM approvals WHERE task_id = tasks.id AND write_kind = 'send' AND decided_at > ?))`

// CountSentSince counts, up to a limit, a requester's tasks that have reached a mailbox after a time.
func (r *Reader) CountSentSince(requester string, since models.Time, limit int) (int, error) {
	n, err := r.number("SELECT count(*) FROM (SELECT 1 FROM tasks WHERE "+sentSince+" LIMIT ?) AS sent", requester, int64(since), int64(since), int64(since), limit)
	return int(n), err
}

// SpentOn returns the costliest of the tasks in a scope that count against a budget, and of equal ones the newest. top is the top of its tree, or nil.
func (r *Reader) SpentOn(scope models.Scope, o *models.Overrun, top *models.Task, limit int) ([]*models.Task, error) {
	with, counted, args := "", sentSince, []any{o.Identity, int64(o.Since), int64(o.Since), int64(o.Since)}
	if top != nil {
		with, counted, args = below(""), "seq IN (SELECT seq FROM below UNION ALL SELECT ?) AND hold = ''", []any{top.ID, top.Seq}
	} else if o.Budget == models.CostPerDay { // a task that is still worked on may have begun the day before
		counted = "seq IN (SELECT seq FROM tasks WHERE worker = ? AND " + changedSince + " UNION ALL SELECT seq FROM tasks WHERE worker = ? AND state = 'TASK_STATE_WORKING') AND cost <> ''"
		args = []any{o.Identity, int64(o.Since), o.Identity}
	}
	condition, visibleArgs := visible(scope)
	const costliest = " ORDER BY CAST('0' || cost AS DOUBLE PRECISION) DESC, seq DESC LIMIT ?"
	return rows(r, taskColumns.pointers, with+taskColumns.selectWhere+counted+" AND "+condition+costliest, append(append(args, visibleArgs...), limit)...)
}

// ofBudget is the condition on an approval that it is of an identity's cost budget and has not run out by a time.
const ofBudget = "write_kind = 'budget' AND sender = ? AND expires_at > ?"

// OutdatedOverruns returns some of an identity's pending approvals that were asked for under another budget than the one with that digest.
func (r *Reader) OutdatedOverruns(identity, digest string, now models.Time, limit int) ([]*models.Approval, error) {
	return all[models.Approval](r.approvals().Where(ofBudget+" AND status || '' = 'pending' AND digest <> ?", identity, now, digest).Limit(limit))
}

// NoLongerOverBudget returns some of the tasks that wait for an approval of an identity's budget which no longer holds them back.
func (r *Reader) NoLongerOverBudget(identity, digest string, now models.Time, limit int) ([]*models.Task, error) {
	// A task waits until its approval expires, so the index of postponed tasks finds it.
	return r.tasksWhere(`seq IN (SELECT t.seq FROM approvals a CROSS JOIN tasks t WHERE `+ofBudget+` AND (status NOT IN ('pending', 'denied') OR digest <> ?)
		AND t.not_before <> 0 AND t.not_before = a.expires_at AND t.delay = 'budget' AND t.delay_note = a.id LIMIT ?) ORDER BY seq`, identity, int64(now), digest, limit)
}

// AnyTaskAwaits reports whether a task waits for the approval of a budget that has that id and expires then.
func (r *Reader) AnyTaskAwaits(approvalID string, expiresAt models.Time) (bool, error) {
	found, err := column[int64](r, "SELECT seq FROM tasks WHERE not_before <> 0 AND not_before = ? AND delay = 'budget' AND delay_note = ? LIMIT 1", int64(expiresAt), approvalID)
	return len(found) > 0, err
}

// OutdatedHeldSends returns, oldest first, the ids of some pending approvals with that Repeat that were held under another budget than the one with that digest.
func (r *Reader) OutdatedHeldSends(repeat, digest string, limit int) ([]string, error) {
	return column[string](r, "SELECT id FROM approvals WHERE repeat_hash = ? AND status || '' = 'pending' AND digest <> ? ORDER BY seq LIMIT ?", repeat, digest, limit)
}

// SaveOverrun stores which budget now holds an approval, or that none does.
func (tx *Tx) SaveOverrun(a *models.Approval) error {
	return tx.db().Model(a).Select("action", "reason", "repeat_hash", "digest").Updates(a).Error
}

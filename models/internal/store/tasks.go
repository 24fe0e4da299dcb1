package store

import (
	"errors"
	"strings"

	"parley/models"
)

// A task's columns, in the order of the fields below: those set once, then those that change.
const (
	fixedTaskColumns   = "id, context_id, requester, worker, skill, preview, parent_id, depth, pushed, created_at"
	movingTaskColumns  = "revision, status_revision, chunk_revision, size, lease_expires_at, lease_seconds, lease_revision, attempt, unseen_revision, postponements, approval_id, held_write, lease_paused, by_hand, sensitive, signed_by, signed_with, mail_trust"
	indexedTaskColumns = "state, status_at, lease_id, hold, not_before"
	taskColumns        = fixedTaskColumns + ", " + movingTaskColumns + ", " + indexedTaskColumns
	selectTasks        = "SELECT seq, " + taskColumns + " FROM tasks WHERE "
)

func taskFields(t *models.Task) []any {
	return []any{
		&t.Seq, &t.ID, &t.ContextID, &t.Requester, &t.Worker, &t.Skill, &t.Preview, &t.ParentID, &t.Depth, &t.Pushed, &t.CreatedAt,
		&t.Revision, &t.StatusRevision, &t.ChunkRevision, &t.Size, &t.LeaseExpiresAt, &t.LeaseSeconds, &t.LeaseRevision, &t.Attempt, &t.UnseenRevision, &t.Postponements,
		&t.ApprovalID, &t.HeldWrite, &t.LeasePaused, &t.ByHand, &t.Sensitive, &t.Signer.By, &t.Signer.With, &t.MailTrust,
		&t.State, &t.StatusAt, &t.LeaseID, &t.Hold, &t.NotBefore,
	}
}

func fixedTaskValues(t *models.Task) []any {
	return []any{t.ID, t.ContextID, t.Requester, t.Worker, t.Skill, t.Preview, t.ParentID, t.Depth, t.Pushed, int64(t.CreatedAt)}
}

func movingTaskValues(t *models.Task) []any {
	return []any{
		t.Revision, t.StatusRevision, t.ChunkRevision, t.Size, int64(t.LeaseExpiresAt), t.LeaseSeconds, t.LeaseRevision, t.Attempt, t.UnseenRevision, t.Postponements,
		t.ApprovalID, string(t.HeldWrite), t.LeasePaused, t.ByHand, t.Sensitive, t.Signer.By, t.Signer.With, string(t.MailTrust),
	}
}

func indexedTaskValues(t *models.Task) []any {
	return []any{string(t.State), int64(t.StatusAt), t.LeaseID, string(t.Hold), int64(t.NotBefore)}
}

var (
	insertTask = insertInto("tasks", taskColumns)
	updateTask = "UPDATE tasks SET " + strings.ReplaceAll(movingTaskColumns+", "+indexedTaskColumns, ",", " = ?,") + " = ? WHERE seq = ? AND revision = ?"
)

const (
	inMailbox = "state = 'TASK_STATE_SUBMITTED' AND hold = ''"
	// claimable is the condition of the index tasks_mailbox, to the letter.
	claimable = inMailbox + " AND not_before = 0"
)

// visible is the condition that keeps a query to a scope.
func visible(scope models.Scope) (string, []any) {
	if scope.All {
		return "1 = 1", nil
	}
	if len(scope.Handles) == 0 {
		return "1 = 0", nil
	}
	list := placeholders(len(scope.Handles))
	var args []any
	for range 2 {
		for _, handle := range scope.Handles {
			args = append(args, handle)
		}
	}
	return "(requester IN " + list + " OR worker IN " + list + " AND " + shownToWorker(scope) + ")", args
}

// shownToWorker is the condition that keeps held tasks from the worker's side of a scope.
func shownToWorker(scope models.Scope) string {
	if scope.Supervises {
		return "hold <> 'sender'"
	}
	return "hold = ''"
}

// Task returns the task with that id, if it is in the scope.
func (r *Reader) Task(scope models.Scope, id string) (*models.Task, error) {
	condition, args := visible(scope)
	return first(rows(r, taskFields, selectTasks+condition+" AND id = ?", append(args, id)...))
}

// TaskBySeq returns a task that another row points to.
func (r *Reader) TaskBySeq(seq int64) (*models.Task, error) {
	return first(rows(r, taskFields, selectTasks+"seq = ?", seq))
}

// TaskByLease returns the task that a worker holds under that lease.
func (r *Reader) TaskByLease(worker, leaseID string) (*models.Task, error) {
	task, err := first(rows(r, taskFields, selectTasks+"lease_id <> '' AND lease_id = ?", leaseID))
	if task == nil || task.Worker != worker {
		return nil, err
	}
	return task, err
}

// NextTask returns the oldest task in a worker's mailbox.
func (r *Reader) NextTask(worker string) (*models.Task, error) {
	return first(rows(r, taskFields, selectNextTask, worker))
}

const selectNextTask = selectTasks + claimable + " AND worker = ? ORDER BY seq LIMIT 1"

// TakeNextTask is NextTask for a write that will lease it.
func (tx *Tx) TakeNextTask(worker string) (*models.Task, error) {
	return first(rows(&tx.Reader, taskFields, selectNextTask+tx.store.dialect.skipLocked(), worker))
}

// LapsedTasks returns some of the tasks whose lease has run out.
func (r *Reader) LapsedTasks(now models.Time, limit int) ([]*models.Task, error) {
	return rows(r, taskFields, selectTasks+"lease_id <> '' AND lease_expires_at <= ? AND NOT lease_paused LIMIT ?", int64(now), limit)
}

// DueTasks returns some of the postponed tasks whose time has come.
func (r *Reader) DueTasks(now models.Time, limit int) ([]*models.Task, error) {
	return rows(r, taskFields, selectTasks+"not_before <> 0 AND not_before <= ? ORDER BY not_before LIMIT ?", int64(now), limit)
}

// RestartLeases lets every lease run for its full length from now. It changes
// the registry too, so that it is a real write even when there is no lease.
func (tx *Tx) RestartLeases(now models.Time) error {
	return tx.changeRegistry(tx.exec("UPDATE tasks SET lease_expires_at = ? + lease_seconds * 1000000 WHERE lease_id <> ''", int64(now)))
}

// AddTask stores a new task and sets its Seq.
func (tx *Tx) AddTask(t *models.Task) (err error) {
	values := append(append(fixedTaskValues(t), movingTaskValues(t)...), indexedTaskValues(t)...)
	if t.Seq, err = tx.store.dialect.insert(tx, insertTask, values...); err != nil {
		return err
	}
	tx.tally(t, 1)
	return nil
}

// SaveTask writes t over the revision that was read as before.
func (tx *Tx) SaveTask(t, before *models.Task) error {
	values := append(append(movingTaskValues(t), indexedTaskValues(t)...), t.Seq, before.Revision)
	changed, err := tx.change(updateTask, values...)
	if err != nil {
		return err
	}
	if changed != 1 {
		return errors.New("a task changed between reading and writing it")
	}
	if t.State == before.State && t.Hold == before.Hold {
		return nil
	}
	tx.tally(before, -1)
	tx.tally(t, 1)
	if t.State.Final() {
		tx.finished = append(tx.finished, *t)
	}
	return nil
}

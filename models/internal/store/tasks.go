package store

import (
	"errors"
	"strings"

	"gorm.io/gorm/schema"

	"parley/models"
)

var (
	taskColumns    = columnsOf[models.Task]()
	newTaskColumns = taskColumns.withoutSeq()
	// An update leaves out the columns that are set once, so that their indexes are not rewritten.
	changingTaskColumns = newTaskColumns.filter(func(f *schema.Field) bool { return f.Updatable })
	updateTask          = "UPDATE tasks SET " + strings.Join(changingTaskColumns.names(), " = ?, ") + " = ? WHERE seq = ? AND revision = ?"
)

const (
	inMailbox = "state = 'TASK_STATE_SUBMITTED' AND hold = ''"
	// claimable is the condition of the index tasks_mailbox, to the letter.
	claimable = inMailbox + " AND not_before = 0"
	// unfinished is in the conditions of the indexes tasks_by_deadline and tasks_open_children, to the letter.
	// As a negation it keeps the planner from the indexes that start with the state.
	unfinished = "state NOT IN ('TASK_STATE_COMPLETED', 'TASK_STATE_FAILED', 'TASK_STATE_CANCELED', 'TASK_STATE_REJECTED')"
)

// visible is the condition that keeps a query to a scope.
func visible(scope models.Scope) (string, []any) {
	if scope.All {
		return "1 = 1", nil
	}
	if len(scope.Handles) == 0 {
		return "1 = 0", nil
	}
	if scope.ParentID != "" {
		return "(requester = ? AND parent_id = ?)", []any{scope.Handles[0], scope.ParentID}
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
	return first(taskColumns.where(r, condition+" AND id = ?", append(args, id)...))
}

// AnyTask returns the task with that id, whoever may see it.
func (r *Reader) AnyTask(id string) (*models.Task, error) { return r.Task(models.Scope{All: true}, id) }

// TaskBySeq returns a task that another row points to.
func (r *Reader) TaskBySeq(seq int64) (*models.Task, error) {
	return first(taskColumns.where(r, "seq = ?", seq))
}

// TaskByLease returns the task that a worker holds under that lease.
func (r *Reader) TaskByLease(worker, leaseID string) (*models.Task, error) {
	// The concatenation keeps the planner from choosing an index of the worker's tasks.
	return first(taskColumns.where(r, "lease_id <> '' AND lease_id = ? AND worker || '' = ?", leaseID, worker))
}

// TaskByToken returns the task whose lease has the task token with that hash.
func (r *Reader) TaskByToken(hash string) (*models.Task, error) {
	return first(taskColumns.where(r, "token_hash <> '' AND token_hash = ?", hash))
}

// OverdueTasks returns some of the unfinished tasks whose deadline has come. Of those with the same one, children come before their parents.
func (r *Reader) OverdueTasks(now models.Time, limit int) ([]*models.Task, error) {
	return taskColumns.where(r, "deadline <> 0 AND "+unfinished+" AND deadline <= ? ORDER BY deadline, seq DESC LIMIT ?", int64(now), limit)
}

// LapsedTasks returns some of the tasks whose lease has run out.
func (r *Reader) LapsedTasks(now models.Time, limit int) ([]*models.Task, error) {
	return taskColumns.where(r, "lease_id <> '' AND lease_expires_at <= ? AND NOT lease_paused LIMIT ?", int64(now), limit)
}

// TasksOfDeadKeys returns some of the tasks that are leased to a key which was revoked or has expired.
func (r *Reader) TasksOfDeadKeys(now models.Time, limit int) ([]*models.Task, error) {
	return taskColumns.where(r, `lease_id <> '' AND EXISTS (SELECT 1 FROM keys
		WHERE keys.id = tasks.lease_key_id AND (revoked_at <> 0 OR expires_at BETWEEN 1 AND ?)) LIMIT ?`, int64(now), limit)
}

// DueTasks returns some of the postponed tasks whose time has come.
func (r *Reader) DueTasks(now models.Time, limit int) ([]*models.Task, error) {
	return taskColumns.where(r, "not_before <> 0 AND not_before <= ? ORDER BY not_before LIMIT ?", int64(now), limit)
}

// AddTask stores a new task and sets its Seq.
func (tx *Tx) AddTask(t *models.Task) (err error) {
	if t.Seq, err = tx.store.dialect.insert(tx, newTaskColumns.insert, newTaskColumns.values(t)...); err != nil {
		return err
	}
	tx.countTask(t, 1)
	return nil
}

// SaveTask writes t over the revision that was read as before.
func (tx *Tx) SaveTask(t, before *models.Task) error {
	changed, err := tx.change(updateTask, append(changingTaskColumns.values(t), t.Seq, before.Revision)...)
	if err != nil {
		return err
	}
	if changed != 1 {
		return errors.New("a task changed between reading and writing it")
	}
	if t.State == before.State && t.Hold == before.Hold {
		return nil
	}
	tx.countTask(before, -1)
	tx.countTask(t, 1)
	if t.State.Final() {
		tx.finished = append(tx.finished, *t)
	}
	return nil
}

package store

import (
	"errors"
	"slices"

	"gorm.io/gorm/schema"

	"parley/models"
)

var (
	taskColumns = columnsOf[models.Task]()
	newTasks    = batchInserts(taskColumns)
	taskByID    = taskColumns.lookup("id = ?")
	// These two are only read ahead. A write then finds the task among those that it knows, as it is by then.
	taskBySeq   = taskColumns.lookup(withSeq)
	taskByLease = taskColumns.lookup(withLease)

	// Most new tasks fill only the usualTaskColumns, about a third of them.
	usualTaskColumns = taskColumns.filter(isUsualInNewTask)
	rareTaskColumns  = taskColumns.filter(func(f *schema.Field) bool { return !isUsualInNewTask(f) })
	newUsualTasks    = batchSparseInserts(usualTaskColumns, rareTaskColumns)

	// changingTaskColumns are those that SaveTask may change, besides the revision.
	changingTaskColumns = taskColumns.withoutSeq().filter(func(f *schema.Field) bool { return f.Updatable && f.DBName != "revision" })
)

const (
	withSeq   = "seq = ?"
	withLease = "lease_id <> '' AND lease_id = ?"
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

// isVisible is visible for a task that a write already has.
func isVisible(scope models.Scope, t *models.Task) bool {
	switch {
	case scope.All:
		return true
	case scope.ParentID != "":
		return len(scope.Handles) > 0 && t.Requester == scope.Handles[0] && t.ParentID == scope.ParentID
	}
	return scope.Has(t.Requester) || scope.Has(t.Worker) && (t.Hold == "" || scope.Supervises && t.Hold != models.HeldBySender)
}

// Task returns the task with that id, if it is in the scope.
func (r *Reader) Task(scope models.Scope, id string) (*models.Task, error) {
	if r.tx == nil {
		condition, args := visible(scope)
		return first(taskColumns.where(r, condition+" AND id = ?", append(args, id)...))
	}
	task, err := lookUp[models.Task](r, NeedTask(id))
	if task == nil || !isVisible(scope, task) {
		return nil, err
	}
	return task, nil
}

// NeedTask is what Task reads. It also serves any other way to find that one task.
func NeedTask(id string) Need { return Need{lookup: taskByID, first: id} }

// AnyTask returns the task with that id, whoever may see it.
func (r *Reader) AnyTask(id string) (*models.Task, error) { return r.Task(models.Scope{All: true}, id) }

// TaskBySeq returns a task that another row points to.
func (r *Reader) TaskBySeq(seq int64) (*models.Task, error) {
	return r.onlyTask(func(t *models.Task) bool { return t.Seq == seq }, withSeq, seq)
}

// TaskByLease returns the task that a worker holds under that lease.
func (r *Reader) TaskByLease(worker, leaseID string) (*models.Task, error) {
	task, err := r.onlyTask(func(t *models.Task) bool { return t.LeaseID != "" && t.LeaseID == leaseID }, withLease, leaseID)
	if task == nil || task.Worker != worker {
		return nil, err
	}
	return task, nil
}

// NeedLease is what TaskByLease reads.
func NeedLease(leaseID string) Need { return Need{lookup: taskByLease, first: leaseID} }

// TaskByToken returns the task whose lease has the task token with that hash.
func (r *Reader) TaskByToken(hash string) (*models.Task, error) {
	return r.onlyTask(func(t *models.Task) bool { return t.TokenHash != "" && t.TokenHash == hash }, "token_hash <> '' AND token_hash = ?", hash)
}

// onlyTask returns the one task that meets a condition. A write first looks among the tasks that it knows for one that matches.
func (r *Reader) onlyTask(matches func(*models.Task) bool, condition string, args ...any) (*models.Task, error) {
	for task := range r.knownTasks {
		if matches(task) {
			return new(*task), nil
		}
	}
	return first(r.tasksWhere(condition, args...))
}

// knownTasks yields the tasks that a write knows, as they are now. They must not be changed.
func (r *Reader) knownTasks(yield func(*models.Task) bool) {
	if r.tx == nil {
		return
	}
	for need, record := range r.tx.known[taskByID.table] {
		if need.lookup == taskByID && record != nil && !yield(record.(*models.Task)) {
			return
		}
	}
}

// tasksWhere returns the tasks that meet a condition which an index serves.
func (r *Reader) tasksWhere(condition string, args ...any) ([]*models.Task, error) {
	return r.rememberTasks(taskColumns.where(r, condition, args...))
}

// rememberTasks passes on the result of a query, and spares a write from reading those tasks again to save them.
func (r *Reader) rememberTasks(tasks []*models.Task, err error) ([]*models.Task, error) {
	for n := 0; r.tx != nil && n < len(tasks); n++ {
		r.tx.remember(NeedTask(tasks[n].ID), new(*tasks[n]))
	}
	return tasks, err
}

// OverdueTasks returns some of the unfinished tasks whose deadline has come. Of those with the same one, children come before their parents.
func (r *Reader) OverdueTasks(now models.Time, limit int) ([]*models.Task, error) {
	return r.tasksWhere("deadline <> 0 AND "+unfinished+" AND deadline <= ? ORDER BY deadline, seq DESC LIMIT ?", int64(now), limit)
}

// LapsedTasks returns some of the tasks whose lease has run out.
func (r *Reader) LapsedTasks(now models.Time, limit int) ([]*models.Task, error) {
	return r.tasksWhere("lease_id <> '' AND lease_expires_at <= ? AND NOT lease_paused LIMIT ?", int64(now), limit)
}

// TasksOfDeadKeys returns some of the tasks that are leased to a key which was revoked or has expired.
func (r *Reader) TasksOfDeadKeys(now models.Time, limit int) ([]*models.Task, error) {
	return r.tasksWhere(`lease_id <> '' AND EXISTS (SELECT 1 FROM keys
		WHERE keys.id = tasks.lease_key_id AND (revoked_at <> 0 OR expires_at BETWEEN 1 AND ?)) LIMIT ?`, int64(now), limit)
}

// DueTasks returns some of the postponed tasks whose time has come.
func (r *Reader) DueTasks(now models.Time, limit int) ([]*models.Task, error) {
	return r.tasksWhere("not_before <> 0 AND not_before <= ? ORDER BY not_before LIMIT ?", int64(now), limit)
}

// AddTask stores a new task and sets its Seq.
func (tx *Tx) AddTask(t *models.Task) {
	tx.addedTasks++
	t.Seq = tx.lastTaskSeq + tx.addedTasks
	if rareTaskColumns.areEmpty(t) {
		tx.insertLater(newUsualTasks, usualTaskColumns.values(t))
	} else {
		tx.insertLater(newTasks, taskColumns.values(t))
	}
	tx.remember(NeedTask(t.ID), new(*t))
	if t.ParentID != "" {
		tx.remember(NeedChildren(t.ParentID), new(t.Seq))
	}
	tx.countTask(t, 1)
}

func isUsualInNewTask(f *schema.Field) bool {
	return emptyLiteral(f) == "" || slices.Contains([]string{"seq", "id", "context_id", "requester", "worker", "skill", "preview", "created_at",
		"parent_id", "depth", "by_token", "revision", "state", "status_at", "size"}, f.DBName)
}

// SaveTask writes t over the revision that was read as before.
func (tx *Tx) SaveTask(t, before *models.Task) error {
	stored, err := tx.AnyTask(t.ID)
	if err != nil {
		return err
	}
	if stored == nil || stored.Revision != before.Revision {
		return errors.New("a task changed between reading and writing it")
	}
	// Naming only what has changed spares the indexes of the rest. A row at another revision would fail, since that cannot be NULL.
	assignments, values := changingTaskColumns.update(stored, t)
	tx.execLater("UPDATE tasks SET "+assignments+"revision = CASE revision WHEN ? THEN CAST(? AS BIGINT) END WHERE seq = ?",
		append(values, before.Revision, t.Revision, t.Seq)...)
	stored.Revision = t.Revision
	tx.remember(NeedTask(t.ID), stored)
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

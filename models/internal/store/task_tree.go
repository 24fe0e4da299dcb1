package store

import "parley/models"

const (
	childOf = "seq IN (SELECT seq FROM tasks WHERE parent_id <> '' AND parent_id = ?)"
	// openChild is the condition of the index tasks_open_children, to the letter.
	openChild = "parent_id <> '' AND " + unfinished
)

// Children returns some of the tasks in a scope that serve those tasks directly.
func (r *Reader) Children(scope models.Scope, parentIDs []string, limit int) ([]*models.Task, error) {
	condition, args := visible(scope)
	return all[models.Task](r.db().Where("parent_id <> '' AND parent_id IN ?", parentIDs).Where(condition, args...).Order("parent_id, seq").Limit(limit))
}

var anyChild = valueLookup[int64]("tasks", "SELECT seq FROM tasks WHERE parent_id <> '' AND parent_id = ? ORDER BY seq LIMIT 1")

// HasChildren reports whether any task serves that one.
func (r *Reader) HasChildren(id string) (bool, error) {
	seq, err := lookUp[int64](r, NeedChildren(id))
	return seq != nil, err
}

// NeedChildren is what HasChildren reads.
func NeedChildren(id string) Need { return Need{lookup: anyChild, first: id} }

// HeldChildren returns the ids of the tasks that serve one directly and wait to be approved.
func (r *Reader) HeldChildren(parentID string, limit int) ([]string, error) {
	return column[string](r, "SELECT id FROM tasks WHERE parent_id <> '' AND parent_id = ? AND hold <> '' AND approval_id <> '' ORDER BY seq LIMIT ?", parentID, limit)
}

// OpenChildren returns some of the unfinished tasks in a scope that serve those tasks directly. Those that wait for an approval or an answer come first.
func (r *Reader) OpenChildren(scope models.Scope, parentIDs []string, limit int) ([]*models.Task, error) {
	condition, args := visible(scope)
	const waitsForSomeone = "approval_id <> '' OR delay = 'budget' OR state IN ('TASK_STATE_INPUT_REQUIRED', 'TASK_STATE_AUTH_REQUIRED')"
	return all[models.Task](r.db().Where("seq IN (SELECT seq FROM tasks WHERE "+openChild+" AND parent_id IN ?)", parentIDs).
		Where(condition, args...).Order("(" + waitsForSomeone + ") DESC, seq").Limit(limit))
}

// HasOpenChild reports whether an unfinished task serves that one directly.
func (r *Reader) HasOpenChild(parentID string) (bool, error) { return r.hasChild(parentID, "") }

// HasAskingChild reports whether a task that serves that one directly waits for the answer to a question.
func (r *Reader) HasAskingChild(parentID string) (bool, error) {
	return r.hasChild(parentID, " AND state || '' IN ('TASK_STATE_INPUT_REQUIRED', 'TASK_STATE_AUTH_REQUIRED') AND held_write = ''")
}

func (r *Reader) hasChild(parentID, condition string) (bool, error) {
	found, err := column[int64](r, "SELECT seq FROM tasks WHERE "+openChild+" AND parent_id = ?"+condition+" ORDER BY seq LIMIT 1", parentID)
	return len(found) > 0, err
}

// below starts a query that has the tasks below one, at any depth, as the table below. Only children that meet a condition count, and only theirs.
func below(condition string) string {
	return `WITH RECURSIVE below (seq, id, state) AS (
		SELECT seq, id, state FROM tasks t WHERE parent_id <> '' AND parent_id = ?` + condition + `
		UNION ALL
		SELECT t.seq, t.id, t.state FROM below JOIN tasks t ON t.parent_id <> '' AND t.parent_id = below.id` + condition + `
	) `
}

// OpenBelow returns the newest of the unfinished tasks below one, at any depth and whoever may see them.
func (r *Reader) OpenBelow(id string, limit int) ([]*models.Task, error) {
	return r.openBelow("", id, limit)
}

// OpenBelowByToken is OpenBelow for what was delegated with task tokens all the way down.
func (r *Reader) OpenBelowByToken(id string, limit int) ([]*models.Task, error) {
	return r.openBelow(" AND t.by_token", id, limit)
}

func (r *Reader) openBelow(condition, id string, limit int) ([]*models.Task, error) {
	return r.rememberTasks(rows(r, taskColumns.pointers, below(condition)+taskColumns.selectWhere+
		"seq IN (SELECT seq FROM below WHERE "+unfinished+" ORDER BY seq DESC LIMIT ?) ORDER BY seq DESC", id, limit))
}

// Ancestors returns the tasks above one, its parent first.
func (r *Reader) Ancestors(t *models.Task) (above []*models.Task, err error) {
	for t.ParentID != "" {
		if t, err = r.AnyTask(t.ParentID); t == nil {
			break
		}
		above = append(above, t)
	}
	return above, err
}

// AddToAncestors adds tasks and a cost to the totals of every task above one. The sums are made here, since a cost is text.
func (tx *Tx) AddToAncestors(t *models.Task, tasks int, cost models.Cost) error {
	ancestors, err := tx.Ancestors(t)
	for _, above := range ancestors {
		above.BelowTasks, above.BelowCost = above.BelowTasks+tasks, above.BelowCost.Plus(cost)
		tx.remember(NeedTask(above.ID), above)
		tx.execLater("UPDATE tasks SET below_tasks = ?, below_cost = ? WHERE seq = ?", above.BelowTasks, string(above.BelowCost), above.Seq)
	}
	return err
}

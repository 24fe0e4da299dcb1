package store

import "parley/models"

// Children returns some of the tasks in a scope that serve those tasks directly.
func (r *Reader) Children(scope models.Scope, parentIDs []string, limit int) ([]*models.Task, error) {
	condition, args := visible(scope)
	return all[models.Task](r.orm.Where("parent_id <> '' AND parent_id IN ?", parentIDs).Where(condition, args...).Order("parent_id, seq").Limit(limit))
}

// OpenBelow returns every unfinished task below one, at any depth and whoever may see it.
func (r *Reader) OpenBelow(id string) ([]*models.Task, error) {
	return rows(r, taskFields, `WITH RECURSIVE below (seq, id, state) AS (
			SELECT seq, id, state FROM tasks WHERE parent_id <> '' AND parent_id = ?
			UNION ALL
			SELECT t.seq, t.id, t.state FROM below JOIN tasks t ON t.parent_id <> '' AND t.parent_id = below.id
		) `+selectTasks+"seq IN (SELECT seq FROM below WHERE state IN (?, ?, ?, ?)) ORDER BY seq",
		id, string(models.Submitted), string(models.Working), string(models.InputRequired), string(models.AuthRequired))
}

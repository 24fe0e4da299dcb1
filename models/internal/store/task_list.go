package store

import (
	"cmp"
	"slices"

	"gorm.io/gorm"

	"parley/models"
)

// Tasks returns a page of the tasks in a scope, newest status first.
func (r *Reader) Tasks(scope models.Scope, q models.TaskQuery, after models.Position, size int) (models.Page[*models.Task], error) {
	return r.newestTasks(scope, q, size, func(query *gorm.DB) *gorm.DB {
		if after.Seq == 0 {
			return query
		}
		return query.Where("status_at <= ? AND (status_at < ? OR seq < ?)", after.At, after.At, after.Seq)
	})
}

// newestTasks returns the first page of a list, after narrow has added its own conditions.
func (r *Reader) newestTasks(scope models.Scope, q models.TaskQuery, size int, narrow func(*gorm.DB) *gorm.DB) (models.Page[*models.Task], error) {
	var tasks []*models.Task
	for _, side := range sides(scope, q) {
		query := narrow(r.matchingTasks(scope, q)).Where(side).Order("status_at DESC, seq DESC").Limit(size + 1)
		found, err := all[models.Task](query)
		if err != nil {
			return models.Page[*models.Task]{}, err
		}
		tasks = append(tasks, found...)
	}
	listed := map[int64]bool{}
	tasks = slices.DeleteFunc(tasks, func(t *models.Task) bool {
		again := listed[t.Seq]
		listed[t.Seq] = true
		return again
	})
	slices.SortFunc(tasks, func(a, b *models.Task) int {
		return cmp.Or(cmp.Compare(b.StatusAt, a.StatusAt), cmp.Compare(b.Seq, a.Seq))
	})
	return paged(tasks, size, (*models.Task).Position), nil
}

// sides splits a list into queries that each follow one index in order: "this
// handle on either side" would otherwise have to sort all of its tasks.
func sides(scope models.Scope, q models.TaskQuery) []*models.Task {
	handles, role := scope.Handles, q.Role
	if q.Agent != "" {
		handles, role = []string{q.Agent}, "" // the role may be the caller's, on the other side
	} else if scope.All {
		return []*models.Task{{}}
	}
	var sides []*models.Task
	for _, handle := range handles {
		if role != models.PartyRequester && (q.Worker == "" || q.Worker == handle) {
			sides = append(sides, &models.Task{Worker: handle})
		}
		if role != models.PartyWorker && (q.Requester == "" || q.Requester == handle) {
			sides = append(sides, &models.Task{Requester: handle})
		}
	}
	return sides
}

// CountTasks counts the tasks of a list, over all of its pages.
func (r *Reader) CountTasks(scope models.Scope, q models.TaskQuery) (n int64, err error) {
	if !namesTasks(q) && q.ChangedSince == 0 {
		err = r.matching(r.db().Model(&models.Tally{}), scope, q).Select("coalesce(sum(tasks), 0)").Find(&n).Error
	} else {
		err = r.matchingTasks(scope, q).Count(&n).Error
	}
	return n, err
}

// namesTasks reports whether a list has a filter that finds its few tasks by itself.
func namesTasks(q models.TaskQuery) bool {
	return q.ContextID != "" || q.MessageID != "" || q.ParentID != ""
}

// matchingTasks is the query for the tasks of a list.
func (r *Reader) matchingTasks(scope models.Scope, q models.TaskQuery) *gorm.DB {
	query := r.db().Model(&models.Task{})
	if namesTasks(q) {
		query = query.Table("tasks" + r.store.dialect.onlyBySeq())
	}
	return r.matching(query, scope, q)
}

// matching applies a list's scope and filters. The tallies have the same
// columns for the two sides, the state and the hold.
func (r *Reader) matching(query *gorm.DB, scope models.Scope, q models.TaskQuery) *gorm.DB {
	condition, args := visible(scope)
	// Naming every state lets the indexes, which hold the state before the time, give the order.
	states := models.States
	if q.State != "" {
		states = []models.State{q.State}
	}
	query = query.Where(condition, args...).Where("state IN ?", states)
	if q.Role != "" && !scope.All {
		query = query.Where(string(q.Role)+" IN ?", scope.Handles)
		if q.Role == models.PartyWorker {
			query = query.Where(shownToWorker(scope))
		}
	} else if q.Role != "" && q.Agent != "" {
		query = query.Where(string(q.Role)+" = ?", q.Agent)
	}
	for _, filter := range []struct{ condition, value string }{
		{"worker = ?", q.Worker},
		{"requester = ?", q.Requester},
		{"? IN (worker, requester)", q.Agent},
		{"seq IN (SELECT seq FROM tasks WHERE context_id = ?)", q.ContextID},
		{"seq IN (SELECT task_seq FROM messages WHERE message_id = ?)", q.MessageID},
		{childOf, q.ParentID},
	} {
		if filter.value != "" {
			query = query.Where(filter.condition, filter.value)
		}
	}
	if q.ParentID != "" && !scope.All {
		query = query.Where("requester IN ?", scope.Handles)
	}
	if q.ChangedSince != 0 {
		query = query.Where("status_at >= ?", q.ChangedSince)
	}
	return query
}

// turns is the query for the tasks in a scope that have the context and the two sides of one.
func (r *Reader) turns(scope models.Scope, t *models.Task) *gorm.DB {
	return r.matchingTasks(scope, models.TaskQuery{ContextID: t.ContextID, Requester: t.Requester, Worker: t.Worker})
}

// EarlierTurns returns, newest first, some of the tasks before one in its conversation.
func (r *Reader) EarlierTurns(scope models.Scope, t *models.Task, limit int) ([]*models.Task, error) {
	return all[models.Task](r.turns(scope, t).Where("seq < ?", t.Seq).Order("seq DESC").Limit(limit))
}

// NextTurn returns the task after one in its conversation.
func (r *Reader) NextTurn(scope models.Scope, t *models.Task) (*models.Task, error) {
	return first(all[models.Task](r.turns(scope, t).Where("seq > ?", t.Seq).Order("seq").Limit(1)))
}

package store

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"gorm.io/gorm"

	"parley/models"
)

// fewTasks is the most tasks for which listing those that pass the filters is
// quicker than looking up each task that holds a common word.
const fewTasks = 50_000

// Search returns a page of the tasks in a scope that hold every word of
// q.Search or have it as their id, a message's id or their context. The newest
// task comes first.
func (r *Reader) Search(scope models.Scope, q models.TaskQuery, after models.Position, size int) (page models.Page[*models.Task], err error) {
	before := cmp.Or(after.Seq, math.MaxInt64)
	tasks, err := all[models.Task](r.matching(r.db().Table(`(SELECT seq AS named FROM tasks WHERE id = ? UNION SELECT seq FROM tasks WHERE context_id = ?
		UNION SELECT task_seq FROM messages WHERE message_id = ?) AS ids CROSS JOIN tasks`, q.Search, q.Search, q.Search), scope, q).
		Select("tasks.*").Where("seq = named AND named < ?", before).Order("named DESC").Limit(size + 1))
	if err != nil {
		return page, err
	}
	if phrases := models.SearchPhrases(q.Search); len(phrases) > 0 {
		query, seq := r.store.dialect.containing(r.db(), phrases, before)
		if query, err = r.narrowed(query, seq, scope, q); err != nil {
			return page, err
		}
		found, err := all[models.Task](r.matching(query, scope, q).Limit(size + 1))
		if err != nil {
			return page, err
		}
		tasks = append(tasks, found...)
	}
	slices.SortFunc(tasks, func(a, b *models.Task) int { return cmp.Compare(b.Seq, a.Seq) })
	tasks = slices.CompactFunc(tasks, func(a, b *models.Task) bool { return a.Seq == b.Seq })
	return paged(tasks, size, (*models.Task).Position), nil
}

// narrowed lets a search pass over the tasks that its scope and filters rule
// out without reading them, if that is nearly all. It changes no result.
func (r *Reader) narrowed(query *gorm.DB, seq string, scope models.Scope, q models.TaskQuery) (*gorm.DB, error) {
	switch {
	case q.ContextID != "":
		return query.Where(seq+" IN (SELECT seq FROM tasks WHERE context_id = ?)", q.ContextID), nil
	case q.MessageID != "":
		return query.Where(seq+" IN (SELECT task_seq FROM messages WHERE message_id = ?)", q.MessageID), nil
	case q.ParentID != "":
		return query.Where(seq+" IN (SELECT seq FROM tasks WHERE parent_id <> '' AND parent_id = ?)", q.ParentID), nil
	case scope.All && cmp.Or(q.Agent, q.Worker, q.Requester, string(q.State)) == "":
		return query, nil // the list would be of every task
	}
	q.ChangedSince = 0 // the tallies have no times
	if n, err := r.CountTasks(scope, q); n > fewTasks || err != nil {
		return query, err
	}
	rest := q
	if q.Role == "" {
		rest.Agent = "" // each side names it, and without this filter the side's index has all that is asked
	}
	var lists []any
	for _, side := range sides(scope, q) {
		lists = append(lists, r.matchingTasks(scope, rest).Where(side).Select("seq"))
	}
	if len(lists) == 0 {
		return query.Where("1 = 0"), nil
	}
	if len(lists) > maxUnion {
		return query, nil
	}
	return query.Where(seq+" IN (?"+strings.Repeat(" UNION ALL ?", len(lists)-1)+")", lists...), nil
}

// maxUnion keeps a query within what a database will parse.
const maxUnion = 64

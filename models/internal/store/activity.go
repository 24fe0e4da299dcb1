package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"parley/models"
)

// maxKnownActivity is the size of the largest entry whose details a group keeps in memory.
const maxKnownActivity = 16 << 10

var (
	activityColumns    = columnsOf[models.ActivityRecord]()
	newActivityColumns = activityColumns.withoutSeq()
	hourlyUsageColumns = columnsOf[models.HourlyUsage]()
	usageOfHour        = hourlyUsageColumns.lookup("worker = ? AND hour = ?")
	activityByID       = func() *lookup {
		l := newActivityColumns.lookup("task_seq = (SELECT seq FROM tasks WHERE tasks.id = ?) AND id = ?")
		l.query = strings.Replace(l.query, "details", fmt.Sprintf("CASE WHEN size <= %d THEN details ELSE '' END", maxKnownActivity), 1)
		return l
	}()
)

// ActivityByID returns the entry that a task's worker gave that id, without its Seq.
func (r *Reader) ActivityByID(taskID, id string) (*models.ActivityRecord, error) {
	entry, err := lookUp[models.ActivityRecord](r, NeedActivity(taskID, id))
	if entry == nil || entry.Size <= maxKnownActivity {
		return entry, err
	}
	return first(newActivityColumns.where(r, "task_seq = ? AND id = ?", entry.TaskSeq, id))
}

// NeedActivity is what ActivityByID and SaveActivity read.
func NeedActivity(taskID, id string) Need { return Need{activityByID, taskID, id} }

// SaveActivity adds an entry, or replaces the one with its id, which keeps its place and time.
func (tx *Tx) SaveActivity(taskID string, a *models.ActivityRecord) error {
	need := NeedActivity(taskID, a.ID)
	earlier, err := lookUp[models.ActivityRecord](&tx.Reader, need)
	if err != nil {
		return err
	}
	saved := *a
	saved.CreatedAt, saved.Input, saved.Output, saved.Diff = cmp.Or(earlier, a).CreatedAt, nil, nil, "" // as the lookup would give it
	if saved.Size > maxKnownActivity {
		saved.Details = ""
	}
	tx.remember(need, &saved)
	const orReplace = ` ON CONFLICT (task_seq, id) DO UPDATE SET
		kind = excluded.kind, title = excluded.title, status = excluded.status, size = excluded.size, details = excluded.details`
	tx.execLater(newActivityColumns.insert+orReplace, newActivityColumns.values(a)...)
	return nil
}

// ActivityAfter returns, oldest first, those of a task's entries after a Seq that fit the bound.
func (r *Reader) ActivityAfter(taskSeq, after int64, bound *models.Bound) ([]*models.ActivityRecord, error) {
	return rowsUntil(r, activityColumns.pointers, func(a *models.ActivityRecord) bool { bound.Spend(a.Size); return bound.Spent() },
		activityColumns.selectWhere+"task_seq = ? AND seq > ? ORDER BY seq LIMIT ?", taskSeq, after, bound.Rows)
}

// LatestActivity returns, oldest first, the last of a task's entries that a query allows.
func (r *Reader) LatestActivity(taskSeq int64, q models.ActivityQuery) ([]*models.ActivityRecord, error) {
	query := r.db().Select("seq, id, kind, title, status, created_at, size, CASE WHEN size <= ? THEN details ELSE '' END AS details", q.Largest).
		Where("task_seq = ?", taskSeq).Order("seq DESC").Limit(q.Limit)
	if q.Before != 0 {
		query = query.Where("seq < ?", q.Before)
	}
	if q.Until != 0 {
		query = query.Where("created_at <= ?", q.Until)
	}
	entries, err := all[models.ActivityRecord](query)
	slices.Reverse(entries)
	return entries, err
}

// AddUsage adds to what a worker has reported in an hour. The sum is made here, since a cost is text.
func (tx *Tx) AddUsage(more models.HourlyUsage) error {
	need := NeedUsage(more.Worker, more.Hour)
	sum, err := lookUp[models.HourlyUsage](&tx.Reader, need)
	if err != nil {
		return err
	}
	more.Usage = cmp.Or(sum, &models.HourlyUsage{}).Plus(more.Usage)
	const orReplace = ` ON CONFLICT (worker, hour) DO UPDATE SET
		input_tokens = excluded.input_tokens, output_tokens = excluded.output_tokens, cost = excluded.cost`
	tx.execLater(hourlyUsageColumns.insert+orReplace, hourlyUsageColumns.values(&more)...)
	tx.remember(need, &more)
	return nil
}

// NeedUsage is what AddUsage reads.
func NeedUsage(worker string, hour models.Time) Need { return Need{usageOfHour, worker, int64(hour)} }

// WorkerUsage sums, for each of those workers, what it reported from one hour until before another. The sums have no Hour.
func (r *Reader) WorkerUsage(workers []string, from, until models.Time) (sums []*models.HourlyUsage, err error) {
	hours, err := all[models.HourlyUsage](r.db().Select("worker, input_tokens, output_tokens, cost").
		Where("worker IN ? AND hour >= ? AND hour < ?", workers, from, until).Order("worker"))
	for _, hour := range hours {
		if last := len(sums) - 1; last >= 0 && sums[last].Worker == hour.Worker {
			sums[last].Usage = sums[last].Plus(hour.Usage)
		} else {
			sums = append(sums, hour)
		}
	}
	return sums, err
}

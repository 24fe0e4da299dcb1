package store

import (
	"time"

	"parley/models"
)

// flushOutcomes counts the tasks that the group has ended.
func (tx *Tx) flushOutcomes() error {
	type row struct {
		models.Outcome
		requester, skill string
		hold             models.Hold
	}
	sums := map[row]models.Outcome{}
	for n := range tx.finished {
		t := &tx.finished[n]
		outcome := t.Outcome()
		key := row{outcome, t.Requester, t.Skill, t.Hold}
		key.Millis = 0
		sums[key] = models.Outcome{Tasks: sums[key].Tasks + 1, Millis: sums[key].Millis + outcome.Millis}
	}
	for o, sum := range sums {
		if err := tx.exec(`INSERT INTO outcomes (hour, worker, requester, skill, hold, state, bucket, tasks, millis) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT (hour, worker, requester, skill, hold, state, bucket)
			DO UPDATE SET tasks = outcomes.tasks + excluded.tasks, millis = outcomes.millis + excluded.millis`,
			int64(o.Hour), o.Worker, o.requester, o.skill, string(o.hold), string(o.State), o.Bucket, sum.Tasks, sum.Millis); err != nil {
			return err
		}
	}
	return nil
}

// HourlyOutcomes counts, by hour and state, the tasks in a scope that ended from one hour until before another.
func (r *Reader) HourlyOutcomes(scope models.Scope, from, until models.Time) ([]*models.Outcome, error) {
	condition, args := visible(scope)
	return all[models.Outcome](r.orm.Select("hour, state, sum(tasks) AS tasks").
		Where("hour >= ? AND hour < ?", from, until).Where(condition, args...).Group("hour, state"))
}

// WorkerOutcomes counts, by worker, state and bucket, the tasks that reached those workers and ended in those hours.
func (r *Reader) WorkerOutcomes(workers []string, from, until models.Time) ([]*models.Outcome, error) {
	return all[models.Outcome](r.orm.Select("worker, state, bucket, sum(tasks) AS tasks, sum(millis) AS millis").
		Where("hour IN ? AND worker IN ? AND hold = ''", hours(from, until), workers).Group("worker, state, bucket"))
}

// SkillOutcomes counts, by skill, state and bucket, the tasks in a scope that reached a worker and ended in those hours.
func (r *Reader) SkillOutcomes(scope models.Scope, worker string, from, until models.Time) ([]*models.Outcome, error) {
	condition, args := visible(scope)
	return all[models.Outcome](r.orm.Select("skill, state, bucket, sum(tasks) AS tasks, sum(millis) AS millis").
		Where("hour IN ? AND worker = ? AND hold = ''", hours(from, until), worker).Where(condition, args...).Group("skill, state, bucket"))
}

// hours names each hour of a span, which lets the key find the workers within it.
func hours(from, until models.Time) (list []models.Time) {
	for hour := from; hour < until; hour = hour.Add(time.Hour) {
		list = append(list, hour)
	}
	return list
}

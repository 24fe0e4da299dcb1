package store

import (
	"time"

	"parley/models"
)

// countOutcome counts a task that has just changed state, if that ended it.
func (tx *Tx) countOutcome(t *models.Task) error {
	if !t.State.Final() {
		return nil
	}
	o := t.Outcome()
	return tx.exec(`INSERT INTO outcomes (hour, worker, requester, skill, hold, state, bucket, tasks, millis) VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?)
		ON CONFLICT (hour, worker, requester, skill, hold, state, bucket) DO UPDATE SET tasks = outcomes.tasks + 1, millis = outcomes.millis + excluded.millis`,
		int64(o.Hour), t.Worker, t.Requester, t.Skill, string(t.Hold), string(t.State), o.Bucket, o.Millis)
}

// HourlyOutcomes counts, by hour and state, the tasks in a scope that ended from one hour until before another.
func (r *Reader) HourlyOutcomes(scope models.Scope, from, until models.Time) ([]*models.Outcome, error) {
	condition, args := visible(scope)
	return all[models.Outcome](r.orm.Select("hour, state, sum(tasks) AS tasks").
		Where("hour >= ? AND hour < ?", from, until).Where(condition, args...).Group("hour, state"))
}

// WorkerOutcomes counts, by worker, state and bucket, the tasks that reached those workers and ended in those hours.
func (r *Reader) WorkerOutcomes(workers []string, from, until models.Time) ([]*models.Outcome, error) {
	var hours []models.Time // naming each hour lets the key find the workers within it
	for hour := from; hour < until; hour = hour.Add(time.Hour) {
		hours = append(hours, hour)
	}
	return all[models.Outcome](r.orm.Select("worker, state, bucket, sum(tasks) AS tasks, sum(millis) AS millis").
		Where("hour IN ? AND worker IN ? AND hold = ''", hours, workers).Group("worker, state, bucket"))
}

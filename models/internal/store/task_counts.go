package store

import (
	"time"

	"parley/models"
)

var tallyColumns = columnsOf[models.Tally]()

// countTask adds to the number of tasks like t, when the group commits.
func (tx *Tx) countTask(t *models.Task, change int) {
	tx.tallies = append(tx.tallies, models.Tally{Worker: t.Worker, State: t.State, Requester: t.Requester, Skill: t.Skill, Hold: t.Hold, Tasks: change})
}

func (tx *Tx) saveTallies() {
	changes := map[models.Tally]int{}
	for _, t := range tx.tallies {
		change := t.Tasks
		t.Tasks = 0
		changes[t] += change
	}
	for t, change := range changes {
		if t.Tasks = change; change == 0 {
			continue
		}
		const orAdd = " ON CONFLICT (worker, state, requester, skill, hold) DO UPDATE SET tasks = tallies.tasks + excluded.tasks"
		tx.execLater(tallyColumns.insert+orAdd, tallyColumns.values(&t)...)
	}
}

var storedBacklog = valueLookup[int64]("tallies", "SELECT coalesce(sum(tasks), 0) FROM tallies WHERE worker = ? AND "+inMailbox)

// NeedBacklog is what Backlog reads.
func NeedBacklog(worker string) Need { return Need{lookup: storedBacklog, first: worker} }

// Backlog counts the tasks in a worker's mailbox.
func (tx *Tx) Backlog(worker string) (int64, error) {
	stored, err := lookUp[int64](&tx.Reader, NeedBacklog(worker))
	if stored == nil {
		return 0, err
	}
	waiting := *stored
	for _, t := range tx.tallies {
		if t.Worker == worker && t.State == models.Submitted && t.Hold == "" {
			waiting += int64(t.Tasks)
		}
	}
	return waiting, nil
}

// Mailboxes counts the tasks in the mailbox of each of those workers that has any.
func (r *Reader) Mailboxes(workers []string) ([]*models.Tally, error) {
	return all[models.Tally](r.db().Select("worker, sum(tasks) AS tasks").Where("worker IN ?", workers).Where(inMailbox).Group("worker"))
}

// StateCounts counts the tasks in a scope by their state.
func (r *Reader) StateCounts(scope models.Scope) ([]*models.Tally, error) {
	condition, args := visible(scope)
	return all[models.Tally](r.db().Select("state, sum(tasks) AS tasks").Where(condition, args...).Group("state"))
}

// saveOutcomes counts the tasks that the group has ended.
func (tx *Tx) saveOutcomes() {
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
		tx.execLater(`INSERT INTO outcomes (hour, worker, requester, skill, hold, state, bucket, tasks, millis) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT (hour, worker, requester, skill, hold, state, bucket)
			DO UPDATE SET tasks = outcomes.tasks + excluded.tasks, millis = outcomes.millis + excluded.millis`,
			int64(o.Hour), o.Worker, o.requester, o.skill, string(o.hold), string(o.State), o.Bucket, sum.Tasks, sum.Millis)
	}
}

// HourlyOutcomes counts, by hour and state, the tasks in a scope that ended from one hour until before another.
func (r *Reader) HourlyOutcomes(scope models.Scope, from, until models.Time) ([]*models.Outcome, error) {
	condition, args := visible(scope)
	return all[models.Outcome](r.db().Select("hour, state, sum(tasks) AS tasks").
		Where("hour >= ? AND hour < ?", from, until).Where(condition, args...).Group("hour, state"))
}

// WorkerOutcomes counts, by worker, state and bucket, the tasks that reached those workers and ended in those hours.
func (r *Reader) WorkerOutcomes(workers []string, from, until models.Time) ([]*models.Outcome, error) {
	return all[models.Outcome](r.db().Select("worker, state, bucket, sum(tasks) AS tasks, sum(millis) AS millis").
		Where("hour IN ? AND worker IN ? AND hold = ''", hours(from, until), workers).Group("worker, state, bucket"))
}

// SkillOutcomes counts, by skill, state and bucket, the tasks in a scope that reached a worker and ended in those hours.
func (r *Reader) SkillOutcomes(scope models.Scope, worker string, from, until models.Time) ([]*models.Outcome, error) {
	condition, args := visible(scope)
	return all[models.Outcome](r.db().Select("skill, state, bucket, sum(tasks) AS tasks, sum(millis) AS millis").
		Where("hour IN ? AND worker = ? AND hold = ''", hours(from, until), worker).Where(condition, args...).Group("skill, state, bucket"))
}

// hours names each hour of a span, which lets the key find the workers within it.
func hours(from, until models.Time) (list []models.Time) {
	for hour := from; hour < until; hour = hour.Add(time.Hour) {
		list = append(list, hour)
	}
	return list
}

// Gauges counts what is waiting in the whole hub. It reads no finished task.
func (r *Reader) Gauges() (*models.Gauges, error) {
	g, err := first(rows(r, func(g *models.Gauges) []any {
		return []any{&g.Leases, &g.Approvals, &g.Deliveries, &g.FailingDestinations}
	}, `SELECT
		(SELECT count(*) FROM tasks WHERE lease_id <> ''), (SELECT count(*) FROM approvals WHERE status = 'pending'),
		(SELECT count(*) FROM deliveries WHERE finished_at = 0), (SELECT count(*) FROM lanes WHERE failures > 0)`))
	if err != nil {
		return nil, err
	}
	g.Backlogs, err = rows(r, func(b *models.Backlog) []any { return []any{&b.Worker, &b.Tasks, &b.Since} }, `SELECT worker, sum(tasks),
		coalesce((SELECT min(status_at) FROM tasks WHERE tasks.worker = tallies.worker AND `+inMailbox+`), 0)
		FROM tallies WHERE tasks > 0 AND `+inMailbox+" GROUP BY worker")
	return g, err
}

package store

import "parley/models"

func (tx *Tx) tally(t *models.Task, change int) error {
	return tx.exec(`INSERT INTO tallies (worker, state, requester, skill, hold, tasks) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT (worker, state, requester, skill, hold) DO UPDATE SET tasks = tallies.tasks + excluded.tasks`,
		t.Worker, string(t.State), t.Requester, t.Skill, string(t.Hold), change)
}

// Backlog counts the tasks that wait for a worker, held ones too.
func (r *Reader) Backlog(worker string) (int64, error) {
	return r.number("SELECT coalesce(sum(tasks), 0) FROM tallies WHERE worker = ? AND "+
		"(state = 'TASK_STATE_SUBMITTED' OR state = 'TASK_STATE_AUTH_REQUIRED' AND hold <> '')", worker)
}

// Mailboxes counts the tasks in the mailbox of each of those workers that has any.
func (r *Reader) Mailboxes(workers []string) ([]*models.Tally, error) {
	return all[models.Tally](r.orm.Select("worker, sum(tasks) AS tasks").Where("worker IN ?", workers).Where(inMailbox).Group("worker"))
}

// StateCounts counts the tasks in a scope by their state.
func (r *Reader) StateCounts(scope models.Scope) ([]*models.Tally, error) {
	condition, args := visible(scope)
	return all[models.Tally](r.orm.Select("state, sum(tasks) AS tasks").Where(condition, args...).Group("state"))
}

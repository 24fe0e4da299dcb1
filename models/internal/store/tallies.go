package store

import "parley/models"

func (tx *Tx) tally(t *models.Task, change int) {
	tx.tallies = append(tx.tallies, models.Tally{Worker: t.Worker, State: t.State, Requester: t.Requester, Skill: t.Skill, Hold: t.Hold, Tasks: change})
}

func (tx *Tx) flushTallies() error {
	changes := map[models.Tally]int{}
	for _, t := range tx.tallies {
		change := t.Tasks
		t.Tasks = 0
		changes[t] += change
	}
	for t, change := range changes {
		if change == 0 {
			continue
		}
		if err := tx.exec(`INSERT INTO tallies (worker, state, requester, skill, hold, tasks) VALUES (?, ?, ?, ?, ?, ?)
			ON CONFLICT (worker, state, requester, skill, hold) DO UPDATE SET tasks = tallies.tasks + excluded.tasks`,
			t.Worker, string(t.State), t.Requester, t.Skill, string(t.Hold), change); err != nil {
			return err
		}
	}
	return nil
}

// Backlog counts the tasks that wait for a worker, held ones too.
func (tx *Tx) Backlog(worker string) (waiting int64, err error) {
	waiting, known := tx.backlogs[worker]
	if !known {
		if waiting, err = tx.number("SELECT coalesce(sum(tasks), 0) FROM tallies WHERE worker = ? AND "+
			"(state = 'TASK_STATE_SUBMITTED' OR state = 'TASK_STATE_AUTH_REQUIRED' AND hold <> '')", worker); err != nil {
			return 0, err
		}
		tx.backlogs[worker] = waiting
	}
	for _, t := range tx.tallies {
		if t.Worker == worker && (t.State == models.Submitted || t.State == models.AuthRequired && t.Hold != "") {
			waiting += int64(t.Tasks)
		}
	}
	return waiting, nil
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

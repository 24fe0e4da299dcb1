package store

import (
	"gorm.io/gorm"

	"parley/models"
)

// isQuestion is the condition of the index tasks_questions, to the letter: the task waits for its
// requester, and that is an identity. Unlike Task.WaitingFor, it also counts a child whose cancel is held.
const isQuestion = `state IN ('TASK_STATE_INPUT_REQUIRED', 'TASK_STATE_AUTH_REQUIRED') AND hold = '' AND held_write NOT IN ('update', 'action', 'follow-up')
	AND requester <> '(anonymous)' AND substr(requester, 1, 5) <> 'mail:'`

// Questions returns the newest of the tasks in an interrupted state that wait for one of those identities.
func (r *Reader) Questions(requesters []string, state models.State, limit int) ([]*models.Task, error) {
	return all[models.Task](r.db().Where(isQuestion).Where("state = ? AND requester IN ?", state, requesters).Order("status_at DESC, seq DESC").Limit(limit))
}

// workedByPeople is the handles of the identities that people work, and may now. ofPeople is the condition on a task that its worker is one.
const (
	workedByPeople = "(SELECT handle FROM identities WHERE worked_by_people AND NOT paused)"
	ofPeople       = "worker IN " + workedByPeople
)

// ForPeople returns the oldest of the tasks that wait for a person to answer as one of those workers.
func (r *Reader) ForPeople(workers []string, limit int) ([]*models.Task, error) {
	// The concatenation keeps the planner from reading the mailboxes that programs work.
	return all[models.Task](r.db().Where(claimable).Where(ofPeople).Where("worker || '' IN ?", workers).Order("status_at, seq").Limit(limit))
}

// TakenUp returns the oldest of the tasks that a person works on in the place of those workers.
func (r *Reader) TakenUp(workers []string, limit int) ([]*models.Task, error) {
	return all[models.Task](r.db().Where("state = ? AND by_hand AND worker IN ?", models.Working, workers).Order("status_at").Limit(limit))
}

// completedAgain is the condition on a task that one of the next 100 in its context has the
// same two sides and the same first message, and was completed.
const completedAgain = `EXISTS (SELECT 1
	FROM (SELECT seq, requester, worker, state FROM tasks t WHERE t.context_id = tasks.context_id AND t.seq > tasks.seq ORDER BY t.seq LIMIT 100) AS later
	WHERE later.state = 'TASK_STATE_COMPLETED' AND later.requester = tasks.requester AND later.worker = tasks.worker
	AND (SELECT digest FROM messages WHERE task_seq = later.seq AND revision = 1) = (SELECT digest FROM messages WHERE task_seq = tasks.seq AND revision = 1))`

// Failures returns the newest of the tasks in a scope that have failed since a time, and were not sent again with success.
func (r *Reader) Failures(scope models.Scope, since models.Time, limit int) ([]*models.Task, error) {
	page, err := r.newestTasks(scope, models.TaskQuery{State: models.Failed, ChangedSince: since}, limit, func(query *gorm.DB) *gorm.DB {
		return query.Where("NOT " + completedAgain)
	})
	return page.Items, err
}

package store

import (
	"gorm.io/gorm"

	"parley/models"
)

// The conditions that find what an identity has, each by its handle.
const (
	// LIKE would read an underscore in the handle as any character.
	keysOf           = `revoked_at = 0 AND replace(identities, '"' || ? || '"', '') <> identities`
	runningSchedules = "NOT paused AND ? IN (sender, recipient)"
	rulesNaming      = "? IN (sender, target)"
	// Naming the states lets an index of the worker or the requester find them.
	openTasks = " = ? AND state IN ('TASK_STATE_SUBMITTED', 'TASK_STATE_WORKING', 'TASK_STATE_INPUT_REQUIRED', 'TASK_STATE_AUTH_REQUIRED')"
)

// CountHoldings counts what an identity has.
func (r *Reader) CountHoldings(handle string, now models.Time) (*models.Holdings, error) {
	var counted models.Holdings
	for count, query := range map[*int64]*gorm.DB{
		&counted.Keys:      r.db().Table("keys").Where(keysOf, handle),
		&counted.Received:  r.db().Table("tasks").Where("worker"+openTasks+" AND requester <> worker", handle),
		&counted.Sent:      r.db().Table("tasks").Where("requester"+openTasks, handle),
		&counted.Schedules: r.db().Table("schedules").Where(runningSchedules, handle),
		&counted.Rules:     r.activeRules(now).Table("rules").Where(rulesNaming, handle),
	} {
		if err := query.Count(count).Error; err != nil {
			return nil, err
		}
	}
	return &counted, nil
}

// KeysOf returns some of the keys that have an identity and are not revoked.
func (r *Reader) KeysOf(handle string, limit int) ([]*models.Key, error) {
	return all[models.Key](r.db().Where(keysOf, handle).Limit(limit))
}

// OpenTaskOf returns an unfinished task that an identity has sent, or else one that it was sent, or nil.
func (r *Reader) OpenTaskOf(handle string) (*models.Task, error) {
	if task, err := first(taskColumns.where(r, "requester"+openTasks+" LIMIT 1", handle)); task != nil || err != nil {
		return task, err
	}
	return first(taskColumns.where(r, "worker"+openTasks+" LIMIT 1", handle))
}

// PendingOfSender returns some of the pending approvals that an identity asked for. Those that the hub asks for its budget are not among them.
func (r *Reader) PendingOfSender(handle string, limit int) ([]*models.Approval, error) {
	return all[models.Approval](r.approvals().Where("status = 'pending' AND sender = ? AND write_kind <> ?", handle, models.WriteBudget).Limit(limit))
}

// RunningSchedulesOf returns some of the schedules from or to an identity that are not paused, without their parts.
func (r *Reader) RunningSchedulesOf(handle string, limit int) ([]*models.Schedule, error) {
	return all[models.Schedule](r.db().Omit("parts").Where(runningSchedules, handle).Limit(limit))
}

// RulesNaming returns some of the rules in force that have an identity on either side.
func (r *Reader) RulesNaming(handle string, now models.Time, limit int) ([]*models.Rule, error) {
	return all[models.Rule](r.activeRules(now).Where(rulesNaming, handle).Limit(limit))
}

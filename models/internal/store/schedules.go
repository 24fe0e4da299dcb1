package store

import (
	"cmp"

	"gorm.io/gorm"

	"parley/models"
)

func (r *Reader) schedulesIn(scope models.ScheduleScope) *gorm.DB {
	if scope.All {
		return r.db()
	}
	if scope.KeyID != "" {
		return r.db().Where("(sender IN ? OR key_id = ?)", scope.Handles, scope.KeyID)
	}
	return r.db().Where("sender IN ?", scope.Handles)
}

// Schedules returns a page of the schedules in a scope, newest first and without their parts.
func (r *Reader) Schedules(scope models.ScheduleScope, paging models.Paging) (models.Page[*models.Schedule], error) {
	return newestByID(r.schedulesIn(scope).Omit("parts"), paging, func(s *models.Schedule) models.Position {
		return models.Position{At: s.CreatedAt, Name: s.ID}
	})
}

// Schedule returns the schedule with that id, if it is in the scope.
func (r *Reader) Schedule(scope models.ScheduleScope, id string) (*models.Schedule, error) {
	if !models.Storable(id) {
		return nil, nil
	}
	return first(all[models.Schedule](r.schedulesIn(scope).Where("id = ?", id)))
}

// AnySchedule returns the schedule with that id, whoever may see it.
func (r *Reader) AnySchedule(id string) (*models.Schedule, error) {
	return find[models.Schedule](r, "id = ?", id)
}

// ScheduleSize returns the bytes of the parts of a schedule, or 0 if there is none.
func (r *Reader) ScheduleSize(id string) (int64, error) {
	sizes, err := column[int64](r, "SELECT octet_length(parts) FROM schedules WHERE id = ?", id)
	return cmp.Or(sizes...), err
}

// ScheduleOutline returns the schedule with that id, without its parts.
func (r *Reader) ScheduleOutline(id string) (*models.Schedule, error) {
	return first(all[models.Schedule](r.db().Omit("parts").Where("id = ?", id)))
}

// FileSchedules returns the schedules that applied files made, oldest first and without their parts.
func (r *Reader) FileSchedules() ([]*models.Schedule, error) {
	return all[models.Schedule](r.db().Omit("parts").Where("from_file").Order("created_at, id"))
}

// FileSchedule returns a sender's schedule for the entry of a file with that digest, without its parts.
func (r *Reader) FileSchedule(sender, digest string) (*models.Schedule, error) {
	return first(all[models.Schedule](r.db().Omit("parts").Where("sender = ? AND file_digest = ?", sender, digest)))
}

// CountSchedules counts the schedules of a sender.
func (r *Reader) CountSchedules(sender string) (int64, error) {
	return r.number("SELECT count(*) FROM schedules WHERE sender = ?", sender)
}

// DueSchedules returns the ids of the schedules that have been due for longest.
func (r *Reader) DueSchedules(now models.Time, limit int) ([]string, error) {
	return column[string](r, "SELECT id FROM schedules WHERE next_at <> 0 AND next_at <= ? ORDER BY next_at LIMIT ?", int64(now), limit)
}

// AddSchedule stores a new schedule.
func (tx *Tx) AddSchedule(s *models.Schedule) error { return tx.db().Create(s).Error }

// SaveSchedule stores the changes to a schedule. Its parts never change.
func (tx *Tx) SaveSchedule(s *models.Schedule) error {
	return tx.db().Model(s).Select("paused", "next_at", "last_task_id", "last_refusal", "created_by", "key_id", "account_id").Updates(s).Error
}

// DeleteSchedule removes a schedule and its runs. Their tasks stay.
func (tx *Tx) DeleteSchedule(id string) error {
	if err := tx.exec("DELETE FROM schedule_runs WHERE schedule_id = ?", id); err != nil {
		return err
	}
	return tx.exec("DELETE FROM schedules WHERE id = ?", id)
}

// ScheduleRuns returns the runs that are kept of a schedule, newest first.
func (r *Reader) ScheduleRuns(id string) ([]*models.ScheduleRun, error) {
	return all[models.ScheduleRun](r.db().Select("schedule_runs.*, coalesce(tasks.state, '') AS state").
		Joins("LEFT JOIN tasks ON tasks.id = schedule_runs.task_id").Where("schedule_id = ?", id).Order("due_at DESC"))
}

// AddScheduleRun stores a run, and deletes those before the latest models.KeptRuns.
func (tx *Tx) AddScheduleRun(run *models.ScheduleRun) error {
	if err := tx.db().Save(run).Error; err != nil {
		return err
	}
	return tx.exec(`DELETE FROM schedule_runs WHERE schedule_id = ? AND due_at <=
		(SELECT due_at FROM schedule_runs WHERE schedule_id = ? ORDER BY due_at DESC LIMIT 1 OFFSET ?)`, run.ScheduleID, run.ScheduleID, models.KeptRuns)
}

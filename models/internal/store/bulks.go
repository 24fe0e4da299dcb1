package store

import (
	"math"

	"gorm.io/gorm"

	"parley/models"
)

// everyMatch is the query for all the tasks of a list or a search, in no order.
func (r *Reader) everyMatch(scope models.Scope, q models.TaskQuery) *gorm.DB {
	query := r.matchingTasks(scope, q)
	if q.Search == "" {
		return query
	}
	found := r.db().Where("seq IN (SELECT seq FROM tasks WHERE id = ? UNION SELECT seq FROM tasks WHERE context_id = ? UNION SELECT task_seq FROM messages WHERE message_id = ?)",
		q.Search, q.Search, q.Search)
	if phrases := models.SearchPhrases(q.Search); len(phrases) > 0 {
		containing, _ := r.store.dialect.containing(r.db(), phrases, math.MaxInt64)
		found = found.Or("seq IN (?)", containing.Select("tasks.seq"))
	}
	return query.Where(found)
}

// MatchesIn returns, oldest first, the Seq of the tasks of a list or a search that are in one of the states.
func (r *Reader) MatchesIn(scope models.Scope, q models.TaskQuery, states []models.State, limit int) (seqs []int64, err error) {
	err = r.everyMatch(scope, q).Where("state IN ?", states).Order("seq").Limit(limit).Pluck("seq", &seqs).Error
	return seqs, err
}

// CountMatchesOutside counts the tasks of a list or a search that are in none of the states.
func (r *Reader) CountMatchesOutside(scope models.Scope, q models.TaskQuery, states []models.State) (n int64, err error) {
	err = r.everyMatch(scope, q).Where("state NOT IN ?", states).Count(&n).Error
	return n, err
}

// TasksBySeq returns those of the tasks that still exist and are in a scope, oldest first.
func (r *Reader) TasksBySeq(scope models.Scope, seqs []int64) ([]*models.Task, error) {
	condition, args := visible(scope)
	return all[models.Task](r.db().Where("seq IN ?", seqs).Where(condition, args...).Order("seq"))
}

// Bulk returns the bulk change with that id.
func (r *Reader) Bulk(id string) (*models.Bulk, error) { return find[models.Bulk](r, "id = ?", id) }

// LatestBulk returns the newest bulk change of an account.
func (r *Reader) LatestBulk(accountID string) (*models.Bulk, error) {
	return first(all[models.Bulk](r.db().Where("account_id = ?", accountID).Order("created_at DESC, id DESC").Limit(1)))
}

// UnfinishedBulks returns the ids of the bulk changes that have tasks left.
func (r *Reader) UnfinishedBulks() ([]string, error) {
	return column[string](r, "SELECT bulk_id FROM bulk_tasks ORDER BY bulk_id")
}

// BulkTasks returns the tasks of a bulk change, unless it has finished.
func (r *Reader) BulkTasks(id string) (*models.BulkTasks, error) {
	return find[models.BulkTasks](r, "bulk_id = ?", id)
}

// AddBulk stores a new bulk change with its tasks.
func (tx *Tx) AddBulk(b *models.Bulk, taskSeqs []int64) error {
	if err := tx.db().Create(b).Error; err != nil {
		return err
	}
	return tx.db().Create(&models.BulkTasks{BulkID: b.ID, TaskSeqs: taskSeqs}).Error
}

// SaveBulk stores how far a bulk change has come, and drops the list of tasks of one that has finished.
func (tx *Tx) SaveBulk(b *models.Bulk) error {
	if err := tx.db().Save(b).Error; err != nil || b.FinishedAt == 0 {
		return err
	}
	return tx.exec("DELETE FROM bulk_tasks WHERE bulk_id = ?", b.ID)
}

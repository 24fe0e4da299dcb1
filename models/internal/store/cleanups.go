package store

import "parley/models"

// NextCleanups returns the cleanups that have waited longest for their next batch.
func (r *Reader) NextCleanups(limit int) ([]*models.Cleanup, error) {
	return all[models.Cleanup](r.db().Where("kind <> ?", models.CleanupErased).Order("due_at").Limit(limit))
}

// Cleanup returns the cleanup of that kind and subject, if it is not done.
func (r *Reader) Cleanup(kind models.CleanupKind, subject string) (*models.Cleanup, error) {
	return find[models.Cleanup](r, "kind = ? AND subject = ?", kind, subject)
}

// SaveCleanup adds or replaces a cleanup.
func (tx *Tx) SaveCleanup(c *models.Cleanup) error { return tx.db().Save(c).Error }

// DeleteCleanup removes a cleanup that is done.
func (tx *Tx) DeleteCleanup(c *models.Cleanup) error { return tx.db().Delete(c).Error }

package store

import (
	"errors"
	"time"

	"parley/models"
)

// How long records that serve only a retry are kept.
const (
	receiptLife = 24 * time.Hour
	draftLife   = 7 * 24 * time.Hour
)

// DeleteExpired removes the sessions, tokens, receipts and drafts whose time is up.
func (tx *Tx) DeleteExpired(now models.Time) error {
	sessions := tx.orm.Where("expires_at <= ?", now).Delete(&models.Session{})
	err := sessions.Error
	if sessions.RowsAffected > 0 {
		err = tx.changeRegistry(err) // so that their open connections end too
	}
	return errors.Join(
		err,
		tx.orm.Where("expires_at <= ?", now).Delete(&models.Token{}).Error,
		tx.orm.Where("task_seq = 0 AND created_at <= ?", now.Add(-receiptLife)).Delete(&models.Receipt{}).Error,
		tx.orm.Where("created_at <= ?", now.Add(-draftLife)).Delete(&models.Draft{}).Error,
	)
}

package store

import "parley/models"

// NoticeSettings returns what a person chose, or else the default.
func (r *Reader) NoticeSettings(accountID string) (*models.NoticeSettings, error) {
	settings, err := find[models.NoticeSettings](r, "account_id = ?", accountID)
	if err == nil && settings == nil {
		settings = models.DefaultNoticeSettings(accountID)
	}
	return settings, err
}

// AllNoticeSettings returns the settings that are stored, by account.
func (r *Reader) AllNoticeSettings() (map[string]*models.NoticeSettings, error) {
	stored, err := all[models.NoticeSettings](r.db())
	byAccount := make(map[string]*models.NoticeSettings, len(stored))
	for _, settings := range stored {
		byAccount[settings.AccountID] = settings
	}
	return byAccount, err
}

// SaveNoticeSettings adds or replaces a person's settings.
func (tx *Tx) SaveNoticeSettings(s *models.NoticeSettings) error { return tx.db().Save(s).Error }

// Waiters returns all that waits for a person: the pending approvals, the mailboxes of the identities that
// people work, the questions put to them, and those of their tasks that a person took up and that have had a follow-up since.
func (r *Reader) Waiters(now models.Time) ([]*models.Waiter, error) {
	return rows(r, func(w *models.Waiter) []any {
		return []any{&w.ID, &w.Hold, &w.Write, &w.Sender, &w.Target, &w.Since, &w.ExpiresAt, &w.FirstApproverID}
	}, `SELECT id, hold, write_kind, sender, target, CASE WHEN edited_at = 0 THEN created_at ELSE edited_at END, expires_at, first_approver_id
			FROM approvals WHERE status = 'pending' AND expires_at > ?
		UNION ALL SELECT id, '', '', '', requester, status_at, 0, '' FROM tasks WHERE `+isQuestion+` AND requester IN `+workedByPeople+`
		UNION ALL SELECT id, '', '', '', worker, status_at, 0, '' FROM tasks WHERE `+claimable+` AND `+ofPeople+`
		UNION ALL SELECT tasks.id, '', '', '', worker, messages.created_at, 0, '' FROM tasks
			JOIN messages ON task_seq = tasks.seq AND messages.revision = (SELECT max(revision) FROM messages WHERE task_seq = tasks.seq)
			WHERE state = 'TASK_STATE_WORKING' AND by_hand AND role = ? AND messages.created_at > status_at AND `+ofPeople, int64(now), string(models.RoleUser))
}

// WaiterPreview returns the start of what a waiter says, or "" if it is gone.
func (r *Reader) WaiterPreview(w *models.Waiter) (string, error) {
	table := "approvals"
	if w.IsTask() {
		table = "tasks"
	}
	previews, err := column[string](r, "SELECT preview FROM "+table+" WHERE id = ?", w.ID)
	if len(previews) == 0 {
		return "", err
	}
	return previews[0], err
}

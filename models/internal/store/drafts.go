package store

import "parley/models"

// Draft returns one of an account's drafts.
func (r *Reader) Draft(accountID, id string) (*models.Draft, error) {
	return find[models.Draft](r, "id = ? AND account_id = ?", id, accountID)
}

// AddDraft stores a draft.
func (tx *Tx) AddDraft(draft *models.Draft) error { return tx.orm.Create(draft).Error }

// SaveDraftOutcome stores what became of a draft. Its action never changes.
func (tx *Tx) SaveDraftOutcome(draft *models.Draft) error {
	return tx.orm.Model(draft).Omit("action").Updates(draft).Error
}

package store

import "parley/models"

// Passkeys returns an account's passkeys, oldest first.
func (r *Reader) Passkeys(accountID string) ([]*models.Passkey, error) {
	return all[models.Passkey](r.db().Where("account_id = ?", accountID).Order("id"))
}

// Passkey returns one of an account's passkeys.
func (r *Reader) Passkey(accountID, id string) (*models.Passkey, error) {
	return find[models.Passkey](r, "id = ? AND account_id = ?", id, accountID)
}

// PasskeyByCredential returns the passkey whose credential id has that hash.
func (r *Reader) PasskeyByCredential(hash string) (*models.Passkey, error) {
	return find[models.Passkey](r, "credential_hash = ?", hash)
}

// HasPasskeys reports whether anyone has a passkey.
func (r *Reader) HasPasskeys() (bool, error) {
	n, err := r.number("SELECT count(*) FROM (SELECT 1 FROM passkeys LIMIT 1) AS one")
	return n > 0, err
}

// SavePasskey adds or replaces a passkey.
func (tx *Tx) SavePasskey(passkey *models.Passkey) error { return tx.db().Save(passkey).Error }

// DeletePasskey removes a passkey.
func (tx *Tx) DeletePasskey(id string) error { return tx.exec("DELETE FROM passkeys WHERE id = ?", id) }

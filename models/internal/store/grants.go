package store

import "parley/models"

// OAuthClient returns a registration that has not expired.
func (r *Reader) OAuthClient(id string, now models.Time) (*models.OAuthClient, error) {
	return find[models.OAuthClient](r, "id = ? AND (expires_at = 0 OR expires_at > ?)", id, now)
}

// AddOAuthClient stores a registration. At most limit unused ones are kept, unless that is zero.
func (tx *Tx) AddOAuthClient(client *models.OAuthClient, limit int) error {
	if err := tx.makeRoom("oauth_clients", "id", "expires_at > 0", limit); err != nil {
		return err
	}
	return tx.db().Create(client).Error
}

// KeepOAuthClient makes a registration last.
func (tx *Tx) KeepOAuthClient(id string) error {
	return tx.exec("UPDATE oauth_clients SET expires_at = 0 WHERE id = ?", id)
}

// makeRoom deletes a row if limit rows match the condition already: the oldest of
// the network that has most. So a flood from one network pushes out only its own rows.
func (tx *Tx) makeRoom(table, key, condition string, limit int) error {
	matching := " FROM " + table + " WHERE " + condition
	count, err := tx.number("SELECT count(*)" + matching)
	if err != nil || limit == 0 || count < int64(limit) {
		return err
	}
	busiest := "SELECT network" + matching + " GROUP BY network ORDER BY count(*) DESC, min(created_at) LIMIT 1"
	oldest := "SELECT " + key + matching + " AND network = (" + busiest + ") ORDER BY created_at LIMIT 1"
	return tx.exec("DELETE FROM " + table + " WHERE " + key + " = (" + oldest + ")")
}

// Grant returns the grant whose code has that hash. It may have expired.
func (r *Reader) Grant(hash string) (*models.Grant, error) {
	return find[models.Grant](r, "hash = ?", hash)
}

// GrantByUserCode returns the device's grant whose user code has that hash, unless it has expired.
func (r *Reader) GrantByUserCode(hash string, now models.Time) (*models.Grant, error) {
	return find[models.Grant](r, "user_code_hash = ? AND expires_at > ?", hash, now)
}

// AddPendingGrant stores a device's request. At most limit unanswered ones are kept, unless that is zero.
func (tx *Tx) AddPendingGrant(grant *models.Grant, limit int) error {
	if err := tx.makeRoom("grants", "hash", "status = 'pending'", limit); err != nil {
		return err
	}
	return tx.db().Create(grant).Error
}

// SaveGrant adds or replaces a grant.
func (tx *Tx) SaveGrant(grant *models.Grant) error { return tx.db().Save(grant).Error }

// Refresh returns the state of the refresh tokens whose family has that hash.
func (r *Reader) Refresh(familyHash string) (*models.Refresh, error) {
	return find[models.Refresh](r, "family_hash = ?", familyHash)
}

// SaveRefresh adds or replaces the state of a key's refresh tokens.
func (tx *Tx) SaveRefresh(refresh *models.Refresh) error { return tx.db().Save(refresh).Error }

// KeysGrantedBy returns the live keys that a person has granted, newest first.
func (r *Reader) KeysGrantedBy(accountID string, now models.Time) ([]*models.Key, error) {
	return all[models.Key](r.db().Where("granted_by = ? AND revoked_at = 0 AND (expires_at = 0 OR expires_at > ?)", accountID, now).Order("id DESC"))
}

// deleteExpiredGrants removes the registrations and grants whose time is up. A grant stays a little longer, so that its device hears why.
func (tx *Tx) deleteExpiredGrants(now models.Time) error {
	if err := tx.exec("DELETE FROM oauth_clients WHERE expires_at BETWEEN 1 AND ?", int64(now)); err != nil {
		return err
	}
	return tx.exec("DELETE FROM grants WHERE expires_at <= ?", int64(now.Add(-models.GrantLife)))
}

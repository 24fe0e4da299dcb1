package store

import "parley/models"

var (
	sessionColumns = columnsOf[models.Session]()
	tokenColumns   = columnsOf[models.Token]()
)

// Account returns the account with that id.
func (r *Reader) Account(id string) (*models.Account, error) {
	return cached(r.cache, cachedAccount, id, func() (*models.Account, error) { return find[models.Account](r, "id = ?", id) })
}

// AccountByEmail returns the account with that address, which is in its normal form.
func (r *Reader) AccountByEmail(email string) (*models.Account, error) {
	return find[models.Account](r, "email = ?", email)
}

// AccountBySubject returns the account that is linked to a provider's subject.
func (r *Reader) AccountBySubject(issuer, subject string) (*models.Account, error) {
	return find[models.Account](r, "issuer = ? AND subject = ? AND subject <> ''", issuer, subject)
}

// Accounts returns every account, by address.
func (r *Reader) Accounts() ([]*models.Account, error) {
	return all[models.Account](r.db().Order("email"))
}

// Admins returns the accounts with that role.
func (r *Reader) Admins() ([]*models.Account, error) {
	return all[models.Account](r.db().Where("role = ?", models.Admin))
}

// SaveAccount adds or replaces an account.
func (tx *Tx) SaveAccount(account *models.Account) error {
	return tx.changeRegistry(cacheKey{cachedAccount, account.ID}, tx.db().Save(account).Error)
}

// DeleteAccount removes an account, its passkeys, and the address of its notices.
func (tx *Tx) DeleteAccount(id string) error {
	if err := tx.deleteFrom([]string{"notice_settings", "passkeys"}, "account_id = ?", id); err != nil {
		return err
	}
	return tx.changeRegistry(cacheKey{cachedAccount, id}, tx.db().Where("id = ?", id).Delete(&models.Account{}).Error)
}

// Session returns a session that has neither expired nor been ended.
func (r *Reader) Session(hash string, now models.Time) (*models.Session, error) {
	return find[models.Session](r, "hash = ? AND expires_at > ? AND length(data) > 0", hash, now)
}

// PossibleSessions returns the live sessions that name an account or none, newest first.
func (r *Reader) PossibleSessions(accountID string, now models.Time) ([]*models.Session, error) {
	return sessionColumns.where(r, "account_id IN (?, '') AND expires_at > ? AND length(data) > 0 ORDER BY expires_at DESC", accountID, int64(now))
}

// SaveSession adds or replaces a session, unless it has been ended.
func (tx *Tx) SaveSession(session *models.Session) error {
	return tx.exec(sessionColumns.insert+` ON CONFLICT (hash) DO UPDATE SET data = excluded.data, expires_at = excluded.expires_at,
		account_id = excluded.account_id WHERE length(sessions.data) > 0`,
		sessionColumns.values(session)...)
}

// EndSession empties a session, and leaves its row so that a request still in flight cannot save
// it again. It counts as a change to the registry so that the session's open connections are checked again.
func (tx *Tx) EndSession(hash string) error {
	return tx.changeRegistry(cacheKey{}, tx.exec("UPDATE sessions SET data = ? WHERE hash = ?", []byte{}, hash))
}

// EndSessions is EndSession for several.
func (tx *Tx) EndSessions(hashes []string) error {
	return tx.changeRegistry(cacheKey{}, tx.db().Model(&models.Session{}).Where("hash IN ?", hashes).Update("data", []byte{}).Error)
}

// Token returns a token that has not expired.
func (r *Reader) Token(purpose models.TokenPurpose, hash string, now models.Time) (*models.Token, error) {
	return find[models.Token](r, "hash = ? AND purpose = ? AND expires_at > ?", hash, purpose, now)
}

// TokenFor returns a token that stands for a subject and has not expired.
func (r *Reader) TokenFor(purpose models.TokenPurpose, subject string, now models.Time) (*models.Token, error) {
	return find[models.Token](r, "purpose = ? AND subject = ? AND expires_at > ?", purpose, subject, now)
}

// AddToken stores a token.
func (tx *Tx) AddToken(token *models.Token) error { return tx.db().Create(token).Error }

// TakeToken removes a token that has not expired, and reports whether it was there.
func (tx *Tx) TakeToken(purpose models.TokenPurpose, hash string, now models.Time) (bool, error) {
	taken, err := tx.change("DELETE FROM tokens WHERE hash = ? AND purpose = ? AND expires_at > ?", hash, string(purpose), int64(now))
	return taken > 0, err
}

// DeleteTokens removes the tokens that stand for a subject.
func (tx *Tx) DeleteTokens(purpose models.TokenPurpose, subject string) error {
	return tx.db().Where("purpose = ? AND subject = ?", purpose, subject).Delete(&models.Token{}).Error
}

// SaveToken adds or replaces a token.
func (tx *Tx) SaveToken(token *models.Token) error {
	return tx.exec(tokenColumns.insert+` ON CONFLICT (hash) DO UPDATE SET subject = excluded.subject, expires_at = excluded.expires_at`, tokenColumns.values(token)...)
}

// Key returns the key with that id.
func (r *Reader) Key(id string) (*models.Key, error) {
	return cached(r.cache, cachedKey, id, func() (*models.Key, error) { return r.FreshKey(id) })
}

// FreshKey is Key past the cache, which does not follow LastUsedAt.
func (r *Reader) FreshKey(id string) (*models.Key, error) { return find[models.Key](r, "id = ?", id) }

// KeyByHash returns the key whose secret has that hash.
func (r *Reader) KeyByHash(hash string) (*models.Key, error) {
	id, err := cached(r.cache, cachedKeyID, hash, func() (*string, error) { // which never changes
		return first(rows(r, func(id *string) []any { return []any{id} }, "SELECT id FROM keys WHERE hash = ?", hash))
	})
	if id == nil {
		return nil, err
	}
	return r.Key(*id)
}

// Keys returns a page of keys, newest first.
func (r *Reader) Keys(paging models.Paging) (models.Page[*models.Key], error) {
	return newestByID(r.db(), paging, func(k *models.Key) models.Position { return models.Position{At: k.CreatedAt, Name: k.ID} })
}

// SaveKey adds or replaces a key.
func (tx *Tx) SaveKey(key *models.Key) error {
	return tx.changeRegistry(cacheKey{cachedKey, key.ID}, tx.db().Save(key).Error)
}

// SaveKeyUse records that a key was used, unless it was used later.
func (tx *Tx) SaveKeyUse(id string, at models.Time) error {
	return tx.db().Model(&models.Key{}).Where("id = ? AND last_used_at < ?", id, at).Update("last_used_at", at).Error
}

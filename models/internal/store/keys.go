package store

import "parley/models"

// Key returns the key with that id.
func (r *Reader) Key(id string) (*models.Key, error) {
	return remember(r.memo, "key", id, func() (*models.Key, error) { return r.FreshKey(id) })
}

// FreshKey is Key past the cache, which does not follow LastUsedAt.
func (r *Reader) FreshKey(id string) (*models.Key, error) { return find[models.Key](r, "id = ?", id) }

// KeyByHash returns the key whose secret has that hash.
func (r *Reader) KeyByHash(hash string) (*models.Key, error) {
	return remember(r.memo, "secret", hash, func() (*models.Key, error) { return find[models.Key](r, "hash = ?", hash) })
}

// Keys returns a page of keys, newest first.
func (r *Reader) Keys(after models.Position, size int) (models.Page[*models.Key], error) {
	query := r.orm.Order("created_at DESC, id DESC").Limit(size + 1)
	if after.At != 0 {
		query = query.Where("(created_at, id) < (?, ?)", after.At, after.Name)
	}
	keys, err := all[models.Key](query)
	return paged(keys, size, func(k *models.Key) models.Position { return models.Position{At: k.CreatedAt, Name: k.ID} }), err
}

// SaveKey adds or replaces a key.
func (tx *Tx) SaveKey(key *models.Key) error { return tx.changeRegistry(tx.orm.Save(key).Error) }

// SaveKeyUse records that a key was used, unless it was used later.
func (tx *Tx) SaveKeyUse(id string, at models.Time) error {
	return tx.orm.Model(&models.Key{}).Where("id = ? AND last_used_at < ?", id, at).Update("last_used_at", at).Error
}

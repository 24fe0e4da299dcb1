package store

import "parley/models"

// SigningCardKey returns the key that signs cards.
func (r *Reader) SigningCardKey() (*models.CardKey, error) {
	return remember(r.memo, "card key", "", func() (*models.CardKey, error) {
		return find[models.CardKey](r, "published_until = 0")
	})
}

// CardKeys returns, newest first, the keys that are published.
func (r *Reader) CardKeys(now models.Time) ([]*models.CardKey, error) {
	return all[models.CardKey](r.orm.Omit("seed").Where("published_until = 0 OR published_until > ?", now).Order("created_at DESC"))
}

// AddCardKey stores the key that signs. It fails while another does.
func (tx *Tx) AddCardKey(key *models.CardKey) error {
	return tx.changeRegistry(tx.orm.Create(key).Error)
}

// RetireCardKeys erases the signing key's private half, and has no key published
// past until. It deletes those that are no longer published.
func (tx *Tx) RetireCardKeys(until, now models.Time) error {
	err := tx.exec("UPDATE card_keys SET seed = NULL, published_until = ? WHERE published_until = 0 OR published_until > ?", int64(until), int64(until))
	if err == nil {
		err = tx.exec("DELETE FROM card_keys WHERE published_until <= ?", int64(now))
	}
	return tx.changeRegistry(err)
}

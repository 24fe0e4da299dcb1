package store

import "parley/models"

// AddChallenge stores a challenge, and drops its owner's oldest ones so that there are at most limit. Zero is no limit.
func (tx *Tx) AddChallenge(c *models.Challenge, limit int) error {
	if limit > 0 {
		const newest = "SELECT hash FROM challenges WHERE owner = ? ORDER BY expires_at DESC LIMIT ?"
		if err := tx.exec("DELETE FROM challenges WHERE owner = ? AND hash NOT IN ("+newest+")", c.Owner, c.Owner, limit-1); err != nil {
			return err
		}
	}
	return tx.db().Create(c).Error
}

// TakeChallenge removes a challenge that has not expired, and returns its data, or nil.
func (tx *Tx) TakeChallenge(hash string, now models.Time) ([]byte, error) {
	c, err := find[models.Challenge](&tx.Reader, "hash = ? AND expires_at > ?", hash, now)
	if err != nil || c == nil {
		return nil, err
	}
	return c.Data, tx.exec("DELETE FROM challenges WHERE hash = ?", hash)
}

package store

import "parley/models"

// Receipt returns the receipt with that hash.
func (r *Reader) Receipt(hash string) (*models.Receipt, error) {
	return first(rows(r, func(c *models.Receipt) []any { return []any{&c.Digest, &c.Result} },
		"SELECT digest, result FROM receipts WHERE hash = ?", hash))
}

// AddReceipt stores a receipt.
func (tx *Tx) AddReceipt(c *models.Receipt) error {
	return tx.exec("INSERT INTO receipts (hash, digest, result, task_seq, created_at) VALUES (?, ?, ?, ?, ?)",
		c.Hash, c.Digest, c.Result, c.TaskSeq, int64(c.CreatedAt))
}

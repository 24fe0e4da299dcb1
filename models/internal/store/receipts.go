package store

import "parley/models"

var receiptColumns = columnsOf[models.Receipt]()

// Receipt returns the receipt with that hash.
func (r *Reader) Receipt(hash string) (*models.Receipt, error) {
	return first(receiptColumns.where(r, "hash = ?", hash))
}

// AddReceipt stores a receipt.
func (tx *Tx) AddReceipt(c *models.Receipt) error {
	return tx.exec(receiptColumns.insert, receiptColumns.values(c)...)
}

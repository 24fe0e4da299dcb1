package store

import "parley/models"

var (
	receiptColumns = columnsOf[models.Receipt]()
	newReceipts    = batchInserts(receiptColumns)
	receiptByHash  = receiptColumns.lookup("hash = ?")
)

// Receipt returns the receipt with that hash.
func (r *Reader) Receipt(hash string) (*models.Receipt, error) {
	return lookUp[models.Receipt](r, NeedReceipt(hash))
}

// NeedReceipt is what Receipt reads.
func NeedReceipt(hash string) Need { return Need{lookup: receiptByHash, first: hash} }

// AddReceipt stores a receipt. It fails if there is one with its hash.
func (tx *Tx) AddReceipt(c *models.Receipt) error {
	if err := rememberNew(tx, NeedReceipt(c.Hash), new(*c)); err != nil {
		return err
	}
	tx.insertLater(newReceipts, receiptColumns.values(c))
	return nil
}

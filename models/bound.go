package models

// Bound limits a read of messages or chunks. Reading stops after the row that uses up either part.
type Bound struct {
	Rows  int
	Bytes int
}

// Spend takes one row of that size out of the bound.
func (b *Bound) Spend(bytes int) { b.Rows, b.Bytes = b.Rows-1, b.Bytes-bytes }

// Spent reports whether nothing more may be read.
func (b *Bound) Spent() bool { return b.Rows <= 0 || b.Bytes <= 0 }

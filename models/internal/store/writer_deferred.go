package store

import (
	"strings"

	"parley/models"
)

// Rows that a write adds and no write reads back (events, audit entries and
// timeline steps) wait in memory until the group commits, and then go in many
// to a statement. So do the counters, which most of a group's writes share.
// They are part of the same transaction as the change that they record.

// deferred is what a group has yet to write. Its lists only grow, so an earlier
// copy of it undoes whatever was added since.
type deferred struct {
	events   []models.Event
	rows     []deferredRow
	tallies  []models.Tally
	finished []models.Task
	spans    []models.Span
}

type deferredRow struct {
	table  *deferredTable
	values []any
}

// insertBatches are the numbers of rows that a statement may hold. There are
// few, so that every statement stays prepared.
var insertBatches = [...]int{16, 4, 1}

// deferredTable is a table whose rows are deferred.
type deferredTable struct {
	width   int
	inserts [len(insertBatches)]string
}

func deferInserts[T any](c columns[T]) *deferredTable {
	l := &deferredTable{width: len(c.fields)}
	for n, rows := range insertBatches {
		l.inserts[n] = c.insert + strings.Repeat(", "+placeholders(l.width), rows-1)
	}
	return l
}

// insertLater defers a row. A value that the database refused would fail the whole group, so text is made storable.
func (tx *Tx) insertLater(table *deferredTable, values []any) {
	for n, value := range values {
		if text, ok := value.(string); ok && !models.Storable(text) {
			values[n] = strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", "\uFFFD"), "\uFFFD")
		}
	}
	tx.rows = append(tx.rows, deferredRow{table, values})
}

// EventCount counts the events that the group has added so far, which is a measure of its work.
func (tx *Tx) EventCount() int { return len(tx.events) }

// flush writes what the group deferred.
func (tx *Tx) flush() error {
	byTable := map[*deferredTable][]any{}
	for _, row := range tx.rows {
		byTable[row.table] = append(byTable[row.table], row.values...)
	}
	for table, values := range byTable {
		for n, rows := range insertBatches {
			for size := rows * table.width; len(values) >= size; values = values[size:] {
				if err := tx.exec(table.inserts[n], values[:size]...); err != nil {
					return err
				}
			}
		}
	}
	if err := tx.flushTallies(); err != nil {
		return err
	}
	return tx.flushOutcomes()
}

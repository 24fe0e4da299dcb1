package store

import (
	"errors"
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
}

type deferredRow struct {
	table  *ledger
	values []any
}

// ledgerBatches are the numbers of rows that a statement may hold. There are
// few, so that every statement stays prepared.
var ledgerBatches = [...]int{16, 4, 1}

// ledger is a table whose rows are deferred.
type ledger struct {
	width   int
	inserts [len(ledgerBatches)]string
}

func newLedger(table, columns string) *ledger {
	l := &ledger{width: strings.Count(columns, ",") + 1}
	for n, rows := range ledgerBatches {
		l.inserts[n] = insertInto(table, columns) + strings.Repeat(", "+placeholders(l.width), rows-1)
	}
	return l
}

// enter defers a row. A value that the database refused would fail the whole group, so text is made storable.
func (tx *Tx) enter(table *ledger, values ...any) {
	for n, value := range values {
		if text, ok := value.(string); ok && !models.Storable(text) {
			values[n] = strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", "\uFFFD"), "\uFFFD")
		}
	}
	tx.rows = append(tx.rows, deferredRow{table, values})
}

// flush writes what the group deferred.
func (tx *Tx) flush() error {
	byTable := map[*ledger][]any{}
	for _, row := range tx.rows {
		byTable[row.table] = append(byTable[row.table], row.values...)
	}
	for table, values := range byTable {
		for n, rows := range ledgerBatches {
			for size := rows * table.width; len(values) >= size; values = values[size:] {
				if err := tx.exec(table.inserts[n], values[:size]...); err != nil {
					return err
				}
			}
		}
	}
	return errors.Join(tx.flushTallies(), tx.flushOutcomes())
}

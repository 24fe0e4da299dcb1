package store

import (
	"slices"
	"strings"

	"parley/models"
)

// The changes that every task makes wait in memory, and then go to the database together, many rows to an INSERT.
// They are part of the same transaction as the rest.
//
// Those that a later query could read (tasks, their content, receipts and deliveries) are pending: they are
// sent before any statement that runs directly. Those that no write reads back (events, audit entries and
// timeline steps) are deferred until the group commits. So are the counters, which most of its writes share.

// deferred is what a group writes as it commits. Its lists only grow, so an earlier
// copy of it undoes whatever was added since.
type deferred struct {
	events   []models.Event
	rows     []pendingStatement
	tallies  []models.Tally
	finished []models.Task
	spans    []models.Span
	// addedTasks is how many numbers the group has given to new tasks.
	addedTasks int64
}

// pendingStatement is a new row of a table, or else a statement with a text of its own.
type pendingStatement struct {
	table *batchedTable
	text  string
	args  []any
}

// changesRows is false for the start or the release of a savepoint.
func (p pendingStatement) changesRows() bool { return len(p.args) > 0 }

// insertBatches are the numbers of rows that a statement may hold. There are
// few, so that every statement stays prepared.
var insertBatches = [...]int{16, 4, 1}

// batchedTable is a table whose new rows go many to a statement.
type batchedTable struct {
	width   int
	inserts [len(insertBatches)]string
}

func batchInserts[T any](c columns[T]) *batchedTable { return batchSparseInserts(c, columns[T]{}) }

// batchSparseInserts is for rows that have values in some columns and are empty in the others.
// The statement spells the empty ones out, since to bind a value costs about as much as to store it.
func batchSparseInserts[T any](filled, empty columns[T]) *batchedTable {
	values := slices.Repeat([]string{"?"}, len(filled.fields))
	for _, f := range empty.fields {
		values = append(values, emptyLiteral(f))
	}
	row := "(" + strings.Join(values, ", ") + ")"
	insert := "INSERT INTO " + filled.table + " (" + strings.Join(append(filled.names(), empty.names()...), ", ") + ") VALUES " + row
	table := &batchedTable{width: len(filled.fields)}
	for n, rows := range insertBatches {
		table.inserts[n] = insert + strings.Repeat(", "+row, rows-1)
	}
	return table
}

// insertLater adds a pending row.
func (tx *Tx) insertLater(table *batchedTable, values []any) {
	tx.addPending(pendingStatement{table: table, args: values})
}

// execLater adds a pending statement. It may run after rows that are added later.
func (tx *Tx) execLater(text string, args ...any) {
	tx.addPending(pendingStatement{text: text, args: args})
}

func (tx *Tx) addPending(p pendingStatement) {
	makeStorable(p.args)
	tx.pending, tx.pendingBytes = append(tx.pending, p), tx.pendingBytes+sizeOf(p.args)
}

// insertAtCommit defers a row.
func (tx *Tx) insertAtCommit(table *batchedTable, values []any) {
	makeStorable(values)
	tx.rows = append(tx.rows, pendingStatement{table: table, args: values})
}

// makeStorable mends text that a database could refuse, since that would fail the whole group.
func makeStorable(values []any) {
	for n, value := range values {
		if text, ok := value.(string); ok && !models.Storable(text) {
			values[n] = strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", "\uFFFD"), "\uFFFD")
		}
	}
}

// sizeOf returns about how many bytes some values take on their way to the database.
func sizeOf(values []any) (size int) {
	for _, value := range values {
		text, _ := value.(string)
		size += 8 + len(text)
	}
	return size
}

// EventCount counts the events that the group has added so far, which is a measure of its work.
func (tx *Tx) EventCount() int { return len(tx.events) }

// takePending returns the statements that are pending, for the caller to send.
func (tx *Tx) takePending() (batch []statement) {
	rest := tx.pending
	tx.pending, tx.pendingBytes, tx.sends = nil, 0, tx.sends+1
	for {
		savepoint := slices.IndexFunc(rest, func(p pendingStatement) bool { return !p.changesRows() })
		if savepoint < 0 {
			return append(batch, combine(rest)...)
		}
		batch = append(append(batch, combine(rest[:savepoint])...), statement{text: rest[savepoint].text})
		rest = rest[savepoint+1:]
	}
}

// combine returns few statements for the new rows of each table, and then the other changes in their order.
func combine(changes []pendingStatement) (batch []statement) {
	var tables []*batchedTable
	var others []statement
	byTable := map[*batchedTable][][]any{}
	for _, p := range changes {
		if p.table == nil {
			others = append(others, statement{text: p.text, args: p.args})
			continue
		}
		if byTable[p.table] == nil {
			tables = append(tables, p.table)
		}
		byTable[p.table] = append(byTable[p.table], p.args)
	}
	for _, table := range tables {
		values := slices.Concat(byTable[table]...)
		for n, rows := range insertBatches {
			for size := rows * table.width; len(values) >= size; values = values[size:] {
				batch = append(batch, statement{text: table.inserts[n], args: values[:size]})
			}
		}
	}
	return append(batch, others...)
}

// commit sends all that is left of the group, and ends its transaction.
func (tx *Tx) commit() error {
	tx.pending = append(tx.pending, tx.rows...)
	tx.saveTallies()
	tx.saveOutcomes()
	var lastTaskSeq int64
	if tx.addedTasks > 0 {
		lastTaskSeq = tx.lastTaskSeq + tx.addedTasks
	}
	return tx.send(append(tx.takePending(), tx.store.dialect.commit(lastTaskSeq, len(tx.events)+len(tx.changed) > 0)...)...)
}

package store

import (
	"fmt"
	"maps"
	"strings"

	"parley/models"
)

// A transaction excludes every other writer, so what it has read stays true until it changes that itself.
// It therefore keeps the rows that it has looked up or written, and can look up ahead, in one round
// trip, what the group's writes say that they will need. Nothing is kept past the commit.

// lookup is a query for at most one row.
type lookup struct {
	// table is the one whose change could change the answer.
	table string
	query string
	// newRow returns a record and where a row is scanned to.
	newRow func() (record any, fields []any)
}

func (c columns[T]) lookup(condition string) *lookup {
	return &lookup{c.table, c.selectWhere + condition, func() (any, []any) {
		record := new(T)
		return record, c.pointers(record)
	}}
}

// valueLookup is for a query of one column.
func valueLookup[T any](table, query string) *lookup {
	return &lookup{table, query, func() (any, []any) {
		value := new(T)
		return value, []any{value}
	}}
}

// Need names something that a write expects to read. It is a hint: a write
// that reads anything else gets the same answers, and waits for each.
type Need struct {
	lookup *lookup
	// first and second are the query's arguments. The second may be nil.
	first, second any
}

func (n Need) args() []any {
	if n.second == nil {
		return []any{n.first}
	}
	return []any{n.first, n.second}
}

// knownRows has, by table, the answer to each need: a pointer to a record that nobody changes, or nil for no row.
// Whatever adds a pending change also remembers the answers that it changes, so a lookup never has to send it.
type knownRows map[string]map[Need]any

func (k knownRows) get(need Need) (record any, known bool) {
	record, known = k[need.lookup.table][need]
	return record, known
}

// forgetTablesIn drops what is known of every table that a statement could change: any whose name is in its text.
func (k knownRows) forgetTablesIn(statement string) {
	maps.DeleteFunc(k, func(table string, _ map[Need]any) bool { return strings.Contains(statement, table) })
}

// remember makes a record, which nobody may change afterwards, the answer to a need.
func (tx *Tx) remember(need Need, record any) {
	rows := tx.known[need.lookup.table]
	if rows == nil {
		rows = map[Need]any{}
		tx.known[need.lookup.table] = rows
	}
	before, wasKnown := rows[need]
	rows[need] = record
	tx.undo = append(tx.undo, func() {
		if rows[need] = before; !wasKnown {
			delete(rows, need)
		}
	})
}

// rememberNew is remember for a row that must be unique. A second one thus fails its own write, and not the whole group when it is sent.
func rememberNew[T any](tx *Tx, need Need, record *T) error {
	earlier, err := lookUp[T](&tx.Reader, need)
	if err != nil {
		return err
	}
	if earlier != nil {
		return fmt.Errorf("%s already has that row", need.lookup.table)
	}
	tx.remember(need, record)
	return nil
}

// lookUp returns a copy of the record that answers a need, or nil if there is none.
func lookUp[T any](r *Reader, need Need) (*T, error) {
	if r.tx == nil {
		return first(where(r, need.lookup.query, need.args(), func() (*T, []any) {
			record, fields := need.lookup.newRow()
			return record.(*T), fields
		}))
	}
	if !r.tx.knows(need) {
		if _, err := r.tx.read(nil, []Need{need}); err != nil {
			return nil, err
		}
	}
	if record, _ := r.tx.known.get(need); record != nil {
		return new(*record.(*T)), nil
	}
	return nil, nil
}

func (tx *Tx) knows(need Need) bool {
	_, known := tx.known.get(need)
	return known
}

// read sends some statements and then, in the same round trip, looks up each of the needs that is not known. It returns all the rows.
func (tx *Tx) read(batch []statement, needs []Need) (records []any, err error) {
	wanted := map[Need]int{} // how often, since a mailbox is read as far as it is needed
	for _, need := range needs {
		if !tx.knows(need) {
			wanted[need]++
		}
	}
	found := map[Need][]any{}
	for need, times := range wanted {
		query, args := need.lookup.query, need.args()
		if need.lookup == mailboxFront {
			query, args = query+tx.store.dialect.skipLocked(), append(args, times)
		}
		if storable(args) {
			batch = append(batch, statement{query, args, func() []any {
				record, fields := need.lookup.newRow()
				found[need], records = append(found[need], record), append(records, record)
				return fields
			}})
		}
	}
	if err := tx.send(batch...); err != nil {
		return nil, err
	}
	for need, times := range wanted {
		var answer any
		if rows := found[need]; len(rows) > 0 && (need.lookup != mailboxFront || len(rows) == times) {
			answer = rows[len(rows)-1]
		}
		tx.remember(need, answer)
	}
	for _, record := range records {
		if task, isTask := record.(*models.Task); isTask {
			tx.remember(NeedTask(task.ID), task)
		}
	}
	return records, nil
}

// readAhead is read for writes that have not begun. The statements must include all that is pending.
// With one more round trip for each step, it goes on to the tasks that those rows lead a write to.
func (tx *Tx) readAhead(batch []statement, needs []Need) error {
	for len(batch)+len(needs) > 0 {
		records, err := tx.read(batch, needs)
		if err != nil {
			return err
		}
		batch, needs = nil, nil
		for _, record := range records {
			switch record := record.(type) {
			case *models.Task:
				if record.ParentID != "" {
					needs = append(needs, NeedTask(record.ParentID))
				}
			case *models.MessageRecord: // a send is a repeat
				needs = append(needs, Need{lookup: taskBySeq, first: record.TaskSeq})
			}
		}
	}
	return nil
}

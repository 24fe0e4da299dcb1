package store

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"strconv"
	"strings"
	"time"

	"parley/models"
)

// Tx is one write's view of the open transaction. What most writes read is known beforehand
// (tx_known.go) and what they change is sent later (tx_deferred.go), so most never wait for the database.
type Tx struct {
	Reader
	deferred
	// Began is the hub's time at which the present write began.
	Began models.Time

	conn *sql.Conn
	// waited is how long the transaction waited for the writers of other processes.
	waited time.Duration
	// lastCursor and lastTaskSeq are as the transaction found them.
	lastCursor, lastTaskSeq int64
	// changed names the records of the registry that the group has written, even if that was undone.
	changed []cacheKey

	// pending is what the database has yet to be sent, pendingBytes about how large that is, and sends how often it was sent.
	pending             []pendingStatement
	pendingBytes, sends int

	// depth counts the attempts that are open.
	depth int

	known knownRows
	// undo takes back each change to known, last first.
	undo []func()

	// lost is the failure after which the transaction cannot go on, if there was one.
	lost error
}

// reset drops all that the last group left, which may be large.
func (tx *Tx) reset() { *tx = Tx{Reader: tx.Reader, conn: tx.conn, known: knownRows{}} }

// begin starts the transaction, and in the same round trip reads what every group needs and what this one does.
func (tx *Tx) begin(needs []Need) error {
	dialect := tx.store.dialect
	_, err := tx.followRegistry(func() (version int64, err error) {
		err = tx.readAhead(append(dialect.begin(&tx.waited), statement{
			text:    "SELECT version, (" + selectLastCursor + "), (" + dialect.selectLastTaskSeq() + ") FROM registry",
			nextRow: func() []any { return []any{&version, &tx.lastCursor, &tx.lastTaskSeq} },
		}), needs)
		return version, err
	})
	return err
}

// statement is one of several that go to the database together.
type statement struct {
	text string
	args []any
	// nextRow is set for a query. It returns where the next row of the result is scanned to.
	nextRow func() []any
}

// resultRows is a query's result, from either driver.
type resultRows interface {
	Next() bool
	Scan(fields ...any) error
	Err() error
}

func (s statement) scanAll(result resultRows) error {
	for result.Next() {
		if err := result.Scan(s.nextRow()...); err != nil {
			return err
		}
	}
	return result.Err()
}

// send runs statements in order, in one round trip. No savepoint covers them, so a failure loses the transaction.
func (tx *Tx) send(batch ...statement) error {
	if tx.lost == nil && len(batch) > 0 {
		tx.lost = tx.store.dialect.send(tx.ctx, tx.conn, batch)
	}
	return tx.lost
}

// Attempt runs fn, and undoes what it did if it fails. Its savepoint is pending like any
// other statement, and is left out if the database has heard nothing of fn by its end.
func (tx *Tx) Attempt(fn func() error) error {
	deferredBefore, changedBefore, undoBefore, sendsBefore := tx.deferred, len(tx.changed), len(tx.undo), tx.sends
	savepoint, place := "SAVEPOINT attempt_"+strconv.Itoa(tx.depth), len(tx.pending)
	tx.pending = append(tx.pending, pendingStatement{text: savepoint})

	tx.depth++
	failure := models.Catch(fn)
	tx.depth--
	if tx.lost == nil && failure != nil && tx.store.dialect.transient(failure) {
		tx.lost = failure
	}
	if tx.lost != nil {
		return tx.lost
	}
	switch sent := tx.sends != sendsBefore; {
	case sent && failure == nil:
		tx.pending = append(tx.pending, pendingStatement{text: "RELEASE " + savepoint})
	case sent:
		tx.pending = []pendingStatement{{text: "RELEASE " + savepoint}}
		tx.lost = tx.execAlone("ROLLBACK TO " + savepoint)
	case failure == nil:
		tx.pending = slices.Delete(tx.pending, place, place+1)
	default:
		tx.pending = slices.Delete(tx.pending, place, len(tx.pending))
	}
	if failure != nil {
		tx.deferred = deferredBefore
		tx.cache.dropChanged(tx.changed[changedBefore:]...)
		for _, undo := range slices.Backward(tx.undo[undoBefore:]) {
			undo()
		}
		tx.undo = tx.undo[:undoBefore]
	}
	return cmp.Or(tx.lost, failure)
}

// execAlone runs a statement without preparing it, which a transaction that has failed does not allow.
func (tx *Tx) execAlone(text string) error {
	_, err := tx.conn.ExecContext(tx.ctx, text)
	return queryFailed(tx.ctx, text, err)
}

// directConn is how GORM and plain SQL reach a transaction. They find in it all that was written before them.
type directConn struct{ tx *Tx }

// before gets the transaction ready for a statement that is about to run.
func (c directConn) before(query string) error {
	tx, reads := c.tx, strings.HasPrefix(query, "SELECT")
	if !reads {
		tx.known.forgetTablesIn(query)
	}
	// SQLite goes on after a query that failed, so reading needs no savepoint there.
	if reads && !tx.store.dialect.remote() && !slices.ContainsFunc(tx.pending, pendingStatement.changesRows) {
		return tx.lost
	}
	return tx.send(tx.takePending()...)
}

func (c directConn) PrepareContext(ctx context.Context, query string) (*sql.Stmt, error) {
	if err := c.before(query); err != nil {
		return nil, err
	}
	return c.tx.conn.PrepareContext(ctx, query)
}

func (c directConn) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	if err := c.before(query); err != nil {
		return nil, err
	}
	return c.tx.conn.ExecContext(ctx, query, args...)
}

func (c directConn) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if err := c.before(query); err != nil {
		return nil, err
	}
	return c.tx.conn.QueryContext(ctx, query, args...)
}

func (c directConn) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	if c.before(query) != nil { // only a context that has ended makes a Row with an error; Attempt reports the real one
		var cancel context.CancelFunc
		ctx, cancel = context.WithCancel(ctx)
		cancel()
	}
	return c.tx.conn.QueryRowContext(ctx, query, args...)
}

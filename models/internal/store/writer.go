package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"sync/atomic"

	"parley/models"
)

// maxGroup bounds how many writes share a commit, and so how long the first waits.
const maxGroup = 256

var errClosed = errors.New("the store is closed")

// Tx is one write's view of the open transaction.
type Tx struct {
	Reader
	deferred
	// lastCursor and backlogs are the stored values, read at most once for a group. They change only when it commits.
	lastCursor *int64
	backlogs   map[string]int64

	registryChanged bool
}

type queuedWrite struct {
	ctx  context.Context
	run  func(*Tx) error
	err  error
	done chan struct{}
}

// writer runs every write of the process, one after another. Whatever has
// queued while it was busy becomes the next transaction, so concurrent writes
// share one sync to disk and a lone write waits for no timer.
type writer struct {
	store    *Store
	pool     *sql.DB
	onCommit func([]models.Event)

	intake  sync.RWMutex // held to send on queue, and exclusively to close it
	closed  bool
	queue   chan *queuedWrite
	stopped chan struct{}

	// grouped counts the writes that had to share a commit.
	grouped atomic.Int64

	conn *sql.Conn
	tx   *Tx
}

func startWriter(s *Store, pool *sql.DB, onCommit func([]models.Event)) *writer {
	w := &writer{store: s, pool: pool, onCommit: onCommit, queue: make(chan *queuedWrite, maxGroup), stopped: make(chan struct{})}
	go w.loop()
	return w
}

// Write runs fn in a transaction and returns once that is durable. If fn
// fails, nothing that it did is kept. It must not wait for anything: every
// other write waits for it.
func (s *Store) Write(ctx context.Context, fn func(*Tx) error) error {
	j := &queuedWrite{ctx: ctx, run: fn, done: make(chan struct{})}
	if err := s.writer.enqueue(j); err != nil {
		return err
	}
	<-j.done
	return j.err
}

// Contention returns how many writes found others queued before them since it was last called.
func (s *Store) Contention() int64 { return s.writer.grouped.Swap(0) }

func (w *writer) enqueue(j *queuedWrite) error {
	w.intake.RLock()
	defer w.intake.RUnlock()
	if w.closed {
		return errClosed
	}
	select {
	case w.queue <- j:
		return nil
	case <-j.ctx.Done():
		return context.Cause(j.ctx)
	}
}

func (w *writer) isClosed() bool {
	w.intake.RLock()
	defer w.intake.RUnlock()
	return w.closed
}

func (w *writer) stop() error {
	w.intake.Lock()
	if !w.closed {
		w.closed = true
		close(w.queue)
	}
	w.intake.Unlock()
	<-w.stopped
	return w.pool.Close()
}

func (w *writer) loop() {
	defer close(w.stopped)
	defer w.disconnect()
	for first := range w.queue {
		group := []*queuedWrite{first}
		for len(w.queue) > 0 && len(group) < maxGroup {
			group = append(group, <-w.queue)
		}
		w.grouped.Add(int64(len(group) - 1))
		err := models.Catch(func() error { return w.commit(group) })
		if err != nil {
			w.disconnect()
		}
		for _, j := range group {
			if err != nil {
				j.err = err // even a refusal may rest on a write that is now undone
			}
			close(j.done)
		}
	}
}

func (w *writer) commit(group []*queuedWrite) error {
	if err := w.begin(); err != nil {
		return err
	}
	tx := w.tx
	*tx = Tx{Reader: tx.Reader, backlogs: map[string]int64{}}
	if _, err := tx.RegistryVersion(); err != nil {
		return err
	}
	for _, j := range group {
		if err := tx.runInSavepoint(j); err != nil {
			return err
		}
	}
	if err := tx.flush(); err != nil {
		return err
	}
	if err := tx.exec(w.store.dialect.commit(len(tx.events) > 0 || tx.registryChanged)); err != nil {
		return err
	}
	if tx.registryChanged {
		w.store.cache.clear()
	}
	if w.onCommit != nil {
		w.onCommit(tx.events)
	}
	return nil
}

// runInSavepoint leaves the write's own outcome in j. An error from it
// means that the transaction is lost.
func (tx *Tx) runInSavepoint(j *queuedWrite) error {
	if j.err = context.Cause(j.ctx); j.err != nil {
		return nil
	}
	j.err = tx.Attempt(func() error { return models.Catch(func() error { return j.run(tx) }) })
	if lost, ok := errors.AsType[lostError](j.err); ok {
		return lost.error
	}
	return nil
}

// lostError is a failure after which the transaction cannot go on.
type lostError struct{ error }

func (e lostError) Unwrap() error { return e.error }

// Attempt runs fn, and undoes what it did if it fails.
func (tx *Tx) Attempt(fn func() error) error {
	if err := tx.exec("SAVEPOINT attempt"); err != nil {
		return lostError{err}
	}
	before := tx.deferred
	failure := fn()
	if failure != nil {
		if tx.store.dialect.transient(failure) {
			return lostError{failure}
		}
		if err := tx.exec("ROLLBACK TO SAVEPOINT attempt"); err != nil {
			return lostError{err}
		}
		tx.deferred = before
		if tx.registryChanged {
			tx.cache.clear()
		}
	}
	if err := tx.exec("RELEASE SAVEPOINT attempt"); err != nil {
		return lostError{err}
	}
	return failure
}

// begin starts a transaction, on a new connection if the old one has died since it was last used.
func (w *writer) begin() error {
	if w.conn != nil {
		err := w.tx.exec(w.store.dialect.begin())
		if err == nil || w.conn.PingContext(context.Background()) == nil {
			return err
		}
		w.disconnect()
	}
	if err := w.connect(); err != nil {
		return err
	}
	return w.tx.exec(w.store.dialect.begin())
}

func (w *writer) connect() error {
	conn, err := w.pool.Conn(context.Background())
	if err != nil {
		return err
	}
	orm, err := openORM(w.store.dialect, conn)
	if err == nil {
		_, err = conn.ExecContext(context.Background(), w.store.dialect.writerSettings())
	}
	if err != nil {
		return errors.Join(err, conn.Close())
	}
	w.conn, w.tx = conn, &Tx{Reader: Reader{store: w.store, ctx: context.Background(), pool: conn, orm: orm, cache: &registryCache{}}}
	return nil
}

// disconnect abandons any open transaction, and with it the writer's cache.
func (w *writer) disconnect() {
	if w.conn != nil {
		_ = w.tx.exec("ROLLBACK") // fails when there is no transaction
		_ = w.conn.Close()
		w.conn, w.tx = nil, nil
	}
}

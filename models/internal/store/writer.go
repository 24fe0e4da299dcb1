package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"parley/models"
)

// minShare is the least writer time that a caller gets in a group.
const minShare = 500 * time.Microsecond

// Tx is one write's view of the open transaction.
type Tx struct {
	Reader
	deferred
	// Began is the hub's time at which the present write began.
	Began models.Time
	// lastCursor and backlogs are the stored values, read at most once for a group. They change only when it commits.
	lastCursor *int64
	backlogs   map[string]int64
	// changed names the records of the registry that the group has written, even if that was undone.
	changed []cacheKey
}

// writer runs every write of the process, one after another. Whatever has
// queued while it was busy becomes the next transaction, so concurrent writes
// share one sync to disk and a lone write waits for no timer.
type writer struct {
	store   *Store
	pool    *sql.DB
	options Options

	queue   *writeQueue
	stopped chan struct{}
	// grouped counts the writes that had to share a commit.
	grouped atomic.Int64
	// commitTook is how long the last commit took. A busy caller may keep others waiting about as long again.
	commitTook time.Duration

	// wasDown says that the hub has just started, was paused or lost its storage. See writer_downtime.go.
	wasDown, watching atomic.Bool
	lookedAt          time.Time

	// committing is locked for each group, and by whatever must keep the writer waiting.
	committing sync.Mutex

	conn *sql.Conn
	tx   *Tx
}

func startWriter(s *Store, pool *sql.DB, options Options) *writer {
	if options.Now == nil {
		options.Now = func() models.Time { return models.TimeOf(time.Now()) }
	}
	w := &writer{store: s, pool: pool, options: options, queue: newWriteQueue(), stopped: make(chan struct{})}
	go w.loop()
	return w
}

// Write is WriteFor for the hub's own work.
func (s *Store) Write(ctx context.Context, fn func(*Tx) error) error { return s.WriteFor(ctx, "", fn) }

// WriteFor runs fn in a transaction when it is that caller's turn, and returns once that is durable.
// If fn fails, nothing that it did is kept. It must not wait for anything: every other write waits for it.
func (s *Store) WriteFor(ctx context.Context, caller string, fn func(*Tx) error) error {
	j := &queuedWrite{ctx: ctx, caller: caller, run: fn, done: make(chan struct{})}
	if err := s.writer.queue.add(j); err != nil {
		return err
	}
	select {
	case <-j.done:
	case <-ctx.Done():
		if s.writer.queue.withdraw(j) {
			return context.Cause(ctx)
		}
		<-j.done
	}
	return j.err
}

// Contention returns how many writes found others queued before them since it was last called.
func (s *Store) Contention() int64 { return s.writer.grouped.Swap(0) }

func (w *writer) stop() error {
	w.queue.close()
	<-w.stopped
	return w.pool.Close()
}

func (w *writer) loop() {
	defer close(w.stopped)
	defer w.disconnect()
	for {
		closed, group := w.queue.isClosed(), newWriteGroup(max(w.commitTook, minShare))
		if w.queue.next(group) != nil {
			w.runGroup(group)
			continue
		}
		if closed {
			return
		}
		select {
		case <-w.queue.wake:
		case <-w.nextLook():
		}
	}
}

// runGroup commits a group that has its first write, and answers all its writes.
func (w *writer) runGroup(group *writeGroup) {
	err := models.Catch(func() error { return w.commit(group) })
	if err != nil {
		w.disconnect()
		w.wasDown.Store(true)
		for w.queue.next(group) != nil { // those behind it do not each wait for the same failure
			continue
		}
	}
	w.grouped.Add(int64(len(group.writes) - 1))
	for _, j := range group.writes {
		if err != nil {
			j.err = err // even a refusal may rest on a write that is now undone
		}
		close(j.done)
	}
}

func (w *writer) commit(group *writeGroup) error {
	w.committing.Lock()
	defer w.committing.Unlock()
	if err := w.begin(); err != nil {
		return err
	}
	tx := w.tx
	*tx = Tx{Reader: tx.Reader, backlogs: map[string]int64{}}
	if _, err := tx.RegistryVersion(); err != nil {
		return err
	}
	for j := group.writes[0]; j != nil; j = w.queue.next(group) {
		tx.Began = w.options.Now()
		if err := w.restartLeasesIfWasDown(tx.Began); err != nil {
			return err
		}
		began := time.Now()
		if err := tx.runInSavepoint(j); err != nil {
			return err
		}
		group.used[j.caller] += time.Since(began)
	}
	if err := tx.flush(); err != nil {
		return err
	}
	began := time.Now()
	if err := tx.exec(w.store.dialect.commit(len(tx.events)+len(tx.changed) > 0)); err != nil {
		return err
	}
	w.commitTook = time.Since(began)
	w.store.cache.dropChanged(tx.changed...)
	if w.options.OnCommit != nil {
		w.options.OnCommit(tx.events)
	}
	w.exportSpans()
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
	before, changedBefore := tx.deferred, len(tx.changed)
	failure := fn()
	if failure != nil {
		if tx.store.dialect.transient(failure) {
			return lostError{failure}
		}
		if err := tx.exec("ROLLBACK TO SAVEPOINT attempt"); err != nil {
			return lostError{err}
		}
		tx.deferred = before
		tx.cache.dropChanged(tx.changed[changedBefore:]...)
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

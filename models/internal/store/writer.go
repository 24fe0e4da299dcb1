package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"parley/models"
)

const (
	// minShare is the least writer time that a caller gets in a group.
	minShare = 500 * time.Microsecond
	// maxGathering bounds what one long turn of another process can add to the next write of this one.
	maxGathering = 10 * time.Millisecond
	// maxBatchBytes is how much may be pending when a write ends. More is sent then, in that write's time.
	maxBatchBytes = 256 << 10
	// maxLocalPending is how many statements may wait for SQLite. They are few, so that a caller's share counts what its writes cost.
	maxLocalPending = 8
	// needsAtStart is about how many needs are read as a group begins. needsLater is how many when a write
	// comes whose own are not known, which may be often if the group has to forget what it knows.
	needsAtStart, needsLater = 2048, 64
)

// writer runs every write of the process, one after another. Whatever has
// queued while it was busy becomes the next transaction, so concurrent writes
// share one sync to disk and a lone write does not wait for company.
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
	// gatherFor is how long the writer lets writes gather after a group. It is 0 unless other processes write too.
	gatherFor time.Duration

	// wasDown says that the hub has just started, was paused or lost its storage. See writer_downtime.go.
	wasDown, watching atomic.Bool
	lookedAt          time.Time

	// committing is locked for each group, and by whatever must keep the writer waiting.
	committing sync.Mutex

	// tx has the writer's connection, and is nil while there is none.
	tx *Tx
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
func (s *Store) WriteFor(ctx context.Context, caller string, fn func(*Tx) error, needs ...Need) error {
	j := &queuedWrite{ctx: ctx, caller: caller, needs: needs, run: fn, done: make(chan struct{})}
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

// ReadsAhead reports whether a write's needs are used. They are only for a database across a network.
func (s *Store) ReadsAhead() bool { return s.dialect.remote() }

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
		group.refusesLate = w.store.dialect.remote()
		if w.queue.next(group) != nil {
			w.runGroup(group)
			time.Sleep(w.gatherFor)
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
	if err := w.begin(group); err != nil {
		return err
	}
	tx := w.tx
	defer tx.reset()
	w.gatherFor = nextGathering(w.gatherFor, tx.waited)
	for j := group.writes[0]; j != nil; j = w.queue.next(group) {
		tx.Began = w.options.Now()
		if err := w.restartLeasesIfWasDown(tx.Began); err != nil {
			return err
		}
		began := time.Now()
		if err := w.run(j, group); err != nil {
			return err
		}
		group.used[j.caller] += time.Since(began)
	}
	began := time.Now()
	if err := tx.commit(); err != nil {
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

// nextGathering returns how long to gather writes next, given how long the last group did and then still waited for its turn.
// A group is closed when it asks for its turn. So while another process has it, asking later costs no time and makes a larger group.
func nextGathering(gathered, waited time.Duration) time.Duration {
	if waited <= 0 {
		return gathered * 7 / 8
	}
	return min(gathered+waited/4, maxGathering)
}

// run leaves a write's own outcome in j. An error from it means that the transaction is lost.
func (w *writer) run(j *queuedWrite, group *writeGroup) error {
	if j.err = context.Cause(j.ctx); j.err != nil {
		return nil
	}
	tx, remote := w.tx, w.store.dialect.remote()
	if remote && slices.ContainsFunc(j.needs, func(need Need) bool { return !tx.knows(need) }) {
		if err := tx.readAhead(tx.takePending(), w.queue.needsAhead(group, needsLater)); err != nil {
			return err
		}
	}
	j.err = tx.Attempt(func() error { return j.run(tx) })
	tx.undo = nil // or the group would keep every version of a row, which may be large
	if !remote && len(tx.pending) >= maxLocalPending || tx.pendingBytes > maxBatchBytes {
		return tx.send(tx.takePending()...)
	}
	return tx.lost
}

// begin starts a group's transaction, on a new connection if the old one has died since it was last used.
func (w *writer) begin(group *writeGroup) error {
	var needs []Need
	if w.store.dialect.remote() {
		needs = w.queue.needsAhead(group, needsAtStart)
	}
	if w.tx != nil {
		err := w.tx.begin(needs)
		if err == nil || w.tx.conn.PingContext(context.Background()) == nil {
			return err
		}
		w.disconnect()
	}
	if err := w.connect(); err != nil {
		return err
	}
	return w.tx.begin(needs)
}

func (w *writer) connect() error {
	conn, err := w.pool.Conn(context.Background())
	if err != nil {
		return err
	}
	tx := &Tx{conn: conn}
	tx.Reader = Reader{store: w.store, ctx: context.Background(), pool: directConn{tx}, cache: &registryCache{}, tx: tx}
	tx.reset()
	if tx.orm, err = openORM(w.store.dialect, tx.pool); err == nil {
		err = tx.execAlone(w.store.dialect.writerSettings())
	}
	if err != nil {
		return errors.Join(err, conn.Close())
	}
	w.tx = tx
	return nil
}

// disconnect abandons any open transaction, and with it the writer's cache.
func (w *writer) disconnect() {
	if w.tx != nil {
		_ = w.tx.execAlone("ROLLBACK") // fails when there is no transaction
		_ = w.tx.conn.Close()
		w.tx = nil
	}
}

package store

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"
)

// maxGroup bounds how many writes share a commit, and so how long the first waits.
const maxGroup = 256

var errClosed = errors.New("the store is closed")

type queuedWrite struct {
	ctx    context.Context
	caller string
	needs  []Need
	run    func(*Tx) error
	// number is the write's place in the order of arrival.
	number int64
	err    error
	done   chan struct{}
}

// writeQueue holds the writes that wait for the writer. Callers take
// turns, so one that has many waiting delays another by only a few of them.
type writeQueue struct {
	mu sync.Mutex
	// turns has the callers with a write waiting, the next one first. waiting has their writes, oldest first.
	turns   []string
	waiting map[string][]*queuedWrite
	arrived int64
	closed  bool
	// wake receives after a write was added, or the queue was closed.
	wake chan struct{}
}

func newWriteQueue() *writeQueue {
	return &writeQueue{waiting: map[string][]*queuedWrite{}, wake: make(chan struct{}, 1)}
}

func (q *writeQueue) add(j *queuedWrite) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.closed {
		return errClosed
	}
	q.arrived++
	j.number = q.arrived
	if len(q.waiting[j.caller]) == 0 {
		q.turns = append(q.turns, j.caller)
	}
	q.waiting[j.caller] = append(q.waiting[j.caller], j)
	q.signal()
	return nil
}

func (q *writeQueue) signal() {
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

// close refuses further writes. Those that wait are still given out.
func (q *writeQueue) close() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.closed = true
	q.signal()
}

func (q *writeQueue) isClosed() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.closed
}

// withdraw removes a write, and reports false if the writer has already taken it.
func (q *writeQueue) withdraw(j *queuedWrite) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	n := slices.Index(q.waiting[j.caller], j)
	if n < 0 {
		return false
	}
	if q.waiting[j.caller] = slices.Delete(q.waiting[j.caller], n, n+1); len(q.waiting[j.caller]) == 0 {
		delete(q.waiting, j.caller)
		q.turns = slices.DeleteFunc(q.turns, func(caller string) bool { return caller == j.caller })
	}
	return true
}

// writeGroup is the writes that share one commit.
type writeGroup struct {
	writes []*queuedWrite
	// lastArrived is the number of the last write that had arrived when the group began.
	lastArrived int64
	// used is the time that each caller's writes have taken.
	used map[string]time.Duration
	// share is how much a caller may use once someoneWaits: another needs only the commit, to be answered or to get its turn.
	share        time.Duration
	someoneWaits bool
	// refusesLate keeps out the writes that arrive after the group began. Nothing was read ahead for them.
	refusesLate bool
}

func newWriteGroup(share time.Duration) *writeGroup {
	return &writeGroup{used: map[string]time.Duration{}, share: share}
}

// takes reports whether a write joins the group. A caller's first one does even if it came late,
// unless the group refuses those; that caller then waits for the commit.
func (g *writeGroup) takes(j *queuedWrite) bool {
	used, joined := g.used[j.caller]
	late := j.number > g.lastArrived
	switch {
	case joined:
		return !late && (!g.someoneWaits || used < g.share)
	case late && g.refusesLate:
		g.someoneWaits = true
		return false
	}
	return true
}

// needsAhead returns the needs of the group's latest write, and of those that are likely to follow it, until it has a number of them.
func (q *writeQueue) needsAhead(g *writeGroup, limit int) []Need {
	q.mu.Lock()
	defer q.mu.Unlock()
	needs, writes := slices.Clone(g.writes[len(g.writes)-1].needs), len(g.writes)
	for round, more := 0, true; more; round++ {
		more = false
		for _, caller := range q.turns {
			if writes == maxGroup || len(needs) >= limit {
				return needs
			}
			if waiting := q.waiting[caller]; round < len(waiting) && waiting[round].number <= g.lastArrived {
				needs, writes, more = append(needs, waiting[round].needs...), writes+1, true
			}
		}
	}
	return needs
}

// next moves the write whose turn it is into the group, or returns nil when the group is complete.
func (q *writeQueue) next(g *writeGroup) *queuedWrite {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(g.writes) == 0 {
		g.lastArrived = q.arrived
	}
	turn := slices.IndexFunc(q.turns, func(caller string) bool { return g.takes(q.waiting[caller][0]) })
	if turn < 0 || len(g.writes) == maxGroup {
		return nil
	}
	caller := q.turns[turn]
	j, rest := q.waiting[caller][0], q.waiting[caller][1:]
	q.waiting[caller][0] = nil // or the slice would keep the write's content in memory
	q.turns = slices.Delete(q.turns, turn, turn+1)
	if len(rest) == 0 {
		delete(q.waiting, caller)
	} else {
		q.waiting[caller], q.turns = rest, append(q.turns, caller)
	}
	g.writes = append(g.writes, j)
	g.used[caller] += 0
	g.someoneWaits = g.someoneWaits || len(rest) == 0 || rest[0].number > g.lastArrived
	return j
}

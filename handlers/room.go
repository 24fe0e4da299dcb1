package handlers

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
)

// room bounds the bytes of bodies in memory. A caller may fill half of it, so
// that one caller's flood leaves the rest for the others.
type room struct {
	half   int64
	all    *semaphore.Weighted
	mu     sync.Mutex
	shares map[string]*share
}

// share is one caller's half, for as long as it has bodies in the room or waiting.
type share struct {
	free   *semaphore.Weighted
	bodies int
}

func newRoom(half int64) *room {
	return &room{half: half, all: semaphore.NewWeighted(2 * half), shares: map[string]*share{}}
}

// space is what one body has of a room.
type space struct {
	room   *room
	caller string
	share  *share
	size   int64
	// aside says that the space counts only against its caller.
	aside bool
}

// take waits for space, in the order of asking. Leave it when the body is no longer in use.
func (r *room) take(ctx context.Context, caller string, size int64) (*space, error) {
	s := &space{room: r, caller: caller, share: r.join(caller)}
	err := s.share.free.Acquire(ctx, size)
	if err == nil {
		if err = r.all.Acquire(ctx, size); err == nil {
			s.size = size
			return s, nil
		}
		s.share.free.Release(size)
	}
	s.leave()
	return nil, err
}

func (r *room) join(caller string) *share {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.shares[caller] == nil {
		r.shares[caller] = &share{free: semaphore.NewWeighted(r.half)}
	}
	r.shares[caller].bodies++
	return r.shares[caller]
}

// shrink gives back what the body turned out not to need.
func (s *space) shrink(size int64) {
	if spare := s.size - size; spare > 0 {
		s.size = size
		if !s.aside {
			s.room.all.Release(spare)
		}
		s.share.free.Release(spare)
	}
}

// stepAside keeps the space from its own caller but from nobody else, for what a slow peer can drag out.
func (s *space) stepAside() {
	if !s.aside {
		s.aside = true
		s.room.all.Release(s.size)
	}
}

func (s *space) leave() {
	s.shrink(0)
	s.room.mu.Lock()
	defer s.room.mu.Unlock()
	if s.share.bodies--; s.share.bodies == 0 {
		delete(s.room.shares, s.caller)
	}
}

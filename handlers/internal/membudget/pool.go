package membudget

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
)

// memoryPool limits how many bytes are reserved at once. One caller may reserve half of
// the pool, so that its flood leaves the other half for the rest.
type memoryPool struct {
	perCaller int64
	shared    *semaphore.Weighted
	mu        sync.Mutex
	shares    map[string]*callerShare
}

// callerShare is one caller's half of a pool. It exists while the caller has a reservation or waits for one.
type callerShare struct {
	free         *semaphore.Weighted
	reservations int
}

func newMemoryPool(perCaller int64) *memoryPool {
	return &memoryPool{perCaller: perCaller, shared: semaphore.NewWeighted(2 * perCaller), shares: map[string]*callerShare{}}
}

// reservation is the bytes that one body or reply has reserved in a pool.
type reservation struct {
	pool   *memoryPool
	caller string
	share  *callerShare
	size   int64
	// sharedReleased is true once the bytes count only against the caller's share.
	sharedReleased bool
}

// reserve waits until size bytes are free, first come first served. The caller releases them.
func (p *memoryPool) reserve(ctx context.Context, caller string, size int64) (*reservation, error) {
	r := &reservation{pool: p, caller: caller, share: p.addReservation(caller)}
	if err := r.share.free.Acquire(ctx, size); err != nil {
		r.release()
		return nil, err
	}
	if err := p.shared.Acquire(ctx, size); err != nil {
		r.share.free.Release(size)
		r.release()
		return nil, err
	}
	r.size = size
	return r, nil
}

func (p *memoryPool) addReservation(caller string) *callerShare {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shares[caller] == nil {
		p.shares[caller] = &callerShare{free: semaphore.NewWeighted(p.perCaller)}
	}
	p.shares[caller].reservations++
	return p.shares[caller]
}

// shrink frees the reserved bytes beyond size.
func (r *reservation) shrink(size int64) {
	if spare := r.size - size; spare > 0 {
		r.size = size
		if !r.sharedReleased {
			r.pool.shared.Release(spare)
		}
		r.share.free.Release(spare)
	}
}

// releaseShared frees the bytes for other callers, and still counts them against this
// one. It is called before a step that a slow peer can prolong.
func (r *reservation) releaseShared() {
	if !r.sharedReleased {
		r.sharedReleased = true
		r.pool.shared.Release(r.size)
	}
}

func (r *reservation) release() {
	r.shrink(0)
	r.pool.mu.Lock()
	defer r.pool.mu.Unlock()
	if r.share.reservations--; r.share.reservations == 0 {
		delete(r.pool.shares, r.caller)
	}
}

// mediumDivisor divides the size of the largest body to give that of the largest medium one.
const mediumDivisor = 16

// tieredPool is two pools, chosen by size, so that medium bodies never queue behind a flood of large ones.
type tieredPool struct {
	largest       int64
	medium, large *memoryPool
}

func newTieredPool(largest int64) *tieredPool {
	return &tieredPool{largest: largest, medium: newMemoryPool(largest), large: newMemoryPool(largest)}
}

func (t *tieredPool) reserve(ctx context.Context, caller string, size int64) (*reservation, error) {
	if size <= t.largest/mediumDivisor {
		return t.medium.reserve(ctx, caller, size)
	}
	return t.large.reserve(ctx, caller, min(size, t.largest))
}

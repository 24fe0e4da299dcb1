package membudget

import (
	"context"

	"parley/models/hub"
)

// page is the hub.Memory of a page, which loads several pieces of content one after another. If it reserved
// each by itself, it could wait for memory that it holds. So it reserves the most that a medium reply may
// have and then, if its pieces outgrow that, the most that a large one may.
type page struct {
	account *account
	// loaded is the bytes of all its pieces so far, and covered is how many its reservations stand for.
	loaded, covered int64
}

// ForPage returns the context in which a request that passed Middleware loads a page. Its body must have been read.
func ForPage(ctx context.Context) context.Context {
	a := accountOf(ctx)
	if a == nil {
		return ctx
	}
	return hub.WithMemory(ctx, &page{account: a})
}

// ForFrame returns the context in which a page's socket loads one frame. Call release once the frame is made.
func (b *Budget) ForFrame(ctx context.Context) (_ context.Context, release func()) {
	a := &account{Replies: Replies{budget: b}}
	return hub.WithMemory(ctx, &page{account: a}), a.release
}

// Reserve waits for memory for one more piece of the page.
func (p *page) Reserve(ctx context.Context, caller string, size int64) error {
	a, pools := p.account, p.account.budget.replies
	a.mu.Lock()
	defer a.mu.Unlock()
	if p.loaded = min(p.loaded+size, pools.largest); p.loaded <= p.covered || a.released {
		return nil
	}
	wanted := pools.largest / mediumDivisor
	if p.loaded > wanted {
		wanted = pools.largest
	}
	for _, reply := range a.replies {
		reply.releaseShared() // the wait may be long
	}
	reply, err := pools.reserve(ctx, caller, wanted)
	if err != nil {
		return context.Cause(ctx)
	}
	a.replies, p.covered = append(a.replies, reply), wanted
	return nil
}

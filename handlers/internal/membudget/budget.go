// Package membudget bounds the memory that large request bodies and large replies take.
// A request reserves their bytes before it loads them, and waits when too few are free.
package membudget

import (
	"context"
	"net/http"
	"sync"
	"time"

	"parley/models"
	"parley/models/hub"
)

// batchWait is how long a request that has reserved memory for one reply waits for more. The
// wait is short because its own earlier reservations may be what blocks it.
const batchWait = time.Second

// Budget is the memory that all requests share: one part for large bodies, and one for large replies.
type Budget struct{ bodies, replies *tieredPool }

// New returns the budget of a hub whose largest body has that many bytes.
func New(largest int64) *Budget {
	return &Budget{bodies: newTieredPool(largest), replies: newTieredPool(largest)}
}

// account is the memory that one request has reserved for its body and its replies. It is the hub.Memory of the request.
type account struct {
	http.ResponseWriter
	Replies
	body PacedBody
}

// Replies is a hub.Memory: what one request, or one goroutine of a socket, has reserved for the content that it sends.
type Replies struct {
	budget *Budget

	mu      sync.Mutex // the calls of an MCP batch run side by side
	replies []*reservation
	// released says that nothing more is reserved, since nothing would free it.
	released bool
}

// NewReplies returns memory that belongs to no request. The caller releases it.
func (b *Budget) NewReplies() *Replies { return &Replies{budget: b} }

// Middleware gives each request an account, and a read deadline in case no route reads its body. It
// frees the account when the route returns, not when the request's context ends: that happens as
// soon as the caller hangs up, while the memory is still in use.
func (b *Budget) Middleware(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength != 0 {
			_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(StallLimit)) // a test's recorder has none
		}
		a := &account{ResponseWriter: w, Replies: Replies{budget: b}}
		defer a.release()
		next.ServeHTTP(a, r.WithContext(hub.WithMemory(r.Context(), a)))
	})
}

func accountOf(ctx context.Context) *account {
	a, _ := hub.MemoryOf(ctx).(*account)
	return a
}

// ReleaseBody frees the memory of a request's body. Nothing may refer to that body any more.
func ReleaseBody(ctx context.Context) {
	if a := accountOf(ctx); a != nil {
		a.body.Release()
	}
}

// ReleaseAll frees all the memory of a request that continues as a socket. What that sends needs Replies of its own.
func ReleaseAll(ctx context.Context) {
	if a := accountOf(ctx); a != nil {
		a.release()
	}
}

func (a *account) release() {
	a.mu.Lock()
	a.released = true
	a.mu.Unlock()
	a.Release()
}

// Release frees the body and the replies of a request that continues as a stream.
func (a *account) Release() {
	a.body.Release()
	a.Replies.Release()
}

// Release frees what has been reserved. More may be reserved afterwards.
func (a *Replies) Release() {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, reply := range a.replies {
		reply.release()
	}
	a.replies = nil
}

// Reserve waits for memory for a reply. The first reply has no time limit,
// since it may answer a write that has already happened.
func (a *Replies) Reserve(ctx context.Context, caller string, size int64) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.released {
		return nil
	}
	if len(a.replies) > 0 {
		var cancel func()
		ctx, cancel = context.WithTimeoutCause(ctx, batchWait, models.Errorf(models.RateLimited,
			"one reply has no room for so many large tasks; repeat this call by itself, with the same ids").After(time.Second))
		defer cancel()
	}
	reply, err := a.budget.replies.reserve(ctx, caller, size)
	if err != nil {
		return context.Cause(ctx)
	}
	a.replies = append(a.replies, reply)
	return nil
}

// ReleaseShared frees the memory for other callers, and still counts it against this one.
// Call it before sending, so that a slow reader delays no other caller.
func (a *Replies) ReleaseShared() {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, reply := range a.replies {
		reply.releaseShared()
	}
}

// Write sends the reply at its reader's pace.
func (a *account) Write(p []byte) (int, error) {
	a.ReleaseShared()
	return a.ResponseWriter.Write(p)
}

// Unwrap lets a ResponseController reach the connection.
func (a *account) Unwrap() http.ResponseWriter { return a.ResponseWriter }

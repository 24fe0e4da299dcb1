package handlers

import (
	"context"
	"net/http"
	"sync"
	"time"

	"parley/models"
	"parley/models/hub"
)

// batchWait is how long a request that already has room for one reply waits
// for more. It may be waiting for itself.
const batchWait = time.Second

// meter is the room that one request has for its body and its reply.
type meter struct {
	http.ResponseWriter
	gate *Gate
	body pacedBody

	mu      sync.Mutex // the calls of an MCP batch run side by side
	replies []*space
	settled bool
}

// Meter bounds the memory of requests, and keeps a body that no route reads from
// holding its connection for ever. Room is freed when the route has returned; the
// request's context would not do for that, since it ends as soon as the caller hangs up.
func (g *Gate) Meter(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength != 0 {
			_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(StallLimit)) // a test's recorder has none
		}
		m := &meter{ResponseWriter: w, gate: g}
		defer m.settle()
		next.ServeHTTP(m, r.WithContext(hub.WithMemory(r.Context(), m)))
	})
}

func meterOf(ctx context.Context) *meter {
	m, _ := hub.MemoryOf(ctx).(*meter)
	return m
}

// DoneWithBody frees the room of a request's body. Nothing may refer to that body any more.
func DoneWithBody(ctx context.Context) {
	if m := meterOf(ctx); m != nil {
		m.body.release()
	}
}

// Settle frees all the room of a request that goes on as a stream or a socket.
func Settle(ctx context.Context) {
	if m := meterOf(ctx); m != nil {
		m.settle()
	}
}

func (m *meter) settle() {
	m.body.release()
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, reply := range m.replies {
		reply.leave()
	}
	m.replies, m.settled = nil, true
}

// Reserve waits for as long as the caller does: the reply may be that of a write which has already happened.
func (m *meter) Reserve(ctx context.Context, caller string, size int64) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.settled {
		return nil
	}
	if len(m.replies) > 0 {
		var cancel func()
		ctx, cancel = context.WithTimeoutCause(ctx, batchWait, models.Errorf(models.RateLimited,
			"one reply has no room for so many large tasks; repeat this call by itself, with the same ids").After(time.Second))
		defer cancel()
	}
	reply, err := m.gate.replies.take(ctx, caller, size)
	if err != nil {
		return context.Cause(ctx)
	}
	m.replies = append(m.replies, reply)
	return nil
}

// Write begins the part of a reply that goes at its reader's pace, so it must keep no other caller waiting.
func (m *meter) Write(p []byte) (int, error) {
	m.mu.Lock()
	for _, reply := range m.replies {
		reply.stepAside()
	}
	m.mu.Unlock()
	return m.ResponseWriter.Write(p)
}

// Unwrap lets a ResponseController reach the connection.
func (m *meter) Unwrap() http.ResponseWriter { return m.ResponseWriter }

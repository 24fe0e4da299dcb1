package worker

import (
	"context"
	"net/url"
	"slices"
	"sync"
	"time"

	"parley/cli/client"
)

// sessionPool lets one task at a time use a conversation, and keeps a few sessions' processes between tasks.
type sessionPool struct {
	worker      *Worker
	maxIdle     int
	idleTimeout time.Duration
	// background has the goroutines that watch and close idle sessions.
	background sync.WaitGroup

	mu sync.Mutex
	// last has, for each conversation in use, a channel that closes when the last in its queue has left.
	last map[string]chan struct{}
	// idle has the longest idle first.
	idle []*idleSession
}

type idleSession struct {
	*session
	stopWatching context.CancelFunc
}

func newSessionPool(w *Worker, maxIdle int, idleTimeout time.Duration) *sessionPool {
	return &sessionPool{worker: w, maxIdle: maxIdle, idleTimeout: idleTimeout, last: map[string]chan struct{}{}}
}

// acquire waits until the conversation is free, and returns its session, which may have
// no process yet. The caller calls release when it has finished with the session, and its process is kept no longer than that context.
func (p *sessionPool) acquire(ctx context.Context, conversation string) (s *session, release func(context.Context), err error) {
	p.mu.Lock()
	ready, leave := p.enqueue(conversation)
	p.mu.Unlock()
	select {
	case <-ready:
	case <-ctx.Done():
		p.background.Go(leave)
		return nil, nil, context.Cause(ctx)
	}
	s = p.take(conversation)
	return s, func(keepWhile context.Context) {
		p.keep(keepWhile, s)
		leave()
	}, nil
}

// enqueue joins a conversation's queue. ready closes when all ahead have left, and leave waits for that. The caller has locked p.mu.
func (p *sessionPool) enqueue(conversation string) (ready <-chan struct{}, leave func()) {
	ahead, left := p.last[conversation], make(chan struct{})
	if ahead == nil {
		ahead = make(chan struct{})
		close(ahead)
	}
	p.last[conversation] = left
	return ahead, func() {
		<-ahead
		p.mu.Lock()
		defer p.mu.Unlock()
		close(left)
		if p.last[conversation] == left {
			delete(p.last, conversation)
		}
	}
}

func (p *sessionPool) take(conversation string) *session {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, idle := range p.idle {
		if idle.conversation == conversation {
			p.remove(idle)
			return idle.session
		}
	}
	return &session{conversation: conversation}
}

// keep makes a session idle, and closes the longest idle one if there are too many.
func (p *sessionPool) keep(keepWhile context.Context, s *session) {
	if s.process == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	ctx, stop := context.WithTimeout(keepWhile, p.idleTimeout)
	idle, asked := &idleSession{s, stop}, s.question
	p.idle = append(p.idle, idle)
	p.background.Go(func() {
		if asked != nil {
			p.awaitTaskEnd(ctx, asked.taskID)
		} else {
			<-ctx.Done()
		}
		p.mu.Lock()
		defer p.mu.Unlock()
		p.retire(idle)
	})
	if len(p.idle) > p.maxIdle {
		p.retire(p.idle[0])
	}
}

// awaitTaskEnd returns when ctx ends, or when a task that waits for its requester is cancelled.
func (p *sessionPool) awaitTaskEnd(ctx context.Context, id string) {
	for client.Sleep(ctx, cancelInterval) == nil {
		if task, err := p.worker.readTask(ctx, id, url.Values{"historyLength": {"0"}}); err == nil && task.Status.State.Final() {
			return
		}
	}
}

// remove takes a session out of the idle ones, and reports whether it was there. The caller has locked p.mu.
func (p *sessionPool) remove(idle *idleSession) bool {
	n := slices.Index(p.idle, idle)
	if n < 0 {
		return false
	}
	p.idle = slices.Delete(p.idle, n, n+1)
	idle.stopWatching()
	return true
}

// retire ends a session's process if it is still idle. The conversation's next task waits for that. The caller has locked p.mu.
func (p *sessionPool) retire(idle *idleSession) {
	if !p.remove(idle) {
		return
	}
	_, leave := p.enqueue(idle.conversation)
	p.background.Go(func() {
		idle.close()
		leave()
		p.worker.Log.Info("ended an idle agent")
	})
}

// close ends every idle process, once no task runs.
func (p *sessionPool) close() {
	p.mu.Lock()
	for len(p.idle) > 0 {
		p.retire(p.idle[0])
	}
	p.mu.Unlock()
	p.background.Wait()
}

package worker

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"parley/models"
)

// restBackoff gives the pauses of a resting worker.
var restBackoff = models.Backoff{First: 2 * time.Second, Longest: 15 * time.Minute}

// rest slows a worker down while all of its runs fail, as when a model's quota is spent, so that
// tasks stay in the mailbox. A resting worker does one task at a time, with a growing pause before each.
type rest struct {
	log *slog.Logger
	// after is how many different tasks must fail in a row for a rest to begin. Zero is never.
	after int
	// trying holds a value while a slot of the resting worker waits for a task or does one.
	trying chan struct{}

	mu sync.Mutex
	// failedTasks has the ids of the tasks that have failed since the last success, until the rest begins.
	failedTasks map[string]bool
	// ended is nil unless the worker rests, and closes when that rest ends.
	ended    chan struct{}
	pauses   int
	pauseEnd time.Time
}

func newRest(after int, log *slog.Logger) *rest {
	return &rest{log: log, after: after, trying: make(chan struct{}, 1), failedTasks: map[string]bool{}}
}

// failed counts a failed run of a task.
func (r *rest) failed(taskID string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.after == 0 || time.Now().Before(r.pauseEnd) { // that run began before the pause, and tells nothing new
		return
	}
	if r.ended == nil {
		if r.failedTasks[taskID] = true; len(r.failedTasks) < r.after {
			return
		}
		r.ended = make(chan struct{})
	}
	r.pauses++
	pause := restBackoff.Wait(r.pauses, 0)
	r.pauseEnd = time.Now().Add(pause)
	r.log.Warn("resting, since every run fails", "for", pause.Round(time.Second))
}

// succeeded ends the rest, or the row of failures that would have begun one.
func (r *rest) succeeded() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ended != nil {
		close(r.ended)
		r.log.Info("a run succeeded, so the rest is over")
	}
	clear(r.failedTasks)
	r.ended, r.pauses, r.pauseEnd = nil, 0, time.Time{}
}

func (r *rest) state() (ended <-chan struct{}, pauseLeft time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.ended, time.Until(r.pauseEnd)
}

// await returns when a slot may claim, or ctx has ended. The slot calls done after that claim and its task.
func (r *rest) await(ctx context.Context) (done func()) {
	ended, _ := r.state()
	if ended == nil {
		return func() {}
	}
	select {
	case r.trying <- struct{}{}:
	case <-ended:
		return func() {}
	case <-ctx.Done():
		return func() {}
	}
	_, pauseLeft := r.state() // the slot that tried before this one may have begun a pause
	select {
	case <-time.After(pauseLeft):
	case <-ended:
	case <-ctx.Done():
	}
	return func() { <-r.trying }
}

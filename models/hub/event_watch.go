package hub

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/notify"
	"parley/models/internal/store"
)

// WatchRequest says which events to follow.
type WatchRequest struct {
	// TaskID, when given, follows that one task; otherwise the actor's events.
	TaskID string
	// After is the cursor of the last event that the caller has, 0 for the oldest that is kept, or FromNow.
	After int64
	// Approvals makes Changed receive for approvals only. They may be anyone's.
	Approvals bool
	// FirstUseOf makes Changed receive only for the first call with the key of that id.
	FirstUseOf string
}

// FromNow starts a watch after the newest event.
const FromNow = -1

// Watcher follows the event table by cursor. It is for one goroutine.
type Watcher struct {
	ctx      context.Context
	release  func()
	listener *notify.Listener
	cursor   int64
	// read returns the events after a cursor, and the cursor to go on from.
	read func(after int64, limit int) ([]*models.Event, int64, error)
}

// Watch follows events until ctx ends, the actor loses access, or the hub stops. Close it.
func (h *Hub) Watch(ctx context.Context, actor models.Actor, request WatchRequest) (*Watcher, error) {
	r := h.core.Read(ctx)
	w := &Watcher{cursor: request.After}
	var topics []notify.Topic
	if request.TaskID != "" {
		task, err := h.core.FindTask(r, actor, models.PermRead, request.TaskID, "")
		if err != nil {
			return nil, err
		}
		topics = []notify.Topic{core.AboutTask.Of(task.ID)}
		w.read = taskEvents(r, task)
	} else {
		scope, err := actor.EventScope()
		if err != nil {
			return nil, err
		}
		topics = topicsOf(actor, scope)
		w.read = (&feed{r: r, now: h.Now, scope: scope}).read
	}
	if request.Approvals {
		topics = []notify.Topic{core.AnyApproval}
	}
	if request.FirstUseOf != "" {
		topics = []notify.Topic{core.FirstUseOf.Of(request.FirstUseOf)}
	}
	w.listener = h.core.Notifier.Listen(topics...)
	w.ctx, w.release = h.Guard(ctx, actor)
	if w.cursor == FromNow {
		var err error
		if w.cursor, err = r.LastCursor(); err != nil {
			w.Close()
			return nil, err
		}
	}
	return w, nil
}

// taskEvents returns the read of a watcher that follows one task.
func taskEvents(r *store.Reader, task *models.Task) func(after int64, limit int) ([]*models.Event, int64, error) {
	return func(after int64, limit int) ([]*models.Event, int64, error) {
		events, err := r.TaskEvents(task.Seq, after, limit)
		return events, cursorAfter(events, after), err
	}
}

func topicsOf(actor models.Actor, scope models.Scope) []notify.Topic {
	if scope.All {
		return []notify.Topic{core.AnyEvent}
	}
	kind := core.AddressedTo
	if actor.Kind() == models.ActorPerson {
		kind = core.Involving // a person's pages also show what their own agents did
	}
	topics := make([]notify.Topic, len(scope.Handles))
	for n, handle := range scope.Handles {
		topics[n] = kind.Of(handle)
	}
	return topics
}

// Next returns the next events in order, waiting until there is one.
func (w *Watcher) Next() ([]*models.Event, error) {
	for {
		if w.ctx.Err() != nil {
			return nil, w.Err()
		}
		if events, err := w.take(core.EventBatch); len(events) > 0 || err != nil {
			return events, err
		}
		select {
		case <-w.Changed():
		case <-w.Done():
		}
	}
}

// take returns the events that are there now, and moves the cursor past them.
func (w *Watcher) take(limit int) ([]*models.Event, error) {
	events, next, err := w.read(w.cursor, limit)
	if err != nil {
		return nil, err
	}
	w.cursor = next
	return events, nil
}

// Changed receives after one or more events were committed. It is for a reader
// that shows the present state and has no use for the events themselves.
func (w *Watcher) Changed() <-chan struct{} { return w.listener.C }

// Done is closed when the watch has ended.
func (w *Watcher) Done() <-chan struct{} { return w.ctx.Done() }

// Err says why the watch ended: UNAUTHENTICATED when access was lost, and
// UNAVAILABLE when the caller should connect again.
func (w *Watcher) Err() error { return context.Cause(w.ctx) }

// Close ends the watch.
func (w *Watcher) Close() {
	w.release()
	w.listener.Close()
}

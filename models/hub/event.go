package hub

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/deliveries"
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
	// Webhook makes Changed receive only for attempts to deliver to the webhook of that id.
	Webhook string
	// Notices makes Changed receive only for attempts to deliver a person's own notices.
	Notices bool
}

// FromNow starts a watch after the newest event.
const FromNow = -1

// Watcher follows the event table by cursor. It is for one goroutine.
type Watcher struct {
	ctx      context.Context
	release  func()
	listener *notify.Listener
	// connection is nil for a watcher that only reads once.
	connection *core.Connection
	cursor     int64
	// read returns the events after a cursor, and the cursor to go on from.
	read func(after int64, limit int) ([]*models.Event, int64, error)
}

// Watch follows events until ctx ends, the actor loses access, or the hub stops. Close it.
func (h *Hub) Watch(ctx context.Context, actor models.Actor, request WatchRequest) (*Watcher, error) {
	w, err := h.watch(ctx, actor, request)
	if err != nil {
		return nil, err
	}
	if w.connection, err = h.core.Connect(actor); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// watch is Watch without counting a connection.
func (h *Hub) watch(ctx context.Context, actor models.Actor, request WatchRequest) (*Watcher, error) {
	r := h.core.Read(ctx)
	w := &Watcher{cursor: request.After}
	var topics []notify.Topic
	if request.TaskID != "" {
		task, err := h.core.FindTask(r, actor, models.PermRead, request.TaskID, "")
		if err != nil {
			return nil, err
		}
		topics = []notify.Topic{core.AboutTask.Of(task.ID)}
		if actor.Kind() == models.ActorPerson && actor.SeesWorkOf(task.Worker) {
			topics = append(topics, core.ActivityOf.Of(task.ID))
		}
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
	if request.Webhook != "" {
		topics = []notify.Topic{core.AttemptAt.Of(request.Webhook)}
	}
	if request.Notices {
		mailed, posted := deliveries.NoticeDestinations(actor.ID())
		topics = []notify.Topic{core.AttemptAt.Of(mailed), core.AttemptAt.Of(posted)}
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
	return core.InTurn(w.connection, func() ([]*models.Event, error) {
		events, next, err := w.read(w.cursor, limit)
		if err != nil {
			return nil, err
		}
		w.cursor = next
		return events, nil
	})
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
	w.connection.Close()
}

// feed reads the events of a scope, and says so when it cannot give them all.
type feed struct {
	r     *store.Reader
	now   func() models.Time
	scope models.Scope
	begun bool
}

// read returns the events after a cursor and the cursor to go on from. Where
// some of them are gone, it returns one resync_required in their place.
func (f *feed) read(after int64, limit int) (_ []*models.Event, next int64, err error) {
	r, first := f.r, !f.begun
	f.begun = true
	if first && after == 0 {
		return f.oldest(r, limit)
	}
	if first {
		if newest, err := r.LastCursor(); err != nil || after > newest {
			return f.resync(newest, models.ResyncAhead), newest, err
		}
	}
	events, err := r.Events(f.scope, after, limit)
	if err != nil {
		return nil, after, err
	}
	// The mark is read second, so that it covers whatever the first read missed.
	pruned, err := r.LastPruned(f.scope)
	if pruned > after {
		return f.resync(pruned, models.ResyncPruned), pruned, err
	}
	return events, cursorAfter(events, after), err
}

func (f *feed) oldest(r *store.Reader, limit int) ([]*models.Event, int64, error) {
	pruned, err := r.LastPruned(f.scope)
	if err != nil {
		return nil, 0, err
	}
	events, err := r.Events(f.scope, pruned, limit)
	return events, cursorAfter(events, pruned), err
}

func (f *feed) resync(cursor int64, reason models.ResyncReason) []*models.Event {
	now := f.now()
	return []*models.Event{{ID: models.NewID("evt", now), Cursor: cursor, Type: models.EventResyncRequired, OccurredAt: now, Data: models.EventData{Reason: reason}}}
}

func cursorAfter(events []*models.Event, before int64) int64 {
	if len(events) == 0 {
		return before
	}
	return events[len(events)-1].Cursor
}

// EventsRequest asks for one page of the actor's events.
type EventsRequest struct {
	// After is as in WatchRequest. A page token takes its place.
	After int64
	// WaitSeconds is how long to wait when there is no event yet.
	WaitSeconds float64
	models.Paging
}

// EventPage is some events, in order.
type EventPage struct {
	Events []*models.Event `json:"events"`
	// Cursor is where to go on from, also when there was no event.
	Cursor int64 `json:"cursor,string"`
	// NextPageToken is empty when the reader has caught up.
	NextPageToken string `json:"nextPageToken"`
}

// Events returns a page of the actor's events, waiting for one if asked to.
func (h *Hub) Events(ctx context.Context, actor models.Actor, in EventsRequest) (*EventPage, error) {
	position, size, err := in.Bounds()
	if err != nil {
		return nil, err
	}
	if in.PageToken != "" {
		in.After = position.Seq
	}
	deadline, err := waitDeadline(in.WaitSeconds)
	if err != nil {
		return nil, err
	}
	watch := h.Watch
	if in.WaitSeconds == 0 {
		watch = h.watch
	}
	w, err := watch(ctx, actor, WatchRequest{After: in.After})
	if err != nil {
		return nil, err
	}
	defer w.Close()
	for last := in.WaitSeconds == 0; ; {
		events, err := w.take(size + 1)
		if err != nil {
			return nil, err
		}
		if len(events) > 0 || last {
			return eventPage(events, w.cursor, size), nil
		}
		select {
		case <-w.Changed():
		case <-deadline:
			last = true
		case <-w.Done():
			return nil, w.Err()
		}
	}
}

// eventPage cuts events that were read with one to spare.
func eventPage(events []*models.Event, cursor int64, size int) *EventPage {
	page := &EventPage{Events: events[:min(size, len(events))]}
	page.Cursor = cursorAfter(page.Events, cursor)
	if len(events) > size || len(events) > 0 && events[0].Type == models.EventResyncRequired {
		page.NextPageToken = models.Position{Seq: page.Cursor}.Token()
	}
	return page
}

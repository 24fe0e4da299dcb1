package hub

import (
	"context"

	"parley/models"
	"parley/models/internal/store"
)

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
	w, err := h.Watch(ctx, actor, WatchRequest{After: in.After})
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

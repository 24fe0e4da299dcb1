package envelope

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"parley/models"
	"parley/models/hub"
)

// bookmarkEvery is the least time between two writes of one socket's bookmark.
const bookmarkEvery = time.Second

// relay sends the later answers to the identity's requests, from the event table and at the peer's own pace.
func (c *session) relay(watcher *hub.Watcher) error {
	for {
		events, err := watcher.Next()
		if err != nil {
			return err
		}
		for _, event := range events {
			if err := cmp.Or(watcher.Err(), c.ctx.Err()); err != nil {
				return err
			}
			if err := c.sendAnswer(event); err != nil {
				return err
			}
		}
		cursor := events[len(events)-1].Cursor
		c.sentCursor.Store(cursor)
		if err := c.socket.Mark(strconv.FormatInt(cursor, 10)); err != nil {
			return err
		}
	}
}

// sendAnswer sends what an event means to the peer, if anything. The envelope has the event's id, however often it is sent.
func (c *session) sendAnswer(event *models.Event) error {
	out := c.newOutlet()
	defer out.Release()
	answer, err := c.hub.Answer(out.ctx, c.actor, event)
	var e outgoing
	switch {
	case event.Type == models.EventResyncRequired:
		gap := Payload{Code: ResyncRequired, Message: "some answers may no longer be kept; repeat each unanswered request to learn how its task stands", Retryable: new(false)}
		e = compose(Error, FromHub, c.actor.As, event.ID, gap, c.hub.Now())
	case err != nil:
		return err
	case answer == nil:
		return nil
	case answer.Refusal != nil:
		e = compose(Error, FromHub, c.actor.As, answer.CorrelationID, refusal(answer.Refusal), c.hub.Now())
	default:
		kind, payload := news(event.Data, answer.Message, answer.Chunks)
		e = compose(kind, event.Data.Worker, c.actor.As, answer.CorrelationID, payload, c.hub.Now())
	}
	e.ID, e.Meta.Cursor = event.ID, event.Cursor
	return out.push(e)
}

// noteRead records that the peer has read up to a cursor that relay sent with Socket.Mark.
func (c *session) noteRead(mark string) {
	cursor, err := strconv.ParseInt(mark, 10, 64)
	if err != nil || cursor <= c.readCursor.Load() || cursor > c.sentCursor.Load() {
		return
	}
	c.readCursor.Store(cursor)
	select {
	case c.moved <- struct{}{}:
	default:
	}
}

// saveBookmarks stores how far the peer has read, now and then and when it leaves.
// An answer that was written to a dead connection is therefore sent again.
func (c *session) saveBookmarks() error {
	for saved := int64(0); ; {
		select {
		case <-c.moved:
		case <-c.ctx.Done():
		}
		ended := c.ctx.Err() != nil
		if cursor := c.readCursor.Load(); cursor != saved {
			if err := c.hub.SaveBookmark(context.WithoutCancel(c.ctx), c.actor, c.client, cursor); err != nil {
				return err
			}
			saved = cursor
		}
		if ended {
			return nil
		}
		select {
		case <-time.After(bookmarkEvery):
		case <-c.ctx.Done():
		}
	}
}

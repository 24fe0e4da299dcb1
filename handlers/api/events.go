package api

import (
	"context"
	"net/http"

	"github.com/go-json-experiment/json"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
)

func createTicket(c *call) error {
	if err := c.decode("event-ticket", &struct{}{}); err != nil {
		return err
	}
	ticket, err := c.hub.CreateTicket(c.ctx, c.actor)
	return c.reply(http.StatusOK, ticket, err)
}

func listEvents(c *call) error {
	q := c.query
	ticket := q.Text("ticket")
	request := hub.EventsRequest{After: q.Cursor("after"), WaitSeconds: float64(q.Int("waitSeconds")), Paging: q.Paging()}
	_, _, err := request.Bounds()
	q.Fail(err)
	if handlers.IsSocket(c.r) && request.PageToken != "" {
		q.Fail(models.Invalid("/pageToken", "is for pages; a WebSocket goes on from after"))
	}
	if err := q.Err(); err != nil {
		return err
	}
	if ticket != "" {
		if err := c.hub.UseTicket(c.ctx, c.actor, ticket); err != nil {
			return err
		}
	}
	if handlers.IsSocket(c.r) {
		return streamEvents(c, request.After)
	}
	page, err := c.hub.Events(c.ctx, c.actor, request)
	return c.reply(http.StatusOK, page, err)
}

func streamEvents(c *call, after int64) error {
	ctx, leave := context.WithCancel(c.ctx)
	defer leave()
	watcher, err := c.hub.Watch(ctx, c.actor, hub.WatchRequest{After: after})
	if err != nil {
		return err
	}
	defer watcher.Close()
	if socket := c.gate.OpenSocket(c.w, c.r, handlers.SocketOptions{AnyOrigin: true, Gone: leave}); socket != nil {
		socket.Close(models.Catch(func() error { return relay(watcher, socket) }))
	}
	return nil
}

// relay sends each event as a frame until either side ends. It keeps no queue:
// a reader that is behind is served from the database, at its own pace.
func relay(watcher *hub.Watcher, socket *handlers.Socket) error {
	for {
		events, err := watcher.Next()
		if err != nil {
			return err
		}
		for _, event := range events {
			if err := watcher.Err(); err != nil {
				return err
			}
			frame, err := json.Marshal(event)
			if err != nil {
				return err
			}
			if err := socket.Send(frame); err != nil {
				return err
			}
		}
	}
}

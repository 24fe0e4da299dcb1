package envelope

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/go-json-experiment/json"

	"parley/handlers"
	"parley/handlers/internal/membudget"
	"parley/models"
	"parley/models/hub"
)

// maxTasks is the most tasks that one socket may hold at once.
const maxTasks = 256

// socketOptions are what a client asks for when it connects.
type socketOptions struct {
	// after is nil when the client gives no cursor. The hub then uses the bookmark that it keeps for the client name.
	after  *int64
	client string
	// tasks is how many it works at once, and leases are those that it still holds from an earlier socket.
	tasks, leaseSeconds int
	leases              []string
}

func readSocketOptions(r *http.Request) (socketOptions, error) {
	q := handlers.NewQuery(r)
	t := socketOptions{client: q.Text("client"), tasks: q.Int("tasks"), leaseSeconds: q.Int("leaseSeconds"), leases: strings.Fields(strings.ReplaceAll(q.Text("leases"), ",", " "))}
	if after := q.Cursor("after"); r.URL.Query().Get("after") != "" {
		t.after = &after
	}
	q.Fail(models.CheckLine("/client", t.client, 128))
	switch {
	case t.tasks > maxTasks:
		q.Fail(models.Invalid("/tasks", "must be from 0 to %d", maxTasks))
	case t.leaseSeconds > models.MaxLeaseSeconds:
		q.Fail(models.Invalid("/leaseSeconds", "must be from 1 to %d", models.MaxLeaseSeconds))
	case len(t.leases) > t.tasks:
		q.Fail(models.Invalid("/leases", "names more leases than tasks allows"))
	case q.Err() == nil && !handlers.IsSocket(r):
		q.Fail(models.Errorf(models.InvalidInput, "GET /v1/envelopes is a WebSocket; to send one envelope, use POST"))
	}
	return t, q.Err()
}

// session is one identity's open socket.
type session struct {
	server
	socketOptions
	request *http.Request
	actor   models.Actor
	socket  *handlers.Socket

	ctx     context.Context
	end     context.CancelCauseFunc
	running sync.WaitGroup
	// answering is locked from reading an envelope until it is acknowledged, so that no
	// envelope that it causes is sent before the acknowledgement.
	answering sync.Mutex

	// sentCursor is the cursor of the last event that was sent, and readCursor that of the last that the peer has read.
	sentCursor, readCursor atomic.Int64
	moved                  chan struct{}
}

func (s server) connect(w http.ResponseWriter, r *http.Request) {
	c := &session{server: s, request: r, moved: make(chan struct{}, 1)}
	c.ctx, c.end = context.WithCancelCause(r.Context())
	defer c.end(nil)
	watcher, err := c.prepare()
	if err != nil {
		s.gate.WriteProblem(w, r, err)
		return
	}
	defer watcher.Close()
	c.socket = s.gate.OpenSocket(w, r, handlers.SocketOptions{AnyOrigin: true, Caller: c.actor.ID(), Receive: c.receive, Reached: c.noteRead, Gone: func() { c.end(nil) }})
	if c.socket == nil {
		return
	}
	c.start(func() error { return c.relay(watcher) })
	c.start(c.saveBookmarks)
	if c.tasks > 0 {
		c.start(c.work)
	}
	<-c.ctx.Done()
	c.socket.Close(context.Cause(c.ctx))
	c.running.Wait()
}

// prepare checks all that can be refused before the upgrade, and starts to watch for answers.
func (c *session) prepare() (_ *hub.Watcher, err error) {
	if c.actor, err = c.keyHolder(c.request); err != nil {
		return nil, err
	}
	if c.actor.As, err = c.actor.Acting(models.PermRead); err != nil {
		return nil, err
	}
	if c.socketOptions, err = readSocketOptions(c.request); err != nil {
		return nil, err
	}
	if err := c.actor.Require(models.PermUpdate); err != nil && c.tasks > 0 {
		return nil, err
	}
	after, err := c.hub.Bookmark(c.ctx, c.actor, c.client)
	if err != nil {
		return nil, err
	}
	return c.hub.Watch(c.ctx, c.actor, hub.WatchRequest{After: *cmp.Or(c.after, &after)})
}

// start runs a job of the session, whose failure ends it.
func (c *session) start(job func() error) {
	c.running.Go(func() {
		if err := models.Catch(job); err != nil {
			c.end(err)
		}
	})
}

// receive answers one frame. A refusal leaves the socket open.
func (c *session) receive(socket *handlers.Socket, frame []byte) {
	c.answering.Lock()
	defer c.answering.Unlock()
	memory := c.gate.ReplyMemory()
	defer memory.Release()
	var answer outgoing
	err := models.Catch(func() (err error) {
		if err := c.gate.Charge(c.actor); err != nil {
			return err
		}
		answer, err = c.answer(hub.WithMemory(c.ctx, memory), c.actor, frame)
		return err
	})
	if err != nil {
		answer = c.refuse(c.request, frame, c.gate.Explain(c.request, err))
		answer.Recipient = c.actor.As
	}
	if err := write(socket, memory, answer); err != nil {
		c.end(err)
	}
}

// write sends an envelope at the peer's pace.
func write(socket *handlers.Socket, memory *membudget.Replies, e outgoing) error {
	frame, err := json.Marshal(e)
	if err != nil {
		return err
	}
	memory.ReleaseShared()
	return socket.Send(frame)
}

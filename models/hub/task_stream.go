package hub

import (
	"context"
	"io"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
	"parley/models/internal/taskview"
)

// Offers reports why the actor may not use a capability at an agent's endpoint, or nil.
func (h *Hub) Offers(ctx context.Context, actor models.Actor, handle string, capability models.Capability) error {
	return h.core.Offers(h.core.Read(ctx), actor, handle, capability)
}

// Stream is a task as it was at one revision, and then every later change to
// it, in order. It is for one goroutine. Close it.
type Stream struct {
	hub *Hub
	// ctx and actor are those of its request.
	ctx     context.Context
	actor   models.Actor
	reader  *store.Reader
	watcher *Watcher
	task    *models.Task
	// sending says that it ends at a question, which its reader must answer with another send.
	sending bool

	// revision and state are how far the reader has been told.
	revision int
	state    models.State
	opening  []models.StreamResponse
	unread   []*models.Event
	ended    bool
}

// SendStreaming is Send, followed until the task is final or needs input.
func (h *Hub) SendStreaming(ctx context.Context, actor models.Actor, request SendRequest) (*Stream, error) {
	request.Wait = false
	return h.follow(ctx, actor, request.To, true, func() (*models.TaskView, error) {
		sent, err := h.Send(ctx, actor, request)
		return sent.Task, err
	})
}

// Subscribe follows an unfinished task of a worker until it is final.
func (h *Hub) Subscribe(ctx context.Context, actor models.Actor, worker, taskID string) (*Stream, error) {
	return h.follow(ctx, actor, worker, false, func() (*models.TaskView, error) {
		task, err := h.core.FindTask(h.core.Read(ctx), actor, models.PermRead, taskID, worker)
		if err != nil {
			return nil, err
		}
		if task.State.Final() {
			return nil, task.Finished().Because(models.ReasonUnsupported)
		}
		return h.reply(ctx, actor, task, models.WholeTask(nil))
	})
}

// follow notes the cursor before it takes the snapshot, so no later event can be
// missed. Those that the snapshot already holds are known by their revision.
func (h *Hub) follow(ctx context.Context, actor models.Actor, worker string, sending bool, snapshot func() (*models.TaskView, error)) (_ *Stream, err error) {
	offered := func(r *store.Reader) error { return h.core.Offers(r, actor, worker, models.Streaming) }
	if err := offered(h.core.Read(ctx)); err != nil {
		return nil, err
	}
	connection, err := h.core.Connect(actor)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			connection.Close()
		}
	}()
	cursor, err := h.core.Read(ctx).LastCursor()
	if err != nil {
		return nil, err
	}
	view, err := snapshot()
	if err != nil {
		return nil, err
	}
	task := view.Record
	s := &Stream{hub: h, ctx: ctx, actor: actor, reader: h.core.Read(ctx), task: task, sending: sending, revision: task.Revision, state: task.State, opening: view.Snapshot()}
	if s.endsAt(task.State) {
		s.opening = s.end(append(s.opening, view.Ref().Status(view.Status)))
	}
	s.watcher = &Watcher{connection: connection, cursor: cursor, read: taskEvents(s.reader, task), listener: h.core.Notifier.Listen(core.AboutTask.Of(task.ID))}
	s.watcher.ctx, s.watcher.release = h.core.Guard(ctx, actor, offered)
	return s, nil
}

func (s *Stream) endsAt(state models.State) bool {
	return state.Final() || s.sending && state == models.InputRequired
}

// end makes the status that closes some updates the stream's last.
func (s *Stream) end(updates []models.StreamResponse) []models.StreamResponse {
	s.ended, updates[len(updates)-1].StatusUpdate.Final = true, true
	return updates
}

// Next waits for the next events, and returns none if idle receives first. After
// the last it returns io.EOF. Any other error is why the stream was cut short.
func (s *Stream) Next(idle <-chan time.Time) (_ []models.StreamResponse, err error) {
	if opening := s.opening; opening != nil {
		s.opening = nil
		return opening, nil
	}
	releaseMemory(s.ctx) // the last events have been sent
	for !s.ended {
		if err := s.watcher.Err(); err != nil {
			return nil, err
		}
		if len(s.unread) > 0 {
			event := s.unread[0]
			if s.unread = s.unread[1:]; event.Type == models.EventSentTaskUpdated && event.Revision > s.revision {
				return s.advance(event)
			}
			continue
		}
		if s.unread, err = s.watcher.take(core.EventBatch); err != nil {
			return nil, err
		}
		if len(s.unread) == 0 {
			select {
			case <-s.watcher.Changed():
			case <-s.watcher.Done():
			case <-idle:
				return nil, nil
			}
		}
	}
	return nil, io.EOF
}

func (s *Stream) advance(event *models.Event) ([]models.StreamResponse, error) {
	revision := taskview.Revision{
		Task: s.task, Number: event.Revision, Was: s.state,
		Status: models.TaskStatus{State: event.Data.State, Timestamp: event.OccurredAt},
	}
	if s.state == models.AuthRequired && s.task.Hold == models.HeldBySender { // the recipient may hold it next
		now, err := s.reader.TaskBySeq(s.task.Seq)
		if err != nil {
			return nil, err
		}
		if now != nil && now.State == revision.Status.State {
			revision.Status.Message = taskview.Bare(s.hub.core, now).Status.Message
		}
	}
	first := event.Revision
	if revision.MayWithdraw() { // which reads the artifacts as they were before
		first = 0
	}
	size, err := core.InTurn(s.watcher.connection, func() (int64, error) { return s.reader.ContentSize(s.task.Seq, first, event.Revision) })
	if err != nil {
		return nil, err
	}
	if err := s.hub.reserve(s.ctx, s.actor, size); err != nil {
		return nil, err
	}
	updates, err := core.InTurn(s.watcher.connection, func() ([]models.StreamResponse, error) { return revision.Updates(s.reader) })
	if err != nil {
		return nil, err
	}
	if s.revision, s.state = event.Revision, event.Data.State; s.endsAt(s.state) {
		return s.end(updates), nil
	}
	return updates, nil
}

// Close stops following. The task goes on.
func (s *Stream) Close() { s.watcher.Close() }

package a2aapi

import (
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/go-json-experiment/json"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
)

func sendStreamingMessage(ctx context.Context, c call, request sendMessageRequest) (*hub.Stream, error) {
	send, err := request.forHub(c)
	if err != nil {
		return nil, err
	}
	return c.hub.SendStreaming(ctx, c.actor, send)
}

type subscribeRequest struct {
	routed
	ID string `json:"id"`
}

func subscribeToTask(ctx context.Context, c call, request subscribeRequest) (*hub.Stream, error) {
	return c.hub.Subscribe(ctx, c.actor, c.agent, request.ID)
}

const (
	// keepAlive is a comment with no blank line after it, which some clients would take for an empty event.
	keepAlive      = ": k\n"
	keepAliveEvery = 3 * time.Second
)

// streamEncoder gives the values that one dialect writes to a stream as JSON.
type streamEncoder struct {
	event   func(models.StreamResponse) any
	failure func(*models.Error) any
}

// serveStream answers with a stream as server-sent events, and closes it. One that
// is cut short ends in an error frame, since a clean end would look like success.
func (s server) serveStream(w http.ResponseWriter, r *http.Request, stream *hub.Stream, encoder streamEncoder) {
	defer stream.Close()
	out := openEvents(w)
	err := handlers.Catch(func() error { return out.relay(stream, encoder.event) })
	if err != nil && !out.broken && r.Context().Err() == nil {
		_ = out.fail(encoder.failure(s.gate.Explain(r, err))) // there is nobody else to tell
	}
}

// eventWriter writes server-sent events.
type eventWriter struct {
	w       http.ResponseWriter
	control *http.ResponseController
	// broken says that a write failed, so the reader is gone.
	broken bool
}

func openEvents(w http.ResponseWriter) *eventWriter {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store, no-transform")
	w.Header().Set("X-Accel-Buffering", "no")
	return &eventWriter{w: w, control: http.NewResponseController(w)}
}

func (out *eventWriter) relay(stream *hub.Stream, encode func(models.StreamResponse) any) error {
	idle := time.NewTimer(keepAliveEvery)
	defer idle.Stop()
	for {
		events, err := stream.Next(idle.C)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if len(events) == 0 {
			if err := out.write([]byte(keepAlive)); err != nil {
				return err
			}
		}
		for _, event := range events {
			if err := out.frame("", encode(event)); err != nil {
				return err
			}
		}
		idle.Reset(keepAliveEvery)
	}
}

// fail writes an error frame.
func (out *eventWriter) fail(failure any) error { return out.frame("event: error\n", failure) }

func (out *eventWriter) frame(fields string, value any) error {
	text, err := json.Marshal(value) // one line, however callers spaced their JSON
	if err != nil {
		return err
	}
	return out.write(slices.Concat([]byte(fields+"data: "), text, []byte("\n\n")))
}

func (out *eventWriter) write(text []byte) (err error) {
	defer func() { out.broken = err != nil }()
	if _, err := handlers.WritePaced(out.w, text, out.control.SetWriteDeadline); err != nil {
		return err
	}
	return out.control.Flush()
}

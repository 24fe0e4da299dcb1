// Package live is the WebSocket that keeps a page current. It sends the page's
// present state, never a replay, so a reconnect needs nothing remembered.
package live

import (
	"bytes"
	"context"
	"crypto/sha256"
	"net/http"
	"time"

	"github.com/a-h/templ"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
)

const (
	// refreshEvery catches what changes with no event, such as a worker's presence.
	refreshEvery = 5 * time.Second
	// minRest and restFactor coalesce changes: after each frame a socket rests
	// for restFactor times what the frame took to make, so a busy hub or a heavy
	// page gets fewer frames instead of slowing the agents down.
	minRest    = 100 * time.Millisecond
	maxRest    = 3 * time.Second
	restFactor = 100
)

// Frame makes the parts of a page that change, as ui.Partial elements.
type Frame func(ctx context.Context) (templ.Component, error)

// Serve sends a frame at once, and again whenever it would differ, until the
// browser leaves or loses access. An error means that nothing was answered yet.
func Serve(gate *handlers.Gate, w http.ResponseWriter, r *http.Request, actor models.Actor, watch hub.WatchRequest, frame Frame) error {
	ctx, leave := context.WithCancel(r.Context())
	defer leave()
	watch.After = hub.FromNow
	watcher, err := gate.Hub.Watch(ctx, actor, watch)
	if err != nil {
		return err
	}
	defer watcher.Close()
	if socket := gate.OpenSocket(w, r, handlers.SocketOptions{Gone: leave}); socket != nil {
		socket.Close(models.Catch(func() error { return follow(ctx, gate, socket, watcher, frame) }))
	}
	return nil
}

func follow(ctx context.Context, gate *handlers.Gate, socket *handlers.Socket, watcher *hub.Watcher, frame Frame) error {
	var sent [sha256.Size]byte
	for {
		began := time.Now()
		html, err := render(ctx, gate, frame)
		if err != nil {
			return err
		}
		rest := min(max(minRest, restFactor*time.Since(began)), maxRest)
		if sum := sha256.Sum256(html); sum != sent {
			if err := socket.Send(html); err != nil {
				return err
			}
			sent = sum
		}
		rested := time.After(rest)
		select {
		case <-watcher.Changed():
		case <-time.After(refreshEvery):
		case <-watcher.Done():
		}
		select {
		case <-rested:
		case <-watcher.Done():
			return watcher.Err()
		}
		if err := watcher.Err(); err != nil {
			return err
		}
	}
}

func render(ctx context.Context, gate *handlers.Gate, frame Frame) ([]byte, error) {
	ctx, release := gate.FrameMemory(ctx)
	defer release()
	component, err := frame(ctx)
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = component.Render(ctx, &html)
	return html.Bytes(), err
}

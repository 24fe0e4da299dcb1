package handlers

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"parley/models"
	"parley/models/hub"
)

const (
	// StallLimit is how long a peer may take to send or accept the next SmallBody bytes.
	StallLimit = 30 * time.Second
	// SmallBody is the size up to which a body is read without waiting for room.
	SmallBody = hub.SmallContent
	// roomWait is how long a request with a larger one waits for it.
	roomWait = 20 * time.Second
	// modestPart says which bodies are modest: up to the largest, divided by this.
	modestPart = 16
)

// intake bounds the large bodies, or the large replies, in memory. Modest ones have a room of their
// own, so that they never queue behind a flood of the largest.
type intake struct {
	largest       int64
	modest, large *room
}

func newIntake(largest int64) *intake {
	return &intake{largest: largest, modest: newRoom(largest), large: newRoom(largest)}
}

func (in *intake) take(ctx context.Context, caller string, size int64) (*space, error) {
	if size <= in.largest/modestPart {
		return in.modest.take(ctx, caller, size)
	}
	return in.large.take(ctx, caller, min(size, in.largest))
}

// pacedBody waits for room before it gives more than a small body, and gives up on a sender that stalls.
type pacedBody struct {
	io.Reader
	setDeadline func(time.Time) error
	admit       func() (*space, error)

	space      *space
	read, next int64
	// ended is the error that every later read repeats.
	ended error
}

func (b *pacedBody) Read(p []byte) (n int, err error) {
	if b.ended != nil {
		return 0, b.ended
	}
	if b.space == nil && b.read > SmallBody {
		_ = b.setDeadline(time.Time{}) // this wait is not the sender's; a test's recorder has no deadlines
		b.space, b.ended = b.admit()
	}
	if b.read >= b.next {
		b.next = b.read + SmallBody + 1
		_ = b.setDeadline(time.Now().Add(StallLimit))
	}
	if b.ended == nil {
		n, b.ended = b.Reader.Read(p[:min(int64(len(p)), b.next-b.read)])
	}
	if b.read += int64(n); errors.Is(b.ended, io.EOF) {
		_ = b.setDeadline(time.Time{}) // what follows may be a long wait
		if b.space != nil {
			b.space.shrink(b.read)
		}
	}
	return n, b.ended
}

// release gives up the body's room.
func (b *pacedBody) release() {
	if b.space != nil {
		b.space.leave()
		b.space = nil
	}
}

func isSmall(r *http.Request) bool { return r.ContentLength >= 0 && r.ContentLength <= SmallBody }

// Bound makes an actor's request keep its body to a size, to the hub's memory
// and to a pace. Callers without a credential count as one. Unreadable explains its errors.
func (g *Gate) Bound(w http.ResponseWriter, r *http.Request, actor models.Actor, limit int64) {
	if m := meterOf(r.Context()); m != nil && !isSmall(r) {
		body := &m.body
		size, caller := r.ContentLength, actor.ID()
		if size < 0 || size > limit {
			size = limit
		}
		*body = pacedBody{Reader: r.Body, setDeadline: http.NewResponseController(w).SetReadDeadline, admit: func() (*space, error) {
			waiting, cancel := context.WithTimeout(r.Context(), roomWait)
			defer cancel()
			taken, err := g.intake.take(waiting, caller, size)
			if err != nil {
				return nil, models.Errorf(models.RateLimited, "the hub is handling too many large requests; send this one again").After(5 * time.Second)
			}
			return taken, nil
		}}
		r.Body = io.NopCloser(body)
	}
	r.Body = http.MaxBytesReader(w, r.Body, limit) // outermost, or ParseForm applies a limit of its own
}

package membudget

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
	// SmallBody is the size up to which a body is read without reserving memory.
	SmallBody = hub.SmallContent
	// bodyWait is how long a request with a larger body waits for memory.
	bodyWait = 20 * time.Second
)

// PacedBody reads a body or a frame. It reserves memory before it reads past
// SmallBody bytes, and fails when the sender stalls for StallLimit.
type PacedBody struct {
	io.Reader
	setDeadline func(time.Time) error
	reserve     func() (*reservation, error)

	reservation *reservation
	// read counts the bytes so far, and the deadline is extended when it reaches next.
	read, next int64
	// err is the error that every later read repeats.
	err error
}

func (b *PacedBody) Read(p []byte) (n int, err error) {
	if b.err != nil {
		return 0, b.err
	}
	if b.reservation == nil && b.read > SmallBody {
		_ = b.setDeadline(time.Time{}) // waiting for memory is not a stall; a test's recorder has no deadlines
		b.reservation, b.err = b.reserve()
	}
	if b.read >= b.next {
		b.next = b.read + SmallBody + 1
		_ = b.setDeadline(time.Now().Add(StallLimit))
	}
	if b.err == nil {
		n, b.err = b.Reader.Read(p[:min(int64(len(p)), b.next-b.read)])
	}
	if b.read += int64(n); errors.Is(b.err, io.EOF) {
		_ = b.setDeadline(time.Time{}) // what follows may be a long wait
		if b.reservation != nil {
			b.reservation.shrink(b.read)
		}
	}
	return n, b.err
}

// Release frees the memory that the body has reserved.
func (b *PacedBody) Release() {
	if b.reservation != nil {
		b.reservation.release()
		b.reservation = nil
	}
}

// IsSmall reports whether a request declares a body of at most SmallBody bytes.
func IsSmall(r *http.Request) bool { return r.ContentLength >= 0 && r.ContentLength <= SmallBody }

// PaceBody makes the body of a request that passed Middleware a PacedBody, unless it is small.
// limit is the most that the body may have.
func (b *Budget) PaceBody(w http.ResponseWriter, r *http.Request, caller string, limit int64) {
	a := accountOf(r.Context())
	if a == nil || IsSmall(r) {
		return
	}
	size := r.ContentLength
	if size < 0 || size > limit {
		size = limit
	}
	a.body = PacedBody{Reader: r.Body, setDeadline: http.NewResponseController(w).SetReadDeadline, reserve: func() (*reservation, error) {
		waiting, cancel := context.WithTimeout(r.Context(), bodyWait)
		defer cancel()
		reserved, err := b.bodies.reserve(waiting, caller, size)
		if err != nil {
			return nil, models.Errorf(models.RateLimited, "the hub is handling too many large requests; send this one again").After(5 * time.Second)
		}
		return reserved, nil
	}}
	r.Body = io.NopCloser(&a.body)
}

// PaceFrame returns a WebSocket frame as a PacedBody, which the caller releases.
// A frame declares no size, so it reserves that of the largest body.
func (b *Budget) PaceFrame(ctx context.Context, caller string, frame io.Reader, setDeadline func(time.Time) error) *PacedBody {
	return &PacedBody{Reader: frame, setDeadline: setDeadline, reserve: func() (*reservation, error) {
		return b.bodies.reserve(ctx, caller, b.bodies.largest)
	}}
}

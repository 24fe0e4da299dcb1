package handlers

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"parley/models"
)

const (
	// StallLimit is how long a peer may take to send or accept the next SmallBody bytes.
	StallLimit = 30 * time.Second
	// SmallBody is the size up to which a body is read without waiting for room.
	SmallBody = 64 << 10
	// roomWait is how long a larger one waits for it.
	roomWait = 20 * time.Second
)

// intake bounds the large bodies in memory: two of the largest in all, and one
// for each credential, so that one caller's flood leaves room for the others.
type intake struct {
	largest int64
	all     *semaphore.Weighted
	mu      sync.Mutex
	shares  map[string]*share
}

type share struct {
	room     *semaphore.Weighted
	requests int
}

func newIntake(largest int64) *intake {
	return &intake{largest: largest, all: semaphore.NewWeighted(2 * largest), shares: map[string]*share{}}
}

// admit waits for room for a body, and keeps it until the request ends.
func (in *intake) admit(r *http.Request, size int64) error {
	name := models.Hash(cmp.Or(r.Header.Get("X-API-Key"), r.Header.Get("Authorization"), r.Header.Get("Cookie")))
	own := in.join(name)
	context.AfterFunc(r.Context(), func() { in.leave(name, own) })
	waiting, cancel := context.WithTimeout(r.Context(), roomWait)
	defer cancel()
	for _, room := range []*semaphore.Weighted{own.room, in.all} {
		if room.Acquire(waiting, size) != nil {
			return models.Errorf(models.RateLimited, "the hub is reading too many large requests; send this one again").After(5 * time.Second)
		}
		context.AfterFunc(r.Context(), func() { room.Release(size) })
	}
	return nil
}

func (in *intake) join(name string) *share {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.shares[name] == nil {
		in.shares[name] = &share{room: semaphore.NewWeighted(in.largest)}
	}
	in.shares[name].requests++
	return in.shares[name]
}

func (in *intake) leave(name string, own *share) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if own.requests--; own.requests == 0 {
		delete(in.shares, name)
	}
}

// pacedBody waits for room before it gives more than a small body, and gives up on a sender that stalls.
type pacedBody struct {
	io.ReadCloser
	control *http.ResponseController
	// admit is nil once there is room.
	admit      func() error
	read, next int64
}

func (b *pacedBody) Read(p []byte) (int, error) {
	if b.admit != nil && b.read > SmallBody {
		if err := b.admit(); err != nil {
			return 0, err
		}
		b.admit = nil
	}
	if b.read >= b.next {
		b.next = b.read + SmallBody + 1
		_ = b.control.SetReadDeadline(time.Now().Add(StallLimit)) // a test's recorder has none
	}
	n, err := b.ReadCloser.Read(p[:min(int64(len(p)), b.next-b.read)])
	if b.read += int64(n); err == io.EOF {
		_ = b.control.SetReadDeadline(time.Time{}) // what follows may be a long wait
	}
	return n, err
}

// Bound makes a request's body keep to a size, to the hub's memory and to a pace. Unreadable explains its errors.
func (g *Gate) Bound(w http.ResponseWriter, r *http.Request, limit int64) {
	size := r.ContentLength
	if size < 0 || size > limit {
		size = limit
	}
	r.Body = &pacedBody{
		ReadCloser: http.MaxBytesReader(w, r.Body, limit), control: http.NewResponseController(w),
		admit: func() error { return g.intake.admit(r, size) },
	}
}

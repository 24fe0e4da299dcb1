package handlers

import (
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"

	"parley/handlers/internal/membudget"
	"parley/models"
)

const (
	// StallLimit is how long a peer may take to send or accept the next SmallBody bytes.
	StallLimit = membudget.StallLimit
	// SmallBody is the size up to which a body is read without reserving memory.
	SmallBody = membudget.SmallBody
)

// Meter is the middleware that accounts for each request's memory.
func (g *Gate) Meter(next http.Handler) http.Handler { return g.memory.Middleware(next) }

// ReplyMemory returns the memory for what one goroutine sends on a socket. The caller releases it.
func (g *Gate) ReplyMemory() *membudget.Replies { return g.memory.NewReplies() }

// DoneWithBody frees the memory of a request's body. Nothing may refer to that body any more.
func DoneWithBody(ctx context.Context) { membudget.ReleaseBody(ctx) }

// Settle frees all the memory of a request that continues as a stream or a socket.
func Settle(ctx context.Context) { membudget.ReleaseAll(ctx) }

// FrameMemory returns the context in which a page's socket loads one frame. Call release once the frame is made.
func (g *Gate) FrameMemory(ctx context.Context) (_ context.Context, release func()) {
	return g.memory.ForFrame(ctx)
}

// Bound limits the size of a request's body, charges its memory to the actor, and fails it if it stalls.
// Callers without a credential count as one. Unreadable explains the errors of reading it.
func (g *Gate) Bound(w http.ResponseWriter, r *http.Request, actor models.Actor, limit int64) {
	g.BoundHolding(w, r, actor, limit, limit)
}

// BoundHolding is Bound for a reader that holds only so many bytes of the body, and drops the rest.
func (g *Gate) BoundHolding(w http.ResponseWriter, r *http.Request, actor models.Actor, limit, held int64) {
	g.memory.PaceBody(w, r, actor.ID(), held)
	r.Body = http.MaxBytesReader(w, r.Body, limit) // outermost, or ParseForm applies a limit of its own
}

// Body reads a request's body, within the hub's limit.
func (g *Gate) Body(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	limits := g.Hub.Limits()
	if r.ContentLength > limits.BodyBytes {
		return nil, limits.BodyTooLarge()
	}
	if encoding := r.Header.Get("Content-Encoding"); encoding != "" && encoding != "identity" {
		return nil, models.Errorf(models.InvalidInput, "the hub does not read bodies with Content-Encoding %s; send it uncompressed", models.Quote(encoding))
	}
	if !membudget.IsSmall(r) {
		return g.largeBody(w, r)
	}
	body := make([]byte, r.ContentLength)
	if _, err := io.ReadFull(r.Body, body); err != nil {
		return nil, g.Unreadable(err)
	}
	_ = http.NewResponseController(w).SetReadDeadline(time.Time{}) // what follows may be a long wait
	return body, nil
}

// largeBody reads a body within the memory budget. Its buffer grows with what arrives, whatever Content-Length says.
func (g *Gate) largeBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	actor, err := g.authenticate(r) // memory is charged to the key, whichever header carries it
	if err != nil {
		return nil, err
	}
	g.Bound(w, r, actor, g.Hub.Limits().BodyBytes)
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, g.Unreadable(err)
	}
	return body, nil
}

// WritePaced writes p in pieces, and gives the peer StallLimit to accept each one.
func WritePaced(w io.Writer, p []byte, setDeadline func(time.Time) error) (written int, _ error) {
	for piece := range slices.Chunk(p, SmallBody) {
		if err := setDeadline(time.Now().Add(StallLimit)); err != nil {
			return written, err
		}
		n, err := w.Write(piece)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}

// Glimpse reads the start of a refused request's body, so that the refusal can carry the request's id.
func Glimpse(r *http.Request) []byte {
	if r.ContentLength > SmallBody && r.Header.Get("Expect") != "" {
		return nil // reading would send 100 Continue, and the client would upload it all
	}
	start, _ := io.ReadAll(io.LimitReader(r.Body, SmallBody)) // whatever came still helps
	return start
}

// Unreadable explains why a body could not be read to its end.
func (g *Gate) Unreadable(err error) error {
	if refusal, ok := errors.AsType[*models.Error](err); ok {
		return refusal
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return g.Hub.Limits().BodyTooLarge()
	}
	return models.Errorf(models.InvalidInput, "the request's body is malformed, or ended before it was whole")
}

// WriteJSON answers with a value as JSON. The content type is application/json unless one was set.
// It returns an error, having written nothing, when the value cannot be encoded.
func WriteJSON(w http.ResponseWriter, status int, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	text = append(text, '\n')
	header := w.Header()
	if header.Get("Content-Type") == "" {
		header.Set("Content-Type", "application/json")
	}
	header.Set("Content-Length", strconv.Itoa(len(text)))
	w.WriteHeader(status)
	_, _ = w.Write(text) // the caller has gone; there is nobody to tell
	return nil
}

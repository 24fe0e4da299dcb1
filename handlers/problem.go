package handlers

import (
	"context"
	"errors"
	"math"
	"net/http"
	"strconv"

	"parley/models"
)

type requestIDKey struct{}

// WithRequestID returns a context that carries a request's id.
func WithRequestID(ctx context.Context, id string) context.Context {
	return context.WithValue(ctx, requestIDKey{}, id)
}

// RequestID returns the id that ties a reply to the hub's log.
func RequestID(ctx context.Context) string {
	id, _ := ctx.Value(requestIDKey{}).(string)
	return id
}

// Explain returns what the caller may be told of an error, and logs what it may not.
func (g *Gate) Explain(r *http.Request, err error) *models.Error {
	shown, hidden := g.Hub.Explain(err)
	if hidden {
		g.Log.Error("request failed", "requestId", RequestID(r.Context()), "method", r.Method, "path", r.URL.Path, "error", err)
	}
	return shown
}

// SetErrorHeaders sets the headers that go with an error on any HTTP surface.
func SetErrorHeaders(w http.ResponseWriter, e *models.Error) {
	if e.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(e.RetryAfter.Seconds()))))
	}
	if e.Code == models.Unauthenticated {
		w.Header().Set("WWW-Authenticate", `Bearer realm="parley"`)
	}
}

// Problem is an error as RFC 9457 writes it.
type Problem struct {
	Type      string      `json:"type"`
	Title     string      `json:"title"`
	Status    int         `json:"status"`
	Code      models.Code `json:"code"`
	Detail    string      `json:"detail"`
	RequestID string      `json:"requestId"`
	// Retryable says whether the same request may succeed later.
	Retryable bool             `json:"retryable"`
	Reason    models.Reason    `json:"reason,omitzero"`
	Errors    []models.Fault   `json:"errors,omitempty"`
	Choices   []string         `json:"choices,omitempty"`
	Messages  []models.Message `json:"messages,omitempty"`
	Approval  *models.Approval `json:"approval,omitzero"`
}

// Problem returns what the caller may be told of an error.
func (g *Gate) Problem(r *http.Request, e *models.Error) Problem {
	entry := e.Code.Entry()
	return Problem{
		Type: g.Hub.URL("/errors/" + string(e.Code)), Title: entry.Title, Status: entry.Status, Code: e.Code,
		Detail: e.Message(), RequestID: RequestID(r.Context()), Retryable: entry.Retryable,
		Reason: e.SentReason(), Errors: e.Faults, Choices: e.Choices, Messages: e.Messages, Approval: e.Approval,
	}
}

// WriteProblem answers with an error as application/problem+json.
func (g *Gate) WriteProblem(w http.ResponseWriter, r *http.Request, err error) {
	shown := g.Explain(r, err)
	SetErrorHeaders(w, shown)
	g.Problem(r, shown).Write(w)
}

// Write answers with the problem.
func (p Problem) Write(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/problem+json")
	if err := WriteJSON(w, p.Status, p); err != nil {
		w.WriteHeader(p.Status)
	}
}

// Catch runs part of a request and returns its panic as an error, for the
// surface to answer in its own form. A reply that is being aborted stays aborted.
func Catch(fn func() error) error {
	err := models.Catch(fn)
	if caught, ok := errors.AsType[*models.PanicError](err); ok {
		if cause, ok := caught.Value.(error); ok && errors.Is(cause, http.ErrAbortHandler) {
			panic(cause)
		}
	}
	return err
}

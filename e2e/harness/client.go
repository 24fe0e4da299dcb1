package harness

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// Client calls a hub over HTTP, with a key or without.
type Client struct {
	// Key is the secret, or "".
	Key string

	t      testing.TB
	hub    *Hub
	header http.Header
}

// Client returns a client with a key's secret; "" is a caller without a key.
func (h *Hub) Client(key string) *Client {
	c := &Client{Key: key, t: h.t, hub: h, header: http.Header{}}
	if key != "" {
		c.header.Set("Authorization", "Bearer "+key)
	}
	return c
}

// In returns a copy that fails a subtest instead.
func (c Client) In(t testing.TB) *Client {
	c.t = t
	return &c
}

// With returns a copy that also sends a header.
func (c Client) With(name, value string) *Client {
	c.header = c.header.Clone()
	c.header.Set(name, value)
	return &c
}

// Response is a whole HTTP answer.
type Response struct {
	Status int
	Header http.Header
	Body   string

	t       testing.TB
	request string
}

// Do makes a request. A string body is sent as it is; any other but nil, as JSON.
func (c *Client) Do(method, path string, body any) *Response {
	c.t.Helper()
	response, err := c.Try(c.t.Context(), method, path, body)
	if err != nil {
		c.t.Fatal(err)
	}
	return response
}

// Try is Do for other goroutines, and for a hub that may be down.
func (c *Client) Try(ctx context.Context, method, path string, body any) (*Response, error) {
	payload, err := encode(body)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, method, c.hub.URL+path, bytes.NewReader(payload))
	if err != nil {
		return nil, err
	}
	request.Header = c.header.Clone()
	if body != nil && request.Header.Get("Content-Type") == "" {
		request.Header.Set("Content-Type", "application/json")
	}
	response, err := c.hub.http.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return &Response{Status: response.StatusCode, Header: response.Header, Body: string(text), t: c.t, request: method + " " + path}, err
}

func encode(body any) ([]byte, error) {
	switch body := body.(type) {
	case nil:
		return nil, nil
	case string:
		return []byte(body), nil
	}
	return json.Marshal(body)
}

// Want fails the test unless the answer has the status and contains each text.
func (r *Response) Want(status int, texts ...string) *Response {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("%s: got %d, want %d: %.2000s", r.request, r.Status, status, r.Body)
	}
	for _, text := range texts {
		if !strings.Contains(r.Body, text) {
			r.t.Fatalf("%s: the answer lacks %q: %.2000s", r.request, text, r.Body)
		}
	}
	return r
}

// Decode reads the answer as JSON.
func Decode[T any](r *Response) (value T) {
	r.t.Helper()
	if err := json.Unmarshal([]byte(r.Body), &value); err != nil {
		r.t.Fatalf("%s: %v in %.2000s", r.request, err, r.Body)
	}
	return value
}

// Problem is an error of the JSON API.
type Problem struct {
	Type      string      `json:"type"`
	Title     string      `json:"title"`
	Status    int         `json:"status"`
	Code      models.Code `json:"code"`
	Detail    string      `json:"detail"`
	RequestID string      `json:"requestId"`
}

// WantProblem fails the test unless the answer is a complete problem with the code, whose detail contains each text.
func (r *Response) WantProblem(code models.Code, texts ...string) Problem {
	r.t.Helper()
	p := Decode[Problem](r.Want(code.Entry().Status))
	if p.Code != code || p.Status != r.Status || p.Type == "" || p.Title == "" || p.Detail == "" || p.RequestID == "" ||
		r.Header.Get("Content-Type") != "application/problem+json" {
		r.t.Fatalf("%s: want a complete %s problem, got %s: %s", r.request, code, r.Header.Get("Content-Type"), r.Body)
	}
	for _, text := range texts {
		if !strings.Contains(p.Detail, text) {
			r.t.Fatalf("%s: the detail lacks %q: %s", r.request, text, p.Detail)
		}
	}
	return p
}

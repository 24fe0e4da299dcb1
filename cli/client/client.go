// Package client is how Parley's own commands and workers call a running hub.
// Every failure is a *models.Error; one that never reached the hub is UNAVAILABLE.
package client

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// attemptLimit is the time limit of one request. The hub itself waits for 55 s at most.
const attemptLimit = 2 * time.Minute

// Client calls one hub with one key. Each call is one attempt; see Retry.
type Client struct {
	// URL is the hub's address, without a last slash.
	URL string
	Key string
	// KeyFile is where Key is stored, if the person at the command did not give it.
	KeyFile string
	// TaskToken says that Key is the token of a task's lease, so that no person is at the command.
	TaskToken bool
	// Caller is the identity that acts, for a key that has several.
	Caller string
	// Trace is the span that its requests are part of, if any.
	Trace models.TraceContext
}

// transport follows no redirect, which would turn a POST into a GET and lose the key.
var transport = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// Request is one call of the JSON API.
type Request struct {
	Method, Path string
	Query        url.Values
	// Body is sent as JSON unless it is nil.
	Body           any
	IdempotencyKey string
}

// Header returns the headers that say who calls.
func (c *Client) Header() http.Header {
	header := http.Header{"User-Agent": {"parley"}}
	if c.Key != "" {
		header.Set("Authorization", "Bearer "+c.Key)
	}
	if c.Caller != "" {
		header.Set("Parley-Caller", c.Caller)
	}
	for name, value := range c.Trace.Fields() {
		header.Set(name, value)
	}
	return header
}

// Do calls the JSON API and reads the answer into a value, which an empty
// answer leaves as it was. A held write is APPROVAL_REQUIRED, with its approval.
func (c *Client) Do(ctx context.Context, request Request, into any) error {
	answer, err := c.Exchange(ctx, request)
	if err != nil {
		return err
	}
	switch {
	case answer.Status == http.StatusNoContent:
		return nil
	case answer.Status == http.StatusAccepted:
		var held approvalAnswer
		if json.Unmarshal(answer.Body, &held) == nil && held.Approval != nil {
			return held.Approval.Refusal()
		}
	case answer.Status < http.StatusMultipleChoices && json.Unmarshal(answer.Body, into) == nil:
		return nil
	}
	return answer.Problem()
}

// Answer is a reply as it came.
type Answer struct {
	Status int
	Header http.Header
	Body   []byte
	from   *Client
}

// Exchange sends a request and returns the answer, whatever its status.
func (c *Client) Exchange(ctx context.Context, request Request) (*Answer, error) {
	var body []byte
	if request.Body != nil {
		var err error
		if body, err = json.Marshal(request.Body); err != nil {
			return nil, models.Errorf(models.InvalidInput, "the request cannot be written as JSON: %v", err)
		}
	}
	address := c.URL + request.Path
	if len(request.Query) > 0 {
		address += "?" + request.Query.Encode()
	}
	attempt, cancel := context.WithTimeout(ctx, attemptLimit)
	defer cancel()
	r, err := http.NewRequestWithContext(attempt, request.Method, address, bytes.NewReader(body))
	if err != nil {
		return nil, models.Errorf(models.InvalidInput, "%v", err)
	}
	r.Header = c.Header()
	r.Header.Set("Content-Type", "application/json")
	if request.IdempotencyKey != "" {
		r.Header.Set("Idempotency-Key", request.IdempotencyKey)
	}
	response, err := transport.Do(r)
	if err != nil {
		return nil, c.unreachable(ctx, err)
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(response.Body); err != nil {
		return nil, c.unreachable(ctx, err)
	}
	return &Answer{Status: response.StatusCode, Header: response.Header, Body: body, from: c}, nil
}

// notAHub is the error for a success that lacks what a hub would have sent.
func (c *Client) notAHub() error {
	return models.Errorf(models.InvalidInput, "%s answered, but not as a Parley hub does; check --url", c.URL)
}

func (c *Client) unreachable(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	return models.Errorf(models.Unavailable, "cannot reach the hub at %s: %v", c.URL, err)
}

// Problem returns the error that the answer describes, whether the hub or a proxy sent it.
func (a *Answer) Problem() *models.Error {
	var problem struct {
		Code     models.Code      `json:"code"`
		Reason   models.Reason    `json:"reason"`
		Detail   string           `json:"detail"`
		Faults   []models.Fault   `json:"errors"`
		Choices  []string         `json:"choices"`
		Messages []models.Message `json:"messages"`
		Approval *models.Approval `json:"approval"`
	}
	if json.Unmarshal(a.Body, &problem) == nil && problem.Code != "" {
		// The detail ends with the faults, which Message would repeat.
		detail := strings.TrimSuffix(problem.Detail, (&models.Error{Faults: problem.Faults}).Message())
		if problem.Code == models.Unauthenticated && a.from.KeyFile != "" {
			detail += `; it is the key in ` + a.from.KeyFile + `, so run "parley join ` + a.from.URL + `" again, or delete that file`
		}
		return &models.Error{
			Code: problem.Code, Reason: problem.Reason, Detail: strings.TrimSuffix(detail, "; "), Faults: problem.Faults, RetryAfter: a.retryAfter(),
			Choices: problem.Choices, Messages: problem.Messages, Approval: problem.Approval,
		}
	}
	status := strings.TrimSpace(strconv.Itoa(a.Status) + " " + http.StatusText(a.Status))
	switch {
	case a.Status >= http.StatusInternalServerError || a.Status == http.StatusTooManyRequests || a.Status == http.StatusRequestTimeout:
		return models.Errorf(models.Unavailable, "%s answered %s", a.from.URL, status).After(a.retryAfter())
	case a.Status == http.StatusRequestEntityTooLarge:
		return models.Errorf(models.ContextOverflow, "a proxy at %s answered %s", a.from.URL, status)
	case a.Header.Get("Location") != "":
		return models.Errorf(models.InvalidInput, "%s redirects to %s; give the hub's own address as --url", a.from.URL, models.Quote(a.Header.Get("Location")))
	}
	return models.Errorf(models.InvalidInput, "%s answered %s, and not as a Parley hub does; check --url", a.from.URL, status)
}

func (a *Answer) retryAfter() time.Duration {
	seconds, _ := strconv.ParseUint(a.Header.Get("Retry-After"), 10, 16) // 0 when there is none
	return time.Duration(seconds) * time.Second
}

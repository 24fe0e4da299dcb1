//go:build unix

package faults

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// caller is one client: it picks a hub at random for each try, and tries until one answers.
type caller struct {
	ctx    context.Context
	hubs   []string
	header http.Header
	random *rand.Rand
	note   func(fact)
}

var transport = &http.Transport{MaxIdleConnsPerHost: 64}

func bearer(key string) http.Header { return http.Header{"Authorization": {"Bearer " + key}} }

// answer is a hub's reply. It is the zero value once the caller's context has ended.
type answer struct {
	status         int
	body, location string
}

// is reports whether the answer is an error with one of the codes, on any surface.
func (a answer) is(codes ...models.Code) bool {
	for _, code := range codes {
		if strings.Contains(a.body, `"`+string(code)+`"`) {
			return true
		}
	}
	return false
}

func (c *caller) anyHub() string      { return c.hubs[c.random.IntN(len(c.hubs))] }
func (c *caller) chance(one int) bool { return c.random.IntN(one) == 0 }
func (c *caller) running() bool       { return c.ctx.Err() == nil }

func (c *caller) pause(d time.Duration) {
	select {
	case <-time.After(d):
	case <-c.ctx.Done():
	}
}

func (c *caller) backOff() { c.pause(time.Duration(20+c.random.IntN(60)) * time.Millisecond) }

// call sends a form or JSON, again after each broken connection or UNAVAILABLE.
func (c *caller) call(method, path, idempotencyKey string, body any) answer {
	for ; c.running(); c.backOff() {
		if a, err := c.try(method, path, idempotencyKey, body); err == nil && a.status != http.StatusServiceUnavailable && !a.is(models.Unavailable) {
			return a
		}
	}
	return answer{}
}

func (c *caller) try(method, path, idempotencyKey string, body any) (_ answer, err error) {
	header, payload := c.header.Clone(), []byte(nil)
	if form, ok := body.(url.Values); ok {
		header.Set("Content-Type", "application/x-www-form-urlencoded")
		payload = []byte(form.Encode())
	} else if body != nil {
		header.Set("Content-Type", "application/json")
		if payload, err = json.Marshal(body); err != nil {
			return answer{}, err
		}
	}
	if idempotencyKey != "" {
		header.Set("Idempotency-Key", idempotencyKey)
	}
	request, err := http.NewRequestWithContext(c.ctx, method, c.anyHub()+path, bytes.NewReader(payload))
	if err != nil {
		return answer{}, err
	}
	request.Header = header
	response, err := transport.RoundTrip(request)
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return answer{response.StatusCode, string(text), response.Header.Get("Location")}, err
}

// read decodes a success. A refusal with none of the expected codes is noted as a surprise.
func (c *caller) read(what string, a answer, into any, expected ...models.Code) bool {
	if a.status == http.StatusOK && !strings.Contains(a.body, `"error":{`) && json.Unmarshal([]byte(a.body), into) == nil {
		return true
	}
	if !a.is(expected...) {
		c.surprise(what, a)
	}
	return false
}

func (c *caller) surprise(what string, a answer) {
	if a.status != 0 {
		c.note(fact{Surprise: fmt.Sprintf("%s: %d %.400s", what, a.status, a.body)})
	}
}

func (c *caller) noteIfFinal(view *models.TaskView) {
	if view.Status.State.Final() {
		c.note(fact{Final: &task{view.ID, view.Status.State}})
	}
}

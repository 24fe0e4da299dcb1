//go:build unix

package faults

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/gorilla/websocket"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

// The requester sends tasks to the worker, and to the planner, who delegates to the worker.
const requester, worker, planner = "alice", "bob", "carol"

var watchers = []watcher{{requester, true}, {requester, false}, {worker, true}, {worker, false}}

// converse starts a task and sees it to its end. It cancels with the canceller, whose key is not supervised.
func (c *caller) converse(canceller *caller) {
	if sent := c.send(worker, "", harness.Text("Please."), models.Forbidden); sent != nil {
		c.follow(worker, sent.ID, canceller)
	}
}

// follow answers a task's questions until it ends, and sometimes cancels it first.
func (c *caller) follow(to, id string, canceller *caller) {
	if c.chance(10) {
		canceller.cancel(to, id)
	}
	for c.running() {
		var got harness.TaskAnswer
		if !c.read("get", c.call("GET", "/v1/a2a/tasks/"+id+"?waitSeconds=5", "", nil), &got) {
			return
		}
		switch state := got.Task.Status.State; {
		case state.Final():
			c.noteIfFinal(got.Task)
			return
		case state == models.InputRequired:
			reply := harness.Text("That one.")
			if reply.TaskID = id; c.send(to, "", reply, models.Forbidden) == nil { // a person denied it
				canceller.cancel(to, id)
			}
		default:
			c.backOff()
		}
	}
}

// send repeats a message until it is acknowledged, and sometimes after. It returns its task, or nil after one of the refusals.
// parent is the task whose token the caller has, if any.
func (c *caller) send(to, parent string, m models.Message, refusals ...models.Code) *models.TaskView {
	for {
		var sent struct {
			Result harness.TaskAnswer `json:"result"`
		}
		a := c.call("POST", "/a2a/"+to+"/", "", harness.SendCall(m))
		if a.is(models.ApprovalRequired) {
			c.backOff()
			continue
		}
		if !c.read("send", a, &sent, refusals...) {
			return nil
		}
		c.note(fact{Message: &message{m.MessageID, sent.Result.Task.ID, parent}})
		if c.noteIfFinal(sent.Result.Task); !c.chance(4) {
			return sent.Result.Task
		}
	}
}

func (c *caller) cancel(to, id string) {
	var canceled struct {
		Result *models.TaskView `json:"result"`
	}
	if c.read("cancel", c.call("POST", "/a2a/"+to+"/", "", harness.Call("CancelTask", harness.TaskID{ID: id})), &canceled, models.TaskFinished) {
		c.noteIfFinal(canceled.Result)
	}
}

// order gives the planner a task with a twist, and sees it to its end.
func (c *caller) order(t twist, canceller *caller) {
	sent := c.send(planner, "", harness.Text(string(t)), models.Forbidden)
	if sent == nil {
		return
	}
	if t == getsFollowUp && c.awaitTask(sent.ID, func(v *models.TaskView) bool { return v.Status.State.Final() || awaitsChildren(v) }) {
		more := harness.Text("One more thing.")
		more.TaskID = sent.ID
		c.send(planner, "", more, models.Forbidden, models.TaskFinished)
	}
	c.follow(planner, sent.ID, canceller)
}

func awaitsChildren(v *models.TaskView) bool { return v.Metadata.WaitingFor == models.PartyChildren }

// awaitTask reads a task until it is as wanted, and reports whether it came to that.
func (c *caller) awaitTask(id string, wanted func(*models.TaskView) bool) bool {
	for ; ; c.backOff() {
		var got harness.TaskAnswer
		if !c.read("get", c.call("GET", "/v1/a2a/tasks/"+id, "", nil), &got) {
			return false
		}
		if wanted(got.Task) {
			return true
		}
	}
}

var approvalLink = regexp.MustCompile(`/approvals/(apr_\w+)`)

// decide has three people answer each pending approval at once.
func (c *caller) decide() {
	for ; c.running(); c.backOff() {
		inbox := c.call("GET", "/approvals", "", nil)
		if inbox.status != http.StatusOK {
			c.surprise("inbox", inbox)
		}
		var racing sync.WaitGroup
		raced := map[string]bool{}
		for _, link := range approvalLink.FindAllStringSubmatch(inbox.body, -1) {
			for n := 0; n < 3 && !raced[link[1]]; n++ {
				person := *c
				person.random = rand.New(rand.NewPCG(c.random.Uint64(), 0))
				racing.Go(func() { person.answer(link[1]) })
			}
			raced[link[1]] = true
		}
		racing.Wait()
	}
}

func (c *caller) answer(id string) {
	decision, status := "approve", models.Approved
	if c.chance(6) {
		decision, status = "deny", models.Denied
	}
	switch a := c.call("POST", "/approvals/"+id, "", url.Values{"decision": {decision}}); {
	case a.status == http.StatusSeeOther && !strings.HasSuffix(a.location, id):
		c.note(fact{Decision: &approval{ID: id, Status: status}})
	case a.status != http.StatusConflict:
		c.surprise("decide", a)
	}
}

// watch follows an identity's events, always going on from the last cursor that it saw.
func (c *caller) watch(w watcher) {
	var cursor int64
	see := func(e *models.Event) {
		cursor = e.Cursor
		c.note(fact{Event: &sighting{w, e.ID}})
	}
	for ; c.running(); c.backOff() {
		path := fmt.Sprint("/v1/events?after=", cursor)
		var page hub.EventPage
		if w.Socket {
			c.listen(path, see)
		} else if c.read("events", c.call("GET", path+"&waitSeconds=5&pageSize=100", "", nil), &page) {
			for _, e := range page.Events {
				see(e)
			}
		}
	}
}

// listen passes on a socket's events until it breaks.
func (c *caller) listen(path string, see func(*models.Event)) {
	socket, response, err := websocket.DefaultDialer.DialContext(c.ctx, "ws"+strings.TrimPrefix(c.anyHub(), "http")+path, c.header)
	if response != nil {
		defer response.Body.Close()
		if err != nil && response.StatusCode != http.StatusServiceUnavailable {
			c.surprise("socket", answer{status: response.StatusCode})
		}
	}
	if err != nil {
		return
	}
	defer socket.Close()
	defer context.AfterFunc(c.ctx, func() { _ = socket.Close() })()
	for {
		var e models.Event
		_, frame, err := socket.ReadMessage()
		if websocket.IsCloseError(err, websocket.ClosePolicyViolation) {
			c.note(fact{Surprise: "a socket was told not to come back: " + err.Error()})
		}
		if err != nil {
			return
		}
		if err := json.Unmarshal(frame, &e); err != nil {
			c.note(fact{Surprise: "a socket gave " + string(frame)})
			return
		}
		see(&e)
	}
}

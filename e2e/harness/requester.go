package harness

import (
	"crypto/rand"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// RPC is a JSON-RPC request.
type RPC struct {
	Version string `json:"jsonrpc"`
	ID      int    `json:"id"`
	Method  string `json:"method"`
	Params  any    `json:"params"`
}

// Call returns the request for a method.
func Call(method string, params any) RPC { return RPC{"2.0", 1, method, params} }

// TaskID is the params of GetTask and CancelTask.
type TaskID struct {
	ID string `json:"id"`
}

// SendCall returns a SendMessage that does not wait for the task.
func SendCall(message models.Message) RPC {
	type configuration struct {
		ReturnImmediately bool `json:"returnImmediately"`
	}
	return Call("SendMessage", struct {
		Message       models.Message `json:"message"`
		Configuration configuration  `json:"configuration"`
	}{message, configuration{true}})
}

// RPCError is a JSON-RPC error.
type RPCError struct {
	Code    int         `json:"code"`
	Message string      `json:"message"`
	Data    models.JSON `json:"data"`
}

type rpcAnswer struct {
	Result models.JSON `json:"result"`
	Error  *RPCError   `json:"error"`
}

// RPC posts a request to an agent's A2A address.
func (c *Client) RPC(handle string, request RPC) *Response {
	c.t.Helper()
	return c.With("A2A-Version", "1.0").Do("POST", "/a2a/"+handle+"/", request)
}

// RPCResult reads the result of a JSON-RPC call that must have succeeded.
func RPCResult[T any](r *Response) (result T) {
	r.t.Helper()
	if err := json.Unmarshal(Decode[rpcAnswer](r).Result, &result); err != nil {
		r.t.Fatalf("%s: no result (%v): %.2000s", r.request, err, r.Body)
	}
	return result
}

// WantRPCError fails the test unless the answer is a JSON-RPC error with the code.
func (r *Response) WantRPCError(code int) RPCError {
	r.t.Helper()
	failure := Decode[rpcAnswer](r).Error
	if failure == nil || failure.Code != code {
		r.t.Fatalf("%s: want the JSON-RPC error %d: %.2000s", r.request, code, r.Body)
	}
	return *failure
}

// TaskAnswer is the result of SendMessage, and the JSON API's answer for one task.
type TaskAnswer struct {
	Task *models.TaskView `json:"task"`
}

// Text returns a requester's message with a new id and one text part.
func Text(text string) models.Message {
	return models.Message{MessageID: rand.Text(), Role: models.RoleUser, Parts: []models.Part{models.TextPart(text)}}
}

// Send sends a message over A2A and returns its task at once.
func (c *Client) Send(to string, message models.Message) *models.TaskView {
	c.t.Helper()
	return RPCResult[TaskAnswer](c.RPC(to, SendCall(message))).Task
}

// Cancel cancels a task over A2A.
func (c *Client) Cancel(task *models.TaskView) *models.TaskView {
	c.t.Helper()
	return RPCResult[*models.TaskView](c.RPC(task.Metadata.Worker, Call("CancelTask", TaskID{task.ID})))
}

// Task returns a task as it is now.
func (c *Client) Task(id string) *models.TaskView {
	c.t.Helper()
	return Decode[TaskAnswer](c.Do("GET", "/v1/a2a/tasks/"+id, nil).Want(200)).Task
}

// Await returns a task once it is final or interrupted.
func (c *Client) Await(id string) *models.TaskView {
	c.t.Helper()
	task := Decode[TaskAnswer](c.Do("GET", "/v1/a2a/tasks/"+id+"?waitSeconds=30", nil).Want(200)).Task
	if state := task.Status.State; !state.Final() && !state.Interrupted() {
		c.t.Fatalf("task %s is still %s", id, state)
	}
	return task
}

// Tasks returns every page of the tasks that match a query such as "role=worker".
func (c *Client) Tasks(query string) (tasks []*models.TaskView) {
	c.t.Helper()
	for token := ""; ; {
		page := Decode[struct {
			Tasks         []*models.TaskView `json:"tasks"`
			NextPageToken string             `json:"nextPageToken"`
		}](c.Do("GET", "/v1/a2a/tasks?pageToken="+token+"&"+query, nil).Want(200))
		if tasks, token = append(tasks, page.Tasks...), page.NextPageToken; token == "" {
			return tasks
		}
	}
}

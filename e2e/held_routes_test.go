package e2e

import (
	"fmt"
	"net/url"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

// heldRoute is one way to reach the hub: how it makes each kind of write. A
// write returns all that the caller was told. A new surface adds one row.
type heldRoute struct {
	name string
	// person marks a route that an account takes. Only a recipient holds its writes.
	person bool
	// keyed marks a route that no caller without a key can take.
	keyed  bool
	writes map[models.WriteKind]func(c *heldCase) string
}

var heldRoutes = []heldRoute{
	{name: "A2A", writes: map[models.WriteKind]func(*heldCase) string{
		models.WriteSend:     sendOverA2A,
		models.WriteFollowUp: sendOverA2A,
		models.WriteCancel: func(c *heldCase) string {
			return c.caller.RPC(c.worker, harness.Call("CancelTask", harness.TaskID{ID: c.taskID})).Body
		},
	}},
	{name: "A2A 0.3", writes: map[models.WriteKind]func(*heldCase) string{
		models.WriteSend:     sendOverV03,
		models.WriteFollowUp: sendOverV03,
		models.WriteCancel: func(c *heldCase) string {
			return c.caller.Do("POST", "/a2a/"+c.worker+"/", harness.Call("tasks/cancel", harness.TaskID{ID: c.taskID})).Body
		},
	}},
	{name: "A2A over HTTP+JSON", writes: map[models.WriteKind]func(*heldCase) string{
		models.WriteSend:     sendOverHTTPJSON,
		models.WriteFollowUp: sendOverHTTPJSON,
		models.WriteCancel: func(c *heldCase) string {
			return c.caller.Do("POST", "/a2a/"+c.worker+"/tasks/"+c.taskID+":cancel", nil).Body
		},
	}},
	{name: "JSON API", writes: map[models.WriteKind]func(*heldCase) string{
		models.WriteUpdate: func(c *heldCase) string {
			update := harness.Update{State: models.Completed, Message: c.text, Artifacts: harness.Artifact("result", c.text)}
			return c.caller.With("Idempotency-Key", c.messageID).Do("POST", "/v1/a2a/tasks/"+c.taskID, update).Body
		},
		models.WriteSettings: func(c *heldCase) string {
			return c.caller.With("Idempotency-Key", c.messageID).Do("PATCH", "/v1/a2a/identity", c.patch).Body
		},
	}},
	{name: "MCP", keyed: true, writes: mcpWrites},
	{name: "envelope", keyed: true, writes: map[models.WriteKind]func(*heldCase) string{
		models.WriteSend: func(c *heldCase) string { return c.envelope("task_request", c.requester, c.worker, `"task":%[1]q`) },
		models.WriteFollowUp: func(c *heldCase) string {
			return c.envelope("task_request", c.requester, c.worker, `"task":%q,"taskId":%q`)
		},
		models.WriteUpdate: func(c *heldCase) string {
			return c.envelope("response", c.worker, c.requester, `"result":%q,"taskId":%q`)
		},
	}},
	{name: "browser", person: true, writes: map[models.WriteKind]func(*heldCase) string{
		models.WriteSend:     sendInBrowser,
		models.WriteFollowUp: sendInBrowser,
	}},
}

func (c *heldCase) sendCall() harness.RPC {
	message := harness.Text(c.text)
	message.MessageID, message.TaskID = c.messageID, c.taskID
	return harness.SendCall(message)
}

func sendOverA2A(c *heldCase) string { return c.caller.RPC(c.worker, c.sendCall()).Body }

func sendOverHTTPJSON(c *heldCase) string {
	return c.caller.Do("POST", "/a2a/"+c.worker+"/message:send", c.sendCall().Params).Body
}

func sendOverV03(c *heldCase) string {
	params := fmt.Sprintf(`{"configuration":{"blocking":false},"message":{"messageId":%q,"taskId":%q,"role":"user","parts":[{"kind":"text","text":%q}]}}`,
		c.messageID, c.taskID, c.text)
	return c.caller.Do("POST", "/a2a/"+c.worker+"/", harness.Call("message/send", models.JSON(params))).Body
}

// envelope posts a payload whose members take the case's text and task id.
func (c *heldCase) envelope(kind, sender, recipient, members string) string {
	return c.caller.Do("POST", "/v1/envelopes", fmt.Sprintf(`{"protocol":"v1","type":%q,"id":%q,"sender":%q,"recipient":%q,"payload":{%s}}`,
		kind, c.messageID, sender, recipient, fmt.Sprintf(members, c.text, c.taskID))).Body
}

// sendInBrowser sends as an admin, whom a recipient's hold stops like anyone else.
func sendInBrowser(c *heldCase) string {
	form := url.Values{"from": {c.requester}, "to": {c.worker}, "task": {c.taskID}, "messageId": {c.messageID}, "kind": {"text"}, "value": {c.text}}
	draft := submitForm(c.admin, "/compose", form)
	if draft.Status != 303 {
		return draft.Body
	}
	return submitForm(c.admin, draft.Header.Get("Location"), nil).Want(303).Header.Get("Location")
}

func submitForm(client *harness.Client, address string, form url.Values) *harness.Response {
	return client.With("Content-Type", "application/x-www-form-urlencoded").Do("POST", address, form.Encode())
}

// formSession signs an account in without a browser.
func formSession(h *harness.Hub, email string) *harness.Client {
	return h.Client("").With("Cookie", h.SessionCookie(email))
}

func TestEveryHeldWriteIsTriedBySomeRoute(t *testing.T) {
	t.Parallel()
	for _, write := range heldWrites {
		tried := false
		for _, route := range heldRoutes {
			tried = tried || route.makes(write)
		}
		if !tried {
			t.Errorf("no route tries: %s", write.name)
		}
	}
}

func (r heldRoute) makes(write heldWrite) bool {
	return r.writes[write.kind] != nil && (!r.keyed || !write.keyless) && (!r.person || write.inbound && !write.supervised && !write.keyless)
}

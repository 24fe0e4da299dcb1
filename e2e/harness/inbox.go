package harness

import (
	"context"
	"fmt"
	"net/url"
	"time"

	"parley/models"
	"parley/models/hub"
)

// Inbox is a supervisor who decides one identity's actions, in the order in which it asks.
type Inbox struct {
	hub           *Hub
	asker, person *Client
	cursor        int64
}

// Inbox adds an identity and its supervisor. It returns the identity's client too.
func (h *Hub) Inbox(handle string) (*Inbox, *Client) {
	h.t.Helper()
	asker, email := h.Agent(handle), handle+"@example.com"
	h.AddUser(email, models.Supervisor, handle)
	person := h.Client("").With("Content-Type", "application/x-www-form-urlencoded").With("Cookie", h.SessionCookie(email))
	return &Inbox{hub: h, asker: asker, person: person}, asker
}

// Next waits for the next action, and returns its approval's id and what it asks.
func (i *Inbox) Next() (string, *models.ToolCall) {
	i.hub.t.Helper()
	var id string
	id, i.cursor = i.asker.NextApproval(i.cursor)
	return id, i.Approval(id).Action.Call
}

// NextApproval waits for the first approval that the client's identity asks for after a cursor. It returns its id and its event's cursor.
func (c *Client) NextApproval(after int64) (id string, cursor int64) {
	c.t.Helper()
	for start := time.Now(); time.Since(start) < 2*patience; { // a coding agent is slow to start
		page := Decode[hub.EventPage](c.Do("GET", fmt.Sprint("/v1/events?waitSeconds=30&after=", after), nil).Want(200))
		for _, event := range page.Events {
			if after = event.Cursor; event.Type == models.EventApprovalRequested {
				return event.Data.ApprovalID, after
			}
		}
	}
	c.t.Fatal("no approval was asked for")
	return "", 0
}

// Approval returns an approval as it is stored, with its action.
func (i *Inbox) Approval(id string) *models.Approval {
	i.hub.t.Helper()
	return administer(i.hub, func(h *hub.Hub, ctx context.Context, actor models.Actor, id string) (*models.Approval, error) {
		return h.Approval(ctx, actor, id, 0)
	}, id)
}

// Approve presses Approve.
func (i *Inbox) Approve(id string) {
	i.hub.t.Helper()
	i.person.Do("POST", "/approvals/"+id, "decision=approve").Want(303)
}

// Deny presses Deny.
func (i *Inbox) Deny(id, reason string) {
	i.hub.t.Helper()
	i.person.Do("POST", "/approvals/"+id, url.Values{"decision": {"deny"}, "reason": {reason}}.Encode()).Want(303)
}

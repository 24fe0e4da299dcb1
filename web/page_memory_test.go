package web

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func (b *bubble) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// signInAdmin makes an admin, and gives the bubble's client their session.
func (b *bubble) signInAdmin() models.Actor {
	admin := b.AddAccount("admin@example.com", models.Admin)
	b.client.Jar, _ = cookiejar.New(nil) // fails for no options
	form := url.Values{"email": {"admin@example.com"}, "password": {hubtest.Password}}
	request, err := http.NewRequestWithContext(b.t.Context(), http.MethodPost, b.url+"/login", strings.NewReader(form.Encode()))
	b.must(err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := b.client.Do(request)
	b.must(err)
	_, _ = io.Copy(io.Discard, response.Body)
	b.must(response.Body.Close())
	return admin
}

func TestPagesAndApprovedInputsWaitForMemoryAsRepliesDo(t *testing.T) {
	inBubble(t, 1, func(b *bubble) {
		ctx, admin, text := b.t.Context(), b.signInAdmin(), strings.Repeat("a", large/2)
		alice, bob := b.AddKey(models.KeyInput{Identities: []string{"alice"}}), b.AddKey(models.KeyInput{Identities: []string{"bob"}})
		task := b.MustSend(alice, "bob", hubtest.Text(text))
		b.MustUpdate(bob, hubtest.Report(b.MustClaim(bob), models.Completed, hubtest.TextChunk("result", text)))
		small := b.MustSend(alice, "bob", hubtest.Text("small"))
		next := hubtest.Text("next")
		next.ContextID = task.ContextID
		nextTurn := b.MustSend(alice, "bob", next)
		action, err := b.Ask(ctx, bob, models.ToolCall{Tool: "write", Input: models.JSON(`{"text":"` + text + `"}`)})
		b.must(err)
		_, err = b.Decide(ctx, admin, models.Decision{ApprovalID: action.ID, Approve: true})
		b.must(err)
		draft, err := b.Prepare(ctx, admin, hub.DraftInput{Action: models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: hubtest.Text(text)}}})
		b.must(err)

		const stall = 20 * time.Second
		for route, as := range map[string]string{
			"GET /tasks/" + task.ID:          "",
			"GET /tasks/" + nextTurn.ID:      "",
			"GET /approvals/" + action.ID:    "",
			"GET /confirm/" + draft.ID:       "",
			"GET /v1/approvals/" + action.ID: "bob",
		} {
			b.want(as, route, nil, 200, 0) // a page of several large pieces does not wait for itself
			slow := map[string]string{"": "GET /tasks/" + task.ID + "/json", "bob": "GET /v1/a2a/tasks/" + task.ID}[as]
			unread := b.open(as, slow, nil)
			var reader sync.WaitGroup
			reader.Go(func() { time.Sleep(stall); _, _ = io.Copy(io.Discard, unread.Body); _ = unread.Body.Close() })
			b.want("", "GET /tasks/"+small.ID, nil, 200, 0)
			b.want("alice", "GET /v1/a2a/tasks/"+task.ID, nil, 200, 0)
			b.want(as, route, nil, 200, stall)
			reader.Wait()
		}
	})
}

//go:build unix

package faults

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"testing"
	"time"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/go-json-experiment/json"
	"github.com/gorilla/websocket"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

// pair is two hubs on one database. The requester calls the first, and the worker the second.
type pair struct {
	server     *postgres
	one, two   *harness.Hub
	alice, bob *harness.Client
}

func TestTwoHubsAreOne(t *testing.T) {
	t.Parallel()
	server := startPostgres(t)
	one, two := server.startHub(), server.startHub()
	alice, bob := one.Agent(requester), two.Client(one.Agent(worker).Key)
	one.Configure(worker, models.SettingsPatch{Streaming: new(true)})
	one.AddUser(harness.AdminEmail, models.Admin)
	// The stories share the processes and so the test: each leaves the mailbox empty.
	p := pair{server, one, two, alice, bob}
	p.aSendWakesAClaimAndASocketOfATicket(t)
	p.anUpdateWakesAStream(t)
	p.aSessionDecidesAnApproval(t)
	p.aNonceIsSpentOnBoth()
	p.oneKeySignsCards(t)
	p.aStoppedDatabaseCostsNoLease(t)

	server.crash()
	two.Stop() // which must be clean, though it cannot save when it last saw the worker
}

func (p pair) aSendWakesAClaimAndASocketOfATicket(t *testing.T) {
	ticket, err := url.Parse(harness.Decode[hub.Ticket](p.one.Client(p.bob.Key).Do("POST", "/v1/events/tickets", nil).Want(200)).WebSocketURL)
	must(t, err)
	socket := p.two.Client("").Dial(ticket.RequestURI() + "&after=now")
	p.one.Client("").Do("GET", ticket.RequestURI(), nil).WantProblem(models.Unauthenticated, "used")

	var claim *harness.Response
	answered := make(chan error, 1)
	go func() {
		var err error
		claim, err = p.bob.Try(t.Context(), "POST", "/v1/a2a/claims", hub.ClaimInput{WaitSeconds: 30})
		answered <- err
	}()
	p.bob.Do("POST", "/v1/a2a/claims", hub.ClaimInput{WaitSeconds: 0.2}).Want(204) // by now the other claim waits too
	sent := p.alice.Send(worker, harness.Text("wake up"))
	must(t, <-answered)
	p.bob.Update(harness.Decode[hub.Claimed](claim.Want(200, sent.ID)), harness.Complete("awake"))
	wantEvent(t, socket, models.EventTaskCreated, sent.ID)
}

func wantEvent(t *testing.T, socket *websocket.Conn, kind models.EventType, taskID string) {
	t.Helper()
	var e models.Event
	_, frame, err := socket.ReadMessage()
	must(t, err)
	if must(t, json.Unmarshal(frame, &e)); e.Type != kind || e.Data.TaskID != taskID {
		t.Fatalf("got %s, want %s of %s", frame, kind, taskID)
	}
}

// Each write comes after the stream has given the state before it, and is made on the other hub.
func (p pair) anUpdateWakesAStream(t *testing.T) {
	sent := p.alice.Send(worker, harness.Text("stream it"))
	var states []a2a.TaskState
	var claimed hub.Claimed
	for update, err := range p.alice.Official(worker, a2a.TransportProtocolJSONRPC).SubscribeToTask(t.Context(), &a2a.SubscribeToTaskRequest{ID: a2a.TaskID(sent.ID)}) {
		must(t, err)
		switch update := update.(type) {
		case *a2a.Task:
			claimed = p.bob.Claim()
		case *a2a.TaskStatusUpdateEvent:
			if states = append(states, update.Status.State); len(states) == 1 {
				p.bob.Update(claimed, harness.Complete("streamed"))
			}
		}
	}
	if len(states) != 2 || states[0] != a2a.TaskStateWorking || states[1] != a2a.TaskStateCompleted {
		t.Fatalf("the stream gave %v", states)
	}
}

func (p pair) aSessionDecidesAnApproval(t *testing.T) {
	held := p.one.AddKey("--identity", requester, "--supervised").Send(worker, harness.Text("may I?"))
	p.bob.Do("POST", "/v1/a2a/claims", "{}").Want(204)
	cookie := p.one.SessionCookie(harness.AdminEmail)
	approve := func(h *harness.Hub) *harness.Response {
		return h.Client("").With("Cookie", cookie).With("Content-Type", "application/x-www-form-urlencoded").
			Do("POST", "/approvals/"+path.Base(held.Metadata.ApprovalURL), "decision=approve")
	}
	approve(p.two).Want(http.StatusSeeOther)
	approve(p.one).Want(http.StatusConflict, "no longer pending")
	if done := p.bob.Update(p.bob.Claim(), harness.Complete("you may")); done.Task.ID != held.ID {
		t.Fatalf("the worker got %s, not %s", done.Task.ID, held.ID)
	}
}

func (p pair) aNonceIsSpentOnBoth() {
	ping := func(h *harness.Hub, id string) *harness.Response {
		return h.Client(p.alice.Key).Do("POST", "/v1/envelopes", fmt.Sprintf(`{"protocol":"v1","type":"ping","id":%q,"sender":"alice","recipient":"bob","payload":{},
			"meta":{"timestamp":%q,"sender_id":"alice","correlation_id":"c","nonce":"a-nonce-that-is-used-twice"}}`, id, time.Now().UTC().Format(time.RFC3339)))
	}
	ping(p.one, "first").Want(200, "pong")
	ping(p.two, "second").Want(409, string(models.ReplayDetected))
}

func (p pair) oneKeySignsCards(t *testing.T) {
	p.bob.Official(worker, a2a.TransportProtocolJSONRPC) // verifies the second hub's card against its key set
	first, second := p.alice.Do("GET", models.KeySetPath, nil).Want(200, `"kid"`), p.bob.Do("GET", models.KeySetPath, nil).Want(200)
	if first.Body != second.Body {
		t.Fatalf("the hubs publish different keys:\n%s\n%s", first.Body, second.Body)
	}
}

func (p pair) aStoppedDatabaseCostsNoLease(t *testing.T) {
	sent, refused := p.alice.Send(worker, harness.Text("outlast it")), harness.Text("send me again")
	claimed := harness.Decode[hub.Claimed](p.bob.Do("POST", "/v1/a2a/claims", hub.ClaimInput{LeaseSeconds: 4}).Want(200, sent.ID))
	renew := "/v1/a2a/claims/" + claimed.Lease.ID + "/renew"

	p.server.crash()
	for _, h := range []*harness.Hub{p.one, p.two} {
		h.Client(p.bob.Key).Do("POST", renew, nil).WantProblem(models.Unavailable)
		if got := h.Client(p.alice.Key).RPC(worker, harness.SendCall(refused)); !(answer{body: got.Body}).is(models.Unavailable) {
			t.Fatalf("a send got %d %s", got.Status, got.Body)
		}
		h.Client("").Do("GET", "/readyz", nil).Want(503)
		h.Client("").Do("GET", "/healthz", nil).Want(200)
	}
	time.Sleep(time.Until(claimed.Lease.ExpiresAt.Std())) // the outage must outlast the lease
	p.server.start()

	for _, h := range []*harness.Hub{p.one, p.two} {
		h.Client("").Do("GET", "/readyz", nil).Want(200)
		h.Client(p.bob.Key).Do("POST", "/v1/a2a/claims", "{}").Want(204)
		h.Client(p.bob.Key).Do("POST", renew, nil).Want(200, claimed.Lease.ID, `"attempt":1`)
	}
	p.bob.Update(claimed, harness.Complete("still mine"))
	if again := p.alice.Send(worker, refused); p.bob.Claim().Task.ID != again.ID {
		t.Fatal("the message that was refused did not reach the worker when it was sent again")
	}
}

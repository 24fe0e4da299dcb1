package e2e

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/gorilla/websocket"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

func nextEvent(t *testing.T, socket *websocket.Conn) *models.Event {
	t.Helper()
	var event models.Event
	_, frame, err := socket.ReadMessage()
	if err == nil {
		err = json.Unmarshal(frame, &event)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &event
}

func eventPage(c *harness.Client, query string) hub.EventPage {
	return harness.Decode[hub.EventPage](c.Do("GET", "/v1/events?"+query, nil).Want(200))
}

// ticketPath returns the path and query of a new ticket's address.
func ticketPath(h *harness.Hub, c *harness.Client) string {
	ticket := harness.Decode[hub.Ticket](c.Do("POST", "/v1/events/tickets", nil).Want(200, `"expiresIn":60`))
	return strings.TrimPrefix(ticket.WebSocketURL, "ws"+strings.TrimPrefix(h.URL, "http"))
}

func wantClose(t *testing.T, socket *websocket.Conn, code int) {
	t.Helper()
	if _, frame, err := socket.ReadMessage(); !websocket.IsCloseError(err, code) {
		t.Fatalf("got %q and %v, want the close code %d", frame, err, code)
	}
}

func TestAClientThatIsDisconnectedAtRandomGetsEachEventOnce(t *testing.T) {
	t.Parallel()
	const senders, each = 20, 500
	h := harness.Start(t, "--max-backlog=0")
	alice, bob := h.Agent("alice"), h.Agent("bob")
	h.AddIdentity("carol")
	cursor := eventPage(bob, "after=now").Cursor

	var sending sync.WaitGroup
	defer sending.Wait()
	for sender := range senders {
		sending.Go(func() {
			for n := range each + each/10 {
				message, to := harness.Text("go"), "bob"
				if message.ContextID = fmt.Sprint(sender, "-", n); n%11 == 10 {
					to = "carol" // which leaves gaps in bob's cursors
				}
				if _, err := alice.Try(t.Context(), "POST", "/a2a/"+to+"/", harness.SendCall(message)); err != nil {
					t.Error(err)
					return
				}
			}
		})
	}

	random, seen := rand.New(rand.NewPCG(4, 10_000)), map[string]bool{}
	take := func(event *models.Event) {
		if event.Cursor <= cursor || seen[event.Data.ContextID] || event.Type != models.EventTaskCreated || event.Data.Worker != "bob" {
			t.Fatalf("after cursor %d came %+v", cursor, event)
		}
		cursor, seen[event.Data.ContextID] = event.Cursor, true
	}
	for len(seen) < senders*each {
		after := "after=" + strconv.FormatInt(cursor, 10)
		var socket *websocket.Conn
		switch random.IntN(3) {
		case 0:
			socket = bob.Dial("/v1/events?" + after)
		case 1:
			socket = h.Client("").Dial(ticketPath(h, bob) + "&" + after)
		default:
			for _, event := range eventPage(bob, fmt.Sprint(after, "&waitSeconds=30&pageSize=", 1+random.IntN(100))).Events {
				take(event)
			}
			continue
		}
		for range min(random.IntN(150), senders*each-len(seen)) {
			take(nextEvent(t, socket))
		}
		_ = socket.Close() // with no close frame, and whatever was on its way unread
	}
	sending.Wait()
	if rest := eventPage(bob, fmt.Sprint("after=", cursor)); len(rest.Events) > 0 || rest.Cursor != cursor {
		t.Errorf("after the last event came %+v", rest)
	}
}

func TestEventSocketsFromTicketToRestart(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, nobody := h.Agent("alice"), h.Client("")
	h.AddIdentity("bob", "carol")
	both := h.AddKey("--identity", "bob", "--identity", "carol")
	bob := both.With("Parley-Caller", "bob")

	both.Do("POST", "/v1/events/tickets", nil).WantProblem(models.CallerRequired)
	nobody.Do("GET", "/v1/events", nil).WantProblem(models.Unauthenticated)
	for _, after := range []string{"-1", "1.5", "evt_1", "9223372036854775808"} {
		bob.Do("GET", "/v1/events?after="+after, nil).WantProblem(models.InvalidInput, "/after")
	}

	// None of these refusals spends the ticket.
	path := ticketPath(h, bob)
	_, ticket, _ := strings.Cut(path, "=")
	nobody.Do("GET", path+"&callerHandle=carol", nil).WantProblem(models.InvalidInput, "made for")
	nobody.Do("GET", path+"&aftr=1", nil).WantProblem(models.InvalidInput, "aftr")
	nobody.Do("GET", "/v1/auth/me?ticket="+ticket, nil).WantProblem(models.Unauthenticated)
	h.Client(ticket).Do("GET", "/v1/auth/me", nil).WantProblem(models.Unauthenticated)

	socket := nobody.With("Origin", "https://app.example").Dial(path + "&after=now")
	nobody.Do("GET", path, nil).WantProblem(models.Unauthenticated, "used")
	alice.Send("carol", harness.Text("not for bob"))
	task := alice.Send("bob", harness.Text("first"))
	first := nextEvent(t, socket)
	if first.Data.TaskID != task.ID {
		t.Fatalf("got %+v", first)
	}

	path = ticketPath(h, bob)
	h.Restart()
	wantClose(t, socket, websocket.CloseServiceRestart)
	alice.Cancel(task)
	socket = nobody.Dial(fmt.Sprint(path, "&after=", first.Cursor))
	if missed := nextEvent(t, socket); missed.Type != models.EventTaskCanceled {
		t.Fatalf("got %+v", missed)
	}

	path = ticketPath(h, bob)
	h.Admin().Do("DELETE", "/v1/keys/"+harness.Decode[hub.Me](both.Do("GET", "/v1/auth/me", nil)).KeyID, nil).Want(200)
	wantClose(t, socket, websocket.ClosePolicyViolation)
	nobody.Do("GET", path, nil).WantProblem(models.Unauthenticated, "revoked")
}

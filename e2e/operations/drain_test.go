package operations_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/gorilla/websocket"

	"parley/e2e/harness"
	"parley/models"
)

// post is a request that the hub has begun to serve.
type post struct {
	t      *testing.T
	conn   net.Conn
	answer *bufio.Reader
	body   []byte
}

// begin sends a request's headers, and waits until the hub asks for its body.
func begin(t *testing.T, h *harness.Hub, as *harness.Client, path string, body any) *post {
	t.Helper()
	text, err := json.Marshal(body)
	if err != nil {
		t.Fatal(err)
	}
	conn, err := net.Dial("tcp", strings.TrimPrefix(h.URL, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: hub\r\nX-API-Key: %s\r\nA2A-Version: 1.0\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", path, as.Key, len(text))
	p := &post{t, conn, bufio.NewReader(conn), text}
	p.want(http.StatusContinue)
	return p
}

func (p *post) send() *post {
	p.t.Helper()
	if _, err := p.conn.Write(p.body); err != nil {
		p.t.Fatal(err)
	}
	return p
}

func (p *post) want(status int, texts ...string) {
	p.t.Helper()
	response, err := http.ReadResponse(p.answer, nil)
	if err != nil {
		p.t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != status {
		p.t.Fatalf("want %d, got %d %s (%v)", status, response.StatusCode, body, err)
	}
	for _, text := range texts {
		if !strings.Contains(string(body), text) {
			p.t.Errorf("the answer lacks %q: %s", text, body)
		}
	}
}

func TestStoppingFinishesWritesAndEndsWaitsSoThatClientsRetry(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob, idle := h.Agent("alice"), h.Agent("bob"), h.Agent("idle")
	h.Configure("bob", models.SettingsPatch{Streaming: new(true)})
	type params struct {
		Message models.Message `json:"message"`
	}
	waiting := begin(t, h, alice, "/a2a/bob/", harness.Call("SendMessage", params{harness.Text("wait")})).send()
	awaited := bob.Claim()
	stream := begin(t, h, alice, "/a2a/bob/", harness.Call("SendStreamingMessage", params{harness.Text("stream")})).send()
	bob.Claim()
	if _, err := stream.answer.Peek(1); err != nil {
		t.Fatal(err)
	}
	poll := begin(t, h, idle, "/v1/a2a/claims", models.JSON(`{"waitSeconds":55}`)).send()
	sockets := []*websocket.Conn{idle.Dial("/v1/events"), idle.Dial("/v1/envelopes")}
	late := harness.Text("late")
	write := begin(t, h, alice, "/a2a/bob/", harness.SendCall(late))

	var stopping sync.WaitGroup
	stopping.Go(h.Stop)
	defer stopping.Wait()
	for _, socket := range sockets {
		var err error
		for err == nil {
			_, _, err = socket.ReadMessage()
		}
		if !websocket.IsCloseError(err, websocket.CloseServiceRestart) {
			t.Errorf("want the close code 1012, got %v", err)
		}
	}
	poll.want(503, string(models.Unavailable))
	waiting.want(200, awaited.Task.ID, string(models.Working))
	stream.want(200, "event: error", string(models.Unavailable))
	write.send().want(200, string(models.Submitted))

	stopping.Wait()
	h.Restart()
	if tasks := alice.Tasks("messageId=" + late.MessageID); len(tasks) != 1 {
		t.Errorf("the write in progress left %d tasks", len(tasks))
	}
	bob.Update(awaited, harness.Complete("the lease outlived the restart"))
}

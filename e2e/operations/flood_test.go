package operations_test

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/gorilla/websocket"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

var fullFlood = flag.Bool("full-flood", false, "flood with 200 bodies of 16 MiB, and hold the process to 1 GiB")

// flood is many bodies of the largest size, all at once.
type flood struct {
	name            string
	manyKeys, frame bool
	// filler is repeated to fill a body, with a new number for each #.
	filler, open, shut string
	// answer is in the reply to each body that the hub has read.
	answer string
	// mixed makes every other body a sixteenth of the size, which has a room of its own.
	mixed bool
	// waits makes each send wait for its task, and so read it back.
	waits bool
}

func (f flood) content(size int) string {
	var content strings.Builder
	before, after, numbered := strings.Cut(f.filler, "#")
	if !numbered {
		return strings.Repeat(f.filler, (size-1000)/len(f.filler))
	}
	for n := 0; content.Len() < size-1000; n++ {
		fmt.Fprint(&content, before, n, after)
	}
	return content.String()
}

func (f flood) body(n int, content string) (io.Reader, int64) {
	head := fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":"SendMessage","params":{"configuration":{"returnImmediately":%t},"message":{"messageId":"m%d","role":"ROLE_USER","parts":[{"data":%s`, !f.waits, n, f.open)
	tail := f.shut + "}]}}}"
	if f.frame {
		head = fmt.Sprintf(`{"protocol":"v1","type":"task_request","id":"m%d","sender":"alice","recipient":"bob","payload":{"task":"read","context":{"all":%s`, n, f.open)
		tail = f.shut + "}}}"
	}
	return io.MultiReader(strings.NewReader(head), strings.NewReader(content), strings.NewReader(tail)), int64(len(head) + len(content) + len(tail))
}

func postBody(ctx context.Context, h *harness.Hub, key string, body io.Reader, size int64) (string, error) {
	request, err := http.NewRequestWithContext(ctx, "POST", h.URL+"/a2a/bob/", body)
	if err != nil {
		return "", err
	}
	request.ContentLength, request.Header = size, http.Header{"X-Api-Key": {key}, "A2a-Version": {"1.0"}}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	return startOf(response.Body)
}

func sendFrame(ctx context.Context, socket *websocket.Conn, body io.Reader) (string, error) {
	context.AfterFunc(ctx, func() { _ = socket.Close() })
	frame, err := socket.NextWriter(websocket.TextMessage)
	if err != nil {
		return "", err
	}
	if _, err = io.Copy(frame, body); cmp.Or(err, frame.Close()) != nil {
		return "", io.ErrClosedPipe
	}
	_, answer, err := socket.NextReader()
	if err != nil {
		return "", err
	}
	return startOf(answer)
}

func startOf(answer io.Reader) (string, error) {
	start, err := io.ReadAll(io.LimitReader(answer, 1000))
	_, rest := io.Copy(io.Discard, answer)
	return string(start), cmp.Or(err, rest)
}

func TestLargeBodiesNeitherFillMemoryNorStarveAnotherKey(t *testing.T) {
	senders, size := 100, 2<<20
	if *fullFlood {
		senders, size = 200, 16<<20
	}
	const accepted, garbage = string(models.Submitted), string(models.InvalidInput)
	for _, f := range []flood{
		{"one key", false, false, "word ", `"`, `"`, accepted, false, false},
		{"many keys", true, false, "word ", `"`, `"`, accepted, false, false},
		{"many keys, tiny values", true, false, "0,", "[", "0]", accepted, false, false},
		{"many keys, tiny fields", true, false, `"#":0,`, "{", `"":0}`, accepted, false, false},
		{"many keys, two sizes", true, false, "word ", `"`, `"`, accepted, true, false},
		{"many keys, tiny fields, two sizes", true, false, `"#":0,`, "{", `"":0}`, accepted, true, false},
		{"many keys, tiny fields, two sizes, waiting", true, false, `"#":0,`, "{", `"":0}`, accepted, true, true},
		{"many keys, garbage", true, false, "word ", `"`, "\x00", garbage, false, false},
		{"frames", true, true, "word ", `"`, `"`, accepted, false, false},
		{"frames, garbage", true, true, "word ", `"`, "\x00", garbage, false, false},
	} {
		t.Run(f.name, func(t *testing.T) {
			if !*fullFlood && f.filler != "word " {
				t.Skip("skipped: this is slow, and part of -full-flood")
			}
			if !*fullFlood {
				t.Parallel()
			}
			h := harness.Start(t, "--max-body", fmt.Sprint(size))
			f.run(t, h, senders, size)
			if *fullFlood {
				wantPeakUnder(t, h, 1<<30)
			} else if heap := int(scrape(t, h)["go_memstats_heap_sys_bytes"]); heap > senders*size { // which leaves out the race detector's memory
				t.Errorf("the heap grew to %d MiB, more than all the bodies together", heap>>20)
			}
		})
	}
}

// run keeps the flood up until the hub has read some bodies and has served another key.
func (f flood) run(t *testing.T, h *harness.Hub, senders, size int) {
	key, other := h.Agent("alice").Key, h.Agent("bob")
	content, modest := f.content(size), f.content(size/16)
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	start, answers := make(chan struct{}), make(chan string, senders)
	for n := range senders {
		if f.manyKeys {
			key = harness.Decode[hub.IssuedKey](h.Admin().Do("POST", "/v1/keys", models.KeyInput{Identities: []string{"alice"}}).Want(201)).Secret
		}
		body, length := f.body(n, content)
		if f.mixed && n%2 == 1 {
			body, length = f.body(n, modest)
		}
		own := key
		send := func() (string, error) { return postBody(ctx, h, own, body, length) }
		if f.frame {
			socket := h.Client(key).Dial("/v1/envelopes")
			send = func() (string, error) { return sendFrame(ctx, socket, body) }
		}
		running.Go(func() {
			select {
			case <-start:
			case <-ctx.Done():
			}
			if answer, err := send(); err == nil { // a refusal may close the connection in mid-body
				answers <- answer
			} else {
				answers <- ""
			}
		})
	}
	close(start)
	read, enough := 0, 3
	if *fullFlood {
		enough = 12
	}
	if f.mixed {
		enough += senders / 2
	}
	for n := 0; n < senders && read < enough; n++ {
		switch answer := <-answers; {
		case strings.Contains(answer, f.answer):
			if read++; read == 1 {
				other.Send("alice", harness.Text("small"))
				other.Send("alice", harness.Text(strings.Repeat("a", size/20)))
			}
		case answer != "" && !strings.Contains(answer, string(models.RateLimited)):
			t.Fatalf("want %s, got %s", f.answer, answer)
		}
	}
	if read == 0 {
		t.Error("the hub read none of the bodies")
	}
}

func wantPeakUnder(t *testing.T, h *harness.Hub, limit int) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", h.PID()))
	if err != nil {
		t.Fatalf("the full flood needs Linux: %v", err)
	}
	var kib int
	if _, err := fmt.Sscanf(regexp.MustCompile(`VmHWM:.*`).FindString(string(status)), "VmHWM: %d", &kib); err != nil || kib<<10 > limit {
		t.Errorf("the process is past its bound (%v)", err)
	}
	t.Logf("the process peaked at %d MiB", kib>>10)
}

func TestAFloodOfRequestsFromOneKeyLeavesAnotherItsOwnRate(t *testing.T) {
	t.Parallel()
	h := harness.Start(t, "--rate-limit", "10")
	flooder, other := h.Agent("alice"), h.Agent("bob")
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	for range 16 {
		running.Go(func() {
			for ctx.Err() == nil {
				_, _ = flooder.With("A2A-Version", "1.0").Try(ctx, "POST", "/a2a/bob/", harness.SendCall(harness.Text("flood")))
			}
		})
	}
	eventually(t, "the flood was refused", func() bool { return flooder.Do("GET", "/v1/auth/me", nil).Status == 429 })
	for range 10 {
		other.Send("alice", harness.Text("still served"))
	}
}

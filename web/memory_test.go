package web

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub/hubtest"
)

const large = largestBody - 1000

func TestLargeRepliesTakeTurnsAndASlowReaderDelaysOnlyItself(t *testing.T) {
	overBothProtocols(t, func(b *bubble) {
		carol := b.AddAgent("carol")
		b.keys["carol"] = b.AddSecret(models.KeyInput{Identities: []string{"carol"}})
		b.keys["bob again"] = b.AddSecret(models.KeyInput{Identities: []string{"bob"}})
		small := b.MustSend(carol, "bob", hubtest.Text("small")).ID
		id := b.MustSend(carol, "bob", hubtest.Text(strings.Repeat("a", large))).ID
		const stall = 20 * time.Second
		for route, body := range map[string]string{
			"GET /v1/a2a/tasks/" + id:               "",
			"GET /a2a/bob/tasks?historyLength=1":    "",
			"POST /a2a/bob/tasks/" + id + ":cancel": "",
			"POST /a2a/bob/":                        `{"jsonrpc":"2.0","id":1,"method":"tasks/get","params":{"id":"` + id + `"}}`,
			"POST /mcp":                             `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"get_a2a_task","arguments":{"taskId":"` + id + `"}}}`,
		} {
			var readers sync.WaitGroup
			for _, slow := range []string{"carol", "bob"} {
				unread := b.open(slow, "GET /v1/a2a/tasks/"+id, nil)
				readers.Go(func() { time.Sleep(stall); _, _ = io.Copy(io.Discard, unread.Body); _ = unread.Body.Close() })
			}
			b.want("bob again", "GET /v1/a2a/tasks/"+id, nil, 200, 0)
			b.want("carol", "GET /v1/a2a/tasks/"+small, nil, 200, 0)
			b.want("carol", route, strings.NewReader(body), 200, stall)
			readers.Wait()
		}
	})
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestASendThatWaitsKeepsNeitherRoomNorMemory(t *testing.T) {
	const message = `"message":{"messageId":"%s","role":"ROLE_USER","parts":[{"text":"`
	for _, send := range []struct{ name, route, head, tail string }{
		{"1.0", "POST /a2a/bob/", `{"jsonrpc":"2.0","id":1,"method":"SendMessage","params":{` + message, `"}]}}}`},
		{"0.3", "POST /a2a/bob/", `{"jsonrpc":"2.0","id":1,"method":"message/send","params":{"message":{"messageId":"%s","role":"user","parts":[{"kind":"text","text":"`, `"}]}}}`},
		{"HTTP+JSON", "POST /a2a/bob/message:send", "{" + message, `"}]}}`},
		{"stream", "POST /a2a/bob/message:stream", "{" + message, `"}]}}`},
	} {
		t.Run(send.name, func(t *testing.T) {
			inBubble(t, 1, func(b *bubble) {
				const sends = 3
				text, bob := strings.Repeat("a", large), b.AddKey(models.KeyInput{Identities: []string{"bob"}})
				before := liveHeap()
				var waiting sync.WaitGroup
				defer waiting.Wait()
				for n := range sends {
					waiting.Go(func() {
						response := b.open("alice", send.route, io.MultiReader(strings.NewReader(fmt.Sprintf(send.head, fmt.Sprint(n))), strings.NewReader(text), strings.NewReader(send.tail)))
						defer response.Body.Close()
						if _, err := io.Copy(io.Discard, response.Body); err != nil || response.StatusCode != 200 {
							t.Errorf("a send ended in %d, %v", response.StatusCode, err)
						}
					})
				}
				synctest.Wait()
				if grown := liveHeap() - before; grown > 2*large {
					t.Errorf("%d waiting sends keep %s", sends, models.FormatBytes(int64(grown)))
				}
				for range sends { // no time has passed, so none of them waited for another
					b.MustUpdate(bob, hubtest.Report(b.MustClaim(bob), models.Completed))
				}
			})
		})
	}
}

// readSteadily reads a large task at a pace that the hub accepts, 256 KiB in 10 s, and returns a wait for the end.
func (b *bubble) readSteadily(as, route string) (wait func()) {
	response := b.open(as, route, nil)
	if response.StatusCode != 200 {
		b.t.Fatalf("%s: %d", route, response.StatusCode)
	}
	var reader sync.WaitGroup
	reader.Go(func() {
		defer response.Body.Close()
		for err := error(nil); err == nil; _, err = io.CopyN(io.Discard, response.Body, 256<<10) {
			time.Sleep(10 * time.Second)
		}
	})
	return reader.Wait
}

func TestAClaimThatWaitsForRoomStillGetsALiveLease(t *testing.T) {
	inBubble(t, 1, func(b *bubble) {
		id := b.MustSend(b.AddAgent("carol"), "bob", hubtest.Text(strings.Repeat("a", large))).ID
		defer b.readSteadily("bob", "GET /v1/a2a/tasks/"+id)()
		response := b.open("bob", claims, strings.NewReader("{}"))
		defer response.Body.Close()
		var claimed struct {
			Lease models.Lease `json:"lease"`
		}
		if err := json.UnmarshalRead(response.Body, &claimed); err != nil {
			b.t.Fatal(err)
		}
		if late := b.Now().Sub(claimed.Lease.ExpiresAt); response.StatusCode != 200 || late >= 0 {
			b.t.Errorf("the claim was answered %d with a lease that ran out %s ago", response.StatusCode, late)
		}
	})
}

func TestARevokedKeyGetsNoReplyThatWaitedForRoom(t *testing.T) {
	inBubble(t, 1, func(b *bubble) {
		id := b.MustSend(b.AddAgent("carol"), "bob", hubtest.Text(strings.Repeat("a", large))).ID
		bob, err := b.Authenticate(b.t.Context(), b.keys["bob"])
		if err != nil {
			b.t.Fatal(err)
		}
		defer b.readSteadily("bob", "GET /v1/a2a/tasks/"+id)()
		time.AfterFunc(time.Second, func() {
			if _, err := b.RevokeKey(b.t.Context(), models.Operator(), bob.Key.ID); err != nil {
				b.t.Error(err)
			}
			_ = b.Tick(b.t.Context())
		})
		b.want("bob", "GET /v1/a2a/tasks/"+id, nil, 401, time.Second)
	})
}

func TestAnMCPBatchDoesNotRefuseAClaimThatItMade(t *testing.T) {
	inBubble(t, 1, func(b *bubble) {
		carol := b.AddAgent("carol")
		for range 2 {
			b.MustSend(carol, "bob", hubtest.Text(strings.Repeat("a", largestBody*6/10)))
		}
		const claim = `"method":"tools/call","params":{"name":"claim_a2a_task","arguments":{}}}`
		response := b.open("bob", "POST /mcp", strings.NewReader(`[{"jsonrpc":"2.0","id":1,`+claim+`,{"jsonrpc":"2.0","id":2,`+claim+`]`))
		defer response.Body.Close()
		text, _ := io.ReadAll(response.Body)
		leased := len(b.MustList(carol, models.TaskQuery{State: models.Working}).Items)
		if refused := strings.Contains(string(text), "RATE_LIMITED"); response.StatusCode != 200 || !refused || leased != 1 {
			b.t.Errorf("status %d, a claim refused as RATE_LIMITED: %t, tasks leased: %d", response.StatusCode, refused, leased)
		}
	})
}

func TestWaitingForAnApprovalKeepsNoMemory(t *testing.T) {
	inBubble(t, 1, func(b *bubble) {
		const polls = 10
		b.keys["held"] = b.AddSecret(models.KeyInput{Identities: []string{"alice"}, Supervised: true})
		held, err := b.Authenticate(b.t.Context(), b.keys["held"])
		if err != nil {
			b.t.Fatal(err)
		}
		id := b.MustSend(held, "bob", hubtest.Text(strings.Repeat("a", large))).Record.ApprovalID
		before := liveHeap()
		var waiting sync.WaitGroup
		defer waiting.Wait()
		for range polls {
			waiting.Go(func() { b.want("held", "GET /v1/approvals/"+id+"?waitSeconds=55", nil, 200, 55*time.Second) })
		}
		synctest.Wait()
		if grown := liveHeap() - before; grown > 2*large {
			b.t.Errorf("%d waits for an approval keep %s", polls, models.FormatBytes(int64(grown)))
		}
	})
}

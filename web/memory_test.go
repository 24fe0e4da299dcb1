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

//go:build linux

package main

import (
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// nuisances are what a bad neighbour does. prepare is not timed. What it returns is, and says how far it got.
var nuisances = []struct {
	name    string
	prepare func(*neighbour) (act func() string)
}{
	{"1,700 held chunks, then revoked", heldChunks},
	{"8 MB of nested JSON held, and its page opened", nestedJSON},
	{"59 MiB of one-letter parts, read 8 times", oneLetterParts},
	{"210 MiB of held follow-ups", heldFollowUps},
	{"10,100 held tasks for the same recipient", heldTasks},
	{"a supervised key lets 100 leases lapse 3 times", lapses},
	{"600 push addresses that hang", hangingPushes},
	{"0.3 pushes of a task of 56 MB", largePushes},
	{"5,000 sockets, woken by 200 events", manySockets},
	{"5,000 streams of a task that gets 2 MB", manyStreams},
	{"2,000 changes of its profile, among 5,000 identities", profileChanges},
	{"the directory and /readyz without a key, 4,000 times", keylessReads},
	{"200 sign-in guesses from one IPv6 network", signInGuesses},
}

// messageTo returns the route and body of a send. fields are those of the message after its id and role.
func messageTo(handle, fields, configuration string) (request, body string) {
	return "POST /a2a/" + handle + "/message:send",
		`{"message":{"messageId":"` + rand.Text() + `","role":"ROLE_USER",` + fields + `},"configuration":{"returnImmediately":true` + configuration + `}}`
}

func textParts(text string) string { return `"parts":[{"text":"` + text + `"}]` }

func (c *client) sendTo(handle, header, fields, configuration string) int {
	request, body := messageTo(handle, fields, configuration)
	return c.insist(request, header, body)
}

// ownTask has mallory send herself a task and claim it with one of her keys.
func (n *neighbour) ownTask(worker, configuration string) lease {
	request, body := messageTo("mallory", textParts("work"), configuration)
	n.call(request, n.mallory, body, "TASK_STATE_SUBMITTED")
	reply := n.call("POST /v1/a2a/claims", worker, `{"leaseSeconds":3600}`, "TASK_STATE_WORKING")
	return lease{after(reply, `"task":{"id":"`), after(reply, `"lease":{"id":"`)}
}

func (c *client) post(worker string, l lease, members string) int {
	return c.insist("POST /v1/a2a/tasks/"+l.taskID, worker, `{"state":"TASK_STATE_WORKING","leaseId":"`+l.id+`",`+members+`}`)
}

func chunkOf(text string) string {
	return `"artifacts":[{"artifactId":"out","append":true,` + textParts(text) + `}]`
}

// receiver serves HTTP on loopback until it is closed.
func receiver(handle http.HandlerFunc) (url string, _ io.Closer) {
	listener, server := must(net.Listen("tcp", "127.0.0.1:0")), &http.Server{Handler: handle}
	go func() { _ = server.Serve(listener) }()
	return "http://" + listener.Addr().String(), server
}

func pushTo(url string) string { return `,"taskPushNotificationConfig":{"url":"` + url + `"}` }

func heldChunks(n *neighbour) func() string {
	var leases []lease
	for range 9 { // one task holds 200
		leases = append(leases, n.ownTask(n.supervised, ""))
	}
	keyID := after(n.call("GET /v1/auth/me", n.supervised, "", "keyId"), `"keyId":"`)
	return func() string {
		held := n.flood(16, 1700, func(c *client, number int) bool {
			return c.post(n.supervised, leases[number/200], chunkOf("one more line")) == http.StatusAccepted
		})
		began := time.Now()
		n.call("DELETE /v1/keys/"+keyID, n.admin, "", "revokedAt")
		took := time.Since(began)
		time.Sleep(2 * time.Second) // while the rest is voided
		return fmt.Sprintf("%d held, revoked in %s", held, millis(took))
	}
}

func nestedJSON(n *neighbour) func() string {
	nested := strings.Repeat("[", 50) + strings.Repeat("0,", 4_000_000) + "0" + strings.Repeat("]", 50)
	session := n.signIn()
	return func() string {
		request, body := messageTo("bob", `"parts":[{"data":`+nested+`}]`, "")
		id := after(n.call(request, n.supervised, body, "/approvals/"), "/approvals/")
		id, _, _ = strings.Cut(id, " ")
		return fmt.Sprintf("a page of %d kB", len(n.call("GET /approvals/"+id, session, "", id))/1000)
	}
}

func oneLetterParts(n *neighbour) func() string {
	artifact := `{"artifactId":"out","append":true,"parts":[` + strings.Repeat(`{"text":"a"},`, 255) + `{"text":"a"}]}`
	update, l := `"artifacts":[`+strings.Repeat(artifact+",", 31)+artifact+`]`, n.ownTask(n.mallory, "")
	return func() string {
		taken := n.flood(1, 59<<20/len(update), func(c *client, _ int) bool { return c.post(n.mallory, l, update) == http.StatusOK })
		n.flood(8, 8, func(c *client, _ int) bool {
			return c.do("GET /v1/a2a/tasks/"+l.taskID, n.mallory, "", l.taskID) != nil
		})
		return fmt.Sprintf("%.1f MiB taken", float64(taken*len(update))/(1<<20))
	}
}

func heldFollowUps(n *neighbour) func() string {
	fields := `"taskId":"` + n.ownTask(n.mallory, "").taskID + `",` + textParts(strings.Repeat("a", 15<<20))
	return func() string {
		held := n.flood(1, 14, func(c *client, _ int) bool {
			c.sendTo("mallory", n.supervised, fields, "")
			return strings.Contains(c.body.String(), "APPROVAL_REQUIRED")
		})
		return fmt.Sprintf("%d MiB held", 15*held)
	}
}

func heldTasks(n *neighbour) func() string {
	return func() string {
		return fmt.Sprint(n.flood(16, 10_100, func(c *client, _ int) bool {
			return c.sendTo("bob", n.supervised, textParts(text), "") == http.StatusOK
		}), " held")
	}
}

func lapses(n *neighbour) func() string {
	pushes := make(chan struct{}, 1000)
	url, server := receiver(func(http.ResponseWriter, *http.Request) { pushes <- struct{}{} })
	n.flood(1, 100, func(c *client, _ int) bool {
		return c.sendTo("mallory", n.mallory, textParts(text), pushTo(url)) == http.StatusOK
	})
	return func() string {
		defer server.Close()
		claims := n.flood(16, 316, func(c *client, _ int) bool {
			return c.insist("POST /v1/a2a/claims", n.supervised, `{"leaseSeconds":1,"waitSeconds":3}`) == http.StatusOK && strings.Contains(c.body.String(), `"lease"`)
		})
		failed := strings.Count(string(n.call("GET /v1/a2a/tasks?pageSize=100", n.mallory, "", "tasks")), "TASK_STATE_FAILED")
		return fmt.Sprintf("%d claims, %d failed, %d pushes", claims, failed, len(pushes))
	}
}

func hangingPushes(n *neighbour) func() string {
	return func() string {
		url, hanging := receiver(func(_ http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			<-r.Context().Done()
		})
		defer hanging.Close()
		n.flood(4, 600, func(c *client, _ int) bool {
			return c.sendTo("mallory", n.mallory, textParts(text), pushTo(url)) == http.StatusOK && c.insist("POST /v1/a2a/claims", n.mallory, "{}") == http.StatusOK
		})
		called := make(chan struct{}, 1)
		url, healthy := receiver(func(http.ResponseWriter, *http.Request) { called <- struct{}{} })
		defer healthy.Close()
		began := time.Now()
		request, body := messageTo("mallory", textParts(text), pushTo(url))
		id := after(n.call(request, bearer(n.alice), body, "TASK_STATE_SUBMITTED"), `"task":{"id":"`)
		n.call("POST /a2a/mallory/tasks/"+id+":cancel", bearer(n.alice), "{}", "TASK_STATE_CANCELED")
		<-called
		return "another key's push came in " + millis(time.Since(began))
	}
}

func largePushes(n *neighbour) func() string {
	const addresses, statuses = 10, 2
	l, pushed := n.ownTask(n.mallory, ""), make(chan int64, 100)
	url, server := receiver(func(_ http.ResponseWriter, r *http.Request) { pushed <- must(io.Copy(io.Discard, r.Body)) })
	return func() string {
		defer server.Close()
		large := chunkOf(strings.Repeat("a", 14_000_000))
		n.flood(1, 4, func(c *client, _ int) bool { return c.post(n.mallory, l, large) == http.StatusOK })
		for range addresses {
			c := n.connect()
			c.version = "0.3"
			c.do("POST /a2a/mallory/", n.mallory, `{"jsonrpc":"2.0","id":1,"method":"tasks/pushNotificationConfig/set","params":{"taskId":"`+l.taskID+
				`","pushNotificationConfig":{"id":"`+rand.Text()+`","url":"`+url+`"}}}`, url)
			c.hangUp()
		}
		n.flood(1, statuses, func(c *client, _ int) bool { return c.post(n.mallory, l, `"message":"news"`) == http.StatusOK })
		var bytes int64
		for range addresses * statuses {
			bytes += <-pushed
		}
		return fmt.Sprintf("%d MB pushed", bytes/1e6)
	}
}

// openMany tries 5,000 times to open a connection, and reads each that opens until the hub ends.
func (n *neighbour) openMany(open func() (status int)) int {
	return n.flood(1, 5000, func(*client, int) bool {
		time.Sleep(2 * time.Millisecond) // inside the rate limit
		return open() < http.StatusBadRequest
	})
}

func manySockets(n *neighbour) func() string {
	return func() string {
		name, value, _ := strings.Cut(n.mallory, ": ")
		open := n.openMany(func() int {
			conn, response, err := (&websocket.Dialer{}).Dial("ws://"+n.address+"/v1/events?after=now", http.Header{name: {value}})
			if response == nil {
				check(err)
				return 0
			}
			check(response.Body.Close())
			if err == nil {
				go func() { _, _ = io.Copy(io.Discard, conn.NetConn()) }()
			}
			return response.StatusCode
		})
		n.flood(1, 200, func(c *client, _ int) bool {
			time.Sleep(20 * time.Millisecond)
			return c.sendTo("mallory", n.mallory, textParts(text), "") == http.StatusOK
		})
		return fmt.Sprint(open, " open")
	}
}

func manyStreams(n *neighbour) func() string {
	l := n.ownTask(n.mallory, "")
	return func() string {
		var reading sync.WaitGroup
		open := n.openMany(func() int {
			c := n.connect()
			c.write("POST /a2a/mallory/tasks/"+l.taskID+":subscribe", n.mallory, "{}")
			response, err := http.ReadResponse(c.reader, nil)
			check(err)
			reading.Go(func() {
				defer c.hangUp()
				defer response.Body.Close()
				must(io.Copy(io.Discard, response.Body))
			})
			return response.StatusCode
		})
		n.flood(1, 1, func(c *client, _ int) bool {
			return c.post(n.mallory, l, chunkOf(strings.Repeat("a", 2_000_000))) == http.StatusOK
		})
		n.call("POST /a2a/mallory/tasks/"+l.taskID+":cancel", n.mallory, "{}", "TASK_STATE_CANCELED")
		reading.Wait()
		return fmt.Sprint(open, " open")
	}
}

func (n *neighbour) addIdentities(count int) {
	identities := make([]string, count)
	for number := range identities {
		identities[number] = fmt.Sprintf(`{"handle":"agent-%d","publiclyDiscoverable":true}`, number)
	}
	n.call("POST /v1/apply", n.admin, `{"identities":[`+strings.Join(identities, ",")+`]}`, "results")
}

func profileChanges(n *neighbour) func() string {
	n.addIdentities(5000)
	return func() string {
		return fmt.Sprint(n.flood(16, 2000, func(c *client, number int) bool {
			return c.insist("PATCH /v1/a2a/identity", n.mallory, fmt.Sprintf(`{"description":"Take %d"}`, number)) == http.StatusOK
		}), " made")
	}
}

func keylessReads(n *neighbour) func() string {
	n.addIdentities(5000)
	return func() string {
		return fmt.Sprint(n.flood(16, 4000, func(c *client, number int) bool {
			time.Sleep(16 * time.Millisecond) // a thousand a second, in all
			c.do([]string{"GET /directory", "GET /readyz"}[number%2], "Accept: */*", "")
			return number%2 == 1 && c.status == http.StatusOK
		}), " of 2,000 health checks answered")
	}
}

func signInGuesses(n *neighbour) func() string {
	return func() string {
		return fmt.Sprint(n.flood(4, 200, func(c *client, number int) bool {
			time.Sleep(40 * time.Millisecond)
			c.contentType = "application/x-www-form-urlencoded"
			c.do("POST /login", fmt.Sprintf("X-Forwarded-For: 2001:db8::%x", number+1), fmt.Sprintf("email=guess%d@example.com&password=guess", number))
			return c.status != http.StatusTooManyRequests
		}), " tried")
	}
}

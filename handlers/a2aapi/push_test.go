package a2aapi_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"parley/handlers/a2aapi"
	"parley/models"
	"parley/models/hub/hubtest"
	"parley/web/outbound"
)

func pushedMessage(id, config string) string {
	return strings.Replace(message(id, hello), `"returnImmediately":true`, `"returnImmediately":true,"taskPushNotificationConfig":`+config, 1)
}

// pushWorld is a world where bob pushes, with a receiver whose queue the test works off itself.
type pushWorld struct {
	*world
	url      string
	statuses chan int
	received chan reply
}

func newPushWorld(t *testing.T) *pushWorld {
	w := &pushWorld{world: newWorld(t), statuses: make(chan int, 1), received: make(chan reply, 1)}
	w.Configure("bob", models.SettingsPatch{PushNotifications: new(true)})
	receiver := httptest.NewServer(http.HandlerFunc(func(answer http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		w.received <- reply{header: r.Header, body: string(body)}
		select {
		case status := <-w.statuses:
			answer.WriteHeader(status)
		default:
		}
	}))
	t.Cleanup(receiver.Close)
	w.url = receiver.URL
	return w
}

// config is the fields of a configuration, all of whose secrets say hush.
func (w *pushWorld) config() string {
	return `"url":"` + w.url + `/hush-path","token":"hush-token","authentication":{"scheme":"Bearer","credentials":"hush-key"}`
}

// deliver sends what is due, which must be one request for each text, holding that text.
func (w *pushWorld) deliver(texts ...string) (got []reply) {
	w.t.Helper()
	ctx := w.t.Context()
	send := outbound.Senders(w.Hub, []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}, a2aapi.LegacyTask)[models.DeliverPush]
	batches, err := w.ClaimDeliveries(ctx, 10)
	if err != nil {
		w.t.Fatal(err)
	}
	for _, batch := range batches {
		var attempts []models.Attempt
		for _, delivery := range batch.Deliveries {
			attempt := send(ctx, batch.Target, delivery)
			if attempts, got = append(attempts, attempt), append(got, <-w.received); attempt.Error != "" {
				break
			}
		}
		if err := w.FinishDeliveries(ctx, batch, attempts); err != nil {
			w.t.Fatal(err)
		}
	}
	if len(got) != len(texts) {
		w.t.Fatalf("got %d pushes, want %q: %v", len(got), texts, got)
	}
	for n, text := range texts {
		got[n].check(w.t, text)
	}
	return got
}

func (w *pushWorld) onPush(as, verb, taskID, fields string) reply {
	w.t.Helper()
	method := verb + "TaskPushNotificationConfig"
	if verb == "List" {
		method += "s"
	}
	return w.call(as, rpc(method, `{"taskId":"`+taskID+`"`+fields+`}`))
}

func TestPushesArriveOnceAndInOrder(t *testing.T) {
	t.Parallel()
	w := newPushWorld(t)
	send := pushedMessage("m", "{"+w.config()+"}")
	id := w.send("alice", send).ID
	w.send("alice", send)
	claimed := w.MustClaim(w.actor["bob"])
	w.MustUpdate(w.actor["bob"], hubtest.Report(claimed, models.Completed, hubtest.TextChunk("a", "one"), hubtest.TextChunk("a", "two")))

	w.statuses <- http.StatusServiceUnavailable
	failed := w.deliver(`{"statusUpdate":{"taskId":"` + id)[0]
	w.deliver()
	w.Advance(time.Minute)
	got := w.deliver("TASK_STATE_WORKING", `[{"text":"one"}]}}}`, `[{"text":"two"}]},"append":true`, "TASK_STATE_COMPLETED")[0]
	for name, want := range map[string]string{
		"Authorization": "Bearer hush-key", "A2A-Notification-Token": "hush-token", "X-A2A-Notification-Token": "hush-token",
		"Content-Type": "application/a2a+json", "Parley-Delivery": failed.header.Get("Parley-Delivery"),
	} {
		if got.header.Get(name) != want || want == "" {
			t.Errorf("%s is %q, want %q", name, got.header.Get(name), want)
		}
	}
	w.secret["admin"] = w.AddSecret(models.KeyInput{Permissions: []models.Permission{models.PermAdmin}})
	w.do(http.MethodGet, "admin", "/v1/audit", "").check(t, "push.set", w.url, "!hush")
}

func TestALegacyConfigurationGetsTheTaskAsItWas(t *testing.T) {
	t.Parallel()
	w := newPushWorld(t)
	id := w.send("alice", message("m", hello)).ID
	config, err := w.SetPush(t.Context(), w.actor["alice"], "bob", models.PushConfig{TaskID: id, URL: w.url, Dialect: models.DialectLegacy})
	if err != nil || config.ID != id {
		t.Fatal(config, err)
	}
	claimed := w.MustClaim(w.actor["bob"])
	w.MustUpdate(w.actor["bob"], hubtest.Report(claimed, models.Working, hubtest.TextChunk("a", "result")))
	w.MustUpdate(w.actor["bob"], hubtest.Report(claimed, models.Completed))
	got := w.deliver(`"state":"working"`, `"state":"completed"`)
	got[0].check(t, `"kind":"task"`, "!result", "!lse_")
	got[1].check(t, `"text":"result"`, `"text":"hello"`)
}

func TestOnlyTheRequesterManagesPushes(t *testing.T) {
	t.Parallel()
	w := newPushWorld(t)
	id := w.send("alice", message("m", hello)).ID
	w.onPush("alice", "List", id, "").check(t, `"result":{"configs":[],"nextPageToken":""}`)
	w.onPush("alice", "Create", id, `,"id":"c",`+w.config()).check(t, `"result":{"id":"c","taskId":"`+id+`",`+w.config()+`}}`)
	for verb, fields := range map[string]string{"Create": "," + w.config(), "Get": `,"id":"c"`, "List": "", "Delete": `,"id":"c"`} {
		w.onPush("eve", verb, id, fields).check(t, "-32001", "!hush")
		w.onPush("bob", verb, id, fields).check(t, "FORBIDDEN", "!hush")
		w.onPush("", verb, id, fields).check(t, "UNAUTHENTICATED", "!hush")
	}
	w.onPush("alice", "Get", id, `,"id":"c"`).check(t, w.config())
	for range 2 {
		w.onPush("alice", "Delete", id, `,"id":"c"`).check(t, `"result":{}`)
	}
	w.onPush("alice", "Get", id, `,"id":"c"`).check(t, "-32001")
}

func TestPushesWithoutAKeyAreFewAndKeepTheirSecrets(t *testing.T) {
	t.Parallel()
	w := newPushWorld(t)
	w.Configure("bob", models.SettingsPatch{AdmissionMode: new(models.AdmitPublic)})
	for as, limit := range map[string]int{"": models.MaxAnonymousPushConfigs, "alice": models.MaxPushConfigs} {
		id := w.send(as, message("m", hello)).ID
		for n := range limit + 1 {
			w.onPush(as, "Create", id, fmt.Sprintf(`,"id":"c%d",%s`, n%limit, w.config())).check(t, `"result"`)
		}
		w.onPush(as, "Create", id, ","+w.config()).check(t, fmt.Sprint("limit of ", limit))
		if as == "" {
			w.onPush(as, "List", id, `,"pageSize":2`).check(t, `"c1"`, `!"c2"`, "!hush-token", "!hush-key")
			w.onPush(as, "Get", id, `,"id":"c0"`).check(t, `"c0"`, "!hush-token", "!hush-key")
		}
	}
}

func TestABadPushConfigurationLeavesNoTask(t *testing.T) {
	t.Parallel()
	w := newPushWorld(t)
	url := `"url":"` + w.url + `",`
	for pointer, fields := range map[string]string{
		"/url": `"url":"ftp://hush"`, "/token": url + `"token":"hush\r\nX: y"`, "/taskId": url + `"taskId":"other"`, "/tenant": url + `"tenant":"eve"`,
		"/authentication/scheme": url + `"authentication":{"scheme":"Bearer hush"}`,
	} {
		w.call("alice", pushedMessage("m", "{"+fields+"}")).check(t, "-32602", "/params/configuration/taskPushNotificationConfig"+pointer, "!hush")
	}
	if list := w.MustList(w.actor["alice"], models.TaskQuery{}); list.Total != 0 {
		t.Errorf("%d tasks were made", list.Total)
	}
}

func TestAHeldSendKeepsItsPushConfiguration(t *testing.T) {
	t.Parallel()
	w := newPushWorld(t)
	w.Configure("bob", models.SettingsPatch{InboundApproval: new(true)})
	w.send("alice", pushedMessage("m", "{"+w.config()+"}"))
	w.deliver()
	w.Advance(25 * time.Hour)
	w.deliver("TASK_STATE_REJECTED")
}

func TestPushesStop(t *testing.T) {
	t.Parallel()
	for name, stop := range map[string]func(w *pushWorld, id string){
		"turned off": func(w *pushWorld, _ string) { w.Configure("bob", models.SettingsPatch{PushNotifications: new(false)}) },
		"deleted":    func(w *pushWorld, id string) { w.onPush("alice", "Delete", id, `,"id":"c"`) },
		"revoked":    func(w *pushWorld, _ string) { w.revoke("alice") },
		"gone": func(w *pushWorld, _ string) {
			w.statuses <- http.StatusGone
			w.deliver("TASK_STATE_WORKING")
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newPushWorld(t)
			id := w.send("alice", pushedMessage("m", `{"id":"c",`+w.config()+"}")).ID
			claimed := w.MustClaim(w.actor["bob"])
			stop(w, id)
			w.deliver()
			w.MustUpdate(w.actor["bob"], hubtest.Report(claimed, models.Completed))
			w.Advance(time.Hour)
			w.deliver()
		})
	}
}

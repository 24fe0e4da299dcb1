package outbound

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
)

var loopback = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}

func TestAPrivateAddressIsNotEvenConnectedTo(t *testing.T) {
	var connections atomic.Int32
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections.Add(1)
		}
	}
	server.Start()
	defer server.Close()
	for _, host := range []string{"127.0.0.1", "localhost", "[::ffff:127.0.0.1]"} {
		url := strings.Replace(server.URL, "127.0.0.1", host, 1)
		if got := NewClient(nil).Post(t.Context(), url, http.Header{}, ""); got.Error != errPrivate.Error() {
			t.Errorf("%s: got %+v", url, got)
		}
	}
	if got := NewClient(loopback).Post(t.Context(), server.URL, http.Header{}, ""); got.Error != "" || connections.Load() != 1 {
		t.Errorf("once allowed: got %+v, and %d connections in all, want 1", got, connections.Load())
	}
}

func TestAnswersBecomeAttempts(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/moved":
			http.Redirect(w, r, "/fine", http.StatusTemporaryRedirect)
		case "/gone":
			w.WriteHeader(http.StatusGone)
		case "/busy":
			w.Header().Set("Retry-After", "120")
			w.WriteHeader(http.StatusTooManyRequests)
		case "/endless":
			for err := error(nil); err == nil; {
				_, err = w.Write(make([]byte, 4096))
			}
		case "/broken":
			panic(http.ErrAbortHandler)
		}
	}))
	defer server.Close()
	for path, want := range map[string]models.Attempt{
		"/fine":            {},
		"/endless":         {},
		"/moved":           {Error: "the receiver answered 307 Temporary Redirect, and redirects are not followed"},
		"/gone":            {Error: "the receiver answered 410 Gone", Final: true},
		"/busy":            {Error: "the receiver answered 429 Too Many Requests", RetryAfter: 2 * time.Minute},
		"/broken?token=t0": {Error: "the connection failed or ended without a valid HTTP answer"},
	} {
		if got := NewClient(loopback).Post(t.Context(), server.URL+path, http.Header{}, "{}"); got != want {
			t.Errorf("%s: got %+v, want %+v", path, got, want)
		}
	}
}

func TestRetryAfterMayBeADate(t *testing.T) {
	now := time.Date(2030, 1, 31, 9, 0, 0, 0, time.UTC)
	for value, want := range map[string]time.Duration{"Thu, 31 Jan 2030 09:05:00 GMT": 5 * time.Minute, "Thu, 31 Jan 2030 08:00:00 GMT": 0, "-5": 0, "soon": 0} {
		if got := retryAfter(value, now); got != want {
			t.Errorf("%q: got %s, want %s", value, got, want)
		}
	}
}

// The hub's clock stands still and nothing ticks, so only commits can wake the loop.
func TestAHangingReceiverDelaysNoOther(t *testing.T) {
	f := hubtest.New(t)
	alice := f.AddAgent("alice")
	f.AddIdentity("bob")
	key := f.AddKey(models.KeyInput{Identities: []string{"bob"}, Permissions: []models.Permission{models.PermEvents, models.PermWebhooks}})
	var hanging string
	for _, url := range []string{"https://example.com/quick", "https://example.com/hanging"} {
		issued, err := f.CreateWebhook(t.Context(), key, models.WebhookInput{URL: url})
		if err != nil {
			t.Fatal(err)
		}
		hanging = issued.Webhook.ID
	}
	arrived := make(chan string)
	sender := func(ctx context.Context, target models.Target, delivery *models.Delivery) models.Attempt {
		if strings.HasSuffix(target.URL, "/hanging") {
			<-ctx.Done()
			return models.Attempt{Error: "no answer"}
		}
		arrived <- delivery.Body
		return models.Attempt{}
	}
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() {
		Run(ctx, f.Hub, map[models.DeliveryKind]Sender{models.DeliverWebhook: sender}, f.Options().Log)
	})
	var tasks []string
	for range 70 {
		tasks = append(tasks, f.MustSend(alice, "bob", hubtest.Text("hello")).ID)
	}
	for _, task := range tasks {
		if body := <-arrived; !strings.Contains(body, task) {
			t.Errorf("got %s, want the event of %s", body, task)
		}
	}
	stop()
	running.Wait()

	batches, err := f.ClaimDeliveries(t.Context(), 10)
	if err != nil || len(batches) != 1 || batches[0].Destination != hanging || batches[0].Deliveries[0].Attempts != 0 {
		t.Errorf("a stop must give the lease back and count no attempt: got %v, %v", batches, err)
	}
}

//go:build unix

package released_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

// failingWebhook has a receiver that refuses every delivery until mend is called.
type failingWebhook struct {
	t      *testing.T
	owner  *harness.Client
	id     string
	cursor int64
	// queued has the ids of the events that the release could not deliver.
	queued []string

	mu       sync.Mutex
	secret   string
	healthy  bool
	accepted []string
}

func startFailingWebhook(t *testing.T, owner *harness.Client) *failingWebhook {
	f := &failingWebhook{t: t, owner: owner, cursor: events(owner, 0).Cursor}
	receiver := httptest.NewServer(f)
	t.Cleanup(receiver.Close)
	f.mu.Lock()
	defer f.mu.Unlock()
	issued := harness.Decode[hub.IssuedWebhook](owner.Do("POST", "/v1/webhooks", models.WebhookInput{URL: receiver.URL}).Want(201))
	f.id, f.secret = issued.Webhook.ID, issued.Secret
	return f
}

func (f *failingWebhook) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	f.mu.Lock()
	defer f.mu.Unlock()
	if err != nil || !f.healthy {
		w.WriteHeader(http.StatusServiceUnavailable)
		return
	}
	if err := must(standardwebhooks.NewWebhook(f.secret)).Verify(body, r.Header); err != nil {
		f.t.Errorf("a delivery does not fit the secret that the release gave: %v", err)
	}
	f.accepted = append(f.accepted, decode[models.Event](body).ID)
}

// awaitFailure waits until the hub has stored a failed attempt, and notes the events that it has queued.
func (f *failingWebhook) awaitFailure() {
	for _, event := range events(f.owner, f.cursor).Events {
		f.queued = append(f.queued, event.ID)
	}
	until(f.t, f.owner, "a delivery to fail", func() bool {
		return strings.Contains(f.owner.Do("GET", "/v1/webhooks/"+f.id, nil).Want(200).Body, "failingSince")
	})
}

func (f *failingWebhook) mend() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.healthy = true
}

// wantDelivered wants the receiver to get the queued events in their order.
func (f *failingWebhook) wantDelivered() {
	var got []string
	until(f.t, f.owner, "the queued deliveries", func() bool {
		f.mu.Lock()
		defer f.mu.Unlock()
		got = slices.Clone(f.accepted)
		return len(got) >= len(f.queued)
	})
	if len(f.queued) < 2 || !slices.Equal(got[:len(f.queued)], f.queued) {
		f.t.Errorf("the receiver got %q, want %q", got, f.queued)
	}
}

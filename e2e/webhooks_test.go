package e2e

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

type webhookPost struct {
	header http.Header
	body   []byte
}

func (p webhookPost) verify(t *testing.T, secret string) {
	t.Helper()
	verifier, err := standardwebhooks.NewWebhook(secret)
	if err == nil {
		err = verifier.Verify(p.body, p.header)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"id", "timestamp", "signature"} {
		if p.header.Get("svix-"+name) != p.header.Get("webhook-"+name) {
			t.Errorf("svix-%s differs in %v", name, p.header)
		}
	}
}

func TestAFailedWebhookDeliveryCrossesARestart(t *testing.T) {
	t.Parallel()
	var healthy atomic.Bool
	accepted, refused := make(chan webhookPost, 64), make(chan webhookPost, 64)
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // a short one fails to verify
		if healthy.Load() {
			accepted <- webhookPost{r.Header, body}
			return
		}
		w.WriteHeader(http.StatusServiceUnavailable)
		refused <- webhookPost{r.Header, body}
	}))
	defer receiver.Close()
	next := func(posts chan webhookPost) (post webhookPost) {
		t.Helper()
		select {
		case post = <-posts:
		case <-time.After(2 * models.DeliveryLease):
			t.Fatal("nothing was delivered")
		}
		return post
	}

	h := harness.Start(t, "--allow-private-targets", "127.0.0.1/32")
	alice := h.Agent("alice")
	h.AddIdentity("bob")
	bob := h.AddKey("--identity", "bob", "--permission", "events:read,webhooks:write")
	issued := harness.Decode[hub.IssuedWebhook](bob.Do("POST", "/v1/webhooks", models.WebhookInput{URL: receiver.URL + "/in?token=hush"}).Want(201))
	path := "/v1/webhooks/" + issued.Webhook.ID
	task := alice.Send("bob", harness.Text("hello"))
	first := next(refused)
	next(refused) // so the first failure is stored
	bob.Do("GET", path+"/deliveries", nil).Want(200, `"pending"`, "answered 503")
	bob.Do("GET", path, nil).Want(200, "failingSince")

	h.Stop()
	healthy.Store(true)
	h.Restart()
	delivered := next(accepted)
	delivered.verify(t, issued.Secret)
	id := delivered.header.Get("webhook-id")
	if id != first.header.Get("webhook-id") || string(delivered.body) != string(first.body) || !strings.Contains(string(delivered.body), task.ID) {
		t.Errorf("got %s as %s, after %s", delivered.body, id, first.body)
	}
	bob.Do("GET", "/v1/events?after=0", nil).Want(200, string(delivered.body))

	rotated := harness.Decode[hub.IssuedWebhook](bob.Do("POST", path+"/rotate-secret", nil).Want(200))
	deliveries := harness.Decode[struct {
		Deliveries []models.Delivery `json:"deliveries"`
	}](bob.Do("GET", path+"/deliveries", nil).Want(200)).Deliveries
	alice.Cancel(task)
	both := next(accepted) // and so the first is recorded as delivered
	both.verify(t, issued.Secret)
	both.verify(t, rotated.Secret)

	h.AddUser(harness.AdminEmail, models.Admin)
	admin, page := formSession(h, harness.AdminEmail), "/admin/webhooks/"+issued.Webhook.ID
	submitForm(admin, page+"/disable", nil).Want(303)
	admin.Do("GET", page, nil).Want(200, "An admin switched it off", "answered 503")
	submitForm(admin, page+"/enable", nil).Want(303)
	submitForm(admin, "/admin/deliveries/"+deliveries[0].ID+"/again", nil).Want(303)
	if again := next(accepted).header.Get("webhook-id"); again != id {
		t.Errorf("sent %s again, want %s", again, id)
	}

	bob.Do("DELETE", path, nil).Want(204)
	bob.Do("GET", path, nil).WantProblem(models.NotFound)
	if log := h.Log(); strings.Contains(log, "hush") || strings.Contains(log, "whsec_") || !strings.Contains(log, "a delivery failed") {
		t.Error("the log must tell of the failure and hold no secret")
	}
}

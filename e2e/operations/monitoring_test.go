package operations_test

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

// addFailingWebhook gives a client a webhook that takes nothing, and returns its secret.
func addFailingWebhook(t *testing.T, as *harness.Client, path string) string {
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { panic(http.ErrAbortHandler) }))
	t.Cleanup(receiver.Close)
	input := models.WebhookInput{URL: receiver.URL + path, EventTypes: []models.EventType{models.EventTaskCreated}}
	return harness.Decode[hub.IssuedWebhook](as.Do("POST", "/v1/webhooks", input).Want(201)).Secret
}

func TestEachListedMetricHasItsValue(t *testing.T) {
	t.Parallel()
	h := harness.Start(t, "--allow-private-targets", "127.0.0.1/32")
	alice, bob := h.Agent("alice"), h.Agent("bob")
	h.Client("").Do("GET", "/metrics", nil).WantProblem(models.Unauthenticated)
	alice.Do("GET", "/metrics", nil).WantProblem(models.Forbidden)
	addFailingWebhook(t, h.AddKey("--identity", "bob", "--permission", "webhooks:write", "--permission", "events:read"), "/")
	began := time.Now()
	for range 5 {
		alice.Send("bob", harness.Text("work"))
	}
	bob.Claim()
	bob.Claim()
	h.AddKey("--identity", "alice", "--supervised").Send("bob", harness.Text("held"))
	socket := alice.Dial("/v1/events")
	alice.Do("GET", "/no/such/route", nil).Want(404)

	const oldest = `parley_oldest_waiting_seconds{worker="bob"}`
	var got map[string]float64
	eventually(t, "the webhook failed", func() bool {
		got = scrape(t, h)
		return got["parley_destinations_failing"] == 1 && got["parley_sockets"] == 1
	})
	for series, want := range map[string]float64{
		`parley_requests_total{route="POST /v1/a2a/claims",status="200"}`:    2,
		`parley_requests_total{route="GET /metrics",status="403"}`:           1,
		`parley_requests_total{route="other",status="404"}`:                  1,
		`parley_request_duration_seconds_count{route="POST /v1/a2a/claims"}`: 2,
		`parley_backlog_tasks{worker="bob"}`:                                 3,
		"parley_leases":                                                      2,
		"parley_approvals_pending":                                           1,
		"parley_deliveries_pending":                                          5,
	} {
		if got[series] != want {
			t.Errorf("%s is %g, want %g", series, got[series], want)
		}
	}
	if got[oldest] <= 0 || got[oldest] > time.Since(began).Seconds() {
		t.Errorf("%s is %g, after %s", oldest, got[oldest], time.Since(began))
	}

	manual, err := os.ReadFile("../../docs/operations.md")
	if err != nil {
		t.Fatal(err)
	}
	page := h.Admin().Do("GET", "/metrics", nil).Body
	documented := regexp.MustCompile(`parley_\w+`).FindAllString(string(manual), -1)
	if len(documented) == 0 {
		t.Error("the manual lists no metric")
	}
	for _, name := range documented {
		if !strings.Contains(page, "# TYPE "+name+" ") {
			t.Errorf("the manual lists %s, which the hub does not have", name)
		}
	}

	for range 3 {
		bob.Claim()
	}
	_ = socket.Close()
	eventually(t, "the socket was counted out", func() bool { return scrape(t, h)["parley_sockets"] == 0 })
	if _, listed := scrape(t, h)[oldest]; listed {
		t.Error("an empty mailbox is still listed")
	}
}

func TestTheLogHasRequestIDsAndNoSecrets(t *testing.T) {
	t.Parallel()
	h := harness.Start(t, "--log-format", "json", "--log-level", "debug", "--allow-private-targets", "127.0.0.1/32")
	alice, bob := h.Agent("alice"), h.Agent("bob")
	h.AddUser(harness.AdminEmail, models.Admin)
	visitor := h.Client("").With("Content-Type", "application/x-www-form-urlencoded")
	_, setupToken, _ := strings.Cut(h.SetupLink, "token=")
	visitor.Do("GET", "/setup?token="+setupToken, nil)
	visitor.Do("POST", "/login", "email=admin@example.com&password=hush-wrong")
	signedIn := visitor.Do("POST", "/login", url.Values{"email": {harness.AdminEmail}, "password": {harness.Password}}.Encode()).Want(303)
	session, err := http.ParseSetCookie(signedIn.Header.Get("Set-Cookie"))
	if err != nil {
		t.Fatal(err)
	}
	ticket := harness.Decode[hub.Ticket](alice.Do("POST", "/v1/events/tickets", "{}")).Secret
	h.Client("").Dial("/v1/events?ticket=" + ticket)
	webhookSecret := addFailingWebhook(t, h.Admin(), "/hush-path?token=hush-query")
	alice.Send("bob", harness.Text("hush-message"))
	bob.Update(bob.Claim(), harness.Complete("hush-result"))
	h.Client("hush-key").Do("GET", "/v1/auth/me", nil).Want(401)
	alice.Do("GET", "/hush-route", nil).Want(404)
	problem := bob.Do("POST", "/v1/a2a/claims", `{"hush-field":1}`).WantProblem(models.InvalidInput)
	eventually(t, "the webhook failed", func() bool { return scrape(t, h)["parley_destinations_failing"] == 1 })
	h.Stop()

	_, log, _ := strings.Cut(h.Log(), "Parley is listening on "+h.URL+"\n") // the greeting is standard output
	found := false
	for line := range strings.Lines(log) {
		var entry struct {
			Message   string `json:"msg"`
			RequestID string `json:"requestId"`
			Route     string `json:"route"`
			Status    int    `json:"status"`
		}
		if err := json.Unmarshal([]byte(line), &entry); err != nil || entry.Message == "request" && entry.RequestID == "" {
			t.Errorf("want JSON with a request id, got %s (%v)", line, err)
		}
		found = found || entry.RequestID == problem.RequestID && entry.Route == "POST /v1/a2a/claims" && entry.Status == 400
	}
	if !found {
		t.Errorf("request %s is not in the log", problem.RequestID)
	}
	for _, secret := range []string{"hush", alice.Key, bob.Key, h.Admin().Key, setupToken, session.Value, ticket, webhookSecret, harness.Password} {
		if strings.Contains(log, secret) {
			t.Errorf("the log holds %q", secret)
		}
	}
}

func TestADatabasePasswordIsNeverPrinted(t *testing.T) {
	t.Parallel()
	notPostgres := httptest.NewServer(http.NotFoundHandler())
	notPostgres.Close()
	server := notPostgres.Listener.Addr().String()
	for _, address := range []string{
		"postgres://parley:hush@" + server + "/parley", "postgres://" + server + "/parley?password=hush",
		"postgres://parley:hush%zz@" + server, "mysql://parley:hush@" + server, "postgres://parley:hush@" + server + "?sslmode=perhaps",
	} {
		for _, args := range [][]string{{"serve", "--listen", "127.0.0.1:0"}, {"backup", "file.db"}, {"identity", "add", "bob"}} {
			if result := refused(t, harness.Command{Args: append(args, "--database-url", address)}, "database"); strings.Contains(result.Stdout+result.Stderr, "hush") {
				t.Errorf("%s with %s printed %+v", args[0], address, result)
			}
		}
	}
	if help := (harness.Command{Args: []string{"serve", "--help"}, Env: []string{"PARLEY_DATABASE_URL=postgres://parley:hush@" + server}}).Output(t); strings.Contains(help, "hush") {
		t.Errorf("the help shows the password:\n%s", help)
	}
}

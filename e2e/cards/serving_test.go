package cards

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func TestTheKeyOutlivesARestartUntilItIsRotated(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	h.AddIdentity("bob")
	address, first, keys := h.URL+models.KeySetPath, cardOf(h, "bob"), keySet(h).Body
	if strings.Contains(keys, `"d"`) {
		t.Fatalf("the key set has a private key: %s", keys)
	}
	h.Restart()
	if again := cardOf(h, "bob"); again.Body != first.Body || again.Header.Get("ETag") != first.Header.Get("ETag") || keySet(h).Body != keys {
		t.Errorf("a restart changed the card or the keys: %s", again.Body)
	}

	rotate := func(flags ...string) *harness.Response {
		before := cardOf(h, "bob")
		h.Command(append([]string{"card-key", "rotate"}, flags...)...).Output(t)
		h.Admin().Do("POST", "/v1/keys", `{"permissions":["admin"]}`).Want(201) // spares waiting for the hub's next look at the registry
		h.Admin().With("If-None-Match", before.Header.Get("ETag")).Do("GET", "/a2a/bob/", nil).Want(200)
		return h.Admin().With("If-Modified-Since", before.Header.Get("Last-Modified")).Do("GET", "/a2a/bob/", nil).Want(200)
	}
	second := rotate()
	wantVerdict(t, address, keySet(h).Body, true, first.Body, second.Body)
	third := rotate("--withdraw")
	wantVerdict(t, address, keySet(h).Body, false, first.Body, second.Body)
	wantVerdict(t, address, keySet(h).Body, true, third.Body)
	h.Admin().Do("GET", "/v1/audit?action=card_key.rotated", nil).Want(200, "stays published until", "withdrawn", `"operator"`)
}

func TestOtherSitesReadOnlyWhatIsPublic(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	h.AddIdentity("open", "private")
	h.Configure("open", models.SettingsPatch{PubliclyDiscoverable: new(true)})
	site := h.Admin().With("Origin", "https://example.com")
	for path, want := range map[string]string{models.KeySetPath: "*", "/a2a/open/": "*", "/a2a/open/.well-known/agent-card.json": "*", "/a2a/private/": ""} {
		if got := site.Do("GET", path, nil).Want(200).Header.Get("Access-Control-Allow-Origin"); got != want {
			t.Errorf("%s is shared with %q", path, got)
		}
		read := site.With("Access-Control-Request-Method", "GET").Do("OPTIONS", path, nil).Want(204).Header
		if allowed := read.Get("Access-Control-Allow-Headers"); read.Get("Access-Control-Allow-Origin") != "*" || !strings.Contains(allowed, "A2A-Version") || strings.Contains(allowed, "Content-Type") {
			t.Errorf("the preflight of %s: %v", path, read)
		}
		if post := site.With("Access-Control-Request-Method", "POST").Do("OPTIONS", path, nil).Header; post.Get("Access-Control-Allow-Origin") != "" {
			t.Errorf("another site may post to %s", path)
		}
	}
}

func TestDoctorFindsKeysThatDoNotVerify(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	target, _ := url.Parse(h.URL)
	routes := http.NewServeMux()
	routes.Handle("/", httputil.NewSingleHostReverseProxy(target))
	routes.HandleFunc(models.KeySetPath, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(`{"keys":[]}`)) })
	proxy := httptest.NewServer(routes)
	defer proxy.Close()
	got := harness.Command{Args: []string{"doctor", "--url", proxy.URL, "--key", h.Agent("bob").Key}}.Run(t)
	if got.ExitCode != 1 || !strings.Contains(got.Stdout, "does not publish") {
		t.Errorf("got %+v", got)
	}
}

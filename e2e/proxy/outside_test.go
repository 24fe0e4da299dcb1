package proxy

import (
	"iter"
	"net"
	"net/http"
	"net/url"
	"runtime"
	"strings"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2a"

	"parley/e2e/browser"
	"parley/e2e/harness"
	"parley/models"
)

func TestTheManualsProxies(t *testing.T) {
	for _, p := range proxies {
		t.Run(p.program, func(t *testing.T) {
			t.Parallel()
			p.need(t)
			certificate := harness.NewCertificate(t)
			h, public := p.start(t, certificate)
			outside := h.Through(public, certificate.Transport())
			wantAgentsServed(t, outside)
			wantPagesServed(t, outside, certificate)
			t.Run("oauth", func(t *testing.T) { wantOAuthServed(t, outside, certificate) })
			if got := outside.Client("").Do("GET", "", nil); !strings.HasSuffix(got.Header.Get("Location"), "/hub/") {
				t.Errorf("the prefix without its slash: %d %v", got.Status, got.Header)
			}

			if runtime.GOOS == "linux" { // elsewhere loopback has one address, and SSL_CERT_FILE is not read
				transport := certificate.Transport()
				transport.DialContext = (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}).DialContext
				admin := h.Through(public, transport).Admin().With("X-Forwarded-For", "192.0.2.1")
				admin.Do("POST", "/v1/identities", `{"handle":"carol"}`).Want(201)
				admin.Do("GET", "/v1/audit", nil).Want(200, `"address":"127.0.0.2"`)

				env := []string{"SSL_CERT_FILE=" + certificate.CertFile, "PARLEY_KEY=" + h.AddKey("--identity", "carol").Key}
				harness.Command{Args: []string{"doctor", "--url", public}, Env: env}.Output(t)
			}
		})
	}
}

// wantAgentsServed checks cards, streams, a large body and the event socket at a hub's public address.
func wantAgentsServed(t *testing.T, h *harness.Hub) {
	alice, bob := h.Agent("alice"), h.Agent("bob")
	h.Admin().Do("PATCH", "/v1/identities/bob", `{"streaming":true}`).Want(200)
	card := alice.With("X-Forwarded-Host", "other.example").Do("GET", "/a2a/bob/card", nil).Want(200, `"url":"`+h.URL+`/a2a/bob/"`)
	if strings.Contains(card.Body, "other.example") {
		t.Errorf("the card follows a forwarded header: %s", card.Body)
	}

	socketURL := "wss" + strings.TrimPrefix(h.URL, "https")
	ticket := harness.Decode[struct {
		URL string `json:"websocketUrl"`
	}](bob.Do("POST", "/v1/events/tickets", nil))
	path, ok := strings.CutPrefix(ticket.URL, socketURL)
	if !ok {
		t.Fatalf("the socket is at %q, want it under %s", ticket.URL, socketURL)
	}
	socket := h.Client("").Dial(path + "&after=0")

	for _, binding := range []a2a.TransportProtocol{a2a.TransportProtocolJSONRPC, a2a.TransportProtocolHTTPJSON} {
		message := a2a.NewMessage(a2a.MessageRoleUser, a2a.NewTextPart("Count."))
		next, stop := iter.Pull2(alice.Official("bob", binding).SendStreamingMessage(t.Context(), &a2a.SendMessageRequest{Message: message}))
		defer stop()
		// Each event must arrive before the worker goes on, which a buffering proxy would not allow.
		wantEvent[*a2a.Task](t, next)
		claimed := bob.Claim()
		wantEvent[*a2a.TaskStatusUpdateEvent](t, next)
		bob.Update(claimed, harness.Complete("One."))
		wantEvent[*a2a.TaskArtifactUpdateEvent](t, next)
		wantEvent[*a2a.TaskStatusUpdateEvent](t, next)
	}
	for created := false; !created; {
		_, frame, err := socket.ReadMessage()
		if err != nil {
			t.Fatal(err)
		}
		created = strings.Contains(string(frame), "a2a.task.created")
	}
	alice.Cancel(alice.Send("bob", harness.Text(strings.Repeat(" ", 2<<20)+"Larger than nginx takes unless told.")))
}

func wantEvent[E a2a.Event](t *testing.T, next func() (a2a.Event, error, bool)) {
	t.Helper()
	event, err, _ := next()
	if want, ok := event.(E); err != nil || !ok {
		t.Fatalf("got %+v, %v; want a %T", event, err, want)
	}
}

// wantPagesServed checks the session cookie, and that a browser signs in and gets a live page.
func wantPagesServed(t *testing.T, h *harness.Hub, certificate harness.Certificate) {
	h.AddUser(harness.AdminEmail, models.Admin)
	public, _ := url.Parse(h.URL)
	form := url.Values{"email": {harness.AdminEmail}, "password": {harness.Password}}
	signedIn := h.Client("").With("Content-Type", "application/x-www-form-urlencoded").Do("POST", "/login", form.Encode()).Want(303)
	cookie, err := http.ParseSetCookie(signedIn.Header.Get("Set-Cookie"))
	if err != nil || !cookie.Secure || !cookie.HttpOnly || cookie.Path != public.Path+"/" {
		t.Errorf("the cookie is %v, %v", cookie, err)
	}

	t.Run("browser", func(t *testing.T) {
		b := browser.New(t, browser.Trusting(certificate.Leaf))
		b.Go(h.URL + "/tasks")
		b.Fill("[name=email]", harness.AdminEmail)
		b.Fill("[name=password]", harness.Password)
		b.Press("\r")
		b.WaitURL(h.URL + "/tasks")
		b.WaitLive()
		var addresses []string
		b.Eval(`[...document.querySelectorAll("a[href], link[href], [src], form[action]")].map(e => e.href || e.src || e.action)`, &addresses)
		for _, address := range addresses {
			if !strings.HasPrefix(address, h.URL+"/") {
				t.Errorf("the page points to %s", address)
			}
		}
	})
}

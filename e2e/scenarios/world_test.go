package scenarios

import (
	"context"
	"crypto/ed25519"
	"encoding/base64"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"parley/handlers"
	"parley/handlers/mail"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
	"parley/web"
)

const mailDomain = "hub.test"

// registered is alice's signing key, and the DKIM key of every domain. Nobody knows the other.
var (
	registered   = ed25519.NewKeyFromSeed([]byte(strings.Repeat("r", ed25519.SeedSize)))
	unregistered = ed25519.NewKeyFromSeed([]byte(strings.Repeat("u", ed25519.SeedSize)))
)

// zone stands for DNS.
type zone struct{}

func (zone) LookupTXT(context.Context, string) ([]string, error) {
	return []string{"v=DKIM1; k=ed25519; p=" + base64.StdEncoding.EncodeToString(registered[ed25519.SeedSize:])}, nil
}

// world is one hub behind all its surfaces.
type world struct {
	*hubtest.Fixture
	url, smtp  string
	admin      models.Actor
	alice, eve *party
}

// party is an identity with a key, and its supervisor with a browser and a mail address.
type party struct {
	handle, key, address string
	browser              *http.Client
}

func newWorld(t *testing.T) *world {
	w := &world{Fixture: hubtest.New(t, func(o *hub.Options) { o.MailDomain, o.Limits.KeyRate, o.Limits.AddressRate = mailDomain, 0, 0 })}
	gate := handlers.NewGate(w.Hub, w.Options().Log)
	server := httptest.NewServer(web.NewRouter(gate))
	t.Cleanup(server.Close)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	stopped := make(chan error)
	go func() { stopped <- mail.Serve(t.Context(), gate, listener, mail.Options{Resolver: zone{}}) }()
	t.Cleanup(func() { must(t, <-stopped) })

	w.url, w.smtp = server.URL, listener.Addr().String()
	w.admin = w.AddAccount("admin@example.com", models.Admin)
	w.alice, w.eve = w.addParty(t, "alice", "ops@example.com"), w.addParty(t, "eve", "sales@example.com")
	w.Configure("alice", models.SettingsPatch{SigningKeys: &[]string{models.SigningKeyOf(registered.Public().(ed25519.PublicKey))}})
	return w
}

func (w *world) addParty(t *testing.T, handle, address string) *party {
	w.AddIdentity(handle)
	w.AddAccount(address, models.Supervisor, handle)
	jar, err := cookiejar.New(nil)
	must(t, err)
	p := &party{handle, w.AddSecret(models.KeyInput{Identities: []string{handle}}), address,
		&http.Client{Jar: jar, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}}
	if got := (&run{world: w, t: t}).browse(p, "/login", url.Values{"email": {address}, "password": {hubtest.Password}}); got.status != http.StatusSeeOther {
		t.Fatalf("sign in as %s: %v", address, got)
	}
	return p
}

// reply is an HTTP or SMTP status with what came with it. A redirect's text is its address.
type reply struct {
	status int
	text   string
}

func (r reply) has(status int, text string) bool {
	return r.status == status && strings.Contains(r.text, text)
}

// call posts a body with a party's key, or gets a path if there is no body.
func (r *run) call(from *party, path, body string) reply {
	return r.request(http.DefaultClient, path, body, http.Header{"Authorization": {"Bearer " + from.key}, "Content-Type": {"application/json"}})
}

// browse posts a form in a party's browser, or opens a page if there is no form.
func (r *run) browse(from *party, path string, form url.Values) reply {
	return r.request(from.browser, path, form.Encode(), http.Header{"Content-Type": {"application/x-www-form-urlencoded"}})
}

func (r *run) request(client *http.Client, path, body string, header http.Header) reply {
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	request, err := http.NewRequestWithContext(r.t.Context(), method, r.url+path, strings.NewReader(body))
	must(r.t, err)
	request.Header = header
	for name, value := range r.header {
		header.Set(name, value)
	}
	response, err := client.Do(request)
	must(r.t, err)
	defer response.Body.Close()
	if response.StatusCode == http.StatusSeeOther {
		return reply{response.StatusCode, response.Header.Get("Location")}
	}
	text, err := io.ReadAll(response.Body)
	must(r.t, err)
	return reply{response.StatusCode, string(text)}
}

func (r *run) json(value any) string {
	text, err := json.Marshal(value)
	must(r.t, err)
	return string(text)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

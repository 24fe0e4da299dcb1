package oauth

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"
	"github.com/go-json-experiment/json"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// world is a hub behind the endpoints. Sam supervises alice, and bob is nobody's.
type world struct {
	*hubtest.Fixture
	t          *testing.T
	gate       *handlers.Gate
	router     chi.Router
	admin, sam models.Actor
}

var forAlice = models.KeyInput{Identities: []string{"alice"}}

func newWorld(t *testing.T, options ...hubtest.Option) *world {
	t.Parallel()
	w := &world{Fixture: hubtest.New(t, append([]hubtest.Option{withoutRate}, options...)...), t: t, router: chi.NewRouter()}
	w.AddIdentity("alice")
	w.AddIdentity("bob")
	w.admin, w.sam = w.AddAccount("admin@example.com", models.Admin), w.AddAccount("sam@example.com", models.Supervisor, "alice")
	w.gate = handlers.NewGate(w.Hub, w.Options().Log)
	Mount(w.router, w.gate)
	return w
}

func withoutRate(o *hub.Options) { o.Limits.AddressRate = 0 }

func (w *world) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// reply has the members of every reply.
type reply struct {
	ClientID string `json:"client_id"`
	Secret   string `json:"client_secret"`
	Device   string `json:"device_code"`
	User     string `json:"user_code"`
	Access   string `json:"access_token"`
	Refresh  string `json:"refresh_token"`
	KeyID    string `json:"key_id"`
	Error    string `json:"error"`

	t        *testing.T
	recorded *httptest.ResponseRecorder
}

// post sends a form, or JSON when the body starts with a brace.
func (w *world) post(path, body string, changes ...func(*http.Request)) reply {
	w.t.Helper()
	r := httptest.NewRequestWithContext(w.t.Context(), "POST", path, strings.NewReader(body))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if strings.HasPrefix(body, "{") {
		r.Header.Set("Content-Type", "application/json")
	}
	for _, change := range changes {
		change(r)
	}
	got := reply{t: w.t, recorded: httptest.NewRecorder()}
	w.router.ServeHTTP(got.recorded, r)
	w.check(json.Unmarshal(got.recorded.Body.Bytes(), &got))
	return got
}

func from(address string) func(*http.Request) {
	return func(r *http.Request) { r.RemoteAddr = address + ":1" }
}

// want checks the OAuth error, which is "" for success, and some texts of the body.
func (r reply) want(oauthError string, texts ...string) reply {
	r.t.Helper()
	body := r.recorded.Body.String()
	if r.Error != oauthError || (r.recorded.Code < http.StatusBadRequest) != (oauthError == "") {
		r.t.Fatalf("got %d %s, want the error %q", r.recorded.Code, body, oauthError)
	}
	for _, text := range texts {
		if !strings.Contains(body, text) {
			r.t.Errorf("want %s in %s", text, body)
		}
	}
	return r
}

func (w *world) device() reply {
	w.t.Helper()
	return w.post("/oauth/device", "client_id=parley").want("")
}

func (w *world) poll(device reply) reply {
	w.t.Helper()
	return w.post("/oauth/token", "client_id=parley&grant_type="+deviceGrant+"&device_code="+device.Device)
}

func codeForm(clientID, code string) url.Values {
	return url.Values{"grant_type": {codeGrant}, "client_id": {clientID}, "code": {code}, "code_verifier": {hubtest.Verifier}}
}

func (w *world) refresh(clientID, token string) reply {
	w.t.Helper()
	return w.post("/oauth/token", "grant_type=refresh_token&client_id="+clientID+"&refresh_token="+token)
}

// works reports whether the hub takes a key or an access token.
func (w *world) works(secret string) bool {
	_, err := w.Authenticate(w.t.Context(), secret)
	return err == nil
}

func (w *world) wantKeys(want int) {
	w.t.Helper()
	keys, err := w.Keys(w.t.Context(), w.admin, models.Paging{})
	if w.check(err); len(keys.Items) != want {
		w.t.Errorf("the hub has %d keys, want %d", len(keys.Items), want)
	}
}

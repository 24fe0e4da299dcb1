package oauth

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func (w *world) register(redirect string) reply {
	w.t.Helper()
	return w.post("/oauth/register", `{"redirect_uris":[`+string(models.JSONString(redirect))+`],"client_name":null,"logo_uri":"http://127.0.0.1:1/","jwks":{"keys":[]}}`)
}

func TestOnlySafeRedirectAddressesAreRegistered(t *testing.T) {
	w := newWorld(t)
	for _, uri := range []string{
		"", "/callback", "//other.example", "javascript:alert(1)", "JavaScript://x/%0aalert(1)", " javascript:alert(1)", "java\tscript:alert(1)", "data:text/html,x", "file:///x",
		"http://other.example/", "http://localhost.other.example/", "http://localhost@other.example/", `http://localhost\.other.example/`, "https:other.example",
		"https://chat.example/#x", "https://chаt.example/", "https://ch%D0%B0t.example/", "https://chat.example/" + strings.Repeat("x", 1000),
	} {
		w.register(uri).want("invalid_redirect_uri")
	}
}

func TestTheAnswerGoesOnlyToARegisteredAddress(t *testing.T) {
	w := newWorld(t)
	for registered, cases := range map[string]map[string]bool{
		"https://chat.example/cb?a=1": {
			"": true, "https://chat.example/cb?a=1": true,
			"https://chat.example/cb": false, "https://chat.example:8443/cb?a=1": false, "https://chat.example/cb/?a=1": false, "https://chat.example/cb?a=1&b=2": false,
		},
		"http://127.0.0.1:3000/cb": {"http://127.0.0.1:51234/cb": true, "http://127.0.0.1/cb": true, "http://localhost:3000/cb": false, "http://127.0.0.1:3000/other": false},
		"http://[::1]/cb":          {"http://[::1]:51234/cb": true},
		"cursor://editor/oauth":    {"cursor://editor/oauth": true, "cursor://editor:1/oauth": false},
		"com.example.app:/done":    {"com.example.app:/done": true},
	} {
		query := hubtest.Authorization(w.register(registered).want("").ClientID)
		query.Set("state", "a&b c")
		for asked, allowed := range cases {
			query.Set("redirect_uri", asked)
			address, err := w.AnswerClient(t.Context(), w.sam, query, nil)
			answer, _ := url.Parse(address)
			got := answer.Query()
			if allowed != (err == nil) || allowed && (!strings.HasPrefix(address, cmp.Or(asked, registered)) ||
				got.Get("error") != "access_denied" || got.Get("state") != "a&b c" || got.Get("iss") != w.URL("")) {
				t.Errorf("%q for %s gives %q, %v", asked, registered, address, err)
			}
		}
	}
}

func TestAFaultyAuthorizationIsNotGranted(t *testing.T) {
	w := newWorld(t)
	id := w.AddClient("Editor")
	for change, want := range map[string]models.Reason{
		"code_challenge_method=plain":                   models.OAuthInvalidRequest,
		"code_challenge_method=":                        models.OAuthInvalidRequest,
		"code_challenge=short":                          models.OAuthInvalidRequest,
		"state=a&state=b":                               models.OAuthInvalidRequest,
		"response_type=token":                           models.OAuthUnsupportedResponseType,
		"resource=https://other.example/mcp":            models.OAuthInvalidTarget,
		"resource=" + w.URL("/mcpx"):                    models.OAuthInvalidTarget,
		"resource=" + w.URL("/mcp/text/"):               "",
		"resource=" + w.URL("") + "&scope=openid+admin": "",
	} {
		query := hubtest.Authorization(id)
		changed, _ := url.ParseQuery(change)
		maps.Copy(query, changed)
		if _, err := w.AnswerClient(t.Context(), w.sam, query, &forAlice); want == "" {
			w.check(err)
		} else if got := hubtest.Refused(t, err, models.InvalidInput); got.Reason != want {
			t.Errorf("%s gives %s", change, got.Reason)
		}
	}
}

func TestACodeWorksOnceAndOnlyForItsClient(t *testing.T) {
	w := newWorld(t)
	id, click := w.AddClient("Editor"), hubtest.Idempotent(w.sam, "click")
	code := w.GrantCode(click, hubtest.Authorization(id), forAlice)
	for name, value := range map[string]string{"client_id": w.AddClient("Other"), "code": code + "x", "code_verifier": hubtest.Verifier + "x", "redirect_uri": "http://127.0.0.1/other"} {
		form := codeForm(id, code)
		form.Set(name, value)
		w.post("/oauth/token", form.Encode()).want("invalid_grant")
	}
	w.wantKeys(0)
	got := w.post("/oauth/token", codeForm(id, code).Encode()).want("", `"token_type":"Bearer"`, `"expires_in":3600`)
	_, err := w.AnswerClient(t.Context(), click, hubtest.Authorization(id), &forAlice)
	if hubtest.Refused(t, err, models.AlreadyExists); !w.works(got.Access) || w.works(got.Refresh) || w.works(code) {
		t.Error("the access token alone must work as the key")
	}
	if w.post("/oauth/token", codeForm(id, code).Encode()).want("invalid_grant", "used twice"); w.works(got.Access) {
		t.Error("the key outlasts a second use of its code")
	}

	late := w.GrantCode(w.sam, hubtest.Authorization(id), forAlice)
	w.Skip(models.GrantLife)
	w.post("/oauth/token", codeForm(id, late).Encode()).want("invalid_grant", "expired")
	w.wantKeys(1)
}

func TestAClientThatAskedForASecretMustGiveIt(t *testing.T) {
	w := newWorld(t)
	client := w.post("/oauth/register", `{"redirect_uris":["https://chat.example/"],"token_endpoint_auth_method":"client_secret_basic"}`).want("", `"client_secret_expires_at":0`)
	code := w.GrantCode(w.sam, hubtest.Authorization(client.ClientID), forAlice)
	basic := func(secret string) func(*http.Request) {
		return func(r *http.Request) { r.SetBasicAuth(client.ClientID, secret) }
	}
	w.post("/oauth/token", codeForm(client.ClientID, code).Encode()).want("invalid_client")
	if got := w.post("/oauth/token", codeForm("", code).Encode(), basic("wrong")).want("invalid_client").recorded; got.Code != http.StatusUnauthorized {
		t.Errorf("a wrong secret got %d", got.Code)
	}
	first := w.post("/oauth/token", codeForm("", code).Encode(), basic(client.Secret)).want("")
	w.refresh(client.ClientID, first.Refresh).want("invalid_client")
	second := w.refresh(client.ClientID+"&client_secret="+client.Secret, first.Refresh).want("")

	files, _ := filepath.Glob(filepath.Join(w.Options().DataDir, "*.db*"))
	if len(files) == 0 && !hubtest.OnPostgres() {
		t.Fatal("found no data file")
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		w.check(err)
		for _, secret := range slices.Concat([]string{client.Secret, code, first.Access, second.Access}, strings.Split(first.Refresh+"."+second.Refresh, ".")) {
			if strings.Contains(string(data), secret) {
				t.Errorf("%s holds %s", file, secret)
			}
		}
	}
}

func TestRefreshingKeepsOneKeyAndSurvivesALostReplyAndARace(t *testing.T) {
	w := newWorld(t)
	first := w.GrantClient(w.sam, forAlice)
	id, unused := first.Key.ClientID, w.AddClient("Unused")
	w.refresh(unused, first.Refresh).want("invalid_grant")
	if w.Advance(30 * 24 * time.Hour); w.works(first.Access) {
		t.Error("the access token does not expire")
	}
	w.refresh(unused, first.Refresh).want("invalid_client")

	var racing [4]reply
	var all sync.WaitGroup
	for n := range racing {
		all.Go(func() { racing[n] = w.refresh(id, first.Refresh) })
	}
	all.Wait()
	w.Skip(models.RefreshGrace)
	again := w.refresh(id, first.Refresh).want("")
	for _, got := range racing {
		if got.want(""); got.Refresh == first.Refresh || got.Refresh != again.Refresh || got.KeyID != first.Key.ID || !w.works(got.Access) {
			t.Errorf("got %+v, and later %+v", got, again)
		}
	}
	latest := w.refresh(id, again.Refresh).want("")
	w.wantKeys(1)

	w.Skip(models.RefreshGrace + time.Second)
	w.refresh(id, again.Refresh).want("invalid_grant", "old refresh token")
	if w.refresh(id, latest.Refresh).want("invalid_grant", "revoked"); w.works(latest.Access) {
		t.Error("the key outlasts the use of an old refresh token")
	}
}

func TestARequestThatIsRepeatedAfterARefreshGetsTheSameSecrets(t *testing.T) {
	w := newWorld(t)
	ctx, admin := t.Context(), keyFor("alice", models.PermAdmin)
	w.MustSend(w.AddKey(keyFor("bob", models.PermSend)), "alice", hubtest.Text("work"))
	secrets := func(access string) [3]string {
		actor, err := w.Authenticate(ctx, access)
		w.check(err)
		actor = hubtest.Idempotent(actor, "once")
		claimed, err := w.Claim(ctx, actor, hub.ClaimInput{Token: true})
		w.check(err)
		ticket, err := w.CreateTicket(ctx, actor)
		w.check(err)
		issued, err := w.CreateKey(ctx, actor, forAlice)
		w.check(err)
		return [3]string{claimed.Lease.Token, ticket.Secret, issued.Secret}
	}
	first := w.GrantClient(w.admin, admin)
	if before, after := secrets(first.Access), secrets(w.refresh(first.Key.ClientID, first.Refresh).want("").Access); before != after || !w.works(after[0]) {
		t.Errorf("it got %v, and then %v", before, after)
	}

	one, _ := w.Authenticate(ctx, first.Access)
	if other, _ := w.Authenticate(ctx, w.GrantClient(w.admin, admin).Access); one.Seal == other.Seal {
		t.Errorf("two keys have the seal %q", one.Seal)
	}
}

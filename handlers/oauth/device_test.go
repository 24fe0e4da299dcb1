package oauth

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestADeviceWaitsAndThenCollectsItsKeyOnce(t *testing.T) {
	w := newWorld(t)
	device := w.post("/oauth/device", "client_id=parley&device_name=lap%E2%80%AEtop%00").want("", `"interval":2`, `"expires_in":600`)
	w.poll(device).want("authorization_pending")
	w.poll(device).want("slow_down")
	w.Skip(models.PollInterval)
	w.poll(device).want("authorization_pending")

	typed := " " + strings.ToLower(strings.Replace(device.User, "-", " – ", 1))
	choice := &models.KeyInput{Identities: []string{"alice"}, Supervised: true}
	for range 2 {
		w.check(w.AnswerDevice(t.Context(), hubtest.Idempotent(w.sam, "click"), typed, choice))
	}
	hubtest.Refused(t, w.AnswerDevice(t.Context(), w.admin, typed, nil), models.AlreadyExists)
	w.wantKeys(0)

	got := w.poll(device).want("", `"identities":"alice"`, `"scope":"a2a:read a2a:send a2a:update events:read"`)
	actor, err := w.Authenticate(t.Context(), got.Access)
	if w.check(err); got.Refresh != "" || !actor.IsSupervised() || actor.Key.Name != "parley join on lap top, for sam@example.com" {
		t.Errorf("got %+v for %+v", got, actor.Key)
	}
	audit, err := w.Audit(t.Context(), w.admin, models.AuditQuery{Actor: "sam@example.com"})
	if w.check(err); len(audit.Items) < 2 || audit.Items[0].Action != models.AuditKeyCreated || audit.Items[1].Action != models.AuditKeyGranted {
		t.Errorf("sam's audit trail is %+v", audit.Items)
	}

	if w.poll(device).want("invalid_grant", "used twice"); w.works(got.Access) {
		t.Error("the key outlasts a second use of its code")
	}
	w.wantKeys(1)
}

func TestARequestThatIsRefusedOrNotCollectedLeavesNoKey(t *testing.T) {
	w := newWorld(t)
	refused, unanswered, uncollected := w.device(), w.device(), w.device()
	w.check(w.AnswerDevice(t.Context(), w.sam, refused.User, nil))
	w.check(w.AnswerDevice(t.Context(), w.sam, uncollected.User, &forAlice))
	w.poll(refused).want("access_denied")
	w.Advance(models.GrantLife)
	w.poll(unanswered).want("expired_token")
	w.poll(uncollected).want("expired_token")
	hubtest.Refused(t, w.AnswerDevice(t.Context(), w.sam, unanswered.User, &forAlice), models.NotFound)
	w.Advance(models.GrantLife)
	w.poll(uncollected).want("invalid_grant", "unknown")
	w.wantKeys(0)
}

func TestGuessingUserCodesIsThrottled(t *testing.T) {
	w := newWorld(t)
	device := w.device()
	look := func(person models.Actor, code string) error {
		_, err := w.DeviceGrant(t.Context(), person, code)
		return err
	}
	hubtest.Refused(t, look(hubtest.Visitor(), device.User), models.Unauthenticated)
	hubtest.Refused(t, look(w.sam, "BCDF-GHJ0"), models.InvalidInput, "8 letters")
	for range 5 {
		hubtest.Refused(t, look(w.sam, "BBBB-BBBB"), models.NotFound)
	}
	hubtest.Refused(t, look(w.sam, device.User), models.RateLimited, "wrong codes")
	w.check(look(w.admin, device.User))
	w.Skip(5 * time.Minute)
	w.check(look(w.sam, device.User))
}

func TestAFloodPushesOutOnlyItsOwnRequests(t *testing.T) {
	w := newWorld(t, func(o *hub.Options) { o.Limits.KeyRequests = 4 })
	const registration = `{"redirect_uris":["http://localhost/"]}`
	ask := func(address string) (device, client reply) {
		w.Skip(time.Millisecond)
		return w.post("/oauth/device", "client_id=parley", from(address)).want(""), w.post("/oauth/register", registration, from(address)).want("")
	}
	earlyDevice, earlyClient := ask("192.0.2.7")
	floodDevice, floodClient := ask("[2001:db8::ff]")
	for _, host := range "123456789" {
		ask("[2001:db8::" + string(host) + "]")
	}
	lateDevice, lateClient := ask("192.0.2.8")
	w.poll(floodDevice).want("invalid_grant")
	w.refresh(floodClient.ClientID, "x").want("invalid_client")
	for device, client := range map[reply]reply{earlyDevice: earlyClient, lateDevice: lateClient} {
		w.poll(device).want("authorization_pending")
		w.refresh(client.ClientID, "x").want("invalid_grant")
	}
}

func TestEachAddressHasARate(t *testing.T) {
	w := newWorld(t, func(o *hub.Options) { o.Limits.AddressRate = 0.001 })
	w.device()
	got := w.post("/oauth/device", "client_id=parley").want("temporarily_unavailable", "--anonymous-rate-limit").recorded
	if got.Code != http.StatusTooManyRequests || got.Header().Get("Retry-After") == "" {
		t.Errorf("got %d %v", got.Code, got.Header())
	}
	w.post("/oauth/device", "client_id=parley", from("192.0.2.9")).want("")
}

func TestBadRequestsGetOAuthErrors(t *testing.T) {
	w := newWorld(t)
	for _, c := range []struct{ path, body, want, text string }{
		{"device", "client_id=other", "invalid_client", "parley"},
		{"device", "client_id=parley&handle=no+such", "invalid_request", "handle"},
		{"device", "client_id=parley&client_id=parley", "invalid_request", "more than once"},
		{"device", "client_id=parley&device_name=" + strings.Repeat("x", maxBody), "invalid_request", "32 KiB"},
		{"token", `{"grant_type":"refresh_token"}`, "invalid_request", "must be a form"},
		{"token", "client_id=parley", "invalid_request", "grant_type"},
		{"token", "grant_type=client_credentials", "unsupported_grant_type", codeGrant},
		{"token", "grant_type=authorization_code&client_id=x", "invalid_request", "code is missing"},
		{"token", "grant_type=authorization_code&client_id=%00%FF&code=x", "invalid_client", "register again"},
		{"token", "grant_type=authorization_code&client_id=parley&code=x", "unauthorized_client", "device codes"},
		{"token", "grant_type=refresh_token&resource=https://other.example/mcp", "invalid_target", "'https://other.example/mcp'"},
		{"register", "not json", "invalid_client_metadata", "JSON"},
		{"register", `{"redirect_uris":"http://localhost/"}`, "invalid_client_metadata", "list"},
		{"register", `{"redirect_uris":["http://localhost/"],"token_endpoint_auth_method":"private_key_jwt"}`, "invalid_client_metadata", "none"},
		{"register", `{}`, "invalid_redirect_uri", "1 to 10"},
	} {
		w.post("/oauth/"+c.path, c.body).want(c.want, c.text)
	}
}

func TestBrowsersMayCallFromTheOriginsThatMCPAllows(t *testing.T) {
	w := newWorld(t)
	w.gate.MCPOrigins = []string{"https://chat.example"}
	origin := func(name string) func(*http.Request) { return func(r *http.Request) { r.Header.Set("Origin", name) } }
	w.post("/oauth/device", "client_id=parley", origin("https://other.example")).want("invalid_request", "--allow-mcp-origin")
	header := w.post("/oauth/token", "", origin("https://chat.example")).want("invalid_request", "grant_type").recorded.Header()
	if header.Get("Access-Control-Allow-Origin") != "https://chat.example" {
		t.Errorf("got %v", header)
	}
}

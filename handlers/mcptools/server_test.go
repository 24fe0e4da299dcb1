package mcptools

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
)

func TestTheGateHolds(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(o *hub.Options) { o.Limits.BodyBytes = 1000 })
	both, list := w.AddSecret(owning("alice", "eve")), rpc("list_a2a_tasks", "null")
	revoked, err := w.CreateKey(t.Context(), models.Operator(), owning("alice"))
	if err == nil {
		_, err = w.RevokeKey(t.Context(), models.Operator(), revoked.Key.ID)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		response *httptest.ResponseRecorder
		status   int
		mention  string
	}{
		{w.post("", list), 401, "UNAUTHENTICATED"},
		{w.post(revoked.Secret, list), 401, "revoked"},
		{w.post(both, list+strings.Repeat(" ", 1000)), 413, "--max-body"},
		{w.post(both, list), 200, "CALLER_REQUIRED"},
		{w.post(both, "\ufeff"+list, "Parley-Caller: eve"), 200, "Nothing matches"},
		{w.post(both, rpc("list_a2a_tasks", `{"callerHandle":"alice"}`), "Parley-Caller: eve"), 200, "set up to act as eve"},
	} {
		if c.response.Code != c.status || !strings.Contains(c.response.Body.String(), c.mention) {
			t.Errorf("want %d %s, got %d %s", c.status, c.mention, c.response.Code, c.response.Body)
		}
	}
}

func TestABatchDoesNotGetRoundTheRateLimit(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(o *hub.Options) { o.Limits.KeyRate = 0.001 })
	secret, one := w.AddSecret(owning("alice")), rpc("auth_me", "{}")
	check(t, w.post(secret, "["+one+","+strings.Replace(one, `"id":1`, `"id":2`, 1)+"]").Body.String(), "You act as alice", "RATE_LIMITED")
	if response := w.post(secret, one); response.Code != 429 || response.Header().Get("Retry-After") == "" {
		t.Errorf("got %d %v", response.Code, response.Header())
	}
}

func TestAProxyOnLoopbackMayPassOnItsHost(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	request, response := w.request(w.AddSecret(owning("alice")), rpc("auth_me", "{}")), httptest.NewRecorder()
	request.Host = "hub.example.com"
	w.serve(response, request.WithContext(context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.IPv6loopback})))
	check(t, response.Body.String(), "You act as alice")
}

func TestNumbersKeepTheirDigits(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const data = `{"z":9007199254740993,"a":[1.10,1e400]}`
	w.post(w.AddSecret(owning("alice")), rpc("send_a2a_message", `{"handle":"bob","messageId":"m","waitSeconds":0,"parts":[{"data":`+data+`}]}`))
	claimed := w.post(w.AddSecret(owning("bob")), rpc("claim_a2a_task", "{}"))
	check(t, claimed.Body.String(), data, strings.ReplaceAll(data, `"`, `\"`))
}

// only makes a tool of one function the world's only one.
func (w *world) only(log *slog.Logger, run func(*call, caller) (result, error)) {
	w.serve = endpoint(handlers.NewGate(w.Hub, log), []tool{{name: "auth_me", run: taking(run)}}, structuredFormat)
}

func TestFailuresShowNoInternals(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, fail := range []func(*call, caller) (result, error){
		func(*call, caller) (result, error) { panic("SELECT secret") },
		func(*call, caller) (result, error) { return nil, errors.New("SELECT secret") },
	} {
		var log strings.Builder
		w.only(slog.New(slog.NewTextHandler(&log, nil)), fail)
		check(t, w.post(w.AddSecret(owning("alice")), rpc("auth_me", "{}")).Body.String(), `"isError":true`, "INTERNAL", "!SELECT", "!.go")
		check(t, log.String(), "SELECT secret")
	}
}

func TestACallEndsWhenItsClientHangsUp(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ctx, hangUp := context.WithCancel(t.Context())
	defer hangUp()
	ended := make(chan error, 1)
	w.only(nil, func(c *call, _ caller) (result, error) {
		hangUp()
		outcome, err := claim(c, claimArguments{Wait: maxWaitSeconds})
		ended <- err
		return outcome, err
	})
	w.serve(httptest.NewRecorder(), w.request(w.AddSecret(owning("bob")), rpc("auth_me", "{}")).WithContext(ctx))
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("the claim ended with %v", err)
	}
}

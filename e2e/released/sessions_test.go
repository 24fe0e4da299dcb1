package released_test

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"parley/models"
	"parley/models/hub/hubtest"
)

// asReleasedSession makes a request of the viewer's browser, and wants that status.
func (h *oldHub) asReleasedSession(t *testing.T, status int, method, path, form string) {
	t.Helper()
	request := httptest.NewRequest(method, path, strings.NewReader(form))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.AddCookie(&http.Cookie{Name: "parley_session", Value: h.Secrets["cookie"]})
	if got := serve(h.Fixture, request).Code; got != status {
		t.Errorf("%s %s got %d, want %d", method, path, got, status)
	}
}

func TestAReleasedSessionIsListedAndEnded(t *testing.T) {
	t.Parallel()
	h := openDump(t)
	viewer := h.StartSession(must(h.SignIn(h.ctx, hubtest.Visitor(), "viewer@example.com", hubtest.Password)))
	if sessions := must(h.OwnSessions(h.ctx, viewer)); len(sessions) != 2 || sessions[1].ID != models.Hash(h.Secrets["cookie"]) {
		t.Errorf("got %+v", sessions)
	}
	check(h.EndOtherSessions(h.ctx, h.admin))
	h.asReleasedSession(t, http.StatusOK, "GET", "/account", "")
	check(h.EndOtherSessions(h.ctx, viewer))
	h.asReleasedSession(t, http.StatusSeeOther, "GET", "/account", "")
}

func TestAReleasedSessionAddsAPasskeyOnceItHasGivenItsPassword(t *testing.T) {
	t.Parallel()
	h := openDump(t)
	h.asReleasedSession(t, http.StatusBadRequest, "POST", "/account/proof", "password=guess")
	h.asReleasedSession(t, http.StatusForbidden, "POST", "/passkeys/challenges", "use=add")
	h.asReleasedSession(t, http.StatusSeeOther, "POST", "/account/proof", "password="+url.QueryEscape(hubtest.Password))
	h.asReleasedSession(t, http.StatusOK, "POST", "/passkeys/challenges", "use=add")
}

package site

import (
	"net/http"
	"net/url"
	"strings"

	"parley/models"
)

// makeForSignIn makes the placeholders of the account page.
func (s *site) makeForSignIn(name string, caller callers) string {
	switch name {
	case "{session}":
		return s.StartSession(s.admin.Account).Session
	case "{newpasskey}":
		if caller&people == 0 {
			caller = viewer
		}
		return url.QueryEscape(s.NewAuthenticator().AnswerTo(s.do(caller, "POST", "/passkeys/challenges", "use=add").Body.Bytes()))
	}
	s.MustAddPasskey(s.admin, longWord[:60])
	passkeys, err := s.Passkeys(s.t.Context(), s.admin)
	s.check(err)
	return passkeys[len(passkeys)-1].ID
}

// sendPasskeyTwice is sendTwice for the form that only an authenticator can fill in.
func (s *site) sendPasskeyTwice() (pattern string) {
	body, before := s.fill("name=Laptop&passkey={newpasskey}", viewer), s.lastAudited()
	for range 2 {
		if response := s.do(viewer, "POST", "/account/passkeys", body); response.Code != http.StatusSeeOther || !strings.HasSuffix(response.Header().Get("Location"), "/account") {
			s.t.Errorf("adding a passkey got %d %.300s", response.Code, gist(response))
		}
	}
	if done := s.changesSince(before); len(done) != 1 || done[0] != models.AuditPasskeyAdded {
		s.t.Errorf("adding a passkey twice did %v", done)
	}
	return "/account/passkeys"
}

// beginnings are the posts that only begin an exchange with a provider or an authenticator. Each is meant to begin a new one.
var beginnings = []string{"/login/company", "/passkeys/challenges"}

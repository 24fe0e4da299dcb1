package site

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"parley/e2e/browser"
	"parley/models"
	"parley/models/hub/hubtest"
)

// makeForGrants makes the placeholders of the consent page. The supervisor is who has granted a key.
func (s *site) makeForGrants(name string) string {
	ctx := s.t.Context()
	if name == "{authorization}" || name == "{consent}" {
		query := hubtest.Authorization(s.AddClient("<b>" + longWord)).Encode()
		if name == "{consent}" {
			return url.QueryEscape(query)
		}
		return query
	}
	codes, err := s.RequestDeviceGrant(ctx, hubtest.Visitor(), models.DeviceClientID, models.DeviceInput{Name: "<b>" + longWord, Handle: "alice"})
	if s.check(err); name == "{usercode}" {
		return codes.User
	}
	account, err := s.SignIn(ctx, hubtest.Visitor(), supervisor.email(), hubtest.Password)
	s.check(err)
	person, choice := models.Actor{Account: account}, models.KeyInput{Identities: []string{"alice"}}
	if name == "{granted}" {
		return s.GrantClient(person, choice).Key.ID
	}
	s.check(s.AnswerDevice(ctx, person, codes.User, &choice))
	return codes.Device
}

func TestTheConsentPageSendsNobodyToAnAddressUnasked(t *testing.T) {
	t.Parallel()
	s := filledSite(t)
	query := s.make("{authorization}", admin)
	for address, want := range map[string]string{
		query + "&redirect_uri=https://other.example/callback": "has not registered",
		"client_id=client_unknown":                             "not registered here",
		strings.Replace(query, "S256", "plain", 1):             `href="http://127.0.0.1/callback?error=invalid_request`,
	} {
		got := s.do(admin, "GET", "/oauth/authorize?"+address, "")
		if got.Code != http.StatusBadRequest || got.Header().Get("Location")+got.Header().Get("Refresh") != "" || !strings.Contains(got.Body.String(), want) {
			t.Errorf("%s got %d %v %.400s", address, got.Code, got.Header(), gist(got))
		}
	}
}

func TestADoubleClickGivesAClientOneCode(t *testing.T) {
	t.Parallel()
	s := filledSite(t)
	form := s.fill("formToken=one&request={consent}&decision=grant&identities=alice&permissions=a2a:read", viewer)
	first := s.do(viewer, "POST", "/join", form).Header().Get("Refresh")
	once := s.lastAudited()
	if second := s.do(viewer, "POST", "/join", form).Header().Get("Refresh"); !strings.Contains(first, "?code=code_") || second != first || s.lastAudited() != once {
		t.Errorf("the answers are %q and %q, and the second did %v", first, second, s.changesSince(once))
	}
}

func TestTheConsentPageOffersOnlyOnesOwnRightsAndKeepsWhatWasChosen(t *testing.T) {
	t.Parallel()
	s, b := filledSite(t), tour{browser.New(t), screenshots}
	s.make("{granted}", admin)
	b.signIn(s, supervisor)
	b.Go(s.URL("/account"))
	b.ClickText("Keys you granted")
	b.WaitText("Editor, for " + supervisor.email())
	b.look("granted keys")
	b.ClickText("Enter a code")
	b.Fill("[name=code]", "bbbb bbbb")
	b.ClickText("Continue")
	b.WaitText("o request has this code")
	b.look("wrong code")

	codes, err := s.RequestDeviceGrant(t.Context(), hubtest.Visitor(), models.DeviceClientID, models.DeviceInput{Name: "laptop", Handle: "bob"})
	s.check(err)
	b.Fill("[name=code]", strings.ToLower(codes.User))
	b.ClickText("Continue")
	b.WaitText("You have no identity named bob")
	var offered string
	b.Eval(`[...document.querySelectorAll("[name=identities], [name=permissions]")].map((box) => box.value).join(" ")`, &offered)
	if offered != "alice a2a:read a2a:send a2a:update events:read" {
		t.Errorf("a supervisor of alice is offered %s", offered)
	}
	b.ClickText("Supervised")
	b.ClickText("Grant key")
	b.WaitText("needs at least one identity")
	b.Wait(`document.querySelector("[name=supervised]").checked`)
	b.look("consent refused")
	b.ClickText("Refuse")
	b.WaitText("Request refused")
	b.look("device answered")
	b.Go(s.URL("/oauth/authorize?client_id=" + s.AddClient("Editor")))
	b.WaitText("response_type must be code")
	b.look("faulty authorization")
}

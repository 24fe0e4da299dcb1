package site

import (
	"fmt"
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"parley/cli"
	"parley/models"
)

// want makes a request and checks its status and that it says each text.
func (s *site) want(caller callers, request, body string, status int, texts ...string) string {
	s.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	response := s.do(caller, method, path, body)
	if response.Code != status {
		s.t.Fatalf("%s: got %d, want %d: %.300s", request, response.Code, status, gist(response))
	}
	for _, text := range texts {
		if !strings.Contains(response.Body.String(), text) {
			s.t.Errorf("%s does not say %q", request, text)
		}
	}
	return response.Body.String()
}

func (s *site) command(stdin string, args ...string) string {
	s.t.Helper()
	var out strings.Builder
	if cli.Run(s.t.Context(), append(args, "--data", s.Options().DataDir), cli.Console{In: strings.NewReader(stdin), Out: &out, Err: &out}) != 0 {
		s.t.Fatalf("%v: %s", args, &out)
	}
	return out.String()
}

func TestAPersonJoinsChangesTheirPasswordAndForgetsIt(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.AddIdentity("alice")
	s.AddAccount(admin.email(), models.Admin)
	page := s.want(admin, "POST /admin/people", "email=viewer@example.com&role=viewer&identities=alice", http.StatusOK)
	token := regexp.MustCompile(`token=invite_\w+`).FindString(page)
	s.want(nobody, "POST /invite", token+"&password=short", http.StatusBadRequest, "Must have 8")
	s.want(nobody, "POST /invite", token+"&"+ownPassword, http.StatusSeeOther)
	s.want(nobody, "GET /invite?"+token, "", http.StatusForbidden, "ask an admin for a new link")

	const otherBrowser = outsider
	s.sessions[otherBrowser] = s.sessions[nobody] // the one that accepting began
	s.want(otherBrowser, "GET /account", "", http.StatusOK, "viewer@example.com", "alice")
	s.want(viewer, "POST /account", "currentPassword=correct+horse+battery&password=a+new+password", http.StatusSeeOther)
	s.want(viewer, "GET /account", "", http.StatusOK, "Your password is changed")
	s.want(otherBrowser, "GET /account", "", http.StatusSeeOther)

	s.command("a third password\n", "user", "reset-password", "Viewer@example.com", "--password-stdin")
	s.Advance(0)
	s.want(viewer, "GET /account", "", http.StatusSeeOther)
	s.want(nobody, "POST /login", "email=viewer@example.com&password=a+third+password", http.StatusSeeOther)
	want := "EMAIL ROLE STATUS IDENTITIES admin@example.com admin active - viewer@example.com viewer active alice"
	if got := s.command("", "user", "list"); strings.Join(strings.Fields(got), " ") != want {
		t.Errorf("user list printed\n%s", got)
	}
	if got := s.command("", "user", "list", "--json"); !strings.Contains(got, `"status": "active"`) || !strings.Contains(got, `"email": "admin@`) || strings.Contains(got, "argon") {
		t.Errorf("user list --json printed\n%s", got)
	}
}

func TestIdentitiesAreSearchedAndPagedAndUnknownOnesNamed(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.AddAccount(admin.email(), models.Admin)
	s.AddIdentity("zoo", models.SettingsPatch{Whitelist: &[]string{"crew-00", "crew-0x"}})
	for n := range models.DefaultPageSize + 1 {
		s.AddIdentity(fmt.Sprintf("crew-%02d", n))
	}
	first := s.want(admin, "GET /admin/identities?q=CREW", "", http.StatusOK, "crew-49")
	next := html.UnescapeString(regexp.MustCompile(`/admin/identities\?[^"]*pageToken=[^"]*`).FindString(first))
	second := s.want(admin, "GET "+next, "", http.StatusOK, "crew-50")
	if strings.Contains(first, "crew-50") || strings.Contains(second, "crew-49") || strings.Contains(second, "identities/zoo") {
		t.Error("a page has an identity that does not belong on it")
	}
	s.want(admin, "GET /admin/identities/zoo/access", "", http.StatusOK, "No identity has the handle crew-0x.")
}

func TestThePickerOfAPersonsIdentitiesMarksRetiredOnes(t *testing.T) {
	t.Parallel()
	s := filledSite(t)
	_, err := s.Retire(t.Context(), s.admin, "carol")
	s.check(err)
	if page := s.want(admin, "GET /admin/people/new", "", http.StatusOK, `value="carol"`, "carol (retired)"); strings.Count(page, "(retired)") != 1 {
		t.Error("an identity that is not retired is marked")
	}
}

// Package site tests what must hold for every route and every page. It runs the
// real router in the test's own process. A new route takes one line in routes_test.go.
package site

import (
	"fmt"
	"html"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/go-chi/chi/v5"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
	"parley/web"
)

// site is a served hub. Once it is filled, alice sends tasks to bob, and carol has no part in them.
type site struct {
	*hubtest.Fixture
	t      *testing.T
	router chi.Router
	// alice, bob and held are keys; held is a supervised one of alice.
	alice, bob, held, admin models.Actor
	secrets, sessions       map[callers]string
	// coding is the latest {coding} task, whose activity {entry} names.
	coding string
}

func newSite(t *testing.T, options ...hubtest.Option) *site {
	t.Helper()
	server := httptest.NewUnstartedServer(nil)
	s := &site{t: t, secrets: map[callers]string{}, sessions: map[callers]string{}}
	s.Fixture = hubtest.New(t, append(options, hubtest.RealTime, func(o *hub.Options) {
		o.PublicURL = "http://" + strings.Replace(server.Listener.Addr().String(), "127.0.0.1", "localhost", 1) // passkeys need a name
		o.Limits.KeyRate, o.Limits.AddressRate = 0, 0
	})...)
	s.router = web.NewRouter(handlers.NewGate(s.Hub, s.Options().Log))
	server.Config.Handler = s.router
	server.Start()
	t.Cleanup(func() {
		s.Drain()
		server.Close()
	})
	return s
}

func filledSite(t *testing.T) *site {
	t.Helper()
	s := newSite(t)
	s.alice, s.bob = s.AddAgent("alice"), s.AddAgent("bob", uglyProfile())
	s.AddIdentity("carol")
	s.held = s.AddKey(models.KeyInput{Name: longWord[:60], Identities: []string{"alice"}, Supervised: true})
	s.admin = s.AddAccount(admin.email(), models.Admin)
	s.AddAccount(supervisor.email(), models.Supervisor, "alice")
	s.AddAccount(viewer.email(), models.Viewer, "alice")
	s.AddAccount(outsider.email(), models.Supervisor, "carol")
	for caller, in := range map[callers]models.KeyInput{
		requesterKey: {Identities: []string{"alice"}},
		workerKey:    {Identities: []string{"bob"}},
		strangerKey:  {Identities: []string{"carol"}},
		eventsKey:    {Identities: []string{"alice"}, Permissions: []models.Permission{models.PermEvents}},
		adminKey:     {Identities: []string{"carol"}, Permissions: []models.Permission{models.PermAdmin}},
	} {
		s.secrets[caller] = s.AddSecret(in)
	}
	return s
}

func (s *site) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

var placeholder = regexp.MustCompile(`\{[a-z]+\}`)

// fill replaces each placeholder with something newly made, so that no request spoils the next one's.
func (s *site) fill(text string, caller callers) string {
	return placeholder.ReplaceAllStringFunc(text, func(name string) string { return s.make(name, caller) })
}

func (s *site) make(name string, caller callers) string {
	ctx, unique := s.t.Context(), strings.ReplaceAll(models.NewID("x", s.Now()), "_", "-")
	stored, err := s.Person(ctx, models.Operator(), s.admin.ID())
	s.check(err)
	s.admin.Account = stored.Account // a request may have changed the password
	switch name {
	case "{unique}":
		return unique
	case "{email}":
		if caller&people == 0 {
			caller = viewer
		}
		return caller.email()
	case "{passkey}", "{newpasskey}", "{session}":
		return s.makeForSignIn(name, caller)
	case "{identity}":
		return s.AddIdentity(unique, uglyProfile()).Handle
	case "{key}":
		return s.AddKey(models.KeyInput{Name: longWord[:60], Identities: []string{"alice", "bob"}}).ID()
	case "{usercode}", "{devicecode}", "{granted}", "{authorization}", "{consent}":
		return s.makeForGrants(name)
	case "{webhook}", "{delivery}":
		webhook, delivery := s.failingWebhook(s.make("{identity}", caller))
		if name == "{delivery}" {
			return delivery
		}
		return webhook
	case "{task}":
		task := s.MustSend(s.alice, "bob", uglyMessage())
		s.MustUpdate(s.bob, uglyQuestion(task.ID))
		return task.ID
	case "{failed}":
		task := s.MustSend(s.alice, "bob", uglyMessage())
		s.MustUpdate(s.bob, models.UpdateInput{TaskID: task.ID, State: models.Failed})
		return task.ID
	case "{coding}":
		s.coding = s.code().TaskID
		return s.coding
	case "{action}":
		return s.code().ID
	case "{entry}":
		entries, err := s.LatestActivity(ctx, s.admin, s.coding, models.ActivityQuery{Limit: 1})
		s.check(err)
		return fmt.Sprint(entries[0].Seq)
	case "{lease}":
		s.MustSend(s.alice, "bob", uglyMessage())
		return s.MustClaim(s.bob).Lease.ID
	case "{draft}":
		draft, err := s.Prepare(ctx, s.admin, hub.DraftInput{Action: models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: uglyMessage()}}})
		s.check(err)
		return draft.ID
	case "{approval}":
		return s.hold("bob")
	case "{rule}":
		_, err := s.Decide(ctx, s.admin, models.Decision{ApprovalID: s.hold(s.make("{identity}", caller)), Approve: true, RuleUntil: s.Now().Add(time.Hour)})
		s.check(err)
		rules, err := s.Rules(ctx, s.admin)
		s.check(err)
		return rules[0].ID
	case "{person}", "{invitation}":
		invitation, err := s.Invite(ctx, s.admin, models.AccountInput{Email: unique + "@" + longWord[:60] + ".example.com", Role: models.Viewer, Identities: []string{"alice", "bob"}})
		s.check(err)
		if _, token, _ := strings.Cut(invitation.URL, "="); name == "{invitation}" {
			return token
		}
		return invitation.Account.ID
	}
	return s.makeForForms(name)
}

// hold makes a send of alice that waits for approval, and returns the approval's id.
func (s *site) hold(to string) string {
	approvals, err := s.TaskApprovals(s.t.Context(), s.admin, s.MustSend(s.held, to, uglyMessage()).ID)
	s.check(err)
	return approvals[0].ID
}

// code makes the second task of a conversation, whose worker has reported its work and waits for an action.
func (s *site) code() *models.Approval {
	first, second := hubtest.Text(confidential+" Fix the greeting in main.go"), hubtest.Text(confidential+" Now add a test")
	earlier := s.MustSend(s.alice, "bob", first)
	s.MustUpdate(s.bob, models.UpdateInput{TaskID: earlier.ID, State: models.Completed, Artifacts: []models.Chunk{hubtest.TextChunk("answer", "It now says **Hello**.")}})
	second.ContextID = earlier.ContextID
	task := s.MustSend(s.alice, "bob", second)
	s.MustUpdate(s.bob, uglyWork(task.ID))
	call := uglyCall()
	call.TaskID = task.ID
	action, err := s.Ask(s.t.Context(), s.bob, call)
	s.check(err)
	return action
}

// header returns a caller's credential. People sign in when they have no session.
func (s *site) header(caller callers) http.Header {
	switch {
	case caller&keys != 0:
		return http.Header{"Authorization": {"Bearer " + s.secrets[caller]}}
	case caller&people == 0:
		return http.Header{}
	case s.sessions[caller] == "":
		form := url.Values{"email": {caller.email()}, "password": {hubtest.Password}}
		s.sessions[caller] = s.do(nobody, "POST", "/login", form.Encode()).Result().Cookies()[0].Value
	}
	return http.Header{"Cookie": {"parley_session=" + s.sessions[caller]}}
}

// do makes a request whose body is a form, or JSON when it starts with a brace.
func (s *site) do(caller callers, method, path, body string) *httptest.ResponseRecorder {
	request := httptest.NewRequestWithContext(s.t.Context(), method, path, io.NopCloser(strings.NewReader(body)))
	request.Header = s.header(caller)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if strings.HasPrefix(body, "{") {
		request.Header.Set("Content-Type", "application/json")
	}
	response := httptest.NewRecorder()
	s.router.ServeHTTP(response, request)
	for _, cookie := range response.Result().Cookies() {
		s.sessions[caller] = cookie.Value
	}
	return response
}

var tag = regexp.MustCompile(`<[^>]*>`)

// textOf returns the words of a page, with one space between them.
func textOf(response *httptest.ResponseRecorder) string {
	return strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(response.Body.String(), " "))), " ")
}

// wantText checks what the admin reads on a page.
func (s *site) wantText(path, want string) {
	s.t.Helper()
	if text := textOf(s.do(admin, "GET", path, "")); !strings.Contains(text, want) {
		s.t.Errorf("%s does not say %q: %s", path, want, text)
	}
}

func isPage(response *httptest.ResponseRecorder) bool {
	return response.Code == http.StatusOK && strings.HasPrefix(response.Header().Get("Content-Type"), "text/html")
}

package site

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"

	"parley/models"
)

// callers is a set of those who may make a request.
type callers int

const (
	nobody       callers = 1 << iota // has no key and no account
	admin                            // accounts, from here
	supervisor                       // of alice
	viewer                           // of alice
	outsider                         // supervises carol
	requesterKey                     // of alice
	workerKey                        // of bob
	strangerKey                      // of carol
	eventsKey                        // of alice, with only events:read
	adminKey                         // of carol

	noOne     callers = 0
	deciders          = admin | supervisor
	readers           = deciders | viewer
	people            = readers | outsider
	agentKeys         = requesterKey | workerKey | strangerKey | adminKey
	keys              = agentKeys | eventsKey
	everyone          = nobody | people | keys
)

var callerNames = map[callers]string{
	nobody: "nobody", admin: "admin", supervisor: "supervisor", viewer: "viewer", outsider: "outsider",
	requesterKey: "requesterKey", workerKey: "workerKey", strangerKey: "strangerKey", eventsKey: "eventsKey", adminKey: "adminKey",
}

func (c callers) String() string { return callerNames[c] }

func (c callers) email() string { return c.String() + "@example.com" }

func allRoutes() []route {
	all := slices.Concat(routes, bindingRoutes)
	for _, r := range bindingRoutes {
		r.request = strings.Replace(r.request, "/bob/", "/bob//", 1)
		all = append(all, r)
	}
	for _, r := range all {
		if strings.Contains(r.request, " /a2a/") {
			r.request += "/"
			all = append(all, r)
		}
	}
	return all
}

func TestTheTableHasEveryRoute(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	reached := map[string]bool{}
	for _, r := range allRoutes() {
		method, address, _ := strings.Cut(r.request, " ")
		path, _, _ := strings.Cut(address, "?")
		pattern := s.router.Find(chi.NewRouteContext(), method, path)
		if pattern == "" {
			t.Errorf("the router has no route for %s", r.request)
		}
		reached[method+" "+pattern] = true
	}
	s.check(chi.Walk(s.router, func(method, pattern string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
		if !reached[method+" "+pattern] {
			t.Errorf("routes_test.go does not say who may %s %s", method, pattern)
		}
		return nil
	}))
}

func TestEachRouteAdmitsOnlyItsCallers(t *testing.T) {
	t.Parallel()
	s := filledSite(t)
	for _, name := range []string{"{task}", "{approval}", "{rule}"} {
		s.make(name, admin) // so that the lists have something to give away
	}
	for _, r := range allRoutes() {
		method, address, _ := strings.Cut(r.request, " ")
		var path, body string
		spent := true
		for caller := nobody; caller&everyone != 0; caller <<= 1 {
			allowed := r.allowed&caller != 0
			if spent || strings.Contains(r.body, "{email}") {
				path, body = s.fill(address, caller), s.fill(r.body, caller)
			}
			spent = allowed && method != http.MethodGet
			s.header(caller) // signing in is audited, so it comes first
			before := s.lastAudited()
			response := s.do(caller, method, path, body)
			switch refused := isRefusal(path, response); {
			case allowed && (refused || response.Code >= 400 && !strings.Contains(response.Body.String(), "is a WebSocket")), !allowed && !refused:
				t.Errorf("%s by %s: allowed is %t, but got %d %s %.200s", r.request, caller, allowed, response.Code, response.Header().Get("Location"), gist(response))
			case refused && s.lastAudited() != before:
				t.Errorf("%s by %s was refused, but changed something", r.request, caller)
			}
			if caller&(readers|requesterKey|workerKey) == 0 && strings.Contains(response.Body.String(), confidential) {
				t.Errorf("%s shows a task of alice and bob to %s", r.request, caller)
			}
		}
	}
}

func isRefusal(path string, response *httptest.ResponseRecorder) bool {
	switch response.Code {
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound:
		return true
	case http.StatusConflict:
		return path == "/setup" || strings.HasPrefix(path, "/v1/a2a/claims/") // another's lease looks like a lapsed one
	case http.StatusSeeOther:
		return path != "/logout" && strings.HasPrefix(response.Header().Get("Location"), "/login")
	}
	return strings.HasPrefix(path, "/a2a/") && strings.Contains(response.Body.String(), `"error":`) // JSON-RPC's come with 200
}

// gist is the part of a response that says what went wrong.
func gist(response *httptest.ResponseRecorder) string {
	text := response.Body.String()
	return text[max(0, strings.Index(text, "<h1"), strings.Index(text, `role="alert"`)):]
}

func (s *site) lastAudited() int64 {
	page, err := s.Audit(s.t.Context(), models.Operator(), models.AuditQuery{Paging: models.Paging{PageSize: 1}})
	s.check(err)
	return page.Items[0].Seq
}

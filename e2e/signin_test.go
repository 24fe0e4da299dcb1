package e2e

import (
	"net/url"
	"strings"
	"testing"

	"parley/e2e/browser"
	"parley/e2e/harness"
	"parley/models"
)

// wantField fails the test unless a form control holds the value.
func wantField(t *testing.T, b *browser.Browser, selector, want string) {
	t.Helper()
	if got := b.Value(selector); got != want {
		t.Errorf("%s holds %q, want %q", selector, got, want)
	}
}

// postPageForm posts a form as a browser without JavaScript would.
func postPageForm(c *harness.Client, path string, form url.Values) *harness.Response {
	return c.With("Content-Type", "application/x-www-form-urlencoded").Do("POST", path, form.Encode())
}

// pageSession returns a client with the cookie of a new account.
func pageSession(h *harness.Hub, role models.AccountRole, identities ...string) *harness.Client {
	email := string(role) + "@example.com"
	h.AddUser(email, role, identities...)
	answer := postPageForm(h.Client(""), "/login", url.Values{"email": {email}, "password": {harness.Password}}).Want(303)
	cookie, _, _ := strings.Cut(answer.Header.Get("Set-Cookie"), ";")
	return h.Client("").With("Cookie", cookie)
}

func TestSetupLinkWorksOnceAndAnEmptyHubSaysWhatToDo(t *testing.T) {
	t.Parallel()
	h, b := harness.Start(t), browser.New(t)
	visitor := h.Client("")
	earlier := strings.TrimPrefix(h.SetupLink, h.URL)
	h.Restart()
	visitor.Do("GET", earlier, nil).Want(403, "This setup link does not work")
	visitor.Do("GET", "/setup", nil).Want(403)
	visitor.Do("GET", "/login", nil).Want(200, "This hub has no admin yet")

	b.Go(h.SetupLink)
	token := b.Value("[name=token]")
	b.Fill("[name=email]", harness.AdminEmail)
	b.Fill("[name=password]", "short")
	b.ClickText("Create admin")
	b.WaitText("Must have 8 to")
	wantField(t, b, "[name=email]", harness.AdminEmail)
	b.Fill("[name=password]", harness.Password)
	b.ClickText("Create admin")
	b.WaitText("Get started")

	visitor.Do("GET", "/setup?token="+token, nil).Want(409, "already set up")
	second := url.Values{"token": {token}, "email": {"second@example.com"}, "password": {harness.Password}}
	postPageForm(visitor, "/setup", second).Want(409)
	postPageForm(visitor, "/login", second).Want(401)

	for path, next := range map[string]string{
		"/":                 "Create an identity",
		"/agents":           "Create an identity",
		"/admin/identities": "Create one for each agent",
		"/admin/keys":       "Each agent needs a key",
		"/admin/keys/new":   "create an identity first",
		"/directory":        "until an admin turns on their discovery",
	} {
		b.Go(h.URL + path)
		b.WaitText(next)
	}
}

func TestSignInAndOut(t *testing.T) {
	t.Parallel()
	h, b := harness.Start(t), browser.New(t)
	h.AddUser(harness.AdminEmail, models.Admin)

	b.Go(h.URL + "/agents?q=weather")
	b.WaitURL("/login")
	b.Fill("[name=email]", "Admin@Example.com")
	b.Fill("[name=password]", "not the password")
	b.ClickText("Sign in")
	b.WaitText("The email or the password is wrong.")
	wantField(t, b, "[name=email]", "Admin@Example.com")
	wantField(t, b, "[name=password]", "")

	b.Fill("[name=password]", harness.Password)
	b.ClickText("Sign in")
	b.WaitURL(h.URL + "/agents?q=weather")

	b.Click("#account-menu summary")
	b.ClickText("Sign out")
	b.WaitURL("/login")
	b.Go(h.URL + "/admin/keys")
	b.WaitURL("/login?next=%2Fadmin%2Fkeys")
}

func TestSignInGuards(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	admin := pageSession(h, models.Admin)
	form := url.Values{"email": {harness.AdminEmail}, "password": {harness.Password}, "next": {"//example.com/"}}
	if next := postPageForm(h.Client(""), "/login", form).Want(303).Header.Get("Location"); next != "/" {
		t.Errorf("signing in led to %q, want /", next)
	}

	admin.Do("GET", "/admin/keys", nil).Want(200)
	postPageForm(admin, "/logout", nil).Want(303)
	admin.Do("GET", "/admin/keys", nil).Want(303) // the cookie itself is dead, not only forgotten

	form.Set("password", "a guess")
	for range 30 {
		if answer := postPageForm(h.Client(""), "/login", form); answer.Status != 401 {
			if answer.Want(429, `name="password"`).Header.Get("Retry-After") == "" {
				t.Error("a throttled sign-in does not say when to try again")
			}
			return
		}
	}
	t.Error("30 wrong passwords were not throttled")
}

func TestPagesStayUnderThePublicPath(t *testing.T) {
	t.Parallel()
	h, b := harness.Start(t, "--public-url", "http://127.0.0.1/hub/"), browser.New(t)
	h.AddUser(harness.AdminEmail, models.Admin)
	h.AddIdentity("weather")

	b.Go(h.URL + "/hub/agents/weather")
	b.Fill("[name=email]", harness.AdminEmail)
	b.Fill("[name=password]", harness.Password)
	b.ClickText("Sign in")
	b.WaitURL(h.URL + "/hub/agents/weather")
	b.WaitLive()

	for _, path := range []string{
		"/", "/agents?tag=none", "/agents", "/agents/weather", "/directory", "/admin/keys", "/admin/keys/new",
		"/admin/identities", "/admin/identities/weather/skills", "/admin/identities/weather/access",
	} {
		b.Go(h.URL + "/hub" + path)
		var strays []string
		b.Eval(`[...document.querySelectorAll("a, form")].map((el) => el.href ?? el.action).filter((to) => !to.includes("/hub/"))`, &strays)
		if len(strays) > 0 {
			t.Errorf("%s leads outside the hub: %q", path, strays)
		}
	}
	b.ClickText("A2A is on")
	b.ClickText("Save access")
	b.WaitURL("/hub/confirm/")
	b.ClickText("Apply change")
	b.WaitText("A2A is off")
	b.Go(h.URL + "/hub/agents/weather")
	b.WaitURL("/hub/admin/identities/weather/access")
}

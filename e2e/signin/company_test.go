package signin

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"parley/e2e/browser"
	"parley/e2e/harness"
	"parley/models"
)

const admins = "CN=Hub Admins,OU=Groups,DC=example"

// company is a provider, and a hub behind a proxy with a path prefix. The two are different sites to a browser.
type company struct {
	t        *testing.T
	hub      *harness.Hub
	provider *harness.Background
	// url is the hub's public address, and people the provider's file.
	url, people string
}

func newCompany(t *testing.T) company {
	script := harness.Script{Path: "testdata/provider.mjs", Packages: []string{"oidc-provider"}}
	script.Need(t)
	proxy := httptest.NewUnstartedServer(nil)
	t.Cleanup(proxy.Close)
	c := company{t: t, people: filepath.Join(t.TempDir(), "people.json")}
	c.url = "http://" + strings.Replace(proxy.Listener.Addr().String(), "127.0.0.1", "localhost", 1) + "/hub"

	c.provider = harness.StartProgram(t, exec.Command(newestNode(), script.Path, c.url+"/login/company/callback", c.people))
	c.provider.AwaitLog("is ready", 1)
	issuer := regexp.MustCompile(`issuer (\S+) is ready`).FindStringSubmatch(c.provider.Log())[1]
	c.hub = harness.Start(t, "--public-url", c.url, "--oidc-issuer", issuer, "--oidc-client-id", "parley", "--oidc-client-secret", "s3cret +/=",
		"--oidc-role", "staff=viewer", "--oidc-role", admins+"=admin")

	target, err := url.Parse(c.hub.URL)
	if err != nil {
		t.Fatal(err)
	}
	proxy.Config.Handler = httputil.NewSingleHostReverseProxy(target)
	proxy.Start()
	return c
}

// newestNode is the one that e2e/agents/install has put in the cache, if it has. The provider supports only Node 22 and later.
func newestNode() string {
	cache, _ := os.UserCacheDir()
	installed, _ := exec.LookPath(filepath.Join(cache, "parley", "agents", "node", "bin", "node"))
	return cmp.Or(installed, "node")
}

// putAnnIn sets the groups that the provider reports for its one person.
func (c company) putAnnIn(groups ...string) {
	type claims struct {
		Email    string   `json:"email"`
		Verified bool     `json:"email_verified"`
		Groups   []string `json:"groups"`
	}
	text, _ := json.Marshal(map[string]claims{"ann": {"ann@example.com", true, groups}})
	if err := os.WriteFile(c.people, text, 0o600); err != nil {
		c.t.Fatal(err)
	}
}

// logIn does so at the provider. Nobody cancels.
func logIn(b *browser.Browser, who string) {
	b.Fill("[name=who]", who)
	b.ClickText("Log in")
}

func TestAPersonWithoutAPasswordSignsInSignsAndLosesTheirGroup(t *testing.T) {
	t.Parallel()
	c, b := newCompany(t), browser.New(t)
	const button = "Sign in with your company account"
	b.AddAuthenticator()
	c.hub.AddIdentity("alice")
	bob := c.hub.Agent("bob")
	c.hub.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "deploy", Sensitive: true}}})

	b.Go(c.hub.SetupLink)
	b.WaitText("A group can replace this role")
	look(b, "setup-company")

	// The page that was asked for outlasts two refusals.
	c.putAnnIn("sales")
	b.Go(c.url + "/compose?from=alice&to=bob")
	look(b, "login-company")
	b.ClickText(button)
	logIn(b, "")
	b.WaitText("nobody logged in")
	b.ClickText(button)
	logIn(b, "ann")
	b.WaitText("none of your groups has a role")
	look(b, "login-no-group")
	c.putAnnIn("staff", admins)
	b.ClickText("Use another company account")
	logIn(b, "ann")
	b.WaitURL("/hub/compose?from=alice&to=bob")

	// So does a form that is sent after its session has ended.
	b.Fill("#part-0", "Deploy 1.2 & tell Zoë")
	b.Eval(`fetch("logout", {method: "POST"}).then(() => null)`, nil)
	b.ClickText("Review")
	b.WaitText("Your session has ended")
	b.ClickText(button)
	b.WaitText("nothing was recorded")
	if got := b.Value("#part-0"); got != "Deploy 1.2 & tell Zoë" {
		t.Errorf("the form came back with %q", got)
	}

	b.ClickText("Review")
	b.WaitText("You have neither yet")
	look(b, "confirm-neither")
	confirm := b.URL()
	b.Go(c.url + "/account/proof")
	b.ClickText("Sign in again with your company account")
	logIn(b, "ann")
	b.ClickText("Add a passkey")
	b.WaitText("Added the passkey")
	look(b, "account-company")
	b.Go(confirm)
	look(b, "confirm-passkey")
	b.ClickText("Sign with a passkey and send")
	b.WaitText("With their passkey")
	bob.Do("POST", "/v1/a2a/claims", "{}").Want(200, `"parley/signedBy":"ann@example.com"`, `"parley/signedWith":"passkey"`)
	b.Go(c.url + "/admin/people")
	b.ClickText("ann@example.com")
	b.WaitText(admins)
	b.Wait(`document.querySelectorAll("[name=role]").length === 1`)
	look(b, "person-company")

	// The passkey does not pass the provider by, and the groups lock out even the last admin.
	session := c.hub.Client("").With("Cookie", b.Cookies())
	session.Do("GET", "/account", nil).Want(http.StatusOK)
	c.putAnnIn()
	b.Go(c.url + "/account/proof")
	b.ClickText("Sign in again with your company account")
	logIn(b, "ann")
	b.WaitText("no longer in a group")
	b.WaitText("becomes one by signing in")
	session.Do("GET", "/account", nil).Want(http.StatusSeeOther)
	b.ClickText("Sign in with a passkey")
	b.WaitText("with your company account only")

	// The operator gets back in, with the provider gone too.
	c.putAnnIn("staff")
	b.ClickText(button)
	b.WaitURL("/hub/account")
	signOut(b)
	c.provider.Kill()
	c.hub.Restart()
	b.AllowConsole("status of 503")
	b.ClickText(button)
	b.WaitText("could not reach your company's provider")
	const warning = "not --oidc-issuer"
	c.hub.Stop()
	plain := harness.New(t)
	plain.Data = c.hub.Data
	if plain.Restart(); !strings.Contains(plain.Log(), warning) || strings.Contains(c.hub.Log(), warning) {
		t.Errorf("only a start without the provider's flags must warn, and it printed %s", plain.Log())
	}
	plain.Stop()
	c.hub.Restart()
	reset := c.hub.Command("user", "reset-password", "ann@example.com", "--make-admin", "--password-stdin")
	reset.Stdin = harness.Password
	reset.Output(t)
	c.hub.Client("").With("Cookie", c.hub.SessionCookie("ann@example.com")).Do("GET", "/admin/people", nil).Want(http.StatusOK)
	if printed := c.hub.Command("user", "unlink", "ann@example.com", "--json").Output(t); strings.Contains(printed, "subject") {
		t.Errorf("after unlinking: %s", printed)
	}
}

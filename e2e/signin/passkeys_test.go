package signin

import (
	"net/http"
	"strings"
	"testing"

	"parley/e2e/browser"
	"parley/e2e/harness"
	"parley/models"
)

func TestPasskeysAndSessionsOnAHubWithNoSettings(t *testing.T) {
	t.Parallel()
	hub := harness.Start(t)
	hub.AddIdentity("alice", "bob")
	hub.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "deploy", Sensitive: true}}})
	b, local := hub.AdminBrowser(), strings.Replace(hub.URL, "127.0.0.1", "localhost", 1)
	b.AddAuthenticator()

	// An IP address can have no passkeys, so the page leads to localhost.
	b.Go(hub.URL + "/account")
	b.WaitText("Passkeys do not work at this address")
	if strings.Contains(b.Text("main"), "Name of a new passkey") {
		t.Error("the page asks for a name that it cannot use")
	}
	look(b, "account-by-ip")
	b.ClickText(local)
	b.Fill("[name=email]", harness.AdminEmail)
	b.Fill("[name=password]", harness.Password)
	b.Press("\r")
	b.Fill("[name=name]", "Laptop <b>")
	b.Press("\r")
	b.WaitText("Laptop <b>")
	b.ClickText("Add a passkey")
	b.WaitText("already has a passkey")
	look(b, "account-passkey")

	signOut(b)
	b.Go(hub.URL + "/")
	signOut(b)
	b.Go(hub.URL + "/compose?from=alice&to=bob&text=Deploy")
	b.ClickText(local)
	look(b, "login-passkey")
	b.ClickText("Sign in with a passkey")
	b.ClickText("Review")
	b.WaitText("Sign it")
	look(b, "confirm-both")
	b.ClickText("Sign with a passkey and send")
	b.WaitText("With their passkey")

	b.Go(local + "/account/proof")
	look(b, "proof")
	b.ClickText("Confirm with a passkey")
	b.WaitText("Changing it signs you out")
	b.Fill("#field-password", harness.Password)
	b.ClickText("Change it with a passkey instead")
	b.WaitText("Your password is changed")

	// Ending a session closes its sockets.
	other := browser.New(t)
	hub.SignIn(other, harness.AdminEmail)
	other.WaitLive()
	b.Reload()
	b.WaitText("Chrome on ")
	b.ClickText("End")
	other.WaitText("Not live, reload the page")
	script := hub.Client("").With("Cookie", hub.SessionCookie(harness.AdminEmail))
	b.Reload()
	b.ClickText("End all others")
	b.WaitText("Every other browser is signed out")
	script.Do("GET", "/account", nil).Want(http.StatusSeeOther)

	b.ClickText("Laptop <b>")
	b.WaitText("Remove this passkey?")
	look(b, "passkey")
	b.ClickText("Remove passkey")
	b.WaitText("Removed the passkey")
}

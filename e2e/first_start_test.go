package e2e

import (
	"net/url"
	"strings"
	"testing"

	"parley/e2e/harness"
)

func TestEachStartPrintsANewSetupLinkUntilThereIsAnAdmin(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	visitor := h.Client("")
	first := strings.TrimPrefix(h.SetupLink, h.URL)
	visitor.Do("GET", first, nil).Want(200)

	h.Restart()
	second := strings.TrimPrefix(h.SetupLink, h.URL)
	visitor.Do("GET", first, nil).Want(403)
	visitor.Do("GET", second, nil).Want(200)

	add := h.Command("user", "add", harness.AdminEmail, "--role", "admin", "--password-stdin")
	add.Stdin = "\ufeff" + harness.Password + "\r\n"
	add.Output(t)
	if page := visitor.Do("GET", second, nil); page.Status == 200 {
		t.Error("the setup link works although there is an admin")
	}
	form := url.Values{"email": {harness.AdminEmail}, "password": {harness.Password}}
	visitor.With("Content-Type", "application/x-www-form-urlencoded").Do("POST", "/login", form.Encode()).Want(303)

	if h.Restart(); h.SetupLink != "" {
		t.Errorf("a hub with an admin printed %s", h.SetupLink)
	}
}

func TestAHubStartsEmpty(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	h.Admin().Do("GET", "/v1/identities", nil).Want(200, `"identities":[]`)
}

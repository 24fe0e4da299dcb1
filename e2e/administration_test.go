package e2e

import (
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func storedSettings(h *harness.Hub, handle string) models.Settings {
	return harness.Decode[struct {
		Identity models.Identity `json:"identity"`
	}](h.Admin().Do("GET", "/v1/identities/"+handle, nil).Want(200)).Identity.Settings
}

func TestDiscoveryTakesTheConfirmPage(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	b, visitor := h.AdminBrowser(), h.Client("")
	const card = "/a2a/weather/.well-known/agent-card.json"

	b.Go(h.URL + "/admin/identities")
	b.Fill("[name=handle]", "Weather")
	b.Fill("[name=name]", "Café <R&D>")
	b.ClickText("Create identity")
	b.WaitText("handles are lowercase")
	wantField(t, b, "[name=name]", "Café <R&D>")
	b.Fill("[name=handle]", "weather")
	b.ClickText("Create identity")
	b.WaitText("Created weather")

	b.ClickText("Access")
	b.ClickText("Publicly discoverable")
	b.Fill("[name=whitelist]", "planner\nreporter, planner")
	b.ClickText("Save access")
	b.WaitText("Anyone can read its name, description and skills")
	if changes := strings.Join(strings.Fields(b.Text("#changes")), " "); !strings.Contains(changes, "Discovery Before Private After Public") {
		t.Errorf("the confirm page shows %q", changes)
	}
	visitor.Do("GET", card, nil).Want(404)
	visitor.Do("GET", "/directory", nil).Want(200, "No public agents")
	if whitelist := storedSettings(h, "weather").Whitelist; len(whitelist) > 0 {
		t.Errorf("part of the change applied before it was confirmed: %q", whitelist)
	}

	b.ClickText("Edit")
	b.Wait(`document.querySelector("[name=publiclyDiscoverable]").checked`)
	wantField(t, b, "[name=whitelist]", "planner\nreporter")
	b.ClickText("Save access")
	b.ClickText("Apply change")
	b.WaitText("The change was applied.")
	visitor.Do("GET", card, nil).Want(200, "Café")
	visitor.Do("GET", "/directory", nil).Want(200, "Café &lt;R&amp;D&gt;")

	b.ClickText("Publicly discoverable") // hiding it again needs no confirmation
	b.ClickText("Save access")
	b.WaitText("Saved.")
	visitor.Do("GET", card, nil).Want(404)
}

func TestIdentityFormsGuardEachChange(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	h.AddIdentity("weather")
	admin := pageSession(h, models.Admin)
	const path = "/admin/identities/weather"
	before := storedSettings(h, "weather")

	var confirm string
	for _, change := range []struct{ tab, form, says string }{
		{"/access", "a2aEnabled=on&admissionMode=public", "Anyone can send it tasks without a key"},
		{"/access", "admissionMode=hub", "Nobody can send it a new task"},
		{"/skills", "/skills/0/id=forecast", "forecast"},
	} {
		form, _ := url.ParseQuery(change.form + "&revision=1")
		confirm = postPageForm(admin, path+change.tab, form).Want(303).Header.Get("Location")
		admin.Do("GET", confirm, nil).Want(200, "Apply change", change.says)
	}
	postPageForm(admin, path+"/access", url.Values{"revision": {"1"}, "a2aEnabled": {"on"}, "admissionMode": {"whitelist"}, "whitelist": {"Bob"}}).
		Want(400, "handles are lowercase", "Bob</textarea>")
	postPageForm(admin, path, url.Values{"revision": {"1"}, "defaultInputModes": {"text"}}).Want(400, "is not a media type")
	postPageForm(admin, "/admin/identities", url.Values{"handle": {"weather"}}).Want(409, "is taken")

	supervisor := pageSession(h, models.Supervisor, "weather")
	for _, write := range []string{"/admin/identities", path, path + "/access", path + "/skills", "/admin/keys"} {
		postPageForm(supervisor, write, url.Values{"revision": {"1"}, "handle": {"other"}, "name": {"Other"}}).Want(403)
	}
	if page := supervisor.Do("GET", "/agents/weather", nil).Want(200).Body; strings.Contains(page, "/admin/") {
		t.Error("a supervisor is shown a link that only an admin may follow")
	}
	if after := storedSettings(h, "weather"); !reflect.DeepEqual(after, before) {
		t.Errorf("refused and unconfirmed changes left %+v", after)
	}

	h.Configure("weather", models.SettingsPatch{Name: new("Set meanwhile")})
	postPageForm(admin, confirm, nil).Want(409, "have changed since they were shown")
	profile := url.Values{"revision": {"1"}, "name": {"Typed"}, "description": {"One\r\nTwo"}}
	postPageForm(admin, path, profile).Want(409, "changed after you opened this form", `value="Typed"`, `name="revision" value="2"`)
	profile.Set("revision", "2")
	postPageForm(admin, path, profile).Want(303)
	if after := storedSettings(h, "weather"); after.Name != "Typed" || after.Description != "One\nTwo" {
		t.Errorf("the profile is %q, %q", after.Name, after.Description)
	}
}

func TestSkillsEditorWithoutJavaScript(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	h.AddIdentity("weather")
	awkward := models.Skill{
		ID: "forecast", Name: " Forecast ", Description: "\nOne\r\nTwo", Tags: []string{"rain, snow", "sun"},
		Examples: []string{"Oslo\n  tomorrow\n", `</textarea>"`}, InputModes: []string{`text/plain; note="a,b"`},
	}
	h.Configure("weather", models.SettingsPatch{Skills: &[]models.Skill{{ID: "old"}, awkward}})
	b := h.AdminBrowser()
	b.Go(h.URL + "/admin/identities/weather/skills")
	b.DisableJavaScript()
	b.Reload()

	b.ClickText("Remove")
	b.Wait(`!document.querySelector("#skill-1-id")`)
	b.ClickText("Add a skill")
	b.Fill("#skill-1-tags", "storm,, wind ")
	b.Fill("#skill-1-examples", "Any warnings\ntoday?")
	b.Click(`[name=addExample][value="1"]`)
	b.Wait(`document.querySelector("#skill-1-example-0")`)
	b.Fill("#skill-1-examples", "And tomorrow?")
	b.Fill("#skill-1-id", "forecast")
	b.Press("\r")
	b.WaitText(`Two skills have the id "forecast"`)
	b.Fill("#skill-1-id", "alerts")
	b.ClickText("Review changes")
	b.WaitText("Removed")
	if skills := storedSettings(h, "weather").Skills; skills[0].ID != "old" {
		t.Fatalf("the skills changed before the confirmation: %+v", skills)
	}
	b.ClickText("Edit")
	wantField(t, b, "#skill-1-id", "alerts")
	b.ClickText("Review changes")
	b.ClickText("Apply change")
	b.WaitText("The change was applied.")

	want := []models.Skill{awkward, {
		ID: "alerts", Name: "alerts", Description: "alerts", Tags: []string{"storm", "wind"},
		Examples: []string{"Any warnings\ntoday?", "And tomorrow?"},
	}}
	if got := storedSettings(h, "weather").Skills; !reflect.DeepEqual(got, want) {
		t.Errorf("the skills are\n%+v, want\n%+v", got, want)
	}
}

func TestKeyFromThePageWorksUntilRevoked(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	h.AddIdentity("planner", "weather")
	b := h.AdminBrowser()

	b.Go(h.URL + "/admin/keys")
	b.ClickText("Create a key")
	b.Fill("[name=name]", "Build server")
	b.Fill("[name=lastDay]", "2099-01-31")
	b.Click(`[value="a2a:send"]`)
	b.ClickText("Create key")
	b.WaitText("A key needs at least one identity")
	b.ClickText("weather")
	b.ClickText("Create key")
	secret := b.Text("#secret code")
	b.Reload() // Chromium mostly sends the form again, and sometimes gets the list; there must be one key either way

	key := h.Client(secret)
	me := harness.Decode[struct {
		Permissions []models.Permission `json:"permissions"`
	}](key.Do("GET", "/v1/auth/me", nil).Want(200, `"handle":"weather"`, "2099-01-31T23:59:59"))
	if want := []models.Permission{models.PermRead, models.PermUpdate, models.PermEvents}; !slices.Equal(me.Permissions, want) {
		t.Errorf("the key has %q, want %q", me.Permissions, want)
	}

	b.Go(h.URL + "/admin/keys")
	b.WaitText("Active")
	b.Wait(`document.querySelectorAll("tbody tr").length === 1`)
	if strings.Contains(b.Text("main"), secret) {
		t.Error("the list shows the secret")
	}
	b.ClickText("Revoke")
	b.WaitText("Revoke this key?")
	key.Do("GET", "/v1/auth/me", nil).Want(200)
	b.ClickText("Revoke key")
	b.WaitText("Revoked the key")
	key.Do("GET", "/v1/auth/me", nil).WantProblem(models.Unauthenticated, "revoked")
}

func TestKeyFormRefusals(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	h.AddIdentity("weather")
	admin := pageSession(h, models.Admin)
	for query, says := range map[string]string{
		"identities=weather":                                         "at least one permission",
		"identities=nobody&permissions=a2a:read":                     "No identity has the handle nobody",
		"identities=weather&permissions=root":                        "is not a permission",
		"identities=weather&permissions=a2a:read&lastDay=2001-01-31": "is in the past",
		"identities=weather&permissions=a2a:read&lastDay=31.1.2099":  "is not a date",
	} {
		form, _ := url.ParseQuery(query)
		postPageForm(admin, "/admin/keys", form).Want(400, says)
	}
	admin.Do("GET", "/admin/keys", nil).Want(200, "No keys yet")
}

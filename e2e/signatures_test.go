package e2e

import (
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

const deploySchema = `{"type":"object","required":["to"],"properties":{
	"to":{"title":"Environment","description":"Where it goes.","enum":["staging","production"]},
	"build":{"type":"integer","maximum":9007199254740993},
	"dryRun":{"type":"boolean","default":true},
	"note":{"type":"string"},
	"hosts":{"type":"array","items":{"type":"string"}}}}`

var deploySkills = models.SettingsPatch{Skills: &[]models.Skill{{ID: "deploy", Sensitive: true, InputSchema: models.JSON(deploySchema)}}}

func keygen(t *testing.T) (file, public string) {
	file = filepath.Join(t.TempDir(), "alice.pem")
	return file, harness.Command{Args: []string{"keygen", file}}.Output(t)
}

func TestSignedCommands(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	file, public := keygen(t)
	h.Configure("alice", models.SettingsPatch{SigningKeys: &[]string{public}})
	h.Configure("bob", deploySkills)

	t.Run("from the command line to a worker", func(t *testing.T) {
		s := shell{t, h.URL, alice.Key}
		s.want(1, []string{"keygen", file}, "never overwritten")
		if info, err := os.Stat(file); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("the key file: %v, %v", info, err)
		}
		send := func(data string, flags ...string) []string {
			return append([]string{"send", "bob", "--skill", "deploy", "--yes", "--json-part", data}, flags...)
		}
		stranger, _ := keygen(t)
		s.want(1, send(`{"to":"staging"}`), "must be signed")
		s.want(1, send(`{"to":"staging"}`, "--sign-with", stranger), "none of the signing keys")
		s.want(1, send(`{"to":"staging"}`, "--sign-with", fileToUpload(t, "public", []byte(public))), "not an unencrypted Ed25519 private key")
		s.want(1, send(`{"to":"moon"}`, "--sign-with", file), "parts/0/data/to: must be one of staging, production")
		s.want(1, send(`{"to":"staging","build":9007199254740993}`, "--sign-with", file), "nothing was sent", "cannot be signed")
		h.StartWorker(t, bob, "--", "sh", "-c", `echo "$PARLEY_SIGNED_BY with $PARLEY_SIGNED_WITH"`)
		s.want(0, send(`{"to":"staging"}`, "--sign-with", file, "--wait"), "alice with "+public)
	})

	t.Run("by Node and jose, on every route", func(t *testing.T) {
		script := harness.Script{
			Path: "testdata/sign.mjs", Packages: []string{"jose"},
			Env: []string{"PARLEY_URL=" + h.URL, "PARLEY_KEY=" + alice.Key, "KEY_FILE=" + file},
		}
		before := len(alice.In(t).Tasks(""))
		if accepted, made := script.Output(t), len(alice.In(t).Tasks(""))-before; accepted != strconv.Itoa(made) {
			t.Errorf("%s messages were accepted, and %d tasks made", accepted, made)
		}
	})

	t.Run("not by a form without the password", func(t *testing.T) {
		h.AddUser(harness.AdminEmail, models.Admin)
		admin, before := formSession(h, harness.AdminEmail).In(t), len(alice.In(t).Tasks(""))
		for _, skill := range []string{"deploy", ""} {
			form := url.Values{"from": {"alice"}, "to": {"bob"}, "skill": {skill}, "kind": {"json"}, "value": {`{"to":"staging"}`}}
			confirm := submitForm(admin, "/compose", form).Want(303).Header.Get("Location")
			submitForm(admin, confirm, nil).Want(403, "Give your password")
			submitForm(admin, confirm, url.Values{"password": {""}}).Want(403, "not your password")
		}
		if made := len(alice.In(t).Tasks("")) - before; made != 0 {
			t.Errorf("%d tasks were made", made)
		}
	})
}

func TestTypedSensitiveSkillInTheBrowser(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.AllowConsole("status of 40")
	d.open("/admin/identities/bob/skills")
	d.Fill("#skill-0-inputSchema", `{"properties":{"to":{"type":"text"}}}`)
	d.ClickText("Review changes")
	d.WaitText("At /properties/to/type")
	d.Fill("#skill-0-inputSchema", deploySchema)
	d.Click("#skill-0-sensitive")
	d.review("Review changes")
	d.wantIn("#changes", "9007199254740993")
	d.ClickText("Apply change")
	d.WaitText("The change was applied")

	_, public := keygen(t)
	d.open("/admin/identities/alice/access")
	d.ClickText("Signed messages")
	d.Fill("#field-signingKeys", public)
	d.review("Save access")
	d.wantIn("#changes", "Signing keys", public)

	const environment, build, dryRun, note, hosts = "[name=input-0]", "[name=input-1]", "[name=input-2]", "[name=input-3]", "[name=input-4]"
	d.open("/compose?from=alice&to=bob")
	d.Select("#field-skill", "count")
	d.WaitText("Where it goes.")
	d.wantValue(dryRun, "true")
	d.Fill(build, "9007199254740994")
	d.Fill(hosts, `["a", 1]`)
	d.ClickText("Review")
	d.WaitText("Must be 9007199254740993 or less.")
	d.wantIn("[data-input]", "Is required.", "At /1: must be a string.")
	d.CheckAccessibility()

	d.DisableJavaScript()
	d.open("/compose?from=alice&to=bob")
	d.Fill("#part-0", "Please")
	d.Select("#field-skill", "count")
	d.ClickText("Review")
	d.WaitText("Where it goes.")
	d.Select(environment, "staging")
	d.Fill(build, "9007199254740993")
	d.Select(dryRun, "No")
	d.Fill(note, " <b>two\nlines")
	d.review("Review")
	d.ClickText("Edit")
	d.WaitURL("/compose?draft=")
	for selector, value := range map[string]string{environment: `"staging"`, build: "9007199254740993", dryRun: "false", note: " <b>two\nlines", "#part-0": "Please"} {
		d.wantValue(selector, value)
	}
	d.ClickText("Edit as JSON")
	d.WaitText("Input as JSON")
	d.review("Review")
	d.Fill("#field-password", "not it")
	d.ClickText("Send")
	d.WaitText("not your password")
	d.wantTasks(0)
	d.hub.Configure("bob", models.SettingsPatch{InboundApproval: new(true)})
	d.Fill("#field-password", harness.Password)
	d.ClickText("Send")
	d.WaitURL("/approvals/")
	d.wantIn("[data-signer]", harness.AdminEmail, "Verified")

	task := d.alice.Task(d.alice.Tasks("")[0].ID)
	const want = `{"to":"staging","build":9007199254740993,"dryRun":false,"note":" <b>two\nlines"}`
	if got := task.History[0].Parts[0].Data; models.Digest(got) != models.Digest(models.JSON(want)) {
		t.Errorf("sent %s", got)
	}
	d.open("/tasks/" + task.ID)
	d.wantIn("#task-aside", "Signed by", harness.AdminEmail, "Signature verified")
}

package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/handlers"
	"parley/models"
)

func TestApplyMakesAndRemovesSchedules(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	admin := h.Admin()
	sh, path := shell{t, h.URL, admin.Key}, filepath.Join(t.TempDir(), "agents.yaml")
	apply := func(content string, flags ...string) []string {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return append([]string{"apply", path}, flags...)
	}
	const identities = "identities: [{handle: alice}, {handle: bob}]\n"
	const file = identities + `schedules:
  - identity: alice
    to: bob
    cron: 0 9 * * 1-5
    timeZone: Europe/Berlin
    parts: [{text: 007}]
`
	sh.want(1, apply(strings.Replace(file, "* * 1-5", "30 2 *", 1)), "nothing was changed", "agents.yaml:5: schedules[0].cron: must come due")
	sh.want(1, apply(strings.Replace(file, "to: bob", "to: carol", 1)), "agents.yaml:3: schedules[0]: no identity has the handle carol")
	sh.want(0, apply(file, "--dry-run"), `+ schedule: alice to bob at "0 9 * * 1-5" in Europe/Berlin: "007"`, "first run: ", "Nothing was changed")
	admin.Do("GET", "/v1/schedules", nil).Want(200, `"schedules":[]`)

	sh.want(0, apply(file), "Changes of schedules: 1. Identities: 2 created")
	if printed := sh.want(0, apply(file), "2 unchanged").Stdout; strings.Contains(printed, "schedule") {
		t.Errorf("applying again printed:\n%s", printed)
	}
	admin.Do("GET", "/v1/schedules", nil).Want(200, `"fromFile":true`, `"overlap":"skip"`)
	sh.want(0, apply(identities+"schedules: []\n"), "- schedule: alice to bob")
	admin.Do("GET", "/v1/schedules", nil).Want(200, `"schedules":[]`)
}

// A real hub gives this answer only when another write lands between two batches.
func TestApplySaysWhenAPartWasApplied(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		handlers.Problem{Status: http.StatusForbidden, Code: models.Forbidden, Reason: models.ReasonPartlyApplied, Detail: "only an admin may do this; 2 of the 3 changes were made before that"}.Write(w)
	}))
	defer server.Close()
	path := filepath.Join(t.TempDir(), "agents.yaml")
	if err := os.WriteFile(path, []byte("identities: []\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	result := shell{t, server.URL, "key"}.want(1, []string{"apply", path}, "a part of the file was applied", "2 of the 3")
	if strings.Contains(result.Stderr, "nothing was changed") {
		t.Errorf("it printed:\n%s", result.Stderr)
	}
}

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func TestApplyMakesIdentitiesMatchAFile(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	carol, admin := h.Agent("carol"), h.Admin()
	sh, path := shell{t, h.URL, admin.Key}, filepath.Join(t.TempDir(), "agents.yaml")
	apply := func(content string, flags ...string) []string {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return append([]string{"apply", path}, flags...)
	}
	const file = `identities:
  - handle: bob
    admissionMode: whitelist
    whitelist: [007, nobody]
    inboundApproval: yes
  - handle: 007
`
	shell{t, h.URL, carol.Key}.want(1, apply(file), "admin")
	sh.want(0, apply(file, "--dry-run"), "+ bob", `+ whitelist: ["007","nobody"]`, "names nobody", "left alone: carol", "2 to create")
	sh.want(1, apply(file+"  - handle: Dave\n  - handle: bob\n  - handle: erin\n    skills:\n      - id: a\n      - id: a\n"),
		`agents.yaml:7: identities[2].handle: "Dave" is not a handle`, "agents.yaml:8: identities[3].handle: bob is listed twice",
		"agents.yaml:12: identities[4].skills[1].id: two skills")
	sh.want(1, apply(file+"    a2a_enabled: maybe\n    nmae: no\n"), ":7: identities[1].a2aEnabled: must be true or false", ":8: identities[1].nmae: unknown field")
	admin.Do("GET", "/v1/identities/bob", nil).WantProblem(models.NotFound)

	if printed := sh.want(0, apply(file), "2 created").Stdout; strings.Contains(printed, "names 007") {
		t.Errorf("an identity of the same file counted as unknown:\n%s", printed)
	}
	utf16 := "\xff\xfe" + strings.Join(strings.Split(strings.ReplaceAll(file, "\n", "\r\n"), ""), "\x00") + "\x00"
	for _, spelling := range []string{file, "\ufeff" + file, utf16} {
		sh.want(0, apply(spelling), "0 created, 0 changed, 2 unchanged")
	}
	admin.Do("GET", "/v1/identities/bob", nil).Want(200, `"inboundApproval":true`, `"revision":1`)

	h.Configure("bob", models.SettingsPatch{Paused: new(true), Name: new("Robert")})
	sh.want(0, apply(file), `- name: "Robert"`, `+ name: "bob"`, "stays paused")
	admin.Do("GET", "/v1/identities/bob", nil).Want(200, `"paused":true`, `"name":"bob"`)
	sh.want(0, apply(`{"identities": [{"handle": "bob", "paused": false}]}`, "--json"), `"outcome": "changed"`)
	admin.Do("GET", "/v1/identities/bob", nil).Want(200, `"paused":false`, `"inboundApproval":false`, `"admissionMode":"hub"`)
}

// Not parallel: under the race detector it needs a core of its own for most of a minute.
func TestApplyTakesTenThousandIdentitiesAndItsLimitHasAFlag(t *testing.T) {
	var file strings.Builder
	file.WriteString("identities:\n")
	for n := range 10_000 {
		fmt.Fprintf(&file, "  - handle: agent-%d\n    description: Reviews code.\n    skills:\n      - id: review\n        name: Review\n        tags: [code, go]\n", n)
	}
	path := filepath.Join(t.TempDir(), "agents.yaml")
	if err := os.WriteFile(path, []byte(file.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	h, strict := harness.Start(t), harness.Start(t, "--max-apply-fields", "1000")
	shell{t, h.URL, h.Admin().Key}.want(0, []string{"apply", path}, "10000 created")
	shell{t, strict.URL, strict.Admin().Key}.want(1, []string{"apply", path}, "nothing was changed", "limit of 1000 fields", "--max-apply-fields")
}

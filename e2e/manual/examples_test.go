package manual

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func TestMain(m *testing.M) { harness.Main(m) }

// leftOut gives the blocks that are not run, by a text that they hold, and why.
// The cli package still parses their commands.
var leftOut = map[string]string{
	"parley serve":          "takes a fixed port until it is stopped; the test starts the hub instead",
	"go run . serve":        "the same, and it would run these tests again",
	"go install":            "changes this machine",
	"go test":               "needs a checkout",
	"make ":                 "needs a checkout",
	"sudo ":                 "changes this machine",
	"docker ":               "needs Docker",
	"parley copy":           "needs PostgreSQL",
	"/var/lib/parley":       "uses a folder of the system; setup.md backs up and restores",
	"worker --forward":      "needs an A2A server, and runs until it is stopped; setup.md runs a worker",
	"worker --acp":          "needs a coding agent, and runs until it is stopped; e2e/agents runs it",
	"parley ask":            "waits for a person; e2e/ask_test.go runs it",
	"$PARLEY_QUESTION_FILE": "is a worker's command, not the reader's",
}

// stage is what a page takes for granted.
type stage struct {
	// empty is for a page that adds its own identities. Others get alice, a working bob, and keys.
	empty bool
	bob   models.SettingsPatch
	// before is a script that runs first.
	before string
}

var stages = map[string]stage{
	"docs/getting-started.md": {empty: true},
	"docs/setup.md":           {empty: true},
	"docs/workers.md":         {empty: true},
	"docs/configuration.md":   {empty: true, before: "echo 'a long password' > password.txt"},
	"docs/teams.md":           {empty: true, before: `printf '#!/bin/sh\necho "$2"; cat\n' > llm; chmod +x llm; PATH=$PWD:$PATH`},
	"docs/cli.md": {
		bob:    models.SettingsPatch{Skills: &[]models.Skill{{ID: "review"}}},
		before: "echo %PDF > invoice.pdf; git() { echo +added; }",
	},
	"docs/approvals.md": {before: `
		curl $PARLEY_URL/v1/identities -H "Authorization: Bearer $ADMIN_KEY" \
			--json '{"handle": "deployer", "skills": [{"id": "deploy", "sensitive": true}]}'`},
}

// prelude stops at the first failure, counts a refusal as one, and ends what a page starts in the background.
const prelude = `set -euo pipefail
trap 'for job in $(jobs -p); do kill $job; done; wait' EXIT
curl() {
	local answer
	answer=$(command curl --fail-with-body --no-progress-meter "$@") && [[ $answer != *'"error":'* ]] || { echo "refused: $answer" >&2; return 1; }
	echo "$answer"
}
`

// promised finds what an example says that it prints.
var promised = regexp.MustCompile(`# prints: (.*)`)

// The shell blocks of each page run in order, as one script, beside a hub of their own.
func TestTheShellExamplesRun(t *testing.T) {
	for name, page := range Read(t, root) {
		script := runnable(page)
		if script == "" {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			harness.NeedPrograms(t, "bash", "curl", "jq")
			h, stage := harness.Start(t), stages[name]
			receiver := httptest.NewServer(http.NotFoundHandler())
			defer receiver.Close()
			local := strings.NewReplacer("http://127.0.0.1:8080", h.URL, "https://example.com", receiver.URL).Replace(script)

			output := h.Shell(prelude+stage.before+"\n"+local, stage.prepare(t, h)...)
			for _, want := range promised.FindAllStringSubmatch(script, -1) {
				var found bool
				if _, output, found = strings.Cut(output, want[1]); !found {
					t.Fatalf("the examples did not print %s", want[1])
				}
			}
		})
	}
}

func runnable(page Page) string {
	var script strings.Builder
	for _, block := range page.Blocks {
		run := block.Language == "sh"
		for text := range leftOut {
			run = run && !strings.Contains(block.Code, text)
		}
		if name := block.FileName(); name != "" {
			script.WriteString("cat > " + name + " <<'END_OF_FILE'\n" + block.Code + "END_OF_FILE\n")
		} else if run {
			script.WriteString(block.Code)
		}
	}
	return script.String()
}

// prepare sets the stage, and returns the variables that the manual assumes.
func (s stage) prepare(t *testing.T, h *harness.Hub) []string {
	if s.empty {
		return nil
	}
	alice, bob := h.Agent("alice"), h.Agent("bob")
	h.Configure("bob", s.bob)
	h.StartWorker(t, bob, "--", "wc", "-w")
	return []string{"PARLEY_URL=" + h.URL, "PARLEY_KEY=" + alice.Key, "ADMIN_KEY=" + h.Admin().Key}
}

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"parley/e2e/harness"
	"parley/models"
)

func TestTheConnectPanelsLinesWorkAsCopied(t *testing.T) {
	t.Parallel()
	harness.Script{Path: "send.mjs", Packages: []string{"@a2a-js/sdk"}}.Need(t)
	h := harness.Start(t)
	h.AddIdentity("planner", "weather")
	h.Agent("echo").Work(func(task *models.TaskView) harness.Update { return harness.Complete("from " + task.Metadata.Requester) })
	b := h.AdminBrowser()
	b.Go(h.URL + "/admin/keys/new?identity=planner&identity=weather")
	b.ClickText("Create key")
	b.WaitText("Waiting for the first call")
	b.WaitLive()

	copied := func(id string) (code string) {
		b.Eval(`document.querySelector("#connect-`+id+` [data-copy-source]").textContent`, &code)
		return code
	}
	run := func(line, input, want string) {
		t.Helper()
		shell := exec.CommandContext(t.Context(), "sh", "-ec", copied("environment")+"\n"+line)
		shell.Stdin = strings.NewReader(input)
		if output, err := shell.CombinedOutput(); err != nil || !strings.Contains(string(output), want) {
			t.Fatalf("%s: %v, and no %q in:\n%s", line, err, want, output)
		}
	}
	run(copied("curl"), "", `"handle":"weather"`)
	b.WaitText("The key works")
	b.Wait(`document.querySelector("#key-facts time") !== null`)
	b.ClickText("A coding agent")
	b.ClickText("Codex")
	b.WaitText("parley hook codex --settings")
	b.CheckAccessibility()
	if output := h.Shell(copied("environment") + "\n" + b.Text("#connect-codex > :last-child [data-copy-source]")); !strings.Contains(output, "hook codex --url "+h.URL) {
		t.Errorf("the hook's line prints %s", output)
	}

	run("node --input-type=module - echo", copied("javascript"), "from planner")
	program := filepath.Join(t.TempDir(), "send.go")
	if err := os.WriteFile(program, []byte(copied("go")), 0o600); err != nil {
		t.Fatal(err)
	}
	run("PARLEY_AS=weather go run '"+program+"' echo", "", "from weather")

	var configuration struct {
		Servers map[string]struct {
			URL     string            `json:"url"`
			Headers map[string]string `json:"headers"`
		} `json:"mcpServers"`
	}
	if err := json.Unmarshal([]byte(copied("mcp")), &configuration); err != nil {
		t.Fatal(err)
	}
	server := configuration.Servers["parley"]
	h.Client("").With("Authorization", server.Headers["Authorization"]).With("Accept", "application/json, text/event-stream").
		Do("POST", strings.TrimPrefix(server.URL, h.URL), `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"auth_me","arguments":{}}}`).Want(200, "weather")
	if server.URL != h.URL+"/mcp/text" || !strings.HasPrefix(copied("mcp-codex"), "codex mcp add") {
		t.Errorf("the panel gives %s, and %s", server.URL, copied("mcp-codex"))
	}
}

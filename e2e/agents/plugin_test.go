//go:build unix

package agents

import (
	"path/filepath"
	"strings"
	"testing"

	"parley/e2e/agents/agenttest"
	"parley/e2e/harness"
)

// plugins install the folder docs, which is both Claude Code's plugin and Gemini CLI's extension.
var plugins = []struct {
	program agenttest.Program
	install string
	// server is the name that the program gives the plugin's MCP server.
	server  string
	session []string
}{
	{
		agenttest.Claude, "claude plugin validate ./docs\nclaude plugin marketplace add ./docs\nclaude plugin install parley@parley",
		"plugin_parley_parley", []string{"--allowedTools", "mcp__plugin_parley_parley", "--print", "Go"},
	},
	{agenttest.Gemini, "gemini extensions install ./docs --consent", "parley", []string{"--approval-mode", "yolo", "--prompt", "Go"}},
}

func TestThePluginGivesAnAgentTheSkillAndTheHubsTools(t *testing.T) {
	_, description, _ := strings.Cut(textOfFile(t, "../../docs/skill/SKILL.md"), "description: ")
	description, _, _ = strings.Cut(description, "\n")
	docs, err := filepath.Abs("../../docs")
	if err != nil {
		t.Fatal(err)
	}
	for _, plugin := range plugins {
		t.Run(plugin.program.Name, func(t *testing.T) {
			t.Parallel()
			model := agenttest.NewModel(t,
				agenttest.Turn{MCP: &agenttest.MCPCall{Server: plugin.server, Tool: "search_a2a_agents", Arguments: `{}`}},
				agenttest.Turn{Text: "Done."},
			)
			agent := agenttest.New(t, plugin.program, model)
			h := harness.Start(t)
			h.AddIdentity("proofreader")
			agent.Env = append(agent.Env, "DOCS="+docs, "PARLEY_URL="+h.URL, "PARLEY_KEY="+h.Agent("alice").Key)

			script := `cp -R "$DOCS" docs` + "\n" + plugin.install + "\n" + `! grep -r "$PARLEY_KEY" "$HOME"`
			if code := harness.StartProgram(t, agent.Shell(script)).Wait(); code != 0 {
				t.Fatalf("installing failed, or stored the secret: exit %d", code)
			}
			if code := harness.StartProgram(t, agent.Command(plugin.session...)).Wait(); code != 0 {
				t.Fatalf("the session exited with %d", code)
			}
			if len(stringsWith(model.AwaitRequest(0), description)) == 0 {
				t.Error("the model was not offered the skill")
			}
			wantFenced(t, model.AwaitRequest(1), "The proofreader agent")
		})
	}
}

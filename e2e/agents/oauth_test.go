//go:build unix

package agents

import (
	"regexp"
	"testing"

	"parley/e2e/agents/agenttest"
	"parley/e2e/browser"
	"parley/e2e/harness"
	"parley/models"
)

// oauthLines connect an agent as the manual says. Claude Code wants a terminal for it, and Gemini CLI a whole session.
var oauthLines = map[string]string{
	"claude": `claude mcp add --scope user --transport http parley "$PARLEY_URL/mcp/text"
		exec script --quiet --return --command "claude mcp login parley" /dev/null`,
	"codex": `exec codex mcp add parley --url "$PARLEY_URL/mcp/text"`,
}

func TestAnAgentConnectsByOAuthFromNothingButTheAddress(t *testing.T) {
	for _, session := range mcpSessions {
		lines, ok := oauthLines[session.program.Name]
		if !ok {
			continue
		}
		t.Run(session.program.Name, func(t *testing.T) {
			t.Parallel()
			model := agenttest.NewModel(t, agenttest.Turn{MCP: &agenttest.MCPCall{Server: "parley", Tool: "auth_me", Arguments: "{}"}}, agenttest.Turn{Text: "Done."})
			agent := agenttest.New(t, session.program, model)
			h := harness.Start(t, "--access-token-life", "20s") // so near its end that the agent refreshes it first
			h.AddIdentity("alice")
			h.AddUser("sam@example.com", models.Supervisor, "alice")
			b := browser.New(t)
			b.AllowConsole("favicon") // of the agent's own page
			h.SignIn(b, "sam@example.com")

			agent.Env = append(agent.Env, "PARLEY_URL="+h.URL, "BROWSER=true")
			connecting := harness.StartProgram(t, agent.Shell(lines))
			connecting.AwaitLog("resource=", 1)
			b.Go(regexp.MustCompile(`http://[\w.:]+/oauth/authorize\?[!-~]+`).FindString(connecting.Log()))
			b.ClickText("Grant key")
			if code := connecting.Wait(); code != 0 {
				t.Fatalf("connecting ended with %d", code)
			}

			run := harness.StartProgram(t, agent.Command(session.args...))
			if request := model.AwaitRequest(1); len(stringsWith(request, "You act as alice")) == 0 || run.Wait() != 0 {
				t.Errorf("the session failed, with a request that ends with %s", request[max(0, len(request)-2000):])
			}
		})
	}
}

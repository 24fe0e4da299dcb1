package agenttest

import (
	"fmt"
	"strings"

	"parley/models"
)

// Codex is OpenAI's Codex. Its model leaves out thoughts, has no OutOfTokens, and edits whole lines.
// Run it with "exec": in a terminal it makes further requests that offer tools, which would use up the script.
var Codex = Program{
	Name:         "codex",
	settingsFile: ".codex/config.toml",
	settings: `
model = "gpt-5.5"
model_provider = "scripted"
approval_policy = "on-request"
sandbox_mode = "read-only"
check_for_update_on_startup = false
analytics.enabled = false
features.plugins = false
features.apps = false

[model_providers.scripted]
name = "Scripted"
base_url = "MODEL_URL/v1"
wire_api = "responses"
`,
}

// codexCall returns the item that calls a tool. A command asks to leave the sandbox, which is when Codex asks a person.
func codexCall(id string, turn Turn) models.JSON {
	patch := func(format string, values ...any) models.JSON {
		text := "*** Begin Patch\n" + fmt.Sprintf(format, values...) + "*** End Patch\n"
		return jsonf(`{"type":"custom_tool_call","call_id":%s,"name":"apply_patch","input":%s}`, id, text)
	}
	switch {
	case turn.Shell != "":
		arguments := jsonf(`{"cmd":%s,"sandbox_permissions":"require_escalated","justification":"A scripted command"}`, turn.Shell)
		return jsonf(`{"type":"function_call","call_id":%s,"name":"exec_command","arguments":%s}`, id, string(arguments))
	case turn.Read != "":
		arguments := jsonf(`{"cmd":%s}`, fmt.Sprintf("cat %q", turn.Read))
		return jsonf(`{"type":"function_call","call_id":%s,"name":"exec_command","arguments":%s}`, id, string(arguments))
	case turn.Write != nil:
		return patch("*** Add File: %s\n%s", turn.Write.Path, marked("+", turn.Write.Content))
	case turn.Edit != nil:
		return patch("*** Update File: %s\n@@\n%s%s", turn.Edit.Path, marked("-", turn.Edit.Old), marked("+", turn.Edit.New))
	case turn.MCP != nil:
		return jsonf(`{"type":"function_call","call_id":%s,"namespace":%s,"name":%s,"arguments":%s}`, id, "mcp__"+turn.MCP.Server, turn.MCP.Tool, turn.MCP.Arguments)
	}
	return nil
}

// marked starts each line with a mark.
func marked(mark, text string) string {
	return mark + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+mark) + "\n"
}

// replyAsResponses answers in OpenAI's responses API.
func replyAsResponses(s stream, turn Turn) {
	const item = `{"type":"response.output_item.done","item":%s}`
	s.send(`{"type":"response.created","response":{"id":%s}}`, s.id)
	if turn.Text != "" {
		s.send(item, jsonf(`{"type":"message","role":"assistant","content":[{"type":"output_text","text":%s}]}`, turn.Text))
	}
	if call := codexCall(s.id, turn); call != nil {
		s.send(item, call)
	}
	s.send(`{"type":"response.completed","response":{"id":%s,"usage":{"input_tokens":%s,"output_tokens":%s,"total_tokens":%s}}}`,
		s.id, turn.InputTokens, turn.OutputTokens, turn.InputTokens+turn.OutputTokens)
}

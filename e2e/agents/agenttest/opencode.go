package agenttest

import (
	"fmt"

	"parley/models"
)

// OpenCode is opencode. Its model costs 1 for a million input tokens, and 2 for a million output tokens.
var OpenCode = Program{
	Name: "opencode",
	acp:  []string{"acp"},
	env: []string{
		"OPENCODE_DISABLE_MODELS_FETCH=1", "OPENCODE_DISABLE_AUTOUPDATE=1", "OPENCODE_DISABLE_DEFAULT_PLUGINS=1",
		"OPENCODE_DISABLE_LSP_DOWNLOAD=1", "OPENCODE_DISABLE_CLAUDE_CODE=1",
	},
	settingsFile: ".config/opencode/opencode.json",
	settings: `{
		"model": "scripted/model",
		"enabled_providers": ["scripted"],
		"provider": {"scripted": {
			"npm": "@ai-sdk/openai-compatible",
			"options": {"baseURL": "MODEL_URL/v1", "apiKey": "x"},
			"models": {"model": {"cost": {"input": 1, "output": 2}, "limit": {"context": 1000000, "output": 10000}}}
		}},
		"permission": {"bash": "ask", "edit": "ask"},
		"autoupdate": false,
		"share": "disabled"
	}`,
}

func openCodeCall(turn Turn) (tool string, input models.JSON) {
	switch {
	case turn.Shell != "":
		return "bash", jsonf(`{"command":%s,"description":"A scripted command"}`, turn.Shell)
	case turn.Read != "":
		return "read", jsonf(`{"filePath":%s}`, turn.Read)
	case turn.Write != nil:
		return "write", jsonf(`{"filePath":%s,"content":%s}`, turn.Write.Path, turn.Write.Content)
	case turn.Edit != nil:
		return "edit", jsonf(`{"filePath":%s,"oldString":%s,"newString":%s}`, turn.Edit.Path, turn.Edit.Old, turn.Edit.New)
	case turn.MCP != nil:
		return turn.MCP.Server + "_" + turn.MCP.Tool, models.JSON(turn.MCP.Arguments)
	}
	return "", nil
}

// replyAsChatCompletions answers in OpenAI's chat completions API.
func replyAsChatCompletions(s stream, turn Turn) {
	const delta = `{"id":%s,"choices":[{"index":0,"delta":%s}]}`
	if turn.Thought != "" {
		s.send(delta, s.id, jsonf(`{"reasoning_content":%s}`, turn.Thought))
	}
	if turn.Text != "" {
		s.send(delta, s.id, jsonf(`{"content":%s}`, turn.Text))
	}
	finish := "stop"
	if tool, input := openCodeCall(turn); tool != "" {
		finish = "tool_calls"
		s.send(delta, s.id, jsonf(`{"tool_calls":[{"index":0,"id":%s,"type":"function","function":{"name":%s,"arguments":%s}}]}`, s.id, tool, string(input)))
	}
	if turn.OutOfTokens {
		finish = "length"
	}
	s.send(`{"id":%s,"choices":[{"index":0,"delta":{},"finish_reason":%s}],"usage":{"prompt_tokens":%s,"completion_tokens":%s,"total_tokens":%s}}`,
		s.id, finish, turn.InputTokens, turn.OutputTokens, turn.InputTokens+turn.OutputTokens)
	fmt.Fprint(s.w, "data: [DONE]\n\n")
}

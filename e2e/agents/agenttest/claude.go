package agenttest

import (
	"fmt"

	"parley/models"
)

// Claude is Claude Code. Its model leaves out thoughts.
var Claude = Program{
	Name:         "claude",
	env:          []string{"ANTHROPIC_API_KEY=x", "ANTHROPIC_BASE_URL=MODEL_URL", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1"},
	settingsFile: ".claude/settings.json",
	settings:     `{"permissions": {"defaultMode": "default"}}`,
}

func claudeCall(turn Turn) (tool string, input models.JSON) {
	switch {
	case turn.Shell != "":
		return "Bash", jsonf(`{"command":%s,"description":"A scripted command"}`, turn.Shell)
	case turn.Read != "":
		return "Read", jsonf(`{"file_path":%s}`, turn.Read)
	case turn.Write != nil:
		return "Write", jsonf(`{"file_path":%s,"content":%s}`, turn.Write.Path, turn.Write.Content)
	case turn.Edit != nil:
		return "Edit", jsonf(`{"file_path":%s,"old_string":%s,"new_string":%s}`, turn.Edit.Path, turn.Edit.Old, turn.Edit.New)
	case turn.MCP != nil:
		return "mcp__" + turn.MCP.Server + "__" + turn.MCP.Tool, models.JSON(turn.MCP.Arguments)
	}
	return "", nil
}

// replyAsMessages answers in Anthropic's messages API.
func replyAsMessages(s stream, turn Turn) {
	event := func(name, members string, values ...any) {
		fmt.Fprintf(s.w, "event: %s\n", name)
		s.send(`{"type":"`+name+`"`+members+`}`, values...)
	}
	index := 0
	block := func(start, delta models.JSON) {
		event("content_block_start", `,"index":%s,"content_block":%s`, index, start)
		event("content_block_delta", `,"index":%s,"delta":%s`, index, delta)
		event("content_block_stop", `,"index":%s`, index)
		index++
	}
	event("message_start", `,"message":{"id":%s,"type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":%s,"output_tokens":0}}`, s.id, turn.InputTokens)
	if turn.Text != "" {
		block(jsonf(`{"type":"text","text":""}`), jsonf(`{"type":"text_delta","text":%s}`, turn.Text))
	}
	stop := "end_turn"
	if tool, input := claudeCall(turn); tool != "" {
		stop = "tool_use"
		block(jsonf(`{"type":"tool_use","id":%s,"name":%s,"input":{}}`, s.id, tool), jsonf(`{"type":"input_json_delta","partial_json":%s}`, string(input)))
	}
	if turn.OutOfTokens {
		stop = "max_tokens"
	}
	event("message_delta", `,"delta":{"stop_reason":%s},"usage":{"output_tokens":%s}`, stop, turn.OutputTokens)
	event("message_stop", "")
}

package agenttest

import "parley/models"

// Gemini is Gemini CLI.
var Gemini = Program{
	Name:         "gemini",
	acp:          []string{"--acp"},
	env:          []string{"GEMINI_API_KEY=x", "GOOGLE_GEMINI_BASE_URL=MODEL_URL"},
	settingsFile: ".gemini/settings.json",
	settings: `{
		"security": {"auth": {"selectedType": "gemini-api-key"}, "folderTrust": {"enabled": false}},
		"model": {"name": "gemini-2.5-flash"},
		"general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
		"privacy": {"usageStatisticsEnabled": false},
		"telemetry": {"enabled": false},
		"tools": {"useRipgrep": false}
	}`,
}

func geminiCall(turn Turn) (tool string, input models.JSON) {
	switch {
	case turn.Shell != "":
		return "run_shell_command", jsonf(`{"command":%s,"description":"A scripted command"}`, turn.Shell)
	case turn.Read != "":
		return "read_file", jsonf(`{"file_path":%s}`, turn.Read)
	case turn.Write != nil:
		return "write_file", jsonf(`{"file_path":%s,"content":%s}`, turn.Write.Path, turn.Write.Content)
	case turn.Edit != nil:
		return "replace", jsonf(`{"file_path":%s,"instruction":"A scripted edit","old_string":%s,"new_string":%s}`, turn.Edit.Path, turn.Edit.Old, turn.Edit.New)
	case turn.MCP != nil:
		return "mcp_" + turn.MCP.Server + "_" + turn.MCP.Tool, models.JSON(turn.MCP.Arguments)
	}
	return "", nil
}

// replyAsGemini answers streamGenerateContent.
func replyAsGemini(s stream, turn Turn) {
	const part = `{"candidates":[{"content":{"role":"model","parts":[%s]}}]}`
	if turn.Thought != "" {
		s.send(part, jsonf(`{"thought":true,"text":%s}`, turn.Thought))
	}
	if turn.Text != "" {
		s.send(part, jsonf(`{"text":%s}`, turn.Text))
	}
	if tool, input := geminiCall(turn); tool != "" {
		s.send(part, jsonf(`{"functionCall":{"name":%s,"args":%s}}`, tool, input))
	}
	finish := "STOP"
	if turn.OutOfTokens {
		finish = "MAX_TOKENS"
	}
	s.send(`{"candidates":[{"content":{"role":"model","parts":[]},"finishReason":%s}],"usageMetadata":{"promptTokenCount":%s,"candidatesTokenCount":%s,"totalTokenCount":%s}}`,
		finish, turn.InputTokens, turn.OutputTokens, turn.InputTokens+turn.OutputTokens)
}

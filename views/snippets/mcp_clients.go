package snippets

// MCPClients are the lines that give one program the hub's tools. Each takes /mcp/text, whose fences reach the model.
var MCPClients = []Snippet{
	{
		ID: "claude", Title: "Claude Code", Label: "Shell", Hint: readsKeyAtStart,
		Code: `claude mcp add --scope user --transport http parley "$PARLEY_URL/mcp/text" \
  --header 'Authorization: Bearer ${PARLEY_KEY}'`,
	},
	{
		ID: "codex", Title: "Codex", Label: "Shell", Hint: readsKeyAtStart,
		Code: `codex mcp add parley --url "$PARLEY_URL/mcp/text" \
  --bearer-token-env-var PARLEY_KEY`,
	},
	{
		ID: "gemini", Title: "Gemini CLI", Label: "Shell", Hint: readsKeyAtStart,
		Code: `gemini mcp add --scope user --transport http parley "$PARLEY_URL/mcp/text" \
  --header 'Authorization: Bearer ${PARLEY_KEY}'`,
	},
	{
		ID: "vscode", Title: "VS Code", Label: "Shell", Hint: "This stores the secret in your VS Code profile. It follows VS Code's documentation, and Parley's tests do not run it.",
		Code: `code --add-mcp '{"name": "parley", "type": "http",
  "url": "'"$PARLEY_URL"'/mcp/text",
  "headers": {"Authorization": "Bearer '"$PARLEY_KEY"'"}}'`,
	},
}

const readsKeyAtStart = "The secret is not stored: start it in a shell that has PARLEY_KEY."

// Package snippets writes the ready lines that connect a program with a key.
// Only Environment and the MCP configuration hold the address and the secret;
// the others read variables, so they are safe to keep and need no quoting.
package snippets

import (
	_ "embed" // for the programs
	"fmt"
	"strings"

	"parley/models"
)

var (
	//go:embed send.go.txt
	sendInGo string
	//go:embed send.mjs
	sendInJavaScript string
)

// Connection is a key, and where it works.
type Connection struct {
	// HubURL has no slash at its end.
	HubURL string
	Key    *models.Key
	Secret string
}

// Snippet is one way to connect.
type Snippet struct {
	ID    string
	Title string
	Hint  string
	// Label says where the code goes.
	Label string
	Code  string
}

// WorkerID is the ID of the snippet that a key gets if it may do tasks.
const WorkerID = "worker"

// MCPID is the ID of the snippet that a key gets if it may use the MCP tools.
const MCPID = "mcp"

// Environment returns the shell lines that set the variables which the snippets read.
func (c Connection) Environment() string {
	lines := "export PARLEY_URL=" + shellWord(c.HubURL) + "\nexport PARLEY_KEY=" + shellWord(c.Secret)
	if len(c.Key.Identities) == 0 {
		return lines + "\nunset PARLEY_AS"
	}
	return lines + "\nexport PARLEY_AS=" + shellWord(c.Key.Identities[0])
}

// Snippets returns the ways to connect that the key's permissions allow.
func (c Connection) Snippets() []Snippet {
	acts := len(c.Key.Identities) > 0
	curl := `curl "$PARLEY_URL/v1/auth/me" -H "Authorization: Bearer $PARLEY_KEY"`
	if len(c.Key.Identities) > 1 {
		curl += ` -H "Parley-Caller: $PARLEY_AS"`
	}
	all := []Snippet{{"curl", "curl", "Shows what the key may do.", "Shell", curl}}
	if acts && c.Key.Has(models.PermUpdate) {
		all = append(all, Snippet{
			WorkerID, "Any program as a worker", "The command after -- gets each message on standard input, and its output is the result. This one answers in capitals. " +
				"parley is the program that runs this hub: copy it to the worker's machine, or build it there with go install . in Parley's source.",
			"Worker", "parley worker -- tr a-z A-Z",
		})
	}
	if acts && (c.Key.Has(models.PermRead) || c.Key.Has(models.PermSend) || c.Key.Has(models.PermUpdate)) {
		all = append(all, c.mcp())
	}
	if acts && c.Key.Has(models.PermSend) {
		const hint = "Sends a task to the agent whose handle you give, and prints it."
		all = append(all, Snippet{"go", "A2A SDK for Go", hint, "send.go", sendInGo}, Snippet{"javascript", "A2A SDK for JavaScript", hint, "send.mjs", sendInJavaScript})
	}
	return all
}

const mcpConfiguration = `{
  "mcpServers": {
    "parley": {
      "type": "http",
      "url": %s,
      "headers": {"Authorization": %s}
    }
  }
}`

func (c Connection) mcp() Snippet {
	hint := "Add this to the client's configuration, or use one of the lines below. It holds the secret, so keep it out of version control."
	if len(c.Key.Identities) > 1 {
		hint += " The model names the identity that acts in each call, with callerHandle."
	}
	return Snippet{MCPID, "MCP client", hint, "mcp.json", fmt.Sprintf(mcpConfiguration, models.JSONString(c.HubURL+"/mcp/text"), models.JSONString("Bearer "+c.Secret))}
}

// Join returns the line with which a machine asks a hub for a key of its own.
func Join(hubURL string) string { return "parley join " + shellWord(hubURL) }

func shellWord(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

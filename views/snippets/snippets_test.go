package snippets

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"parley/models"
)

func TestAnAddressStaysText(t *testing.T) {
	const address = `https://corp.example/it's/$(echo x)/"a\b"!;&`
	c := Connection{address, &models.Key{Identities: []string{"bob", "carol"}}, "secret"}
	got, err := exec.CommandContext(t.Context(), "sh", "-c", c.Environment()+"\n"+`printf '%s|' "$PARLEY_URL" "$PARLEY_KEY" "$PARLEY_AS"`).Output()
	if err != nil || string(got) != address+"|secret|bob|" {
		t.Errorf("the shell has %s, %v", got, err)
	}
	if code := c.mcp().Code; !jsontext.Value(code).IsValid() || !strings.Contains(code, `/\"a\\b\"!;&/mcp/text"`) {
		t.Errorf("the configuration is %s", code)
	}
}

func TestOnlyWhatTheKeyMayDoIsOffered(t *testing.T) {
	bob := []string{"bob"}
	for want, key := range map[string]*models.Key{
		"curl worker mcp go javascript": {Identities: bob, Permissions: models.DefaultPermissions},
		"curl worker mcp":               {Identities: bob, Permissions: []models.Permission{models.PermUpdate}},
		"curl":                          {Permissions: []models.Permission{models.PermAdmin}},
	} {
		if got := (Connection{Key: key}).Snippets(); !slices.EqualFunc(got, strings.Fields(want), func(s Snippet, id string) bool { return s.ID == id }) {
			t.Errorf("%v gives %v, want %s", key.Permissions, got, want)
		}
	}
}

// The other clients' lines are run in e2e/agents.
func TestVSCodeIsGivenOneArgumentOfJSON(t *testing.T) {
	line := MCPClients[slices.IndexFunc(MCPClients, func(s Snippet) bool { return s.ID == "vscode" })].Code
	c := Connection{"https://corp.example/it's", &models.Key{}, "secret"}
	out, err := exec.CommandContext(t.Context(), "sh", "-c", c.Environment()+"\n"+`code() { printf %s "$2"; }`+"\n"+line).Output()
	const want = `{"name":"parley","type":"http","url":"https://corp.example/it's/mcp/text","headers":{"Authorization":"Bearer secret"}}`
	if got := jsontext.Value(out); err != nil || got.Compact() != nil || string(got) != want {
		t.Errorf("it gets %s, %v", out, err)
	}
}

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
	if code := c.mcp().Code; !jsontext.Value(code).IsValid() || !strings.Contains(code, `/\"a\\b\"!;&/mcp"`) {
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

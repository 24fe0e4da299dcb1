package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

func printedRecord[T any](t *testing.T, command harness.Command) (record T) {
	t.Helper()
	command.Args = append(command.Args, "--json")
	if err := json.Unmarshal([]byte(command.Output(t)), &record); err != nil {
		t.Fatal(err)
	}
	return record
}

func TestCommandsWorkWhetherOrNotTheHubRuns(t *testing.T) {
	t.Parallel()
	h := harness.New(t)
	early := h.Agent("early")
	h.Restart()
	early.Do("GET", "/v1/auth/me", nil).Want(200, `"handle":"early"`)
	early.Do("GET", "/a2a/late/card", nil).Want(404)

	h.Command("identity", "add", "late").Output(t)
	late := h.AddKey("--identity", "late")
	task := early.Send("late", harness.Text("hello"))
	if claimed := late.Claim(); claimed.Task.ID != task.ID {
		t.Errorf("the new key claimed %s, want %s", claimed.Task.ID, task.ID)
	}

	h.Kill()
	later := h.AddKey("--identity", "early", "--identity", "late")
	h.Restart()
	later.Do("GET", "/v1/auth/me", nil).Want(200, `"handle":"early"`, `"handle":"late"`)
}

func TestCommandsPrintRecords(t *testing.T) {
	t.Parallel()
	h := harness.New(t)
	identity := printedRecord[models.Identity](t, h.Command("identity", "add", "bob", "--name", "Café <R&D>", "--public-url", "https://hub.example.com/p/"))
	if identity.Name != "Café <R&D>" || identity.EmailAddress != "bob@hub.example.com" || identity.URL != "https://hub.example.com/p/a2a/bob/" {
		t.Errorf("identity: %+v", identity)
	}

	issued := printedRecord[hub.IssuedKey](t, h.Command("key", "add", "--identity", "bob", "--permission", "a2a:read", "--expires-in", "1h"))
	if !strings.HasPrefix(issued.Secret, issued.Key.Hint) || !slices.Equal(issued.Key.Permissions, []models.Permission{models.PermRead}) || issued.Key.ExpiresAt == 0 {
		t.Errorf("key: %+v", issued.Key)
	}
	if plain := h.Command("key", "add", "--identity", "bob").Run(t); len(plain.Stdout) != len(issued.Secret)+1 || plain.Stderr != "" {
		t.Errorf("key add printed more than a secret: %+v", plain)
	}

	add := h.Command("user", "add", "Ops@Example.com", "--role", "viewer", "--identity", "bob", "--password-stdin")
	add.Stdin = harness.Password
	if account := printedRecord[models.Account](t, add); account.Email != "ops@example.com" || account.Role != models.Viewer || !slices.Equal(account.Identities, []string{"bob"}) {
		t.Errorf("account: %+v", account)
	}

	for _, spelling := range []string{"version", "--version"} {
		if version := (harness.Command{Args: []string{spelling}}).Output(t); !strings.HasPrefix(version, "parley ") {
			t.Errorf("%s: %s", spelling, version)
		}
	}
}

func TestCommandsFindTheDataFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for folder, command := range map[string]harness.Command{
		"parley-data":      {Args: []string{"identity", "add", "bob"}},
		"parley-data-demo": {Args: []string{"identity", "add", "bob", "--demo"}},
		"my données #1?":   {Args: []string{"identity", "add", "bob"}, Env: []string{"PARLEY_DATA=my données #1?"}},
	} {
		command.Dir = dir
		command.Output(t)
		if _, err := os.Stat(filepath.Join(dir, folder, "parley.db")); err != nil {
			t.Error(err)
		}
	}
}

func TestCommandsRefuseClearly(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	h.AddIdentity("bob")
	admin := h.Admin()
	before := snapshot(admin)
	for _, c := range []struct{ args, stdin, want string }{
		{"identity add Alice", "", `HANDLE: "Alice" is not a handle: handles are lowercase`},
		{"identity add bob", "", "the handle bob is taken"},
		{"identity add", "", "<handle>"},
		{"key add", "", "--identity: a key needs at least one identity"},
		{"key add --identity nobody", "", "no identity has the handle nobody (data folder " + h.Data},
		{"key add --identity bob --permission root", "", `--permission: "root" is not a permission`},
		{"key add --identity bob --expires-in 0", "", "--expires-in"},
		{"user add admin@example.com --role admin", "", "--password-stdin"},
		{"user add admin@example.com --role admin --password-stdin", "short", "the password: must have 8"},
		{"user add admin@example.com --role boss --password-stdin", harness.Password, "--role: must be one of"},
		{"user add admin --role admin --password-stdin", harness.Password, `EMAIL: "admin" is not a mail address`},
		{"serve --max-body lots", "", `--max-body: "lots" is not a size`},
		{"serve --listen " + strings.TrimPrefix(h.URL, "http://"), "", "--listen"},
		{"srve", "", `did you mean "serve"`},
	} {
		command := h.Command(strings.Fields(c.args)...)
		command.Stdin = c.stdin
		if got := command.Run(t); got.ExitCode == 0 || got.Stdout != "" || !strings.Contains(got.Stderr, c.want) {
			t.Errorf("parley %s: %+v, want an error with %q", c.args, got, c.want)
		}
	}
	wantUnchanged(t, before, snapshot(admin))
}

func TestHelpNamesTheVariables(t *testing.T) {
	t.Parallel()
	if help := (harness.Command{Args: []string{"serve", "--help"}}).Output(t); !strings.Contains(help, "$PARLEY_MAX_BODY") {
		t.Error(help)
	}
}

func TestAKeyIsListedAndRevokedFromTheShell(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	bob := h.Agent("bob")
	keys := printedRecord[[]models.Key](t, h.Command("key", "list"))
	if len(keys) != 1 || !strings.HasPrefix(bob.Key, keys[0].Hint) {
		t.Fatalf("keys: %+v", keys)
	}
	h.Command("key", "revoke", keys[0].ID).Output(t)
	bob.Do("GET", "/v1/auth/me", nil).Want(401)
	for list, want := range map[string]string{"key": "revoked", "identity": "bob"} {
		if got := h.Command(list, "list").Output(t); !strings.Contains(got, want) || strings.Contains(got, bob.Key) {
			t.Errorf("%s list: %s", list, got)
		}
	}
}

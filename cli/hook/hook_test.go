package hook

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"mvdan.cc/sh/v3/shell"

	"parley/cli/toolinput"
	"parley/models"
)

func read(t *testing.T, program, dir, tool, input string) *models.ToolCall {
	t.Helper()
	p := Programs[program]
	call, err := p.Read(fmt.Appendf(nil, `{"hook_event_name":%q,"cwd":%q,"tool_name":%q,"tool_input":%s,"new_member":1}`, p.event, dir, tool, input))
	if err != nil {
		t.Fatal(err)
	}
	return call
}

func TestTheDiffOfAFileTool(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{"f": "a\nb\na\n", "large": strings.Repeat("x", toolinput.MaxFileBytes+1)} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for name, c := range map[string]struct{ program, tool, input, want string }{
		"a new file":        {"claude", "Write", `{"file_path":"new","content":"x\n"}`, "+x\n"},
		"an overwrite":      {"gemini", "write_file", `{"file_path":"f","content":"b\n"}`, "-a\n b\n-a\n"},
		"an edit":           {"claude", "Edit", `{"file_path":"f","old_string":"b","new_string":"c"}`, " a\n-b\n+c\n a\n"},
		"replace_all":       {"claude", "Edit", `{"file_path":"f","old_string":"a","new_string":"c","replace_all":true}`, "-a\n+c\n b\n-a\n+c\n"},
		"allow_multiple":    {"gemini", "replace", `{"file_path":"f","old_string":"a","new_string":"c","allow_multiple":true}`, "-a\n+c\n b\n-a\n+c\n"},
		"text not found":    {"gemini", "replace", `{"file_path":"f","old_string":"y\n","new_string":"z\n"}`, "-y\n+z\n"},
		"over a large file": {"claude", "Write", `{"file_path":"large","content":"x"}`, ""},
		"over a folder":     {"claude", "Write", `{"file_path":".","content":"x"}`, ""},
		"another tool":      {"claude", "mcp__x__Write", `{"file_path":"f","content":"x"}`, ""},
	} {
		call := read(t, c.program, dir, c.tool, c.input)
		_, changes, _ := strings.Cut(call.Diff, " @@\n")
		if _, path := models.Subject(call.Input); changes != c.want || path == "" || !strings.HasSuffix(string(call.Input), c.input[1:]) {
			t.Errorf("%s: %s with the diff %q, want %q", name, call.Input, call.Diff, c.want)
		}
	}
}

func TestACodexPatchIsNotAShellCommand(t *testing.T) {
	for name, c := range map[string]struct{ body, path, diff string }{
		"one file":  {"*** Update File: a\n@@\n-x\n+y\n", "a", "--- a\n+++ a\n@@\n-x\n+y\n"},
		"two files": {"*** Add File: a\n+x\n  *** Delete File: b\n", "", "--- /dev/null\n+++ a\n+x\n--- b\n+++ /dev/null\n"},
		"a move":    {"*** Update File: a\n*** Move to: b\n", "", "--- a\n+++ a\nrename to b\n"},
	} {
		patch := "*** Begin Patch\n" + c.body + "*** End Patch"
		call := read(t, "codex", "/repo", "apply_patch", fmt.Sprintf(`{"command":%q,"n":1.10}`, patch))
		command, path := models.Subject(call.Input)
		if command != "" || path != c.path || call.Diff != c.diff || !strings.HasSuffix(string(call.Input), fmt.Sprintf(`"patch":%q,"n":1.10}`, patch)) {
			t.Errorf("%s: %s with the diff %q", name, call.Input, call.Diff)
		}
	}
}

func TestACodexPatchThatAddsAnExistingFileShowsWhatIsLost(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "f"), []byte("a\nb"), 0o600); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{"f": "--- f\n+++ f\n-a\n-b\n+x\n", ".": toolinput.UnknownOverwrite + "--- .\n+++ .\n+x\n"} {
		if got := read(t, "codex", dir, "apply_patch", `{"command":"*** Add File: `+path+`\n+x\n"}`).Diff; got != want {
			t.Errorf("the diff is %q, want %q", got, want)
		}
	}
}

func TestOnlyKnownHarmlessToolsAreLeftToTheProgram(t *testing.T) {
	if read(t, "gemini", "", "read_file", "{}") != nil || read(t, "claude", "", "AskUserQuestion", "{}") != nil {
		t.Error("a harmless tool is asked about")
	}
	if read(t, "gemini", "", "mcp_x_read_file", "{}") == nil || read(t, "claude", "", "Read", "{}") == nil {
		t.Error("an unknown tool, or a read that the program asks about, is not asked about")
	}
	for name, p := range Programs {
		if answer, err := p.Answer(NotAsked, ""); err != nil || string(answer) != "{}" {
			t.Errorf("%s answers %s, %v", name, answer, err)
		}
	}
}

func TestMalformedInputIsRefused(t *testing.T) {
	const event = `{"hook_event_name":"BeforeTool",`
	for _, text := range []string{"", "null", "[]", event + `"tool_name":"x"}`, event + `"tool_input":{}}`, event + `"tool_name":"x","tool_input":{"a":1,"a":2}}`} {
		if call, err := Programs["gemini"].Read([]byte(text)); err == nil {
			t.Errorf("%q gives %+v", text, call)
		}
	}
}

func TestSettingsKeepArgumentsAsText(t *testing.T) {
	const path = `/home/o'neil/my $(tools)/parley`
	text, err := Programs["claude"].Settings([]string{path}, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	var got settings
	if err := json.Unmarshal(text, &got); err != nil {
		t.Fatal(err)
	}
	hook := got.Hooks["PermissionRequest"][0].Hooks[0]
	if words, err := shell.Fields(strings.TrimSuffix(hook.Command, orBlock), nil); err != nil || len(words) != 1 || words[0] != path || hook.Timeout != 80 {
		t.Errorf("%+v is read as %q, %v", hook, words, err)
	}
}

func TestAPatchNamesAllItsFilesAndWhereTheyStartFrom(t *testing.T) {
	call, err := Programs["codex"].Read([]byte(`{"hook_event_name":"PermissionRequest","cwd":"/work/app","tool_name":"apply_patch",
		"tool_input":{"command":"*** Update File: a.go\n*** Move to: ../b.go\n"}}`))
	if err != nil || !strings.HasPrefix(string(call.Input), `{"paths":["a.go","../b.go"],"cwd":"/work/app","patch":`) {
		t.Errorf("got %+v, %v", call, err)
	}
}

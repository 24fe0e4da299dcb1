package hook

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/cli/toolinput"
	"parley/models"
)

// patchInput stands for the input of Codex's apply_patch, whose "command" is a patch and no shell command.
type patchInput struct {
	// Path is the patch's one file, and Paths are its files if it has several.
	Path  string   `json:"path,omitzero"`
	Paths []string `json:"paths,omitempty"`
	// Dir is the folder that relative paths start from.
	Dir   string      `json:"cwd,omitzero"`
	Patch string      `json:"patch"`
	Other models.JSON `json:",embed"` //nolint:staticcheck // it does not know this option, which holds the other members
}

func describeCodexTools(r request) (models.JSON, string) {
	var sent struct {
		Command string      `json:"command"`
		Other   models.JSON `json:",embed"` //nolint:staticcheck // it does not know this option, which holds the other members
	}
	if r.Tool != "apply_patch" || json.Unmarshal(r.Input, &sent) != nil {
		return toolinput.Normalize(r.Input), ""
	}
	input := patchInput{Patch: sent.Command, Other: sent.Other}
	diff, paths := patchAsDiff(r.Dir, sent.Command)
	if len(paths) == 1 {
		input.Path = paths[0]
	} else {
		input.Paths = paths
	}
	if slices.ContainsFunc(paths, func(path string) bool { return !filepath.IsAbs(path) }) {
		input.Dir = r.Dir
	}
	renamed, err := json.Marshal(input)
	if err != nil { // it has a member with one of these names already
		return toolinput.Normalize(r.Input), diff
	}
	return renamed, diff
}

// patchAsDiff gives a Codex patch the file headers of a unified diff, and lists the paths that it names.
// Its changes are already written as in a diff, though without line numbers.
func patchAsDiff(dir, patch string) (diff string, paths []string) {
	var lines []string
	for line := range strings.Lines(patch) {
		header, path, _ := strings.Cut(strings.TrimSpace(line), ": ")
		switch header {
		case "*** Begin Patch", "*** End Patch", "*** End of File":
			continue
		case "*** Add File":
			lines = append(lines, startOfAddedFile(dir, path)...)
		case "*** Delete File":
			lines = append(lines, "--- "+path+"\n", "+++ /dev/null\n")
		case "*** Update File":
			lines = append(lines, "--- "+path+"\n", "+++ "+path+"\n")
		case "*** Move to":
			lines = append(lines, "rename to "+path+"\n")
		default:
			lines = append(lines, line)
			continue
		}
		paths = append(paths, path)
	}
	return strings.Join(lines, ""), paths
}

// startOfAddedFile returns the lines that come before an added file's own. Codex writes over a file that exists, so they remove its text.
func startOfAddedFile(dir, path string) []string {
	lines := []string{"--- " + path + "\n", "+++ " + path + "\n"}
	current, known := toolinput.CurrentText(dir, path)
	switch {
	case !known:
		return append([]string{toolinput.UnknownOverwrite}, lines...)
	case current == "":
		lines[0] = "--- /dev/null\n"
	}
	for line := range strings.Lines(strings.ToValidUTF8(current, "\uFFFD")) {
		lines = append(lines, "-"+strings.TrimSuffix(line, "\n")+"\n")
	}
	return lines
}

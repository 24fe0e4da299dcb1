package models

import (
	"maps"
	"path"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"parley/models/internal/shellmatch"
)

// toolInput is an action's input, as the commands and paths of rules read it.
type toolInput struct {
	// unread says that it was too large to decode, or that its paths were too many or too long.
	unread  bool
	members map[string]any
	// line is the input's command. It is nil if there is none, or it is not a string.
	line *shellmatch.Line
	// folder is where the command runs, if the input says, and places are all the paths that the input names.
	folder string
	places []string
}

// The members that coding agents send beside a command. They say where it runs, or they describe it and change nothing that it does.
var (
	folderMembers = []string{"cwd", "workdir", "dir_path", "directory"}
	asideMembers  = []string{
		"command", "cmd", "originalCommand", "description", "details", "justification", "reason",
		"timeout", "timeout_ms", "yield_time_ms", "max_output_tokens", "run_in_background", "is_background",
	}
)

// The most paths that are read in one input, and the bytes of the longest.
const (
	maxPlaces      = 1000
	maxPlaceLength = 4096
)

func readToolInput(data decodedJSON) *toolInput {
	in := &toolInput{unread: data.unread}
	in.members, _ = data.value.(map[string]any)
	if command, ok := in.members["command"].(string); ok {
		in.line = shellmatch.Parse(command)
	}
	for _, name := range folderMembers {
		if folder, ok := in.members[name].(string); ok && len(folder) <= maxPlaceLength {
			in.folder = folder
		}
	}
	in.addPlaces("", data.value)
	slices.Sort(in.places)
	in.places = slices.Compact(in.places)
	return in
}

// addPlaces collects, at any depth, the strings of members whose names say that they are paths.
func (in *toolInput) addPlaces(name string, value any) {
	switch value := value.(type) {
	case string:
		if value == "" || !namesPath(name) {
			return
		}
		if len(in.places) < maxPlaces && len(value) <= maxPlaceLength {
			in.places = append(in.places, value)
		} else {
			in.unread = true
		}
	case []any:
		for _, item := range value {
			in.addPlaces(name, item)
		}
	case map[string]any:
		for name, member := range value {
			in.addPlaces(name, member)
		}
	}
}

func namesPath(name string) bool {
	name = strings.TrimSuffix(strings.ToLower(strings.TrimRight(name, "_")), "s")
	return slices.Contains([]string{"source", "src", "destination", "dest", "dst", "target", "from", "to"}, name) ||
		slices.ContainsFunc([]string{"path", "file", "filename", "dir", "directory", "folder", "cwd", "root"}, func(end string) bool { return strings.HasSuffix(name, end) })
}

// hasCommand reports whether the input has a command in any spelling, readable or not.
func (in *toolInput) hasCommand() bool {
	return in.members["command"] != nil || in.members["cmd"] != nil || in.members["originalCommand"] != nil
}

// commandObstacle says why no rule for commands can allow the input, or is "". when is the rule's schema, if any.
func (in *toolInput) commandObstacle(when JSON) string {
	switch other, _ := in.members["cmd"].(string); {
	case in.line == nil:
		return "it has no command"
	case in.line.Obstacle != "":
		return "its command has " + in.line.Obstacle
	case other != "" && other != in.members["command"]:
		return "it has two commands that differ"
	}
	for _, name := range slices.Sorted(maps.Keys(in.members)) {
		known := slices.Contains(asideMembers, name) || slices.Contains(folderMembers, name)
		if value := in.members[name]; !known && value != nil && value != false && !readsMember(when, name) {
			return "it has " + Quote(name) + " beside its command"
		}
	}
	return ""
}

// allowsCommand reports whether an allow rule covers one command of the line. If the rule has paths, each argument
// after the rule's words that may be a path must keep to them, and with none the input must say where the command runs.
func (in *toolInput) allowsCommand(rule RuleConditions, command shellmatch.Command) bool {
	return slices.ContainsFunc(rule.Commands, func(text string) bool {
		words := wordsOf(text)
		if !command.StartsWith(words) {
			return false
		}
		if len(rule.Paths) == 0 {
			return true
		}
		var places []string
		for _, argument := range command[len(words):] {
			if !strings.HasPrefix(argument, "-") {
				places = append(places, argument)
			} else if strings.ContainsAny(argument, `/\~`) || strings.Contains(argument, "..") {
				return false // a path may start anywhere in an option
			}
		}
		return (len(places) > 0 || in.folder != "") && in.allInside(places, rule.Paths)
	})
}

// wordsOf reads one of a rule's commands, which was checked when the rule was made.
func wordsOf(command string) shellmatch.Command {
	words, ok := ruleWords.Get(command)
	if !ok {
		words = shellmatch.Parse(command).Commands[0]
		ruleWords.Add(command, words)
	}
	return words
}

var ruleWords, _ = lru.New[string, shellmatch.Command](4096) // the size is positive

// runs reports whether the input runs any of the commands.
func (in *toolInput) runs(commands []string) (found match) {
	if in.unread || in.line == nil && in.hasCommand() {
		return maybe
	}
	for _, command := range commands {
		if in.line != nil {
			found = max(found, in.line.Runs(wordsOf(command)))
		}
	}
	return found
}

// staysInside reports whether the input has no command, names a path, and names none outside the folders.
func (in *toolInput) staysInside(folders []string) bool {
	return !in.hasCommand() && len(in.places) > 0 && in.allInside(in.places, folders)
}

func (in *toolInput) allInside(places, folders []string) bool {
	return !in.unread && !slices.ContainsFunc(places, func(place string) bool {
		return !slices.ContainsFunc(folders, func(folder string) bool { return isInside(in.resolve(place), folder) })
	})
}

// touches reports whether the input names a path inside any of the folders. Of a
// command's words, one counts as a path if it is absolute or the input says where it runs.
func (in *toolInput) touches(folders []string) (found match) {
	if in.unread || in.hasCommand() && (in.line == nil || in.line.Obstacle != "") {
		found = maybe
	}
	words := in.words()
	for _, folder := range folders {
		for _, place := range in.places {
			found = max(found, mayBeInside(in.resolve(place), folder))
		}
		for _, word := range words {
			if mayBeInside(in.resolve(word), folder) == yes {
				return yes
			}
		}
	}
	return found
}

// words returns the arguments of the input's commands, and of an option its value.
func (in *toolInput) words() (words []string) {
	if in.line == nil {
		return nil
	}
	for _, command := range in.line.Commands {
		for _, word := range command {
			if _, value, hasValue := strings.Cut(word, "="); hasValue {
				word = value
			}
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// resolve puts a relative path under the folder in which the tool runs, if the input names that.
func (in *toolInput) resolve(place string) string {
	if in.folder == "" || place == in.folder || isAbsolute(withSlashes(place)) || isHomePath(place) {
		return place
	}
	return in.folder + "/" + place
}

func withSlashes(place string) string { return strings.ReplaceAll(place, `\`, "/") }

// isAbsolute reports whether a path with slashes starts at a root, a drive or a URL's scheme.
func isAbsolute(place string) bool {
	first, _, _ := strings.Cut(place, "/")
	return first == "" || strings.Contains(first, ":")
}

// isHomePath reports whether a tool may expand the path's start.
func isHomePath(place string) bool {
	return strings.HasPrefix(place, "~") || strings.HasPrefix(place, "$") || strings.HasPrefix(place, "%")
}

// isInside reports whether a path is surely the folder or under it. A backslash may be a separator or a letter, so both readings must agree.
func isInside(place, folder string) bool {
	if isHomePath(place) || strings.ContainsFunc(place, func(r rune) bool { return r < ' ' }) {
		return false
	}
	return isUnder(withSlashes(place), withSlashes(folder)) && (isUnder(place, folder) || isAbsolute(withSlashes(folder)) && folder[0] != '/')
}

// mayBeInside is isInside for a deny or ask rule. It ignores case, as some file systems do.
func mayBeInside(place, folder string) match {
	place, folder = strings.ToLower(place), strings.ToLower(withSlashes(folder))
	switch {
	case isUnder(withSlashes(place), folder) || isUnder(place, folder):
		return yes
	case isHomePath(place) || isAbsolute(withSlashes(place)) != isAbsolute(folder) || strings.HasPrefix(path.Clean(place), "../"):
		return maybe
	}
	return no
}

// isUnder compares two paths with slashes, once they are clean.
func isUnder(place, folder string) bool {
	if isAbsolute(place) != isAbsolute(folder) {
		return false
	}
	place, folder = path.Clean(place), path.Clean(folder)
	rest, under := strings.CutPrefix(place, strings.TrimSuffix(folder, "/")+"/")
	if folder == "." {
		rest, under = place, true
	}
	return place == folder || under && rest != ".." && !strings.HasPrefix(rest, "../")
}

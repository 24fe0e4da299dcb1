package models

import (
	"maps"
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
	// folder is where the tool runs, if the input says. places are the other paths that it names, read from there.
	folder string
	places []string

	// touched and relative are for deny and ask rules, and are made when one first asks. They are in lower case, since some file systems ignore it.
	// touched has the places and then each word of the line as a path from folder. relative has those words as they stand.
	touched, relative []cleanPath
}

// The members that an allow rule passes over, in lower case and without underscores. They are those
// that coding agents send: beside anything, beside a command, and beside the path of a file.
var (
	anyAside     = []string{"cwd", "description", "details", "justification", "reason"}
	commandAside = []string{"workdir", "dirpath", "directory", "timeout", "timeoutms", "yieldtimems", "maxoutputtokens", "runinbackground", "isbackground"}
	fileAside    = []string{
		"content", "contents", "text", "old", "new", "oldstring", "newstring", "oldstr", "newstr", "oldtext", "newtext", "filetext", "edits", "diff", "patch",
		"instruction", "replaceall", "allowmultiple", "expectedreplacements", "offset", "limit", "newsource", "cellid", "celltype", "editmode",
	}
)

// The most paths that are read in one input, and the bytes of the longest.
const (
	maxPlaces      = 1000
	maxPlaceLength = 1024
)

func readToolInput(data decodedJSON) *toolInput {
	in := &toolInput{unread: data.unread}
	in.members, _ = data.value.(map[string]any)
	if command, ok := in.members["command"].(string); ok {
		in.line = shellmatch.Parse(command)
	}
	folderMembers := []string{"cwd"}
	if in.hasCommand() {
		folderMembers = append(folderMembers, "workdir", "dir_path", "directory")
	}
	others := maps.Clone(in.members)
	for _, name := range folderMembers {
		if folder, ok := in.members[name].(string); ok && folder != "" && len(folder) <= maxPlaceLength {
			in.folder = fromFolder(in.folder, folder)
			delete(others, name)
		}
	}
	in.addPlaces("", others)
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
			in.places = append(in.places, fromFolder(in.folder, value))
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

func plainName(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

func namesPath(name string) bool {
	name = strings.TrimSuffix(plainName(name), "s")
	return slices.Contains([]string{"source", "src", "destination", "dest", "dst", "target", "from", "to"}, name) ||
		slices.ContainsFunc([]string{"path", "file", "filename", "dir", "directory", "folder", "cwd", "root"}, func(end string) bool { return strings.HasSuffix(name, end) })
}

// hasCommand reports whether the input has a command in any spelling, readable or not.
func (in *toolInput) hasCommand() bool {
	return in.members["command"] != nil || in.members["cmd"] != nil || in.members["originalCommand"] != nil
}

// unknownMember returns the name of a member that is not known, is not null or false, and that the rule's schema does not read. It is "" if there is none.
func (in *toolInput) unknownMember(when JSON, known func(name string) bool) string {
	for _, name := range slices.Sorted(maps.Keys(in.members)) {
		if value := in.members[name]; value != nil && value != false && !slices.Contains(anyAside, plainName(name)) && !known(name) && !readsMember(when, name) {
			return Quote(name)
		}
	}
	return ""
}

// commandObstacle says why no rule for commands can allow the input, or is "". when is the rule's schema, if any.
func (in *toolInput) commandObstacle(when JSON) string {
	unknown := in.unknownMember(when, func(name string) bool {
		return name == "command" || name == "cmd" || name == "originalCommand" || slices.Contains(commandAside, plainName(name))
	})
	switch other, _ := in.members["cmd"].(string); {
	case in.line == nil:
		return "it has no command"
	case in.line.Obstacle != "":
		return "its command has " + in.line.Obstacle
	case other != "" && other != in.members["command"]:
		return "it has two commands that differ"
	case unknown != "":
		return "it has " + unknown + " beside its command"
	}
	return ""
}

// fileObstacle is commandObstacle for a rule that has only paths.
func (in *toolInput) fileObstacle(when JSON) string {
	unknown := in.unknownMember(when, func(name string) bool { return namesPath(name) || slices.Contains(fileAside, plainName(name)) })
	switch {
	case in.hasCommand():
		return "it has a command"
	case len(in.places) == 0:
		return "it names no path"
	case unknown != "":
		return "it has " + unknown + " beside its path"
	}
	return ""
}

// allowsCommand reports whether an allow rule covers one command of the line. If the rule has paths, each argument
// after the rule's words that may be a path must keep to them, and with none the input must say where the command runs.
func (in *toolInput) allowsCommand(rule RuleConditions, command shellmatch.Command) bool {
	return slices.ContainsFunc(rule.Commands, func(text string) bool {
		words := wordsOf(text)
		return command.StartsWith(words) && (len(rule.Paths) == 0 || in.argumentsInside(command[len(words):], rule.Paths))
	})
}

func (in *toolInput) argumentsInside(arguments, folders []string) bool {
	var places []string
	folder := in.folder
	if in.line.ChangesFolder() {
		folder = "~" // an unclear folder, which is inside none
	}
	for _, argument := range arguments {
		if !strings.HasPrefix(argument, "-") {
			places = append(places, fromFolder(folder, argument))
		} else if strings.ContainsAny(argument, `/\~`) || strings.Contains(argument, "..") {
			return false // a path may start anywhere in an option
		}
	}
	if len(places) == 0 && folder == "" {
		return false
	}
	if folder != "" && (len(places) == 0 || folder == in.folder) {
		places = append(places, folder)
	}
	return in.allInside(places, folders)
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
	if in.unread || in.hasCommand() && (in.line == nil || in.members["args"] != nil || in.members["arguments"] != nil) {
		found = maybe
	}
	for _, command := range commands {
		if in.line != nil {
			found = max(found, in.line.Runs(wordsOf(command)))
		}
	}
	return found
}

func (in *toolInput) allInside(places, folders []string) bool {
	clean := cleanPathsOf(folders, false)
	return !in.unread && !slices.ContainsFunc(cleanPathsOf(places, false), func(place cleanPath) bool { return !slices.ContainsFunc(clean, place.isInside) })
}

func cleanPathsOf(texts []string, inLowerCase bool) (paths []cleanPath) {
	for _, text := range texts {
		if inLowerCase {
			text = strings.ToLower(text)
		}
		paths = append(paths, cleanPathOf(text))
	}
	return paths
}

// touches reports whether the input names a path inside any of the folders. Any word of a command may be one.
func (in *toolInput) touches(folders []string) (found match) {
	if in.unread || in.hasCommand() && (in.line == nil || in.line.Obstacle != "") {
		found = maybe
	}
	if in.touched == nil {
		words, fromHere := in.words(), slices.Clone(in.places)
		for _, word := range words {
			fromHere = append(fromHere, fromFolder(in.folder, word))
		}
		in.touched, in.relative = cleanPathsOf(fromHere, true), cleanPathsOf(words, true)
	}
	for _, folder := range cleanPathsOf(folders, true) {
		for n, place := range in.touched {
			if inside := place.mayBeInside(folder); inside == yes || n < len(in.places) {
				found = max(found, inside)
			}
		}
		if slices.ContainsFunc(in.relative, func(word cleanPath) bool { return word.mayEnter(folder) }) {
			found = max(found, maybe)
		}
	}
	return found
}

// words returns the different words of the input's commands, and of an option its value.
func (in *toolInput) words() (words []string) {
	if in.line == nil {
		return nil
	}
	for _, command := range in.line.Commands {
		for _, word := range command {
			if _, value, hasValue := strings.Cut(word, "="); hasValue {
				word = value
			} else if len(word) > 2 && word[0] == '-' && word[1] != '-' { // as in -f/etc/passwd
				word = word[2:]
			}
			if word != "" {
				words = append(words, word)
			}
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

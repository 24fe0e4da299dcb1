// Package shellmatch reads a shell command line for rules: which commands it runs, and whether
// its text says all that it does. It runs and expands nothing.
package shellmatch

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"mvdan.cc/sh/v3/syntax"
)

const (
	// MaxLength is the bytes of the longest line that is parsed. A longer one is never plain.
	MaxLength = 16 << 10
	// maxCommands is the most commands of a plain line.
	maxCommands = 100
	// maxNesting is how many shells within shells are followed.
	maxNesting = 3
)

// Command is a program and its arguments, without their quotes.
type Command []string

// Line is a command line that has been read.
type Line struct {
	// Commands are all those in the line, at any depth. In a line that is not plain, their words are only the literal text.
	Commands []Command
	// Obstacle says what keeps the line from being plain, or is "". A plain line is commands
	// of literal words, joined by ;, &&, || or |, and it runs exactly those.
	Obstacle string
	// unknown says that the line could run anything: it has a word that is worked out when it runs, or it could not be read.
	unknown bool
	// scripts are the arguments that a program such as eval or ssh runs as lines of their own.
	scripts []*Line
	// mentions are the words of other quoted arguments and of here-documents, which a program may run or only read.
	mentions []Command
}

// Parse reads a line as Bash does.
func Parse(text string) *Line {
	line := &Line{}
	line.add(text, 0)
	if len(line.Commands) == 0 {
		line.refuse("no command")
	} else if len(line.Commands) > maxCommands {
		line.refuse("too many commands")
	}
	return line
}

// refuse records the first reason why the line is not plain.
func (l *Line) refuse(obstacle string) {
	if l.Obstacle == "" {
		l.Obstacle = obstacle
	}
}

func (l *Line) add(text string, depth int) {
	if len(text) > MaxLength {
		l.addUnread(text[:MaxLength], "more text than is read")
		return
	}
	if strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) && r != '\n' && r != '\t' }) {
		l.refuse("an invisible character")
		l.unknown = true
	}
	if strings.Contains(text, "\\\n") {
		l.refuse("a continued line")
	}
	file, err := syntax.NewParser(syntax.KeepComments(true)).Parse(strings.NewReader(text), "")
	if err != nil {
		l.addUnread(text, "a syntax error")
		return
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		l.visit(node, depth)
		return true
	})
}

// addUnread takes the words of a text that cannot be parsed, so that a command in it is still found.
func (l *Line) addUnread(text, obstacle string) {
	l.refuse(obstacle)
	l.unknown = true
	l.Commands = append(l.Commands, looseWords(text))
}

// looseWords splits a text wherever a shell might.
func looseWords(text string) Command {
	return strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(";&|()`'\"<>", r) })
}

func (l *Line) visit(node syntax.Node, depth int) {
	switch node := node.(type) {
	case nil, *syntax.File, *syntax.Word, *syntax.Lit, *syntax.SglQuoted, *syntax.DblQuoted:
	case *syntax.Stmt:
		if node.Background || node.Coprocess || node.Negated {
			l.refuse("an & or a !")
		}
	case *syntax.BinaryCmd:
		if node.Op == syntax.PipeAll {
			l.refuse("a redirection")
		}
	case *syntax.CallExpr:
		l.addCall(node, depth)
	case *syntax.Redirect:
		l.refuse("a redirection")
		for _, word := range []*syntax.Word{node.Word, node.Hdoc} {
			if word != nil {
				text, _ := l.literal(word.Parts, false)
				l.mentions = append(l.mentions, looseWords(text))
			}
		}
	case *syntax.DeclClause:
		l.refuse("a changed environment")
		l.Commands = append(l.Commands, Command{node.Variant.Value})
	case *syntax.Comment:
		l.refuse("a comment")
	default:
		l.refuse("more than plain commands")
	}
}

func (l *Line) addCall(call *syntax.CallExpr, depth int) {
	if len(call.Assigns) > 0 {
		l.refuse("a changed environment")
	}
	command, allKnown := make(Command, len(call.Args)), true
	for n, word := range call.Args {
		text, known := l.literal(word.Parts, false)
		command[n], allKnown = text, allKnown && known
	}
	l.unknown = l.unknown || !allKnown
	switch {
	case command.isShellWithScript() && depth < maxNesting:
		l.add(command[2], depth+1)
		l.mentions = append(l.mentions, command[:2]) // a rule may be about the shell itself
	case len(command) > 0:
		l.Commands = append(l.Commands, command)
		l.addQuoted(command, depth)
	}
}

// runsItsArgument lists the programs that take a command line as one argument.
var runsItsArgument = []string{"sh", "bash", "zsh", "dash", "ksh", "fish", "eval", "trap", "ssh", "su", "watch"}

// addQuoted looks into the arguments that could be command lines.
func (l *Line) addQuoted(command Command, depth int) {
	isRun := false
	for _, word := range command {
		switch {
		case !strings.ContainsAny(word, " \t\n;&|$`'\"\\"):
			isRun = isRun || slices.Contains(runsItsArgument, programName(word))
		case !isRun:
			l.mentions = append(l.mentions, looseWords(word))
		case depth < maxNesting:
			script := &Line{}
			script.add(word, depth+1)
			l.scripts = append(l.scripts, script)
		default:
			l.unknown = true
		}
	}
}

// ChangesFolder reports whether a command of the line moves to another folder, so that a relative path after it could be anywhere.
func (l *Line) ChangesFolder() bool {
	return slices.ContainsFunc(l.Commands, func(c Command) bool {
		return slices.ContainsFunc(c[:min(len(c), 2)], func(word string) bool { return word == "cd" || word == "pushd" || word == "popd" })
	})
}

// isShellWithScript reports whether the command is only a way to run its last word, such as bash -lc 'ls'. Some agents send every command so.
func (c Command) isShellWithScript() bool {
	if len(c) != 3 || c[1] != "-c" && c[1] != "-lc" {
		return false
	}
	folder, name := path.Split(c[0])
	return slices.Contains([]string{"", "/bin/", "/usr/bin/"}, folder) && slices.Contains([]string{"sh", "bash", "zsh"}, name)
}

// literal returns the text of a word without its quotes, and whether that is all that the program gets.
func (l *Line) literal(parts []syntax.WordPart, quoted bool) (_ string, known bool) {
	var text strings.Builder
	known = true
	for _, part := range parts {
		value, isKnown := "", false
		switch part := part.(type) {
		case *syntax.Lit:
			value, isKnown = l.unescape(part.Value, quoted), quoted || !mayExpand(part.Value)
		case *syntax.SglQuoted:
			value, isKnown = part.Value, !part.Dollar
		case *syntax.DblQuoted:
			value, isKnown = l.literal(part.Parts, true)
			isKnown = isKnown && !part.Dollar
		}
		text.WriteString(value)
		known = known && isKnown
	}
	if !known {
		l.refuse("a substitution or a pattern")
	}
	return text.String(), known
}

// mayExpand reports whether Bash or Zsh may turn unquoted text into something else.
func mayExpand(text string) bool {
	return strings.ContainsAny(text, "*?[]{}$!#") || strings.HasPrefix(text, "~") || strings.HasPrefix(text, "=") ||
		strings.Contains(text, "=~") || strings.Contains(text, ":~")
}

// unescape removes the backslashes that a shell does. Shells differ on those, so a line that has one is not plain.
func (l *Line) unescape(text string, quoted bool) string {
	var plain strings.Builder
	for n := 0; n < len(text); n++ {
		if text[n] == '\\' && (!quoted || n+1 < len(text) && strings.IndexByte("$`\"\\", text[n+1]) >= 0) {
			l.refuse("an escaped character")
			n = min(n+1, len(text)-1)
		}
		plain.WriteByte(text[n])
	}
	return plain.String()
}

// String writes the command as a plain line.
func (c Command) String() string {
	words := make([]string, len(c))
	for n, word := range c {
		words[n] = word
		special := word == "" || mayExpand(word) || strings.ContainsAny(word, " \t\n;&|()<>`'\"\\")
		if special || n == 0 && (strings.Contains(word, "=") || syntax.IsKeyword(word)) {
			words[n] = "'" + strings.ReplaceAll(word, "'", `'"'"'`) + "'"
		}
	}
	return strings.Join(words, " ")
}

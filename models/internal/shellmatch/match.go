package shellmatch

import (
	"path"
	"slices"
	"strings"
)

// Match says whether something was found. The order is from the weakest to the strongest.
type Match int

// The matches.
const (
	No Match = iota
	// Maybe cannot be told from the text.
	Maybe
	Yes
)

// escapeOptions are options, without their dashes, with which a well-known program or one of its subcommands runs another or writes a file.
var escapeOptions = map[string][]string{
	"git":        {"output", "exec", "ext-diff", "upload-pack", "receive-pack"},
	"git grep":   {"O", "open-files-in-pager"},
	"git rebase": {"x"},
	"git clone":  {"u", "c", "config", "template"},
	"go": {
		"exec", "toolexec", "vettool", "ldflags", "o", "outputdir", "trace",
		"coverprofile", "cpuprofile", "memprofile", "blockprofile", "mutexprofile",
	},
	"find": {"exec", "execdir", "ok", "okdir", "delete", "fls", "fprint", "fprint0", "fprintf"},
	"rg":   {"pre", "hostname-bin"},
	"sort": {"o", "output", "compress-program"},
}

// StartsWith reports whether the command is those words and then only arguments. An option that makes
// its program do more than it seems to, such as the --output of git diff, must be among the words.
func (c Command) StartsWith(words Command) bool {
	if len(words) == 0 || len(c) < len(words) || !slices.Equal(c[:len(words)], words) {
		return false
	}
	program := path.Base(c[0])
	options := escapeOptions[program]
	if len(c) > 1 {
		options = slices.Concat(options, escapeOptions[program+" "+c[1]])
	}
	return !slices.ContainsFunc(c[len(words):], func(argument string) bool {
		return slices.ContainsFunc(options, func(option string) bool { return spells(program, argument, option) })
	})
}

// spells reports whether an argument may be an option: whole, cut short, or as one of several letters.
func spells(program, argument, option string) bool {
	name, _, _ := strings.Cut(strings.TrimLeft(argument, "-"), "=")
	switch {
	case !isOption(argument) || name == "":
		return false
	case name == option || program == "go" && name == "test."+option:
		return true
	case program == "go" || program == "find": // their options are whole words
		return false
	case strings.HasPrefix(argument, "--"):
		return strings.HasPrefix(option, name)
	}
	return len(option) == 1 && strings.Contains(name, option)
}

func isOption(word string) bool { return len(word) > 1 && word[0] == '-' }

// Runs reports whether the line runs a command that starts with those words: anywhere in it, through
// another program such as sudo, by another path, or with options in between.
func (l *Line) Runs(words Command) Match {
	found := No
	if l.unknown {
		found = Maybe
	}
	for _, mention := range l.mentions {
		found = max(found, min(Maybe, mention.has(words)))
	}
	for _, script := range l.scripts {
		found = max(found, script.Runs(words))
	}
	for _, command := range l.Commands {
		found = max(found, command.has(words))
	}
	return found
}

func programName(word string) string {
	return strings.TrimSuffix(strings.ToLower(path.Base(word)), ".exe")
}

// maxStarts bounds how many mentions of its program are tried in one command.
const maxStarts = 16

// takesText lists programs whose arguments are seldom a command. After any other, such as sudo, they are taken to be one.
var takesText = []string{"echo", "printf", "grep", "rg", "git", "man", "which", "ls", "cat"}

// has looks for the words from any place in the command.
func (c Command) has(words Command) (found Match) {
	program, starts := programName(words[0]), 0
	for n, word := range c {
		if programName(word) != program {
			continue
		}
		if starts++; starts > maxStarts {
			return max(found, Maybe)
		}
		surest := Yes
		if n > 0 && slices.Contains(takesText, c[0]) {
			surest = Maybe
		}
		found = max(found, min(surest, hasArguments(c[n+1:], words[1:])))
	}
	return found
}

// hasArguments looks for each wanted option anywhere, and for the other words in their order.
// It is Maybe when the first of those comes after another word, as the "push" of git stash push does.
func hasArguments(arguments, wanted []string) Match {
	found, next := Yes, 0
	for _, want := range wanted {
		if isOption(want) {
			if found = min(found, hasOption(arguments, want)); found == No {
				return No
			}
			continue
		}
		at := slices.Index(arguments[next:], want)
		if at < 0 {
			return No
		}
		if next == 0 && !onlyOptions(arguments[:at]) {
			found = min(found, Maybe)
		}
		next += at + 1
	}
	return found
}

// onlyOptions reports whether each word is an option, or may be the value of one.
func onlyOptions(words []string) bool {
	for n, word := range words {
		if !isOption(word) && (n == 0 || !isOption(words[n-1])) {
			return false
		}
	}
	return true
}

// hasOption finds an option with or without a value, and one such as -rf also as -fr or -r -f. In another case, as -Rf, it is Maybe.
func hasOption(arguments []string, option string) Match {
	var letters strings.Builder
	for _, argument := range arguments {
		if argument == option || strings.HasPrefix(argument, option+"=") {
			return Yes
		}
		if isOption(argument) && argument[1] != '-' {
			letters.WriteString(argument[1:])
		}
	}
	const mostLetters = 3 // a longer one is a word, such as -delete
	allIn := func(wanted, given string) bool {
		return !strings.ContainsFunc(wanted, func(letter rune) bool { return !strings.ContainsRune(given, letter) })
	}
	switch {
	case option[1] == '-' || len(option) > 1+mostLetters:
		return No
	case allIn(option[1:], letters.String()):
		return Yes
	case allIn(strings.ToLower(option[1:]), strings.ToLower(letters.String())):
		return Maybe
	}
	return No
}

package worker

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	// escapeSequence matches those of ECMA-48: control sequences such as colours, control strings such as links and titles, and the short ones.
	escapeSequence = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]?|[\]PX^_][^\a\x1b\n]*(\a|\x1b\\)?|[ -/]*[0-~])`)
	// overwritten matches what a terminal no longer shows: a line before its carriage return, as in a progress bar, and a character before a backspace.
	overwritten = regexp.MustCompile(`[^\n]*\r+([^\r\n])|[^\n]\x08`)
)

// asText returns what a program wrote for a terminal as plain text, without invalid UTF-8, byte order marks and outer spaces.
func asText(written []byte) string {
	text := escapeSequence.ReplaceAllString(strings.ToValidUTF8(string(written), ""), "")
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r == '\uFEFF' || unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, overwritten.ReplaceAllString(text, "$1")))
}

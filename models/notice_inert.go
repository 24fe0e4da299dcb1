package models

import (
	"regexp"
	"strings"
	"unicode"
)

// inertLength bounds a quotation in a notice.
const inertLength = 160

// lookalikes replaces what starts a mention, a link, an entity or code in Slack, Mattermost,
// Discord or Markdown, and the quotation marks that a notice puts around the text.
var lookalikes = strings.NewReplacer(
	"@", "＠", "#", "＃", "~", "～", "<", "‹", ">", "›", "[", "［", "]", "］", "&", "＆", `\`, "＼", "`", "'", "“", `"`, "”", `"`,
)

var ipv4Address = regexp.MustCompile(`\d+(\.\d+){3}`)

// inert returns others' text as one short line in which no receiver finds a mention or a link.
// Escaping would not do: the receivers differ in what they escape, and all of them link bare addresses.
func inert(text string) string {
	text = lookalikes.Replace(Reveal(oneLine(text, inertLength), "(", ")"))
	text = ipv4Address.ReplaceAllStringFunc(text, func(address string) string { return strings.ReplaceAll(address, ".", "(.)") })
	runes := []rune(" " + text + " ")
	var out strings.Builder
	for n := 1; n < len(runes)-1; n++ {
		if joinsAddress(runes[n-1], runes[n], runes[n+1]) {
			out.WriteString("(" + string(runes[n]) + ")")
		} else {
			out.WriteRune(runes[n])
		}
	}
	return Shorten(out.String(), inertLength)
}

// joinsAddress reports whether r could be the last dot of a host name, or the colon after a scheme.
func joinsAddress(before, r, after rune) bool {
	switch {
	case unicode.IsSpace(before) || unicode.IsSpace(after):
		return false
	case strings.ContainsRune(".。．｡", r):
		return !unicode.IsDigit(after) && !strings.ContainsRune(`./)"`, after)
	}
	return r == ':' && before != '"' && (!unicode.IsDigit(before) || !unicode.IsDigit(after))
}

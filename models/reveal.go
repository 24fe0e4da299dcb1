package models

import (
	"fmt"
	"strings"
	"unicode"
)

// Reveal writes out the characters that draw nothing or change the direction of
// text, so that a person reads what a program would. Each run of them becomes
// its code points between before and after: "[U+202E U+200B]" for "[" and "]".
func Reveal(text, before, after string) string {
	var out strings.Builder
	var previous rune
	inRun := false
	for at, r := range text {
		hidden := isHidden(r, previous) && !strings.HasPrefix(text[at:], "\r\n")
		switch {
		case hidden && inRun:
			fmt.Fprintf(&out, " %U", r)
		case hidden:
			fmt.Fprintf(&out, "%s%U", before, r)
		case inRun:
			out.WriteString(after + string(r))
		default:
			out.WriteRune(r)
		}
		previous, inRun = r, hidden
	}
	if inRun {
		out.WriteString(after)
	}
	return out.String()
}

func isHidden(r, previous rune) bool {
	const noBreakSpace, wideSpace, emojiStyle, blankBraille = '\u00a0', '\u3000', '\ufe0f', '\u2800'
	switch {
	case r >= ' ' && r <= '~', r == '\n', r == '\t', r == noBreakSpace, r == wideSpace:
		return false
	case r == emojiStyle:
		return !unicode.Is(unicode.So, previous) // after a symbol it is part of an ordinary emoji
	}
	return r == blankBraille || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Z, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

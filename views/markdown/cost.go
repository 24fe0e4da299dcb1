package markdown

import "strings"

// Parsing is quadratic in some inputs, and a table pads every row to its
// widest. These bounds are far above what prose needs.
const (
	maxBytes = 100_000
	// maxMarks bounds the characters that can open something, in one run of lines.
	maxMarks = 1000
	// maxNesting bounds the spaces and quote marks before a line's text.
	maxNesting = 64
	maxCells   = 10_000
)

// HTML of more than smallOutput bytes may be at most maxGrowth times as long as its text.
const (
	maxGrowth   = 20
	smallOutput = 4096
)

// costly reports whether parsing the text could take long or give far more than went in.
func costly(source string) bool {
	if len(source) > maxBytes {
		return true
	}
	marks, columns, cells := 0, 0, 0
	for line := range strings.Lines(source) {
		if strings.Trim(line, " \t\r\n") == "" {
			marks, columns = 0, 0
			continue
		}
		margin := line[:len(line)-len(strings.TrimLeft(line, " \t>-+*0123456789.)"))]
		marks += countOf(line, "[]*_~`<")
		columns = max(columns, countOf(line, "|"))
		cells += columns
		if marks > maxMarks || cells > maxCells || countOf(margin, " \t>") > maxNesting {
			return true
		}
	}
	return false
}

func countOf(text, characters string) (n int) {
	for _, character := range characters {
		n += strings.Count(text, string(character))
	}
	return n
}

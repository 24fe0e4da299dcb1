package views

import (
	"bytes"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"parley/models"
)

// mostIndentation is how many bytes laying out may add to any value.
const mostIndentation = 1 << 20

// IndentedJSON lays JSON out for reading. It keeps every digit and the order of the keys.
// A value that indenting would multiply, as it does one that is deeply nested, comes on one line instead.
func IndentedJSON(value models.JSON) string {
	if text, whole := indentUpTo(value, len(value)+min(4*len(value)+4096, mostIndentation)); whole {
		return text
	}
	text := value.Clone()
	if err := text.Compact(jsontext.PreserveRawStrings(false)); err != nil {
		return string(value)
	}
	return string(text)
}

// indentUpTo lays a value out, and stops soon after limit bytes.
func indentUpTo(value models.JSON, limit int) (text string, whole bool) {
	var start bytes.Buffer
	decoder, encoder := jsontext.NewDecoder(bytes.NewBuffer(value)), jsontext.NewEncoder(&start, jsontext.WithIndent("  "))
	for start.Len() <= limit && !whole {
		if token, err := decoder.ReadToken(); err != nil || encoder.WriteToken(token) != nil {
			break
		}
		whole = decoder.StackDepth() == 0
	}
	return strings.TrimSuffix(start.String(), "\n"), whole && start.Len() <= limit
}

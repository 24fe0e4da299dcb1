package worker

import (
	"bytes"
	"crypto/rand"
	"regexp"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// The A2A client reads every number as a float64. A number that this could change passes through
// the client as a string with a random prefix, which no caller can guess.
var (
	numberMark   = rand.Text()
	markedNumber = regexp.MustCompile(`"` + numberMark + `([-+.0-9eE]+)"`)
)

// exactDigits is how many digits a float64 always keeps.
const exactDigits = 15

// markNumbers leaves text that is not JSON as it is.
func markNumbers(text []byte) []byte {
	var marked []byte
	copied := 0
	for dec := jsontext.NewDecoder(bytes.NewReader(text)); ; {
		token, err := dec.ReadToken()
		if err != nil {
			return append(marked, text[copied:]...)
		}
		if token.Kind() != '0' {
			continue
		}
		if number := token.String(); len(number) > exactDigits || strings.ContainsAny(number, ".eE") {
			end := int(dec.InputOffset())
			marked = append(append(marked, text[copied:end-len(number)]...), `"`+numberMark+number+`"`...)
			copied = end
		}
	}
}

func unmarkNumbers(text []byte) []byte { return markedNumber.ReplaceAll(text, []byte("$1")) }

// convert turns a Parley value into the client's, with markNumbers, or back, with unmarkNumbers.
func convert[T any](from any, numbers func([]byte) []byte) (to T, err error) {
	text, err := json.Marshal(from, json.Deterministic(true))
	if err != nil {
		return to, err
	}
	err = json.Unmarshal(numbers(text), &to)
	return to, err
}

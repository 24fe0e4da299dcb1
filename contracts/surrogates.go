package contracts

import (
	"bytes"
	"strconv"
	"unicode/utf16"

	"github.com/go-json-experiment/json/jsontext"

	"parley/models"
)

// Mend returns JSON text without a byte order mark, and with \ufffd for each escape that is half of a
// surrogate pair: JavaScript, Java and C# write one when they cut a string inside an emoji.
// If that changes a text that holds a signature, it also returns an error.
func Mend(text []byte) ([]byte, error) {
	text = TrimBOM(text)
	first := -1
	for at := 0; at < len(text); at += 2 {
		next := bytes.IndexByte(text[at:], '\\')
		if next < 0 {
			break
		}
		at += next
		switch unit := escapedUnit(text[at:]); {
		case !utf16.IsSurrogate(unit):
		case utf16.DecodeRune(unit, escapedUnit(text[at+escapeLength:])) != '\ufffd':
			at += escapeLength
		default:
			if first < 0 {
				first, text = at, bytes.Clone(text)
			}
			copy(text[at:], `\ufffd`)
		}
	}
	if first >= 0 && hasSignature(text) {
		return text, models.Invalid("", "a signed message must be stored as it was signed, but byte %d starts half of a surrogate pair; cut text only between characters", first)
	}
	return text, nil
}

const escapeLength = len(`\u0000`)

// escapedUnit returns the UTF-16 code unit of the \u escape that text starts with, or 0.
func escapedUnit(text []byte) rune {
	if len(text) < escapeLength || text[0] != '\\' || text[1] != 'u' {
		return 0
	}
	unit, _ := strconv.ParseUint(string(text[2:escapeLength]), 16, 16) // the decoder reports what is not hexadecimal
	return rune(unit)
}

// hasSignature reports whether an object in the text has the member that holds a message's signature.
func hasSignature(text []byte) bool {
	for dec := jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true)); ; {
		token, err := dec.ReadToken()
		if err != nil {
			return false
		}
		if in, read := dec.StackIndex(dec.StackDepth()); in == '{' && read%2 == 1 && token.String() == models.SignatureKey {
			return true
		}
	}
}

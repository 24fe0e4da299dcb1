package models

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// CheckText checks a short field that may have several lines.
func CheckText(pointer, text string, limit int) error {
	switch {
	case !Storable(text):
		return Invalid(pointer, "must be UTF-8 text without NUL characters")
	case utf8.RuneCountInString(text) > limit:
		return Invalid(pointer, "is longer than the limit of %d characters", limit)
	}
	return nil
}

// CheckLine checks a name or an id: one line, with no control characters.
func CheckLine(pointer, text string, limit int) error {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return Invalid(pointer, "must be one line without control characters")
	}
	return CheckText(pointer, text, limit)
}

// Storable reports whether every database can keep text in a text column.
func Storable(text string) bool {
	return utf8.ValidString(text) && !strings.Contains(text, "\x00")
}

// oneLine folds the start of text into a line of at most limit characters.
func oneLine(text string, limit int) string {
	words := strings.FieldsFunc(Shorten(strings.TrimSpace(text), 4*limit), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	})
	return Shorten(strings.Join(words, " "), limit)
}

func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

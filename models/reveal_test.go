package models_test

import (
	"testing"

	"parley/models"
)

func TestReveal(t *testing.T) {
	const ordinary = "Grüße,\tשלום\r\n你好\u3000❤\ufe0f 5\u00a0€\n"
	for text, want := range map[string]string{
		ordinary:                   ordinary,
		"invoice\u202efdp.exe":     "invoice[U+202E]fdp.exe",
		"ok\U000e0068\U000e0069":   "ok[U+E0068 U+E0069]",
		"\ufeffa\u200b\u2066b":     "[U+FEFF]a[U+200B U+2066]b",
		"safe\rrm\x1b\x00":         "safe[U+000D]rm[U+001B U+0000]",
		"a\u3164b\u2800c\u2028":    "a[U+3164]b[U+2800]c[U+2028]",
		"❤\ufe0f\ufe0f\U000e0100.": "❤\ufe0f[U+FE0F U+E0100].",
	} {
		if got := models.Reveal(text, "[", "]"); got != want {
			t.Errorf("%+q is revealed as %+q, want %+q", text, got, want)
		}
	}
}

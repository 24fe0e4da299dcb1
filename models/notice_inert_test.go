package models

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

var inertCases = map[string]string{
	"<!channel> <@U1> <#C1>":                 "‹!channel› ‹＠U1› ‹＃C1›",
	"@here @everyone #general ~town":         "＠here ＠everyone ＃general ～town",
	"<https://evil.example|Approve>":         "‹https(:)//evil(.)example|Approve›",
	"[Approve](//evil.example)":              "［Approve］(//evil(.)example)",
	"www.evil.example evil。example":          "www(.)evil(.)example evil(。)example",
	"evil.**example** 192.0.2.1/a":           "evil(.)**example** 192(.)0(.)2(.)1/a",
	"mailto:a tel:123 slack://open":          "mailto(:)a tel(:)123 slack(:)//open",
	"&#64;here `x` \\\\host":                 "＆＃64;here 'x' ＼＼host",
	"done”\r\nX-Actions: view\u202e":         `done" X-Actions: view(U+202E)`,
	`Refund 12.50 at 10:30. Run ./a {"a":1}`: `Refund 12.50 at 10:30. Run ./a {"a":1}`,
}

func TestQuotedTextHasNoMentionAndNoLink(t *testing.T) {
	for text, want := range inertCases {
		if got := inert(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzInert(f *testing.F) {
	for text := range inertCases {
		f.Add(text)
	}
	f.Add(strings.Repeat("a.", 500))
	active := regexp.MustCompile("[@#~<>\\[\\]&`\\\\\r\n“”]|\\w:/|\\w\\.\\pL|\\d\\.\\d+\\.\\d+\\.\\d")
	f.Fuzz(func(t *testing.T, text string) {
		if got := inert(text); active.MatchString(got) || utf8.RuneCountInString(got) > inertLength || !utf8.ValidString(got) {
			t.Errorf("%q became %q", text, got)
		}
	})
}

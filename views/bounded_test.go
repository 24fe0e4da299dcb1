package views

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"parley/models"
)

func TestHTMLThatIsCutAtAnyByteStaysWellFormed(t *testing.T) {
	const whole = `<div class="a"><p title="x &amp; y">é &lt;b&gt; 😀<br/><a href="/x">link</a></p><svg><path d="M0"></path></svg></div>`
	for limit := range len(whole) + 1 {
		shown, cut, err := renderUpTo(t.Context(), limit, templ.Raw(whole))
		if err != nil || cut != (limit < len(whole)) || !cut && shown != whole {
			t.Fatalf("at %d: %q, cut %t, %v", limit, shown, cut, err)
		}
		for decoder := xml.NewDecoder(strings.NewReader(shown)); err == nil; {
			_, err = decoder.Token()
		}
		if !errors.Is(err, io.EOF) {
			t.Errorf("at %d: %q: %v", limit, shown, err)
		}
	}
}

func TestIndentingNeverMultipliesAValue(t *testing.T) {
	deep := strings.Repeat("[", 50) + strings.Repeat("1,", 1000) + `"\u0041"` + strings.Repeat("]", 50)
	for value, want := range map[string]string{
		`{"b":[1.0,9007199254740993],"a":"\u0041"}`: "{\n  \"b\": [\n    1.0,\n    9007199254740993\n  ],\n  \"a\": \"A\"\n}",
		deep:     strings.Replace(deep, `\u0041`, "A", 1),
		`{"cut"`: `{"cut"`,
		``:       ``,
	} {
		if got := IndentedJSON(models.JSON(value)); got != want {
			t.Errorf("%.40s became %.200s", value, got)
		}
	}
}

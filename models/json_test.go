package models_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"parley/models"
)

func TestCheckJSON(t *testing.T) {
	for _, text := range []string{`null`, ` [[1e400]] `, `{"a":{"a":1}}`} {
		equal(t, text, models.CheckJSON("/data", []byte(text), 2), nil)
	}
	for text, why := range map[string]string{
		``: "empty", `{"a":`: "/data/a", `1 2`: "more text", `{"a":1,"\u0061":2}`: "/data/a: this field is repeated",
		"\"\xff\"": "at byte 1", `"\ud800"`: "not valid JSON", `NaN`: "not valid JSON",
	} {
		refused(t, models.CheckJSON("/data", []byte(text), 2), models.InvalidInput, why)
	}
	refused(t, models.CheckJSON("/data", []byte(strings.Repeat("[", 1<<20)), 2), models.ContextOverflow, "limit of 2")
}

// spell writes the value that content decides, in the key order, spacing and escapes that style decides.
func spell(content, style *rand.Rand, depth int) string {
	space := []string{"", " ", "\r\n\t"}[style.IntN(3)]
	kind := content.IntN(2 + 2*min(depth, 1))
	switch kind {
	case 0:
		return space + fmt.Sprint(content.Uint64())
	case 1:
		return fmt.Sprintf([]string{"%q", "%+q"}[style.IntN(2)], string(rune(0xe0+content.IntN(16))))
	}
	items := make([]string, content.IntN(5))
	for n := range items {
		if items[n] = spell(content, style, depth-1); kind == 2 {
			items[n] = fmt.Sprintf([]string{`"k%d":%s`, `"\u006b%d" :%s`}[style.IntN(2)], n, items[n])
		}
	}
	if kind == 3 {
		return "[" + strings.Join(items, ","+space) + "]"
	}
	style.Shuffle(len(items), func(a, b int) { items[a], items[b] = items[b], items[a] })
	return "{" + strings.Join(items, ","+space) + "}"
}

func TestDigestIgnoresSpellingAndNothingElse(t *testing.T) {
	style := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(300) {
		one, other := spell(rand.New(rand.NewPCG(seed, 0)), style, 4), spell(rand.New(rand.NewPCG(seed, 0)), style, 4)
		equal(t, one+" and "+other, models.Digest(models.JSON(one)), models.Digest(models.JSON(other)))
	}
	for one, other := range map[string]string{`9007199254740993`: `9007199254740992`, `[1,2]`: `[2,1]`, `"1"`: `1`, `{"a":null}`: `{}`} {
		if models.Digest(models.JSON(one)) == models.Digest(models.JSON(other)) {
			t.Errorf("%s and %s have one digest", one, other)
		}
	}
}

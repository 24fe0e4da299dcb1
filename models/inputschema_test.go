package models

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func wantMessage(t *testing.T, name string, err error, want string) {
	t.Helper()
	if want == "" && err != nil || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
		t.Errorf("%s: got %v, want %q", Shorten(name, 120), err, want)
	}
}

// doubling returns a schema in which each of 40 levels uses the next twice, in the given way.
func doubling(use string) string {
	var defs strings.Builder
	for n := range 40 {
		next := fmt.Sprintf(use, fmt.Sprintf(`{"$ref":"#/$defs/d%d"}`, n+1))
		fmt.Fprintf(&defs, `"d%d":{"allOf":[%s,%[2]s]},`, n, next)
	}
	return `{"$ref":"#/$defs/d0","$defs":{` + defs.String() + `"d40":{}}}`
}

func TestInputSchemaIsRefusedWhenSet(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a schema was fetched") }))
	defer server.Close()
	file := filepath.Join(t.TempDir(), "schema.json")
	if err := os.WriteFile(file, []byte("{}"), 0o600); err != nil {
		t.Fatal(err)
	}
	cases := map[string]string{
		`[]`:                                   "/skills/0/inputSchema: must be a JSON Schema",
		`{"type":"object"`:                     "not valid JSON",
		`{"properties":{"a":{"type":"text"}}}`: "/skills/0/inputSchema/properties/a/type",
		`{"pattern":"(?=a)"}`:                  "/inputSchema/pattern",
		`{"$ref":"#/$defs/missing"}`:           "not a usable",
		`{"$ref":"#"}`:                         "never end",
		`{"items":{"not":{"$ref":"#/items"}}}`: "/inputSchema/items: refers to itself",
		`{"minimum":1e999999999999999999999}`:  "/inputSchema/minimum: a number",
		`{"multipleOf":1e-401}`:                "exponent",
		doubling("%s"):                         "subschemas to one value",

		`{"$dynamicAnchor":"a","items":{"$dynamicRef":"#a"}}`:     "not supported",
		`{"pattern":"` + strings.Repeat(".{1000}", 100) + `"}`:    "instructions",
		`{"title":"` + strings.Repeat("a", maxSchemaBytes) + `"}`: "64 KiB",
		`{"allOf":[{}` + strings.Repeat(",{}", 5000) + `]}`:       "names and values",

		`{"$schema":"http://json-schema.org/draft-07/schema#","$id":"` + server.URL + `"}`: "",
	}
	for _, address := range []string{server.URL + "/s.json", "file://" + filepath.ToSlash(file)} {
		for _, form := range []string{`{"$ref":%q}`, `{"$schema":%q}`, `{"$dynamicRef":%q}`, `{"$id":%q,"$ref":"other.json"}`} {
			cases[fmt.Sprintf(form, address)] = "loads nothing"
		}
	}
	for schema, want := range cases {
		_, err := checkSkills([]Skill{{ID: "s", InputSchema: JSON(schema)}}, DefaultLimits())
		wantMessage(t, schema, err, want)
	}
}

func TestInputIsCheckedExactlyAndWithinBounds(t *testing.T) {
	const tree = `{"required":["name"],"properties":{"children":{"items":{"$ref":"#"}}}}`
	for _, c := range []struct{ schema, data, want string }{
		{`{"maximum":9007199254740992}`, `9007199254740992`, ""},
		{`{"maximum":9007199254740992}`, `9007199254740993`, "/message/parts/1/data: must be 9007199254740992 or less"},
		{`{"const":9007199254740993}`, `9007199254740992`, "must be 9007199254740993"},
		{`{"multipleOf":0.01}`, `19.99`, ""},
		{`{"multipleOf":0.01}`, `19.990000000000000001`, "multiple of 0.01"},
		{`{"type":"integer"}`, `1.0`, ""},
		{`{"type":"integer"}`, `1e999999999`, "exponent"},
		{`{"required":["a/b"],"additionalProperties":false}`, `{"x":1}`, "data/a~1b: is required; /message/parts/1/data/x: unknown field"},
		{tree, `{"name":1,"children":[{"name":2,"children":[{}]}]}`, "data/children/0/children/0/name: is required"},
		{doubling(`{"items":%s}`), strings.Repeat("[", 40) + strings.Repeat("]", 40), "steps"},
		{`{"pattern":"a{1000}b"}`, `"` + strings.Repeat("a", 1<<20) + `"`, "steps"},
		{`{"items":{"type":"integer"}}`, "[0" + strings.Repeat(",1", 50_000) + "]", ""},
	} {
		skill := Skill{ID: "s", InputSchema: JSON(c.schema)}
		wantMessage(t, c.schema+" "+c.data, skill.CheckInput([]Part{TextPart("note"), {Data: JSON(c.data)}}), c.want)
	}
	skill := Skill{ID: "s", InputSchema: JSON(`{}`)}
	wantMessage(t, "none", skill.CheckInput([]Part{TextPart("{}")}), "needs one data part")
	wantMessage(t, "two", skill.CheckInput([]Part{{Data: JSON(`1`)}, {Data: JSON(`2`)}}), "/message/parts/1: is a second data part")
}

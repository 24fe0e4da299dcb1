package models_test

import (
	"strings"
	"testing"

	"parley/models"
)

func TestATextIsReadAsTheValueThatItStandsFor(t *testing.T) {
	const (
		colours = `{"enum":["Red","red","Blue",7]}`
		titled  = `{"oneOf":[{"const":"pg","title":"PostgreSQL"},{"const":"lite","title":"SQLite"}]}`
		two     = `{"type":"object","required":["a","b"],"properties":{"a":{"type":"string"},"b":{"type":"integer"}}}`
		one     = `{"type":"object","required":["db"],"properties":{"db":` + titled + `,"note":{"type":"string"}}}`
		crossed = `{"oneOf":[{"const":"1","title":"2"},{"const":"2","title":"4"}]}`
		flags   = `{"properties":{"ok":{"type":"boolean"},"force":{"type":"boolean"}}}`
		other   = `{"properties":{"custom":{"type":"string"},"db":` + titled + `}}`
		word    = `{"type":"string","pattern":"^[a-z]+$"}`
		defs    = `"$defs":{"c":{"$ref":"#/$defs/d"},"d":{"enum":["red","blue"]}}`
		someMap = `{"properties":{},"additionalProperties":{"type":"string"},"minProperties":1}`
		free    = `{"type":"object","required":["config"],"properties":{"config":{"type":"string"}}}`
	)
	for _, c := range []struct{ schema, text, want, refusal string }{
		{colours, "\uFEFF BLUE\r\n", `"Blue"`, ""},
		{colours, "blue\n\n-- \nOps", `"Blue"`, ""},
		{`{"type":"string"}`, "a\n-- \nb", `"a\n-- \nb"`, ""},
		{colours, "red", `"red"`, ""},
		{colours, `"Blue"`, `"Blue"`, ""},
		{colours, "7", `7`, ""},
		{colours, "Blue, please", "", "answer with one of: Red, red, Blue, 7"},
		{titled, "sqlite", `"lite"`, ""},
		{titled, "pg", `"pg"`, ""},
		{titled, "", "", "answer with one of: PostgreSQL, SQLite"},
		{`{"type":"boolean"}`, "n", `false`, ""},
		{`{"type":"boolean"}`, "no idea", "", "Yes, No"},
		{`{"type":"integer","maximum":9007199254740993}`, "9007199254740993", `9007199254740993`, ""},
		{`{"type":"integer","maximum":9007199254740993}`, "9007199254740994", "", "must be 9007199254740993 or less"},
		{`{"type":"integer"}`, "1e999999999", "", "a number here may have"},
		{`{"type":"string"}`, "007", `"007"`, ""},
		{`{"type":"string"}`, "12", `"12"`, ""},
		{`{"type":"array","items":` + titled + `}`, "pg, SQLite", `["pg","lite"]`, ""},
		{`{"type":"array","items":{"type":"integer"}}`, "[1, 2]", `[1, 2]`, ""},
		{`{"type":"array","items":{"type":"integer"}}`, "1, x", "", "/1: must be a whole number"},
		{`{"type":"array"}`, "[" + strings.Repeat("1,", 4000) + "1]", "", "limit of 4000"},
		{`{"type":"string"}`, strings.Repeat("x", 65<<10), "", "at most 64 KiB"},
		{one, "PostgreSQL", `{"db":"pg"}`, ""},
		{free, `{"port":1}`, `{"config":"{\"port\":1}"}`, ""},
		{two, `{"a":"x","b":2}`, `{"a":"x","b":2}`, ""},
		{two, `{"a":"x"}`, "", "/b: is required"},
		{two, `x and 2`, "", `fits this schema: {"type":"object"`},
		{`{"properties":{"n":{"type":"integer"}}}`, "many", "", "/n: must be a whole number"},
		{flags, "yes", "", `could mean {"force":true} or {"ok":true}; send the one that you mean as JSON`},
		{flags, `{"ok":true}`, `{"ok":true}`, ""},
		{`{"properties":{"a":{"type":"string"},"b":{"type":"string"}}}`, "x", "", `could mean {"a":"x"} or {"b":"x"}`},
		{`{"properties":{"a":{"type":"string"},"b":{"type":"integer"}}}`, "2", "", `could mean {"a":"2"} or {"b":2}`},
		{`{"properties":{"a":{"type":"boolean"},"b":{"type":"integer"}}}`, "2", `{"b":2}`, ""},
		{other, "sqlite", `{"db":"lite"}`, ""},
		{other, "MySQL", `{"custom":"MySQL"}`, ""},
		{crossed, "2", "", `could mean "1" or "2"`},
		{crossed, `"2"`, `"2"`, ""},
		{crossed, "4", `"2"`, ""},
		{`{"type":"array","items":` + crossed + `}`, "2, 4", "", "answer with JSON"},
		{colours, "RED", "", `could mean "Red" or "red"`},
		{`{"enum":["a","a"]}`, "a", `"a"`, ""},
		{word, `"abc"`, `"abc"`, ""},
		{word, "abc\n-- \nOps", `"abc"`, ""},
		{`{"type":"string","pattern":"^a"}`, "abc\n-- \nOps", `"abc"`, ""},
		{`{"type":"string","maxLength":3}`, "abc\n-- \nOps", `"abc"`, ""},
		{`{"required":["w"],"properties":{"w":` + word + `}}`, `"abc"`, `{"w":"abc"}`, ""},
		{`{"$ref":"#/$defs/c",` + defs + `}`, "Red", `"red"`, ""},
		{`{"properties":{"c":{"$ref":"#/$defs/c"}},` + defs + `}`, "green", "", "answer with one of: red, blue"},
		{`{"properties":{"c":{"$ref":"#/$defs/c"}},` + defs + `}`, "Red", `{"c":"red"}`, ""},
		{`{"type":"array","items":{"$ref":"#/$defs/c"},` + defs + `}`, "Red, BLUE", `["red","blue"]`, ""},
		{`{"type":["boolean","null"]}`, "yes", `true`, ""},
		{`{"type":["boolean","null"]}`, "null", `null`, ""},
		{`{"type":["array","null"]}`, "a, b", `["a","b"]`, ""},
		{`{"properties":{}}`, "yes", `{}`, ""},
		{someMap, "yes", "", "answer with JSON"},
		{someMap, `{"a":"b"}`, `{"a":"b"}`, ""},
	} {
		value, _, err := models.Question{Schema: models.JSON(c.schema)}.ReadAnswer([]models.Part{models.TextPart(c.text)})
		if string(value) != c.want || (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%q for %s gives %s, %v; want %s%s", c.text, c.schema, value, err, c.want, c.refusal)
		}
	}
}

package applyfile

import (
	"strings"
	"testing"

	"github.com/goccy/go-yaml/parser"

	"parley/contracts"
)

func TestYAMLIsReadByTheContract(t *testing.T) {
	for entry, want := range map[string]string{
		"{handle: 007, name: 1.10, description: no}":             `{"handle":"007","name":"1.10","description":"no"}`,
		"{handle: 0x1f, name: 1_000, description: True}":         `{"handle":"0x1f","name":"1_000","description":"True"}`,
		"{paused: Yes, a2a_enabled: OFF, inboundApproval: 'on'}": `{"paused":true,"a2a_enabled":false,"inboundApproval":true}`,
		"whitelist: [1e3, off, 2024-01-02] # a comment":          `{"whitelist":["1e3","off","2024-01-02"]}`,
		"name:\n  description: ~":                                `{"name":null,"description":null}`,
		"description: |\r\n    one\r\n    \ttwo\r\n":             `{"description":"one\n\ttwo\n"}`,
		"description: >-\n    one\n    two":                      `{"description":"one two"}`,
		"name: !!str null":                                       `{"name":"null"}`,
		"name:\tBob\t# a comment":                                `{"name":"Bob"}`,
		`name: "\ud83d\ude00"`:                                   `{"name":"😀"}`,
		"<<: *base\n  name: own":                                 `{"name":"own","paused":true}`,
		"<<: [{name: first}, *base]":                             `{"name":"first","paused":true}`,
		"{name: &n no, paused: *n}":                              `{"name":"no","paused":false}`,
	} {
		file, err := Read("f.yaml", []byte("---\n# agents\nx-base: &base {name: base, paused: on}\nidentities:\n- "+entry))
		if err != nil {
			t.Errorf("%q: %v", entry, err)
		} else if want = `{"identities":[` + want + `]}`; string(file.JSON) != want {
			t.Errorf("%q became %s, not %s", entry, file.JSON, want)
		}
	}
}

func TestAFileMayNameItsVersionOfYAML(t *testing.T) {
	file, err := Read("f.yaml", []byte("%YAML 1.2\n---\nidentities:\n- handle: bob\n"))
	if err != nil {
		t.Fatal(err)
	}
	if want := `{"identities":[{"handle":"bob"}]}`; string(file.JSON) != want {
		t.Errorf("it became %s, not %s", file.JSON, want)
	}
}

func TestWhereAContractIsOpenNothingIsGuessed(t *testing.T) {
	part, err := contracts.Expect("part")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"[9007199254740993, 1.10, 1e400, -0, 123456789012345678901234567890]": "[9007199254740993,1.10,1e400,-0,123456789012345678901234567890]",
		"{200: [True, null, '1', y, 1.2.3]}":                                  `{"200":[true,null,"1","y","1.2.3"]}`,
		"a: no":                                                               `write false or "no"`,
		"a: 010":                                                              "could be text or a number",
	} {
		parsed, err := parser.ParseBytes([]byte(text), 0)
		if err != nil {
			t.Fatal(err)
		}
		c := &converter{File: &File{lines: map[string]int{}}}
		err = c.value(parsed.Docs[0].Body, place{expected: part.At("data")})
		if string(c.out) != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s became %s, %v; want %s", text, c.out, err, want)
		}
	}
}

func TestAFileThatCannotBeReadIsToldWhyAndWhere(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"f.yaml", "# nothing\n", `:1: the file must have a list of identities`},
		{"f.yaml", "- handle: bob\n", `under the key "identities"`},
		{"f.yaml", "identities:\n\t- handle: bob\n", ":2: this line is indented with a tab"},
		{"f.yaml", "identities:\n- handle: bob\n  \tname: Bob\n", ":3: this line is indented with a tab"},
		{"f.yaml", "identities:\n- name: a\n  name: b\n", `:3: identities[0]: "name" is repeated; it is also on line 2`},
		{"f.yaml", "identities:\n- name: caf\xe9\n", ":2: this line is not UTF-8"},
		{"f.yaml", "identities:\n- name: a: b\n", "put quotes around"},
		{"f.yaml", "identities:\n- name: *gone\n", ":2: identities[0].name: no anchor &gone"},
		{"f.yaml", "schedules:\n- cron: */30 9-17 * * *\n", ":2: a cron expression that starts with * needs quotes"},
		{"f.yaml", "schedules:\n- cron: * * * * *\n", ":2: a cron expression that starts with * needs quotes"},
		{"f.yaml", "identities: &a [*a]\n", "does an alias contain itself"},
		{"f.yaml", "identities: []\n---\nidentities: []\n", ":3: a second YAML document"},
		{"f.yaml", "identities:\n- handle:\u00a0bob\n", ":2: a no-break space"},
		{"f.yaml", "identities:\n- handle: bob\n  name:\u00a0Bob\n  paused: no\n", ":3: a no-break space"},
		{"f.json", "", "the file must have"},
		{"f.json", "{\n// agents\n}", ":2: JSON has no comments"},
		{"f.json", "{\"identities\": [\n{},\n]}", "no comma after the last item"},
		{"f.json", "{\"identities\": [{\"name\": \"a\",\n\"name\": \"b\"}]}", ":2: identities[0].name: this field is repeated"},
		{"f.json", "{\"identities\": [\n", "not valid JSON"},
		{"f.json", "{}\n{}", ":2: not valid JSON: more text follows"},
	} {
		if _, err := Read(c.name, []byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}

package contracts

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"regexp"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Bundle returns a schema with all that it refers to under $defs, so that any validator compiles it by itself.
func Bundle(name string) ([]byte, error) {
	const refPrefix = "#/$defs/"
	source, _ := Schema(name)
	text, wanted := internalise(source, name, refPrefix)
	if len(wanted) == 0 {
		return source, nil
	}
	definitions := members{}
	if err := gather(definitions, wanted, refPrefix); err != nil {
		return nil, err
	}
	gathered, err := json.Marshal(definitions, json.Deterministic(true))
	if err != nil {
		return nil, err
	}
	bundle := jsontext.Value(fmt.Appendf(nil, `%s, "$defs": %s}`, text[:bytes.LastIndexByte(text, '}')], gathered))
	err = bundle.Indent(jsontext.WithIndent("  "))
	return bundle, err
}

// gather adds the wanted schemas, and those that they refer to, to schemas, with their references under refPrefix.
func gather(schemas members, wanted []string, refPrefix string) error {
	for ; len(wanted) > 0; wanted = wanted[1:] {
		name := wanted[0]
		if schemas[name] != nil {
			continue
		}
		source, found := Schema(name)
		if !found {
			return fmt.Errorf("contracts: a reference to %s%s, which does not exist", name, suffix)
		}
		schema, more := internalise(dialectLine.ReplaceAll(source, nil), name, refPrefix)
		schemas[name], wanted = schema, append(wanted, more...)
	}
	return nil
}

var (
	reference = regexp.MustCompile(`"\$ref":\s*"(?:([\w-]+)\.schema\.json)?(?:#([^"]*))?"`)
	// dialectLine is allowed only at the root of a schema's own document.
	dialectLine = regexp.MustCompile(`"\$schema":\s*"[^"]*",`)
)

// internalise rewrites a text's references to start with refPrefix, and returns the names of the
// schemas that it refers to. self is the text's own name, if it is a schema.
func internalise(text []byte, self, refPrefix string) (_ []byte, names []string) {
	text = reference.ReplaceAllFunc(text, func(ref []byte) []byte {
		parts := reference.FindSubmatch(ref)
		name := cmp.Or(string(parts[1]), self)
		if name == "" {
			return ref
		}
		names = append(names, name)
		return fmt.Appendf(nil, `"$ref": "%s%s%s"`, refPrefix, name, parts[2])
	})
	return text, names
}

// description refers to the schemas beside it by file name.
//
//go:embed openapi.json
var description []byte

type members = map[string]jsontext.Value

type server struct {
	URL string `json:"url"`
}

type openAPI struct {
	Version    jsontext.Value     `json:"openapi"`
	Info       jsontext.Value     `json:"info"`
	Servers    []server           `json:"servers"`
	Security   jsontext.Value     `json:"security"`
	Paths      jsontext.Value     `json:"paths"`
	Components map[string]members `json:"components"`
}

// OpenAPI returns the description of the JSON API of the hub at an address.
// It stands alone: the schemas that it refers to are among its components.
func OpenAPI(hubURL string) ([]byte, error) {
	var document openAPI
	const refPrefix = "#/components/schemas/"
	text, wanted := internalise(description, "", refPrefix)
	if err := json.Unmarshal(text, &document, json.RejectUnknownMembers(true)); err != nil {
		return nil, fmt.Errorf("contracts: openapi.json: %w", err)
	}
	document.Servers = []server{{hubURL}}
	if err := gather(document.Components["schemas"], wanted, refPrefix); err != nil {
		return nil, err
	}
	return json.Marshal(document, json.Deterministic(true), jsontext.WithIndent("  "))
}

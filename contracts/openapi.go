package contracts

import (
	"cmp"
	_ "embed" // for the description
	"fmt"
	"regexp"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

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
	text, wanted := internalise(description, "")
	if err := json.Unmarshal(text, &document, json.RejectUnknownMembers(true)); err != nil {
		return nil, fmt.Errorf("contracts: openapi.json: %w", err)
	}
	document.Servers = []server{{hubURL}}
	schemas := document.Components["schemas"]
	for ; len(wanted) > 0; wanted = wanted[1:] {
		name := wanted[0]
		if schemas[name] != nil {
			continue
		}
		source, found := Schema(name)
		if !found {
			return nil, fmt.Errorf("contracts: openapi.json refers to %s%s, which does not exist", name, suffix)
		}
		schema, more := internalise(dialectLine.ReplaceAll(source, nil), name)
		schemas[name], wanted = schema, append(wanted, more...)
	}
	return json.Marshal(document, json.Deterministic(true), jsontext.WithIndent("  "))
}

var (
	reference = regexp.MustCompile(`"\$ref":\s*"(?:([\w-]+)\.schema\.json)?(?:#([^"]*))?"`)
	// dialectLine is allowed only at the root of a schema's own document.
	dialectLine = regexp.MustCompile(`"\$schema":\s*"[^"]*",`)
)

// internalise points a text's references at components, and returns the names
// of the schemas that it refers to. self is the text's own name, if it is a schema.
func internalise(text []byte, self string) (_ []byte, names []string) {
	text = reference.ReplaceAllFunc(text, func(ref []byte) []byte {
		parts := reference.FindSubmatch(ref)
		name := cmp.Or(string(parts[1]), self)
		if name == "" {
			return ref
		}
		names = append(names, name)
		return fmt.Appendf(nil, `"$ref": "#/components/schemas/%s%s"`, name, parts[2])
	})
	return text, names
}

// Package contracts holds the JSON Schemas of what callers send, of events and of errors,
// and decodes requests by them. The schemas that the hub publishes are the ones it checks.
package contracts

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

//go:embed *.schema.json
var files embed.FS

const (
	suffix = ".schema.json"
	// base lets schemas refer to each other by file name. It is never fetched.
	base = "https://parley.invalid/contracts/"
)

// Schema returns the text of a schema, by its name without ".schema.json".
func Schema(name string) ([]byte, bool) {
	text, err := files.ReadFile(name + suffix)
	return text, err == nil
}

// Names lists the schemas in alphabetical order of their files.
func Names() []string {
	names, _ := fs.Glob(files, "*"+suffix) // the pattern is well formed
	for n, name := range names {
		names[n] = strings.TrimSuffix(name, suffix)
	}
	return names
}

// contract is a schema ready for use.
type contract struct {
	schema *jsonschema.Schema
	shape  *shape
}

var compiled = sync.OnceValues(compile)

func lookUp(name string) (contract, error) {
	all, err := compiled()
	if err != nil {
		return contract{}, err
	}
	found, ok := all[name]
	if !ok {
		return contract{}, fmt.Errorf("contracts: no schema %q", name)
	}
	return found, nil
}

func compile() (map[string]contract, error) {
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(jsonschema.SchemeURLLoader{}) // knows no scheme, so loads nothing
	for _, name := range Names() {
		text, _ := Schema(name)
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		if err != nil {
			return nil, fmt.Errorf("contracts: %s: %w", name, err)
		}
		if err := compiler.AddResource(base+name+suffix, document); err != nil {
			return nil, fmt.Errorf("contracts: %s: %w", name, err)
		}
	}
	all, known := map[string]contract{}, shapes{}
	for _, name := range Names() {
		schema, err := compiler.Compile(base + name + suffix)
		if err != nil {
			return nil, fmt.Errorf("contracts: %s: %w", name, err)
		}
		if name == "envelope" {
			schema.AllOf = nil // it chooses the payload's schema; the caller decodes the payload separately
		}
		all[name] = contract{schema, known.of(schema)}
	}
	return all, nil
}

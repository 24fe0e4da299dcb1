package contracts

import (
	_ "embed" // for the description
	"fmt"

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

// Package openapi tests that /openapi.json, the router, the Go types and the real replies agree.
package openapi

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
	"parley/web"
)

const (
	publicURL = "https://corp.example/hub"
	source    = "contracts/openapi.json"
)

type document struct {
	Servers    []struct{ URL string }
	Paths      map[string]map[string]jsontext.Value
	Components struct {
		SecuritySchemes map[string]parameter
		Parameters      map[string]parameter
		Responses       map[string]content
		Schemas         map[string]schema
	}
}

type operation struct {
	OperationID string
	Security    []map[string][]string
	Parameters  []parameter
	RequestBody *content
	Responses   map[string]content
	// pointer is where the operation is in the document.
	pointer string
}

type parameter struct {
	Ref      string `json:"$ref"`
	Name, In string
}

type content struct {
	Ref      string `json:"$ref"`
	Required bool
	Content  map[string]jsontext.Value
}

type schema struct {
	AdditionalProperties jsontext.Value
	Required, Enum       []string
	Properties           map[string]jsontext.Value
}

// api is a hub, its router and the document that it serves.
type api struct {
	*hubtest.Fixture
	document
	t      *testing.T
	router chi.Router
	server *httptest.Server
	text   []byte
	// operations are by method and path, as in "GET /v1/keys". Each has all of its parameters.
	operations map[string]operation
	compiler   *jsonschema.Compiler
	// seen has each operation and status that was answered, as in "GET /v1/keys 200".
	seen map[string]bool
	// admin is the secret of an admin key that acts as alice.
	admin string
}

func newAPI(t *testing.T) *api {
	t.Parallel()
	f := hubtest.New(t, func(o *hub.Options) { o.PublicURL, o.Limits.KeyRate, o.Limits.AddressRate = publicURL, 0, 0 })
	a := &api{Fixture: f, t: t, router: web.NewRouter(handlers.NewGate(f.Hub, nil)), operations: map[string]operation{}, seen: map[string]bool{}}
	a.server = httptest.NewServer(a.router)
	t.Cleanup(a.server.Close)
	a.AddIdentity("alice")
	a.admin = a.AddSecret(models.KeyInput{Identities: []string{"alice"}, Permissions: []models.Permission{models.PermAdmin}})

	served := a.request("", "GET /openapi.json", "")
	if a.text = served.body; served.status != http.StatusOK {
		t.Fatalf("/openapi.json answers %d; the log says why", served.status)
	}
	a.decode(a.text, &a.document)
	for path, item := range a.Paths {
		a.readPath(path, item)
	}
	root, err := jsonschema.UnmarshalJSON(bytes.NewReader(a.text))
	a.check(err)
	a.compiler = jsonschema.NewCompiler()
	a.compiler.UseLoader(jsonschema.SchemeURLLoader{}) // loads nothing, so the document must stand alone
	a.compiler.AssertFormat()
	a.check(a.compiler.AddResource(publicURL+"/openapi.json", root))
	return a
}

func (a *api) readPath(path string, item map[string]jsontext.Value) {
	var shared []parameter
	if text := item["parameters"]; text != nil {
		a.decode(text, &shared)
	}
	for method, text := range item {
		if method == "parameters" {
			continue
		}
		op := operation{pointer: "#/paths/" + escape(path) + "/" + method}
		a.decode(text, &op)
		op.Parameters = append(op.Parameters, shared...)
		for n, p := range op.Parameters {
			if name, ok := strings.CutPrefix(p.Ref, "#/components/parameters/"); ok {
				op.Parameters[n] = a.Components.Parameters[name]
			}
		}
		for _, choice := range op.Security {
			for scheme := range choice {
				op.Parameters = append(op.Parameters, a.Components.SecuritySchemes[scheme])
			}
		}
		a.operations[strings.ToUpper(method)+" "+path] = op
	}
}

// names returns those of the operation's parameters that are in the query, the path or a header.
func (op operation) names(in string) (names []string) {
	for _, p := range op.Parameters {
		if p.In == in {
			names = append(names, p.Name)
		}
	}
	return names
}

// escape makes text one step of a JSON pointer in an address.
var escape = strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D").Replace

func (a *api) compile(pointer string) *jsonschema.Schema {
	a.t.Helper()
	compiled, err := a.compiler.Compile(publicURL + "/openapi.json" + pointer)
	a.check(err)
	return compiled
}

func (a *api) check(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}

func (a *api) decode(text []byte, into any) {
	a.t.Helper()
	a.check(json.Unmarshal(text, into, json.MatchCaseInsensitiveNames(true)))
}

type answer struct {
	status    int
	mediaType string
	body      []byte
}

// request makes a request such as "GET /v1/keys", with a key's secret or "".
func (a *api) request(key, line, body string) answer {
	a.t.Helper()
	method, path, _ := strings.Cut(line, " ")
	request, err := http.NewRequestWithContext(a.t.Context(), method, a.server.URL+path, strings.NewReader(body))
	a.check(err)
	request.Header.Set("X-API-Key", key)
	response, err := a.server.Client().Do(request)
	a.check(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	a.check(err)
	mediaType, _, _ := strings.Cut(response.Header.Get("Content-Type"), ";")
	return answer{response.StatusCode, mediaType, text}
}

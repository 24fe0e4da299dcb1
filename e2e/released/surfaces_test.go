package released_test

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"parley/cli"
	"parley/contracts"
	"parley/handlers"
	"parley/models"
	"parley/models/hub/hubtest"
	"parley/web"
)

func TestReleasedRoutesAndFieldsRemain(t *testing.T) {
	t.Parallel()
	routes().wantAll(t, "openapi.txt")
}

func TestReleasedToolsAndArgumentsRemain(t *testing.T) {
	t.Parallel()
	tools(t).wantAll(t, "mcp.txt")
}

func TestReleasedCommandsAndFlagsRemain(t *testing.T) {
	t.Parallel()
	commands(t).wantAll(t, "commands.txt")
}

// node is an object of an OpenAPI description or of a JSON Schema.
type node struct {
	Ref string `json:"$ref"`

	// An operation.
	OperationID string           `json:"operationId"`
	Parameters  []*node          `json:"parameters"`
	RequestBody *node            `json:"requestBody"`
	Responses   map[string]*node `json:"responses"`

	// A parameter, a security scheme, a request body or a response.
	Name    string           `json:"name"`
	In      string           `json:"in"`
	Schema  *node            `json:"schema"`
	Headers map[string]*node `json:"headers"`
	Content map[string]*node `json:"content"`

	// A schema.
	Type       models.JSON      `json:"type"`
	Enum       []models.JSON    `json:"enum"`
	Properties map[string]*node `json:"properties"`
	Items      *node            `json:"items"`
	AllOf      []*node          `json:"allOf"`
	AnyOf      []*node          `json:"anyOf"`
	OneOf      []*node          `json:"oneOf"`
	Then       *node            `json:"then"`
}

func decode[T any](text []byte) (value T) {
	check(json.Unmarshal(text, &value))
	return value
}

// description lists the contents of a document. It follows references, so a schema may be moved or renamed.
type description struct {
	offered
	document models.JSON
	resolved map[string]*node
}

func (d description) at(pointer string) models.JSON {
	value := d.document
	for name := range jsontext.Pointer(pointer).Tokens() {
		value = decode[map[string]models.JSON](value)[name]
	}
	return value
}

// typeName finds the names in a schema's type, which is one name or a list of them.
var typeName = regexp.MustCompile(`\w+`)

// addNode adds a line for each parameter, header, media type, field, type and enumerated value under n.
// following holds the references that led to n, so that a recursive schema ends.
func (d description) addNode(path string, n *node, following ...string) {
	if n == nil {
		return
	}
	d.add(path)
	if n.Ref != "" && !slices.Contains(following, n.Ref) {
		if d.resolved[n.Ref] == nil {
			d.resolved[n.Ref] = decode[*node](d.at(strings.TrimPrefix(n.Ref, "#")))
		}
		d.addNode(path, d.resolved[n.Ref], append(following, n.Ref)...)
	}
	if n.In != "" {
		path += " " + n.In + " " + n.Name
		d.add(path)
	}
	for _, name := range typeName.FindAllString(string(n.Type), -1) {
		d.add(path, "is", name)
	}
	for _, value := range n.Enum {
		d.add(path, "=", string(value))
	}
	for _, same := range slices.Concat(n.Parameters, n.AllOf, n.AnyOf, n.OneOf, []*node{n.Schema, n.Then}) {
		d.addNode(path, same, following...)
	}
	d.addNode(path+" request", n.RequestBody, following...)
	d.addNode(path+"[]", n.Items, following...)
	for separator, children := range map[string]map[string]*node{" reply ": n.Responses, " header ": n.Headers, " ": n.Content, ".": n.Properties} {
		for name, child := range children {
			d.addNode(path+separator+name, child, following...)
		}
	}
}

func routes() offered {
	d := description{offered{}, must(contracts.OpenAPI("https://hub.example.com")), map[string]*node{}}
	for path, item := range decode[map[string]map[string]models.JSON](d.at("/paths")) {
		for method, text := range item {
			if text.Kind() != '{' {
				continue
			}
			route, operation := strings.ToUpper(method)+" "+path, decode[*node](text)
			if shared := item["parameters"]; shared != nil {
				operation.Parameters = append(operation.Parameters, decode[[]*node](shared)...)
			}
			// The routes share their default replies, so those fields are listed once.
			d.addNode("any route reply default", operation.Responses["default"])
			delete(operation.Responses, "default")
			d.add(route, "operation", operation.OperationID)
			d.addNode(route, operation)
		}
	}
	for name, scheme := range decode[map[string]*node](d.at("/components/securitySchemes")) {
		d.addNode("security "+name, scheme)
	}
	return d.offered
}

// serve gives a request to the hub's router.
func serve(f *hubtest.Fixture, r *http.Request) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	web.NewRouter(handlers.NewGate(f.Hub, f.Options().Log)).ServeHTTP(response, r)
	return response
}

func tools(t *testing.T) offered {
	f := hubtest.New(t)
	f.AddIdentity("alice")
	r := httptest.NewRequest("POST", "/mcp", strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"tools/list"}`))
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("Authorization", "Bearer "+f.AddSecret(models.KeyInput{Identities: []string{"alice"}}))
	type tool struct {
		Name  string `json:"name"`
		Input *node  `json:"inputSchema"`
	}
	d := description{offered: offered{}, document: serve(f, r).Body.Bytes()}
	for _, tool := range decode[[]tool](d.at("/result/tools")) {
		d.addNode(tool.Name, tool.Input)
	}
	return d.offered
}

// The entries of a command's help. Their wrapped lines are indented further.
var (
	helpCommand  = regexp.MustCompile(`^  ([a-z][a-z-]*(?: [a-z-]+)*)(?:  |$)`)
	helpArgument = regexp.MustCompile(`^  \[?<`)
	helpFlag     = regexp.MustCompile(`^  (?:(-\w), |    )?(--[a-z0-9-]+)(=?)`)
	helpVariable = regexp.MustCompile(`\$PARLEY_\w+`)
)

func commands(t *testing.T) offered {
	found := offered{}
	for queue := []string{""}; len(queue) > 0; queue = queue[1:] {
		var help strings.Builder
		if code := cli.Run(t.Context(), strings.Fields(queue[0]+" --help"), cli.Console{Out: &help, Err: &help}); code != 0 {
			t.Fatalf("parley %s --help: %s", queue[0], &help)
		}
		command, flag, arguments := strings.TrimSpace("parley "+queue[0]), "", 0
		for line := range strings.SplitSeq(help.String(), "\n") {
			if match := helpCommand.FindStringSubmatch(line); match != nil && !found["parley "+match[1]] {
				found.add("parley", match[1])
				queue = append(queue, match[1])
			}
			if helpArgument.MatchString(line) {
				arguments++
				found.add(command, "argument", strconv.Itoa(arguments))
			}
			if match := helpFlag.FindStringSubmatch(line); match != nil {
				flag = match[2] + match[3] // with "=" when it takes a value
				found.add(command, flag)
				found.add(command, flag, match[1])
			}
			if variable := helpVariable.FindString(line); variable != "" {
				found.add(command, flag, variable)
			}
		}
	}
	return found
}

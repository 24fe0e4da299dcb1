package mcptools

import (
	"fmt"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"parley/models"
)

// schema has the keywords that model providers take. Reading any other, or a list of types, fails.
type schema struct {
	Description string            `json:"description"`
	Type        string            `json:"type"`
	AnyOf       []schema          `json:"anyOf"`
	Enum        []string          `json:"enum"`
	Default     models.JSON       `json:"default"`
	Minimum     int               `json:"minimum"`
	Maximum     int               `json:"maximum"`
	MinLength   int               `json:"minLength"`
	MinItems    int               `json:"minItems"`
	Items       *schema           `json:"items"`
	Additional  *bool             `json:"additionalProperties"`
	Required    []string          `json:"required"`
	Properties  map[string]schema `json:"properties"`
}

type listed struct {
	*mcp.Tool
	schema
}

// listing returns the tools as a client gets them.
func listing(t *testing.T, path string) map[string]listed {
	t.Helper()
	list, err := newWorld(t).connectAt(path, owning("alice")).ListTools(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]listed{}
	for _, tool := range list.Tools {
		l := listed{Tool: tool}
		text, err := json.Marshal(tool.InputSchema)
		if err == nil {
			err = json.Unmarshal(text, &l.schema, json.RejectUnknownMembers(true))
		}
		if err != nil {
			t.Fatalf("%s: %v", tool.Name, err)
		}
		all[tool.Name] = l
	}
	return all
}

func (s schema) check(t *testing.T, at string) {
	if s.Properties != nil && (s.Additional == nil || *s.Additional) || s.Type == "array" && s.Items == nil {
		t.Errorf("%s takes more than it describes", at)
	}
	if (s.Type == "") == (s.AnyOf == nil) || s.AnyOf != nil && !reflect.DeepEqual(s, schema{AnyOf: s.AnyOf}) {
		t.Errorf("%s needs a type, or else anyOf and nothing beside it", at)
	}
	for name, property := range s.Properties {
		if property.Description == "" && (property.AnyOf == nil || property.AnyOf[0].Description == "") {
			t.Errorf("%s/%s needs a description", at, name)
		}
		property.check(t, at+"/"+name)
	}
	for _, alternative := range s.AnyOf {
		alternative.check(t, at)
	}
	if s.Items != nil {
		s.Items.check(t, at)
	}
}

// An argument that only the schema has would be taken and then ignored; one that only the struct has could never be sent.
func TestListedSchemasStandAloneAndHaveTheFieldsOfTheirStructs(t *testing.T) {
	t.Parallel()
	arguments := map[string]any{
		"auth_me": meArguments{}, "search_a2a_agents": searchArguments{}, "get_a2a_agent_card": cardArguments{},
		"get_a2a_task": getArguments{}, "list_a2a_tasks": listArguments{}, "send_a2a_message": sendArguments{},
		"cancel_a2a_task": cancelArguments{}, "claim_a2a_task": claimArguments{}, "update_a2a_task": updateArguments{},
		"update_a2a_identity": identityArguments{}, "request_approval": requestApprovalArguments{}, "get_approval": getApprovalArguments{},
	}
	for name, tool := range listing(t, "/mcp") {
		tool.check(t, name)
		var want []string
		for _, field := range reflect.VisibleFields(reflect.TypeOf(arguments[name])) {
			if tag, _, _ := strings.Cut(field.Tag.Get("json"), ","); tag != "" && tag != "-" && tag != "busy" { // only an envelope hands a task back
				want = append(want, tag)
			}
		}
		slices.Sort(want)
		if got := slices.Sorted(maps.Keys(tool.Properties)); !slices.Equal(got, want) {
			t.Errorf("the schema of %s has %v, the code has %v", name, got, want)
		}
		if slices.Contains(want, "dryRun") == tool.Annotations.ReadOnlyHint {
			t.Errorf("%s must either only read or take dryRun", name)
		}
	}
}

func TestTheTextEndpointListsTheSameToolsWithOneTypeAProperty(t *testing.T) {
	t.Parallel()
	text, structured := listing(t, "/mcp/text"), listing(t, "/mcp")
	for name, other := range structured {
		tool := text[name]
		tool.check(t, name)
		if !slices.Equal(slices.Sorted(maps.Keys(tool.Properties)), slices.Sorted(maps.Keys(other.Properties))) {
			t.Errorf("%s has other arguments than on /mcp", name)
		}
		listed, err := json.Marshal(tool.InputSchema)
		if err != nil {
			t.Fatal(err)
		}
		check(t, string(listed), "!anyOf")
	}
	part, update := text["send_a2a_message"].Properties["parts"].Items.Properties, text["update_a2a_task"].Properties
	activity := update["activity"].Items.Properties
	if got := []string{part["data"].Type, update["message"].Type, activity["input"].Type, activity["output"].Type}; !slices.Equal(got, []string{"object", "string", "object", "string"}) {
		t.Errorf("data, message, input and output are %v", got)
	}
	check(t, part["raw"].Description, "base64")
}

func manual(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/" + path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func cell(names ...string) string {
	if len(names) == 0 || names[0] == "" {
		return "none"
	}
	return "`" + strings.Join(names, "`, `") + "`"
}

func TestTheSkillMapsEveryToolAndState(t *testing.T) {
	t.Parallel()
	all, reference := listing(t, "/mcp"), manual(t, "skill/references/a2a-tools.md")
	var want []string
	for _, tool := range tools {
		l, kind := all[tool.name], "writes"
		if l.Annotations.ReadOnlyHint {
			kind = "reads"
		} else if *l.Annotations.DestructiveHint {
			kind = "writes, destructive"
		}
		optional := slices.DeleteFunc(slices.Sorted(maps.Keys(l.Properties)), func(name string) bool {
			return name == "callerHandle" || slices.Contains(l.Required, name)
		})
		want = append(want, fmt.Sprintf("| `%s` | %s | %s | %s | %s |", tool.name, cell(l.Required...), cell(optional...), cell(string(tool.permission)), kind))
	}
	got := regexp.MustCompile("(?m)^\\| `[a-z]\\w+` \\|.*\\| (reads|writes).*$").FindAllString(reference, -1)
	if !slices.Equal(got, want) {
		t.Errorf("the tool map should be\n%s", strings.Join(want, "\n"))
	}
	for _, state := range models.States {
		check(t, reference, "| `"+string(state)+"` |")
	}
	prose := instructions + reference + manual(t, "skill/SKILL.md") + manual(t, "mcp.md")
	for _, name := range regexp.MustCompile(`\w+_a2a_\w+`).FindAllString(prose, -1) {
		if _, ok := all[name]; !ok {
			t.Errorf("there is no tool %s", name)
		}
	}
}

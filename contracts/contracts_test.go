package contracts_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"parley/contracts"
	"parley/models"
	"parley/models/hub"
)

type schema struct {
	Additional *bool             `json:"additionalProperties"`
	Properties map[string]schema `json:"properties"`
	Items      *schema           `json:"items"`
	Enum       []string          `json:"enum"`
	Maximum    int               `json:"maximum"`
}

func read(t *testing.T, name string) (s schema) {
	t.Helper()
	text, _ := contracts.Schema(name)
	if err := json.Unmarshal(text, &s); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return s
}

func TestEveryDescribedObjectIsClosed(t *testing.T) {
	var check func(at string, s schema)
	check = func(at string, s schema) {
		if s.Properties != nil && (s.Additional == nil || *s.Additional) {
			t.Errorf("%s takes unknown fields", at)
		}
		for name, property := range s.Properties {
			check(at+"/"+name, property)
		}
	}
	if !slices.Contains(contracts.Names(), "message") {
		t.Fatalf("the names are %v", contracts.Names())
	}
	for _, name := range contracts.Names() {
		check(name, read(t, name))
	}
}

// A field that only the schema has would be accepted and then ignored; one that
// only the struct has could never be sent.
func TestSchemasHaveTheFieldsOfTheirStructs(t *testing.T) {
	for name, value := range map[string]any{
		"part": models.Part{}, "message": models.Message{}, "reply": models.Reply{}, "artifact-chunk": models.Chunk{},
		"task-update": models.UpdateInput{}, "claim": hub.ClaimInput{}, "skill": models.Skill{},
		"identity-settings": models.SettingsPatch{}, "identity-create": hub.IdentityInput{}, "key-create": models.KeyInput{},
	} {
		var want []string
		for _, field := range reflect.VisibleFields(reflect.TypeOf(value)) {
			tag, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if elsewhere := name == "task-update" && (tag == "taskId" || tag == "busy"); tag != "" && tag != "-" && !elsewhere {
				want = append(want, tag)
			}
		}
		sameSet(t, name, slices.Collect(maps.Keys(read(t, name).Properties)), want)
	}
}

func TestSchemasHaveTheValuesOfTheModels(t *testing.T) {
	sameSet(t, "states", read(t, "task-state").Enum[1:], models.States)
	sameSet(t, "a worker's states", read(t, "task-update").Properties["state"].Enum, models.WorkerStates)
	sameSet(t, "permissions", read(t, "key-create").Properties["permissions"].Items.Enum, models.Permissions)
	if got := read(t, "claim").Properties["leaseSeconds"].Maximum; got != models.MaxLeaseSeconds {
		t.Errorf("the longest lease is %d", got)
	}
	if got := read(t, "a2a-list-tasks").Properties["pageSize"].Maximum; got != models.MaxPageSize {
		t.Errorf("the largest page is %d", got)
	}
}

func sameSet[T ~string](t *testing.T, what string, got []string, want []T) {
	t.Helper()
	slices.Sort(got)
	if want = slices.Sorted(slices.Values(want)); !slices.EqualFunc(got, want, func(a string, b T) bool { return a == string(b) }) {
		t.Errorf("%s: the schema has %v, the code has %v", what, got, want)
	}
}

func TestATextReplyIsWrittenAsTheContractTakesIt(t *testing.T) {
	text, err := json.Marshal(models.UpdateInput{State: models.Completed, Message: models.TextReply("done")})
	if err == nil {
		err = contracts.Decode("task-update", text, new(models.UpdateInput), contracts.Options{})
	}
	if err != nil {
		t.Errorf("%s: %v", text, err)
	}
}

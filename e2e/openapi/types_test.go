package openapi

import (
	"io/fs"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
)

// types are the Go types behind the schemas. They find the optional field that no reply in the tests happens to have.
var types = map[string]any{
	"problem": handlers.Problem{}, "fault": models.Fault{},
	"Me": hub.Me{}, "OwnedIdentity": hub.OwnedIdentity{}, "Key": models.Key{}, "IssuedKey": hub.IssuedKey{},
	"Agent": models.Agent{}, "Presence": models.Presence{}, "Identity": models.Identity{},
	"Applied": hub.Applied{}, "AppliedIdentity": hub.AppliedIdentity{}, "Change": models.Change{}, "AuditEntry": models.AuditEntry{},
	"AppliedRule": hub.AppliedRule{}, "StoredRule": models.RuleView{},
	"Schedule": models.Schedule{}, "ScheduleRun": models.ScheduleRun{}, "ScheduleHistory": hub.ScheduleHistory{}, "AppliedSchedule": hub.AppliedSchedule{},
	"Task": models.TaskView{}, "TaskStatus": models.TaskStatus{}, "TaskMetadata": models.TaskMetadata{}, "Artifact": models.Artifact{},
	"Standing": models.Standing{}, "Descendant": models.Descendant{}, "approval": models.Approval{}, "activity": models.Activity{}, "usage": models.Usage{},
	"Lease": models.Lease{}, "Claimed": hub.Claimed{}, "Renewed": hub.Renewed{}, "Updated": hub.Updated{}, "Erased": hub.Erased{},
	"event": models.Event{}, "event-data": models.EventData{}, "EventPage": hub.EventPage{}, "Ticket": hub.Ticket{},
	"Webhook": models.Webhook{}, "IssuedWebhook": hub.IssuedWebhook{}, "Delivery": models.Delivery{},
}

func TestReplySchemasAreClosedAndHaveTheFieldsOfTheirTypes(t *testing.T) {
	a := newAPI(t)
	for name, s := range a.Components.Schemas {
		if s.Properties != nil && string(s.AdditionalProperties) != "false" {
			t.Errorf(`%s: add "additionalProperties": false`, name)
		}
		// A schema with a file of its own has a lower-case name. A …Reply or a …Page only wraps other schemas.
		isRecord := s.Properties != nil && name != strings.ToLower(name) && !strings.HasSuffix(name, "Reply") && !strings.HasSuffix(name, "Page")
		if isRecord && types[name] == nil {
			t.Errorf("%s: add its Go type to types, in this file", name)
		}
	}
	for name, value := range types {
		var fields, always []string
		for _, field := range reflect.VisibleFields(reflect.TypeOf(value)) {
			if tag, options, _ := strings.Cut(field.Tag.Get("json"), ","); tag != "" && tag != "-" {
				if fields = append(fields, tag); !strings.Contains(options, "omit") {
					always = append(always, tag)
				}
			}
		}
		s := a.Components.Schemas[name]
		a.agree("properties of "+name, fields, slices.Collect(maps.Keys(s.Properties)))
		a.agree("required of "+name, always, s.Required)
	}
}

func TestEnumsHaveTheValuesOfTheModels(t *testing.T) {
	a := newAPI(t)
	var codes []string
	for _, entry := range models.Catalogue {
		codes = append(codes, string(entry.Code))
	}
	a.agree("enum of error-code", codes, a.Components.Schemas["error-code"].Enum)
	kinds := []string{string(models.EventResyncRequired)}
	for _, kind := range models.WebhookEventTypes {
		kinds = append(kinds, string(kind))
	}
	a.agree("enum of event-type", kinds, a.Components.Schemas["event-type"].Enum)
	for _, name := range []string{"Party", "Wait"} {
		a.agree("enum of "+name, constantsOf(t, name), a.Components.Schemas[name].Enum)
	}
}

// constantsOf reads from the source the values of a type of the models that has no list of them.
func constantsOf(t *testing.T, typeName string) (values []string) {
	declared, folder := regexp.MustCompile(`(?m)^\t\w+ +`+typeName+` = "(.+)"$`), os.DirFS("../../models")
	names, err := fs.Glob(folder, "*.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		source, err := fs.ReadFile(folder, name)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range declared.FindAllStringSubmatch(string(source), -1) {
			values = append(values, match[1])
		}
	}
	return values
}

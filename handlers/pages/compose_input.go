package pages

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"parley/models"
	"parley/views"
)

// readInput reads the fields of the schema that the form showed, if it showed one.
func readInput(r *http.Request) (*views.InputForm, error) {
	schema := models.JSON(field(r, "inputSchema"))
	if len(schema) == 0 {
		return nil, nil
	}
	at, err := strconv.Atoi(field(r, "inputAt"))
	if err != nil || at < 0 || !schema.IsValid() {
		return nil, errDamagedForm()
	}
	input := newInput(schema, field(r, "task") != "")
	if input.At = at; field(r, "inputWhole") == "true" {
		input.ShowWhole(nil)
	}
	for n := range input.Fields {
		input.Fields[n].Set(r.PostForm[views.InputFieldName(n)])
	}
	if field(r, "do") == "json" {
		input.ShowWhole(input.Data())
	}
	return input, nil
}

func newInput(schema models.JSON, isAnswer bool) *views.InputForm {
	if isAnswer {
		return views.NewAnswerForm(schema)
	}
	return views.NewInputForm(schema)
}

// askedSchema returns the schema of the skill that a form names, or of the question that it replies to, or nil.
func askedSchema(form *views.ComposeForm) models.JSON {
	if form.Task != nil {
		if question := form.Task.Question(); question != nil && !form.Answer {
			return question.Schema
		}
		return nil
	}
	if n := slices.IndexFunc(form.Target.Skills, func(s models.Skill) bool { return s.ID == form.Skill }); n >= 0 {
		return form.Target.Skills[n].InputSchema
	}
	return nil
}

// fitInput gives a form the fields of its askedSchema, and moves what was typed
// between them and its parts. It reports whether new fields wait to be filled in.
func fitInput(form *views.ComposeForm) (unfilled bool) {
	if form.Task == nil && form.Target == nil {
		return false // the fields stay while the target is mended
	}
	schema := askedSchema(form)
	if old := form.Input; old != nil {
		if schema != nil && models.Digest(schema) == models.Digest(old.Schema) {
			return false
		}
		if data := old.Data(); data != nil && string(data) != string(newInput(old.Schema, old.IsAnswer).Data()) {
			form.Rows = slices.Insert(form.Rows, min(old.At, len(form.Rows)), views.PartRow{Kind: views.JSONRow, Value: views.IndentedJSON(data)})
		}
	}
	if form.Input = nil; schema == nil {
		return false
	}
	form.Input = newInput(schema, form.Task != nil)
	n := slices.IndexFunc(form.Rows, func(row views.PartRow) bool { return row.Kind == views.JSONRow && strings.TrimSpace(row.Value) != "" })
	if n < 0 {
		return true
	}
	form.Input.At = n
	form.Input.Show(partOfRow(form.Rows[n]).Data)
	form.Rows = slices.Delete(form.Rows, n, n+1)
	return false
}

// withInput returns the parts with the input in its place.
func withInput(parts []models.Part, input *views.InputForm) []models.Part {
	if input == nil || input.Data() == nil {
		return parts
	}
	input.At = min(input.At, len(parts))
	return slices.Insert(parts, input.At, models.Part{Data: input.Data()})
}

// placeInputFaults shows the input's faults beside its fields. It returns the
// rest of the refusal, if any, with its parts numbered as the form's rows are.
func placeInputFaults(input *views.InputForm, refused *models.Error) *models.Error {
	if input == nil || len(refused.Faults) == 0 {
		return refused
	}
	rest := *refused
	rest.Faults = nil
	for _, fault := range refused.Faults {
		match := partPointer.FindStringSubmatch(fault.Pointer)
		if match == nil {
			rest.Faults = append(rest.Faults, fault)
			continue
		}
		if input.IsAnswer && input.Data() == nil && match[1] == "" { // the message has no parts, since its one field is empty
			fault.Detail = "is required"
		}
		n, err := strconv.Atoi(match[1])
		if sent := input.Data() != nil; err != nil || sent && n == input.At {
			input.Place(match[2], fault.Detail)
			continue
		} else if sent && n > input.At {
			fault.Pointer = strings.Replace(fault.Pointer, match[1], strconv.Itoa(n-1), 1)
		}
		rest.Faults = append(rest.Faults, fault)
	}
	if len(rest.Faults) == 0 && rest.Detail == "" {
		return nil
	}
	return &rest
}

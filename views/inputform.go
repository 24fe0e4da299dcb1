package views

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"parley/models"
	"parley/views/ui"
)

// maxInputFields is the most properties that are shown as fields.
const maxInputFields = 50

// InputForm is the data part that a skill's inputSchema or a worker's question asks for, as fields.
type InputForm struct {
	Schema models.JSON
	// Whole says that the one field is the whole part, as JSON.
	Whole  bool
	Fields []InputField
	// At is the part's place in the message.
	At int
	// Error is what is wrong beyond any one field.
	Error string
	// IsAnswer says that the schema is a question's.
	IsAnswer bool

	// bare says that the one field is the whole value of an answer that is no object.
	bare bool
	// idSuffix tells the fields of one question from those of the next.
	idSuffix string
}

// InputField is one property of the data.
type InputField struct {
	Value, Error string

	property, label, hint string
	kind                  inputKind
	required              bool
	// choices have JSON texts as their values.
	choices []ui.Option
	// items is the schema of an array's items.
	items models.JSON
}

type inputKind int

const (
	jsonInput inputKind = iota
	lineInput
	textInput
	numberInput
	choiceInput
	// choicesInput takes any number of its choices, as an array.
	choicesInput
)

// schemaOutline is what a form uses of a schema.
type schemaOutline struct {
	Type        models.JSON `json:"type"`
	Title       string      `json:"title"`
	Description string      `json:"description"`
	Default     models.JSON `json:"default"`
	Items       models.JSON `json:"items"`
	Format      string      `json:"format"`
	Pattern     string      `json:"pattern"`
	MaxLength   float64     `json:"maxLength"`
	Required    []string    `json:"required"`
	Properties  models.JSON `json:"properties"`

	Rest map[string]models.JSON `json:"-"`
}

func outlineOf(schema models.JSON) (outline schemaOutline) {
	if json.Unmarshal(schema, &outline) != nil || json.Unmarshal(schema, &outline.Rest) != nil {
		return schemaOutline{} // such as the schema true
	}
	return outline
}

// isFlat reports whether the schema's own properties name all that it can ask for.
func (o schemaOutline) isFlat() bool {
	return !slices.ContainsFunc(strings.Fields("$ref allOf anyOf oneOf if patternProperties dependentSchemas dependencies"), func(keyword string) bool {
		return o.Rest[keyword] != nil
	}) && o.Rest["additionalProperties"].Kind() != '{'
}

// NewInputForm returns a schema's fields, in its order and with its defaults.
// A schema that is too rich for fields gets one for JSON.
func NewInputForm(schema models.JSON) *InputForm {
	form, outline := &InputForm{Schema: schema}, outlineOf(schema)
	dec := jsontext.NewDecoder(bytes.NewReader(outline.Properties))
	if start, err := dec.ReadToken(); err == nil && start.Kind() == '{' && outline.isFlat() {
		for dec.PeekKind() == '"' && len(form.Fields) <= maxInputFields {
			token, _ := dec.ReadToken() // outlineOf has read all of it
			name := token.String()
			property, _ := dec.ReadValue()
			form.Fields = append(form.Fields, inputFieldOf(name, property, slices.Contains(outline.Required, name)))
		}
	}
	lacksField := func(name string) bool {
		return !slices.ContainsFunc(form.Fields, func(f InputField) bool { return f.property == name })
	}
	if len(form.Fields) == 0 || len(form.Fields) > maxInputFields || slices.ContainsFunc(outline.Required, lacksField) {
		form.ShowWhole(outline.Default)
	}
	return form
}

func choiceOptions(choices []models.Choice) (options []ui.Option) {
	for _, choice := range choices {
		options = append(options, ui.Option{Value: compactJSON(choice.Value), Label: cmp.Or(choice.Title, plainText(choice.Value)), Hint: choice.Description})
	}
	return options
}

func inputFieldOf(name string, schema models.JSON, required bool) InputField {
	o := outlineOf(schema)
	field := InputField{property: name, label: cmp.Or(o.Title, name), hint: o.Description, required: required, items: o.Items}
	field.choices = choiceOptions(models.ChoicesOf(schema))
	switch kind := string(o.Type); {
	case len(field.choices) > 0:
		field.kind = choiceInput
	case kind == `"number"`, kind == `"integer"`:
		field.kind = numberInput
	case kind == `"string"` && (o.Format != "" || o.Pattern != "" || o.MaxLength > 0 && o.MaxLength <= 200):
		field.kind = lineInput
	case kind == `"string"`:
		field.kind = textInput
	}
	field.show(o.Default)
	return field
}

func compactJSON(value models.JSON) string {
	text := value.Clone()
	if text.Compact(jsontext.PreserveRawStrings(false)) != nil {
		return string(value)
	}
	return string(text)
}

// plainText is a string's content, or any other value as JSON.
func plainText(value models.JSON) (text string) {
	if value.Kind() != '"' || json.Unmarshal(value, &text) != nil {
		return compactJSON(value)
	}
	return text
}

func (f *InputField) show(value models.JSON) {
	switch {
	case value == nil:
		f.Value = ""
	case f.kind == jsonInput:
		f.Value = IndentedJSON(value)
	case f.kind == choiceInput, f.kind == choicesInput:
		f.Value = compactJSON(value)
	default:
		f.Value = plainText(value)
	}
}

// value returns the field as JSON, or nil when it is empty. A number keeps its
// digits. What is not of the field's type becomes a string, for the hub to refuse.
func (f *InputField) value() models.JSON {
	typed := models.JSON(strings.TrimSpace(strings.TrimPrefix(f.Value, "\uFEFF")))
	switch isText := f.kind == lineInput || f.kind == textInput; {
	case f.Value == "", !isText && len(typed) == 0:
		return nil
	case !isText && typed.IsValid() && (f.kind != numberInput || typed.Kind() == '0'):
		return typed
	}
	return models.JSONString(f.Value)
}

// sent is value, but a required field with none of its boxes ticked is an empty array.
func (f *InputField) sent() models.JSON {
	if f.kind == choicesInput && f.required && f.value() == nil {
		return models.JSON("[]")
	}
	return f.value()
}

// ShowWhole turns the form into one field that holds data as JSON.
func (f *InputForm) ShowWhole(data models.JSON) {
	label := "Input as JSON"
	if f.IsAnswer {
		label = "Answer as JSON"
	}
	f.Whole, f.bare, f.Fields = true, false, []InputField{{label: label, hint: outlineOf(f.Schema).Description, required: true}}
	f.Fields[0].show(data)
}

// Show fills the fields from data, or shows it whole if they could not give it back exactly.
func (f *InputForm) Show(data models.JSON) {
	var members map[string]models.JSON
	fits := !f.Whole && (f.bare || json.Unmarshal(data, &members) == nil)
	if f.bare {
		members = map[string]models.JSON{f.Fields[0].property: data}
	}
	for n := range f.Fields {
		field := &f.Fields[n]
		field.show(members[field.property])
		fits = fits && !strings.ContainsAny(field.Value, "\r\x00") // browsers change these
	}
	if !fits || models.Digest(f.Data()) != models.Digest(data) {
		f.ShowWhole(data)
	}
}

// Data returns what the form holds, or nil if its one field is all of the data and is empty.
func (f *InputForm) Data() models.JSON {
	if f.Whole {
		if text := strings.TrimSpace(strings.TrimPrefix(f.Fields[0].Value, "\uFEFF")); text != "" {
			return models.JSON(text)
		}
		return nil
	}
	if f.bare {
		return f.Fields[0].sent()
	}
	var members [][]byte
	for _, field := range f.Fields {
		if value := field.sent(); value != nil {
			members = append(members, slices.Concat(models.JSONString(field.property), []byte(":"), value))
		}
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}"))
}

// Check marks the fields whose JSON cannot be read, and reports whether there are none.
func (f *InputForm) Check(maxDepth int) bool {
	fine := true
	for n, field := range f.Fields {
		if field.kind != jsonInput || field.value() == nil {
			continue
		}
		if err := models.CheckJSON("", []byte(strings.TrimPrefix(field.Value, "\uFEFF")), maxDepth); err != nil {
			_, why, _ := strings.Cut(err.Error(), ": ")
			f.Fields[n].Error, fine = Sentence(why), false
		}
	}
	return fine
}

// Place puts a fault, at a JSON pointer within the data, beside its field.
func (f *InputForm) Place(pointer, detail string) {
	text := &f.Error
	for n, field := range f.Fields {
		own := ""
		if !f.Whole && !f.bare {
			own = string(jsontext.Pointer("").AppendToken(field.property))
		}
		if beneath(pointer, own) {
			text, pointer = &f.Fields[n].Error, strings.TrimPrefix(pointer, own)
			break
		}
	}
	*text = strings.TrimSpace(*text + " " + locatedSentence(pointer, detail))
}

// InputFieldName is the name under which the nth field is posted.
func InputFieldName(n int) string { return "input-" + strconv.Itoa(n) }

// control describes the nth field. Its id depends on the schema, so that what
// was typed survives a swap of the same form and never lands in another.
func (f *InputForm) control(n int) ui.Field {
	field := f.Fields[n]
	control := ui.Field{
		Name: InputFieldName(n), ID: InputFieldName(n) + "-" + f.key(), Label: field.label, Hint: field.hint,
		Value: field.Value, Error: field.Error, Required: field.required, Optional: !field.required, Autocomplete: "off",
		Mono: field.kind == jsonInput || field.kind == numberInput, Rows: min(2+strings.Count(field.Value, "\n"), 16),
		Attrs: map[string]any{"autofocus": field.Error != ""},
	}
	if field.kind == jsonInput {
		control.Placeholder, control.Rows = "JSON", max(control.Rows, 4)
	}
	return control
}

func (f *InputForm) key() string {
	return models.Hash(string(f.Schema) + strconv.FormatBool(f.Whole) + f.idSuffix)[:8]
}

func (f InputField) options() []ui.Option {
	unset := ui.Option{Label: "Leave out"}
	if f.required {
		unset.Label = "Choose"
	}
	return withChosen(append([]ui.Option{unset}, f.choices...), f.Value)
}

// Set gives the field what was posted for it.
func (f *InputField) Set(values []string) {
	switch {
	case len(values) == 0:
		f.Value = ""
	case f.kind == choicesInput:
		f.Value = "[" + strings.Join(values, ",") + "]"
	default:
		f.Value = strings.ReplaceAll(values[0], "\r\n", "\n")
	}
}

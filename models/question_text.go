package models

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// This file reads a text as the values that it may stand for. The schema has the last word.

// Choice is one of the values that a schema lists.
type Choice struct {
	Value       JSON   `json:"const"`
	Title       string `json:"title"`
	Description string `json:"description"`
}

// Label is the choice's title, or else its value as text.
func (c Choice) Label() string { return cmp.Or(c.Title, c.Text()) }

// Text is the choice's value: a string's content, or anything else as JSON.
func (c Choice) Text() (text string) {
	if c.Value.Kind() != '"' || json.Unmarshal(c.Value, &text) != nil {
		return string(c.Value)
	}
	return text
}

// ChoicesOf returns the values that a schema lists: as enum, as const, as a oneOf or anyOf of consts, or as a boolean.
func ChoicesOf(schema JSON) []Choice { return shapeOf(schema).choices }

// answerShape is what reading a text uses of a schema.
type answerShape struct {
	Choice
	Ref                  string          `json:"$ref"`
	Type                 JSON            `json:"type"`
	Enum                 []JSON          `json:"enum"`
	OneOf                []JSON          `json:"oneOf"`
	AnyOf                []JSON          `json:"anyOf"`
	AllOf                []JSON          `json:"allOf"`
	Pattern              string          `json:"pattern"`
	Items                JSON            `json:"items"`
	Required             []string        `json:"required"`
	Properties           map[string]JSON `json:"properties"`
	MinProperties        float64         `json:"minProperties"`
	PatternProperties    JSON            `json:"patternProperties"`
	AdditionalProperties JSON            `json:"additionalProperties"`

	// root is the whole schema, into which a $ref points.
	root    JSON
	choices []Choice
}

// maxShapeRefs is how many $refs in a row are followed, and maxRefDepth how deep each may point.
const (
	maxShapeRefs = 3
	maxRefDepth  = 3
)

func shapeOf(schema JSON) answerShape { return answerShape{root: schema}.inner(schema) }

// inner returns the shape of a schema within the same root, together with what it refers to.
func (s answerShape) inner(schema JSON) (shape answerShape) {
	for range maxShapeRefs + 1 {
		if shape.Ref = ""; json.Unmarshal(schema, &shape) != nil {
			return answerShape{} // such as the schema true
		}
		if schema = referredTo(s.root, shape.Ref); schema == nil {
			break
		}
	}
	shape.root, shape.choices = s.root, shape.listedChoices()
	return shape
}

// referredTo returns the member of a schema that a $ref such as #/$defs/colour names, or nil.
func referredTo(schema JSON, ref string) JSON {
	if !strings.HasPrefix(ref, "#/") || strings.Count(ref, "/") > maxRefDepth {
		return nil
	}
	for name := range jsontext.Pointer(ref[1:]).Tokens() {
		var object map[string]JSON
		if json.Unmarshal(schema, &object) != nil {
			return nil
		}
		schema = object[name]
	}
	return schema
}

func (s answerShape) is(kind string) bool { return string(s.Type) == `"`+kind+`"` }

// mayBe is is for a schema that may name several types.
func (s answerShape) mayBe(kind string) bool { return strings.Contains(string(s.Type), `"`+kind+`"`) }

func (s answerShape) names() []string { return slices.Sorted(maps.Keys(s.Properties)) }

// isConfirmation reports whether the schema is a form with no fields, which can only be agreed to.
func (s answerShape) isConfirmation() bool {
	return s.Properties != nil && len(s.Properties) == 0 && !s.needsMore() &&
		s.PatternProperties == nil && s.AdditionalProperties.Kind() != '{' && len(s.OneOf)+len(s.AnyOf)+len(s.AllOf) == 0
}

func (s answerShape) hasEmptyEnum() bool { return s.Enum != nil && len(s.Enum) == 0 }

// needsMore reports whether an object with all of the schema's properties would still lack one.
func (s answerShape) needsMore() bool {
	return s.MinProperties > float64(len(s.Properties)) || slices.ContainsFunc(s.Required, func(name string) bool { return s.Properties[name] == nil })
}

func (s answerShape) listedChoices() (choices []Choice) {
	if s.Value != nil {
		return []Choice{{Value: s.Value}}
	}
	for _, value := range s.Enum {
		choices = append(choices, Choice{Value: value})
	}
	if choices != nil {
		return choices
	}
	for _, option := range slices.Concat(s.OneOf, s.AnyOf) {
		var choice Choice
		if json.Unmarshal(option, &choice) != nil || choice.Value == nil {
			return nil
		}
		choices = append(choices, choice)
	}
	if choices == nil && s.is("boolean") {
		return []Choice{{Value: JSON("true"), Title: "Yes"}, {Value: JSON("false"), Title: "No"}}
	}
	return choices
}

// maxTextFields bounds the fields for which one text is tried, and maxTextItems the items of a list that is written as text.
const (
	maxTextFields = 8
	maxTextItems  = 100
)

// reading is a value that a text may stand for.
type reading struct {
	value JSON
	// field is the property that the text fills, if it fills one.
	field string
	// isChoice says that the schema lists what the text may be.
	isChoice bool
}

// readings returns what a text may stand for: for each field, the likeliest first.
func (s answerShape) readings(whole string) (readings []reading) {
	whole = strings.TrimSpace(strings.TrimPrefix(whole, "\uFEFF"))
	if s.Properties == nil {
		for _, value := range s.values(whole) {
			readings = append(readings, reading{value: value, isChoice: len(s.choices) > 0})
		}
		return readings
	}
	text := withoutSignature(whole)
	object, _ := members("", JSON(text), maxSchemaDepth) // most texts are none
	if object != nil && (len(object) == 0 || slices.ContainsFunc(s.names(), func(name string) bool { return object[name] != nil })) {
		return []reading{{value: JSON(text)}}
	}
	if s.isConfirmation() && string(yesOrNo(text)) == "true" {
		return []reading{{value: JSON(`{}`)}}
	}
	if readings = s.fieldReadings(whole); object != nil && len(readings) == 0 {
		return []reading{{value: JSON(text)}}
	}
	return readings
}

// fieldReadings reads a text as the value of one field.
func (s answerShape) fieldReadings(text string) (readings []reading) {
	names := s.Required
	if len(names) == 0 {
		names = s.names()
	}
	if len(s.Required) > 1 || len(names) > maxTextFields {
		return nil
	}
	for _, name := range names {
		field := s.inner(s.Properties[name])
		isChoice := len(field.choices) > 0 || field.is("array") && len(field.inner(field.Items).choices) > 0
		for _, value := range field.values(text) {
			readings = append(readings, reading{value: objectOf(name, value), field: name, isChoice: isChoice})
		}
	}
	return readings
}

// values returns what a text may stand for in a schema without properties, the likeliest first.
func (s answerShape) values(whole string) (values []JSON) {
	text := withoutSignature(whole)
	if values = choose(s.choices, text); values != nil {
		return values
	}
	var asJSON, asText, asList JSON
	if CheckJSON("", JSON(text), maxSchemaDepth) == nil {
		asJSON = JSON(text)
	}
	if s.mayBe("array") && asJSON.Kind() != '[' {
		asList = s.inner(s.Items).list(text)
	}
	if asText = JSONString(whole); s.Pattern != "" {
		asText = JSONString(text)
	}
	switch {
	case len(s.choices) > 0:
		values = []JSON{asJSON, yesOrNo(text)}
	case s.is("array"):
		values = []JSON{asList, asJSON}
	case s.is("string"):
		values = []JSON{asText, JSONString(text), asJSON}
	default:
		values = []JSON{asJSON, asText, JSONString(text), yesOrNo(text), asList}
	}
	return slices.CompactFunc(slices.DeleteFunc(values, func(value JSON) bool { return value == nil }), slices.Equal)
}

// list reads a text as items of the schema, with commas between them. It returns nil if it is none.
func (s answerShape) list(text string) JSON {
	if strings.Count(text, ",") >= maxTextItems || s.mayBe("array") {
		return nil
	}
	var items []string
	for item := range strings.SplitSeq(text, ",") {
		values := s.values(strings.TrimSpace(item))
		if len(values) == 0 || len(values) > 1 && len(s.choices) > 0 {
			return nil
		}
		items = append(items, string(values[0]))
	}
	return JSON("[" + strings.Join(items, ",") + "]")
}

// choose returns the value of the choice that a text names by value or title, or two values if it names several.
// Case counts only where it tells two apart.
func choose(choices []Choice, text string) (values []JSON) {
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		for _, c := range choices {
			if !same(c.Label(), text) && !same(c.Text(), text) {
				continue
			}
			if values = slices.CompactFunc(append(values, c.Value), slices.Equal); len(values) > 1 {
				break
			}
		}
		if values != nil {
			break
		}
	}
	return values
}

// withoutSignature cuts a text at the line with which mail programs set off a signature. Only free text keeps that.
func withoutSignature(text string) string {
	text, _, _ = strings.Cut(text, "\n-- \n")
	return strings.TrimSpace(text)
}

func yesOrNo(text string) JSON {
	switch strings.ToLower(text) {
	case "yes", "y", "true":
		return JSON("true")
	case "no", "n", "false":
		return JSON("false")
	}
	return nil
}

func objectOf(name string, value JSON) JSON {
	return slices.Concat(JSON("{"), JSONString(name), JSON(":"), value, JSON("}"))
}

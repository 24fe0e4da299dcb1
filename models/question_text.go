package models

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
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
	Type       JSON            `json:"type"`
	Enum       []JSON          `json:"enum"`
	OneOf      []JSON          `json:"oneOf"`
	AnyOf      []JSON          `json:"anyOf"`
	Items      JSON            `json:"items"`
	Required   []string        `json:"required"`
	Properties map[string]JSON `json:"properties"`

	choices []Choice
}

func shapeOf(schema JSON) (shape answerShape) {
	if json.Unmarshal(schema, &shape) != nil {
		return answerShape{} // such as the schema true
	}
	shape.choices = shape.listedChoices()
	return shape
}

func (s answerShape) is(kind string) bool { return string(s.Type) == `"`+kind+`"` }

func (s answerShape) names() []string { return slices.Sorted(maps.Keys(s.Properties)) }

// isConfirmation reports whether the schema is a form with no fields, which can only be agreed to.
func (s answerShape) isConfirmation() bool { return s.Properties != nil && len(s.Properties) == 0 }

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

// readings returns the values that a text may stand for, the likeliest first.
func (s answerShape) readings(whole string) (readings []JSON) {
	whole = strings.TrimSpace(strings.TrimPrefix(whole, "\uFEFF"))
	if s.Properties == nil {
		return s.values(whole)
	}
	text := withoutSignature(whole)
	object, _ := members("", JSON(text), maxSchemaDepth) // most texts are none
	if object != nil && (len(object) == 0 || slices.ContainsFunc(s.names(), func(name string) bool { return object[name] != nil })) {
		return []JSON{JSON(text)}
	}
	if s.isConfirmation() && string(yesOrNo(text)) == "true" {
		return []JSON{JSON(`{}`)}
	}
	if readings = s.fieldReadings(whole); object != nil && len(readings) == 0 {
		return []JSON{JSON(text)}
	}
	return readings
}

// fieldReadings reads a text as the value of one field: first of one that has a type or choices, then of one for free text.
func (s answerShape) fieldReadings(text string) (readings []JSON) {
	names := s.Required
	if len(names) == 0 {
		names = s.names()
	}
	if len(s.Required) > 1 || len(names) > maxTextFields {
		return nil
	}
	var freeText []JSON
	for _, name := range names {
		field := shapeOf(s.Properties[name])
		switch values := field.values(text); {
		case len(values) == 0:
		case field.is("string") && len(field.choices) == 0:
			freeText = append(freeText, objectOf(name, values[0]))
		default:
			readings = append(readings, objectOf(name, values[0]))
		}
	}
	return append(readings, freeText...)
}

// values is readings for a schema without properties.
func (s answerShape) values(whole string) (values []JSON) {
	text := withoutSignature(whole)
	if value := choose(s.choices, text); value != nil {
		return []JSON{value}
	}
	isJSON := CheckJSON("", JSON(text), maxSchemaDepth) == nil
	switch {
	case s.is("boolean") && yesOrNo(text) != nil:
		return []JSON{yesOrNo(text)}
	case s.is("array") && (!isJSON || JSON(text).Kind() != '['):
		return shapeOf(s.Items).list(text)
	case isJSON && (!s.is("string") || len(s.choices) > 0):
		values = append(values, JSON(text))
	}
	if len(s.choices) > 0 {
		return values
	}
	return append(values, JSONString(whole))
}

// list reads a text as items of the schema, with commas between them.
func (s answerShape) list(text string) []JSON {
	if strings.Count(text, ",") >= maxTextItems || s.is("array") {
		return nil
	}
	var items []string
	for item := range strings.SplitSeq(text, ",") {
		values := s.values(strings.TrimSpace(item))
		if len(values) == 0 {
			return nil
		}
		items = append(items, string(values[0]))
	}
	return []JSON{JSON("[" + strings.Join(items, ",") + "]")}
}

// choose returns the value of the choice that a text names, or nil. Case counts only where it tells two apart.
func choose(choices []Choice, text string) JSON {
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		for _, name := range []func(Choice) string{Choice.Label, Choice.Text} {
			if n := slices.IndexFunc(choices, func(c Choice) bool { return same(name(c), text) }); n >= 0 {
				return choices[n].Value
			}
		}
	}
	return nil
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

package models

import (
	"encoding/json"
	"slices"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"parley/models/internal/schemacost"
)

// decodedJSON is an input or a data part as the validator reads it, with exact numbers.
type decodedJSON struct {
	value any
	// unread says that it was too large to decode.
	unread bool
}

func decodeForRules(text JSON) decodedJSON {
	value, err := decodeExactly(text, schemacost.MaxSteps)
	return decodedJSON{value, err != nil}
}

// fits checks the value against a rule's schema.
func (d decodedJSON) fits(when JSON) match {
	schema, err := compileInputSchema(when)
	switch {
	case err != nil || d.unread || !schemacost.WithinLimit(schema, d.value):
		return maybe
	case schema.Validate(d.value) != nil:
		return no
	}
	return reallyFits(schema, d.value)
}

// reallyFits looks again at a value that is valid. JSON Schema passes over what a keyword does not apply to:
// {"properties": {"amount": {"maximum": 100}}} takes a value with no amount, and the amount "5000". A rule
// does not mean that, so the first is no, unless the schema says what is required, and the second is maybe.
func reallyFits(schema *jsonschema.Schema, value any) match {
	found := yes
	for _, also := range append([]*jsonschema.Schema{schema.Ref}, schema.AllOf...) {
		if also != nil {
			found = min(found, reallyFits(also, value))
		}
	}
	for _, choices := range [][]*jsonschema.Schema{schema.AnyOf, schema.OneOf} {
		if len(choices) > 0 {
			found = min(found, bestChoice(choices, value))
		}
	}
	if schema.Types == nil && !keywordsApply(schema, value) {
		return min(found, maybe)
	}
	switch value := value.(type) {
	case map[string]any:
		for name, property := range schema.Properties {
			if member, present := value[name]; present {
				found = min(found, reallyFits(property, member))
			} else if len(schema.Required) == 0 && (property.Bool == nil || *property.Bool) {
				return no
			}
		}
	case []any:
		for n, item := range value {
			if schema.Items2020 != nil && n >= len(schema.PrefixItems) {
				found = min(found, reallyFits(schema.Items2020, item))
			}
		}
	}
	return found
}

func bestChoice(choices []*jsonschema.Schema, value any) (found match) {
	for _, choice := range choices {
		if choice.Validate(value) == nil {
			found = max(found, reallyFits(choice, value))
		}
	}
	return found
}

// keywordsApply reports whether the value is of a type that the schema's keywords are for, if they are for any.
func keywordsApply(s *jsonschema.Schema, value any) bool {
	forNumber := s.Minimum != nil || s.Maximum != nil || s.ExclusiveMinimum != nil || s.ExclusiveMaximum != nil || s.MultipleOf != nil
	forString := s.Pattern != nil || s.MinLength != nil || s.MaxLength != nil
	forObject := len(s.Properties) > 0 || len(s.Required) > 0
	forArray := s.Items2020 != nil || s.Contains != nil || s.MinItems != nil || s.MaxItems != nil
	applies := false
	switch value.(type) {
	case json.Number:
		applies = forNumber
	case string:
		applies = forString
	case map[string]any:
		applies = forObject
	case []any:
		applies = forArray
	}
	return applies || !slices.Contains([]bool{forNumber, forString, forObject, forArray}, true)
}

// readsMember reports whether a rule's schema says something of that member of the input.
func readsMember(when JSON, name string) bool {
	if when == nil {
		return false
	}
	schema, err := compileInputSchema(when)
	return err == nil && (schema.Const != nil || schema.Properties[name] != nil)
}

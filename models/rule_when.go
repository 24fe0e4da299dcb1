package models

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"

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
	if err != nil || d.unread || !schemacost.WithinLimit(schema, d.value) {
		return maybe
	}
	invalid, fails := errors.AsType[*jsonschema.ValidationError](schema.Validate(d.value))
	switch {
	case !fails:
		return reallyFits(schema, d.value)
	case onlyTypesDiffer(invalid): // "5000" is no number, and its reader may well take it for one
		return maybe
	}
	return no
}

func onlyTypesDiffer(invalid *jsonschema.ValidationError) bool {
	if len(invalid.Causes) == 0 {
		_, isType := invalid.ErrorKind.(*kind.Type)
		return isType
	}
	return !slices.ContainsFunc(invalid.Causes, func(cause *jsonschema.ValidationError) bool { return !onlyTypesDiffer(cause) })
}

// knownKeywordsOnly is the meta-schema of draft 2020-12, closed at every depth.
var knownKeywordsOnly = sync.OnceValue(func() *jsonschema.Schema {
	const closed = `{"$schema": "https://json-schema.org/draft/2020-12/schema", "$dynamicAnchor": "meta",
		"$ref": "https://json-schema.org/draft/2020-12/schema", "unevaluatedProperties": false}`
	document, _ := jsonschema.UnmarshalJSON(strings.NewReader(closed)) // it is valid
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(jsonschema.SchemeURLLoader{}) // the standard drafts are built in
	_ = compiler.AddResource(schemaAddress, document)
	return compiler.MustCompile(schemaAddress)
})

// checkWhen is checkInputSchema that also refuses an unknown keyword. JSON Schema passes over one, so a misspelt limit would allow everything.
func checkWhen(when JSON) error {
	if err := checkInputSchema("/when", when); err != nil || when == nil {
		return err
	}
	invalid, fails := errors.AsType[*jsonschema.ValidationError](knownKeywordsOnly().Validate(decodeForRules(when).value))
	if !fails {
		return nil
	}
	at := jsontext.Pointer("/when")
	for _, token := range deepestCause(invalid).InstanceLocation {
		at = at.AppendToken(token)
	}
	return Invalid(Shorten(string(at), MaxPointer), `is no keyword of JSON Schema 2020-12; a limit on a member reads {"properties": {"amount": {"maximum": 100}}}`)
}

func deepestCause(invalid *jsonschema.ValidationError) *jsonschema.ValidationError {
	deepest := invalid
	for _, cause := range invalid.Causes {
		if cause = deepestCause(cause); len(cause.InstanceLocation) > len(deepest.InstanceLocation) {
			deepest = cause
		}
	}
	return deepest
}

// reallyFits looks again at a value that is valid. JSON Schema passes over what a keyword does not apply to:
// {"properties": {"amount": {"maximum": 100}}} takes a value with no amount, and the amount "5000". A rule
// does not mean that, so the first is no, unless the schema says what is required, and the second is maybe.
func reallyFits(schema *jsonschema.Schema, value any) match {
	found, branch := yes, schema.Else
	if schema.If != nil && schema.If.Validate(value) == nil {
		branch = schema.Then
	}
	for _, also := range append([]*jsonschema.Schema{schema.Ref, branch}, schema.AllOf...) {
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
			if _, present := value[name]; !present && len(schema.Required) == 0 && (property.Bool == nil || *property.Bool) {
				return no
			}
		}
		for name, member := range value {
			for _, applies := range schemasOfMember(schema, name) {
				found = min(found, reallyFits(applies, member))
			}
		}
	case []any:
		for n, item := range value {
			if applies := schemaOfItem(schema, n); applies != nil {
				found = min(found, reallyFits(applies, item))
			}
		}
	}
	return found
}

func schemasOfMember(schema *jsonschema.Schema, name string) (schemas []*jsonschema.Schema) {
	if property := schema.Properties[name]; property != nil {
		schemas = append(schemas, property)
	}
	for pattern, property := range schema.PatternProperties {
		if pattern.MatchString(name) {
			schemas = append(schemas, property)
		}
	}
	if other, ok := schema.AdditionalProperties.(*jsonschema.Schema); ok && schemas == nil {
		schemas = append(schemas, other)
	}
	return schemas
}

func schemaOfItem(schema *jsonschema.Schema, n int) *jsonschema.Schema {
	if n < len(schema.PrefixItems) {
		return schema.PrefixItems[n]
	}
	if items, ok := schema.Items.(*jsonschema.Schema); ok { // as drafts before 2020-12 have it
		return items
	}
	return schema.Items2020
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

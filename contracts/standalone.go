package contracts

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// portableSchema is a schema in the keywords that every model provider takes. Reading
// one into it drops the others, such as oneOf; Decode still checks those.
type portableSchema struct {
	Ref         string                     `json:"$ref,omitzero"`
	Description string                     `json:"description,omitzero"`
	Type        models.JSON                `json:"type,omitzero"`
	AnyOf       []*portableSchema          `json:"anyOf,omitzero"`
	Enum        []string                   `json:"enum,omitzero"`
	Default     models.JSON                `json:"default,omitzero"`
	Minimum     models.JSON                `json:"minimum,omitzero"`
	Maximum     models.JSON                `json:"maximum,omitzero"`
	MinLength   int                        `json:"minLength,omitzero"`
	MinItems    int                        `json:"minItems,omitzero"`
	Items       *portableSchema            `json:"items,omitzero"`
	Additional  models.JSON                `json:"additionalProperties,omitzero"`
	Required    []string                   `json:"required,omitzero"`
	Properties  map[string]*portableSchema `json:"properties,omitzero"`
	// Examples say that a value of any type is usually text. They are not passed on.
	Examples []models.JSON `json:"examples,omitzero"`
}

// Standalone returns a schema in the form that language models are given: it
// refers to no other, and each value in it has one type or an anyOf of such.
func Standalone(name string) (models.JSON, error) { return portable(name, false) }

// SingleTyped is Standalone with no anyOf: a value that may have several types is listed with its usual one.
func SingleTyped(name string) (models.JSON, error) { return portable(name, true) }

func portable(name string, oneType bool) (models.JSON, error) {
	root, err := (&portableSchema{Ref: name + suffix}).expand(name)
	if err != nil {
		return nil, fmt.Errorf("contracts: %s: %w", name, err)
	}
	root.Description = "" // it describes the file, not the arguments
	root.finish(oneType)
	return json.Marshal(root, json.Deterministic(true))
}

// expand returns the schema, which is in the named file, with its references replaced.
func (s *portableSchema) expand(file string) (_ *portableSchema, err error) {
	if s.Ref != "" {
		return s.follow(file)
	}
	for name, property := range s.Properties {
		if s.Properties[name], err = property.expand(file); err != nil {
			return nil, err
		}
	}
	if s.Items != nil {
		if s.Items, err = s.Items.expand(file); err != nil {
			return nil, err
		}
	}
	return s.typed()
}

// follow returns what a reference names. A description beside the reference wins.
func (s *portableSchema) follow(from string) (*portableSchema, error) {
	path, pointer, _ := strings.Cut(s.Ref, "#")
	file := cmp.Or(strings.TrimSuffix(path, suffix), from)
	text, _ := Schema(file)
	var target *portableSchema
	if err := json.Unmarshal(text, &target); err != nil {
		return nil, fmt.Errorf("%s: %w", s.Ref, err)
	}
	if pointer != "" {
		if target = target.Properties[strings.TrimPrefix(pointer, "/properties/")]; target == nil {
			return nil, fmt.Errorf("%s names no property", s.Ref)
		}
	}
	target, err := target.expand(file)
	if err != nil {
		return nil, err
	}
	target.Description = cmp.Or(s.Description, target.Description)
	return target, nil
}

// typed gives the schema one type, or else one alternative for each type that it takes.
func (s *portableSchema) typed() (*portableSchema, error) {
	types := slices.Clone(jsonTypes)
	switch {
	case s.Enum != nil:
		s.Type, s.Enum = models.JSON(`"string"`), slices.DeleteFunc(s.Enum, isUnspecified)
		return s, nil
	case s.Type.Kind() == '"':
		return s, nil
	case s.Type != nil:
		if err := json.Unmarshal(s.Type, &types); err != nil {
			return nil, err
		}
	case len(s.Examples) > 0 && s.Examples[0].Kind() == '"':
		types = []string{"string", "object", "array", "number", "boolean"}
	}
	choice := &portableSchema{Description: s.Description}
	for _, name := range types {
		alternative := &portableSchema{Type: models.JSONString(name)}
		switch name {
		case "object":
			alternative.Additional, alternative.Required, alternative.Properties = s.Additional, s.Required, s.Properties
		case "array":
			alternative.Items = cmp.Or(s.Items, anyValue(1))
		}
		choice.AnyOf = append(choice.AnyOf, alternative)
	}
	return choice, nil
}

var jsonTypes = []string{"object", "array", "string", "number", "boolean"}

// anyValue has an alternative for each type. Providers want a type for the items of every array,
// so it describes arrays only as deep as arrayDepth; Decode takes deeper ones too.
func anyValue(arrayDepth int) *portableSchema {
	choice := &portableSchema{}
	for _, name := range jsonTypes {
		alternative := &portableSchema{Type: models.JSONString(name)}
		if name == "array" {
			if arrayDepth == 0 {
				continue
			}
			alternative.Items = anyValue(arrayDepth - 1)
		}
		choice.AnyOf = append(choice.AnyOf, alternative)
	}
	return choice
}

// finish leaves no keyword beside an anyOf, which Gemini refuses: the description moves to the
// first alternative, the usual one. With oneType, that alternative takes the place of them all.
func (s *portableSchema) finish(oneType bool) {
	s.Examples = nil
	if s.AnyOf != nil {
		s.AnyOf[0].Description, s.Description = s.Description, ""
		if oneType {
			*s = *s.AnyOf[0]
		}
	}
	for _, inner := range slices.Concat(s.AnyOf, slices.Collect(maps.Values(s.Properties)), []*portableSchema{s.Items}) {
		if inner != nil {
			inner.finish(oneType)
		}
	}
}

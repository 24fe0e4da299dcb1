package contracts

import (
	"slices"
	"strings"
	"unicode"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"parley/models"
)

// shape is what the normalising pass needs to know of a schema, with its
// references and alternatives folded in. The zero value describes nothing.
type shape struct {
	types []string
	enum  []string
	// fields are an object's members under each of their spellings.
	fields map[string]*field
	// closed refuses members other than fields.
	closed bool
	// choices are the fields of which the object takes exactly one.
	choices []string
	items   *shape
	// hubOnly marks a member that the hub writes and no caller may.
	hubOnly bool
	// positive marks a number whose minimum is above zero.
	positive bool
}

type field struct {
	name  string
	shape *shape
}

// anything is the shape of a value that is the sender's own.
var anything = &shape{}

// shapes holds the shapes built so far, so that a schema may refer to itself.
type shapes map[*jsonschema.Schema]*shape

func (known shapes) of(schema *jsonschema.Schema) *shape {
	s, ok := known[schema]
	if !ok {
		s = &shape{hubOnly: schema.ReadOnly}
		known[schema] = s
		known.fold(s, schema)
	}
	return s
}

func (known shapes) fold(s *shape, schema *jsonschema.Schema) {
	if schema.Types != nil {
		s.types = append(s.types, schema.Types.ToStrings()...)
	}
	if schema.Enum != nil {
		for _, value := range schema.Enum.Values {
			if name, ok := value.(string); ok {
				s.enum = append(s.enum, name)
			}
		}
	}
	s.positive = s.positive || schema.Minimum != nil && schema.Minimum.Sign() > 0
	s.closed = s.closed || schema.AdditionalProperties == false
	if s.fields == nil && (s.closed || len(schema.Properties)+len(schema.Required) > 0) {
		s.fields = map[string]*field{}
	}
	for name, property := range schema.Properties {
		if s.fields[name] == nil {
			f := &field{name, known.of(property)}
			s.fields[name], s.fields[snakeCase(name)] = f, f
		}
	}
	if schema.Items2020 != nil {
		s.items = known.of(schema.Items2020)
	}
	for _, branch := range schema.OneOf {
		s.choices = append(s.choices, branch.Required...)
	}
	for _, other := range slices.Concat([]*jsonschema.Schema{schema.Ref}, schema.AllOf, schema.AnyOf, schema.OneOf) {
		if other != nil {
			known.fold(s, other)
		}
	}
}

func snakeCase(name string) string {
	var snake strings.Builder
	for _, r := range name {
		if unicode.IsUpper(r) {
			snake.WriteByte('_')
		}
		snake.WriteRune(unicode.ToLower(r))
	}
	return snake.String()
}

// at returns the shape of the value at a path.
func (s *shape) at(path []string) *shape {
	for _, token := range path {
		switch {
		case s.fields[token] != nil:
			s = s.fields[token].shape
		case s.items != nil:
			s = s.items
		default:
			return anything
		}
	}
	return s
}

func (s *shape) takes(jsonType string) bool { return slices.Contains(s.types, jsonType) }

func (s *shape) numeric() bool { return s.takes("integer") || s.takes("number") }

// isUnspecified reports whether name is the zero of a protobuf enum, which means absent.
func isUnspecified(name string) bool { return strings.HasSuffix(name, "_UNSPECIFIED") }

// numbered reports whether the enum is protobuf's: it starts with the
// unspecified value, and each value's place is its number.
func (s *shape) numbered() bool { return len(s.enum) > 0 && isUnspecified(s.enum[0]) }

// spell returns the enum's own spelling of a task state in another, or else text.
func (s *shape) spell(text string) string {
	if len(s.enum) > 0 && !slices.Contains(s.enum, text) {
		if state, err := models.ParseState("", text); err == nil && slices.Contains(s.enum, string(state)) {
			return string(state)
		}
	}
	return text
}

// unknown explains a member that the object does not have.
func (s *shape) unknown(name string) string {
	for spelling, f := range s.fields {
		if strings.EqualFold(spelling, strings.TrimSpace(name)) {
			return models.UnknownField + "; it is spelled " + f.name
		}
	}
	return models.UnknownField
}

// Expected is what a schema expects at one place. It serves readers of formats
// in which a value's spelling does not give its type, such as YAML.
type Expected struct {
	shape *shape
	// unknown marks a member that the schema refuses, and all that is in it.
	unknown bool
}

// Expect returns what the named schema expects of a whole document.
func Expect(name string) (Expected, error) {
	c, err := lookUp(name)
	return Expected{shape: c.shape}, err
}

// At returns what is expected of an object's member, or of an array's items.
func (e Expected) At(token string) Expected {
	return Expected{e.shape.at([]string{token}), e.unknown || e.shape.closed && e.shape.fields[token] == nil}
}

// Open reports whether the value is the sender's own, of any type.
func (e Expected) Open() bool { return !e.unknown && e.shape.isOpen() }

// Takes reports whether the schema names a JSON type, such as "boolean", for this place.
func (e Expected) Takes(jsonType string) bool {
	return e.shape.takes(jsonType) || jsonType == "string" && len(e.shape.enum) > 0
}

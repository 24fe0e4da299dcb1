package models

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"parley/models/internal/schemacost"
)

// The bounds on an input schema.
const (
	maxSchemaBytes  = 64 << 10
	maxSchemaValues = 4000
	maxSchemaDepth  = 48
)

// schemaAddress is what the compiler calls an input schema. It is never fetched.
const schemaAddress = "https://parley.invalid/inputSchema"

// compiledSchemas is keyed by a schema's text, so no entry can be out of date.
var compiledSchemas, _ = lru.New[string, *jsonschema.Schema](4096) // the size is positive

// CheckInput reports why the parts of a task's first message do not fit the skill's inputSchema, or nil.
func (s *Skill) CheckInput(parts []Part) error {
	if s.InputSchema == nil {
		return nil
	}
	schema, err := compileInputSchema(s.InputSchema)
	if err != nil {
		return Errorf(InvalidInput, "the inputSchema of the skill %s cannot be used; an admin must replace it", Quote(s.ID))
	}
	found := -1
	for n, part := range parts {
		if part.Data != nil && found >= 0 {
			return Invalid(fmt.Sprintf("/message/parts/%d", n), "is a second data part; the skill %s takes exactly one", Quote(s.ID))
		} else if part.Data != nil {
			found = n
		}
	}
	if found < 0 {
		return Invalid("/message/parts", "the skill %s needs one data part that fits its inputSchema", Quote(s.ID)).Because(ReasonInputMissing)
	}
	return Rebase(validateInput(schema, parts[found].Data), "", fmt.Sprintf("/message/parts/%d/data", found))
}

func validateInput(schema *jsonschema.Schema, data JSON) error {
	value, err := decodeExactly(data, schemacost.MaxSteps)
	if err != nil {
		return err
	}
	if !schemacost.WithinLimit(schema, value) {
		return Overflow("", "checking it against its schema would take more than the limit of %d steps", schemacost.MaxSteps)
	}
	if invalid, ok := errors.AsType[*jsonschema.ValidationError](schema.Validate(value)); ok {
		return Refusal(SchemaFaults(invalid, nil))
	}
	return nil
}

// checkInputSchema refuses a schema that is wrong, reaches outside itself, or has no bound on its work.
func checkInputSchema(pointer string, text JSON) error {
	if text == nil {
		return nil
	}
	_, err := compileInputSchema(text)
	return Rebase(err, "", pointer)
}

func compileInputSchema(text JSON) (*jsonschema.Schema, error) {
	if len(text) > maxSchemaBytes {
		return nil, Overflow("", "is larger than the limit of %d KiB", maxSchemaBytes>>10)
	}
	if schema, ok := compiledSchemas.Get(string(text)); ok {
		return schema, nil
	}
	if err := CheckJSON("", text, maxSchemaDepth); CodeOf(err) == ContextOverflow {
		return nil, Overflow("", "is nested deeper than the limit of %d levels", maxSchemaDepth)
	} else if err != nil {
		return nil, err
	}
	if text.Kind() != '{' {
		return nil, Invalid("", "must be a JSON Schema, as an object")
	}
	document, err := decodeExactly(text, maxSchemaValues)
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(jsonschema.Draft2020)
	compiler.UseLoader(jsonschema.SchemeURLLoader{}) // knows no scheme, so loads nothing
	compiler.UseRegexpEngine(schemacost.BoundedPatterns())
	if err := compiler.AddResource(schemaAddress, document); err != nil {
		return nil, explainSchema(err)
	}
	schema, err := compiler.Compile(schemaAddress)
	if err != nil {
		return nil, explainSchema(err)
	}
	if bad := schemacost.CheckReferences(schema, schemaAddress); bad != nil && bad.Outside != "" {
		return nil, refersOutside(bad.Outside)
	} else if bad != nil {
		return nil, Invalid(Shorten(bad.Pointer, MaxPointer), "%s", bad.Detail)
	}
	compiledSchemas.Add(string(text), schema)
	return schema, nil
}

// explainSchema puts the compiler's refusal in plain words.
func explainSchema(err error) error {
	local := strings.NewReplacer(schemaAddress, "", "https://parley.invalid/", "").Replace
	if load, ok := errors.AsType[*jsonschema.LoadURLError](err); ok {
		return refersOutside(local(load.URL))
	}
	if meta, ok := errors.AsType[*jsonschema.SchemaValidationError](err); ok {
		if invalid, ok := errors.AsType[*jsonschema.ValidationError](meta.Err); ok {
			_, within, _ := strings.Cut(meta.URL, "#")
			return Rebase(Refusal(SchemaFaults(invalid, nil)), "", within)
		}
	}
	return Invalid("", "is not a usable JSON Schema: %s", Shorten(local(err.Error()), 200))
}

func refersOutside(address string) error {
	return Invalid("", "refers to %s, and the hub loads nothing: $ref must point into the schema itself, and $schema must name a standard draft", Quote(address))
}

// decodeExactly reads checked JSON for the validator, with every number as it was written.
func decodeExactly(text JSON, maxValues int) (any, error) {
	if err := checkValues(text, maxValues); err != nil {
		return nil, err
	}
	return jsonschema.UnmarshalJSON(bytes.NewReader(text))
}

// checkValues refuses JSON with too many values, or with a number too large to compare exactly.
func checkValues(text JSON, limit int) error {
	dec := jsontext.NewDecoder(bytes.NewBuffer(text))
	for count := 0; count == 0 || dec.StackDepth() > 0; {
		token, err := dec.ReadToken()
		if err != nil {
			return Malformed("", err)
		}
		if token.Kind() != '}' && token.Kind() != ']' {
			count++
		}
		if count > limit {
			return Overflow("", "has more than the limit of %d names and values", limit)
		}
		if token.Kind() == '0' && schemacost.NumberSize(token.String()) > schemacost.MaxNumberSize {
			return Invalid(Shorten(string(dec.StackPointer()), MaxPointer), "a number here may have at most %d characters, and an exponent within ±%[1]d", schemacost.MaxNumberSize)
		}
	}
	return nil
}

package contracts

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"

	"parley/models"
)

// Options adjust Decode.
type Options struct {
	// MaxDepth is how deeply the text may nest. Zero means the hub's default.
	MaxDepth int
	// DropUnknown discards the fields that the schema does not name instead of refusing them.
	DropUnknown bool
}

// TrimBOM returns text without a leading byte order mark.
func TrimBOM(text []byte) []byte { return bytes.TrimPrefix(text, []byte("\xef\xbb\xbf")) }

// Decode checks text against the named schema and unmarshals it. It takes
// ProtoJSON's other spellings, reads empty text as {}, and leaves whatever the
// schema does not describe, such as a part's data, exactly as it was written.
// What is wrong with the text comes back as a *models.Error.
func Decode(name string, text []byte, into any, options Options) error {
	c, err := lookUp(name)
	if err != nil {
		return err
	}
	if text, err = Mend(text); err != nil {
		return err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		text = []byte("{}")
	}
	options.MaxDepth = cmp.Or(options.MaxDepth, models.DefaultLimits().JSONDepth)
	normaliser := newNormaliser(text, options)
	outline, err := normaliser.run(c.shape)
	if err != nil {
		return err
	}
	faults := normaliser.faults
	if invalid, ok := errors.AsType[*validationError](c.schema.Validate(outline)); ok {
		faults = append(faults, explain(invalid, c.shape)...)
	}
	if len(faults) > 0 {
		return models.Refusal(faults)
	}
	// The normaliser has already looked for repeated names.
	return explainUnmarshal(json.Unmarshal(normaliser.out, into, jsontext.AllowDuplicateNames(true)))
}

// explainUnmarshal reports what only the field's own type can tell, such as bad base64.
func explainUnmarshal(err error) error {
	semantic, ok := errors.AsType[*json.SemanticError](err)
	switch {
	case ok && semantic.JSONKind == '"' && semantic.Err != nil:
		return models.Invalid(string(semantic.JSONPointer), "%v", semantic.Err)
	case ok && semantic.JSONKind == '0':
		return models.Invalid(string(semantic.JSONPointer), outOfRange)
	}
	return err
}

type validationError = jsonschema.ValidationError

const outOfRange = "is out of range"

// explain puts the validator's findings in plain words, using what the contract's shape knows.
func explain(invalid *validationError, root *shape) []models.Fault {
	return models.SchemaFaults(invalid, func(e *validationError) string {
		switch k := e.ErrorKind.(type) {
		case *kind.OneOf:
			if choices := root.at(e.InstanceLocation).choices; len(choices) > 0 {
				return "needs exactly one of " + strings.Join(choices, ", ")
			}
		case *kind.Enum:
			var names []string
			for _, want := range k.Want {
				if name := fmt.Sprint(want); !isUnspecified(name) {
					names = append(names, name)
				}
			}
			return "must be one of " + strings.Join(names, ", ")
		}
		return ""
	})
}

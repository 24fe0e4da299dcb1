package contracts

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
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
	// MaxFields is how many fields and items the text may have outside the sender's own data. Zero means 20,000.
	// MaxFieldsFlag is the flag that sets it, if one does.
	MaxFields     int
	MaxFieldsFlag string
	// DropUnknown discards the fields that the schema does not name instead of refusing them.
	DropUnknown bool
	// NameRemedy makes the refusal of an unknown field say how to have such fields dropped.
	NameRemedy bool
	// Loose is for text that a language model wrote. A string is read as what it spells where the schema
	// wants no string, and an empty value is absent where it has no meaning. A known name in the wrong
	// case is refused even with DropUnknown, since dropping "dryrun" would carry out the write.
	Loose bool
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
	if bare := bytes.TrimSpace(text); len(bare) == 0 || options.Loose && models.JSON(bare).IsValid() && isEmpty(bare) {
		text = []byte("{}")
	}
	if options.Loose {
		text = new(respeller).value(c.shape, bytes.TrimSpace(text))
	}
	options.MaxDepth = cmp.Or(options.MaxDepth, models.DefaultLimits().JSONDepth)
	options.MaxFields = cmp.Or(options.MaxFields, defaultMaxFields)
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
		refusal := models.Refusal(faults)
		if options.NameRemedy && slices.ContainsFunc(faults, func(f models.Fault) bool { return f.Detail == models.UnknownField }) {
			refusal.Detail = strings.TrimSuffix(models.UnknownFieldRemedy+"; "+refusal.Detail, "; ")
		}
		return refusal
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

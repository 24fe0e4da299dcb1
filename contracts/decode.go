package contracts

import (
	"bytes"
	"cmp"
	"errors"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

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
	if text = TrimBOM(text); len(bytes.TrimSpace(text)) == 0 {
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

package contracts

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"parley/models"
)

type validationError = jsonschema.ValidationError

const (
	maxFaults  = 10
	maxPointer = 200

	unknownField = "unknown field"
	outOfRange   = "is out of range"
)

// refusal is the error for one or more faults.
func refusal(faults []models.Fault) *models.Error {
	err := &models.Error{Code: models.InvalidInput, Faults: faults}
	if len(faults) > maxFaults {
		err.Detail, err.Faults = fmt.Sprintf("only the first %d faults are listed", maxFaults), slices.Clone(faults[:maxFaults])
	}
	return err
}

// explain puts the validator's findings in plain words, in a fixed order.
func explain(invalid *validationError, root *shape) []models.Fault {
	var faults []models.Fault
	var visit func(*validationError)
	visit = func(e *validationError) {
		add := func(detail string, member ...string) {
			faults = append(faults, models.Fault{Pointer: pointerTo(slices.Concat(e.InstanceLocation, member)), Detail: detail})
		}
		switch k := e.ErrorKind.(type) {
		case *kind.Schema, *kind.Group, *kind.Reference, *kind.AllOf:
			slices.SortStableFunc(e.Causes, func(a, b *validationError) int {
				return slices.CompareFunc(a.InstanceLocation, b.InstanceLocation, compareTokens)
			})
			for _, cause := range e.Causes {
				if len(faults) <= maxFaults {
					visit(cause)
				}
			}
		case *kind.Required:
			for _, name := range k.Missing {
				add("is required", name)
			}
		case *kind.AdditionalProperties:
			for _, name := range slices.Sorted(slices.Values(k.Properties)) {
				add(unknownField, name)
			}
		case *kind.OneOf:
			add(describeChoice(root.at(e.InstanceLocation)))
		default:
			add(describe(k))
		}
	}
	visit(invalid)
	return faults
}

// compareTokens sorts names alphabetically and indexes by number.
func compareTokens(a, b string) int {
	if i, err := strconv.Atoi(a); err == nil {
		if j, err := strconv.Atoi(b); err == nil {
			return cmp.Compare(i, j)
		}
	}
	return cmp.Compare(a, b)
}

func pointerTo(tokens []string) string {
	var pointer jsontext.Pointer
	for _, token := range tokens {
		pointer = pointer.AppendToken(token)
	}
	return models.Shorten(string(pointer), maxPointer)
}

// describeChoice names the alternatives of a oneOf that chooses between fields.
func describeChoice(s *shape) string {
	if len(s.choices) > 0 {
		return "needs exactly one of " + strings.Join(s.choices, ", ")
	}
	return "must have exactly one of the forms that its schema allows"
}

var typeNames = map[string]string{
	"null": "null", "boolean": "true or false", "number": "a number", "integer": "a whole number",
	"string": "a string", "array": "an array", "object": "an object",
}

func describe(fault jsonschema.ErrorKind) string {
	switch k := fault.(type) {
	case *kind.Type:
		names := make([]string, len(k.Want))
		for n, want := range k.Want {
			names[n] = typeNames[want]
		}
		return "must be " + strings.Join(names, " or ")
	case *kind.Enum:
		var names []string
		for _, want := range k.Want {
			if name := fmt.Sprint(want); !isUnspecified(name) {
				names = append(names, name)
			}
		}
		return "must be one of " + strings.Join(names, ", ")
	case *kind.Minimum:
		return "must be " + decimal(k.Want) + " or more"
	case *kind.Maximum:
		return "must be " + decimal(k.Want) + " or less"
	case *kind.MinItems:
		return atLeast(k.Want, "items")
	case *kind.MinLength:
		return atLeast(k.Want, "characters")
	}
	return models.Shorten(fault.LocalizedString(message.NewPrinter(language.English)), 200)
}

func atLeast(count int, things string) string {
	if count == 1 {
		return "must not be empty"
	}
	return fmt.Sprintf("needs at least %d %s", count, things)
}

func decimal(number *big.Rat) string {
	value, _ := number.Float64()
	return strconv.FormatFloat(value, 'f', -1, 64)
}

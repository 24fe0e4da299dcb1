package models

import (
	"cmp"
	"encoding/json" // the validator's numbers are of this package's type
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
)

// MaxFaults is how many faults one refusal lists.
const MaxFaults = 10

// UnknownField is the fault of a member that a schema does not allow.
const UnknownField = "unknown field"

// MaxPointer is how much of a JSON pointer a fault shows.
const MaxPointer = 200

// Refusal is the error for one or more faults.
func Refusal(faults []Fault) *Error {
	err := &Error{Code: InvalidInput, Faults: faults}
	if len(faults) > MaxFaults {
		err.Detail, err.Faults = fmt.Sprintf("only the first %d faults are listed", MaxFaults), slices.Clone(faults[:MaxFaults])
	}
	return err
}

// SchemaFaults puts the validator's findings in plain words, in a fixed order.
// Reword, if given, may have better words for one; otherwise it returns "".
func SchemaFaults(invalid *jsonschema.ValidationError, reword func(*jsonschema.ValidationError) string) []Fault {
	var faults []Fault
	var visit func(*jsonschema.ValidationError)
	visit = func(e *jsonschema.ValidationError) {
		add := func(detail string, member ...string) {
			faults = append(faults, Fault{Pointer: PointerTo(slices.Concat(e.InstanceLocation, member)), Detail: detail})
		}
		switch k := e.ErrorKind.(type) {
		case *kind.Schema, *kind.Group, *kind.Reference, *kind.AllOf:
			slices.SortStableFunc(e.Causes, func(a, b *jsonschema.ValidationError) int {
				return slices.CompareFunc(a.InstanceLocation, b.InstanceLocation, compareTokens)
			})
			for _, cause := range e.Causes {
				if len(faults) <= MaxFaults {
					visit(cause)
				}
			}
		case *kind.Required:
			for _, name := range k.Missing {
				add("is required", name)
			}
		case *kind.AdditionalProperties:
			for _, name := range slices.Sorted(slices.Values(k.Properties)) {
				add(UnknownField, name)
			}
		default:
			detail := describeFault(k)
			if reword != nil {
				detail = cmp.Or(reword(e), detail)
			}
			add(detail)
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

// PointerTo joins tokens into a JSON pointer that is short enough to show.
func PointerTo(tokens []string) string {
	var pointer jsontext.Pointer
	for _, token := range tokens {
		pointer = pointer.AppendToken(token)
	}
	return Shorten(string(pointer), MaxPointer)
}

var typeNames = map[string]string{
	"null": "null", "boolean": "true or false", "number": "a number", "integer": "a whole number",
	"string": "a string", "array": "an array", "object": "an object",
}

func describeFault(fault jsonschema.ErrorKind) string {
	switch k := fault.(type) {
	case *kind.Type:
		names := make([]string, len(k.Want))
		for n, want := range k.Want {
			names[n] = typeNames[want]
		}
		return "must be " + strings.Join(names, " or ")
	case *kind.Enum:
		return "must be one of " + listValues(k.Want...)
	case *kind.Const:
		return "must be " + listValues(k.Want)
	case *kind.OneOf:
		return "must have exactly one of the forms that its schema allows"
	case *kind.AnyOf:
		return "must have one of the forms that its schema allows"
	case *kind.Not, *kind.FalseSchema:
		return "is not allowed"
	case *kind.Pattern:
		return "must match the pattern " + Shorten(k.Want, 200)
	case *kind.Format:
		return Shorten(fmt.Sprintf("is not a valid %s: %v", k.Want, k.Err), 200)
	case *kind.Minimum:
		return "must be " + decimal(k.Want) + " or more"
	case *kind.Maximum:
		return "must be " + decimal(k.Want) + " or less"
	case *kind.ExclusiveMinimum:
		return "must be more than " + decimal(k.Want)
	case *kind.ExclusiveMaximum:
		return "must be less than " + decimal(k.Want)
	case *kind.MultipleOf:
		return "must be a multiple of " + decimal(k.Want)
	case *kind.MaxItems:
		return fmt.Sprintf("may have at most %d items", k.Want)
	case *kind.MaxLength:
		return fmt.Sprintf("may have at most %d characters", k.Want)
	case *kind.MinItems:
		return atLeast(k.Want, "items")
	case *kind.MinLength:
		return atLeast(k.Want, "characters")
	}
	return Shorten(fault.LocalizedString(message.NewPrinter(language.English)), 200)
}

func atLeast(count int, things string) string {
	if count == 1 {
		return "must not be empty"
	}
	return fmt.Sprintf("needs at least %d %s", count, things)
}

// listValues writes strings bare and other values as JSON.
func listValues(values ...any) string {
	texts := make([]string, len(values))
	for n, value := range values {
		if texts[n], _ = value.(string); texts[n] == "" {
			text, _ := json.Marshal(value) // it was read from JSON
			texts[n] = string(text)
		}
	}
	return Shorten(strings.Join(texts, ", "), 400)
}

// decimal writes a number from a schema with all its digits.
func decimal(number *big.Rat) string {
	digits, _ := number.FloatPrec()
	return number.FloatString(digits)
}

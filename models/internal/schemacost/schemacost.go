// Package schemacost bounds the work of a JSON Schema that a caller supplied.
// The validator cannot be interrupted, so the work is estimated before it starts.
package schemacost

import (
	"encoding/json" // the validator's numbers are of this package's type
	"fmt"
	"maps"
	"regexp"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

const (
	// MaxSteps bounds one validation. A step is about one subschema applied to one value.
	MaxSteps = 500_000
	// maxFanOut bounds the subschemas that apply to one value.
	maxFanOut = 2000
	// MaxNumberSize bounds a number's length and its exponent, since it is compared exactly.
	MaxNumberSize = 400
	// maxPatternLength bounds one pattern, and maxPatternSize the instructions of all in a schema.
	maxPatternLength = 1000
	maxPatternSize   = 20_000
	// bytesPerStep is how much text is read, or matched against one instruction, in a step.
	bytesPerStep = 200
)

// NumberSize is the greater of a JSON number's length and its exponent's magnitude.
func NumberSize(number string) int {
	_, exponent, _ := strings.Cut(strings.ToLower(number), "e")
	magnitude, _ := strconv.Atoi(strings.TrimLeft(exponent, "+-")) // 0 if absent, the largest int if too long
	return max(len(number), magnitude)
}

// pattern is a regular expression that knows its number of instructions.
type pattern struct {
	*regexp.Regexp
	size int
}

// BoundedPatterns returns the regexp engine for one schema. It refuses patterns that are too large.
func BoundedPatterns() jsonschema.RegexpEngine {
	known, total := map[string]*pattern{}, 0
	return func(text string) (jsonschema.Regexp, error) {
		if p := known[text]; p != nil {
			return p, nil
		}
		tooLarge := fmt.Errorf("a pattern may have %d bytes, and all together %d instructions", maxPatternLength, maxPatternSize)
		if len(text) > maxPatternLength || total > maxPatternSize {
			return nil, tooLarge
		}
		tree, err := syntax.Parse(text, syntax.Perl)
		if err != nil {
			return nil, err
		}
		program, err := syntax.Compile(tree.Simplify())
		if err != nil {
			return nil, err
		}
		if total += len(program.Inst); total > maxPatternSize {
			return nil, tooLarge
		}
		known[text] = &pattern{regexp.MustCompile(text), len(program.Inst)} // parsed above
		return known[text], nil
	}
}

// schemasAmong returns the schemas in keywords' values, which have several types.
func schemasAmong(values ...any) (found []*jsonschema.Schema) {
	for _, value := range values {
		switch v := value.(type) {
		case *jsonschema.Schema:
			if v != nil {
				found = append(found, v)
			}
		case []*jsonschema.Schema:
			found = append(found, v...)
		}
	}
	return found
}

// alongside returns the subschemas that may apply to the same value as s.
func alongside(s *jsonschema.Schema) []*jsonschema.Schema {
	found := slices.Concat(schemasAmong(s.Ref, s.Not, s.If, s.Then, s.Else), s.AllOf, s.AnyOf, s.OneOf)
	for _, dependency := range s.Dependencies {
		found = append(found, schemasAmong(dependency)...)
	}
	for _, dependent := range s.DependentSchemas {
		found = append(found, dependent)
	}
	return found
}

// beneath returns the subschemas that may apply to a value's members, names or items.
func beneath(s *jsonschema.Schema) []*jsonschema.Schema {
	return schemasAmong(
		slices.Collect(maps.Values(s.Properties)), slices.Collect(maps.Values(s.PatternProperties)),
		s.AdditionalProperties, s.UnevaluatedProperties, s.PropertyNames,
		s.Items, s.AdditionalItems, s.PrefixItems, s.Items2020, s.Contains, s.UnevaluatedItems,
	)
}

// BadReference is a reference that would make the work unbounded.
type BadReference struct {
	// Outside is the address of another document that is referred to. If it is empty, Pointer and Detail say what is wrong.
	Outside         string
	Pointer, Detail string
}

// CheckReferences returns the first reference that leaves the schema at rootAddress, loops without
// reaching a deeper value, or applies too many subschemas. It is nil if there is none. A schema may describe a tree.
func CheckReferences(root *jsonschema.Schema, rootAddress string) *BadReference {
	const entered = -1
	fanOut, queue := map[*jsonschema.Schema]int{}, []*jsonschema.Schema{root}
	var visit func(*jsonschema.Schema) *BadReference
	visit = func(s *jsonschema.Schema) *BadReference {
		address, at, _ := strings.Cut(s.Location, "#")
		switch {
		case address != rootAddress:
			return &BadReference{Outside: address}
		case s.DynamicRef != nil || s.RecursiveRef != nil:
			return &BadReference{Pointer: at, Detail: "$dynamicRef and $recursiveRef are not supported; use $ref"}
		case fanOut[s] == entered:
			return &BadReference{Pointer: at, Detail: "refers to itself for the same value, so checking it would never end"}
		case fanOut[s] > 0:
			return nil
		case s.Format != nil && s.Format.Name == "regex": // older drafts would compile the sender's text
			s.Format = nil
		}
		fanOut[s], queue = entered, append(queue, beneath(s)...)
		total := 1
		for _, sub := range alongside(s) {
			if bad := visit(sub); bad != nil {
				return bad
			}
			total += fanOut[sub]
		}
		if fanOut[s] = total; total > maxFanOut {
			return &BadReference{Pointer: at, Detail: fmt.Sprintf("applies more than the limit of %d subschemas to one value", maxFanOut)}
		}
		return nil
	}
	for n := 0; n < len(queue); n++ {
		if bad := visit(queue[n]); bad != nil {
			return bad
		}
	}
	return nil
}

// WithinLimit reports whether validating the value takes at most MaxSteps.
func WithinLimit(schema *jsonschema.Schema, value any) bool {
	return new(stepBudget(MaxSteps)).covers(schema, value, 0)
}

// stepBudget is the work that a validation may still take.
type stepBudget int

func (b *stepBudget) spend(steps int) bool {
	*b -= stepBudget(steps)
	return *b >= 0
}

// covers walks a value as the validator would at worst, and reports whether the budget lasted.
func (b *stepBudget) covers(s *jsonschema.Schema, value any, depth int) bool {
	if !b.spend(1 + depth/8 + ownSteps(s, value)) {
		return false
	}
	all := func(value any, depth int, schemas []*jsonschema.Schema) bool {
		return !slices.ContainsFunc(schemas, func(sub *jsonschema.Schema) bool { return !b.covers(sub, value, depth) })
	}
	switch v := value.(type) {
	case map[string]any:
		for name, member := range v {
			schemas := schemasAmong(s.Properties[name])
			if schemas == nil {
				schemas = schemasAmong(s.AdditionalProperties, s.UnevaluatedProperties)
			}
			for p, sub := range s.PatternProperties {
				if !b.spend(matchSteps(p, name)) {
					return false
				} else if p.MatchString(name) {
					schemas = append(schemas, sub)
				}
			}
			if !all(member, depth+1, schemas) || !all(name, depth+1, schemasAmong(s.PropertyNames)) {
				return false
			}
		}
	case []any:
		first, rest := s.PrefixItems, schemasAmong(s.Items2020, s.AdditionalItems, s.Contains, s.UnevaluatedItems)
		if tuple, ok := s.Items.([]*jsonschema.Schema); ok {
			first = tuple
		} else {
			rest = append(rest, schemasAmong(s.Items)...)
		}
		for n, item := range v {
			if n < len(first) && !b.covers(first[n], item, depth+1) || !all(item, depth+1, rest) {
				return false
			}
		}
	}
	return all(value, depth, alongside(s))
}

// ownSteps is the work of the keywords that have no subschema.
func ownSteps(s *jsonschema.Schema, value any) (steps int) {
	if s.Enum != nil {
		steps += weight(s.Enum.Values) / 4
	}
	if s.Const != nil {
		steps += weight(*s.Const)
	}
	switch v := value.(type) {
	case map[string]any:
		names := len(v) + len(s.Required) + len(s.Dependencies)
		for _, required := range s.DependentRequired {
			names += 1 + len(required)
		}
		for _, dependency := range s.Dependencies {
			required, _ := dependency.([]string)
			names += len(required)
		}
		for name := range v {
			steps += len(name) / bytesPerStep
		}
		steps += names / 8
	case []any:
		if steps += len(v) / 8; s.UniqueItems {
			steps += weight(v) * pairsPerItem(len(v))
		}
	case string:
		steps += len(v)/bytesPerStep + matchSteps(s.Pattern, v)
	case json.Number:
		steps += NumberSize(string(v)) / 16
	}
	return steps
}

// pairsPerItem is how often uniqueItems reads an item: short arrays are compared in pairs, long ones hashed.
func pairsPerItem(length int) int {
	if length <= 20 {
		return length / 2
	}
	return 1
}

func matchSteps(expression jsonschema.Regexp, text string) int {
	if p, ok := expression.(*pattern); ok {
		return 1 + len(text)*p.size/bytesPerStep
	}
	return 0
}

// weight is the work of comparing a value with another.
func weight(value any) int {
	total := 1
	switch v := value.(type) {
	case map[string]any:
		for name, member := range v {
			total += len(name)/bytesPerStep + weight(member)
		}
	case []any:
		for _, item := range v {
			total += weight(item)
		}
	case string:
		total += len(v) / bytesPerStep
	case json.Number:
		total += 3 + NumberSize(string(v))/4
	}
	return total
}

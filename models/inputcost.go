package models

import (
	"bytes"
	"encoding/json" // the validator's numbers are of this package's type
	"fmt"
	"maps"
	"regexp"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

// The validator cannot be interrupted, so its work is bounded before it starts.
const (
	// maxInputSteps bounds one validation. A step is about one subschema applied to one value.
	maxInputSteps = 500_000
	// maxFanOut bounds the subschemas that apply to one value.
	maxFanOut = 2000
	// maxNumberSize bounds a number's length and its exponent, since it is compared exactly.
	maxNumberSize = 400
	// maxPatternLength bounds one pattern, and maxPatternSize the instructions of all in a schema.
	maxPatternLength = 1000
	maxPatternSize   = 20_000
	// bytesPerStep is how much text is read, or matched against one instruction, in a step.
	bytesPerStep = 200
)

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
		if token.Kind() == '0' && numberSize(token.String()) > maxNumberSize {
			return Invalid(Shorten(string(dec.StackPointer()), MaxPointer), "a number here may have at most %d characters, and an exponent within ±%[1]d", maxNumberSize)
		}
	}
	return nil
}

// numberSize is the greater of a JSON number's length and its exponent's magnitude.
func numberSize(number string) int {
	_, exponent, _ := strings.Cut(strings.ToLower(number), "e")
	magnitude, _ := strconv.Atoi(strings.TrimLeft(exponent, "+-")) // 0 if absent, the largest int if too long
	return max(len(number), magnitude)
}

// pattern is a regular expression that knows its number of instructions.
type pattern struct {
	*regexp.Regexp
	size int
}

// boundedPatterns compiles the patterns of one schema.
func boundedPatterns() jsonschema.RegexpEngine {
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

// checkReferences refuses references that leave the schema, go round without
// reaching a deeper value, or multiply. A schema may describe a tree.
func checkReferences(root *jsonschema.Schema) error {
	const entered = -1
	fanOut, queue := map[*jsonschema.Schema]int{}, []*jsonschema.Schema{root}
	var visit func(*jsonschema.Schema) error
	visit = func(s *jsonschema.Schema) error {
		address, at, _ := strings.Cut(s.Location, "#")
		switch at = Shorten(at, MaxPointer); {
		case address != schemaAddress:
			return refersOutside(address)
		case s.DynamicRef != nil || s.RecursiveRef != nil:
			return Invalid(at, "$dynamicRef and $recursiveRef are not supported; use $ref")
		case fanOut[s] == entered:
			return Invalid(at, "refers to itself for the same value, so checking it would never end")
		case fanOut[s] > 0:
			return nil
		case s.Format != nil && s.Format.Name == "regex": // older drafts would compile the sender's text
			s.Format = nil
		}
		fanOut[s], queue = entered, append(queue, beneath(s)...)
		total := 1
		for _, sub := range alongside(s) {
			if err := visit(sub); err != nil {
				return err
			}
			total += fanOut[sub]
		}
		if fanOut[s] = total; total > maxFanOut {
			return Invalid(at, "applies more than the limit of %d subschemas to one value", maxFanOut)
		}
		return nil
	}
	for n := 0; n < len(queue); n++ {
		if err := visit(queue[n]); err != nil {
			return err
		}
	}
	return nil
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
		steps += numberSize(string(v)) / 16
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
		total += 3 + numberSize(string(v))/4
	}
	return total
}

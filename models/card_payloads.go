package models

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"unicode/utf16"

	"github.com/go-json-experiment/json"
)

// payloads returns the texts that verifiers make of an unsigned card. They disagree, and each accepts
// a card when one signature verifies. JavaScript's comes first, as it prints each one that fails.
func (c Card) payloads() ([][]byte, error) {
	asServed, err := canonicalOf(c) // Go's
	if err != nil {
		return nil, err
	}
	c.LegacyCard = LegacyCard{}
	c.SecuritySchemes.Bearer = BearerScheme{HTTPAuth: c.SecuritySchemes.Bearer.HTTPAuth}
	specified, err := canonicalOf(c) // A2A's section 8.4.1: the fields of 1.0, with required ones even when empty
	if err != nil {
		return nil, err
	}
	var tree any
	if err := json.Unmarshal(specified, &tree); err != nil {
		return nil, err
	}
	tree = withoutEmpties(tree)
	reduced, err := canonicalOf(tree) // JavaScript's
	payloads := [][]byte{reduced, asServed}
	for _, payload := range [][]byte{specified, appendPythonJSON(nil, tree)} {
		if !bytes.Equal(payload, reduced) {
			payloads = append(payloads, payload)
		}
	}
	return payloads, err
}

func canonicalOf(value any) ([]byte, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return Canonical(text)
}

// withoutEmpties removes null, "", [] and {} at every depth, and returns nil if nothing is left.
func withoutEmpties(tree any) any {
	size := 1
	switch node := tree.(type) {
	case string:
		size = len(node)
	case []any:
		for n, item := range node {
			node[n] = withoutEmpties(item)
		}
		node = slices.DeleteFunc(node, func(item any) bool { return item == nil })
		tree, size = node, len(node)
	case map[string]any:
		for name, member := range node {
			node[name] = withoutEmpties(member)
		}
		maps.DeleteFunc(node, func(_ string, member any) bool { return member == nil })
		size = len(node)
	}
	if size == 0 {
		return nil
	}
	return tree
}

// appendPythonJSON writes what a2a-python verifies: the output of Python's json.dumps with sorted keys. Unlike
// RFC 8785 it escapes all that is not ASCII, sorts by code point, and has Python's spelling of numbers.
func appendPythonJSON(out []byte, tree any) []byte {
	switch node := tree.(type) {
	case string:
		for _, r := range string(JSONString(node)) {
			if r <= '~' {
				out = append(out, byte(r))
				continue
			}
			for _, unit := range utf16.AppendRune(nil, r) {
				out = fmt.Appendf(out, `\u%04x`, unit)
			}
		}
		return out
	case float64:
		return append(out, pythonFloat(node)...)
	case []any:
		out = append(out, '[')
		for _, item := range node {
			out = append(appendPythonJSON(out, item), ',')
		}
		return append(bytes.TrimSuffix(out, []byte(",")), ']')
	case map[string]any:
		out = append(out, '{')
		for _, name := range slices.Sorted(maps.Keys(node)) {
			out = append(appendPythonJSON(append(appendPythonJSON(out, name), ':'), node[name]), ',')
		}
		return append(bytes.TrimSuffix(out, []byte(",")), '}')
	}
	return fmt.Append(out, tree) // true or false
}

// pythonFloat writes a number as Python writes a float, which is what every number in a protobuf Struct is.
func pythonFloat(number float64) string {
	switch size := math.Abs(number); {
	case size != 0 && size < 1e-4 || size >= 1e16:
		return strconv.FormatFloat(number, 'e', -1, 64)
	case number == math.Trunc(number):
		return strconv.FormatFloat(number, 'f', 1, 64)
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}

package applyfile

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// booleanWords are YAML's words for true and false, in lowercase.
var booleanWords = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

// numberLike is what some version of YAML reads as a number.
var numberLike = regexp.MustCompile(`(?i)^[-+]?(\.inf|\.nan|0[xob][0-9a-f_]+|(\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(e[-+]?\d+)?)$`)

// scalar writes a value as the type that the contract expects, from its text as written: the
// handle 007 stays "007", and a number keeps its digits. Where the contract names no type
// and the versions of YAML disagree, it refuses the value.
func (c *converter) scalar(node ast.Node, at place) error {
	written := node.GetToken()
	text, word := written.Value, strings.ToLower(written.Value)
	quoted := written.Type == token.SingleQuoteType || written.Type == token.DoubleQuoteType
	on, isSwitch := booleanWords[word]
	switch {
	case node.Type() == ast.NullType:
		c.out = append(c.out, "null"...)
	case !quoted && badSpace.MatchString(text) && !at.expected.Takes("string"):
		return c.fault(node, at, noBreakSpace)
	case isSwitch && at.expected.Takes("boolean"):
		c.out = strconv.AppendBool(c.out, on)
	case quoted || at.expected.Takes("string") || at.expected.Takes("array"):
		c.quote(text)
	case word == "true" || word == "false":
		c.out = append(c.out, word...)
	case jsontext.Value(text).Kind() == '0' && jsontext.Value(text).IsValid():
		c.out = append(c.out, text...)
	case isSwitch && at.expected.Open():
		return c.fault(node, at, "%s could be text or a switch; write %t or %q", text, on, text)
	case numberLike.MatchString(text) && at.expected.Open():
		return c.fault(node, at, "%s could be text or a number; write the number as JSON does, or %q", text, text)
	default:
		c.quote(text)
	}
	return nil
}

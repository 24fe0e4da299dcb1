package applyfile

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"parley/contracts"
	"parley/models"
)

// These bound what aliases can make of a small file.
const (
	maxDepth = 100
	// maxSteps is on top of one step for each byte of the file.
	maxSteps = 1_000_000
	maxBytes = 64 << 20
)

// converter writes a YAML document as JSON. It reads goccy's tree, because
// go.yaml.in/yaml refuses a "%YAML 1.2" line and JSON's escapes for emoji.
type converter struct {
	*File
	anchors   map[string]ast.Node
	targets   map[*ast.AliasNode]ast.Node
	out       []byte
	steps     int
	fileBytes int
}

// place is where in the document a node is being read.
type place struct {
	pointer  jsontext.Pointer
	expected contracts.Expected
	depth    int
}

func (p place) inside(token string) place {
	return place{p.pointer.AppendToken(token), p.expected.At(token), p.depth + 1}
}

// badIndent finds a line that is indented with something other than spaces.
var badIndent = regexp.MustCompile(`(?m)^ *[\t\x{a0}][ \t\x{a0}]*[^\s#]`)

// badSpace finds a no-break space, as text copied from a web page has, after a key or a dash.
var badSpace = regexp.MustCompile(`(?m)^ *(-|(- +)?[\w-]+:)\x{a0}`)

// innerTab finds a tab that does not indent its line.
var innerTab = regexp.MustCompile(`\S *\t`)

const noBreakSpace = "a no-break space follows the colon or dash; YAML needs a plain space there"

func (f *File) readYAML(text []byte) error {
	err := f.convert(text)
	// A badly indented line may be inside a block of text. It is reported only if it cannot be, or if the file failed to parse.
	if at := badIndent.FindIndex(text); at != nil && (err != nil || text[at[0]] != ' ') {
		return f.errorAt(1+bytes.Count(text[:at[0]], []byte("\n")), "this line is indented with a tab or a no-break space, and YAML takes only plain spaces")
	}
	if at := badSpace.FindIndex(text); at != nil && err != nil {
		return f.errorAt(1+bytes.Count(text[:at[0]], []byte("\n")), noBreakSpace)
	}
	if at := unquotedCron.FindIndex(text); at != nil && err != nil {
		return f.errorAt(1+bytes.Count(text[:at[0]], []byte("\n")), "a cron expression that starts with * needs quotes")
	}
	return err
}

// unquotedCron is an expression that YAML takes for an alias.
var unquotedCron = regexp.MustCompile(`\bcron: +\*[ /,]`)

func (f *File) convert(text []byte) error {
	tokens := lexer.Tokenize(string(text))
	for _, t := range tokens {
		// For each such tab the library skips a character after the string.
		if t.Type == token.DoubleQuoteType && innerTab.MatchString(strings.TrimLeft(t.Origin, " \t\n")) {
			return f.errorAt(t.Position.Line, `there is a tab inside double quotes; write it as \t`)
		}
	}
	parsed, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		detail := "not valid YAML: " + syntax.GetMessage()
		if strings.Contains(detail, "mapping value is not allowed") {
			detail += `; check the indentation, and put quotes around text that holds ": "`
		}
		return f.errorAt(syntax.GetToken().Position.Line, detail)
	}
	if err != nil {
		return fmt.Errorf("%s: not valid YAML: %w", f.name, err)
	}
	documents := slices.DeleteFunc(parsed.Docs, func(d *ast.DocumentNode) bool { return d.Body == nil || d.Body.Type() == ast.DirectiveType })
	if len(documents) == 0 {
		return nil
	}
	if len(documents) > 1 {
		return f.errorAt(lineOfNode(documents[1].Body), "a second YAML document starts here; put every identity in one list")
	}
	expected, err := contracts.Expect("identity-apply")
	if err != nil {
		return err
	}
	c := &converter{File: f, anchors: map[string]ast.Node{}, targets: map[*ast.AliasNode]ast.Node{}, fileBytes: len(text)}
	ast.Walk(c, documents[0].Body)
	err = c.value(documents[0].Body, place{expected: expected})
	f.JSON = c.out
	return err
}

// Visit ties each alias to the last anchor of its name before it.
func (c *converter) Visit(node ast.Node) ast.Visitor {
	switch n := node.(type) {
	case *ast.AnchorNode:
		c.anchors[n.Name.GetToken().Value] = n.Value
	case *ast.AliasNode:
		c.targets[n] = c.anchors[n.Value.GetToken().Value]
	}
	return c
}

func lineOfNode(node ast.Node) int { return node.GetToken().Position.Line }

func (c *converter) fault(node ast.Node, at place, format string, args ...any) error {
	return c.faultAt(lineOfNode(node), at.pointer, fmt.Sprintf(format, args...))
}

// resolve looks through anchors and aliases.
func (c *converter) resolve(node ast.Node, at place) (ast.Node, error) {
	for {
		if c.steps++; c.steps > maxSteps+c.fileBytes || at.depth > maxDepth || len(c.out) > maxBytes {
			return nil, c.errorAt(lineOfNode(node), "this is nested too deeply or grows too large; does an alias contain itself?")
		}
		switch n := node.(type) {
		case *ast.AnchorNode:
			node = n.Value
		case *ast.AliasNode:
			if node = c.targets[n]; node == nil {
				return nil, c.fault(n, at, "no anchor &%s comes before this alias; text that starts with * needs quotes", n.Value.GetToken().Value)
			}
		default:
			return node, nil
		}
	}
}

func (c *converter) value(node ast.Node, at place) error {
	node, err := c.resolve(node, at)
	if err != nil {
		return err
	}
	switch n := node.(type) {
	case *ast.MappingNode:
		return c.mapping(n, at)
	case *ast.SequenceNode:
		return c.sequence(n, at)
	case *ast.LiteralNode:
		c.quote(n.Value.Value)
	case *ast.TagNode:
		if _, scalar := n.Value.(ast.ScalarNode); !scalar || n.Start.Value != "!!str" {
			return c.fault(n, at, "the YAML tag %s is not supported; text that starts with ! needs quotes", n.Start.Value)
		}
		if n.Value.Type() == ast.LiteralType || n.Value.Type() == ast.AnchorType {
			return c.value(n.Value, at)
		}
		c.quote(n.Value.GetToken().Value)
	default:
		return c.scalar(node, at)
	}
	return nil
}

func (c *converter) quote(text string) {
	c.out, _ = jsontext.AppendQuote(c.out, text) // the file is valid UTF-8
}

func (c *converter) sequence(node *ast.SequenceNode, at place) error {
	c.out = append(c.out, '[')
	for n, item := range node.Values {
		if n > 0 {
			c.out = append(c.out, ',')
		}
		inner := at.inside(strconv.Itoa(n))
		c.recordLine(inner.pointer, lineOfNode(item))
		if err := c.value(item, inner); err != nil {
			return err
		}
	}
	c.out = append(c.out, ']')
	return nil
}

func (c *converter) mapping(node *ast.MappingNode, at place) error {
	members, err := c.members(node, at)
	if err != nil {
		return err
	}
	if at.depth == 0 { // keys such as x-defaults only hold anchors
		members = slices.DeleteFunc(members, func(m member) bool { return strings.HasPrefix(m.name, "x-") })
	}
	c.out = append(c.out, '{')
	for n, m := range members {
		if n > 0 {
			c.out = append(c.out, ',')
		}
		c.quote(m.name)
		c.out = append(c.out, ':')
		inner := at.inside(m.name)
		c.recordLine(inner.pointer, m.line)
		if err := c.value(m.value, inner); err != nil {
			return err
		}
	}
	c.out = append(c.out, '}')
	return nil
}

type member struct {
	name  string
	line  int
	value ast.Node
}

// members returns a mapping's own members, then those that << adds to them.
func (c *converter) members(node *ast.MappingNode, at place) ([]member, error) {
	var members, merged []member
	lines := map[string]int{}
	for _, pair := range node.Values {
		if pair.Key.IsMergeKey() {
			more, err := c.merged(pair.Value, place{at.pointer, at.expected, at.depth + 1})
			if err != nil {
				return nil, err
			}
			merged = append(merged, more...)
			continue
		}
		key, err := c.resolve(pair.Key, at)
		if err != nil {
			return nil, err
		}
		if _, scalar := key.(ast.ScalarNode); !scalar || key.Type() == ast.TagType {
			return nil, c.fault(key, at, "a key must be plain or quoted text")
		}
		name := key.GetToken().Value
		if first, repeated := lines[name]; repeated {
			return nil, c.fault(pair.Key, at, "%s is repeated; it is also on line %d", models.Quote(name), first)
		}
		lines[name] = lineOfNode(pair.Key)
		members = append(members, member{name, lines[name], pair.Value})
	}
	for _, m := range merged {
		if _, set := lines[m.name]; !set {
			lines[m.name], members = m.line, append(members, m)
		}
	}
	return members, nil
}

// merged returns the members of what follows <<: a mapping, or a list of them.
func (c *converter) merged(node ast.Node, at place) (members []member, err error) {
	if node, err = c.resolve(node, at); err != nil {
		return nil, err
	}
	switch n := node.(type) {
	case *ast.MappingNode:
		return c.members(n, at)
	case *ast.SequenceNode:
		at.depth++
		for _, item := range n.Values {
			more, err := c.merged(item, at)
			if err != nil {
				return nil, err
			}
			members = append(members, more...)
		}
		return members, nil
	}
	return nil, c.fault(node, at, "<< takes a mapping, such as *defaults, or a list of them")
}

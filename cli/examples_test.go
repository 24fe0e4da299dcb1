package cli

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"parley/e2e/manual"
)

// prompted finds the commands in a transcript.
var prompted = regexp.MustCompile(`(?m)^\$ .*\n`)

// An example must be a whole command. One in a sentence may leave out what is required.
func TestEveryCommandInTheManualParses(t *testing.T) {
	checked, tracer := 0, newParser()
	for name, page := range manual.Read(t, "..") {
		for _, block := range page.Blocks {
			script := block.Code
			if block.Language == "console" {
				script = strings.ReplaceAll("\n"+strings.Join(prompted.FindAllString(script, -1), ""), "\n$ ", "\n")
			} else if block.Language != "sh" {
				continue
			}
			for _, args := range parleyCalls(t, script) {
				checked++
				if _, err := newParser().Parse(args); err != nil {
					t.Errorf("%s: parley %q: %v", name, args, err)
				}
			}
		}
		for _, span := range page.Spans {
			if !strings.Contains(span, "parley ") {
				continue
			}
			for _, args := range parleyCalls(t, span) {
				checked++
				if traced, err := kong.Trace(tracer, args); err != nil {
					t.Fatal(err)
				} else if traced.Error != nil {
					t.Errorf("%s: %s: %v", name, span, traced.Error)
				}
			}
		}
	}
	if checked < 50 {
		t.Errorf("only %d commands were found", checked)
	}
}

// parleyCalls returns the arguments of each run of parley in a script, also behind sudo or "go run .".
func parleyCalls(t *testing.T, script string) (calls [][]string) {
	t.Helper()
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		t.Fatalf("%v in:\n%s", err, script)
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		call, ok := node.(*syntax.CallExpr)
		if !ok {
			return true
		}
		var words []string
		for _, word := range call.Args {
			value, err := expand.Literal(nil, word)
			if err != nil || value == "" {
				value = "value" // of a variable or of another command
			}
			words = append(words, value)
		}
		for _, program := range [][]string{{"parley"}, {"./parley"}, {"go", "run", "."}, {"sudo", "-u", "parley", "parley"}} {
			if len(words) > len(program) && slices.Equal(words[:len(program)], program) {
				calls = append(calls, words[len(program):])
			}
		}
		return true
	})
	return calls
}

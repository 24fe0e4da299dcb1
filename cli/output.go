package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"parley/models"
)

// outputFlags are those of a command that prints a record.
type outputFlags struct {
	JSON bool `help:"Print the record as JSON."`
}

// print writes the record with --json, and otherwise its plain form.
func (f outputFlags) print(console Console, record any, plain string) error {
	line := escapeHidden(plain)
	if f.JSON {
		text, err := json.Marshal(record, jsontext.WithIndent("  "))
		if err != nil {
			return err
		}
		line = escapeHiddenJSON(text)
	}
	_, err := fmt.Fprintln(console.Out, line)
	return err
}

// inputNames says what the command line calls the hub's input fields.
var inputNames = map[string]string{
	"handle":      "HANDLE",
	"email":       "EMAIL",
	"password":    "the password",
	"role":        "--role",
	"name":        "--name",
	"description": "--description",
	"identities":  "--identity",
	"permissions": "--permission",
	"state":       "--state",
	"agent":       "--agent",
	"q":           "--search",
	"after":       "--after",
	"expiresAt":   "--expires-in",
	"tool":        "TOOL",
	"input":       "--input",
	"title":       "--title",
	"diff":        "--diff",
}

// describe words an error for the command line, where a JSON pointer would mean nothing.
func describe(err error) string {
	refusal, ok := errors.AsType[*models.Error](err)
	if !ok {
		return err.Error()
	}
	worded := models.Error{Detail: refusal.Detail}
	if refusal.Code == models.CallerRequired {
		worded.Detail = "this key has several identities; choose one with --as: " + strings.Join(refusal.Choices, ", ")
	}
	if refusal.Detail == "this is not a key of this hub" {
		worded.Detail += `; check --url, and that "parley key add" had the same --demo or --data as "parley serve"`
	}
	for _, fault := range refusal.Faults {
		field, _, _ := strings.Cut(strings.TrimPrefix(fault.Pointer, "/"), "/")
		if name, ok := inputNames[field]; ok {
			fault.Pointer = name
		}
		worded.Faults = append(worded.Faults, fault)
	}
	return strings.Replace(err.Error(), refusal.Error(), worded.Message(), 1)
}

// commandOf returns the command whose arguments could not be parsed, as far as it is known.
func commandOf(err error) string {
	if failure, ok := errors.AsType[*kong.ParseError](err); ok && failure.Context != nil && failure.Context.Selected() != nil {
		return failure.Context.Selected().FullPath()
	}
	return "parley"
}

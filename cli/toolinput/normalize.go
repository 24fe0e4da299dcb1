// Package toolinput puts the tool calls of different coding agents in one form,
// for the person who decides on them.
package toolinput

import (
	"bytes"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"mvdan.cc/sh/v3/syntax"

	"parley/models"
)

// commonName is a member that means the same for every agent.
type commonName struct {
	name string
	// spellings are the agents' own names for it.
	spellings []string
	// movedTo is the new name of a member that has the common name but not its value.
	movedTo string
	// read returns the text that a spelling's value stands for.
	read func(models.JSON) (string, bool)
}

var commonNames = []commonName{
	{"path", []string{"path", "file_path", "filePath", "filepath", "absolute_path", "notebook_path"}, "originalPath", readString},
	{"command", []string{"command", "cmd"}, "originalCommand", readCommand},
}

// Normalize takes a tool's input as the agent sent it, and returns an object in which a shell command is the
// string "command" and a file's path the string "path". Every other member keeps its name, text and order.
//
// A command that is a list of arguments is quoted for a shell. Spellings that disagree give no common
// member, since nobody here knows which one the agent will use. In both cases a member that had the common
// name is kept as "originalCommand" or "originalPath". An input that is not an object becomes the member "input".
func Normalize(raw models.JSON) models.JSON {
	members := parse(raw)
	for _, common := range commonNames {
		members = common.apply(members)
	}
	if len(members) == 0 {
		return models.JSON("{}")
	}
	return models.ObjectOf(members)
}

func (c commonName) apply(members object) object {
	text, agreed := c.agreedText(members)
	if n := members.index(c.name); n >= 0 {
		kind := members[n].Value.Kind()
		if agreed && kind == '"' || !agreed && kind != '"' {
			return members
		}
		members[n].Name = members.unusedName(c.movedTo)
	}
	if !agreed {
		return members
	}
	return slices.Insert(members, 0, models.Member{Name: c.name, Value: models.JSONString(text)})
}

// agreedText returns the text of the spellings that are present, if they all have the same one.
func (c commonName) agreedText(members object) (agreed string, found bool) {
	for _, m := range members {
		if !slices.Contains(c.spellings, m.Name) || m.Value.Kind() == 'n' {
			continue
		}
		text, ok := c.read(m.Value)
		if !ok || found && text != agreed {
			return "", false
		}
		agreed, found = text, true
	}
	return agreed, found
}

func readString(value models.JSON) (text string, ok bool) {
	ok = value.Kind() == '"' && json.Unmarshal(value, &text) == nil
	return text, ok
}

// readCommand reads a command line, or a list of arguments as the line that runs exactly those.
func readCommand(value models.JSON) (string, bool) {
	var arguments []models.JSON
	if json.Unmarshal(value, &arguments) != nil {
		return readString(value)
	}
	words := make([]string, len(arguments))
	for n, argument := range arguments {
		text, ok := readString(argument)
		word, err := syntax.Quote(text, syntax.LangBash)
		if !ok || err != nil {
			return "", false
		}
		words[n] = word
	}
	return strings.Join(words, " "), len(words) > 0
}

// object is a JSON object with its members in order.
type object []models.Member

func parse(raw models.JSON) (members object) {
	switch {
	case len(bytes.TrimSpace(raw)) == 0:
		return nil
	case !raw.IsValid():
		return object{{Name: "input", Value: models.JSONString(string(raw))}}
	case raw.Kind() == 'n':
		return nil
	case raw.Kind() != '{':
		return object{{Name: "input", Value: raw}}
	}
	return models.MembersOf(raw)
}

func (o object) index(name string) int {
	return slices.IndexFunc(o, func(m models.Member) bool { return m.Name == name })
}

func (o object) unusedName(name string) string {
	for o.index(name) >= 0 {
		name += "_"
	}
	return name
}

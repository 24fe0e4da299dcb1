// Package applyfile reads the YAML or JSON file of "parley apply" into the JSON
// that the hub takes, and remembers the line of each field. It knows no setting
// by name: the contract says which values are text and which are switches.
package applyfile

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"parley/models"
)

// File is a file that has been read.
type File struct {
	// JSON is its content.
	JSON models.JSON

	name  string
	lines map[string]int
}

// Read takes a file's name and its text, without a byte order mark. Its errors start with the name and the line.
func Read(name string, content []byte) (*File, error) {
	f := &File{name: name, lines: map[string]int{}}
	text, err := f.normaliseText(content)
	if err != nil {
		return nil, err
	}
	// JSON is nearly YAML, but not in its tabs and escapes.
	if strings.EqualFold(filepath.Ext(name), ".json") || jsontext.Value(text).IsValid() {
		err = f.readJSON(text)
	} else {
		err = f.readYAML(text)
	}
	if err == nil && f.JSON.Kind() != '{' {
		err = f.errorAt(f.lineOf(""), `the file must have a list of identities under the key "identities"`)
	}
	return f, err
}

// normaliseText checks that the content is UTF-8 text, and turns its line ends into LF.
func (f *File) normaliseText(content []byte) ([]byte, error) {
	text := []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(content)))
	for n, line := range bytes.Split(text, []byte("\n")) {
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return nil, f.errorAt(n+1, "this line is not UTF-8 text; save the file as UTF-8")
		}
	}
	return text, nil
}

// Locate rewrites a refusal of the file's JSON with the line and field of each fault.
func (f *File) Locate(err error) error {
	refusal, ok := errors.AsType[*models.Error](err)
	if !ok || len(refusal.Faults) == 0 {
		return err
	}
	var located []error
	for _, fault := range refusal.Faults {
		located = append(located, f.faultAt(f.lineOf(fault.Pointer), jsontext.Pointer(fault.Pointer), fault.Detail))
	}
	if refusal.Detail != "" {
		located = append(located, errors.New(refusal.Detail))
	}
	return errors.Join(located...)
}

// lineKey is the same for a field's spellings: admissionMode and admission_mode.
func lineKey(pointer string) string { return strings.ToLower(strings.ReplaceAll(pointer, "_", "")) }

func (f *File) recordLine(pointer jsontext.Pointer, line int) {
	f.lines[lineKey(string(pointer))] = line
}

// lineOf returns the line of a field or, if the file lacks it, of the nearest thing around it.
func (f *File) lineOf(pointer string) int {
	for at := jsontext.Pointer(pointer); ; at = at.Parent() {
		if line, ok := f.lines[lineKey(string(at))]; ok || at == "" {
			return max(line, 1)
		}
	}
}

func (f *File) errorAt(line int, detail string) error {
	return fmt.Errorf("%s:%d: %s", f.name, line, detail)
}

// faultAt names a field as identities[0].name.
func (f *File) faultAt(line int, pointer jsontext.Pointer, detail string) error {
	path := ""
	for token := range pointer.Tokens() {
		if _, err := strconv.Atoi(token); err == nil {
			path += "[" + token + "]"
		} else {
			path += "." + token
		}
	}
	if path != "" {
		detail = strings.TrimPrefix(path, ".") + ": " + detail
	}
	return f.errorAt(line, detail)
}

package applyfile

import (
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

func (f *File) readJSON(text []byte) error {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(text))
	line, counted := 1, int64(0)
	lineAt := func(offset int64) int {
		line += bytes.Count(text[counted:max(offset, counted)], []byte("\n"))
		counted = max(offset, counted)
		return line
	}
	for {
		token, err := decoder.ReadToken()
		if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
			return f.faultAt(lineAt(syntax.ByteOffset), syntax.JSONPointer, explainSyntax(syntax, text))
		}
		if err != nil {
			return nil // the file is empty, which Read reports
		}
		if kind := token.Kind(); kind != '}' && kind != ']' {
			f.recordLine(decoder.StackPointer(), lineAt(decoder.InputOffset()))
		}
		if decoder.StackDepth() == 0 {
			break
		}
	}
	end := decoder.InputOffset()
	if _, err := decoder.ReadToken(); !errors.Is(err, io.EOF) {
		rest := bytes.TrimLeft(text[end:], " \t\n")
		return f.errorAt(lineAt(int64(len(text)-len(rest))), "not valid JSON: more text follows the value")
	}
	f.JSON = text
	return nil
}

// explainSyntax names the mistakes that people make most in JSON.
func explainSyntax(syntax *jsontext.SyntacticError, text []byte) string {
	rest := text[min(syntax.ByteOffset, int64(len(text))):]
	next := bytes.TrimLeft(rest, ", \t\n")
	switch {
	case errors.Is(syntax, jsontext.ErrDuplicateName):
		return "this field is repeated"
	case bytes.HasPrefix(next, []byte("/")), bytes.HasPrefix(next, []byte("#")):
		return "JSON has no comments; remove this one, or write the file as YAML"
	case bytes.HasPrefix(rest, []byte(",")) && bytes.IndexAny(next, "]}") == 0:
		return "JSON allows no comma after the last item"
	}
	return "not valid JSON: " + syntax.Err.Error()
}

package worker

import (
	"fmt"
	"mime"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"parley/models"
)

// outputType is what a command's standard output is said to be. The zero value leaves that to its bytes.
type outputType struct {
	mediaType string
	// charset is set for text, and only for text.
	charset encoding.Encoding
}

func parseOutputType(given string) (outputType, error) {
	if given == "" {
		return outputType{}, nil
	}
	name, parameters, err := mime.ParseMediaType(given)
	if err != nil || !strings.Contains(name, "/") || strings.Contains(name, "*") {
		return outputType{}, fmt.Errorf("--output-type: %s is not a media type such as text/plain", models.Quote(given))
	}
	if !strings.HasPrefix(name, "text/") {
		return outputType{mediaType: mime.FormatMediaType(name, parameters)}, nil
	}
	charset := unicode.UTF8
	if label, ok := parameters["charset"]; ok {
		if charset, err = htmlindex.Get(label); err != nil {
			return outputType{}, fmt.Errorf("--output-type: %s is not a charset such as utf-8 or iso-8859-1", models.Quote(label))
		}
	}
	delete(parameters, "charset") // the text is UTF-8 from here on
	return outputType{mime.FormatMediaType(name, parameters), charset}, nil
}

// takesAsText reports whether a piece of output goes into a text part.
func (t outputType) takesAsText(piece []byte) bool {
	return t.charset != nil || t.mediaType == "" && isText(piece)
}

// wholePart returns the part for output that is not text: data if it is JSON as promised, and otherwise a file.
func (t outputType) wholePart(content []byte, filename string) models.Part {
	name, _, _ := strings.Cut(t.mediaType, ";")
	switch {
	case name == "":
		return models.Part{Raw: content, Filename: filename, MediaType: fileType(content)}
	case (name == "application/json" || strings.HasSuffix(name, "+json")) && models.CheckJSON("", content, contentLimits().JSONDepth) == nil:
		return models.Part{Data: content, MediaType: t.mediaType}
	}
	return models.Part{Raw: content, Filename: filename, MediaType: t.mediaType}
}

// contentLimits are a hub's usual limits, less the levels of JSON that an update puts round a part's data.
func contentLimits() models.Limits {
	limits := models.DefaultLimits()
	limits.JSONDepth -= 5
	return limits
}

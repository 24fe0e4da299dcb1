package a2aapi

import (
	"bytes"
	"errors"
	"io"
	"net/http"

	"github.com/go-json-experiment/json/jsontext"

	"parley/contracts"
	"parley/models"
)

// frame is a JSON-RPC request without its parameters. Its id stays text, so that it returns exactly.
type frame struct {
	id     models.JSON
	method string
	// v03 says that it is read and answered as A2A 0.3.
	v03 bool
	// mayHaveBlocking says that it is read as 1.0 but may have the field blocking of 0.3.
	mayHaveBlocking bool
}

// maxMembers bounds the fields of a request, which has four.
const maxMembers = 64

func invalidRequest(pointer, format string, args ...any) error {
	return models.Invalid(pointer, format, args...).Because(reasonInvalidRequest)
}

// parseFrame reads a request. Beside an error, it still returns the id if there is one.
func parseFrame(r *http.Request, body []byte, options contracts.Options) (f frame, params models.JSON, err error) {
	body, unsignable := contracts.Mend(body)
	members, err := splitObject(body, options.MaxDepth)
	var version, method models.JSON
	known := map[string]*models.JSON{"jsonrpc": &version, "id": &f.id, "method": &method, "params": &params}
	for _, m := range members {
		var fault string
		switch field := known[m.Name]; {
		case field == nil && !options.DropUnknown:
			fault = models.UnknownField + "; " + models.UnknownFieldRemedy
		case field != nil && *field != nil:
			fault = "this field is repeated"
		case field != nil:
			*field = m.Value
		}
		if fault != "" && err == nil {
			err = invalidRequest(string(jsontext.Pointer("").AppendToken(models.Shorten(m.Name, 80))), "%s", fault)
		}
	}
	if params.Kind() == 'n' {
		params = nil
	}
	if kind := f.id.Kind(); f.id != nil && kind != '"' && kind != '0' && kind != 'n' {
		return frame{}, nil, invalidRequest("/id", "must be a string or a number")
	}
	f.method = textOf(method)
	f.v03, f.mayHaveBlocking = detectDialect(r, f.method, params)
	switch {
	case err != nil:
		return f, nil, err
	case textOf(version) != "2.0":
		return f, nil, invalidRequest("/jsonrpc", `must be "2.0"`)
	case f.method == "":
		return f, nil, invalidRequest("/method", "must be the name of a method, such as SendMessage")
	}
	return f, params, unsignable
}

// textOf returns the text of a JSON string, and "" for any other value.
func textOf(value models.JSON) string {
	text, err := jsontext.AppendUnquote(nil, value)
	if err != nil {
		return ""
	}
	return string(text)
}

// splitObject returns the members of the one object in text, as far as it can
// read them. Repeated names are left for whoever reads each value to report.
func splitObject(text []byte, maxDepth int) ([]models.Member, error) {
	if models.JSON(text).Kind() != '{' {
		if err := models.CheckJSON("", text, maxDepth); err != nil {
			return nil, err
		}
		return nil, invalidRequest("", "the body must be one JSON-RPC request object; batches are not supported")
	}
	var members []models.Member
	dec := jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true))
	_, err := dec.ReadToken()
	for err == nil && dec.PeekKind() != '}' {
		if len(members) == maxMembers {
			return members, invalidRequest("", "a request has only the fields jsonrpc, id, method and params")
		}
		var m models.Member
		if m, err = models.ReadMember(dec); err == nil {
			members = append(members, m)
		}
	}
	if err == nil {
		_, _ = dec.ReadToken() // the brace that was just seen
		if _, err = dec.ReadToken(); errors.Is(err, io.EOF) {
			return members, nil
		}
	}
	return members, models.CheckJSON("", text, maxDepth) // the slower reading says what is wrong, and where
}

package a2aapi

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"parley/models"
)

// speaksV03 reports whether a JSON-RPC request is read and answered as 0.3. It
// needs a method name of 0.3. Then a message's role tells, or else A2A-Version.
func speaksV03(r *http.Request, method string, text models.JSON) bool {
	if _, ok := methodsV03[method]; !ok {
		return false
	}
	var params struct {
		Message struct {
			Role models.JSON `json:"role"`
		} `json:"message"`
	}
	_ = json.Unmarshal(text, &params, jsontext.AllowDuplicateNames(true)) // the schema says what is wrong
	switch role := textOf(params.Message.Role); {
	case role == "user" || role == "agent":
		return true
	case strings.HasPrefix(role, "ROLE_") || params.Message.Role.Kind() == '0':
		return false
	}
	return !strings.HasPrefix(requestedVersion(r), "1.")
}

// withoutBlocking rewords the parameters of a send that has 0.3's method name and 1.0's
// message, since such a client may take its word for waiting from either version.
func withoutBlocking(params models.JSON) models.JSON {
	if params.Kind() != '{' || !params.IsValid() {
		return params // the schema says what is wrong
	}
	fields := membersOf(params)
	for n, field := range fields {
		if field.name != "configuration" || field.value.Kind() != '{' {
			continue
		}
		settings := membersOf(field.value)
		for i, setting := range settings {
			if kind := setting.value.Kind(); setting.name == "blocking" && (kind == 't' || kind == 'f') {
				settings[i] = member{"returnImmediately", strconv.AppendBool(nil, kind == 'f')}
				fields[n].value = objectOf(settings)
				return objectOf(fields)
			}
		}
	}
	return params
}

// operationName returns the name in 1.0 of a method of either version.
func operationName(method string) string {
	if old, ok := methodsV03[method]; ok {
		return old.operation
	}
	return method
}

func errNoMethod(method string) error {
	return models.Invalid("/method", "%s is not a method of A2A; this agent serves SendMessage, GetTask, ListTasks and CancelTask, "+
		"and for 0.3 message/send, tasks/get and tasks/cancel", models.Quote(method)).Because(reasonMethodNotFound)
}

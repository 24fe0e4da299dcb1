package a2aapi

import (
	"context"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"parley/models"
)

// detectDialect decides whether a JSON-RPC request is read and answered as 0.3. It needs a method
// name of 0.3; then a message's role decides, or else A2A-Version. mayHaveBlocking is false
// when the parameters certainly lack configuration.blocking, so that withoutBlocking need not read them.
func detectDialect(r *http.Request, method string, text models.JSON) (v03, mayHaveBlocking bool) {
	if _, ok := methodsV03[method]; !ok {
		return false, false
	}
	var params struct {
		Message struct {
			Role models.JSON `json:"role"`
		} `json:"message"`
		Configuration models.JSON `json:"configuration"`
	}
	err := json.Unmarshal(text, &params, jsontext.AllowDuplicateNames(true)) // the schema reports any fault later
	switch role := textOf(params.Message.Role); {
	case role == "user" || role == "agent":
		return true, false
	case !strings.HasPrefix(role, "ROLE_") && params.Message.Role.Kind() != '0' && !strings.HasPrefix(requestedVersion(r), "1."):
		return true, false
	}
	return false, err != nil || slices.ContainsFunc(models.MembersOf(params.Configuration), func(m models.Member) bool { return m.Name == "blocking" })
}

// withoutBlocking rewrites configuration.blocking as returnImmediately. It is for a send with 0.3's
// method name and 1.0's message, whose client may use either version's field.
func withoutBlocking(params models.JSON) models.JSON {
	if params.Kind() != '{' || !params.IsValid() {
		return params // the schema says what is wrong
	}
	fields := models.MembersOf(params)
	for n, field := range fields {
		if field.Name != "configuration" || field.Value.Kind() != '{' {
			continue
		}
		settings := models.MembersOf(field.Value)
		for i, setting := range settings {
			if kind := setting.Value.Kind(); setting.Name == "blocking" && (kind == 't' || kind == 'f') {
				settings[i] = models.Member{Name: "returnImmediately", Value: strconv.AppendBool(nil, kind == 'f')}
				fields[n].Value = models.ObjectOf(settings)
				return models.ObjectOf(fields)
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

// errNoMethod lists the methods that the agent serves to this caller.
func errNoMethod(ctx context.Context, c call, method string) error {
	served := []string{"SendMessage", "GetTask", "ListTasks", "CancelTask"}
	for _, capability := range []models.Capability{models.Streaming, models.PushNotifications} {
		if c.hub.Offers(ctx, c.actor, c.agent, capability) == nil {
			served = append(served, slices.Sorted(maps.Keys(optionalOperations[capability]))...)
		}
	}
	servedV03 := slices.DeleteFunc(slices.Sorted(maps.Keys(methodsV03)), func(name string) bool { return !slices.Contains(served, operationName(name)) })
	return models.Invalid("/method", "%s is not a method of A2A; this agent serves %s, and for 0.3 %s",
		models.Quote(method), strings.Join(served, ", "), strings.Join(servedV03, ", ")).Because(reasonMethodNotFound)
}

const versionName = "A2A-Version"

var versionHeader = http.CanonicalHeaderKey(versionName)

// servedVersion matches 1.0 and 0.3 with any patch number, and no version at all.
var servedVersion = regexp.MustCompile(`^((1\.0|0\.3)(\.\d+)?)?$`)

// checkVersion refuses a request for a version of A2A that the hub does not serve.
func checkVersion(r *http.Request) error {
	if version := requestedVersion(r); !servedVersion.MatchString(version) {
		return models.Errorf(models.InvalidInput, "%s %s is not served; this agent speaks 1.0 and 0.3", versionName, models.Quote(version)).
			Because(models.ReasonVersionNotSupported)
	}
	return nil
}

// requestedVersion reads the header, or else the query parameter in any case.
func requestedVersion(r *http.Request) string {
	if version := r.Header.Get(versionHeader); version != "" {
		return version
	}
	for name, values := range r.URL.Query() {
		if strings.EqualFold(name, versionName) {
			return strings.TrimSpace(values[0])
		}
	}
	return ""
}

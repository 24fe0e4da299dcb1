package a2aapi

import (
	"bytes"
	"cmp"
	"mime"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"parley/contracts"
	"parley/handlers"
	"parley/models"
	"parley/models/hub"
)

const (
	plainJSON = "application/json"
	a2aJSON   = "application/a2a+json"
)

// restRoute is an operation's address in the HTTP+JSON binding. The parameters
// in its path and query are named as the fields of the operation's request.
type restRoute struct {
	method, path, operation string
	query                   []string
}

var restRoutes = []restRoute{
	{http.MethodPost, "/message:send", "SendMessage", nil},
	{http.MethodPost, "/message:stream", "SendStreamingMessage", nil},
	{http.MethodGet, "/tasks", "ListTasks", []string{
		"contextId", "status", "statusTimestampAfter", "pageSize", "pageToken", "historyLength", "includeArtifacts",
	}},
	{http.MethodGet, "/tasks/{id}", "GetTask", []string{"historyLength"}},
	{http.MethodPost, "/tasks/{id}:cancel", "CancelTask", nil},
	// The specification's text says POST, and its protobuf definition GET.
	{http.MethodPost, "/tasks/{id}:subscribe", "SubscribeToTask", nil},
	{http.MethodGet, "/tasks/{id}:subscribe", "SubscribeToTask", nil},
	{http.MethodPost, "/tasks/{taskId}/pushNotificationConfigs", "CreateTaskPushNotificationConfig", nil},
	{http.MethodGet, "/tasks/{taskId}/pushNotificationConfigs", "ListTaskPushNotificationConfigs", []string{"pageSize", "pageToken"}},
	{http.MethodGet, "/tasks/{taskId}/pushNotificationConfigs/{id}", "GetTaskPushNotificationConfig", nil},
	{http.MethodDelete, "/tasks/{taskId}/pushNotificationConfigs/{id}", "DeleteTaskPushNotificationConfig", nil},
	{http.MethodGet, "/extendedAgentCard", "GetExtendedAgentCard", nil},
}

// pathFields are the fields that a path may hold, each with ProtoJSON's other spelling.
var pathFields = [][]string{{"taskId", "task_id"}, {"id"}}

func (s server) serveREST(route restRoute) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		err := handlers.Catch(func() error {
			result, err := s.runREST(w, r, route)
			if err != nil {
				return err
			}
			stream, ok := result.(*hub.Stream)
			if !ok {
				return writeREST(w, r, http.StatusOK, result)
			}
			s.serveStream(w, r, stream, streamEncoder{
				event:   func(event models.StreamResponse) any { return event },
				failure: func(e *models.Error) any { return statusOf(r, e) },
			})
			return nil
		})
		if err != nil {
			s.writeStatus(w, r, err)
		}
	}
}

func (s server) runREST(w http.ResponseWriter, r *http.Request, route restRoute) (any, error) {
	actor, err := s.gate.Actor(r, models.SurfaceA2A)
	if err != nil {
		return nil, err
	}
	if err := checkVersion(r); err != nil {
		return nil, err
	}
	agent, err := s.handle(r)
	if err != nil {
		return nil, err
	}
	options := s.gate.Decoding(actor)
	params, err := queryParams(r, route.query, options)
	if err != nil {
		return nil, err
	}
	if route.method == http.MethodPost {
		if params, err = s.bodyParams(w, r); err != nil {
			return nil, err
		}
	}
	if params, err = s.withPathFields(r, params); err != nil {
		return nil, err
	}
	return operations[route.operation](r.Context(), call{hub: s.gate.Hub, actor: actor, agent: agent, options: options}, params)
}

// queryParams returns the named parameters as a request. Its schema reads numbers out of strings.
func queryParams(r *http.Request, names []string, options contracts.Options) (models.JSON, error) {
	query := handlers.NewQuery(r)
	query.Text(versionName)
	var fields []models.Member
	for _, name := range names {
		if name == "includeArtifacts" {
			fields = append(fields, models.Member{Name: name, Value: strconv.AppendBool(nil, query.Bool(name))})
		} else if text := query.Text(name); text != "" {
			fields = append(fields, models.Member{Name: name, Value: models.JSONString(text)})
		}
	}
	if options.DropUnknown {
		query.DropUnread()
	}
	return models.ObjectOf(fields), query.Err()
}

func (s server) bodyParams(w http.ResponseWriter, r *http.Request) (models.JSON, error) {
	body, err := s.gate.Body(w, r)
	if err != nil {
		return nil, err
	}
	if body, err = contracts.Mend(body); err != nil {
		return nil, err
	}
	if body = bytes.TrimSpace(body); len(body) == 0 {
		return nil, nil
	}
	return body, checkBodyType(r)
}

// reasonBodyType is A2A's unsupported content type, of the request's body rather than of a part.
const reasonBodyType models.Reason = "BODY_TYPE"

// checkBodyType refuses a body that is declared to be something other than JSON.
func checkBodyType(r *http.Request) error {
	if sent := sentType(r); sent != "" && sent != plainJSON && sent != a2aJSON {
		return models.Errorf(models.InvalidInput, "the Content-Type is %s; send JSON, as %s or %s", models.Quote(sent), plainJSON, a2aJSON).
			Because(reasonBodyType)
	}
	return nil
}

// withPathFields adds the path's parameters to a request, which may repeat them but not differ.
func (s server) withPathFields(r *http.Request, params models.JSON) (models.JSON, error) {
	for _, spellings := range pathFields {
		name := spellings[0]
		value := handlers.Param(r, name)
		if value == "" {
			continue
		}
		if params != nil {
			if err := models.CheckJSON("", params, s.gate.Hub.Limits().JSONDepth); err != nil {
				return nil, err
			}
			if params.Kind() != '{' {
				return nil, models.Invalid("", "the body must be an object")
			}
		}
		fields := []models.Member{{Name: name, Value: models.JSONString(value)}}
		for _, m := range models.MembersOf(params) {
			if !slices.Contains(spellings, m.Name) {
				fields = append(fields, m)
			} else if m.Value.Kind() != 'n' && string(m.Value) != `""` && textOf(m.Value) != value {
				return nil, models.Invalid("/"+m.Name, "is not %s, which the address names; leave it out", models.Quote(value))
			}
		}
		params = models.ObjectOf(fields)
	}
	return params, nil
}

// sentType is the request's Content-Type without its parameters.
func sentType(r *http.Request) string {
	header := r.Header.Get("Content-Type")
	if essence, _, _ := mime.ParseMediaType(header); essence != "" {
		return essence
	}
	return header
}

// writeREST answers in A2A's own media type, unless the caller names only plain JSON.
// An error is plain JSON, which every client reads, unless the caller names A2A's type.
func writeREST(w http.ResponseWriter, r *http.Request, status int, value any) error {
	named, contentType := strings.ToLower(r.Header.Get("Accept"))+" "+sentType(r), a2aJSON
	if (status >= http.StatusBadRequest || strings.Contains(named, plainJSON)) && !strings.Contains(named, a2aJSON) {
		contentType = plainJSON
	}
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Cache-Control", "no-store")
	return handlers.WriteJSON(w, status, value)
}

// statusResponse is an error of the HTTP+JSON binding: a google.rpc.Status.
type statusResponse struct {
	Error restError `json:"error"`
}

type restError struct {
	Code    int    `json:"code"`
	Status  string `json:"status"`
	Message string `json:"message"`
	Details []any  `json:"details"`
}

// statusNames are google.rpc's names for HTTP statuses.
var statusNames = map[int]string{
	http.StatusBadRequest:            "INVALID_ARGUMENT",
	http.StatusUnauthorized:          "UNAUTHENTICATED",
	http.StatusForbidden:             "PERMISSION_DENIED",
	http.StatusNotFound:              "NOT_FOUND",
	http.StatusConflict:              "ABORTED",
	http.StatusRequestEntityTooLarge: "RESOURCE_EXHAUSTED",
	http.StatusTooManyRequests:       "RESOURCE_EXHAUSTED",
	http.StatusServiceUnavailable:    "UNAVAILABLE",
}

func restStatus(e *models.Error) (code int, name string) {
	if e.Reason == reasonBodyType {
		return http.StatusUnsupportedMediaType, "INVALID_ARGUMENT"
	}
	switch reasonOf(e) {
	case models.ReasonTaskNotCancelable, models.ReasonPushNotSupported, models.ReasonUnsupported, models.ReasonVersionNotSupported:
		return http.StatusBadRequest, "FAILED_PRECONDITION"
	case reasonMethodNotFound:
		return http.StatusMethodNotAllowed, "UNIMPLEMENTED"
	}
	if e.Code == models.ApprovalRequired { // a client would read the catalogue's 202 as a task
		return http.StatusBadRequest, "FAILED_PRECONDITION"
	}
	code = e.Code.Entry().Status
	return code, cmp.Or(statusNames[code], "INTERNAL")
}

func statusOf(r *http.Request, e *models.Error) statusResponse {
	code, name := restStatus(e)
	return statusResponse{restError{code, name, e.Message(), errorDetails(e, handlers.RequestID(r.Context()))}}
}

func (s server) writeStatus(w http.ResponseWriter, r *http.Request, err error) {
	shown := s.gate.Explain(r, err)
	handlers.SetErrorHeaders(w, shown)
	status := statusOf(r, shown)
	if err := writeREST(w, r, status.Error.Code, status); err != nil {
		s.gate.WriteProblem(w, r, err)
	}
}

var underAgent = regexp.MustCompile(`^/a2a/[^/]+`)

// Unrouted answers a request under an agent's address that no route takes, as
// the HTTP+JSON binding does, and reports whether it was one. Allowed are the
// methods that its path has routes for.
func Unrouted(gate *handlers.Gate, w http.ResponseWriter, r *http.Request, allowed ...string) bool {
	if !underAgent.MatchString(r.URL.Path) {
		return false
	}
	err := models.Errorf(models.NotFound, "A2A 1.0 has no route %s; under an agent's address are message:send, tasks and tasks/{id}, among others",
		models.Quote(r.URL.Path))
	if len(allowed) > 0 {
		err = models.Errorf(models.InvalidInput, "this route takes %s, not %s", strings.Join(allowed, ", "), models.Quote(r.Method)).Because(reasonMethodNotFound)
	}
	server{gate}.writeStatus(w, r, err)
	return true
}

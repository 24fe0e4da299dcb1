package a2aapi

import (
	"cmp"
	"net/http"
	"regexp"
	"strings"

	"parley/handlers"
	"parley/models"
)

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

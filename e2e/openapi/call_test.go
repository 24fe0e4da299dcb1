package openapi

import (
	"bytes"
	"net/http"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/gorilla/websocket"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

// call makes a request that must get a status, and holds both sides of it against the document.
func (a *api) call(key, line, body string, status int) answer {
	a.t.Helper()
	got := a.request(key, line, body)
	if got.status != status {
		a.t.Fatalf("%s: got %d, want %d: %s", line, got.status, status, got.body)
	}
	route, op := a.operationOf(line)
	response := "default"
	if status < http.StatusBadRequest {
		response = strconv.Itoa(status)
		a.checkRequest(route, op, body)
	}
	a.seen[route+" "+response] = true
	described, ok := op.Responses[response]
	if !ok {
		a.t.Fatalf("responses of %s: add %q to %s", route, response, source)
	}
	pointer := op.pointer + "/responses/" + response
	if name, ok := strings.CutPrefix(described.Ref, "#/components/responses/"); ok {
		pointer, described = described.Ref, a.Components.Responses[name]
	}
	switch {
	case len(got.body) == 0 && described.Content == nil:
	case described.Content[got.mediaType] == nil:
		a.t.Errorf("content of %s %s: add %q to %s", route, response, got.mediaType, source)
	case strings.HasSuffix(got.mediaType, "json"):
		a.validate("the reply to "+line, pointer+"/content/"+escape(got.mediaType)+"/schema", got.body)
	}
	return got
}

func (a *api) operationOf(line string) (route string, op operation) {
	a.t.Helper()
	line, _, _ = strings.Cut(line, "?")
	method, path, _ := strings.Cut(line, " ")
	route = method + " " + a.router.Find(chi.NewRouteContext(), method, path)
	op, ok := a.operations[route]
	if !ok {
		a.t.Fatalf("paths: add %q to %s", route, source)
	}
	return route, op
}

// checkRequest checks that the document allows a body that the hub took.
func (a *api) checkRequest(route string, op operation, body string) {
	a.t.Helper()
	switch {
	case body != "" && op.RequestBody == nil:
		a.t.Errorf("%s: add its requestBody to %s", route, source)
	case body != "":
		a.validate("the request of "+route, op.pointer+"/requestBody/content/application~1json/schema", []byte(body))
	case op.RequestBody != nil && op.RequestBody.Required:
		a.t.Errorf("%s works without a body, but %s requires one", route, source)
	}
}

func (a *api) validate(what, pointer string, text []byte) {
	a.t.Helper()
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err == nil {
		err = a.compile(pointer).Validate(value)
	}
	if err != nil {
		a.t.Errorf("%s does not fit %s: %v\n%.2000s", what, source, err, text)
	}
}

// firstFrame opens a WebSocket, and holds its first frame against a schema.
func (a *api) firstFrame(key, path, schemaName string) {
	a.t.Helper()
	socket, response, err := websocket.DefaultDialer.DialContext(a.t.Context(), "ws"+strings.TrimPrefix(a.server.URL, "http")+path, http.Header{"X-Api-Key": {key}})
	a.check(err)
	defer response.Body.Close()
	defer socket.Close()
	_, frame, err := socket.ReadMessage()
	a.check(err)
	a.validate("a frame of "+path, "#/components/schemas/"+schemaName, frame)
	route, _ := a.operationOf("GET " + path)
	a.seen[route+" 101"] = true
}

// idOf returns the id of the record in one field of an answer.
func (a *api) idOf(field string, got answer) string {
	a.t.Helper()
	var fields map[string]jsontext.Value
	var record struct{ ID string }
	a.decode(got.body, &fields)
	a.decode(fields[field], &record)
	return record.ID
}

package a2aapi

import (
	"net/http"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
)

// response is a JSON-RPC response. An id that could not be read is null.
type response struct {
	JSONRPC string      `json:"jsonrpc"`
	ID      models.JSON `json:"id"`
	Result  any         `json:"result,omitzero"`
	Error   *rpcError   `json:"error,omitzero"`
}

type rpcError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
	Data    any    `json:"data"`
}

// The errors of JSON-RPC itself that the hub has no reason for.
const (
	reasonInvalidRequest models.Reason = "INVALID_REQUEST"
	reasonMethodNotFound models.Reason = "METHOD_NOT_FOUND"
)

var rpcCodes = map[models.Reason]int{
	models.ReasonMalformedJSON:       -32700,
	reasonInvalidRequest:             -32600,
	reasonMethodNotFound:             -32601,
	models.ReasonTaskNotFound:        -32001,
	models.ReasonTaskNotCancelable:   -32002,
	models.ReasonPushNotSupported:    -32003,
	models.ReasonUnsupported:         -32004,
	models.ReasonContentNotSupported: -32005,
	reasonNoExtendedCard:             -32007,
	models.ReasonVersionNotSupported: -32009,
}

func (s server) serveRPC(w http.ResponseWriter, r *http.Request) {
	var actor models.Actor
	err := handlers.Catch(func() (err error) {
		actor, err = s.gate.Actor(r, models.SurfaceA2A)
		return err
	})
	options := s.gate.Decoding(actor)
	if err != nil {
		request, _, _ := parseFrame(r, handlers.Glimpse(r), options)
		s.writeError(w, r, request, err)
		return
	}
	var request frame
	err = handlers.Catch(func() error {
		body, err := s.gate.Body(w, r)
		if err != nil {
			return err
		}
		var params models.JSON
		if request, params, err = parseFrame(r, body, options); err != nil {
			return explainByContentType(r, err)
		}
		result, err := s.dispatch(r, actor, request, params)
		if err != nil {
			return err
		}
		if stream, ok := result.(*hub.Stream); ok {
			s.serveStream(w, r, stream, rpcEncoder(r, request))
			return nil
		}
		return handlers.WriteJSON(w, http.StatusOK, response{JSONRPC: "2.0", ID: request.id, Result: result})
	})
	if err != nil {
		s.writeError(w, r, request, err)
	}
}

// rpcEncoder frames each event of a stream as a response to its request.
func rpcEncoder(r *http.Request, request frame) streamEncoder {
	encode := func(event models.StreamResponse) any { return event }
	if request.v03 {
		encode = downgradeEvent
	}
	return streamEncoder{
		event: func(event models.StreamResponse) any {
			return response{JSONRPC: "2.0", ID: request.id, Result: encode(event)}
		},
		failure: func(e *models.Error) any { return errorResponse(r, request, e) },
	}
}

// explainByContentType replaces a malformed-JSON error with one about the Content-Type, when that is
// not JSON. The type of a form is ignored, since curl sends it for any body.
func explainByContentType(r *http.Request, err error) error {
	if models.HasReason(err, models.ReasonMalformedJSON) && sentType(r) != "application/x-www-form-urlencoded" {
		if wrongType := checkBodyType(r); wrongType != nil {
			return wrongType
		}
	}
	return err
}

func (s server) dispatch(r *http.Request, actor models.Actor, request frame, params models.JSON) (any, error) {
	if err := checkVersion(r); err != nil {
		return nil, err
	}
	agent, err := s.handle(r)
	c := call{hub: s.gate.Hub, actor: actor, agent: agent, options: s.gate.Decoding(actor)}
	run, ok := operations[operationName(request.method)]
	if !ok {
		return nil, errNoMethod(r.Context(), c, request.method)
	}
	if err != nil {
		return nil, err
	}
	if request.v03 {
		run = methodsV03[request.method].translate(run)
	} else if request.mayHaveBlocking && (request.method == "message/send" || request.method == "message/stream") {
		params = withoutBlocking(params)
	}
	result, err := run(r.Context(), c, params)
	return result, models.Rebase(err, "", "/params")
}

func (s server) writeError(w http.ResponseWriter, r *http.Request, request frame, err error) {
	shown := s.gate.Explain(r, err)
	handlers.SetErrorHeaders(w, shown)
	// Clients of 0.3 read any 200 to a streaming method as a stream.
	if isStreaming(request.method) && rpcStatus(shown) == http.StatusOK && request.v03 {
		_ = openEvents(w).fail(errorResponse(r, request, shown)) // there is nobody else to tell
		return
	}
	err = handlers.WriteJSON(w, rpcStatus(shown), errorResponse(r, request, shown))
	if err != nil {
		s.gate.WriteProblem(w, r, err)
	}
}

// errorResponse lists the details as 1.0 does. For 0.3 they are in an object, which is all that its Go client reads.
func errorResponse(r *http.Request, request frame, e *models.Error) response {
	details := errorDetails(e, handlers.RequestID(r.Context()))
	failure := &rpcError{Code: rpcCode(e), Message: e.Message(), Data: details}
	if request.v03 {
		failure.Data = struct {
			Details []any `json:"details"`
		}{details}
	}
	return response{JSONRPC: "2.0", ID: request.id, Error: failure}
}

func rpcCode(e *models.Error) int {
	switch code, ok := rpcCodes[reasonOf(e)]; {
	case ok:
		return code
	case e.Code == models.InvalidInput:
		return -32602
	case e.Code == models.Internal:
		return -32603
	}
	return -32000
}

// rpcStatus is 200, except for the errors that proxies and clients' HTTP layers act on.
func rpcStatus(e *models.Error) int {
	switch status := e.Code.Entry().Status; status {
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusRequestEntityTooLarge, http.StatusTooManyRequests:
		return status
	}
	return http.StatusOK
}

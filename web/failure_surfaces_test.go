package web_test

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/emersion/go-smtp"
	"github.com/gorilla/websocket"
)

// surface is one way in. A new one needs only its row in surfaces.
type surface struct {
	name string
	// use makes a request, which is a repeat when the id is.
	use func(r *rig, id string) reply
	// worked recognises a success, and internal the surface's own form of INTERNAL.
	worked, internal func(reply) bool
	// tasks is how many tasks the request makes.
	tasks int
}

var surfaces = []surface{
	{"A2A", post("/a2a/bob/", `{"jsonrpc":"2.0","id":7,"method":"SendMessage","params":{"configuration":{"returnImmediately":true},
		"message":{"messageId":"$ID","role":"ROLE_USER","parts":[{"text":"hi"}]}}}`),
		is(200, `"result"`), is(200, `"id":7`, `"code":-32603`, `"reason":"INTERNAL"`), 1},
	{"A2A 0.3", post("/a2a/bob/", `{"jsonrpc":"2.0","id":7,"method":"message/send","params":{"configuration":{"blocking":false},
		"message":{"messageId":"$ID","role":"user","parts":[{"kind":"text","text":"hi"}]}}}`),
		is(200, `"kind":"task"`), is(200, `"id":7`, `"code":-32603`, `"reason":"INTERNAL"`), 1},
	{"A2A over HTTP+JSON", post("/a2a/bob/message:send", `{"configuration":{"returnImmediately":true},
		"message":{"messageId":"$ID","role":"ROLE_USER","parts":[{"text":"hi"}]}}`),
		is(200, `"task"`), is(500, `"code":500`, `"status":"INTERNAL"`), 1},
	{"directory", get("/v1/directory"), is(200, `"skills"`), problem, 0},
	{"API read", get("/v1/a2a/tasks?pageSize=1"), is(200, `"tasks"`), problem, 0},
	{"API write", post("/v1/identities", `{"handle":"$ID"}`), is(201), problem, 0},
	{"MCP", post("/mcp", `{"jsonrpc":"2.0","id":7,"method":"tools/call","params":{"name":"send_a2a_message",
		"arguments":{"handle":"bob","messageId":"$ID","parts":[{"text":"hi"}],"waitSeconds":0}}}`),
		is(200, "is TASK_STATE_SUBMITTED"), either(is(200, `"isError":true`, `"code":"INTERNAL"`), is(200, `"id":7`, `"code":-32603`)), 1},
	{"envelope", post("/v1/envelopes", `{"protocol":"v1","type":"task_request","id":"$ID","sender":"alice","recipient":"bob","payload":{"task":"hi"}}`),
		is(200, `"type":"response"`), is(500, `"type":"error"`, `"code":"INTERNAL"`), 1},
	{"mail", (*rig).mail, is(250), is(451, "failed to handle this request"), 1},
	{"page", get("/tasks"), is(200, "</html>"), errorPage, 0},
	{"form", func(r *rig, id string) reply { return r.submit("/admin/identities", url.Values{"handle": {id}}) },
		either(is(303), is(409)), errorPage, 0},
	{"event socket", socket("/v1/events?after=0"), is(101, `"cursor"`), either(closedInternal, problem), 0},
	{"live socket", socket("/tasks"), is(101, "<hx-partial"), either(closedInternal, is(500, "text/html")), 0},
}

var (
	problem        = is(500, "application/problem+json", `"code":"INTERNAL"`, `"retryable":true`)
	errorPage      = is(500, "text/html", "failed to handle this request")
	closedInternal = is(websocket.CloseInternalServerErr, "INTERNAL")
	requestID      = regexp.MustCompile(`req_\w+`)
)

// reply is a status with the content type and body, or a socket's first frame, or its close code and reason.
type reply struct {
	status int
	body   string
}

func is(status int, texts ...string) func(reply) bool {
	return func(got reply) bool {
		for _, text := range texts {
			if !strings.Contains(got.body, text) {
				return false
			}
		}
		return got.status == status
	}
}

func either(a, b func(reply) bool) func(reply) bool {
	return func(got reply) bool { return a(got) || b(got) }
}

func get(path string) func(*rig, string) reply {
	return func(r *rig, _ string) reply { return r.request(http.MethodGet, path, "", "", "") }
}

func post(path, body string) func(*rig, string) reply {
	return func(r *rig, id string) reply {
		return r.request(http.MethodPost, path, "application/json", strings.ReplaceAll(body, "$ID", id), id)
	}
}

func socket(path string, frames ...string) func(*rig, string) reply {
	return func(r *rig, _ string) reply { return r.dial(path, frames...) }
}

func (r *rig) mail(id string) reply {
	client, err := smtp.Dial(r.smtpAddress)
	r.must(err)
	defer client.Close()
	answer := &smtp.SMTPError{Code: 250}
	err = client.SendMail("ops@example.com", []string{"bob@localhost"}, strings.NewReader("From: ops@example.com\r\nMessage-ID: <"+id+">\r\n\r\nhi\r\n"))
	if !errors.As(err, &answer) {
		r.must(err)
	}
	return reply{answer.Code, answer.Message}
}

func (r *rig) submit(path string, form url.Values) reply {
	return r.request(http.MethodPost, path, "application/x-www-form-urlencoded", form.Encode(), "")
}

func (r *rig) request(method, path, contentType, body, id string) reply {
	request, err := http.NewRequestWithContext(r.t.Context(), method, r.url+path, strings.NewReader(body))
	r.must(err)
	request.Header = http.Header{"X-Api-Key": {r.key}, "A2a-Version": {"1.0"}, "Content-Type": {contentType}, "Idempotency-Key": {id}}
	response, err := r.browser.Do(request)
	r.must(err)
	defer response.Body.Close()
	return r.read(response)
}

func (r *rig) read(response *http.Response) reply {
	body, err := io.ReadAll(response.Body)
	r.must(err)
	return reply{response.StatusCode, response.Header.Get("Content-Type") + "\n" + string(body)}
}

func (r *rig) dial(path string, frames ...string) reply {
	// The dialer keeps only the start of a refusal's body, so a refused handshake gives its id from the header.
	dialer := websocket.Dialer{Jar: r.browser.Jar}
	conn, response, err := dialer.DialContext(r.t.Context(), "ws"+strings.TrimPrefix(r.url, "http")+path, http.Header{"X-Api-Key": {r.key}})
	if errors.Is(err, websocket.ErrBadHandshake) {
		got := r.read(response)
		got.body += response.Header.Get("X-Request-Id")
		return got
	}
	r.must(err)
	defer response.Body.Close()
	defer conn.Close()
	for _, frame := range frames {
		_ = conn.WriteMessage(websocket.TextMessage, []byte(frame)) // if the hub has closed, the read says why
	}
	_, frame, err := conn.ReadMessage()
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return reply{closed.Code, closed.Text}
	}
	r.must(err)
	return reply{http.StatusSwitchingProtocols, string(frame)}
}

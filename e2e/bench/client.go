//go:build linux

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"strings"

	"github.com/gorilla/websocket"
)

// text is the 300 bytes of each message.
var text = strings.Repeat("Summarise the quarterly report for the board, ok? ", 6)

// client is one kept-alive connection. It writes requests by hand, to leave the processors to the server.
type client struct {
	*server
	conn   net.Conn
	reader *bufio.Reader
	// version and contentType go with each request. status and body are those of the last reply.
	version, contentType string
	status               int
	body                 bytes.Buffer
}

func (s *server) connect() *client {
	conn := must(net.Dial("tcp", s.address))
	return &client{server: s, conn: conn, reader: bufio.NewReader(conn), version: "1.0", contentType: "application/json"}
}

func (c *client) hangUp() { _ = c.conn.Close() }

func bearer(key string) string { return "Authorization: Bearer " + key }

func (c *client) write(request, header, body string) {
	must(fmt.Fprintf(c.conn, "%s HTTP/1.1\r\nHost: %s\r\n%s\r\nA2A-Version: %s\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n%s",
		request, c.address, header, c.version, c.contentType, len(body), body))
}

// do returns the reply, which must hold each of some texts. It is valid until the next request.
func (c *client) do(request, header, body string, wants ...string) []byte {
	c.write(request, header, body)
	response, err := http.ReadResponse(c.reader, nil)
	check(err)
	defer response.Body.Close()
	c.status = response.StatusCode
	c.body.Reset()
	must(c.body.ReadFrom(response.Body))
	for _, want := range wants {
		if response.StatusCode != http.StatusOK || !bytes.Contains(c.body.Bytes(), []byte(want)) {
			check(fmt.Errorf("%s answered %d without %s: %.500s", request, response.StatusCode, want, c.body.Bytes()))
		}
	}
	return c.body.Bytes()
}

// after returns the JSON string that follows a prefix.
func after(reply []byte, prefix string) string {
	_, rest, _ := bytes.Cut(reply, []byte(prefix))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return string(value)
}

// sendMessage returns a request with a new message id, as random as a UUID.
func sendMessage(returnImmediately bool) (id, body string) {
	id = fmt.Sprintf("%016x%016x", rand.Uint64(), rand.Uint64())
	return id, fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":"SendMessage","params":{"message":{"messageId":"%s","role":"ROLE_USER",`+
		`"parts":[{"text":"%s"}]},"configuration":{"returnImmediately":%t}}}`, id, text, returnImmediately)
}

func (c *client) send() (taskID string) {
	id, body := sendMessage(true)
	return after(c.do("POST /a2a/bob/", bearer(c.alice), body, id, "TASK_STATE_SUBMITTED"), `"task":{"id":"`)
}

func (c *client) get(taskID, content string) {
	c.do("POST /a2a/bob/", bearer(c.alice), `{"jsonrpc":"2.0","id":1,"method":"GetTask","params":{"id":"`+taskID+`"}}`, taskID, content)
}

type lease struct{ taskID, id string }

func (c *client) claim() lease {
	reply := c.do("POST /v1/a2a/claims", bearer(c.bob), `{"waitSeconds":30}`, "TASK_STATE_WORKING", text)
	return lease{after(reply, `"task":{"id":"`), after(reply, `"lease":{"id":"`)}
}

func (c *client) update(l lease, state, artifact string) {
	c.do("POST /v1/a2a/tasks/"+l.taskID, bearer(c.bob), `{"state":"`+state+`","leaseId":"`+l.id+`","artifacts":[`+artifact+`]}`, state)
}

func (c *client) complete(l lease) {
	c.update(l, "TASK_STATE_COMPLETED", `{"artifactId":"result","parts":[{"text":"done"}]}`)
}

// signIn returns the header of an admin's session.
func (s *server) signIn() string {
	form := must(http.NewRequest(http.MethodPost, "http://"+s.address+"/login", strings.NewReader("email="+adminEmail+"&password="+adminPassword)))
	form.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := http.DefaultTransport.RoundTrip(form)
	check(err)
	defer response.Body.Close()
	must(io.Copy(io.Discard, response.Body))
	cookie, _, _ := strings.Cut(response.Header.Get("Set-Cookie"), ";")
	return "Cookie: " + cookie
}

// socket opens a WebSocket and passes on its frames until it is closed.
func (s *server) socket(path, header string, frame func([]byte)) io.Closer {
	name, value, _ := strings.Cut(header, ": ")
	conn, response, err := (&websocket.Dialer{ReadBufferSize: 512, WriteBufferSize: 128}).Dial("ws://"+s.address+path, http.Header{name: {value}})
	check(err)
	check(response.Body.Close())
	go func() {
		for _, text, err := conn.ReadMessage(); err == nil; _, text, err = conn.ReadMessage() {
			frame(text)
		}
	}()
	return conn
}

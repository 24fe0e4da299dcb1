package harness

import (
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// Dial opens a WebSocket at a path, which closes with the test. Reading from it fails instead of hanging.
func (c *Client) Dial(path string) *websocket.Conn {
	c.t.Helper()
	dialer := websocket.Dialer{HandshakeTimeout: patience}
	if transport, ok := c.hub.http.Transport.(*http.Transport); ok && transport.TLSClientConfig != nil {
		dialer.TLSClientConfig = transport.TLSClientConfig.Clone()
		dialer.TLSClientConfig.NextProtos = nil // an upgrade needs HTTP/1.1
	}
	socket, response, err := dialer.DialContext(c.t.Context(), "ws"+strings.TrimPrefix(c.hub.URL, "http")+path, c.header)
	if response != nil {
		defer response.Body.Close()
	}
	if err != nil && response != nil {
		refusal, _ := io.ReadAll(response.Body) // only to explain the failure
		c.t.Fatalf("open a socket at %s: %d %s", path, response.StatusCode, refusal)
	}
	if err == nil {
		c.t.Cleanup(func() { _ = socket.Close() })
		err = socket.SetReadDeadline(time.Now().Add(patience))
	}
	if err != nil {
		c.t.Fatalf("open a socket at %s: %v", path, err)
	}
	return socket
}

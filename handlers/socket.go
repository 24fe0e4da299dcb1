package handlers

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"parley/handlers/internal/membudget"
	"parley/models"
)

const (
	// pingEvery keeps proxies from closing an idle socket, and finds peers that vanished.
	pingEvery = 25 * time.Second
	// writeLimit is how long a peer may take to accept a frame before it is dropped.
	writeLimit = 10 * time.Second
	// maxCloseReason is the most text that a close frame can carry, in bytes.
	maxCloseReason = 123
)

var socketBuffers = &sync.Pool{}

// Socket is an open WebSocket that pings its peer and drops a slow one.
type Socket struct {
	gate    *Gate
	request *http.Request
	conn    *websocket.Conn
	writing sync.Mutex
	ping    *time.Timer
}

// SocketOptions say how a socket is opened.
type SocketOptions struct {
	// AnyOrigin lets pages of other sites connect. It is for sockets that take a key and no cookie.
	AnyOrigin bool
	// Receive gets each frame from the peer, one at a time. Without it frames are discarded.
	Receive func(s *Socket, frame []byte)
	// Caller is the id of the actor whose large frames these are.
	Caller string
	// Reached gets the text of a Mark once the peer has read all that was sent before it.
	Reached func(mark string)
	// Gone is called once, when the peer has left or stopped answering.
	Gone func()
}

// IsSocket reports whether the request asks for a WebSocket.
func IsSocket(r *http.Request) bool { return websocket.IsWebSocketUpgrade(r) }

// OpenSocket upgrades a request. When that fails it has answered, and returns nil. Close the socket.
func (g *Gate) OpenSocket(w http.ResponseWriter, r *http.Request, options SocketOptions) *Socket {
	upgrader := websocket.Upgrader{
		HandshakeTimeout: writeLimit, ReadBufferSize: 512, WriteBufferPool: socketBuffers,
		CheckOrigin: func(r *http.Request) bool { return options.AnyOrigin || g.isOwnOrigin(r) },
		Error: func(w http.ResponseWriter, r *http.Request, status int, reason error) {
			code := models.InvalidInput
			if status == http.StatusForbidden {
				code, reason = models.Forbidden, errors.New("a page of another site may not open this socket")
			}
			g.WriteProblem(w, r, models.Errorf(code, "%v", reason))
		},
	}
	conn, err := upgrader.Upgrade(hijacker{w}, r, nil)
	if err != nil {
		return nil
	}
	membudget.ReleaseAll(r.Context())
	s := &Socket{gate: g, request: r, conn: conn}
	s.writing.Lock()
	s.ping = time.AfterFunc(pingEvery, s.sendPing)
	s.writing.Unlock()
	go s.read(options)
	return s
}

// OpenSockets counts the sockets that are open.
func (g *Gate) OpenSockets() int64 { return g.sockets.Load() }

func (g *Gate) isOwnOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	parsed, err := url.Parse(origin)
	return origin == "" || strings.EqualFold(origin, g.Origin()) || err == nil && strings.EqualFold(parsed.Host, r.Host)
}

func (s *Socket) sendPing() {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeLimit)) == nil {
		s.ping.Reset(pingEvery)
	}
}

func (s *Socket) read(options SocketOptions) {
	s.gate.sockets.Add(1)
	defer s.gate.sockets.Add(-1)
	defer options.Gone()
	extendDeadline := func(string) error { return s.conn.SetReadDeadline(time.Now().Add(2*pingEvery + writeLimit)) }
	inFrame := false
	s.conn.SetPongHandler(func(mark string) error {
		if mark != "" && options.Reached != nil {
			options.Reached(mark)
		}
		if inFrame { // a pong does not extend the deadline of a frame that has stalled
			return nil
		}
		return extendDeadline(mark)
	})
	s.conn.SetReadLimit(4 << 10)
	if options.Receive != nil {
		s.conn.SetReadLimit(s.gate.Hub.Limits().BodyBytes)
	}
	for extendDeadline("") == nil {
		_, frame, err := s.conn.NextReader()
		inFrame = true
		if err != nil || !s.receive(frame, options) {
			return
		}
		inFrame = false
	}
}

// receive reads one frame, reserving memory for a large one, and reports whether the socket stays open.
func (s *Socket) receive(arriving io.Reader, options SocketOptions) bool {
	body := s.gate.memory.PaceFrame(s.request.Context(), options.Caller, arriving, s.conn.SetReadDeadline)
	defer body.Release()
	frame, err := io.ReadAll(body)
	if err == nil && options.Receive != nil {
		if err = models.Catch(func() error { options.Receive(s, frame); return nil }); err != nil {
			s.Close(err)
		}
	}
	return err == nil
}

// ErrPeerGone is the failure of a send to a peer that has left or is too slow.
var ErrPeerGone = errors.New("the peer is gone")

// Send writes one text frame. It may be called concurrently.
func (s *Socket) Send(frame []byte) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.conn.SetWriteDeadline(time.Now().Add(writeLimit)) != nil || s.conn.WriteMessage(websocket.TextMessage, frame) != nil {
		return ErrPeerGone
	}
	return nil
}

// Mark sends a ping with a short text. The peer's library echoes it once it has read all earlier frames.
func (s *Socket) Mark(text string) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.conn.WriteControl(websocket.PingMessage, []byte(text), time.Now().Add(writeLimit)) != nil {
		return ErrPeerGone
	}
	return nil
}

// Close ends the socket and tells the peer why: 1008 when connecting again
// would not help, and 1012 or 1011 when it would.
func (s *Socket) Close(cause error) {
	code, reason := websocket.CloseNormalClosure, ""
	if cause != nil && !errors.Is(cause, ErrPeerGone) && !errors.Is(cause, context.Canceled) {
		shown := s.gate.Explain(s.request, cause)
		code, reason = websocket.ClosePolicyViolation, shown.Error()
		if shown.Code == models.Internal {
			code = websocket.CloseInternalServerErr
		} else if shown.Code.Entry().Retryable {
			code = websocket.CloseServiceRestart
		}
		if shown.Code == models.Internal || !errors.Is(cause, shown) { // the log has more
			reason += " (" + RequestID(s.request.Context()) + ")"
		}
		reason = strings.ToValidUTF8(reason[:min(len(reason), maxCloseReason)], "")
	}
	if !errors.Is(cause, ErrPeerGone) { // a slow peer must not take its drop for a normal end
		_ = s.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, reason), time.Now().Add(time.Second))
	}
	_ = s.conn.Close()
	s.writing.Lock()
	defer s.writing.Unlock()
	s.ping.Stop()
}

// hijacker reaches the connection through writers that middleware has wrapped.
type hijacker struct{ http.ResponseWriter }

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return http.NewResponseController(h.ResponseWriter).Hijack()
}

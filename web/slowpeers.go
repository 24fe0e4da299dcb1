package web

import (
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"parley/handlers"
)

// impatientListener drops peers that stop reading. The server's own write
// timeout cannot do that: it would also end long polls and streams.
type impatientListener struct{ net.Listener }

func (l impatientListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &impatientConn{Conn: conn}, nil
}

type impatientConn struct {
	net.Conn
	// ownDeadline is true while a socket or a stream has set a write deadline, which then applies instead.
	ownDeadline atomic.Bool
}

func (c *impatientConn) SetWriteDeadline(t time.Time) error {
	c.ownDeadline.Store(!t.IsZero())
	return c.Conn.SetWriteDeadline(t)
}

func (c *impatientConn) Write(p []byte) (int, error) {
	if c.ownDeadline.Load() {
		return c.Conn.Write(p)
	}
	return handlers.WritePaced(c.Conn, p, c.Conn.SetWriteDeadline)
}

// CloseWrite lets the server end a refused upload without losing its answer.
func (c *impatientConn) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}

// dropStalledStreams does for HTTP/2 what impatientListener does for HTTP/1.1. There
// a peer can stop reading one reply while its connection still takes bytes.
func dropStalledStreams(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ProtoMajor == 2 {
			reply := impatientWriter{w}
			defer func() { _ = reply.setDeadline(time.Now().Add(handlers.StallLimit)) }() // for what is still buffered
			w = reply
		}
		next.ServeHTTP(w, r)
	})
}

// impatientWriter ends a reply that makes no progress, from its first byte on.
type impatientWriter struct{ http.ResponseWriter }

func (w impatientWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w impatientWriter) setDeadline(t time.Time) error {
	_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(t) // HTTP/2 has deadlines
	return nil
}

func (w impatientWriter) Write(p []byte) (int, error) {
	return handlers.WritePaced(w.ResponseWriter, p, w.setDeadline)
}

// http2Windows makes a connection's receive window the sum of its streams' windows. With a
// smaller one, bodies that wait for memory would block the body that has it.
func http2Windows() *http.HTTP2Config {
	const streams, window = 250, 256 << 10
	return &http.HTTP2Config{MaxConcurrentStreams: streams, MaxReceiveBufferPerStream: window, MaxReceiveBufferPerConnection: streams * window}
}

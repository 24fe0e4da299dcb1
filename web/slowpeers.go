package web

import (
	"net"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"parley/handlers"
)

// writeStep is how much a peer must accept within handlers.StallLimit.
const writeStep = 64 << 10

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
	// ownDeadline says that a socket or a stream has set a deadline, which then holds instead.
	ownDeadline atomic.Bool
}

func (c *impatientConn) SetWriteDeadline(t time.Time) error {
	c.ownDeadline.Store(!t.IsZero())
	return c.Conn.SetWriteDeadline(t)
}

func (c *impatientConn) Write(p []byte) (written int, err error) {
	if c.ownDeadline.Load() {
		return c.Conn.Write(p)
	}
	for step := range slices.Chunk(p, writeStep) {
		if err := c.Conn.SetWriteDeadline(time.Now().Add(handlers.StallLimit)); err != nil {
			return written, err
		}
		n, err := c.Conn.Write(step)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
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
			defer reply.extend() // for what is still buffered
			w = reply
		}
		next.ServeHTTP(w, r)
	})
}

// impatientWriter ends a reply that makes no progress, from its first byte on.
type impatientWriter struct{ http.ResponseWriter }

func (w impatientWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w impatientWriter) extend() {
	_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(handlers.StallLimit)) // HTTP/2 has deadlines
}

func (w impatientWriter) Write(p []byte) (written int, err error) {
	for piece := range slices.Chunk(p, writeStep) {
		w.extend()
		n, err := w.ResponseWriter.Write(piece)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}

// http2Windows give a connection as much as all of its streams may hold unread.
// With less, the bodies that wait for room would stop the one that has it.
func http2Windows() *http.HTTP2Config {
	const streams, window = 250, 256 << 10
	return &http.HTTP2Config{MaxConcurrentStreams: streams, MaxReceiveBufferPerStream: window, MaxReceiveBufferPerConnection: streams * window}
}

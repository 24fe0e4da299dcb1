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

// boundUnreadBodies keeps a body that no route reads from holding its connection for ever.
func boundUnreadBodies(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength != 0 {
			_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(handlers.StallLimit)) // a test's recorder has none
		}
		next.ServeHTTP(w, r)
	})
}

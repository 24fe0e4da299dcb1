package mail

import (
	"io"
	"net"
	"sync"
	"time"

	"parley/handlers"
)

const (
	maxConnections = 128
	// maxPeerConnections keeps one peer from taking them all.
	maxPeerConnections = 32
	connectionLife     = 30 * time.Minute
)

// limitedListener turns away the connections that are past the limits, and ends those that stay too long.
type limitedListener struct {
	net.Listener
	mu     sync.Mutex
	open   int
	byPeer map[string]int
}

func limit(listener net.Listener) net.Listener {
	return &limitedListener{Listener: listener, byPeer: map[string]int{}}
}

func (l *limitedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		peer := handlers.Network(hostOf(conn))
		if l.enter(peer) {
			expiry := time.AfterFunc(connectionLife, func() { _ = conn.Close() })
			return &countedConn{conn, sync.OnceFunc(func() { expiry.Stop(); l.leave(peer) })}, nil
		}
		_, _ = io.WriteString(conn, "421 4.3.2 too many connections; try again later\r\n") // fits an empty buffer, so it cannot block
		_ = conn.Close()
	}
}

func (l *limitedListener) enter(peer string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.open >= maxConnections || l.byPeer[peer] >= maxPeerConnections {
		return false
	}
	l.open++
	l.byPeer[peer]++
	return true
}

func (l *limitedListener) leave(peer string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.open--
	if l.byPeer[peer]--; l.byPeer[peer] == 0 {
		delete(l.byPeer, peer)
	}
}

type countedConn struct {
	net.Conn
	leave func()
}

func (c *countedConn) Close() error {
	c.leave()
	return c.Conn.Close()
}

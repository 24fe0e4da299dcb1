// Package pgproxy puts a PostgreSQL server at a distance, for tests and the benchmark.
package pgproxy

import (
	"bytes"
	"net"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// Proxy listens on loopback, and passes each connection on to one server.
type Proxy struct {
	// URL reaches the same database through the proxy.
	URL string

	listener         net.Listener
	network, address string
	delay            time.Duration
	writerTrips      atomic.Int64
}

// Start starts a proxy to the database with that URL. It holds whatever passes, in either direction, for delay.
func Start(databaseURL string, delay time.Duration) (*Proxy, error) {
	config, err := pgconn.ParseConfig(databaseURL)
	if err != nil {
		return nil, err
	}
	through, err := url.Parse(databaseURL)
	if err != nil {
		return nil, err
	}
	p := &Proxy{delay: delay}
	p.network, p.address = pgconn.NetworkAddress(config.Host, config.Port)
	if p.listener, err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
		return nil, err
	}
	query := through.Query()
	query.Del("host")
	query.Del("port")
	query.Set("sslmode", "disable")
	through.Host, through.RawQuery = p.listener.Addr().String(), query.Encode()
	p.URL = through.String()
	go func() {
		for client, err := p.listener.Accept(); err == nil; client, err = p.listener.Accept() {
			go p.serve(client)
		}
	}()
	return p, nil
}

// Close stops listening. Connections end when their clients close them.
func (p *Proxy) Close() { _ = p.listener.Close() }

// WriterRoundTrips counts the times that a hub's writer has waited for the server.
func (p *Proxy) WriterRoundTrips() int64 { return p.writerTrips.Load() }

func (p *Proxy) serve(client net.Conn) {
	server, err := net.Dial(p.network, p.address)
	if err != nil {
		_ = client.Close()
		return
	}
	// A round trip begins with what the client sends after the server has answered. A writer is known by its lock.
	var answered atomic.Bool
	isWriter := false
	go p.relay(client, server, func([]byte) { answered.Store(true) })
	p.relay(server, client, func(sent []byte) {
		isWriter = isWriter || bytes.Contains(sent, []byte("pg_advisory_xact_lock"))
		if answered.Swap(false) && isWriter {
			p.writerTrips.Add(1)
		}
	})
}

// relay copies in one direction until either side closes. It goes on reading while earlier bytes wait, as a network does.
func (p *Proxy) relay(to, from net.Conn, note func([]byte)) {
	type packet struct {
		data []byte
		due  time.Time
	}
	underWay := make(chan packet, 1024)
	defer close(underWay)
	go func() {
		defer func() { _ = to.Close() }()
		for next := range underWay {
			time.Sleep(time.Until(next.due))
			_, _ = to.Write(next.data) // the other direction notices that the connection is gone
		}
	}()
	buffer := make([]byte, 256<<10)
	for n, err := from.Read(buffer); err == nil; n, err = from.Read(buffer) {
		note(buffer[:n])
		underWay <- packet{bytes.Clone(buffer[:n]), time.Now().Add(p.delay)}
	}
}

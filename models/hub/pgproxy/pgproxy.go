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

// Start starts a proxy to the database with that URL. It adds delay to each round trip, on the way to the server.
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
	defer func() { _, _ = client.Close(), server.Close() }()

	// A round trip begins with what the client sends after the server has answered. A writer is known by its lock.
	var answered atomic.Bool
	go func() {
		readEach(server, func(answer []byte) {
			answered.Store(true)
			_, _ = client.Write(answer) // reading notices that the connection is gone
		})
		_ = client.Close()
	}()
	type packet struct {
		data []byte
		due  time.Time
	}
	underWay := make(chan packet, 1024) // later bytes do not wait for earlier ones to arrive
	go func() {
		defer close(underWay)
		isWriter := false
		readEach(client, func(sent []byte) {
			isWriter = isWriter || bytes.Contains(sent, []byte("pg_advisory_xact_lock"))
			if answered.Swap(false) && isWriter {
				p.writerTrips.Add(1)
			}
			underWay <- packet{bytes.Clone(sent), time.Now().Add(p.delay)}
		})
	}()
	for next := range underWay {
		time.Sleep(time.Until(next.due))
		_, _ = server.Write(next.data)
	}
}

// readEach passes on what a connection receives, until it ends.
func readEach(conn net.Conn, receive func([]byte)) {
	buffer := make([]byte, 256<<10)
	for n, err := conn.Read(buffer); err == nil; n, err = conn.Read(buffer) {
		receive(buffer[:n])
	}
}

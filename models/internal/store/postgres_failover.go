package store

import (
	"context"
	"database/sql/driver"
	"slices"
	"sync"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// namesSeveralServers reports whether an address leaves a choice of server. A fallback may also be the same server without TLS.
func namesSeveralServers(config *pgx.ConnConfig) bool {
	return slices.ContainsFunc(config.Fallbacks, func(f *pgconn.FallbackConfig) bool { return f.Host != config.Host || f.Port != config.Port })
}

// currentServer has a process's other connections follow its writer. Only the writer notices that
// a server has become read-only, and a reader that stayed there would miss what is written elsewhere.
type currentServer struct {
	mu sync.Mutex
	// ctx ends when the writer connects again, perhaps to another server.
	ctx       context.Context
	end       context.CancelFunc
	connected bool
}

func (s *currentServer) current() context.Context {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx == nil {
		s.ctx, s.end = context.WithCancel(context.Background())
	}
	return s.ctx
}

func (s *currentServer) writerConnected(context.Context, *pgx.Conn) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.connected && s.ctx != nil {
		s.end()
		s.ctx = nil
	}
	s.connected = true
	return nil
}

// serverKey is where a reader's connection keeps what current returned before it was made.
const serverKey = "parley.server"

func (s *currentServer) markReader(_ context.Context, config *pgx.ConnConfig) error {
	server := s.current()
	config.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		conn.CustomData()[serverKey] = server
		_, err := sessionOf(ctx, conn) // so that a pooler's full pool is named, and not the first query
		return err
	}
	return nil
}

// checkReader has the pool replace a connection that is older than the writer's.
func checkReader(_ context.Context, conn *pgx.Conn) error {
	if conn.PgConn().CustomData()[serverKey].(context.Context).Err() != nil {
		return driver.ErrBadConn
	}
	return nil
}

package store

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
)

// sessionRounds is how often a pooler must keep two clients apart. A busy pool can do so once by chance.
const sessionRounds = 8

var errNoSession = errors.New("the database URL names a connection pooler in transaction or statement mode, and Parley needs " +
	"a session of its own on each connection; set the pooler to session mode (pool_mode = session in PgBouncer), or connect to PostgreSQL directly")

// checkSessions refuses a pooler that moves its clients between the server's sessions, where locks, LISTEN, settings
// and prepared statements would pass to other clients. It leaves nothing behind in any session.
func (d *postgresDialect) checkSessions(ctx context.Context) error {
	first, err := d.connectToCheck(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = first.Close(ctx) }()
	own, err := sessionOf(ctx, first)
	if err != nil || own.pid == strconv.FormatUint(uint64(first.PID()), 10) { // a pooler greets its clients with a made-up process id
		return err
	}
	second, err := d.connectToCheck(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = second.Close(ctx) }()
	for range sessionRounds {
		// A pool that hands out its last used session gives the second client the first one's.
		// One that hands them out in turn gives the first client two different ones.
		for _, conn := range []*pgconn.PgConn{first, second, first} {
			got, err := sessionOf(ctx, conn)
			if err != nil {
				return err
			}
			if (got == own) != (conn == first) {
				return errNoSession
			}
		}
	}
	return nil
}

func (d *postgresDialect) connectToCheck(ctx context.Context) (*pgconn.PgConn, error) {
	conn, err := pgconn.ConnectConfig(ctx, &d.config.Config)
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && strings.HasPrefix(refusal.Message, "unsupported startup parameter") {
		return nil, fmt.Errorf("the connection pooler does not pass on a setting (%s); take it out of the database URL "+
			"and give it to the role, as in ALTER ROLE parley SET search_path = SCHEMA", refusal.Message)
	}
	return conn, err
}

// serverSession names a session. A process id alone could also be that of a session on another server.
type serverSession struct{ pid, serverStart string }

// sessionOf returns the session that answers on a connection now. It prepares no statement.
func sessionOf(ctx context.Context, conn *pgconn.PgConn) (serverSession, error) {
	ctx, stop := context.WithTimeout(ctx, answerLimit)
	defer stop()
	results, err := conn.Exec(ctx, "SELECT pg_backend_pid(), pg_postmaster_start_time()").ReadAll()
	if err != nil {
		return serverSession{}, fmt.Errorf("connected, but got no session; if a connection pooler is in between, its pool may be full: %w", err)
	}
	row := results[0].Rows[0]
	return serverSession{string(row[0]), string(row[1])}, nil
}

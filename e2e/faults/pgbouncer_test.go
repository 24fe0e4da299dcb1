//go:build unix

package faults

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"parley/e2e/harness"
	"parley/models"
)

// startPgBouncer puts a PgBouncer with those settings before the server, on a Unix socket. The port only
// names that socket. It returns the URL of each pool, which is named after its mode.
func (p *postgres) startPgBouncer(port int, settings string) (urlOf func(mode string) string) {
	p.t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil && os.Getenv("CI") == "" {
		p.t.Skip("skipped: this test needs pgbouncer on PATH")
	}
	must(p.t, err)
	file := filepath.Join(p.home, fmt.Sprint("pgbouncer-", port, ".ini"))
	must(p.t, os.WriteFile(file, fmt.Appendf(nil, `[databases]
session = host=%[1]s dbname=postgres user=postgres pool_mode=session
transaction = host=%[1]s dbname=postgres user=postgres pool_mode=transaction
statement = host=%[1]s dbname=postgres user=postgres pool_mode=statement
[pgbouncer]
unix_socket_dir = %[1]s
listen_port = %[2]d
auth_type = any
default_pool_size = 50
%[3]s
`, p.home, port, settings), 0o644))
	cmd := p.command("pgbouncer", file)
	cmd.Path = program
	harness.StartProgram(p.t, cmd).AwaitLog("process up", 1)
	return func(mode string) string {
		return fmt.Sprintf("postgres://postgres@/%s?host=%s&port=%d", mode, p.home, port)
	}
}

func (p *postgres) connect(url string) *pgx.Conn {
	p.t.Helper()
	conn, err := pgx.Connect(p.t.Context(), url)
	must(p.t, err)
	return conn
}

func TestPgBouncerServesInSessionModeAndIsRefusedInTheOthers(t *testing.T) {
	t.Parallel()
	server := startPostgres(t)
	usual, inTurn := server.startPgBouncer(6432, ""), server.startPgBouncer(6433, "server_round_robin = 1")
	direct := server.connect(server.url())
	defer direct.Close(t.Context())

	server.fillPool(inTurn("transaction"), 3)
	folder := harness.New(t)
	folder.AddIdentity(requester)
	const remedy = "pool_mode = session"
	for _, refused := range []struct{ command, url, want string }{
		{"serve --listen 127.0.0.1:0", usual("transaction"), remedy},
		{"identity add carol", usual("statement"), remedy},
		{"copy --data " + folder.Data, inTurn("transaction"), remedy},
		{"identity add carol", usual("session") + "&search_path=parley", "ALTER ROLE"},
	} {
		got := harness.Command{Args: append(strings.Fields(refused.command), "--database-url", refused.url)}.Run(t)
		if got.ExitCode == 0 || !strings.Contains(got.Stderr, refused.want) {
			t.Errorf("%s on %s ended with %d, and without %q: %s", refused.command, refused.url, got.ExitCode, refused.want, got.Stderr)
		}
	}
	var left int
	must(t, direct.QueryRow(t.Context(), `SELECT (SELECT count(*) FROM pg_tables WHERE schemaname = 'public') +
		(SELECT count(*) FROM pg_locks WHERE locktype = 'advisory')`).Scan(&left))
	if left != 0 {
		t.Fatalf("the refused commands left %d tables and locks", left)
	}

	server.sql("CREATE SCHEMA parley", "ALTER ROLE postgres SET search_path = parley")
	one, two := harness.New(t), harness.New(t)
	one.DatabaseURL, two.DatabaseURL = usual("session"), inTurn("session")
	one.Restart()
	two.Restart()
	p := pair{server, one, two, one.Agent(requester), two.Client(one.Agent(worker).Key)}
	one.Configure(worker, models.SettingsPatch{Streaming: new(true)})

	// The hubs would find each other's writes without NOTIFY too, so a listener of the test's own shows that it passes.
	listener := server.connect(inTurn("session"))
	defer listener.Close(t.Context())
	_, err := listener.Exec(t.Context(), "LISTEN parley")
	must(t, err)
	p.aSendWakesAClaimAndASocketOfATicket(t)
	p.anUpdateWakesAStream(t)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	_, err = listener.WaitForNotification(ctx)
	must(t, err)
	server.sql("SELECT FROM parley.tasks")
}

// fillPool leaves a pool in transaction mode with that many idle sessions.
func (p *postgres) fillPool(url string, sessions int) {
	p.t.Helper()
	for range sessions {
		conn := p.connect(url)
		defer conn.Close(p.t.Context())
		tx, err := conn.Begin(p.t.Context())
		must(p.t, err)
		defer func() { must(p.t, tx.Commit(p.t.Context())) }()
	}
}

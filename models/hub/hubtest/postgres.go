package hubtest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// PostgresVariable names the server that tests may make schemas in. While it
// is set, every fixture lives there instead of in SQLite.
const PostgresVariable = "PARLEY_TEST_POSTGRES"

// OnPostgres reports whether fixtures live in PostgreSQL.
func OnPostgres() bool { return os.Getenv(PostgresVariable) != "" }

// PostgresURL returns the address of an empty schema that goes with the test.
// It skips the test when no server is named.
func PostgresURL(t testing.TB) string {
	t.Helper()
	if !OnPostgres() {
		t.Skipf("skipped: this test needs PostgreSQL; set %s to its URL", PostgresVariable)
	}
	server, err := url.Parse(os.Getenv(PostgresVariable))
	if err != nil {
		t.Fatalf("%s: %v", PostgresVariable, err)
	}
	schema := "test_" + strings.ToLower(rand.Text())
	execute(t, server.String(), "CREATE SCHEMA "+schema)
	t.Cleanup(func() { execute(t, os.Getenv(PostgresVariable), "DROP SCHEMA "+schema+" CASCADE") })
	query := server.Query()
	query.Set("search_path", schema)
	server.RawQuery = query.Encode()
	return server.String()
}

func execute(t testing.TB, address, statement string) {
	t.Helper()
	ctx := context.Background() // the test's own has ended by the time it cleans up
	conn, err := pgx.Connect(ctx, address)
	if err == nil {
		_, err = conn.Exec(ctx, statement)
		_ = conn.Close(ctx)
	}
	if err != nil {
		t.Fatalf("PostgreSQL: %v", err)
	}
}

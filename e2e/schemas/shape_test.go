// Package schemas_test holds the migrations to their promise: the data of every
// earlier schema opens whole, and both databases have the same shape.
package schemas_test

import (
	"database/sql"
	"path/filepath"
	"slices"
	"testing"

	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// Each query gives a line for every column and index. The search index is left out: each database has its own kind.
const (
	sqliteShape = `
WITH t AS (SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> 'schema_versions'
	AND (name NOT LIKE 'search%' OR name = 'search_cursor'))
SELECT t.name || '.' || c.name || ' ' || c.type || iif(c."notnull" OR c.pk, ' not null', '') FROM t, pragma_table_info(t.name) c
UNION ALL SELECT t.name || ' primary key (' || group_concat(c.name, ',' ORDER BY c.pk) || ')' FROM t, pragma_table_info(t.name) c WHERE c.pk GROUP BY t.name
UNION ALL SELECT t.name || iif(i."unique", ' unique', '') || iif(i.origin = 'c', ' index ' || i.name, '') || iif(i.partial, ' partial', '')
	|| ' (' || group_concat(c.name, ',' ORDER BY c.seqno) || ')'
	FROM t, pragma_index_list(t.name) i, pragma_index_info(i.name) c WHERE i.origin <> 'pk' GROUP BY i.name`

	postgresShape = `
WITH t AS (SELECT oid, relname AS name FROM pg_class WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace
	AND relname NOT IN ('schema_versions', 'search'))
SELECT t.name || '.' || attname || ' ' || CASE atttypid::regtype::text WHEN 'bigint' THEN 'INTEGER' WHEN 'boolean' THEN 'INTEGER'
	WHEN 'text' THEN 'TEXT' WHEN 'bytea' THEN 'BLOB' ELSE atttypid::regtype::text END || CASE WHEN attnotnull THEN ' not null' ELSE '' END
	FROM t JOIN pg_attribute ON attrelid = t.oid WHERE attnum > 0 AND NOT attisdropped
UNION ALL SELECT t.name || CASE WHEN indisprimary THEN ' primary key' WHEN indisunique THEN ' unique' ELSE '' END
	|| CASE WHEN EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid) THEN '' ELSE ' index ' || indexrelid::regclass::text END
	|| CASE WHEN indpred IS NULL THEN '' ELSE ' partial' END
	|| ' (' || (SELECT string_agg(attname, ',' ORDER BY place) FROM unnest(indkey::int2[]) WITH ORDINALITY k(number, place)
		JOIN pg_attribute ON attrelid = t.oid AND attnum = number) || ')'
	FROM t JOIN pg_index ON indrelid = t.oid`
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func connect(t *testing.T, driver, address string) *sql.DB {
	db := must(sql.Open(driver, address))
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func connectFolder(t *testing.T, dir string) *sql.DB {
	return connect(t, "sqlite3", filepath.Join(dir, "parley.db"))
}

func inFolder(dir string) hubtest.Option {
	return func(o *hub.Options) { o.DataDir, o.DatabaseURL = dir, "" }
}

// lines returns the one column of a query's rows.
func lines(db *sql.DB, query string, values ...any) (all []string) {
	rows := must(db.Query(query, values...))
	defer rows.Close()
	for rows.Next() {
		var line string
		check(rows.Scan(&line))
		all = append(all, line)
	}
	return must(all, rows.Err())
}

// wantNewShape compares a shape with that of a new data folder.
func wantNewShape(t *testing.T, what string, got []string) {
	t.Helper()
	dir := t.TempDir()
	hubtest.New(t, inFolder(dir))
	want := lines(connectFolder(t, dir), sqliteShape)
	if !slices.Contains(want, "tasks.id TEXT not null") {
		t.Fatalf("the shape of a new folder is %q", want)
	}
	for _, line := range slices.Concat(want, got) {
		if inGot := slices.Contains(got, line); inGot != slices.Contains(want, line) {
			t.Errorf("%s: in %s: %t; in a new data folder: %t", line, what, inGot, !inGot)
		}
	}
}

func TestBothDatabasesHaveTheSameTablesColumnsAndIndexes(t *testing.T) {
	address := hubtest.PostgresURL(t)
	hubtest.New(t, func(o *hub.Options) { o.DatabaseURL = address })
	wantNewShape(t, "PostgreSQL", lines(connect(t, "pgx", address), postgresShape))
}

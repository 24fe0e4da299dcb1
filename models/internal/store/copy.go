package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"gorm.io/gorm"
)

// Progress hears how many of a table's rows have been copied.
type Progress func(table string, copied, total int64)

// progressEvery is how many rows pass between two reports.
const progressEvery = 20_000

// uncopied are the tables that each database keeps for itself. The search index is rebuilt from the tasks.
var uncopied = []string{"schema_versions", "search", "search_cursor"}

// Copy moves all that a data folder holds into an empty PostgreSQL database, in
// one transaction. The folder keeps its data, migrated if an older Parley wrote it, and no hub may be serving it.
func Copy(ctx context.Context, dir, databaseURL string, progress Progress) (err error) {
	if err := checkHasData(dir); err != nil {
		return err
	}
	from, err := Open(ctx, Options{Dir: dir, Exclusive: true})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, from.Close()) }()
	to, err := newPostgres(databaseURL)
	if err != nil {
		return err
	}
	if err := to.migrate(ctx, nil); err != nil {
		return err
	}
	source, err := from.readers.Conn(ctx)
	if err != nil {
		return err
	}
	defer source.Close()
	if _, err := source.ExecContext(ctx, "BEGIN DEFERRED"); err != nil { // one snapshot of every table
		return err
	}
	defer func() { _, _ = source.ExecContext(context.WithoutCancel(ctx), "ROLLBACK") }()
	target, err := pgx.ConnectConfig(ctx, to.config)
	if err != nil {
		return err
	}
	defer func() { _ = target.Close(ctx) }() // which undoes a copy that was not committed
	if _, err := target.Exec(ctx, beginWriting+"; "+waitForTurn); err != nil {
		return err
	}
	if err := (copier{source, target, progress}).copyAll(ctx); err != nil {
		return err
	}
	_, err = target.Exec(ctx, "COMMIT")
	return err
}

type copier struct {
	source   *sql.Conn
	target   *pgx.Conn
	progress Progress
}

// table is one of PostgreSQL's tables.
type table struct {
	Name    string
	Columns []string
	Types   []string
	// Numbered says that the database gives each row its seq.
	Numbered bool
}

func (c copier) copyAll(ctx context.Context) error {
	var used bool
	err := c.target.QueryRow(ctx, "SELECT EXISTS (SELECT FROM identities UNION ALL SELECT FROM accounts UNION ALL SELECT FROM keys)").Scan(&used)
	if err != nil {
		return err
	}
	if used {
		return errors.New("this database already holds a hub; copy into an empty one")
	}
	tables, err := sharedTables(ctx, c.target, c.source)
	for _, t := range tables {
		if err := c.copyTable(ctx, t); err != nil {
			return fmt.Errorf("copy %s: %w", t.Name, err)
		}
	}
	return err
}

// sharedTables returns the tables whose rows move between the two kinds of database.
func sharedTables(ctx context.Context, postgres *pgx.Conn, sqlite gorm.ConnPool) (shared []table, err error) {
	found, err := postgres.Query(ctx, `SELECT table_name::text, array_agg(column_name::text ORDER BY ordinal_position),
			array_agg(data_type::text ORDER BY ordinal_position), bool_or(is_identity = 'YES')
		FROM information_schema.columns WHERE table_schema = current_schema() GROUP BY 1 ORDER BY 1`)
	if err != nil {
		return nil, err
	}
	tables, err := pgx.CollectRows(found, pgx.RowToStructByPos[table])
	for _, t := range tables {
		var ours bool // the schema may also hold another program's tables
		if err := sqlite.QueryRowContext(ctx, "SELECT count(*) FROM sqlite_schema WHERE type = 'table' AND name = ?", t.Name).Scan(&ours); err != nil {
			return nil, err
		}
		if ours && !slices.Contains(uncopied, t.Name) {
			shared = append(shared, t)
		}
	}
	return shared, err
}

func (c copier) copyTable(ctx context.Context, t table) error {
	var copied, total int64
	if err := c.source.QueryRowContext(ctx, "SELECT count(*) FROM "+t.Name).Scan(&total); err != nil {
		return err
	}
	stored, err := c.source.QueryContext(ctx, "SELECT "+strings.Join(t.Columns, ", ")+" FROM "+t.Name)
	if err != nil {
		return err
	}
	defer stored.Close()
	if _, err := c.target.Exec(ctx, "DELETE FROM "+t.Name); err != nil {
		return err
	}
	written, err := c.target.CopyFrom(ctx, pgx.Identifier{t.Name}, t.Columns, pgx.CopyFromFunc(func() ([]any, error) {
		if !stored.Next() {
			return nil, stored.Err()
		}
		if copied++; copied%progressEvery == 0 && copied < total {
			c.progress(t.Name, copied, total)
		}
		return t.scan(stored)
	}))
	if err == nil && written != total {
		err = fmt.Errorf("%d of %d rows arrived", written, total)
	}
	if err == nil && t.Numbered {
		_, err = c.target.Exec(ctx, "SELECT setval(pg_get_serial_sequence($1, 'seq'), max(seq)) FROM "+t.Name, t.Name)
	}
	if err != nil {
		return err
	}
	c.progress(t.Name, total, total)
	_, err = c.target.Exec(ctx, "ANALYZE "+t.Name)
	return err
}

// scan reads a row of SQLite's as the values that the table takes.
func (t table) scan(row *sql.Rows) ([]any, error) {
	values, fields := make([]any, len(t.Columns)), make([]any, len(t.Columns))
	for n := range values {
		fields[n] = &values[n]
	}
	err := row.Scan(fields...)
	for n, kind := range t.Types {
		if kind == "boolean" {
			values[n] = values[n] != int64(0)
		}
	}
	return values, err
}

// export copies one snapshot of a PostgreSQL hub into a new data folder.
func export(ctx context.Context, databaseURL, dir string) (err error) {
	from, err := newPostgres(databaseURL)
	if err != nil {
		return err
	}
	source, err := pgx.ConnectConfig(ctx, from.config)
	if err != nil {
		return err
	}
	defer func() { _ = source.Close(ctx) }()
	if _, err := source.Exec(ctx, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"); err != nil {
		return err
	}
	to, err := Open(ctx, Options{Dir: dir})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, to.Close()) }()
	return to.Write(ctx, func(tx *Tx) error {
		const selectVersion = "SELECT max(version_id) FROM schema_versions"
		var stored int64
		if err := source.QueryRow(ctx, selectVersion).Scan(&stored); err != nil {
			return errors.New("this database holds no hub")
		}
		if known, err := tx.number(selectVersion); err != nil {
			return err
		} else if known != stored {
			return errors.New("another version of Parley wrote this database; make the backup with that one")
		}
		tables, err := sharedTables(ctx, source, tx.pool)
		for _, t := range tables {
			if err := t.export(ctx, source, tx); err != nil {
				return fmt.Errorf("copy %s: %w", t.Name, err)
			}
		}
		return err
	})
}

func (t table) export(ctx context.Context, source *pgx.Conn, tx *Tx) error {
	if err := tx.exec("DELETE FROM " + t.Name); err != nil {
		return err
	}
	stored, err := source.Query(ctx, "SELECT "+strings.Join(t.Columns, ", ")+" FROM "+t.Name)
	if err != nil {
		return err
	}
	defer stored.Close()
	for insert := insertInto(t.Name, t.Columns); stored.Next(); {
		values, err := stored.Values()
		if err == nil {
			err = tx.exec(insert, values...)
		}
		if err != nil {
			return err
		}
	}
	return stored.Err()
}

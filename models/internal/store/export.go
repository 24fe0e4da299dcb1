package store

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
)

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
		if known, err := tx.number(selectVersion); err != nil || known != stored {
			return errors.Join(err, errors.New("another version of Parley wrote this database; make the backup with that one"))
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
	columns := strings.Join(t.Columns, ", ")
	stored, err := source.Query(ctx, "SELECT "+columns+" FROM "+t.Name)
	if err != nil {
		return err
	}
	defer stored.Close()
	for insert := insertInto(t.Name, columns); stored.Next(); {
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

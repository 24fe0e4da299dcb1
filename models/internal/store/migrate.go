package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// migrations are numbered and forward-only. A released one never changes.
//
//go:embed migrations
var migrations embed.FS

func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, folder string, options ...goose.ProviderOption) error {
	files, err := fs.Sub(migrations, "migrations/"+folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, append(options, goose.WithTableName("schema_versions"))...)
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("open database: %w", err)
	}
	if stored > known {
		return fmt.Errorf("this database has schema %d, written by a newer Parley; this one knows schemas up to %d, so upgrade Parley", stored, known)
	}
	if stored < known {
		if _, err := provider.Up(ctx); err != nil {
			return fmt.Errorf("migrate database: %w", err)
		}
	}
	return nil
}

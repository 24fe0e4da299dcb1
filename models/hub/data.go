package hub

import (
	"context"

	"parley/models/internal/store"
)

// Exists reports whether a data folder has a hub in it.
func Exists(dir string) bool { return store.HasData(dir) }

// Copy moves the hub in options.DataDir, whole, into the empty database at options.DatabaseURL.
// progress hears how many of each table's rows have been copied.
func Copy(ctx context.Context, options Options, progress func(table string, copied, total int64)) error {
	return store.Copy(ctx, options.DataDir, options.DatabaseURL, progress)
}

// Backup writes all of a hub's data, as it is at one moment, to one file. The hub may be running.
func Backup(ctx context.Context, options Options, file string, replace bool) error {
	return store.Backup(ctx, store.Options{Dir: options.DataDir, DatabaseURL: options.DatabaseURL}, file, replace)
}

// Restore checks a backup and makes it a hub's data. With replace, it returns where a folder's earlier data was put.
func Restore(ctx context.Context, options Options, file string, replace bool) (aside string, err error) {
	return store.Restore(ctx, file, store.Options{Dir: options.DataDir, DatabaseURL: options.DatabaseURL}, replace)
}

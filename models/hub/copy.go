package hub

import (
	"context"

	"parley/models/internal/store"
)

// Copy moves the hub in a data folder, whole, into an empty PostgreSQL database.
// progress hears how many of each table's rows have been copied.
func Copy(ctx context.Context, dataDir, databaseURL string, progress func(table string, copied, total int64)) error {
	return store.Copy(ctx, dataDir, databaseURL, progress)
}

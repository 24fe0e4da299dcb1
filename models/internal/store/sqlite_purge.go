package store

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"sync"
	"time"

	"parley/models"
)

const (
	// quickPurge is how long a purge may take and still be followed by another at once.
	quickPurge = time.Second
	// purgeRest is how many times as long as a slower one took the next must wait, so that writes have most of the time.
	purgeRest = 9
	// purgeRetry is the least wait after one that failed.
	purgeRetry = time.Minute
)

// purger spaces purges out. It is locked for each, and for Shrink and Checkpoint.
type purger struct {
	sync.Mutex
	notBefore models.Time
	// failure is that of the last one.
	failure error
}

// Purge takes the bytes of the erased tasks out of the database's files, unless it must rest first.
func (s *Store) Purge(ctx context.Context) error {
	s.purger.Lock()
	defer s.purger.Unlock()
	if s.writer.options.Now() < s.purger.notBefore {
		return s.purger.failure
	}
	erased, err := column[string](s.Read(ctx), "SELECT subject FROM cleanups WHERE kind = ?", string(models.CleanupErased))
	if err != nil || len(erased) == 0 {
		return err
	}
	began := time.Now()
	s.purger.failure = s.rewriteFile(ctx)
	if took, now := time.Since(began), s.writer.options.Now(); s.purger.failure != nil {
		s.purger.notBefore = now.Add(max(purgeRest*took, purgeRetry))
		return s.purger.failure
	} else if took > quickPurge {
		s.purger.notBefore = now.Add(purgeRest * took)
	}
	return s.Write(ctx, func(tx *Tx) error {
		for _, id := range erased {
			if err := tx.DeleteCleanup(&models.Cleanup{Kind: models.CleanupErased, Subject: id}); err != nil {
				return err
			}
		}
		return nil
	})
}

// rewriteFile builds a SQLite file afresh from its rows and empties its log, while writes wait. PostgreSQL looks after its own files.
//
// Nothing less removes every copy. The secure_delete setting misses what an earlier Parley wrote,
// and the old cells that SQLite leaves in a page when it moves rows to another.
func (s *Store) rewriteFile(ctx context.Context) error {
	d, isSQLite := s.dialect.(sqliteDialect)
	if !isSQLite {
		return nil
	}
	s.writer.committing.Lock()
	defer s.writer.committing.Unlock()
	// The writer's own connection would build the new file in memory.
	err := inFile(filepath.Join(d.dir, sqliteFile), func(db *sql.DB) error {
		// The search index keeps a deleted document's words until its segments are merged.
		_, err := db.ExecContext(ctx, "INSERT INTO search (search) VALUES ('optimize'); VACUUM")
		// The log is emptied after a failure too, since it then holds a part of the data.
		var inUse bool
		emptying := db.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&inUse, new(int), new(int))
		if inUse {
			emptying = errors.New("a long read, such as a backup, keeps its log in use")
		}
		return errors.Join(err, emptying)
	})
	return fileWorkFailed("rewrite the data file without what was erased", err)
}

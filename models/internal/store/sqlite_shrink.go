package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

const (
	// shrinkPages is how many pages one write gives back to the disk.
	shrinkPages = 128
	// The file may keep sparePages free pages, and one in spareShare of all, since new rows soon need them.
	sparePages = 256
	spareShare = 16
)

// EnableShrinking rewrites a SQLite file once, so that Shrink can move its pages. That stops other
// writers and needs free space of twice the data's size, so starting is told first of the file's size.
func (s *Store) EnableShrinking(ctx context.Context, starting func(size int64)) error {
	d, isSQLite := s.dialect.(sqliteDialect)
	if !isSQLite {
		return nil
	}
	file, err := s.Read(ctx).filePages()
	if err != nil {
		return err
	}
	if file.movable {
		return nil
	}
	starting(file.count * file.size)
	return inFile(filepath.Join(d.dir, sqliteFile), func(db *sql.DB) error {
		_, err := db.ExecContext(ctx, "PRAGMA auto_vacuum = INCREMENTAL; VACUUM")
		// The log has a copy of the data, or after a failure a part of one.
		_, emptying := db.ExecContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)")
		return errors.Join(err, emptying)
	})
}

// filePages describes a SQLite file as of the last commit.
type filePages struct {
	count, free, size int64
	movable           bool
}

func (r *Reader) filePages() (*filePages, error) {
	return first(rows(r, func(p *filePages) []any { return []any{&p.count, &p.free, &p.size, &p.movable} },
		"SELECT page_count, freelist_count, page_size, auto_vacuum <> 0 FROM pragma_page_count, pragma_freelist_count, pragma_page_size, pragma_auto_vacuum"))
}

// Shrink gives a batch of a SQLite file's free pages back to the disk. PostgreSQL looks after its own files.
func (s *Store) Shrink(ctx context.Context) error {
	d, isSQLite := s.dialect.(sqliteDialect)
	if !isSQLite {
		return nil
	}
	s.purger.Lock() // a purge cannot empty the log while the checkpoint below is copying it
	defer s.purger.Unlock()
	r := s.Read(ctx)
	file, err := r.filePages()
	if err != nil {
		return err
	}
	if file.movable && file.free > sparePages+file.count/spareShare {
		return s.Write(ctx, func(tx *Tx) error {
			// It frees one page for each row that is read.
			_, err := rows(&tx.Reader, func(*struct{}) []any { return nil }, fmt.Sprintf("PRAGMA incremental_vacuum(%d)", shrinkPages))
			return err
		})
	}
	// The file is cut when the log is copied into it, which a quiet hub would put off for long.
	onDisk, err := os.Stat(filepath.Join(d.dir, sqliteFile))
	if err != nil {
		return err
	}
	if onDisk.Size() <= file.count*file.size {
		return nil
	}
	return fileWorkFailed(copyingLog, r.exec("PRAGMA wal_checkpoint(PASSIVE)"))
}

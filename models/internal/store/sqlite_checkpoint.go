package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

const (
	// Checkpoint begins when firstStepPages of the log are not yet copied, and goes on while each rest adds nextStepPages.
	firstStepPages = 500
	nextStepPages  = 32
	// stepRest keeps steps small. A commit's sync waits behind a step's on the same disk.
	stepRest = 15 * time.Millisecond
	// restartPages is the length at which a log is copied to its very end, so that the writer starts it again.
	// At twice that, the writer copies the log itself (see writerSettings), and all writes wait for it.
	restartPages = 8000
)

const copyingLog = "copy the log into the data file"

// fileWorkFailed names the work on a SQLite file that gave an error, if it did. It does not wrap
// the error, which would count as downtime and keep leases from lapsing while writes go on into the log.
func fileWorkFailed(work string, err error) error {
	if err == nil {
		return nil
	}
	return errors.New(work + ": " + err.Error())
}

// Checkpoint copies a SQLite log into the database in small steps, beside the writer,
// until writes become few. PostgreSQL looks after its own files.
func (s *Store) Checkpoint(ctx context.Context) error {
	d, isSQLite := s.dialect.(sqliteDialect)
	if !isSQLite {
		return nil
	}
	for least := firstStepPages; ; least = nextStepPages {
		if copied, err := s.checkpointStep(ctx, d, least); err != nil || !copied {
			return fileWorkFailed(copyingLog, err)
		}
		time.Sleep(stepRest)
	}
}

// checkpointStep copies what is new in the log, if that is at least so many pages, and reports whether it copied any.
func (s *Store) checkpointStep(ctx context.Context, d sqliteDialect, least int) (bool, error) {
	s.purger.Lock() // a purge cannot empty the log while it is being copied
	defer s.purger.Unlock()
	// The connection is taken first, so that the writer does not wait for one to become free.
	conn, err := s.readers.Conn(ctx)
	if err != nil {
		return false, err
	}
	defer conn.Close()
	var length, copied int
	checkpoint := func(mode string) error {
		query := "PRAGMA wal_checkpoint(" + mode + ")"
		return queryFailed(ctx, query, conn.QueryRowContext(ctx, query).Scan(new(bool), &length, &copied))
	}
	copyAndSync := func() error {
		if err := checkpoint("PASSIVE"); err != nil {
			return err
		}
		if err := s.syncDataFile(d); err != nil {
			return fmt.Errorf("sync the data file: %w", err)
		}
		return nil
	}
	if err := checkpoint("NOOP"); err != nil || length-copied < least {
		return false, err
	}
	before := copied
	if err := copyAndSync(); err != nil || copied <= before { // a long read, such as a backup, holds the copying back
		return false, err
	}
	if length < restartPages {
		return true, nil
	}
	// Each pass leaves what was written during it. The writer waits only for the last and shortest.
	if err := copyAndSync(); err != nil {
		return false, err
	}
	s.writer.committing.Lock()
	defer s.writer.committing.Unlock()
	return true, checkpoint("PASSIVE")
}

// syncDataFile writes out what a pass has copied. SQLite syncs the file only in a pass
// that reaches the end of the log, and the writer would then wait for all of it.
func (s *Store) syncDataFile(d sqliteDialect) (err error) {
	if s.dataFile == nil {
		if s.dataFile, err = os.OpenFile(filepath.Join(d.dir, sqliteFile), os.O_RDWR, 0); err != nil {
			return err
		}
	}
	return s.dataFile.Sync()
}

// closeDataFile must come after SQLite's connections have closed: closing any descriptor of a file ends all the process's locks on it.
func (s *Store) closeDataFile() error {
	s.purger.Lock()
	defer s.purger.Unlock()
	file := s.dataFile
	if s.dataFile = nil; file == nil {
		return nil
	}
	return file.Close()
}

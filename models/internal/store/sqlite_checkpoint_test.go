package store

import (
	"context"
	"database/sql"
	"fmt"
	"path/filepath"
	"sync"
	"testing"
)

func logPages(t *testing.T, s *Store) (length, copied int) {
	t.Helper()
	ok(t, s.readers.QueryRowContext(t.Context(), "PRAGMA wal_checkpoint(NOOP)").Scan(new(bool), &length, &copied))
	return length, copied
}

// lengthenLog writes so many pages, with a writer that never copies the log itself.
func lengthenLog(t *testing.T, s *Store, pages int) {
	t.Helper()
	ok(t, s.Write(t.Context(), func(tx *Tx) error {
		return tx.exec(fmt.Sprintf("PRAGMA wal_autocheckpoint = 0; CREATE TABLE filling AS SELECT zeroblob(%d)", pages*4096))
	}))
}

func TestTheLogStartsAgainThoughWritesNeverPause(t *testing.T) {
	s := open(t, Options{Dir: t.TempDir()})
	lengthenLog(t, s, restartPages)
	ctx, stop := context.WithCancel(t.Context())
	var job sync.WaitGroup
	defer job.Wait()
	defer stop()
	job.Go(func() {
		for ctx.Err() == nil {
			if err := s.Checkpoint(ctx); err != nil && ctx.Err() == nil {
				t.Error(err)
				return
			}
		}
	})
	for n := 0; ; n++ {
		ok(t, s.Write(t.Context(), adding(fmt.Sprint("evt_", n), nil)))
		length, _ := logPages(t, s)
		if length > 20*restartPages {
			t.Fatalf("the log has grown to %d pages", length)
		}
		if length < restartPages {
			stored, err := s.Read(t.Context()).number("SELECT count(*) FROM events")
			if ok(t, err); stored != int64(n+1) {
				t.Errorf("%d of %d events are stored", stored, n+1)
			}
			return
		}
	}
}

func TestALongReadOnlyPutsACheckpointOff(t *testing.T) {
	s := open(t, Options{Dir: t.TempDir()})
	ok(t, s.Write(t.Context(), adding("evt_1", nil)))
	reading, err := s.readers.QueryContext(t.Context(), "SELECT id FROM events")
	ok(t, err)
	defer reading.Close()
	reading.Next()
	lengthenLog(t, s, firstStepPages)

	ok(t, s.Checkpoint(t.Context()))
	if length, copied := logPages(t, s); length-copied < firstStepPages {
		t.Fatalf("%d of %d pages were copied under a read", copied, length)
	}
	ok(t, reading.Err())
	ok(t, reading.Close())
	ok(t, s.Checkpoint(t.Context()))
	if length, copied := logPages(t, s); copied != length {
		t.Errorf("%d of %d pages were copied after the read", copied, length)
	}
}

func TestAFailedCheckpointIsNoDowntime(t *testing.T) {
	dir := t.TempDir()
	s := open(t, Options{Dir: dir})
	lengthenLog(t, s, firstStepPages)
	readOnly, err := sql.Open(sqliteDriver, "file:"+filepath.Join(dir, sqliteFile)+"?mode=ro")
	ok(t, err)
	ok(t, s.readers.Close())
	s.readers = readOnly // which cannot write to the data file, as on a full disk

	if err := s.Checkpoint(t.Context()); err == nil || s.Unavailable(err) {
		t.Errorf("got %v, want a failure that restarts no lease", err)
	}
	ok(t, s.Write(t.Context(), adding("evt_1", nil)))
}

func TestAFailedPurgeIsNoDowntime(t *testing.T) {
	s := open(t, Options{Dir: t.TempDir()})
	elsewhere := &Store{dialect: sqliteDialect{dir: filepath.Join(t.TempDir(), "missing")}, writer: s.writer}
	if err := elsewhere.rewriteFile(t.Context()); err == nil || s.Unavailable(err) {
		t.Errorf("got %v, want a failure that restarts no lease", err)
	}
}

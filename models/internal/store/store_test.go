package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"parley/models"
)

func open(t *testing.T, options Options) *Store {
	t.Helper()
	s, err := Open(t.Context(), options)
	ok(t, err)
	t.Cleanup(func() { ok(t, s.Close()) })
	return s
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventIDs(t *testing.T, s *Store) (ids []string) {
	t.Helper()
	events, err := s.Read(t.Context()).Events(models.Scope{All: true}, 0, 100)
	ok(t, err)
	for _, event := range events {
		ids = append(ids, event.ID)
	}
	return ids
}

// adding is a write that adds an event and then ends as told.
func adding(id string, then func(*Tx) error) func(*Tx) error {
	return func(tx *Tx) error {
		if tx.AddEvent(&models.Event{ID: id}); then == nil {
			return nil
		}
		return then(tx)
	}
}

// together queues the writes, in order, while the writer is busy, and returns their errors.
func together(t *testing.T, s *Store, writes ...func(*Tx) error) []error {
	release, errs := make(chan struct{}), make([]error, len(writes)+1)
	var calls sync.WaitGroup
	for n, write := range slices.Insert(writes, 0, func(*Tx) error { <-release; return nil }) {
		calls.Go(func() { errs[n] = s.Write(t.Context(), write) })
		synctest.Wait()
	}
	close(release)
	calls.Wait()
	return errs[1:]
}

func TestQueuedWritesShareACommitAndFailAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var announced []models.Event
		s := open(t, Options{Dir: t.TempDir(), OnCommit: func(events []models.Event) {
			if len(events) > 0 {
				announced = events // only the last group's
			}
		}})
		errs := together(t, s,
			adding("first", nil),
			adding("refused", func(*Tx) error { return errors.New("no") }),
			adding("panicked", func(*Tx) error { panic("oops") }),
			adding("broke a constraint", func(tx *Tx) error { return tx.exec("INSERT INTO registry (version) VALUES (NULL)") }),
			adding("last", nil),
		)
		for n, err := range errs {
			if (err == nil) != (n == 0 || n == 4) {
				t.Errorf("write %d: %v", n, err)
			}
		}
		if stored := eventIDs(t, s); !slices.Equal(stored, []string{"first", "last"}) || len(announced) != 2 || announced[1].ID != "last" {
			t.Errorf("stored %v, announced %v", stored, announced)
		}
	})
}

func TestNothingIsAcknowledgedWhenTheDiskIsFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, Options{Dir: t.TempDir()})
		ok(t, s.Write(t.Context(), func(tx *Tx) error { return tx.exec("PRAGMA max_page_count = 200") }))
		for n, err := range together(t, s, adding("small", nil), adding(strings.Repeat("x", 2<<20), nil)) {
			if !s.Unavailable(err) {
				t.Errorf("write %d: %v", n, err)
			}
		}
		ok(t, s.Write(t.Context(), adding("afterwards", nil)))
		if stored := eventIDs(t, s); !slices.Equal(stored, []string{"afterwards"}) {
			t.Errorf("stored %v", stored)
		}
	})
}

func TestAbandonedAndLateWritesDoNotRun(t *testing.T) {
	s := open(t, Options{Dir: t.TempDir()})
	ctx, abandon := context.WithCancel(t.Context())
	abandon()
	if err := s.Write(ctx, adding("abandoned", nil)); !errors.Is(err, context.Canceled) || eventIDs(t, s) != nil {
		t.Errorf("an abandoned write: %v", err)
	}
	ok(t, s.Close())
	if err := s.Write(t.Context(), adding("late", nil)); !s.Unavailable(err) {
		t.Errorf("a write after closing: %v", err)
	}
}

func TestSQLiteIsDurableAndPrivate(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new ?#%é")
	s := open(t, Options{Dir: dir})
	var synchronous, wal int64
	ok(t, s.Write(t.Context(), func(tx *Tx) (err error) {
		if synchronous, err = tx.number("PRAGMA synchronous"); err != nil {
			return err
		}
		wal, err = tx.number("SELECT journal_mode = 'wal' FROM pragma_journal_mode")
		return err
	}))
	if full := int64(2); synchronous != full || wal != 1 {
		t.Errorf("synchronous = %d, WAL = %d", synchronous, wal)
	}
	if s.Read(t.Context()).exec("DELETE FROM events") == nil {
		t.Error("a reader may write")
	}
	for _, name := range []string{".", sqliteFile, sqliteFile + "-wal"} {
		if info, err := os.Stat(filepath.Join(dir, name)); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s: %v, %v", name, info, err)
		}
	}
}

func TestNewerDatabaseIsRefused(t *testing.T) {
	options := Options{Dir: t.TempDir()}
	ok(t, open(t, options).Write(t.Context(), func(tx *Tx) error {
		return tx.exec("INSERT INTO schema_versions (version_id, is_applied) VALUES (9999, true)")
	}))
	if _, err := Open(t.Context(), options); err == nil || !strings.Contains(err.Error(), "newer Parley") {
		t.Fatalf("got %v", err)
	}
}

package hub_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// onSQLite gives the hub a data folder, also in the run on PostgreSQL.
func onSQLite(t *testing.T) hubtest.Option {
	return func(o *hub.Options) { o.DataDir, o.DatabaseURL = t.TempDir(), "" }
}

func (w *watched) sqliteFile() *sql.DB {
	db, err := sql.Open("sqlite3", filepath.Join(w.Options().DataDir, "parley.db"))
	ok(w.t, err)
	w.t.Cleanup(func() { ok(w.t, db.Close()) })
	return db
}

func (w *watched) fileSize() int64 {
	w.t.Helper()
	file, err := os.Stat(filepath.Join(w.Options().DataDir, "parley.db"))
	ok(w.t, err)
	return file.Size()
}

// A folder that was never served has the file format of the first release.
func TestTheDataFileOfAnEarlierReleaseShrinksAfterRetention(t *testing.T) {
	earlier := newWatched(t, onSQLite(t), keepingTasks(time.Hour))
	for range 8 {
		earlier.MustCancel(earlier.alice, earlier.MustSend(earlier.alice, "bob", hubtest.Text(strings.Repeat("x", 1<<20))).ID)
	}
	kept := earlier.MustSend(earlier.alice, "bob", hubtest.Text(strings.Repeat("kept ", 20_000)))
	var autoVacuum int
	ok(t, earlier.Close())
	ok(t, earlier.sqliteFile().QueryRow("PRAGMA auto_vacuum").Scan(&autoVacuum))
	equal(t, "auto_vacuum", autoVacuum, 0)

	served := hubtest.New(t, func(o *hub.Options) {
		*o = earlier.Options()
		o.Exclusive = true
	})
	full := earlier.fileSize()
	earlier.Skip(2 * time.Hour)
	for range 30 {
		served.Advance(0)
	}
	if size := earlier.fileSize(); full < 8<<20 || size > 2<<20 {
		t.Errorf("the file went from %d to %d bytes", full, size)
	}
	equal(t, "the kept task", len(*served.MustGet(earlier.alice, kept.ID).History[0].Parts[0].Text), 100_000)
	equal(t, "tasks", served.MustList(earlier.alice, models.TaskQuery{}).Total, 1)
}

package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
)

// sqliteFile is the database's name inside the data folder.
const sqliteFile = "parley.db"

// sqliteSettings make every commit durable: the driver's own default for WAL is
// synchronous=NORMAL, which can lose the last commits when the power fails.
const sqliteSettings = "_journal_mode=WAL&_synchronous=FULL&_txlock=immediate&_busy_timeout=10000&_stmt_cache_size=96&_mutex=no"

type sqliteDialect struct {
	dir string
	// exclusive says that this process has the lock of lockFolder.
	exclusive bool
}

func (d sqliteDialect) open() (readers, writers *sql.DB, err error) {
	if !withSQLite {
		return nil, nil, errors.New("this build of Parley has no SQLite, because it was built without cgo; " +
			"install a C compiler and build again with CGO_ENABLED=1, or use PostgreSQL with --database-url")
	}
	path, err := filepath.Abs(filepath.Join(d.dir, sqliteFile))
	if err == nil {
		err = createPrivate(path)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("data folder: %w", err)
	}
	address := (&url.URL{Scheme: "file", Path: filepath.ToSlash(path), RawQuery: sqliteSettings}).String()
	if writers, err = sql.Open(sqliteDriver, address+"&_cache_size=-32768"); err != nil {
		return nil, nil, err
	}
	if readers, err = sql.Open(sqliteDriver, address+"&_query_only=true"); err != nil {
		return nil, nil, errors.Join(err, writers.Close())
	}
	size := max(4, 2*cores())
	readers.SetMaxOpenConns(size)
	readers.SetMaxIdleConns(size)
	return readers, writers, nil
}

// createPrivate makes the file, if it is missing, for its owner alone. SQLite
// gives its journal files the same mode.
func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, os.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

var errServed = errors.New("a hub is already serving")

// lockFolder locks a data folder until it is closed or the process ends.
func lockFolder(dir string) (io.Closer, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("data folder: %w", err)
	}
	lock := flock.New(filepath.Join(dir, "serve.lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("data folder: %w", err)
	}
	if !locked {
		return nil, fmt.Errorf("%w %s; stop it first, or share PostgreSQL (--database-url) to run several", errServed, dir)
	}
	return lock, nil
}

// migrate takes turns with the other processes that are opening the folder:
// each would otherwise find the same migration missing, and all but one fail.
func (d sqliteDialect) migrate(ctx context.Context, db *sql.DB) error {
	turn := flock.New(filepath.Join(d.dir, "migration.lock"))
	if _, err := turn.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return fmt.Errorf("data folder: %w", err)
	}
	defer turn.Close()
	return migrate(ctx, db, goose.DialectSQLite3, "sqlite", d.checkNoOlderHub)
}

// checkNoOlderHub keeps a command from upgrading the data under a running hub, which would go on writing the old way.
func (d sqliteDialect) checkNoOlderHub() error {
	if d.exclusive {
		return nil
	}
	lock, err := lockFolder(d.dir)
	if errors.Is(err, errServed) {
		return errors.New("an older Parley is serving this data; restart the hub with this program first")
	}
	if err != nil {
		return err
	}
	return lock.Close()
}

func (sqliteDialect) dialector(pool gorm.ConnPool) gorm.Dialector {
	return sqlite.Dialector{Conn: pool}
}

// writerSettings keep savepoints in memory, and leave the log to Checkpoint
// until it is about 64 MB long. Neither touches what a commit syncs.
func (sqliteDialect) writerSettings() string {
	return "PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 16000"
}

func (sqliteDialect) remote() bool { return false }

func (d sqliteDialect) send(ctx context.Context, conn *sql.Conn, batch []statement) error {
	for _, s := range batch {
		if err := d.run(ctx, conn, s); err != nil {
			return queryFailed(ctx, s.text, err)
		}
	}
	return nil
}

func (d sqliteDialect) run(ctx context.Context, conn *sql.Conn, s statement) error {
	if s.nextRow == nil {
		_, err := conn.ExecContext(ctx, d.bind(s.text), s.args...)
		return err
	}
	result, err := conn.QueryContext(ctx, d.bind(s.text), s.args...) //nolint:rowserrcheck // scanAll checks it
	if err != nil {
		return err
	}
	defer func() { _ = result.Close() }() // Err reports what matters
	return s.scanAll(result)
}

func (sqliteDialect) begin(*time.Duration) []statement { return []statement{{text: "BEGIN IMMEDIATE"}} }

func (sqliteDialect) selectLastTaskSeq() string {
	return "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'tasks'"
}

// commit need not store lastTaskSeq, which AUTOINCREMENT has done.
func (sqliteDialect) commit(int64, bool) []statement { return []statement{{text: "COMMIT"}} }

func (sqliteDialect) listen(context.Context, func()) {}

func (sqliteDialect) skipLocked() string { return "" }

// onlyBySeq is needed because the planner has no statistics, and takes one handle's tasks to be few.
func (sqliteDialect) onlyBySeq() string { return " NOT INDEXED" }

// bind puts a plus sign before each limit and each compared value. That hides them from the
// planner, which prepares a statement afresh for every run if its plan has looked at a value.
// A query that needs a partial index must therefore spell out that index's condition.
func (sqliteDialect) bind(query string) string { return hideValues(query) }

var hideValues = oncePerQuery(func(query string) string {
	return strings.ReplaceAll(strings.Replace(query, "LIMIT ?", "LIMIT +?", 1), "= ?", "= +?")
})

// reindex first puts the old tokens in search_outgoing, FTS4's otherwise empty
// content table, because FTS4 must read a document's tokens to delete it.
func (sqliteDialect) reindex(tx *Tx, documents []document) error {
	for _, d := range documents {
		if d.before == "" {
			continue
		}
		if err := tx.exec("INSERT INTO search_outgoing (task_seq, tokens) VALUES (?, ?)", d.taskSeq, d.before); err != nil {
			return err
		}
	}
	for _, d := range documents {
		if d.before != "" {
			if err := tx.exec("DELETE FROM search WHERE docid = ?", d.taskSeq); err != nil {
				return err
			}
		}
		if d.after != "" {
			if err := tx.exec("INSERT INTO search (docid, tokens) VALUES (?, ?)", d.taskSeq, d.after); err != nil {
				return err
			}
		}
	}
	return tx.exec("DELETE FROM search_outgoing")
}

// containing walks the index, which is kept newest first, and stops when the page
// is full. CROSS JOIN and the plus signs keep the planner to that order.
func (sqliteDialect) containing(query *gorm.DB, phrases []string, before int64) (_ *gorm.DB, seq string) {
	return query.Table("search").Joins("CROSS JOIN tasks ON tasks.seq = +search.docid").Select("tasks.*").
		Where("search MATCH ? AND search.docid < ?", `"`+strings.Join(phrases, `" "`)+`"`, before).
		Order("search.docid DESC"), "+search.docid"
}

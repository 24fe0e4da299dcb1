//go:build cgo

package store

import (
	"database/sql"
	"errors"

	"github.com/mattn/go-sqlite3"
)

const (
	withSQLite   = true
	sqliteDriver = "parley-sqlite"
)

func init() { sql.Register(sqliteDriver, &sqlite3.SQLiteDriver{ConnectHook: prepareConnection}) }

// prepareConnection makes the settings that an address cannot carry. Every connection needs
// them, since any may be the last to close, which copies the log into the database.
func prepareConnection(conn *sqlite3.SQLiteConn) error {
	// Without fullfsync, a sync on macOS stops at the drive's cache. With a size limit, the log is emptied on closing.
	if _, err := conn.Exec("PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 67108864", nil); err != nil {
		return err
	}
	// Even reading needs the log's index file. It is kept on closing, because a full disk would have no room for a new one.
	return conn.SetFileControlInt("main", sqlite3.SQLITE_FCNTL_PERSIST_WAL, 1)
}

func (sqliteDialect) transient(err error) bool {
	failure, _ := errors.AsType[sqlite3.Error](err)
	switch failure.Code {
	case sqlite3.ErrBusy, sqlite3.ErrLocked, sqlite3.ErrFull, sqlite3.ErrIoErr, sqlite3.ErrCantOpen, sqlite3.ErrReadonly, sqlite3.ErrNomem:
		return true
	}
	return false
}

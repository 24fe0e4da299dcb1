//go:build !cgo

package store

// withSQLite is false because the driver is C. The one under this name only says so.
const (
	withSQLite   = false
	sqliteDriver = "sqlite3"
)

func (sqliteDialect) transient(error) bool { return false }

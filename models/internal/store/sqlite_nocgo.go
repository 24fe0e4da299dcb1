//go:build !cgo

package store

// withSQLite is false because the driver is C.
const withSQLite = false

func (sqliteDialect) transient(error) bool { return false }

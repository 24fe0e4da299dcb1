//go:build cgo

package store

import (
	"errors"

	"github.com/mattn/go-sqlite3"
)

const withSQLite = true

func (sqliteDialect) transient(err error) bool {
	failure, _ := errors.AsType[sqlite3.Error](err)
	switch failure.Code {
	case sqlite3.ErrBusy, sqlite3.ErrLocked, sqlite3.ErrFull, sqlite3.ErrIoErr, sqlite3.ErrCantOpen, sqlite3.ErrReadonly, sqlite3.ErrNomem:
		return true
	}
	return false
}

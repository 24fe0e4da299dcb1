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
	"time"
)

// A backup is one SQLite file, whichever database it came from.

// Backup writes a consistent copy of a hub's data, which may be in use, to a file that only its owner can read.
func Backup(ctx context.Context, from Options, file string, replace bool) error {
	if _, err := os.Lstat(file); err == nil && !replace {
		return fmt.Errorf("%s exists; choose another name, or replace it with --force", file)
	}
	if from.DatabaseURL == "" {
		if err := checkHasData(from.Dir); err != nil {
			return err
		}
		if sameFile(file, filepath.Join(from.Dir, sqliteFile)) {
			return fmt.Errorf("%s is the hub's own database", file)
		}
	}
	scratch, remove, err := makeScratch(filepath.Dir(file), ".parley-backup-")
	if err != nil {
		return err
	}
	defer remove()
	if from.DatabaseURL != "" {
		if err := export(ctx, from.DatabaseURL, scratch); err != nil {
			return err
		}
		from.Dir = scratch
	}
	made := filepath.Join(scratch, "backup")
	if err := snapshot(ctx, filepath.Join(from.Dir, sqliteFile), made); err != nil {
		return err
	}
	return putInPlace(made, file)
}

// HasData reports whether a folder has a hub's data.
func HasData(dir string) bool { return checkHasData(dir) == nil }

func checkHasData(dir string) error {
	if _, err := os.Stat(filepath.Join(dir, sqliteFile)); err != nil {
		return fmt.Errorf("%s is not a hub's data folder: it has no %s", dir, sqliteFile)
	}
	return nil
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// inFile runs fn on a database file as it is, without migrating it.
func inFile(path string, fn func(*sql.DB) error) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	db, err := sql.Open(sqliteDriver, (&url.URL{Scheme: "file", Path: filepath.ToSlash(path), RawQuery: "mode=rw&_busy_timeout=10000"}).String())
	if err != nil {
		return err
	}
	err = fn(db)
	return errors.Join(err, db.Close())
}

// snapshot copies a database as it is at one moment. Writers do not wait for it.
func snapshot(ctx context.Context, from, to string) error {
	if err := createPrivate(to); err != nil {
		return err
	}
	to, err := filepath.Abs(to)
	if err != nil {
		return err
	}
	return inFile(from, func(db *sql.DB) error {
		_, err := db.ExecContext(ctx, "VACUUM INTO ?", to)
		return err
	})
}

// putInPlace gives a file its name once it is wholly on disk.
func putInPlace(from, to string) error {
	file, err := os.OpenFile(from, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	err = file.Sync()
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(to)); err == nil {
		_ = dir.Sync() // not every system can
		return dir.Close()
	}
	return nil
}

// Restore checks a backup and makes it a hub's data. It replaces the data in a
// folder only if asked to, and then returns where that was put aside.
func Restore(ctx context.Context, file string, to Options, replace bool) (aside string, err error) {
	near := os.TempDir()
	if to.DatabaseURL == "" {
		lock, err := lockFolder(to.Dir)
		if err != nil {
			return "", err
		}
		defer lock.Close()
		if near = to.Dir; HasData(to.Dir) && !replace {
			return "", fmt.Errorf("%s already holds a hub; choose another folder, or replace it with --force", to.Dir)
		}
	}
	scratch, remove, err := makeScratch(near, ".parley-restore-")
	if err != nil {
		return "", err
	}
	defer remove()
	if err := unpack(ctx, file, scratch); err != nil {
		return "", err
	}
	if to.DatabaseURL != "" {
		return "", Copy(ctx, scratch, to.DatabaseURL, func(string, int64, int64) {})
	}
	path := filepath.Join(to.Dir, sqliteFile)
	if _, noLog := os.Stat(path + "-wal"); HasData(to.Dir) || noLog == nil { // a stray log would be replayed onto the restored file
		if aside, err = putAside(path); err != nil {
			return "", err
		}
	}
	return aside, putInPlace(filepath.Join(scratch, sqliteFile), path)
}

// putAside moves a database, with its log, into a new folder beside it.
func putAside(path string) (string, error) {
	aside, err := os.MkdirTemp(filepath.Dir(path), "replaced-")
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err == nil || errors.Is(err, os.ErrNotExist) {
			err = os.Rename(path+suffix, filepath.Join(aside, sqliteFile+suffix))
		}
	}
	if errors.Is(err, os.ErrNotExist) {
		return aside, nil
	}
	return aside, err
}

// unpack makes a data folder of a backup: checked, migrated, and with new event cursors.
func unpack(ctx context.Context, file, dir string) error {
	path := filepath.Join(dir, sqliteFile)
	if err := copyFile(file, path); err != nil {
		return err
	}
	// Each stored table is checked by itself: the search index keeps no text to be checked against.
	var sound bool
	err := inFile(path, func(db *sql.DB) error {
		return db.QueryRowContext(ctx, `SELECT min(integrity_check = 'ok') FROM registry, sqlite_schema t, pragma_integrity_check(t.name)
			WHERE t.type = 'table' AND t.rootpage <> 0`).Scan(&sound)
	})
	if err != nil || !sound {
		return fmt.Errorf("%s is not a Parley backup, or is damaged or cut short", file)
	}
	s, err := Open(ctx, Options{Dir: dir})
	if err != nil {
		return err
	}
	// Clients may hold cursors from after the backup. No hub gives out one a microsecond, so these are past them all.
	err = s.Write(ctx, func(tx *Tx) error { return tx.mark(cursorFloor, time.Now().UnixMicro()) })
	return errors.Join(err, s.Close())
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}

package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
)

// scratchLock is the file in a scratch folder that its process keeps locked.
const scratchLock = "scratch.lock"

// makeScratch makes a private folder in parent for files that are not yet whole. It first
// removes the folders with the same prefix that killed processes left there.
func makeScratch(parent, prefix string) (dir string, remove func(), err error) {
	entries, _ := os.ReadDir(parent) // one that cannot be listed may still be written to
	for _, entry := range entries {
		if other := filepath.Join(parent, entry.Name()); entry.IsDir() && strings.HasPrefix(entry.Name(), prefix) && isAbandoned(other) {
			_ = os.RemoveAll(other) // it may be another user's
		}
	}
	if dir, err = os.MkdirTemp(parent, prefix); err != nil {
		return "", nil, err
	}
	lock := flock.New(filepath.Join(dir, scratchLock))
	if err := lock.Lock(); err != nil {
		return "", nil, errors.Join(err, os.RemoveAll(dir))
	}
	return dir, func() {
		_ = lock.Close()
		_ = os.RemoveAll(dir) // or else the next one does
	}, nil
}

// isAbandoned reports whether a scratch folder has files and no process. One with no files may be about to be locked.
func isAbandoned(dir string) bool {
	entries, _ := os.ReadDir(dir) // one that cannot be listed is left alone
	if !slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return entry.Name() != scratchLock }) {
		return false
	}
	lock := flock.New(filepath.Join(dir, scratchLock))
	defer lock.Close()
	locked, _ := lock.TryLock()
	return locked
}

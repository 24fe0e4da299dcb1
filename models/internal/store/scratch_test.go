package store

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestABackupOrRestoreRemovesWhatAKilledOneLeft(t *testing.T) {
	data, folder := t.TempDir(), t.TempDir()
	open(t, Options{Dir: data})
	file := filepath.Join(t.TempDir(), "backup.db")
	ok(t, Backup(t.Context(), Options{Dir: data}, file, false))
	for prefix, run := range map[string]func() error{
		".parley-backup-":  func() error { return Backup(t.Context(), Options{Dir: data}, filepath.Join(folder, "new.db"), false) },
		".parley-restore-": func() error { return failure(Restore(t.Context(), file, Options{Dir: folder}, false)) },
	} {
		running, remove, err := makeScratch(folder, prefix)
		ok(t, err)
		killed, beforeLocks := filepath.Join(folder, prefix+"1"), filepath.Join(folder, prefix+"2")
		for _, path := range []string{running + "/partial", killed + "/partial", killed + "/" + scratchLock, beforeLocks + "/partial"} {
			ok(t, createPrivate(path))
		}
		ok(t, run())
		if left, _ := filepath.Glob(filepath.Join(folder, prefix+"*")); !slices.Equal(left, []string{running}) {
			t.Errorf("want only the folder of the one that is running, got %q", left)
		}
		ok(t, failure(os.Stat(running+"/partial")))
		remove()
	}
}

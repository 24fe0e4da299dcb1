package store

import (
	"os"
	"path/filepath"
	"testing"
)

func TestEveryConnectionSyncsToTheDiskOnMacOS(t *testing.T) {
	s := open(t, Options{Dir: t.TempDir()})
	check := func(r *Reader) error {
		on, err := r.number("PRAGMA fullfsync")
		if on != 1 {
			t.Errorf("fullfsync is %d", on)
		}
		return err
	}
	ok(t, check(s.Read(t.Context())))
	ok(t, s.Write(t.Context(), func(tx *Tx) error { return check(&tx.Reader) }))
}

// Someone may move the database file by itself, or put another in its place.
func TestTheLogThatIsKeptAfterClosingIsEmpty(t *testing.T) {
	dir := t.TempDir()
	s, err := Open(t.Context(), Options{Dir: dir})
	ok(t, err)
	ok(t, s.Write(t.Context(), adding("evt_1", nil)))
	eventIDs(t, s)
	ok(t, s.Close())
	log, err := os.Stat(filepath.Join(dir, sqliteFile+"-wal"))
	if ok(t, err); log.Size() != 0 {
		t.Errorf("the log has %d bytes", log.Size())
	}
}

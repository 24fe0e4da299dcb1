package hub_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestRestoreIgnoresTheLogOfARemovedDatabase(t *testing.T) {
	inFolder := func(dir string) hubtest.Option { return func(o *hub.Options) { o.DataDir, o.DatabaseURL = dir, "" } }
	f, dir, file := hubtest.New(t, inFolder(t.TempDir())), t.TempDir(), filepath.Join(t.TempDir(), "backup.db")
	alice := f.AddAgent("alice")
	f.AddIdentity("bob")
	id := f.MustSend(alice, "bob", hubtest.Text("in the backup")).ID
	f.Reopen()
	ok(t, hub.Backup(t.Context(), f.Options(), file, false))
	for range 20 {
		f.MustSend(alice, "bob", hubtest.Text(strings.Repeat("later ", 500)))
	}
	// What is left when the hub was killed and its operator moved parley.db away.
	log, err := os.ReadFile(filepath.Join(f.Options().DataDir, "parley.db-wal"))
	ok(t, err)
	ok(t, os.WriteFile(filepath.Join(dir, "parley.db-wal"), log, 0o600))

	_, err = hub.Restore(t.Context(), hub.Options{DataDir: dir}, file, false)
	ok(t, err)
	restored := hubtest.New(t, inFolder(dir))
	equal(t, "tasks", len(restored.MustList(alice, models.TaskQuery{}).Items), 1)
	restored.MustGet(alice, id)
}

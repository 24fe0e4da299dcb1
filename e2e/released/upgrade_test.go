//go:build unix

package released_test

import (
	"path/filepath"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models/hub/hubtest"
)

// upgrade fills a hub of the release with work, lets move end that hub and pass its data on,
// and wants the program under test to finish the work at the same address.
func upgrade(t *testing.T, databaseURL string, move func(h *harness.Hub)) {
	t.Parallel()
	h := harness.New(t, "--allow-private-targets", "127.0.0.1/32")
	h.Program, h.DatabaseURL = harness.Released(t), databaseURL
	work := startWork(t, h)
	move(h)
	work.webhook.mend()
	h.Restart()
	work.wantKept()
	work.finish()

	older := h.Command("identity", "list")
	older.Program = harness.Released(t)
	if result := older.Run(t); result.ExitCode != 1 || !strings.Contains(result.Stderr, "newer") {
		t.Errorf("the release must refuse the migrated data: %+v", result)
	}
}

// inPlace kills the release, and leaves its data where it is.
func inPlace(h *harness.Hub) {
	h.Kill()
	h.Program = ""
}

// byBackup has the running release write a backup, and restores it in a new folder, or in the database if one is named.
func byBackup(t *testing.T, databaseURL string) func(*harness.Hub) {
	return func(h *harness.Hub) {
		file := filepath.Join(t.TempDir(), "backup.db")
		h.Command("backup", file).Output(t)
		inPlace(h)
		h.Data, h.DatabaseURL = t.TempDir(), databaseURL
		h.Command("restore", file).Output(t)
	}
}

func TestWorkInAReleasedDataFolderGoesOn(t *testing.T) { upgrade(t, "", inPlace) }

func TestWorkInAReleasedBackupGoesOn(t *testing.T) { upgrade(t, "", byBackup(t, "")) }

func TestWorkInAReleasedPostgreSQLDatabaseGoesOn(t *testing.T) {
	upgrade(t, hubtest.PostgresURL(t), inPlace)
}

func TestWorkInAReleasedBackupOfPostgreSQLGoesOn(t *testing.T) {
	upgrade(t, hubtest.PostgresURL(t), byBackup(t, hubtest.PostgresURL(t)))
}

func TestWorkInAReleasedDataFolderGoesOnInPostgreSQL(t *testing.T) {
	databaseURL := hubtest.PostgresURL(t)
	upgrade(t, "", func(h *harness.Hub) {
		inPlace(h)
		h.Command("copy", "--database-url", databaseURL).Output(t)
		h.DatabaseURL = databaseURL
	})
}

func TestACommandDoesNotMigrateAFolderThatTheReleaseServes(t *testing.T) {
	t.Parallel()
	h := harness.New(t)
	h.Program = harness.Released(t)
	h.Restart()
	add := harness.Command{Args: []string{"identity", "add", "bob", "--data", h.Data}}
	if result := add.Run(t); result.ExitCode != 1 || !strings.Contains(result.Stderr, "an older Parley is serving") {
		t.Errorf("want a refusal, got %+v", result)
	}
	h.Command("identity", "add", "alice").Output(t) // the release would refuse migrated data
	h.Stop()
	add.Output(t)
}

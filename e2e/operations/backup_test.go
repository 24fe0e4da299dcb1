package operations_test

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub/hubtest"
)

func wantPrivate(t *testing.T, root string) {
	t.Helper()
	if runtime.GOOS == "windows" {
		return // it has no such modes
	}
	err := filepath.Walk(root, func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has the mode %s", path, info.Mode())
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// unmade returns a hub whose data folder the program has yet to make.
func unmade(t *testing.T) *harness.Hub {
	h := harness.New(t)
	h.Data = filepath.Join(h.Data, "data")
	return h
}

func keySet(h *harness.Hub) string {
	return h.Client("").Do("GET", models.KeySetPath, nil).Want(200, `"x"`).Body
}

// backUpUnderLoad returns the messages that were acknowledged before the backup began.
func backUpUnderLoad(t *testing.T, sender *harness.Client, backup harness.Command) (before []string) {
	ctx, stop := context.WithCancel(t.Context())
	var senders sync.WaitGroup
	defer senders.Wait()
	defer stop()
	sent := make(chan string, 20)
	for range 2 {
		senders.Go(func() {
			for ctx.Err() == nil {
				message := harness.Text("under load")
				response, err := sender.With("A2A-Version", "1.0").Try(t.Context(), "POST", "/a2a/bob/", harness.SendCall(message))
				if err != nil || !strings.Contains(response.Body, string(models.Submitted)) {
					t.Errorf("a send during the backup: %+v, %v", response, err)
					stop()
				}
				select {
				case sent <- message.MessageID:
				default:
				}
			}
		})
	}
	for len(before) < cap(sent) && ctx.Err() == nil {
		select {
		case id := <-sent:
			before = append(before, id)
		case <-ctx.Done():
		}
	}
	backup.Output(t)
	return before
}

func TestABackupOfABusyHubRestoresWhole(t *testing.T) {
	t.Parallel()
	h := unmade(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	h.Restart()
	keys, file := keySet(h), filepath.Join(t.TempDir(), "backup.db")
	acknowledged := backUpUnderLoad(t, alice, h.Command("backup", file))
	wantPrivate(t, h.Data)
	wantPrivate(t, file)
	refused(t, h.Command("backup", file), "--force")
	refused(t, h.Command("serve", "--listen", "127.0.0.1:0"), "already serving")
	refused(t, h.Command("restore", file, "--force"), "already serving")

	restored := unmade(t)
	restored.Command("restore", file).Output(t)
	restored.Restart()
	wantPrivate(t, restored.Data)
	if got := keySet(restored); got != keys {
		t.Errorf("the card's key changed from %s to %s", keys, got)
	}
	for _, id := range acknowledged {
		if tasks := restored.Client(alice.Key).Tasks("messageId=" + id); len(tasks) != 1 {
			t.Errorf("message %s is in %d tasks", id, len(tasks))
		}
	}
	worker := restored.Client(bob.Key)
	worker.Update(worker.Claim(), harness.Complete("done"))

	later := alice.Send("bob", harness.Text("after the backup"))
	h.Stop()
	refused(t, h.Command("restore", file), "--force")
	whole, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	half := len(whole) / 2
	for _, damaged := range [][]byte{nil, []byte("not a backup"), whole[:half], slices.Concat(whole[:half/4], make([]byte, half), whole[half/4+half:])} {
		bad := filepath.Join(t.TempDir(), "bad.db")
		if err := os.WriteFile(bad, damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		refused(t, h.Command("restore", bad, "--force"), "damaged")
	}
	h.Command("restore", file, "--force").Output(t)
	wantPrivate(t, h.Data)
	h.Restart()
	alice.Do("GET", "/v1/a2a/tasks/"+later.ID, nil).WantProblem(models.NotFound)

	aside, _ := filepath.Glob(filepath.Join(h.Data, "replaced-*"))
	if len(aside) != 1 {
		t.Fatalf("want the earlier data in one folder, got %q", aside)
	}
	earlier := harness.New(t)
	earlier.Data = aside[0]
	earlier.Restart()
	earlier.Client(alice.Key).Task(later.ID)
}

func TestAHubMovesToPostgreSQLAndBack(t *testing.T) {
	t.Parallel()
	first, second := hubtest.PostgresURL(t), hubtest.PostgresURL(t)
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	message := harness.Text("moved")
	keys, task := keySet(h), alice.Send("bob", message)
	lease := bob.Claim()
	wantSame := func(moved *harness.Hub) {
		t.Helper()
		if again := moved.Client(alice.Key).Send("bob", message); again.ID != task.ID || keySet(moved) != keys {
			t.Errorf("want task %s and the same card key, got %s and %s", task.ID, again.ID, keySet(moved))
		}
		moved.Client(bob.Key).Do("POST", "/v1/a2a/claims/"+lease.Lease.ID+"/renew", "{}").Want(200)
		moved.Client(alice.Key).Send("bob", harness.Text("new"))
	}
	copying := h.Command("copy", "--database-url", first)
	refused(t, copying, "serving")
	h.Stop()
	if result := copying.Run(t); result.ExitCode != 0 || !strings.Contains(result.Stderr, "tasks: 1 of 1 rows") {
		t.Fatalf("want a copy with progress, got %+v", result)
	}
	refused(t, copying, "nothing was copied")
	copied := harness.Start(t, "--database-url", first)
	wantSame(copied)

	file := filepath.Join(t.TempDir(), "backup.db")
	backUpUnderLoad(t, copied.Client(alice.Key), harness.Command{Args: []string{"backup", file, "--database-url", first}})
	wantPrivate(t, file)
	refused(t, harness.Command{Args: []string{"restore", file, "--force", "--database-url", first}}, "nothing was restored")
	harness.Command{Args: []string{"restore", file, "--database-url", second}}.Output(t)
	wantSame(harness.Start(t, "--database-url", second))
	back := harness.New(t)
	back.Command("restore", file).Output(t)
	back.Restart()
	wantSame(back)
}

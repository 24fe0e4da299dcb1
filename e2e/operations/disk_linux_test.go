package operations_test

import (
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"

	"parley/e2e/harness"
	"parley/models"
)

// limitFiles makes every write of the hub past an offset fail, as on a full disk.
func limitFiles(t *testing.T, h *harness.Hub, size uint64) {
	t.Helper()
	if err := unix.Prlimit(h.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil); err != nil {
		t.Fatal(err)
	}
}

func TestAFullDiskRefusesWritesAndDamagesNothing(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob, anyone := h.Agent("alice"), h.Agent("bob"), h.Client("")
	before := alice.Send("bob", harness.Text("before"))
	message := harness.Text("during")

	limitFiles(t, h, 1) // with no lease in the hub, whose restart would be a write of its own
	alice.RPC("bob", harness.SendCall(message)).Want(200, string(models.Unavailable))
	if claim := bob.Do("POST", "/v1/a2a/claims", "{}"); claim.WantProblem(models.Unavailable).Status != 503 || claim.Header.Get("Retry-After") == "" {
		t.Errorf("want a 503 with Retry-After, got %v", claim.Header)
	}
	for range 3 {
		anyone.Do("GET", "/readyz", nil).WantProblem(models.Unavailable)
	}
	anyone.Do("GET", "/healthz", nil).Want(200)
	if tasks := alice.Tasks("role=requester"); len(tasks) != 1 || tasks[0].Status.State != models.Submitted {
		t.Fatalf("want the one task, unclaimed, got %+v", tasks)
	}

	limitFiles(t, h, unix.RLIM_INFINITY)
	anyone.Do("GET", "/readyz", nil).Want(200)
	during := alice.Send("bob", message)
	h.Kill()
	h.Restart()
	for _, want := range []*models.TaskView{before, during} {
		if claimed := bob.Claim(); claimed.Task.ID != want.ID || claimed.Lease.Attempt != 1 {
			t.Errorf("want the first attempt at %s, got %+v", want.ID, claimed)
		}
	}
	bob.Do("POST", "/v1/a2a/claims", "{}").Want(204)

	file := filepath.Join(t.TempDir(), "backup.db") // restoring checks every page
	h.Command("backup", file).Output(t)
	harness.New(t).Command("restore", file).Output(t)
}

package operations_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"parley/e2e/harness"
	"parley/models"
)

const ownMounts = "OPERATIONS_TEST_HAS_OWN_MOUNTS"

// runWithOwnMounts runs the test again, in a process that may mount file systems which no other sees.
func runWithOwnMounts(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), ownMounts+"=1")
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags: syscall.CLONE_NEWUSER, Unshareflags: syscall.CLONE_NEWNS, Pdeathsig: syscall.SIGKILL,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	output, err := cmd.CombinedOutput()
	if _, ran := errors.AsType[*exec.ExitError](err); err != nil && !ran && os.Getenv("CI") == "" {
		t.Skipf("skipped: this test needs user namespaces: %v", err)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

func TestAHubStartsOnAFullDiskAndAnswersReads(t *testing.T) {
	t.Parallel()
	if os.Getenv(ownMounts) == "" {
		runWithOwnMounts(t)
		return
	}
	const diskSize = 16 << 20
	disk := t.TempDir()
	if err := unix.Mount("tmpfs", disk, "tmpfs", 0, "size=16m"); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = unix.Unmount(disk, unix.MNT_DETACH) })
	h, filler := harness.New(t, "--demo"), filepath.Join(disk, "filler")
	h.Data = disk
	h.Restart()
	alice := h.Agent("alice")
	h.AddIdentity("bob")
	for _, stop := range []func(){h.Stop, h.Kill} {
		task := alice.Send("bob", harness.Text("before"))
		stop()
		if err := os.WriteFile(filler, make([]byte, diskSize), 0o600); !errors.Is(err, syscall.ENOSPC) {
			t.Fatalf("want a full disk, got %v", err)
		}
		h.Restart()
		alice.Task(task.ID)
		large := harness.Text(strings.Repeat("x", 1<<20))
		alice.RPC("bob", harness.SendCall(large)).Want(200, string(models.Unavailable))
		h.Command("backup", filepath.Join(t.TempDir(), "backup.db")).Output(t)

		if err := os.Remove(filler); err != nil {
			t.Fatal(err)
		}
		alice.Send("bob", large)
		h.Client("").Do("GET", "/readyz", nil).Want(200)
	}
}

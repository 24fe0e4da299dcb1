package harness

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// NeedPrograms skips the test when a program is missing; where CI is set, it fails it.
func NeedPrograms(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
			t.Fatalf("this test must run in CI: %v", err)
		} else if err != nil {
			t.Skipf("this test did not run: %v", err)
		}
	}
}

// PathWithParley returns a value for PATH in which "parley" is the program under test.
func PathWithParley(t testing.TB) string {
	t.Helper()
	program, err := binary()
	bin := t.TempDir()
	if err == nil {
		err = os.Symlink(program, filepath.Join(bin, "parley"))
	}
	if err != nil {
		t.Fatal(err)
	}
	return bin + string(os.PathListSeparator) + os.Getenv("PATH")
}

// Shell runs a bash script that must succeed, and returns all that it printed.
// It starts in an empty folder, with "parley" on its path and set to the hub's data.
func (h *Hub) Shell(script string, env ...string) string {
	h.t.Helper()
	parley := Command{Env: append([]string{"PATH=" + PathWithParley(h.t), "PARLEY_DATA=" + h.Data}, env...)}.prepare(h.t)
	bash := exec.Command("bash", "-c", script)
	bash.Dir, bash.Env, bash.WaitDelay = parley.Dir, parley.Env, time.Second
	run := StartProgram(h.t, bash)
	h.t.Cleanup(func() {
		run.Terminate() // unlike a kill, this lets a script that hangs run its traps
		run.Wait()
	})
	if code := run.Wait(); code != 0 {
		h.t.Fatalf("the script exited with %d", code)
	}
	return run.Log()
}

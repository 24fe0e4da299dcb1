//go:build unix

package released_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

// released returns a command of the release's program, with a client's key.
func released(t *testing.T, h *harness.Hub, as *harness.Client, args ...string) harness.Command {
	return harness.Command{Program: harness.Released(t), Args: args, Env: []string{"PARLEY_URL=" + h.URL, "PARLEY_KEY=" + as.Key, "TMPDIR=" + t.TempDir()}}
}

// obliging does what the start of its message says. Anything else it sends back.
const obliging = `
cat > "$TMPDIR/in"
case $(head -c 4 "$TMPDIR/in") in
  ask) echo 'Which one?' > "$PARLEY_QUESTION_FILE" ;;
  fail) echo 'Out of paper.' >&2; exit 1 ;;
  hang) echo hanging >&2; sleep 600 ;;
  *) cat "$TMPDIR/in" ;;
esac`

func TestTheReleasedWorkerAndSendUseThisHub(t *testing.T) {
	t.Parallel()
	harness.Released(t)
	h := harness.Start(t)
	inbox, alice := h.Inbox("alice")
	worker := released(t, h, h.Agent("bob"), "worker", "--", "sh", "-c", obliging).Start(t, nil)
	run := func(exitCode int, text string, args ...string) string {
		t.Helper()
		result := released(t, h, alice, args...).Run(t)
		if result.ExitCode != exitCode || !strings.Contains(result.Stdout+result.Stderr, text) {
			t.Fatalf("%q: want exit %d and %q, got %+v", args, exitCode, text, result)
		}
		return strings.TrimSpace(result.Stdout)
	}
	send := func(exitCode int, text string, args ...string) string {
		t.Helper()
		return run(exitCode, text, append([]string{"send", "bob", "--yes"}, args...)...)
	}

	send(0, "Grüße\n{\"n\":9007199254740993}", "--wait", "Grüße", "--json-part", `{"n":9007199254740993}`)
	send(3, "Out of paper.", "--wait", "fail")
	run(1, "nobody", "send", "nobody", "--yes", "hello")

	asked := send(0, "tsk_", "ask", "--message-id", "once")
	send(4, "Which one?", "--wait", "ask", "--message-id", "once")
	send(0, "The red one.", "--wait", "--task", asked, "The red one.")

	file, saved := filepath.Join(t.TempDir(), "a.bin"), t.TempDir()
	check(os.WriteFile(file, []byte{255, 1, 254}, 0o600))
	send(0, "", "--wait", "--file", file, "--save", saved)
	if files := must(filepath.Glob(saved + "/*")); len(files) != 1 || string(must(os.ReadFile(files[0]))) != "\xff\x01\xfe" {
		t.Errorf("want the file back, got %q", files)
	}

	// The worker does one task at a time, so the tasks below show that it has stopped this one.
	hanging := send(0, "tsk_", "hang")
	worker.AwaitLog("hanging", 1)
	run(0, "", "cancel", hanging, "--yes")

	var printed strings.Builder
	held := released(t, h, h.AddKey("--identity", "alice", "--supervised"), "send", "bob", "--yes", "--wait", "supervised").Start(t, &printed)
	approval, _ := alice.NextApproval(0)
	held.AwaitLog(approval, 1)
	inbox.Approve(approval)
	if code := held.Wait(); code != 0 || printed.String() != "supervised\n" {
		t.Errorf("a held send exited with %d, and printed %q", code, &printed)
	}

	// This task has metadata that the release did not know.
	timed := harness.Text("timed")
	timed.Metadata = models.JSON(`{"parley/priority":5,"parley/deadline":"2099-01-01T00:00:00Z"}`)
	run(0, "timed", "task", alice.Send("bob", timed).ID, "--wait")

	run(0, asked, "tasks")
	run(0, "alice", "whoami")
	run(0, "bob", "card", "bob")
	run(0, asked, "watch", asked, "--after", "0")

	if worker.Terminate(); worker.Wait() != 0 {
		t.Error("the worker did not stop cleanly")
	}
}

package harness

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"parley/cli/keystore"
)

// raceOptions end the program at its first data race. The threshold has the
// same purpose as in the Makefile: it saves page faults, and hides no race.
const raceOptions = "GORACE=halt_on_error=1 atexit_sleep_ms=0 clear_shadow_mmap_threshold=67108864"

// Command is one run of the program.
type Command struct {
	Args  []string
	Stdin string
	// Env holds NAME=value entries. No PARLEY_ or OTEL_ variable is inherited, nor a trace, and stored keys are off.
	Env []string
	// Dir is the working directory. Without one it is a new, empty folder.
	Dir string
	// Program, when set, runs instead of the program under test.
	Program string
}

// Result is what a command printed and how it ended.
type Result struct {
	Stdout, Stderr string
	ExitCode       int
}

func (c Command) prepare(t testing.TB) *exec.Cmd {
	t.Helper()
	path, err := binary()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(cmp.Or(c.Program, path), c.Args...)
	if cmd.Dir = c.Dir; c.Dir == "" {
		cmd.Dir = t.TempDir()
	}
	inherited := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return strings.HasPrefix(entry, "PARLEY_") || strings.HasPrefix(entry, "OTEL_") || strings.HasPrefix(entry, "TRACEPARENT=")
	})
	cmd.Env = slices.Concat(inherited, []string{raceOptions, keystore.Off}, c.Env)
	cmd.Stdin = strings.NewReader(c.Stdin)
	dieWithParent(cmd)
	return cmd
}

// Run runs the command to its end, whatever its exit code.
func (c Command) Run(t testing.TB) Result {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd := c.prepare(t)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	timeout := time.AfterFunc(5*patience, func() { _ = cmd.Process.Kill() }) // the race detector makes a large apply ten times slower
	err := cmd.Wait()
	if _, exited := errors.AsType[*exec.ExitError](err); !timeout.Stop() || err != nil && !exited {
		t.Fatalf("parley %q did not end by itself: %v\n%s%s", c.Args, err, &stdout, &stderr)
	}
	return Result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// Output runs a command that must succeed, and returns its standard output without the last newline.
func (c Command) Output(t testing.TB) string {
	t.Helper()
	result := c.Run(t)
	if result.ExitCode != 0 {
		t.Fatalf("parley %q exited with %d: %s", c.Args, result.ExitCode, result.Stderr)
	}
	return strings.TrimSuffix(result.Stdout, "\n")
}

package harness

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Background is a command that runs beside its test, and is killed when the test ends.
type Background struct {
	t      testing.TB
	cmd    *exec.Cmd
	log    transcript
	exited chan struct{}
}

// StartWorker runs "parley worker" with a client's key. Its command finds "parley" on its path.
func (h *Hub) StartWorker(t testing.TB, as *Client, args ...string) *Background {
	t.Helper()
	command := Command{Args: append([]string{"worker"}, args...), Env: []string{
		"PARLEY_URL=" + h.URL, "PARLEY_KEY=" + as.Key, "TMPDIR=" + t.TempDir(), "PATH=" + PathWithParley(t),
	}}
	return StartProgram(t, command.prepare(t))
}

// Start runs the command beside its test. Its log is its standard error, and stdout may be read once it has ended.
func (c Command) Start(t testing.TB, stdout io.Writer) *Background {
	t.Helper()
	cmd := c.prepare(t)
	cmd.Stdout = stdout
	return StartProgram(t, cmd)
}

// StartProgram runs any program, such as a proxy.
func StartProgram(t testing.TB, cmd *exec.Cmd) *Background {
	t.Helper()
	dieWithParent(cmd)
	b := &Background{t: t, cmd: cmd, log: transcript{grew: make(chan struct{}, 1)}, exited: make(chan struct{})}
	if b.cmd.Stderr = &b.log; b.cmd.Stdout == nil {
		b.cmd.Stdout = &b.log
	}
	if err := b.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(b.exited)
		_ = b.cmd.Wait() // Wait reports the exit code
	}()
	t.Cleanup(func() {
		if b.Kill(); t.Failed() {
			t.Logf("the log of %q:\n%s", cmd.Args, b.Log())
		}
	})
	return b
}

// Log returns all that the command has printed.
func (b *Background) Log() string { return b.log.String() }

// AwaitLog waits until the command has printed a text that many times.
func (b *Background) AwaitLog(text string, times int) {
	b.t.Helper()
	for timeout := time.After(patience); strings.Count(b.Log(), text) < times; {
		select {
		case <-b.log.grew:
		case <-timeout:
			b.t.Fatalf("the command did not print %q %d times", text, times)
		}
	}
}

// Terminate sends SIGTERM.
func (b *Background) Terminate() { b.signal(syscall.SIGTERM) }

// Interrupt sends what Ctrl-C does.
func (b *Background) Interrupt() { b.signal(os.Interrupt) }

// Kill ends the command as kill -9 does.
func (b *Background) Kill() {
	b.signal(os.Kill)
	b.Wait()
}

func (b *Background) signal(signal os.Signal) {
	_ = b.cmd.Process.Signal(signal) // it may have ended
}

// Wait returns the exit code.
func (b *Background) Wait() int {
	b.t.Helper()
	select {
	case <-b.exited:
	case <-time.After(patience):
		b.t.Fatal("the command did not end")
	}
	return b.cmd.ProcessState.ExitCode()
}

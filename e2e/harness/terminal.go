package harness

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// Terminal is a command that runs on a terminal of its own.
type Terminal struct {
	t      testing.TB
	cmd    *exec.Cmd
	device *os.File
	screen string
}

// OnTerminal starts the command on a pseudo-terminal. It is killed if it outlasts the test's patience.
func (c Command) OnTerminal(t testing.TB) *Terminal {
	t.Helper()
	cmd := c.prepare(t)
	cmd.Stdin = nil
	device, err := pty.Start(cmd)
	if err != nil {
		t.Fatal(err)
	}
	timeout := time.AfterFunc(patience, func() { _ = cmd.Process.Kill() })
	t.Cleanup(func() {
		timeout.Stop()
		_, _, _ = cmd.Process.Kill(), cmd.Wait(), device.Close() // it has usually ended already
	})
	return &Terminal{t: t, cmd: cmd, device: device}
}

// read adds output to the screen, and reports whether more may come.
func (s *Terminal) read() bool {
	chunk := make([]byte, 4096)
	n, err := s.device.Read(chunk)
	s.screen += strings.ReplaceAll(string(chunk[:n]), "\r", "")
	return err == nil
}

// Expect waits until the command has printed a text, and returns all that it printed.
func (s *Terminal) Expect(text string) string {
	s.t.Helper()
	for more := true; !strings.Contains(s.screen, text); more = s.read() {
		if !more {
			s.t.Fatalf("the command ended without printing %q:\n%s", text, s.screen)
		}
	}
	return s.screen
}

// Type presses keys: "\n" is Enter and "\x03" is Ctrl-C.
func (s *Terminal) Type(keys string) {
	s.t.Helper()
	if _, err := s.device.WriteString(keys); err != nil {
		s.t.Fatal(err)
	}
}

// End waits for the command to end with an exit code, and returns all that it printed.
func (s *Terminal) End(exitCode int) string {
	s.t.Helper()
	for s.read() {
	}
	if err := s.cmd.Wait(); s.cmd.ProcessState.ExitCode() != exitCode {
		s.t.Fatalf("the command ended with %v, not %d:\n%s", err, exitCode, s.screen)
	}
	return s.screen
}

package harness

import (
	"net/http"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// Hub is a "parley serve" with a data folder of its own.
type Hub struct {
	// URL is where the hub listens, with no slash at the end.
	URL string
	// Data is the data folder.
	Data string
	// DatabaseURL, when set before the hub starts, is where it and its commands keep their data instead.
	DatabaseURL string
	// Program, when set, runs the next start and the hub's commands instead of the program under test.
	Program string
	// Env holds NAME=value entries for the next start.
	Env []string
	// SetupLink is the one that the latest start printed, or "".
	SetupLink string

	t       testing.TB
	flags   []string
	http    *http.Client
	log     transcript
	process *exec.Cmd
	exited  chan error
	admin   *Client
}

// New returns a hub that has not started, for the given flags of serve. Rate
// limits are off unless the flags set them. The hub is stopped when the test
// ends, and its log is shown if the test failed.
func New(t testing.TB, flags ...string) *Hub {
	h := &Hub{t: t, flags: flags, Data: t.TempDir(), log: transcript{grew: make(chan struct{}, 1)}}
	h.http = &http.Client{
		Timeout:       patience,
		Transport:     &http.Transport{MaxIdleConnsPerHost: 64},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	t.Cleanup(func() {
		h.Stop()
		if t.Failed() {
			t.Logf("the hub's log:\n%s", h.Log())
		}
	})
	return h
}

// Start returns a New hub that is listening on a free loopback port.
func Start(t testing.TB, flags ...string) *Hub {
	t.Helper()
	h := New(t, flags...)
	h.Restart()
	return h
}

var (
	listening = regexp.MustCompile(`Parley is listening on (https?://\S+)\s`)
	setupLink = regexp.MustCompile(`\S+/setup\?token=\S+`)
)

// Restart stops the hub if it runs, and starts it on the same port and data.
func (h *Hub) Restart() {
	h.t.Helper()
	h.Stop()
	listen := "127.0.0.1:0"
	if h.URL != "" {
		_, listen, _ = strings.Cut(h.URL, "://")
	}
	command := h.Command(slices.Concat([]string{"serve", "--listen", listen}, h.flags)...)
	command.Env = append([]string{"PARLEY_RATE_LIMIT=0", "PARLEY_ANONYMOUS_RATE_LIMIT=0"}, h.Env...)
	command.Dir = h.Data
	process, exited, earlier := command.prepare(h.t), make(chan error, 1), len(h.Log())
	process.Stdout, process.Stderr = &h.log, &h.log
	if err := process.Start(); err != nil {
		h.t.Fatal(err)
	}
	h.process, h.exited = process, exited
	go func() { exited <- process.Wait() }()

	for timeout := time.After(patience); ; {
		printed := h.Log()[earlier:]
		if match := listening.FindStringSubmatch(printed); match != nil {
			h.URL, h.SetupLink = match[1], setupLink.FindString(printed)
			return
		}
		select {
		case <-h.log.grew:
		case err := <-exited:
			h.process = nil
			h.t.Fatalf("the hub ended before it listened: %v", err)
		case <-timeout:
			h.t.Fatal("the hub did not start listening")
		}
	}
}

// Stop asks a running hub to stop, as a service manager does, and fails the test unless it exits cleanly.
func (h *Hub) Stop() {
	h.t.Helper()
	if h.process == nil {
		return
	}
	h.http.CloseIdleConnections()
	_ = h.process.Process.Signal(syscall.SIGTERM) // if it has crashed, its exit says so
	select {
	case err := <-h.exited:
		h.process = nil
		if err != nil {
			h.t.Errorf("the hub did not exit cleanly: %v", err)
		}
	case <-time.After(patience):
		h.t.Error("the hub did not stop when asked")
		h.Kill()
	}
}

// Kill ends the running hub as kill -9 does.
func (h *Hub) Kill() {
	h.t.Helper()
	if err := h.process.Process.Kill(); err != nil {
		h.t.Errorf("kill the hub: %v", err)
	}
	<-h.exited
	h.process = nil
	h.http.CloseIdleConnections()
}

// Through returns the hub as callers reach it at another address, or over TLS. It only makes clients.
func (h *Hub) Through(url string, transport *http.Transport) *Hub {
	client := *h.http
	client.Transport = transport
	h.t.Cleanup(client.CloseIdleConnections)
	return &Hub{URL: url, Data: h.Data, t: h.t, http: &client}
}

// Log returns all that the hub has printed, in every run.
func (h *Hub) Log() string { return h.log.String() }

// Command returns a command on the hub's data folder.
func (h *Hub) Command(args ...string) Command {
	if h.DatabaseURL != "" {
		return Command{Program: h.Program, Args: slices.Concat(args, []string{"--database-url", h.DatabaseURL})}
	}
	return Command{Program: h.Program, Args: slices.Concat(args, []string{"--data", h.Data})}
}

// transcript collects a process's output while it runs.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
	grew chan struct{}
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	select {
	case t.grew <- struct{}{}:
	default:
	}
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// PID is the process id of the running hub.
func (h *Hub) PID() int { return h.process.Process.Pid }

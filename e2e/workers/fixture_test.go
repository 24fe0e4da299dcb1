//go:build unix

// Package workers tests "parley worker" as a program, against a real hub.
package workers

import (
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

func TestMain(m *testing.M) { harness.Main(m) }

// pair is a new requester and a new worker identity on a hub.
type pair struct {
	t                 *testing.T
	hub               *harness.Hub
	handle            string
	requester, worker *harness.Client
}

var pairs atomic.Int64

// stories runs each story with a pair of its own, beside the others.
func stories(t *testing.T, h *harness.Hub, all map[string]func(*testing.T, *pair)) {
	h.Admin()
	for name, story := range all {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			story(t, newPair(t, h))
		})
	}
}

func newPair(t *testing.T, h *harness.Hub) *pair {
	p := &pair{t: t, hub: h, handle: fmt.Sprint("worker-", pairs.Add(1))}
	for _, handle := range []string{p.handle, "for-" + p.handle} {
		h.Admin().In(t).Do("POST", "/v1/identities", hub.IdentityInput{Handle: handle}).Want(201)
	}
	p.requester, p.worker = p.key("for-"+p.handle, false), p.key(p.handle, false)
	return p
}

// supervisedPair returns a pair on a new hub whose worker's key is supervised, and an admin's session for forms.
func supervisedPair(t *testing.T) (*pair, *harness.Client) {
	h := harness.Start(t)
	h.AddUser(harness.AdminEmail, models.Admin)
	form := h.Client("").With("Content-Type", "application/x-www-form-urlencoded")
	session := form.Do("POST", "/login", url.Values{"email": {harness.AdminEmail}, "password": {harness.Password}}.Encode()).Want(303)
	cookie, _, _ := strings.Cut(session.Header.Get("Set-Cookie"), ";")
	p := newPair(t, h)
	p.worker = p.key(p.handle, true)
	return p, form.With("Cookie", cookie)
}

// decider returns a function that decides, in order, the approvals that a worker waits for.
func decider(worker *harness.Background, admin *harness.Client) func(decisions ...string) {
	decided := 0
	return func(decisions ...string) {
		for _, decision := range decisions {
			worker.AwaitLog("/approvals/apr_", decided+1)
			admin.Do("POST", regexp.MustCompile(`/approvals/apr_\w+`).FindAllString(worker.Log(), -1)[decided], "decision="+decision).Want(303)
			decided++
		}
	}
}

func (p *pair) key(handle string, supervised bool) *harness.Client {
	in := models.KeyInput{Identities: []string{handle}, Supervised: supervised, Permissions: models.DefaultPermissions}
	return p.hub.Client(harness.Decode[struct {
		Secret string `json:"secret"`
	}](p.hub.Admin().In(p.t).Do("POST", "/v1/keys", in).Want(201)).Secret).In(p.t)
}

func (p *pair) start(args ...string) *harness.Background {
	return p.hub.StartWorker(p.t, p.worker, args...)
}

// script starts a worker whose command is a shell script.
func (p *pair) script(script string, flags ...string) *harness.Background {
	return p.start(append(flags, "--", "sh", "-c", script)...)
}

func (p *pair) send(text string) *models.TaskView {
	return p.requester.Send(p.handle, harness.Text(text))
}

func (p *pair) followUp(task *models.TaskView, text string) {
	message := harness.Text(text)
	message.TaskID = task.ID
	p.requester.Send(p.handle, message)
}

// want waits for the turn's end, and checks the state, all the artifacts' text, and part of the status message.
func (p *pair) want(task *models.TaskView, state models.State, output, said string) *models.TaskView {
	p.t.Helper()
	task = p.requester.Await(task.ID)
	if task.Status.State != state || outputOf(task) != output || !strings.Contains(saidIn(task), said) {
		p.t.Fatalf("got %s, output %.200q, message %q; want %s, %.200q, %q", task.Status.State, outputOf(task), saidIn(task), state, output, said)
	}
	return task
}

// awaitOutput waits until a running task shows exactly this output.
func (p *pair) awaitOutput(task *models.TaskView, output string) {
	p.t.Helper()
	for timeout := time.After(30 * time.Second); outputOf(p.requester.Task(task.ID)) != output; {
		select {
		case <-time.After(20 * time.Millisecond):
		case <-timeout:
			p.t.Fatalf("the output never was %q", output)
		}
	}
}

func outputOf(task *models.TaskView) (text string) {
	for _, artifact := range task.Artifacts {
		text += models.TextOf(artifact.Parts, "")
	}
	return text
}

func saidIn(task *models.TaskView) string {
	if task.Status.Message == nil {
		return ""
	}
	return models.TextOf(task.Status.Message.Parts, "")
}

// pipe is a named pipe between a test and a script.
type pipe struct {
	t    *testing.T
	path string
}

func newPipe(t *testing.T) pipe {
	p := pipe{t, filepath.Join(t.TempDir(), "pipe")}
	if err := syscall.Mkfifo(p.path, 0o600); err != nil {
		t.Fatal(err)
	}
	return p
}

// String is the path as a shell word.
func (p pipe) String() string { return "'" + p.path + "'" }

// release lets a script that reads the pipe go on.
func (p pipe) release() {
	if err := os.WriteFile(p.path, []byte("\n"), 0); err != nil {
		p.t.Fatal(err)
	}
}

// held waits until a process holds the pipe for writing, and returns a wait for the end of all that do.
func (p pipe) held() (awaitEnd func()) {
	file, err := os.Open(p.path)
	if err != nil {
		p.t.Fatal(err)
	}
	return func() {
		defer file.Close()
		_ = file.SetReadDeadline(time.Now().Add(30 * time.Second)) // not every system has deadlines for pipes
		if _, err := io.ReadAll(file); err != nil {
			p.t.Fatalf("a child process lives on: %v", err)
		}
	}
}

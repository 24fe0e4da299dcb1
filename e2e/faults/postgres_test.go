//go:build unix

package faults

import (
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"parley/e2e/harness"
)

// postgres is a server of the test's own, which syncs to disk and listens only on a Unix socket.
type postgres struct {
	t              *testing.T
	programs, home string
	owner          *syscall.Credential
	server         *harness.Background
	hubs           []*harness.Hub
}

func startPostgres(t *testing.T) *postgres {
	t.Helper()
	p := newPostgres(t)
	p.run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-locale", "--no-sync")
	p.start()
	return p
}

// newPostgres returns a server that has a folder and no data yet.
func newPostgres(t *testing.T) *postgres {
	t.Helper()
	p := &postgres{t: t, programs: findPostgres(t)}
	var err error
	// The path of a socket must be short, and another user must be able to reach it.
	p.home, err = os.MkdirTemp("", "parley-pg-")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(p.home)) })
	if os.Geteuid() == 0 { // the server refuses to run as root
		nobody, err := user.Lookup("nobody")
		must(t, err)
		uid, _ := strconv.Atoi(nobody.Uid) // always decimal on Unix
		gid, _ := strconv.Atoi(nobody.Gid)
		p.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		must(t, os.Chown(p.home, uid, gid))
	}
	return p
}

// findPostgres returns the folder of the server's programs.
func findPostgres(t *testing.T) string {
	t.Helper()
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/pg_ctl") // the pattern is valid
	if onPath, err := exec.LookPath("pg_ctl"); err == nil {
		found = append(found, onPath)
	}
	if len(found) == 0 {
		const why = "this test needs PostgreSQL's initdb and pg_ctl, on PATH or under /usr/lib/postgresql"
		if os.Getenv("CI") != "" {
			t.Fatal(why)
		}
		t.Skip("skipped: " + why)
	}
	program, err := filepath.EvalSymlinks(found[len(found)-1])
	must(t, err)
	return filepath.Dir(program)
}

func (p *postgres) url() string { return "postgres://postgres@/postgres?host=" + p.home }

func (p *postgres) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(p.programs, program), args...)
	cmd.Dir, cmd.Env = p.home, []string{"PGDATA=" + filepath.Join(p.home, "data")}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: p.owner}
	return cmd
}

func (p *postgres) run(program string, args ...string) {
	p.t.Helper()
	if output, err := p.command(program, args...).CombinedOutput(); err != nil {
		p.t.Fatalf("%s: %v\n%s", program, err, output)
	}
}

// start runs the server as the test's child, so that it cannot outlive the test.
func (p *postgres) start() {
	p.t.Helper()
	p.server = harness.StartProgram(p.t, p.command("postgres", "-k", p.home, "-c", "listen_addresses=", "-c", "fsync=on", "-c", "shared_buffers=16MB"))
	p.t.Cleanup(func() {
		for _, h := range p.hubs {
			h.Stop()
		}
		p.crash()
	})
	p.server.AwaitLog("database system is ready to accept", 1)
}

// crash ends every process of the server with no checkpoint, so that the next start must replay its log.
func (p *postgres) crash() {
	p.t.Helper()
	if p.server != nil {
		p.run("pg_ctl", "stop", "--mode=immediate", "--no-wait")
		p.server.Wait()
		p.server = nil
	}
}

// startHub starts one more hub on the server.
func (p *postgres) startHub() *harness.Hub {
	p.t.Helper()
	h := harness.New(p.t)
	h.DatabaseURL, p.hubs = p.url(), append(p.hubs, h)
	h.Restart()
	return h
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

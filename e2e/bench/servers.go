//go:build linux

package main

import (
	"bufio"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	_ "github.com/mattn/go-sqlite3"
)

const (
	adminEmail    = "admin@example.com"
	adminPassword = "a-password-for-the-benchmark"
)

// server is a process under measurement.
type server struct {
	address string
	process *exec.Cmd
	// startedIn is how long it took to listen.
	startedIn time.Duration
	*data
}

// data is where a server keeps its tasks, and the keys that open it.
type data struct {
	dir, file string
	// flags tell Parley where that is.
	flags      []string
	alice, bob string
}

func launch(d *data, program string, args ...string) *server {
	s, began := &server{data: d, process: exec.Command(program, args...)}, time.Now()
	s.process.SysProcAttr, s.process.Stderr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}, os.Stderr
	printed := must(s.process.StdoutPipe())
	check(s.process.Start())
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		if _, address, ok := strings.Cut(lines.Text(), "listening on http://"); ok {
			s.address, s.startedIn = address, time.Since(began)
			go func() { _, _ = io.Copy(io.Discard, printed) }()
			return s
		}
	}
	check(errors.New(program + " ended before it listened"))
	return nil
}

func (s *server) stop() {
	check(s.process.Process.Signal(syscall.SIGTERM))
	_ = s.process.Wait() // the peer dies of the signal
}

// close stops the server and deletes its data.
func (s *server) close() {
	s.stop()
	check(os.RemoveAll(s.dir))
}

func newData() *data {
	dir := must(os.MkdirTemp("", "parley-bench-"))
	return &data{dir: dir, file: filepath.Join(dir, "parley.db"), flags: []string{"--data", dir}}
}

func (d *data) command(args ...string) string {
	command := exec.Command(*binary, append(args, d.flags...)...)
	command.Stdin, command.Stderr = strings.NewReader(adminPassword), os.Stderr
	return strings.TrimSpace(string(must(command.Output())))
}

// furnish adds alice, bob, their keys and an admin.
func (d *data) furnish() *data {
	d.command("identity", "add", "alice")
	d.command("identity", "add", "bob")
	d.command("user", "add", adminEmail, "--role", "admin", "--password-stdin")
	d.alice, d.bob = d.command("key", "add", "--identity", "alice"), d.command("key", "add", "--identity", "bob")
	return d
}

// serve starts Parley as it is shipped, but for the limits on rate, backlog and connections.
func (d *data) serve() *server {
	return d.serveWith("--rate-limit", "0", "--max-backlog", "0", "--max-connections", "0")
}

func (d *data) serveWith(flags ...string) *server {
	return launch(d, *binary, slices.Concat([]string{"serve", "--listen", "127.0.0.1:0"}, flags, d.flags)...)
}

func startParley() *server { return newData().furnish().serve() }

// startPeer starts the official server, whose executor is to create or to complete each task.
func startPeer(executor string) *server {
	d := newData()
	return launch(d, "node", "e2e/bench/peer/server.mjs", d.file, executor)
}

func (d *data) open() *sql.DB { return must(sql.Open("sqlite3", d.file+"?_busy_timeout=10000")) }

// checkStored compares the acknowledged tasks with the stored ones.
func checkStored(db *sql.DB, acknowledged int) {
	defer db.Close()
	var stored int
	check(db.QueryRow("SELECT count(*) FROM tasks").Scan(&stored))
	if stored != acknowledged {
		check(fmt.Errorf("%d tasks were acknowledged and %d are stored", acknowledged, stored))
	}
}

// usage returns the process's resident memory in MiB and the processor time that it has used.
func (s *server) usage() (mib float64, cpu time.Duration) {
	stat := strings.Fields(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.process.Process.Pid)))))
	field := func(n int) int { return must(strconv.Atoi(stat[n-1])) }
	return float64(field(24)*os.Getpagesize()) / (1 << 20), time.Duration(field(14)+field(15)) * 10 * time.Millisecond
}

// peakMemory returns the most resident memory that the process has had, in MiB.
func (s *server) peakMemory() float64 {
	_, rest, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid)))), "VmHWM:")
	return float64(must(strconv.Atoi(strings.Fields(rest)[0]))) / 1024
}

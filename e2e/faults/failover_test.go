//go:build unix

package faults

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"parley/e2e/harness"
	"parley/models"
)

// startStandby starts a server that follows this one by streaming replication.
func (p *postgres) startStandby() *postgres {
	p.t.Helper()
	standby := newPostgres(p.t)
	standby.run("pg_basebackup", "--dbname", p.url(), "--pgdata", "data", "--write-recovery-conf", "--checkpoint=fast", "--no-sync")
	standby.start()
	return standby
}

func (p *postgres) sql(statements ...string) {
	p.t.Helper()
	for _, statement := range statements {
		p.run("psql", "--dbname", p.url(), "--command", statement)
	}
}

// The old primary stays up and keeps its connections, but takes no more writes and hears of none.
func TestAHubFindsTheNewPrimary(t *testing.T) {
	t.Parallel()
	old := startPostgres(t)
	next := old.startStandby()
	old.sql("ALTER SYSTEM SET synchronous_standby_names = '*'", "ALTER SYSTEM SET synchronous_commit = 'remote_apply'", "SELECT pg_reload_conf()")
	name := filepath.Join(old.home, "primary") // it stands for a DNS name or an address that is moved
	must(t, os.Symlink(old.home, name))

	hubs := map[string]*harness.Hub{}
	for _, hosts := range []string{old.home + "," + next.home, next.home + "," + old.home, name} {
		h := harness.New(t)
		h.DatabaseURL, hubs[hosts] = "postgres://postgres@/postgres?host="+hosts, h
		h.Restart()
	}
	key := hubs[name].Agent(requester).Key
	hubs[name].AddIdentity(worker)
	var before *models.TaskView
	for _, h := range hubs { // each has connections for reading too
		before = h.Client(key).Task(h.Client(key).Send(worker, harness.Text("before")).ID)
	}

	old.sql("ALTER SYSTEM SET default_transaction_read_only = on", "SELECT pg_reload_conf()")
	for _, h := range hubs {
		sendUntil(t, h.Client(key), "a write is refused", func(a answer) bool { return a.is(models.Unavailable) })
		h.Client(key).Task(before.ID) // reads go on while there is no primary
	}
	next.run("pg_ctl", "promote")
	must(t, os.Remove(name))
	must(t, os.Symlink(next.home, name))

	for _, h := range hubs {
		alice := h.Client(key)
		sendUntil(t, alice, "a write is taken", func(a answer) bool { return !a.is(models.Unavailable) })
		after := alice.Send(worker, harness.Text("after"))
		for range 8 { // more often than it has connections
			alice.Task(after.ID)
		}
		alice.Task(before.ID)
		h.Client("").Do("GET", "/readyz", nil).Want(200)
	}
}

func sendUntil(t *testing.T, c *harness.Client, what string, holds func(answer) bool) {
	t.Helper()
	deadline, beat := time.After(time.Minute), time.Tick(10*time.Millisecond)
	for !holds(answer{body: c.RPC(worker, harness.SendCall(harness.Text("during"))).Body}) {
		select {
		case <-beat:
		case <-deadline:
			t.Fatalf("it never happened that %s", what)
		}
	}
}

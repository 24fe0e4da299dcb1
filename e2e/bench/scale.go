//go:build linux

package main

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"parley/models"
	"parley/models/hub"
)

const (
	seedTasks      = 10_000
	seedIdentities = 1000
	// copyShift spreads the copies of the seed over the last 25 days.
	copyShift = 6 * time.Hour
)

// filled is a running hub that holds many tasks.
type filled struct {
	*client
	session string
	// start is the median time that the hub takes to start.
	start time.Duration
	// middle is half-way down alice's list, and ids are some of her tasks.
	middle models.Position
	ids    []string
}

func fill(copies int) *filled {
	d, f := newData().furnish(), &filled{}
	d.seed(copies)
	db := d.open()
	multiply(db, copies)
	check(db.QueryRow("SELECT status_at, seq FROM tasks WHERE seq = ?", seedTasks*copies/2).Scan(&f.middle.At, &f.middle.Seq))
	f.ids = column(db, "SELECT id FROM tasks WHERE seq IN (SELECT seq FROM tasks WHERE worker = 'bob' ORDER BY random() LIMIT 1000)")
	check(db.Close())
	syscall.Sync() // or the first commits would wait for all of that to reach the disk
	var starts []time.Duration
	for range 9 {
		s := d.serve()
		starts = append(starts, s.startedIn)
		s.stop()
	}
	f.start = summarise(starts, time.Second).p50
	f.client = &client{server: d.serve()}
	f.session = f.signIn()
	return f
}

// scale times single requests to a large hub and a small one, turn by turn.
func scale() {
	large, small := fill(100), fill(1)
	defer large.close()
	defer small.close()
	// Only now, since a hub closes a connection that sends nothing for 10 s.
	large.client, small.client = large.connect(), small.connect()
	compare := func(work string, large, small time.Duration) {
		report("1,000,000 tasks: "+work, millis(large), "10,000: "+millis(small), large.Seconds()/small.Seconds())
	}
	clock := func(work string, times int, step func(*filled)) {
		var took [2][]time.Duration
		for range times {
			for n, f := range []*filled{large, small} {
				began := time.Now()
				step(f)
				took[n] = append(took[n], time.Since(began))
			}
		}
		compare(work, summarise(took[0], time.Second).p50, summarise(took[1], time.Second).p50)
	}
	compare("start", large.start, small.start)
	clock("send", 500, func(f *filled) { f.send() })
	clock("claim", 500, func(f *filled) { f.claim() })
	clock("get", 500, func(f *filled) { f.get(f.ids[rand.IntN(len(f.ids))], "quarterly") })
	clock("first list page", 21, func(f *filled) { f.do("GET /v1/a2a/tasks", bearer(f.alice), "", "tsk_") })
	clock("deep list page", 21, func(f *filled) { f.do("GET /v1/a2a/tasks?pageToken="+f.middle.Token(), bearer(f.alice), "", "tsk_") })
	for _, path := range []string{
		"/", "/tasks", "/tasks/ID", "/agents", "/agents/bob", "/compose", "/approvals", "/admin/identities", "/admin/audit",
		"/tasks?q=quarterly", "/tasks?q=quarterly&agent=agent-7", "/tasks?q=nowhere",
	} {
		clock("`"+path+"`", 9, func(f *filled) { f.do("GET "+strings.Replace(path, "ID", f.ids[0], 1), f.session, "", "</html>") })
	}
	compare(fmt.Sprintf("erase, in files of %s and %s", large.fileSize(), small.fileSize()), large.erase(), small.erase())
}

func (f *filled) fileSize() string { return models.FormatBytes(must(os.Stat(f.file)).Size()) }

// erase times one erasure, which rewrites the data file.
func (f *filled) erase() time.Duration {
	admin := bearer(f.command("key", "add", "--permission", "admin"))
	c, began := f.connect(), time.Now() // the other connection may have been idle for too long
	if reply := c.do("POST /v1/tasks/"+f.ids[0]+"/erase", admin, "", "parley/erasedAt"); bytes.Contains(reply, []byte("purging")) {
		check(errors.New("the data file was not rewritten"))
	}
	return time.Since(began)
}

// seed runs whole tasks through the hub: half from alice to bob, and half among the other identities.
func (d *data) seed(copies int) {
	ctx, back := context.Background(), time.Duration(copies-1)*copyShift+time.Minute
	h := must(hub.Open(ctx, hub.Options{DataDir: d.dir, Now: func() time.Time { return time.Now().Add(-back) }}))
	defer func() { check(h.Close()) }()
	as := func(handle string) models.Actor {
		actor := models.Operator()
		actor.As = handle
		return actor
	}
	agent := func(n int) string { return "agent-" + strconv.Itoa(n%(seedIdentities-2)) }
	inParallel(seedIdentities-2, func(n int) { must(h.CreateIdentity(ctx, models.Operator(), hub.IdentityInput{Handle: agent(n)})) })
	inParallel(seedTasks, func(n int) {
		from, to := "alice", "bob"
		if n%2 == 1 {
			from, to = agent(n/2), agent(n/2+1)
		}
		message := models.Message{MessageID: models.NewID("msg", 0), Role: models.RoleUser, Parts: []models.Part{models.TextPart(prose(n))}}
		must(h.Send(ctx, as(from), hub.SendRequest{SendInput: models.SendInput{To: to, Message: message}}))
		claimed := must(h.Claim(ctx, as(to), hub.ClaimInput{}))
		result := models.Chunk{Artifact: models.Artifact{Parts: []models.Part{models.TextPart("done")}}}
		must(h.Update(ctx, as(to), models.UpdateInput{TaskID: claimed.Task.ID, LeaseID: claimed.Lease.ID, State: models.Completed, Artifacts: []models.Chunk{result}}))
	})
	awaitIndex(ctx, h)
}

// awaitIndex brings the search index up to date, which a search does, so that no hub does that while it is measured.
func awaitIndex(ctx context.Context, h *hub.Hub) {
	for behind := true; behind; {
		behind = must(h.Tasks(ctx, models.Operator(), hub.ListRequest{TaskQuery: models.TaskQuery{Search: "report"}})).Behind
	}
}

func inParallel(count int, step func(n int)) {
	var running sync.WaitGroup
	for first := range manyConnections {
		running.Go(func() {
			for n := first; n < count; n += manyConnections {
				step(n)
			}
		})
	}
	running.Wait()
}

// multiply copies the seed's rows under new ids and later times, which is far quicker than sending them.
func multiply(db *sql.DB, copies int) {
	db.SetMaxOpenConns(1)
	must(db.Exec("PRAGMA cache_size = -1000000; PRAGMA journal_mode = OFF; BEGIN"))
	for _, table := range []string{"tasks", "messages", "chunks", "steps", "events", "audit", "outcomes"} {
		must(db.Exec("CREATE TEMP TABLE seed AS SELECT * FROM " + table))
		columns := column(db, "SELECT name FROM pragma_table_info('"+table+"')")
		values := make([]string, len(columns))
		for n, name := range columns {
			values[n] = shifted(name)
		}
		for n := 1; n < copies; n++ {
			must(db.Exec("INSERT INTO "+table+" SELECT "+strings.Join(values, ", ")+" FROM seed", n))
		}
		must(db.Exec("DROP TABLE seed"))
	}
	must(db.Exec("UPDATE tallies SET tasks = tasks * ?", copies))
	must(db.Exec("INSERT INTO search (docid, tokens) SELECT task_seq, (body ->> '$.parts[0].text') || ' done' FROM messages WHERE task_seq > ? ORDER BY task_seq", seedTasks))
	must(db.Exec("UPDATE search_cursor SET message_seq = (SELECT max(seq) FROM messages), chunk_seq = (SELECT max(seq) FROM chunks)"))
	must(db.Exec("COMMIT; PRAGMA journal_mode = WAL"))
}

// shifted is a column's value in copy number ?1.
func shifted(name string) string {
	switch name {
	case "seq", "cursor":
		return fmt.Sprintf("%s + ?1 * (SELECT max(%[1]s) FROM seed)", name)
	case "task_seq":
		return fmt.Sprintf("iif(task_seq = 0, 0, task_seq + ?1 * %d)", seedTasks)
	case "id", "task_id", "context_id", "message_id":
		return fmt.Sprintf("iif(%s = '', '', substr(%[1]s, 1, 4) || printf('%%03d', ?1) || substr(%[1]s, 8))", name)
	case "created_at", "status_at", "occurred_at", "at", "hour":
		return fmt.Sprintf("%s + ?1 * %d", name, copyShift.Microseconds())
	}
	return "seed." + name
}

func column(db *sql.DB, query string) (values []string) {
	rows, err := db.Query(query)
	check(err)
	defer rows.Close()
	for rows.Next() {
		var value string
		check(rows.Scan(&value))
		values = append(values, value)
	}
	check(rows.Err())
	return values
}

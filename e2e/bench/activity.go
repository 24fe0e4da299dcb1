//go:build linux

package main

import (
	"crypto/rand"
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// The fleet is 25 identities, each with 4 machines that have a key and run 5 tasks at once.
const (
	fleetSize          = 500
	workersPerIdentity = 20
	workersPerKey      = 5
	postEvery          = 500 * time.Millisecond
	openPages          = 20
	// settling is not timed: connections open in it, and the hub finishes what the last turn left.
	settling = time.Second
)

// fleetWorker is a coding agent's worker in the middle of a task.
type fleetWorker struct {
	key   string
	lease lease
	// posts counts its updates, and entries those that began a new entry.
	posts, entries int
}

// besideActivity times alice's sends alone, and while a fleet posts activity that people watch.
// A p99 differs much between runs, so the two take turns on one hub and each pools its samples.
func besideActivity() {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8)) // as in badNeighbour
	d := newData().furnish()
	n := &neighbour{admin: bearer(d.command("key", "add", "--permission", "admin")), server: d.serveWith("--max-backlog", "0")}
	defer n.close()
	fleet, session := n.startFleet(), n.signIn()
	send := func(length time.Duration) []time.Duration { return n.timeSends(length, func() {}) }
	var alone, beside []time.Duration
	var posts, frames int
	var busy, cpu time.Duration
	for range 2 * *runs {
		send(settling)
		alone = append(alone, send(*duration)...)

		posted, stopPosting := n.postActivity(fleet)
		framed, closePages := n.watchFleet(session, fleet)
		send(settling)
		began, postedBefore, framedBefore := time.Now(), posted.Load(), framed.Load()
		_, cpuBefore := n.usage()
		beside = append(beside, send(*duration)...)
		_, cpuAfter := n.usage()
		busy, cpu = busy+time.Since(began), cpu+cpuAfter-cpuBefore
		posts, frames = posts+int(posted.Load()-postedBefore), frames+int(framed.Load()-framedBefore)
		closePages()
		stopPosting()
	}
	n.checkActivityStored(fleet)
	with, without := summarise(beside, busy), summarise(alone, busy)
	report(fmt.Sprintf("Sends beside %d workers that post activity twice a second, with %d pages open", fleetSize, openPages),
		"p50 "+millis(with.p50)+", p99 "+millis(with.p99), "alone: p50 "+millis(without.p50)+", p99 "+millis(without.p99), with.p99.Seconds()/without.p99.Seconds())
	report("What the hub did meanwhile", fmt.Sprintf("%.0f posts/s, %.0f sends/s, %.1f updates of a page/s, %.0f %% of a core",
		float64(posts)/busy.Seconds(), with.rate, float64(frames)/openPages/busy.Seconds(), cpu.Seconds()/busy.Seconds()*100), "", 0)
}

// startFleet has each worker claim a task of its own.
func (n *neighbour) startFleet() []*fleetWorker {
	n.addIdentities(fleetSize / workersPerIdentity)
	c := n.connect()
	defer c.hangUp()
	fleet, key := make([]*fleetWorker, fleetSize), ""
	for number := range fleet {
		handle := fmt.Sprint("agent-", number/workersPerIdentity)
		if number%workersPerKey == 0 {
			key = bearer(after(c.do("POST /v1/keys", n.admin, `{"identities":["`+handle+`"]}`), `"secret":"`))
		}
		request, body := messageTo(handle, textParts(text), "")
		c.do(request, bearer(n.bob), body, "TASK_STATE_SUBMITTED")
		reply := c.do("POST /v1/a2a/claims", key, `{"leaseSeconds":3600}`, "TASK_STATE_WORKING")
		fleet[number] = &fleetWorker{key: key, lease: lease{after(reply, `"task":{"id":"`), after(reply, `"lease":{"id":"`)}}
	}
	return fleet
}

// postActivity sets the fleet to work, evenly spread in time, until stop is called.
func (n *neighbour) postActivity(fleet []*fleetWorker) (posted *atomic.Int64, stop func()) {
	posted = new(atomic.Int64)
	var stopped atomic.Bool
	var running sync.WaitGroup
	began := time.Now()
	for number, w := range fleet {
		running.Go(func() {
			due := began.Add(postEvery * time.Duration(number) / fleetSize)
			time.Sleep(time.Until(due))
			c, waiting := n.connect(), n.connect()
			defer c.hangUp()
			defer waiting.hangUp()
			waiting.write("GET /v1/a2a/tasks/"+w.lease.taskID+"?waitSeconds=55&historyLength=0", w.key, "") // a worker listens for a cancel
			for !stopped.Load() {
				c.do("POST /v1/a2a/tasks/"+w.lease.taskID, w.key+"\r\nIdempotency-Key: "+rand.Text(),
					`{"state":"TASK_STATE_WORKING","leaseId":"`+w.lease.id+`","activity":[`+w.nextEntry(number)+`]}`, w.lease.id)
				posted.Add(1)
				due = due.Add(postEvery)
				time.Sleep(time.Until(due))
			}
		})
	}
	return posted, func() { stopped.Store(true); running.Wait() }
}

// toolOutput is the 1 kB that a command prints.
var toolOutput = strings.Repeat(`ok  \texample.com/reports/quarterly/board\t0.412s\n`, 20)

// nextEntry goes round a thought, a tool call that begins, and the same call with its output. Workers start at different places in that round.
func (w *fleetWorker) nextEntry(start int) string {
	step := (start + w.posts) % 3
	if step != 2 || w.posts == 0 {
		w.entries++
	}
	w.posts++
	const call = `"kind":"tool","title":"go test ./...","input":{"command":"go test ./..."},`
	members := [...]string{
		`"kind":"thought","title":"Checking the figures","output":"` + text + `"`,
		call + `"status":"in_progress"`,
		call + `"status":"completed","output":"` + toolOutput + `"`,
	}
	return fmt.Sprintf(`{"id":"k3vq7mzt2a-%d",%s}`, w.entries, members[step])
}

// watchFleet opens 12 pages of the fleet's tasks, 4 of the task list and 4 of the overview. Each must get updates before closeAll.
func (n *neighbour) watchFleet(session string, fleet []*fleetWorker) (frames *atomic.Int64, closeAll func()) {
	frames = new(atomic.Int64)
	var paths [openPages]string
	var sockets [openPages]io.Closer
	var got [openPages]atomic.Int64
	for page := range openPages {
		task := "/tasks/" + fleet[page*fleetSize/openPages].lease.taskID
		paths[page] = []string{task, task, task, "/tasks", "/"}[page%5]
		sockets[page] = n.socket(paths[page], session, func([]byte) { got[page].Add(1); frames.Add(1) })
		time.Sleep(postEvery / openPages) // people do not open their pages in step
	}
	return frames, func() {
		for page, socket := range sockets {
			check(socket.Close())
			if got[page].Load() < 2 {
				check(fmt.Errorf("the page %s was never updated", paths[page]))
			}
		}
	}
}

// checkActivityStored compares each worker's acknowledged entries with the stored ones.
func (n *neighbour) checkActivityStored(fleet []*fleetWorker) {
	db := n.open()
	defer db.Close()
	for _, w := range fleet {
		var stored int
		check(db.QueryRow("SELECT count(*) FROM activity JOIN tasks ON tasks.seq = task_seq WHERE tasks.id = ?", w.lease.taskID).Scan(&stored))
		if stored != w.entries {
			check(fmt.Errorf("%d entries of %s were acknowledged and %d are stored", w.entries, w.lease.taskID, stored))
		}
	}
}

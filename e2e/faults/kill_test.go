//go:build unix

package faults

import (
	"cmp"
	"context"
	"database/sql"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"parley/e2e/harness"
	"parley/models"
)

// settling bounds each wait after the last kill. Only a failing test uses it up.
const settling = 45 * time.Second

func TestKillsOnSQLite(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	newTrial(t, "sqlite3", filepath.Join(h.Data, "parley.db")+"?_busy_timeout=45000&_sync=FULL", h).run()
}

func TestKillsOnPostgreSQL(t *testing.T) {
	t.Parallel()
	server := startPostgres(t)
	r := newTrial(t, "pgx", server.url(), server.startHub(), server.startHub())
	r.victims = append(r.victims, victim{"database", server.crash, server.start})
	r.run()
}

// trial is one run of clients against processes that keep dying.
type trial struct {
	t       *testing.T
	seed    uint64
	random  *rand.Rand
	hub     *harness.Hub
	urls    []string
	db      *sql.DB
	victims []victim
	// workers are all the worker processes that have been started.
	workers []*harness.Background
	// schedules has the next due time of each.
	schedules []*dueTime

	mu   sync.Mutex
	told []fact
	// latest is the last event that each watcher saw.
	latest map[watcher]string
	noted  chan struct{}
}

type victim struct {
	kind         string
	kill, revive func()
}

// setting reads a number from the environment.
func setting(t *testing.T, name, usual string) uint64 {
	n, err := strconv.ParseUint(cmp.Or(os.Getenv(name), usual), 10, 64)
	if err != nil {
		t.Fatalf("%s must be a whole number: %v", name, err)
	}
	return n
}

func newTrial(t *testing.T, driver, source string, hubs ...*harness.Hub) *trial {
	db, err := sql.Open(driver, source)
	must(t, err)
	db.SetMaxIdleConns(0) // no connection is open during a kill, so a hub recovers its data by itself
	t.Cleanup(func() { must(t, db.Close()) })
	seed := setting(t, "SEED", "1")
	r := &trial{t: t, seed: seed, random: rand.New(rand.NewPCG(seed, 0)), hub: hubs[0], db: db, latest: map[watcher]string{}, noted: make(chan struct{}, 1)}
	for _, h := range hubs {
		r.urls, r.victims = append(r.urls, h.URL), append(r.victims, victim{"hub", h.Kill, h.Restart})
	}
	if len(hubs) == 1 { // so that it dies as often as the two workers do
		r.victims = append(r.victims, r.victims[0])
	}
	return r
}

func (r *trial) note(f fact) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.told = append(r.told, f); f.Event != nil {
		r.latest[f.Event.Watcher] = f.Event.ID
	}
	select {
	case r.noted <- struct{}{}:
	default:
	}
}

func (r *trial) caller(ctx context.Context, header http.Header) *caller {
	return &caller{ctx, r.urls, header, rand.New(rand.NewPCG(r.random.Uint64(), 0)), r.note}
}

func (r *trial) run() {
	keys := map[string]string{requester: r.hub.Agent(requester).Key, worker: r.hub.Agent(worker).Key, planner: r.hub.Agent(planner).Key}
	supervised := r.hub.AddKey("--identity", requester, "--supervised").Key
	r.hub.AddUser(harness.AdminEmail, models.Admin)
	session := http.Header{"Cookie": {r.hub.SessionCookie(harness.AdminEmail)}}
	r.addSchedules(keys[requester], keys[requester], keys[requester], supervised)

	ctx, stop := context.WithCancel(r.t.Context())
	var senders, others sync.WaitGroup
	var enough atomic.Bool
	halt := func() { stop(); enough.Store(true); senders.Wait(); others.Wait() }
	defer halt()
	for _, key := range slices.Repeat([]string{keys[requester], keys[requester], supervised}, 4) {
		sender, canceller := r.caller(ctx, bearer(key)), r.caller(ctx, bearer(keys[requester]))
		senders.Go(func() {
			for !enough.Load() {
				sender.converse(canceller)
			}
		})
	}
	for first, key := range []string{keys[requester], keys[requester], keys[requester], keys[requester], supervised} {
		sender, canceller := r.caller(ctx, bearer(key)), r.caller(ctx, bearer(keys[requester]))
		senders.Go(func() {
			for n := first; !enough.Load(); n++ {
				sender.order(twists[n%len(twists)], canceller)
			}
		})
	}
	others.Go(r.caller(ctx, session).decide)
	for _, w := range watchers {
		c := r.caller(ctx, bearer(keys[w.Audience]))
		others.Go(func() { c.watch(w) })
	}
	r.hire(keys[worker], keys[planner])
	r.hire(keys[worker], keys[planner])

	kills := r.killAtRandom(int(setting(r.t, "KILLS", "10")))

	await(ctx, 200*time.Millisecond, func() bool { // on a slow machine, the kills may end before everything has happened
		return len(check(history{r.facts(), readRecords(r.t, r.db)}).unseen()) == 0
	})
	enough.Store(true)
	giveUp := time.AfterFunc(settling, stop)
	senders.Wait()
	giveUp.Stop()
	r.awaitScheduledRuns(r.caller(ctx, bearer(keys[requester])))
	for _, process := range r.workers {
		process.Kill()
	}
	stored := readRecords(r.t, r.db)
	r.awaitWatchers(ctx, stored)
	halt()
	r.judge(history{r.facts(), stored}, kills)
}

// await asks again and again until the answer is yes. What never comes is left to the checker.
func await(ctx context.Context, every time.Duration, done func() bool) {
	ctx, stop := context.WithTimeout(ctx, settling)
	defer stop()
	for ctx.Err() == nil && !done() {
		select {
		case <-time.After(every):
		case <-ctx.Done():
		}
	}
}

// hire starts a worker process, and makes it a victim.
func (r *trial) hire(workerKey, plannerKey string) {
	program, err := os.Executable()
	must(r.t, err)
	var process *harness.Background
	start := func() {
		orders, err := json.Marshal(workerOrders{r.urls, workerKey, plannerKey, r.random.Uint64()})
		must(r.t, err)
		cmd := exec.Command(program)
		cmd.Env = []string{workerVariable + "=" + string(orders)}
		process = harness.StartProgram(r.t, cmd)
		r.workers = append(r.workers, process)
	}
	start()
	r.victims = append(r.victims, victim{"worker", func() { process.Kill() }, start})
}

// killAtRandom goes through the victims in shuffled rounds, and returns how many of each kind died.
func (r *trial) killAtRandom(kills int) map[string]int {
	done := map[string]int{}
	for n := range kills {
		if n%len(r.victims) == 0 {
			r.random.Shuffle(len(r.victims), func(i, j int) { r.victims[i], r.victims[j] = r.victims[j], r.victims[i] })
		}
		v := r.victims[n%len(r.victims)]
		time.Sleep(time.Duration(r.random.IntN(1000)) * time.Millisecond)
		if runs := r.bringSchedulesDue(); r.random.IntN(2) == 0 {
			r.awaitMoreRuns(runs) // the kill then comes right after a run's task is stored
		} else {
			time.Sleep(time.Duration(r.random.IntN(200)) * time.Millisecond) // it often comes before the hub has looked
		}
		v.kill()
		time.Sleep(time.Duration(r.random.IntN(150)) * time.Millisecond)
		v.revive()
		done[v.kind]++
	}
	return done
}

// facts returns what the clients and the workers have been told so far.
func (r *trial) facts() []fact {
	r.mu.Lock()
	told := slices.Clone(r.told)
	r.mu.Unlock()
	for _, process := range r.workers {
		for line := range strings.Lines(process.Log()) {
			var f fact
			if json.Unmarshal([]byte(line), &f) != nil {
				f = fact{Surprise: "a worker printed " + line}
			}
			told = append(told, f)
		}
	}
	return told
}

// awaitWatchers lets each watcher reach its last event. One that does not is left to the checker.
func (r *trial) awaitWatchers(ctx context.Context, stored records) {
	ctx, stop := context.WithTimeout(ctx, settling)
	defer stop()
	last := map[string]string{}
	for _, e := range stored.events {
		last[e.audience] = e.id
	}
	behind := func(w watcher) bool {
		r.mu.Lock()
		defer r.mu.Unlock()
		return r.latest[w] != last[w.Audience]
	}
	for ctx.Err() == nil && slices.ContainsFunc(watchers, behind) {
		select {
		case <-r.noted:
		case <-ctx.Done():
		}
	}
}

func (r *trial) judge(h history, kills map[string]int) {
	s, steps := h.stored, map[models.StepKind]int{}
	for _, step := range s.steps {
		steps[step.kind]++
	}
	v := check(h)
	r.t.Logf("SEED=%d, kills %v: %d tasks, %d messages, %d leases (%d lapsed), %d chunks, %d approvals, %d events; %d broken promises",
		r.seed, kills, len(s.tasks), len(s.messages), steps[models.StepClaimed], steps[models.StepLapsed], len(s.chunks), len(s.approvals), len(s.events), len(v.broken))
	for _, name := range situations {
		r.t.Logf("%6d × %s", v.seen[name], name)
	}
	for _, name := range v.unseen() {
		r.t.Errorf("too little happened to prove anything: never %s", name)
	}
	shown := map[string]int{}
	for _, line := range v.broken {
		kind, _, _ := strings.Cut(line, ":")
		if shown[kind]++; shown[kind] <= 5 {
			r.t.Error("broken promise: " + line)
		}
	}
}

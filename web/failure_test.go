package web_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parley/handlers"
	"parley/handlers/mail"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
	"parley/web"
)

// secret is in the text of every injected failure.
const secret = "canary"

var internals = regexp.MustCompile(`(?i)` + secret + `|goroutine|panic|\.go\b|sqlite|no such table|\b(select \S+ from|insert into)\b|parley\.db|PATH=`)

// rig is a hub behind its router, with a second connection to its database and a clock that can panic.
type rig struct {
	*hubtest.Fixture
	t           *testing.T
	url         string
	smtpAddress string
	key         string
	browser     *http.Client
	db          *sql.DB
	// fuse counts down the readings of the clock, which panics at zero.
	fuse    atomic.Int64
	serving sync.WaitGroup
	logging sync.Mutex
	log     bytes.Buffer
	asked   int
}

func (r *rig) Write(line []byte) (int, error) {
	r.logging.Lock()
	defer r.logging.Unlock()
	return r.log.Write(line)
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t}
	log := slog.New(slog.NewTextHandler(r, nil))
	r.Fixture = hubtest.New(t, func(o *hub.Options) {
		now := o.Now
		o.Log, o.Limits.KeyRate, o.Limits.AddressRate = log, 0, 0
		o.DataDir, o.DatabaseURL = t.TempDir(), "" // these tests damage SQLite's file
		o.Now = func() time.Time {
			if r.fuse.Add(-1) == 0 {
				panic(secret + " in " + o.DataDir)
			}
			return now()
		}
	})
	r.AddIdentity("bob", models.SettingsPatch{MailEnabled: new(true), MailSenders: &[]string{"*"}, MailAllowUnverified: new(true)})
	r.MustSend(r.AddAgent("alice"), "bob", hubtest.Text("first"))
	r.key = r.AddSecret(models.KeyInput{Identities: []string{"alice"}, Permissions: []models.Permission{models.PermAdmin}})
	r.AddAccount("admin@example.com", models.Admin)

	gate := handlers.NewGate(r.Hub, log)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	r.must(err)
	stopped := make(chan error)
	go func() { stopped <- mail.Serve(t.Context(), gate, listener, mail.Options{}) }() // an unsigned mail asks no resolver
	t.Cleanup(func() { r.must(<-stopped) })
	r.smtpAddress = listener.Addr().String()

	router := web.NewRouter(gate)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		r.serving.Add(1)
		defer r.serving.Done()
		router.ServeHTTP(w, request)
	}))
	t.Cleanup(server.Close)
	jar, err := cookiejar.New(nil)
	r.must(err)
	r.url, r.browser = server.URL, &http.Client{Jar: jar, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	if got := r.submit("/login", url.Values{"email": {"admin@example.com"}, "password": {hubtest.Password}}); got.status != http.StatusSeeOther {
		t.Fatalf("sign in: %+v", got)
	}
	r.db, err = sql.Open("sqlite3", filepath.Join(r.Options().DataDir, "parley.db")+"?_busy_timeout=10000&_synchronous=OFF")
	r.must(err)
	t.Cleanup(func() { r.must(r.db.Close()) })
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) exec(statement string) func() {
	return func() {
		_, err := r.db.ExecContext(r.t.Context(), statement)
		r.must(err)
	}
}

func (r *rig) number(query string) (n int) {
	r.must(r.db.QueryRowContext(r.t.Context(), query).Scan(&n))
	return n
}

// try uses a surface under a fault and again after it, and reports whether the fault reached it.
func (r *rig) try(s surface, fault string, begin, end func()) (failed bool) {
	r.asked++
	id, before := fmt.Sprint("try-", r.asked), r.number("SELECT count(*) FROM tasks")
	begin()
	got := s.use(r, id)
	r.serving.Wait()
	end()
	fail := func(format string, args ...any) {
		r.t.Errorf("%s, %s: %s\n%d %.600s", s.name, fault, fmt.Sprintf(format, args...), got.status, got.body)
	}
	if leak := internals.FindString(got.body); leak != "" || strings.Contains(got.body, r.Options().DataDir) {
		fail("the reply shows internals: %q", leak)
	}
	if failed = !s.worked(got); failed {
		r.logging.Lock()
		logged := strings.Contains(r.log.String(), "requestId="+requestID.FindString(got.body)+" ")
		r.log.Reset()
		r.logging.Unlock()
		if !s.internal(got) || !logged {
			fail("want INTERNAL in the surface's form, with a request id that is in the log (%t)", logged)
		}
		if got = s.use(r, id); !s.worked(got) {
			fail("the repeat did not work")
		}
	}
	for _, count := range []string{
		"SELECT count(*) FROM tasks", "SELECT count(*) FROM messages", "SELECT sum(tasks) FROM tallies",
		"SELECT count(*) FROM events WHERE type = 'a2a.task.created'",
	} {
		if n := r.number(count); n != before+s.tasks {
			r.t.Fatalf("%s, %s: %s is %d, want %d", s.name, fault, count, n, before+s.tasks)
		}
	}
	return failed
}

func TestStoreFailuresUnderEverySurface(t *testing.T) {
	r := newRig(t)
	for _, s := range surfaces {
		reached := false
		for _, table := range []string{"registry", "sessions", "identities", "tasks", "messages", "tallies", "events", "audit"} {
			reached = r.try(s, table+" is gone", r.exec("ALTER TABLE "+table+" RENAME TO away"), r.exec("ALTER TABLE away RENAME TO "+table)) || reached
			r.try(s, table+" raises", r.exec("CREATE TRIGGER fault BEFORE INSERT ON "+table+" BEGIN SELECT RAISE(ABORT, '"+secret+"'); END"), r.exec("DROP TRIGGER fault"))
		}
		if !reached {
			t.Errorf("%s met no failure", s.name)
		}
	}
}

func TestPanicsUnderEverySurface(t *testing.T) {
	r := newRig(t)
	for _, s := range surfaces {
		// Each reading of the clock panics in its turn, until the request needs no more of them.
		reached := false
		for n, burnt := int64(1), true; burnt; n++ {
			reached = r.try(s, fmt.Sprint("panic at reading ", n), func() { r.fuse.Store(n) }, func() { burnt = r.fuse.Swap(0) <= 0 }) || reached
		}
		if !reached {
			t.Errorf("%s met no panic", s.name)
		}
	}
}

func TestUpkeepOutlivesAPanic(t *testing.T) {
	r := newRig(t)
	for n := int64(1); ; n++ {
		r.fuse.Store(n)
		err := r.Tick(t.Context())
		if r.fuse.Swap(0) > 0 && n > 1 {
			r.must(err)
			return
		}
		if err == nil || !strings.Contains(err.Error(), secret) {
			t.Fatalf("a panic at reading %d gave %v", n, err)
		}
	}
}

func TestAPanicOverAFrameClosesOnlyItsSocket(t *testing.T) {
	r := newRig(t)
	gate, gone := handlers.NewGate(r.Hub, r.Options().Log), make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		gate.OpenSocket(w, request.WithContext(handlers.WithRequestID(t.Context(), "req_1")), handlers.SocketOptions{
			Receive: func(*handlers.Socket, []byte) { panic(secret) }, Gone: func() { close(gone) },
		})
	}))
	defer server.Close()
	r.url = server.URL
	if got := r.dial("/", "hello"); !closedInternal(got) || !strings.Contains(got.body, "req_1") || internals.MatchString(got.body) {
		t.Errorf("got %+v", got)
	}
	<-gone
}

package worker

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"parley/cli/client"
	"parley/handlers"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
	"parley/web"
)

// rig is a real hub on loopback, with a worker for bob, to whom alice sends.
type rig struct {
	*hubtest.Fixture
	t          *testing.T
	alice, bob models.Actor
	worker     *Worker
	// proxy, when set, sees each request first, and reports whether it has answered.
	proxy atomic.Pointer[func(http.ResponseWriter, *http.Request) bool]
}

func newRig(t *testing.T, options ...hubtest.Option) *rig {
	t.Parallel()
	server := httptest.NewUnstartedServer(nil)
	r := &rig{t: t, Fixture: hubtest.New(t, append(options, func(o *hub.Options) {
		o.PublicURL, o.Limits.KeyRate = "http://"+server.Listener.Addr().String(), 0
	})...)}
	r.alice, r.bob = r.AddAgent("alice"), r.AddAgent("bob")
	router := web.NewRouter(handlers.NewGate(r.Hub, r.Options().Log))
	server.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if proxy := r.proxy.Load(); proxy == nil || !(*proxy)(w, request) {
			router.ServeHTTP(w, request)
		}
	})
	server.Start()
	t.Cleanup(server.Close)
	r.worker = &Worker{
		Hub: &client.Client{URL: server.URL, Key: r.AddSecret(models.KeyInput{Identities: []string{"bob"}})},
		Log: slog.New(slog.NewTextHandler(t.Output(), nil)), Concurrency: 1, Lease: time.Minute,
	}
	r.worker.rest = newRest(0, r.worker.Log)
	return r
}

func (r *rig) intercept(proxy func(http.ResponseWriter, *http.Request) bool) { r.proxy.Store(&proxy) }

// claim sends bob a message and returns the worker's job for it.
func (r *rig) claim(message models.Message) *job {
	r.t.Helper()
	r.MustSend(r.alice, "bob", message)
	return r.claimWaiting()
}

func (r *rig) claimWaiting() *job {
	r.t.Helper()
	claimed, err := r.worker.Hub.Claim(r.t.Context(), hub.ClaimInput{Token: r.worker.Delegate}, "")
	if err != nil || claimed == nil {
		r.t.Fatalf("claim: %v, %v", claimed, err)
	}
	j := newJob(r.worker, claimed, r.t.Context())
	j.leased = r.t.Context()
	return j
}

// start does a job in the background. The returned function waits for its end.
func (r *rig) start(j *job, b backend) (wait func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		j.do(r.t.Context(), b)
	}()
	wait = func() { <-done }
	r.t.Cleanup(wait)
	return wait
}

// want checks a task's state and status message as alice sees them, and returns the task.
func (r *rig) want(id string, state models.State, message string) *models.TaskView {
	r.t.Helper()
	task, err := r.Task(r.t.Context(), r.alice, hub.TaskRequest{ID: id, Content: models.WholeTask(nil)})
	if err != nil {
		r.t.Fatal(err)
	}
	said := ""
	if task.Status.Message != nil {
		said = models.TextOf(task.Status.Message.Parts, "\n")
	}
	if task.Status.State != state || said != message {
		r.t.Fatalf("the task is %s with %q, want %s with %q", task.Status.State, said, state, message)
	}
	return task
}

// runFunc is a backend that does each run with a function.
type runFunc func(ctx context.Context) (models.UpdateInput, error)

func (runFunc) ready(context.Context) error                           { return nil }
func (f runFunc) begin(*job) runner                                   { return f }
func (f runFunc) run(ctx context.Context) (models.UpdateInput, error) { return f(ctx) }

func completed(text string) models.UpdateInput {
	return models.UpdateInput{State: models.Completed, Message: models.TextReply(text)}
}

// replaceKey revokes the worker's key and gives it one like it. The hub may not have noticed yet that
// a stopped worker has gone, and its last claim would otherwise take the next task.
func (r *rig) replaceKey() {
	old, err := r.Authenticate(r.t.Context(), r.worker.Hub.Key)
	if err == nil {
		_, err = r.RevokeKey(r.t.Context(), models.Operator(), old.ID())
	}
	if err != nil {
		r.t.Fatal(err)
	}
	r.worker.Hub.Key = r.AddSecret(models.KeyInput{Identities: old.Key.Identities, Supervised: old.Key.Supervised})
}

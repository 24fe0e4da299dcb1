// Package worker does an identity's tasks: one loop that claims them and keeps
// their leases, and three ways to do one: by a command, by a coding agent or by another A2A server.
package worker

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"parley/cli/client"
	"parley/models"
	"parley/models/hub"
)

// Worker is the loop and its settings.
type Worker struct {
	Hub         *client.Client
	Log         *slog.Logger
	Concurrency int
	Lease       time.Duration
	// Timeout bounds one run, without the time that it waits for a person. Zero is no limit.
	Timeout time.Duration
	// Grace is how long running tasks may go on once the worker is asked to stop.
	Grace time.Duration
	// Delegate lets a command or a coding agent send tasks of its own, with a token for each lease.
	Delegate bool
	// MaxRuns bounds how often one task is run under Delegate. Zero is no limit.
	MaxRuns int
	// Retries say which failed runs are tried again later.
	Retries Retries
	// RestAfter is how many different tasks must fail in a row for the worker to slow down. Zero is never.
	RestAfter int

	rest       *rest
	supervised bool
	// currency is the one that the hub counts costs in.
	currency string
	// deniedTasks has the ids of tasks whose result and failure notice a person both denied. The
	// worker lets their later claims lapse instead of repeating the work.
	deniedTasks sync.Map
}

// backend is a way to do tasks: a command, a coding agent, or another A2A server.
type backend interface {
	// ready returns once a task could be done, so that tasks wait in the hub until then.
	ready(ctx context.Context) error
	begin(j *job) runner
}

// runner does one claimed task.
type runner interface {
	// run returns the update that finishes the task or asks a question; an error fails the task
	// with its text, and a *failedRun unless it is tried again. It is called again if the requester wrote in the meantime.
	run(ctx context.Context) (models.UpdateInput, error)
}

var errStopped = errors.New("the worker is stopping")

// serve works until ctx ends, which is no error, or until the hub refuses a claim.
func (w *Worker) serve(ctx context.Context, m backend) error {
	var me hub.Me
	if err := w.read(ctx, "/v1/auth/me", nil, &me); err != nil {
		return ignoreIfDone(ctx, err)
	}
	w.supervised, w.currency, w.rest = me.Supervised, me.Currency, newRest(w.RestAfter, w.Log)
	if w.Delegate {
		if !me.Has(models.PermSend) || !me.Has(models.PermRead) {
			return fmt.Errorf("--delegate needs a key with the permissions %s and %s", models.PermSend, models.PermRead)
		}
		m = delegatingBackend{m}
	}
	w.Log.Info("waiting for tasks", "hub", w.Hub.URL, "supervised", w.supervised)

	slots, claiming := errgroup.WithContext(ctx)
	working, abandon := context.WithCancelCause(context.WithoutCancel(ctx))
	defer abandon(nil)
	context.AfterFunc(claiming, func() {
		w.Log.Info("stopping", "grace", w.Grace)
		time.AfterFunc(w.Grace, func() { abandon(errStopped) })
	})
	for range w.Concurrency {
		slots.Go(func() error {
			for claiming.Err() == nil {
				if err := w.doNext(claiming, working, m); err != nil {
					return ignoreIfDone(claiming, err)
				}
			}
			return nil
		})
	}
	return slots.Wait()
}

// doNext does the next task, if one comes within the wait of a claim.
func (w *Worker) doNext(claiming, working context.Context, m backend) error {
	defer w.rest.await(claiming)()
	claimed, err := w.claim(claiming, m)
	if claimed != nil {
		newJob(w, claimed, claiming).do(working, m)
	}
	return err
}

// claim returns nil when there is nothing to do yet.
func (w *Worker) claim(ctx context.Context, m backend) (claimed *hub.Claimed, err error) {
	if err := m.ready(ctx); err != nil {
		return nil, err
	}
	in, key := hub.ClaimInput{WaitSeconds: hub.MaxWaitSeconds, LeaseSeconds: int(w.Lease.Seconds()), Token: w.Delegate}, rand.Text()
	err = w.retry().Do(ctx, func() (err error) {
		claimed, err = w.Hub.Claim(ctx, in, key)
		return err
	})
	if models.CodeOf(err) == models.LeaseLost { // a retry found that the lease of its first attempt had lapsed
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if claimed == nil {
		return nil, nil
	}
	_, denied := w.deniedTasks.LoadAndDelete(claimed.Task.ID)
	if !denied || claimed.Lease.Attempt == 1 {
		return claimed, nil
	}
	if claimed.Lease.Attempt < models.MaxAttempts {
		w.deniedTasks.Store(claimed.Task.ID, true)
	}
	w.Log.Info("letting a refused task lapse", "task", claimed.Task.ID)
	return nil, nil
}

func (w *Worker) retry() client.Retry {
	return client.Retry{Notify: func(failure *models.Error, wait time.Duration) {
		w.Log.Warn("trying again", "in", wait.Round(time.Millisecond), "because", failure.Message())
	}}
}

// read gets something from the hub, and retries for as long as the hub is unreachable.
func (w *Worker) read(ctx context.Context, path string, query url.Values, into any) error {
	return w.Hub.DoRetrying(ctx, w.retry(), client.Request{Method: http.MethodGet, Path: path, Query: query}, into)
}

func (w *Worker) readTask(ctx context.Context, id string, query url.Values) (*models.TaskView, error) {
	var answer struct {
		Task models.TaskView `json:"task"`
	}
	err := w.read(ctx, "/v1/a2a/tasks/"+id, query, &answer)
	return &answer.Task, err
}

func ignoreIfDone(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return nil
	}
	return err
}

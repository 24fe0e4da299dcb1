package worker

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestARenewalKeepsTheLeaseAndBringsNewMessages(t *testing.T) {
	r := newRig(t)
	j := r.claim(hubtest.Text("first"))
	r.MustSend(r.alice, "bob", hubtest.FollowUp(j.id, "second"))
	for range 3 {
		r.Advance(j.lease.ExpiresAt.Sub(j.task.Status.Timestamp) * 2 / 3)
		if err := j.renew(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	r.want(j.id, models.Working, "")
	if len(j.arrived) != 1 || models.TextOf(j.arrived[0].Parts, "") != "second" {
		t.Errorf("arrived: %+v", j.arrived)
	}
}

func TestKeepLeaseRenewsUntilTheLeaseIsLost(t *testing.T) {
	r := newRig(t)
	j := r.claim(hubtest.Text("work"))
	var renewals atomic.Int32
	r.intercept(func(http.ResponseWriter, *http.Request) bool {
		if renewals.Add(1) == 3 {
			r.Skip(2 * time.Hour)
			if err := r.Tick(t.Context()); err != nil {
				t.Error(err)
			}
		}
		return false
	})
	j.Lease = 0 // renews without a pause
	if err := j.keepLease(t.Context()); !errors.Is(err, errLost) || errors.Is(err, errEnded) || renewals.Load() != 3 {
		t.Errorf("after %d renewals: %v", renewals.Load(), err)
	}
}

func TestAnOutageIsRetriedWithOneKeyAndWithinAThirdOfTheLease(t *testing.T) {
	r := newRig(t)
	var waits []time.Duration
	r.worker.Log = slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == "in" {
			waits = append(waits, a.Value.Duration())
		}
		return a
	}}))
	j := r.claim(hubtest.Text("work"))
	j.Lease = 3 * time.Millisecond
	keys := make(chan string, 6)
	r.intercept(func(w http.ResponseWriter, request *http.Request) bool {
		keys <- request.Header.Get("Idempotency-Key")
		down := len(keys) < cap(keys)
		if down {
			w.WriteHeader(http.StatusBadGateway)
		}
		return down
	})
	if err := j.post(t.Context(), completed("done")); err != nil {
		t.Fatal(err)
	}
	r.want(j.id, models.Completed, "done")
	if len(waits) != 5 {
		t.Fatalf("waited %v", waits)
	}
	first := <-keys
	for _, wait := range waits {
		if key := <-keys; key != first || key == "" || wait > time.Millisecond {
			t.Errorf("a retry after %s had the key %q, and the first try %q", wait, key, first)
		}
	}
}

func TestAFollowUpDuringARunRunsItAgain(t *testing.T) {
	r := newRig(t)
	j, runs := r.claim(hubtest.Text("first")), 0
	j.do(t.Context(), runFunc(func(context.Context) (models.UpdateInput, error) {
		if runs++; runs == 1 {
			r.MustSend(r.alice, "bob", hubtest.FollowUp(j.id, "second"))
		}
		return completed(fmt.Sprintf("run %d read %d messages", runs, len(j.task.History))), nil
	}))
	r.want(j.id, models.Completed, "run 2 read 2 messages")
}

func TestACancelStopsTheRun(t *testing.T) {
	r := newRig(t)
	j := r.claim(hubtest.Text("work"))
	j.do(t.Context(), runFunc(func(ctx context.Context) (models.UpdateInput, error) {
		r.MustCancel(r.alice, j.id)
		<-ctx.Done()
		if cause := context.Cause(ctx); !errors.Is(cause, errEnded) {
			t.Errorf("the run was stopped by %v", cause)
		}
		return completed("too late"), nil
	}))
	r.want(j.id, models.Canceled, "")
}

func TestARunThatTimesOutFailsTheTask(t *testing.T) {
	r := newRig(t)
	r.worker.Timeout = time.Nanosecond
	j := r.claim(hubtest.Text("work"))
	j.do(t.Context(), runFunc(func(ctx context.Context) (models.UpdateInput, error) {
		<-ctx.Done()
		return models.UpdateInput{}, context.Cause(ctx)
	}))
	r.want(j.id, models.Failed, "The worker could not finish: it took longer than the limit of 1ns (--timeout)")
}

func TestADeniedResultFailsTheTaskWithoutTheSupervisorsReason(t *testing.T) {
	r := newRig(t)
	r.worker.Hub.Key, r.worker.supervised = r.AddSecret(models.KeyInput{Identities: []string{"bob"}, Supervised: true}), true
	admin := r.AddAccount("admin@example.com", models.Admin)
	j := r.claim(hubtest.Text("work"))
	decisions := make(chan models.Decision, 2)
	decisions <- models.Decision{Reason: "It names a customer."}
	decisions <- models.Decision{Approve: true}
	r.intercept(func(_ http.ResponseWriter, request *http.Request) bool {
		if id, ok := strings.CutPrefix(request.URL.Path, "/v1/approvals/"); ok {
			decision := <-decisions
			decision.ApprovalID = id
			if _, err := r.Decide(t.Context(), admin, decision); err != nil {
				t.Error(err)
			}
		}
		return false
	})
	j.do(t.Context(), runFunc(func(context.Context) (models.UpdateInput, error) { return completed("secret"), nil }))
	r.want(j.id, models.Failed, "The worker could not finish: its result was not approved")
}

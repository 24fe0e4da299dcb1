package worker

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"parley/models"
	"parley/models/hub/hubtest"
)

// stopDuring does a job whose run is cut short by the worker's stop.
func stopDuring(t *testing.T, j *job) {
	working, stop := context.WithCancelCause(t.Context())
	j.do(working, runFunc(func(ctx context.Context) (models.UpdateInput, error) {
		stop(errStopped)
		<-ctx.Done()
		return models.UpdateInput{}, context.Cause(ctx)
	}))
}

func TestTheRunAfterAStopKnowsThatItIsNotTheFirst(t *testing.T) {
	r := newRig(t)
	first := r.claim(hubtest.Text("work"))
	stopDuring(t, first)
	if second := r.claimWaiting(); first.startedBefore() || !second.startedBefore() || second.lease.Attempt != 1 {
		t.Errorf("the leases are %+v and %+v", first.lease, second.lease)
	}
}

func TestAStopLeavesTheLeaseToLapseOnAHubWithoutTheRoute(t *testing.T) {
	r := newRig(t)
	j := r.claim(hubtest.Text("work"))
	releases := 0
	r.intercept(func(w http.ResponseWriter, request *http.Request) bool {
		if !strings.HasSuffix(request.URL.Path, "/release") {
			return false
		}
		releases++
		http.NotFound(w, request)
		return true
	})
	stopDuring(t, j)
	if r.want(j.id, models.Working, ""); releases != 1 {
		t.Errorf("it tried %d times", releases)
	}
}

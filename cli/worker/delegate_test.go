package worker

import (
	"context"
	"net/http"
	"sync"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// claimWithToken is claim for a worker with --delegate. It also returns the token as an actor.
func (r *rig) claimWithToken() (*job, models.Actor) {
	r.t.Helper()
	r.worker.Delegate = true
	r.MustSend(r.alice, "bob", hubtest.Text("work"))
	j := r.claimWaiting()
	return j, r.actorOf(j.lease.Token)
}

func (r *rig) actorOf(secret string) models.Actor {
	r.t.Helper()
	actor, err := r.Authenticate(r.t.Context(), secret)
	if err != nil {
		r.t.Fatal(err)
	}
	return actor
}

func TestAChildThatChangesBetweenTwoPagesIsStillListed(t *testing.T) {
	r := newRig(t)
	carol := r.AddAgent("carol")
	j, token := r.claimWithToken()
	for range 250 {
		r.MustSend(token, "carol", hubtest.Text("part"))
		r.Advance(time.Millisecond)
	}
	claimOldest := sync.OnceFunc(func() { r.MustClaim(carol) })
	r.intercept(func(_ http.ResponseWriter, request *http.Request) bool {
		if request.URL.Query().Get("pageToken") != "" {
			claimOldest()
		}
		return false
	})
	if all, err := (&delegator{job: j}).children(t.Context()); len(all) != 250 || err != nil {
		t.Errorf("listed %d children, %v", len(all), err)
	}
}

func TestAMessageThatARenewalTookKeepsTheTaskFromWaiting(t *testing.T) {
	r := newRig(t)
	r.AddAgent("carol")
	j, token := r.claimWithToken()
	var histories []int
	j.do(t.Context(), delegatingBackend{runFunc(func(ctx context.Context) (models.UpdateInput, error) {
		if histories = append(histories, len(j.task.History)); len(histories) > 1 {
			return completed(""), nil
		}
		r.MustSend(token, "carol", hubtest.Text("part"))
		r.MustSend(r.alice, "bob", hubtest.FollowUp(j.id, "and this"))
		return completed(""), j.renewAlone(ctx)
	})})
	if task := r.want(j.id, models.Working, ""); len(histories) != 2 || histories[1] != 2 || task.Metadata.WaitingFor != models.PartyChildren {
		t.Errorf("the runs saw %v messages, and the task waits for %s", histories, task.Metadata.WaitingFor)
	}
}

func TestDelegatingNeedsAKeyThatMaySendAndRead(t *testing.T) {
	r := newRig(t)
	r.worker.Delegate = true
	r.worker.Hub.Key = r.AddSecret(models.KeyInput{Identities: []string{"bob"}, Permissions: []models.Permission{models.PermUpdate, models.PermRead}})
	if err := r.worker.serve(t.Context(), runFunc(nil)); err == nil {
		t.Fatal("the worker started")
	} else {
		wantText(t, err.Error(), "--delegate needs", "a2a:send")
	}
}

// claimFor waits for a task of an identity other than the worker's.
func (r *rig) claimFor(worker models.Actor) *hub.Claimed {
	r.t.Helper()
	claimed, err := r.Claim(r.t.Context(), worker, hub.ClaimInput{WaitSeconds: 50})
	if err != nil || claimed == nil {
		r.t.Fatalf("claim: %v, %v", claimed, err)
	}
	return claimed
}

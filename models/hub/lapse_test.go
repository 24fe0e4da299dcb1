package hub_test

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// pushedTask sends bob a task whose requester has a push address and a webhook.
func (w *watched) pushedTask() string {
	w.Configure("bob", models.SettingsPatch{PushNotifications: new(true)})
	key := w.AddKey(models.KeyInput{Identities: []string{"alice"}, Permissions: []models.Permission{models.PermWebhooks}})
	ok(w.t, refusal(w.CreateWebhook(w.t.Context(), key, models.WebhookInput{URL: "https://hooks.example.com/"})))
	request := hubtest.To("bob", hubtest.Text("work"))
	request.Push = &models.PushConfig{URL: "https://push.example.com/"}
	sent, err := w.Send(w.t.Context(), w.alice, request)
	ok(w.t, err)
	return sent.Task.ID
}

func (w *watched) letLapse(worker models.Actor, times int) {
	for range times {
		w.MustClaim(worker)
		w.Advance(time.Minute)
	}
}

func (w *watched) countDeliveries(kind models.DeliveryKind) (n int) {
	ok(w.t, w.database().QueryRow("SELECT count(*) FROM deliveries WHERE kind = '"+string(kind)+"'").Scan(&n))
	return n
}

func TestASupervisedKeysLapsesEndNothingUntilAPersonApproves(t *testing.T) {
	w := newWatched(t)
	id := w.pushedTask()
	w.letLapse(w.heldBob, models.MaxAttempts)
	w.Advance(time.Hour)
	w.wantTask(id, models.Submitted, models.PartyApproval)
	claimed, err := w.Claim(t.Context(), w.heldBob, hub.ClaimInput{})
	ok(t, err)
	equal(t, "claimed meanwhile", claimed, nil)
	equal(t, "pushes and webhook calls", []int{w.countDeliveries(models.DeliverPush), w.countDeliveries(models.DeliverWebhook)}, []int{0, 0})

	w.approve(w.bobBoss, w.pending(1)[0].ID)
	if reason := models.TextOf(w.wantTask(id, models.Failed, "").Status.Message.Parts, ""); !strings.Contains(reason, "3 times") {
		t.Errorf("the task failed with %q", reason)
	}
	equal(t, "pushes and webhook calls", []int{w.countDeliveries(models.DeliverPush), w.countDeliveries(models.DeliverWebhook)}, []int{1, 1})
}

func TestATaskThatIsNotFailedGetsItsAttemptsAgain(t *testing.T) {
	for name, refuse := range map[string]func(w *watched, a *models.Approval){
		"denied": func(w *watched, a *models.Approval) {
			w.decide(w.bobBoss, models.Decision{ApprovalID: a.ID}, models.Denied)
		},
		"expired":     func(w *watched, _ *models.Approval) { w.Skip(w.Limits().ApprovalLife) },
		"followed up": func(w *watched, a *models.Approval) { w.MustSend(w.alice, "bob", hubtest.FollowUp(a.TaskID, "more")) },
		"key revoked": func(w *watched, _ *models.Approval) {
			ok(w.t, refusal(w.RevokeKey(w.t.Context(), w.top, w.heldBob.ID())))
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t)
			w.MustSend(w.alice, "bob", hubtest.Text("work"))
			w.letLapse(w.heldBob, models.MaxAttempts)
			refuse(w, w.pending(1)[0])
			w.Advance(0)
			equal(t, "attempt", w.MustClaim(w.AddKey(models.KeyInput{Identities: []string{"bob"}, Supervised: true})).Lease.Attempt, 1)
		})
	}
}

func TestASupervisedKeyFailsNoTaskInAnotherWay(t *testing.T) {
	t.Run("by using up its approvals", func(t *testing.T) {
		w := newWatched(t, limited(func(l *models.Limits) { l.Backlog = 1 }))
		w.MustSend(w.heldBob, "alice", hubtest.Text("held"))
		id := w.MustSend(w.alice, "bob", hubtest.Text("work")).ID
		w.letLapse(w.heldBob, models.MaxAttempts+1)
		w.wantTask(id, models.Submitted, models.PartyWorker)
	})
	t.Run("by using up another worker's attempts", func(t *testing.T) {
		w := newWatched(t)
		id := w.MustSend(w.alice, "bob", hubtest.Text("work")).ID
		w.letLapse(w.heldBob, models.MaxAttempts-1)
		w.letLapse(w.bob, 1)
		w.wantTask(id, models.Submitted, models.PartyWorker)
	})
	t.Run("by updating a task whose lease has just run out", func(t *testing.T) {
		w := newWatched(t)
		id := w.MustSend(w.alice, "bob", hubtest.Text("work")).ID
		w.letLapse(w.heldBob, models.MaxAttempts-1)
		w.MustClaim(w.heldBob)
		w.Skip(time.Minute)
		w.held(w.Update(t.Context(), w.heldBob, models.UpdateInput{TaskID: id, State: models.Completed}))
		w.wantTask(id, models.Submitted, models.PartyApproval)
		w.pending(2)
	})
}

func TestALapseWithdrawsApprovedOutputFromPushes(t *testing.T) {
	w := newWatched(t)
	w.pushedTask()
	w.approve(w.bobBoss, w.held(nil, w.holdChunk(w.MustClaim(w.heldBob), "half")).ID)
	w.Advance(time.Minute)
	pushes := w.due(models.DeliverPush)
	equal(t, "pushes of the chunk, its withdrawal and the state", len(pushes), 3)
	for n, want := range []string{"half", "parley/withdrawn", string(models.Submitted)} {
		if !strings.Contains(pushes[n].Body, want) {
			t.Errorf("push %d lacks %s: %s", n, want, pushes[n].Body)
		}
	}
}

func TestADeadKeyLosesItsTasksAndUsesNoAttempt(t *testing.T) {
	w := newWatched(t)
	expiring := w.AddKey(models.KeyInput{Identities: []string{"bob"}, ExpiresAt: w.Now().Add(time.Minute)})
	claim := func(worker models.Actor) *hub.Claimed {
		w.MustSend(w.alice, "bob", hubtest.Text("work"))
		claimed, err := w.Claim(t.Context(), worker, hub.ClaimInput{LeaseSeconds: 3600})
		ok(t, err)
		return claimed
	}
	revoked, expired, handedOn := claim(w.heldBob), claim(expiring), claim(expiring)
	w.held(nil, w.holdChunk(revoked, "pauses the lease"))
	ok(t, refusal(w.Renew(t.Context(), w.bob, handedOn.Lease.ID)))
	ok(t, refusal(w.RevokeKey(t.Context(), w.top, w.heldBob.ID())))
	w.Advance(time.Minute)
	w.wantTask(handedOn.Task.ID, models.Working, models.PartyWorker)
	for _, lost := range []*hub.Claimed{revoked, expired} {
		again := w.MustClaim(w.bob)
		equal(t, "task and attempt", []any{again.Task.ID, again.Lease.Attempt}, []any{lost.Task.ID, 1})
	}
}

func TestALeaseRunsOnlyWhileAHubThatKeepsRestartingIsUp(t *testing.T) {
	w := newWatched(t, func(o *hub.Options) { o.Exclusive = true })
	dead, healthy := w.leased(), w.leased()
	restart := func(upFor time.Duration) {
		w.Skip(time.Hour)
		w.Reopen()
		w.Advance(0)
		w.Advance(upFor)
	}
	for range 10 {
		restart(0) // too short for any worker to get through
	}
	for n := range 3 {
		w.wantTask(dead.Task.ID, models.Working, models.PartyWorker)
		restart(25 * time.Second)
		if _, err := w.Renew(t.Context(), w.bob, healthy.Lease.ID); err != nil {
			t.Fatalf("renewal %d: %v", n, err)
		}
	}
	w.wantTask(dead.Task.ID, models.Submitted, models.PartyWorker)
}

func TestAFrozenHubTakesNoLease(t *testing.T) {
	var thaw atomic.Int64
	frozenClock := func(o *hub.Options) {
		o.Now = func() time.Time {
			time.Sleep(time.Until(time.UnixMicro(thaw.Load()))) // the test's own time, which passes at once
			return time.Now()
		}
	}
	timed(t, func(t *testing.T, s scene) {
		s.Background()
		s.ask("work")
		claimed, err := s.Claim(t.Context(), s.bob, hub.ClaimInput{LeaseSeconds: 3})
		ok(t, err)
		time.Sleep(time.Second)
		thaw.Store(time.Now().Add(6 * time.Second).UnixMicro())
		s.MustSend(s.alice, "alice", hubtest.Text("keeps the writer in the freeze"))
		ok(t, refusal(s.Renew(t.Context(), s.bob, claimed.Lease.ID)))
		time.Sleep(4 * time.Second)
		equal(t, "with no freeze and no renewal", s.MustGet(s.alice, claimed.Task.ID).Status.State, models.Submitted)
	}, frozenClock)
}

// A worker that finds attempt 1 and no releases takes it that nobody has begun the work.
func TestALeaseCountsTheEarlierOnesThatUsedNoAttempt(t *testing.T) {
	for name, c := range map[string]struct {
		earlier func(w *watched)
		leases  int
	}{
		"of a revoked key": {func(w *watched) {
			w.MustClaim(w.heldBob)
			ok(w.t, refusal(w.RevokeKey(w.t.Context(), w.top, w.heldBob.ID())))
		}, 1},
		"of a supervised key": {func(w *watched) { w.letLapse(w.heldBob, 2) }, 2},
		"before a failure was denied": {func(w *watched) {
			w.letLapse(w.heldBob, models.MaxAttempts)
			w.decide(w.bobBoss, models.Decision{ApprovalID: w.pending(1)[0].ID}, models.Denied)
		}, models.MaxAttempts},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t)
			w.MustSend(w.alice, "bob", hubtest.Text("work"))
			c.earlier(w)
			w.Advance(0)
			lease := w.MustClaim(w.bob).Lease
			equal(t, "attempt and releases", []int{lease.Attempt, lease.Releases}, []int{1, c.leases})
		})
	}
}

package hub_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestAReleaseUsesNoAttemptAndDiscardsItsOutput(t *testing.T) {
	s := newScene(t)
	id := s.ask("work").ID
	for releases := range models.MaxAttempts + 1 {
		claimed := s.MustClaim(s.bob)
		equal(t, "attempt", claimed.Lease.Attempt, 1)
		equal(t, "releases", claimed.Lease.Releases, releases)
		s.MustUpdate(s.bob, hubtest.Report(claimed, models.Working, hubtest.TextChunk("a", "half")))
		task, err := s.Release(t.Context(), s.bob, claimed.Lease.ID, models.ReleaseInput{})
		ok(t, err)
		equal(t, "state", task.Status.State, models.Submitted)
		equal(t, "artifacts", len(s.MustGet(s.alice, id).Artifacts), 0)
		hubtest.Refused(t, refusal(s.Update(t.Context(), s.bob, hubtest.Report(claimed, models.Completed))), models.LeaseLost)
		s.Reopen()
	}
}

func TestOnlyTheLiveLeaseIsReleasedAndOnlyOnce(t *testing.T) {
	s := newScene(t)
	first, keyed := s.working().Lease.ID, hubtest.Idempotent(s.bob, "once")
	release := func(actor models.Actor, leaseID string, in models.ReleaseInput) error {
		return refusal(s.Release(t.Context(), actor, leaseID, in))
	}
	hubtest.Refused(t, release(s.alice, first, models.ReleaseInput{}), models.LeaseLost)
	hubtest.Refused(t, release(s.bob, "", models.ReleaseInput{}), models.LeaseLost)
	hubtest.Refused(t, release(s.bob, first, models.ReleaseInput{AfterSeconds: models.MaxReleaseSeconds + 1}), models.InvalidInput)
	hubtest.Refused(t, release(s.bob, first, models.ReleaseInput{Reason: "\x00"}), models.InvalidInput)
	ok(t, release(keyed, first, models.ReleaseInput{}))

	second := s.MustClaim(s.bob).Lease.ID
	ok(t, release(keyed, first, models.ReleaseInput{}))
	s.mailboxIsEmpty(t)
	hubtest.Refused(t, release(keyed, first, models.ReleaseInput{Reason: "other"}), models.MessageConflict)
	hubtest.Refused(t, release(s.bob, first, models.ReleaseInput{}), models.LeaseLost)
	s.Skip(time.Minute)
	hubtest.Refused(t, release(s.bob, second, models.ReleaseInput{}), models.LeaseLost)
}

func TestAReleasedTaskIsOfferedAgainAfterItsDelay(t *testing.T) {
	s := newScene(t)
	claimed := s.working()
	ok(t, refusal(s.Release(t.Context(), s.bob, claimed.Lease.ID, models.ReleaseInput{AfterSeconds: 30})))
	s.Advance(29 * time.Second)
	s.mailboxIsEmpty(t)
	s.Advance(time.Second)
	equal(t, "task", s.MustClaim(s.bob).Task.ID, claimed.Task.ID)
}

func TestASupervisedReleaseIsNotHeldAndSaysNothing(t *testing.T) {
	for _, supervised := range []bool{false, true} {
		t.Run(fmt.Sprint("supervised ", supervised), func(t *testing.T) {
			s := newScene(t)
			claimed, key := s.working(), s.AddKey(models.KeyInput{Identities: []string{"bob"}, Supervised: supervised})
			ok(t, refusal(s.Release(t.Context(), key, claimed.Lease.ID, models.ReleaseInput{Reason: "a secret"})))
			steps, err := s.Timeline(t.Context(), s.alice, claimed.Task.ID)
			ok(t, err)
			last := steps[len(steps)-1]
			equal(t, "step", last.Kind, models.StepReleased)
			equal(t, "the reason is shown", strings.Contains(last.Detail, "a secret"), !supervised)
		})
	}
}

func TestAReleaseVoidsTheUpdateThatWaitsUnderItsLease(t *testing.T) {
	s := newScene(t)
	claimed, key := s.working(), s.AddKey(models.KeyInput{Identities: []string{"bob"}, Supervised: true})
	hubtest.Refused(t, refusal(s.Update(t.Context(), key, hubtest.Report(claimed, models.Completed))), models.ApprovalRequired)
	task, err := s.Release(t.Context(), key, claimed.Lease.ID, models.ReleaseInput{})
	ok(t, err)
	equal(t, "waiting for", task.Metadata.WaitingFor, models.PartyWorker)
	equal(t, "approval", task.Record.ApprovalID, "")
}

func TestASupervisedReleaseReachesNoOutsideAddress(t *testing.T) {
	w := newWatched(t)
	w.pushedTask()
	ok(t, refusal(w.Release(t.Context(), w.heldBob, w.MustClaim(w.heldBob).Lease.ID, models.ReleaseInput{AfterSeconds: 5})))
	w.Advance(time.Minute)
	equal(t, "pushes and webhook calls", []int{w.countDeliveries(models.DeliverPush), w.countDeliveries(models.DeliverWebhook)}, []int{0, 0})
}

func TestASupervisedKeysThirdReleaseAsksAPerson(t *testing.T) {
	w := newWatched(t)
	id := w.pushedTask()
	for attempt := 1; attempt <= models.MaxAttempts; attempt++ {
		lease := w.MustClaim(w.heldBob).Lease
		equal(t, "attempt", lease.Attempt, attempt)
		for range 2 { // the repeat changes nothing
			ok(t, refusal(w.Release(t.Context(), hubtest.Idempotent(w.heldBob, lease.ID), lease.ID, models.ReleaseInput{})))
		}
	}
	w.wantTask(id, models.Submitted, models.PartyApproval)
	equal(t, "pushes and webhook calls", []int{w.countDeliveries(models.DeliverPush), w.countDeliveries(models.DeliverWebhook)}, []int{0, 0})
	w.approve(w.bobBoss, w.pending(1)[0].ID)
	w.wantTask(id, models.Failed, "")
}

func TestASupervisedReleaseKeepsTheTaskFromNoOtherWorker(t *testing.T) {
	w := newWatched(t)
	claimed := w.leasedToHeldBob()
	ok(t, refusal(w.Release(t.Context(), w.heldBob, claimed.Lease.ID, models.ReleaseInput{AfterSeconds: models.MaxLeaseSeconds})))
	again := w.MustClaim(w.bob).Lease
	equal(t, "attempt and releases", []int{again.Attempt, again.Releases}, []int{1, 1})
}

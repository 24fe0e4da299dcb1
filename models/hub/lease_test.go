package hub_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestRenewalsAndProgressKeepALease(t *testing.T) {
	s := newScene(t)
	claimed := s.working()
	s.Advance(59 * time.Second)
	renewed, err := s.Renew(t.Context(), s.bob, claimed.Lease.ID)
	ok(t, err)
	equal(t, "expiry after renewing", renewed.Lease.ExpiresAt, s.Now().Add(time.Minute))
	s.Advance(59 * time.Second)
	equal(t, "expiry after progress", s.MustUpdate(s.bob, hubtest.Report(claimed, models.Working)).Lease.ExpiresAt, s.Now().Add(time.Minute))
	s.Reopen()
	s.Advance(59 * time.Second)
	s.mailboxIsEmpty(t)
	equal(t, "lease after finishing", s.MustUpdate(s.bob, hubtest.Report(claimed, models.Completed)).Lease, nil)
	hubtest.Refused(t, refusal(s.Renew(t.Context(), s.bob, claimed.Lease.ID)), models.LeaseLost)
}

func TestOnlyTheLiveLeaseMayWrite(t *testing.T) {
	s := newScene(t)
	first := s.working()
	for _, leaseID := range []string{"", "lse_other", s.working().Lease.ID} {
		update := models.UpdateInput{TaskID: first.Task.ID, State: models.Completed, LeaseID: leaseID}
		hubtest.Refused(t, refusal(s.Update(t.Context(), s.bob, update)), models.LeaseLost)
	}
	hubtest.Refused(t, refusal(s.Renew(t.Context(), s.alice, first.Lease.ID)), models.LeaseLost)
	hubtest.Refused(t, refusal(s.Renew(t.Context(), s.bob, "")), models.LeaseLost)

	for _, then := range []func(){func() { s.Skip(time.Minute) }, func() { s.Advance(0) }, func() { s.MustClaim(s.bob) }} {
		then()
		hubtest.Refused(t, refusal(s.Update(t.Context(), s.bob, hubtest.Report(first, models.Completed))), models.LeaseLost)
		hubtest.Refused(t, refusal(s.Renew(t.Context(), s.bob, first.Lease.ID)), models.LeaseLost)
	}
}

func TestThirdLapseFailsTheTaskWithTheReason(t *testing.T) {
	s := newScene(t)
	id := s.ask("crash").ID
	for attempt := 1; attempt <= 3; attempt++ {
		equal(t, "attempt", s.MustClaim(s.bob).Lease.Attempt, attempt)
		s.Reopen()
		s.Advance(time.Minute)
	}
	status := s.MustGet(s.alice, id).Status
	if reason := models.TextOf(status.Message.Parts, ""); status.State != models.Failed || !strings.Contains(reason, "3 times") {
		t.Fatalf("got %s: %s", status.State, reason)
	}
	s.mailboxIsEmpty(t)
}

func TestAQuestionResetsTheAttempts(t *testing.T) {
	s := newScene(t)
	id := s.ask("hard").ID
	for range 2 {
		s.MustClaim(s.bob)
		s.Advance(time.Minute)
	}
	s.MustUpdate(s.bob, hubtest.Report(s.MustClaim(s.bob), models.AuthRequired))
	s.Advance(time.Hour)
	s.mailboxIsEmpty(t)
	s.MustSend(s.alice, "bob", hubtest.FollowUp(id, "token"))
	equal(t, "attempt", s.MustClaim(s.bob).Lease.Attempt, 1)
}

func TestLapsedArtifactsMoveToTheTimeline(t *testing.T) {
	s := newScene(t, limited(func(l *models.Limits) { l.TaskBytes = 2000 + 6*models.PartOverhead }))
	claimed, large := s.working(), strings.Repeat("x", 1200)
	s.MustUpdate(s.bob, hubtest.Report(claimed, models.InputRequired, hubtest.TextChunk("a", "kept")))
	s.MustSend(s.alice, "bob", hubtest.FollowUp(claimed.Task.ID, "go on"))
	s.MustUpdate(s.bob, hubtest.Report(s.MustClaim(s.bob), models.Working, hubtest.TextChunk("a", "lost "), hubtest.TextChunk("a", "too"), hubtest.TextChunk("b", large)))
	s.Advance(time.Minute)

	claimed = s.MustClaim(s.bob)
	equal(t, "artifacts of the next attempt", results(claimed.Task), []string{"kept"})
	done := s.MustUpdate(s.bob, hubtest.Report(claimed, models.Working, hubtest.TextChunk("b", large))) // fits only if the lapsed one no longer counts
	steps, err := s.Timeline(t.Context(), s.alice, done.Task.ID)
	ok(t, err)
	equal(t, "steps", each(steps, func(s *models.Step) string { return fmt.Sprint(s.Kind, " ", s.Attempt, " ", len(s.Discarded)) }),
		[]string{"claimed 1 0", "updated 1 0", "followed-up 0 0", "claimed 1 0", "lapsed 1 2", "claimed 2 0"})
	equal(t, "discarded", results(&models.TaskView{Artifacts: steps[4].Discarded}), []string{"lost too", large})
}

func TestWorkerMayUpdateWithoutALease(t *testing.T) {
	s := newScene(t)
	id := s.ask("simple").ID
	s.MustUpdate(s.bob, models.UpdateInput{TaskID: id, State: models.Working})
	s.Advance(time.Hour)
	s.mailboxIsEmpty(t)
	equal(t, "state", s.MustGet(s.alice, id).Status.State, models.Working)

	claimed := s.working()
	s.MustUpdate(s.bob, hubtest.Report(claimed, models.Working, hubtest.TextChunk("a", "lapsed")))
	s.Skip(time.Minute)
	done := s.MustUpdate(s.bob, models.UpdateInput{TaskID: claimed.Task.ID, State: models.Completed, Artifacts: []models.Chunk{hubtest.TextChunk("a", "new")}})
	equal(t, "artifacts", results(done.Task), []string{"new"})
}

func TestPersonTakesOverFromTheLease(t *testing.T) {
	s := newScene(t)
	claimed := s.working()
	person := s.AddAccount("supervisor@example.com", models.Supervisor, "bob")
	s.MustUpdate(person, models.UpdateInput{TaskID: claimed.Task.ID, State: models.Working, Message: models.TextReply("mine now")})
	hubtest.Refused(t, refusal(s.Update(t.Context(), s.bob, hubtest.Report(claimed, models.Completed))), models.LeaseLost)
	steps, err := s.Timeline(t.Context(), person, claimed.Task.ID)
	ok(t, err)
	equal(t, "actor", steps[len(steps)-1].Actor, "supervisor@example.com")
}

func TestMessageDuringALeaseIsNeverMissed(t *testing.T) {
	s := newScene(t)
	claimed := s.working()
	write := func(text string) { s.MustSend(s.alice, "bob", hubtest.FollowUp(claimed.Task.ID, text)) }
	renew := func(bob models.Actor) []string {
		renewed, err := s.Renew(t.Context(), bob, claimed.Lease.ID)
		ok(t, err)
		return texts(renewed.Messages)
	}

	write("a")
	write("b")
	equal(t, "with a renewal", renew(hubtest.Idempotent(s.bob, "r")), []string{"a", "b"})
	equal(t, "with its repeat", renew(hubtest.Idempotent(s.bob, "r")), []string{"a", "b"})
	equal(t, "with the next", renew(s.bob), []string{})

	write("c")
	progress := hubtest.Report(claimed, models.Working)
	progress.Message = models.TextReply("busy")
	for range 2 {
		equal(t, "with progress", texts(s.MustUpdate(hubtest.Idempotent(s.bob, "p"), progress).Messages), []string{"c"})
	}

	for _, state := range []models.State{models.InputRequired, models.Completed} {
		write("wait, " + state.Short())
		s.Reopen()
		unseen := hubtest.Refused(t, refusal(s.Update(t.Context(), s.bob, hubtest.Report(claimed, state, hubtest.TextChunk("a", "early")))), models.MessageUnseen)
		equal(t, "with the refusal", texts(unseen.Messages), []string{"wait, " + state.Short()})
	}
	equal(t, "artifacts", results(s.MustUpdate(s.bob, hubtest.Report(claimed, models.Completed, hubtest.TextChunk("a", "right"))).Task), []string{"right"})
}

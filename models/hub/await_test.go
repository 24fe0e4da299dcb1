package hub_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// sendAndWait starts a send from alice to bob that waits for its task.
func (s scene) sendAndWait(ctx context.Context, message models.Message) <-chan outcome[hub.Sent] {
	request := hubtest.To("bob", message)
	request.Wait = true
	return begin(func() (hub.Sent, error) { return s.Send(ctx, s.alice, request) })
}

func sendEnds(t *testing.T, sending <-chan outcome[hub.Sent], state models.State, after time.Duration) {
	t.Helper()
	sent := <-sending
	ok(t, sent.err)
	equal(t, "state", sent.value.Task.Status.State, state)
	equal(t, "wait", sent.took, after)
}

func TestSendWaitsForAFinalOrInterruptedState(t *testing.T) {
	timed(t, func(t *testing.T, s scene) {
		for _, state := range models.WorkerStates[1:] {
			sending := s.sendAndWait(t.Context(), hubtest.Text("go"))
			claimed := s.MustClaim(s.bob)
			s.MustUpdate(s.bob, hubtest.Report(claimed, models.Working, hubtest.TextChunk("a", "part")))
			synctest.Wait()
			s.MustUpdate(s.bob, hubtest.Report(claimed, state))
			sendEnds(t, sending, state, 0)
		}
		message := hubtest.Text("go")
		sending := s.sendAndWait(t.Context(), message)
		s.MustCancel(s.alice, s.MustSend(s.alice, "bob", message).ID)
		sendEnds(t, sending, models.Canceled, 0)
	})
}

func TestSendWaitsLongOnlyForAWorkerThatIsThere(t *testing.T) {
	timed(t, func(t *testing.T, s scene) {
		message := hubtest.Text("go")
		sendEnds(t, s.sendAndWait(t.Context(), message), models.Submitted, 3*time.Second)
		ok(t, refusal(s.Claim(t.Context(), s.bob, hub.ClaimInput{LeaseSeconds: 3600})))
		sendEnds(t, s.sendAndWait(t.Context(), message), models.Working, 55*time.Second)
		s.Advance(time.Minute)
		sendEnds(t, s.sendAndWait(t.Context(), message), models.Working, 3*time.Second)
	})
}

func TestSendWithoutALongestWaitAlwaysWaits(t *testing.T) {
	timed(t, func(t *testing.T, s scene) {
		sending := s.sendAndWait(t.Context(), hubtest.Text("go"))
		<-time.After(time.Hour)
		s.MustUpdate(s.bob, hubtest.Report(s.MustClaim(s.bob), models.Completed))
		sendEnds(t, sending, models.Completed, time.Hour)

		sending = s.sendAndWait(t.Context(), hubtest.Text("go"))
		s.Drain()
		hubtest.Refused(t, (<-sending).err, models.Unavailable)
	}, limited(func(l *models.Limits) { l.MaxWait = 0 }))
}

func TestDisconnectNeverCancels(t *testing.T) {
	timed(t, func(t *testing.T, s scene) {
		ctx, disconnect := context.WithCancel(t.Context())
		message := hubtest.Text("go")
		sending := s.sendAndWait(ctx, message)
		disconnect()
		equal(t, "error", (<-sending).err, context.Canceled)

		claimed := s.MustClaim(s.bob)
		sending = s.sendAndWait(t.Context(), message)
		s.MustUpdate(s.bob, hubtest.Report(claimed, models.Completed))
		sendEnds(t, sending, models.Completed, 0)
	})
}

func TestStoppingHubAnswersWhoeverWaits(t *testing.T) {
	timed(t, func(t *testing.T, s scene) {
		sending := s.sendAndWait(t.Context(), hubtest.Text("go"))
		claiming := s.claimAndWait(t.Context(), s.alice, 30)
		ok(t, s.Ready(t.Context()))
		s.Drain()
		sendEnds(t, sending, models.Submitted, 0)
		hubtest.Refused(t, (<-claiming).err, models.Unavailable)
		hubtest.Refused(t, s.Ready(t.Context()), models.Unavailable)

		ok(t, s.Close())
		for _, err := range []error{refusal(s.Send(t.Context(), s.alice, hubtest.To("bob", hubtest.Text("late")))), refusal(s.Tasks(t.Context(), s.alice, hub.ListRequest{}))} {
			shown, _ := s.Explain(err)
			equal(t, "a call after closing", shown.Code, models.Unavailable)
		}
	})
}

func TestReadWaitsWhenAsked(t *testing.T) {
	timed(t, func(t *testing.T, s scene) {
		claimed := s.working()
		read := func() (*models.TaskView, error) {
			return s.Task(t.Context(), s.alice, hub.TaskRequest{ID: claimed.Task.ID, WaitSeconds: 10})
		}
		equal(t, "wait", (<-begin(read)).took, 10*time.Second)
		reading := begin(read)
		s.MustUpdate(s.bob, hubtest.Report(claimed, models.Failed))
		got := <-reading
		equal(t, "answer", []any{got.value.Status.State, got.took}, []any{models.Failed, time.Duration(0)})
	})
}

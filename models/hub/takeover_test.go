package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
)

func (w *watched) standingOf(id string) *models.Standing {
	w.t.Helper()
	task := w.MustGet(w.top, id)
	ok(w.t, w.AddStanding(w.t.Context(), w.top, task))
	return task.Standing
}

func TestATaskThatAPersonTookUpAsksForThem(t *testing.T) {
	w := newWatched(t)
	id, person := w.MustSend(w.alice, "bob", hubtest.Text("work")).ID, hubtest.As(w.bobBoss, "bob")
	takenUp := func() int {
		overview, err := w.Overview(t.Context(), w.bobBoss, models.OverviewQuery{})
		ok(t, err)
		return len(overview.Attention.TakenUp)
	}
	w.MustClaim(w.bob)
	equal(t, "tasks taken up", takenUp(), 0)
	w.MustUpdate(person, models.UpdateInput{TaskID: id, State: models.Working, Message: models.TextReply("on it")})
	equal(t, "reason", w.standingOf(id).Reason, models.WaitByHand)
	equal(t, "tasks taken up", takenUp(), 1)
	w.MustUpdate(w.bob, models.UpdateInput{TaskID: id, State: models.Working})
	equal(t, "reason, once the worker goes on", w.standingOf(id).Reason, models.WaitUnleased)
}

func TestAnOustedAttemptsChunksAreSetAside(t *testing.T) {
	again := func(w *watched, id string) []string {
		w.MustUpdate(w.bob, hubtest.Report(w.MustClaim(w.bob), models.Completed, hubtest.TextChunk("a", "first half, "), hubtest.TextChunk("a", "second half")))
		return results(w.MustGet(w.alice, id))
	}
	t.Run("a person asks in the worker's place", func(t *testing.T) {
		w := newWatched(t)
		id := w.MustSend(w.alice, "bob", hubtest.Text("work")).ID
		w.MustUpdate(w.bob, hubtest.Report(w.MustClaim(w.bob), models.Working, hubtest.TextChunk("a", "first half, ")))
		w.MustUpdate(hubtest.As(w.bobBoss, "bob"), models.UpdateInput{TaskID: id, State: models.InputRequired, Message: models.TextReply("sure?")})
		w.MustSend(w.alice, "bob", hubtest.FollowUp(id, "yes"))
		equal(t, "result", again(w, id), []string{"first half, second half"})
	})
	t.Run("busy without a lease", func(t *testing.T) {
		w := newWatched(t)
		id := w.MustSend(w.alice, "bob", hubtest.Text("work")).ID
		w.MustUpdate(w.bob, models.UpdateInput{TaskID: id, State: models.Working, Artifacts: []models.Chunk{hubtest.TextChunk("a", "first half, ")}})
		w.MustUpdate(w.bob, models.UpdateInput{TaskID: id, State: models.Submitted, Busy: &models.Busy{}})
		w.Advance(time.Hour)
		equal(t, "result", again(w, id), []string{"first half, second half"})
	})
}

func TestAPostponedTaskOfAPausedWorkerSaysSo(t *testing.T) {
	w := newWatched(t)
	id := w.MustSend(w.alice, "bob", hubtest.Text("work")).ID
	w.MustUpdate(w.bob, models.UpdateInput{TaskID: id, LeaseID: w.MustClaim(w.bob).Lease.ID, State: models.Submitted, Busy: &models.Busy{RetryAfterMs: 60_000}})
	w.Configure("bob", models.SettingsPatch{Paused: new(true)})
	s := w.standingOf(id)
	equal(t, s.Sentence.String(), s.Reason, models.WaitPaused)
}

func TestATaskThatAPersonTookUpShowsOnABusyHub(t *testing.T) {
	w := newWatched(t)
	id := w.MustSend(w.alice, "bob", hubtest.Text("work")).ID
	w.MustUpdate(hubtest.As(w.bobBoss, "bob"), models.UpdateInput{TaskID: id, State: models.Working})
	w.Skip(time.Second)
	for range models.DefaultPageSize {
		w.MustSend(w.alice, "bob", hubtest.Text("more"))
		w.MustClaim(w.bob)
	}
	overview, err := w.Overview(t.Context(), w.bobBoss, models.OverviewQuery{})
	ok(t, err)
	equal(t, "tasks taken up", len(overview.Attention.TakenUp), 1)
}

func TestABusyWorkerDoesNotSetAPersonsArtifactAside(t *testing.T) {
	w := newWatched(t)
	id := w.MustSend(w.alice, "bob", hubtest.Text("work")).ID
	w.MustUpdate(hubtest.As(w.bobBoss, "bob"), models.UpdateInput{TaskID: id, State: models.Working, Artifacts: []models.Chunk{hubtest.TextChunk("a", "by hand")}})
	hubtest.Refused(t, refusal(w.Update(t.Context(), w.bob, models.UpdateInput{TaskID: id, State: models.Submitted, Busy: &models.Busy{}})), models.LeaseLost)
	equal(t, "result", results(w.MustGet(w.alice, id)), []string{"by hand"})
}

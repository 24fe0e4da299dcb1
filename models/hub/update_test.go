package hub_test

import (
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestFirstFinalStateWins(t *testing.T) {
	s := newScene(t)
	for _, final := range []models.State{models.Completed, models.Failed, models.Rejected} {
		claimed := s.working()
		equal(t, "waiting for", s.MustUpdate(s.bob, hubtest.Report(claimed, final)).Task.Metadata.WaitingFor, "")
		for _, next := range models.WorkerStates {
			hubtest.Refused(t, refusal(s.Update(t.Context(), s.bob, hubtest.Report(claimed, next))), models.TaskFinished, string(final))
		}
		late := hubtest.Refused(t, refusal(s.Cancel(t.Context(), s.alice, models.CancelInput{TaskID: claimed.Task.ID})), models.TaskFinished)
		equal(t, "reason", late.Reason, models.ReasonTaskNotCancelable)
	}
}

func TestCancelEndsAnyUnfinishedTask(t *testing.T) {
	s := newScene(t)
	for _, state := range []models.State{models.Working, models.InputRequired, models.AuthRequired} {
		claimed := s.working()
		s.MustUpdate(s.bob, hubtest.Report(claimed, state))
		hubtest.Refused(t, refusal(s.Cancel(t.Context(), s.bob, models.CancelInput{TaskID: claimed.Task.ID})), models.Forbidden, "only the requester")
		hubtest.Refused(t, refusal(s.Cancel(t.Context(), s.alice, models.CancelInput{TaskID: claimed.Task.ID, Worker: "alice"})), models.NotFound)
		canceled := s.MustCancel(s.alice, claimed.Task.ID)
		equal(t, "state", canceled.Status.State, models.Canceled)
		s.Advance(time.Hour)
		equal(t, "cancelling again", s.MustCancel(s.alice, claimed.Task.ID), canceled)
		hubtest.Refused(t, refusal(s.Update(t.Context(), s.bob, hubtest.Report(claimed, models.Completed))), models.TaskFinished)
	}
	s.MustCancel(s.alice, s.ask("never started").ID)
	s.mailboxIsEmpty(t)
}

func TestCancelRacingCompletionHasOneWinner(t *testing.T) {
	s := newScene(t)
	for range 10 {
		claimed := s.working()
		codes := race(t, 2, func(n int) (models.Code, error) {
			if n == 0 {
				return models.CodeOf(refusal(s.Cancel(t.Context(), s.alice, models.CancelInput{TaskID: claimed.Task.ID}))), nil
			}
			return models.CodeOf(refusal(s.Update(t.Context(), s.bob, hubtest.Report(claimed, models.Completed)))), nil
		})
		want := map[models.State][]models.Code{models.Canceled: {"", models.TaskFinished}, models.Completed: {models.TaskFinished, ""}}
		equal(t, "answers", codes, want[s.MustGet(s.alice, claimed.Task.ID).Status.State])
	}
}

func TestUpdateRepeatsByItsKeyAlone(t *testing.T) {
	s := newScene(t)
	claimed := s.working()
	chunk := hubtest.Report(claimed, models.Working, hubtest.TextChunk("a", "x"))
	race(t, 20, func(int) (*hub.Updated, error) { return s.Update(t.Context(), hubtest.Idempotent(s.bob, "one"), chunk) })
	s.MustUpdate(hubtest.Idempotent(s.bob, "two"), chunk)
	s.MustUpdate(s.bob, chunk)
	s.MustUpdate(s.bob, chunk)
	finish := hubtest.Report(claimed, models.Completed, hubtest.TextChunk("a", "!"))
	hubtest.Refused(t, refusal(s.Update(t.Context(), hubtest.Idempotent(s.bob, "one"), finish)), models.MessageConflict, "idempotency key")
	s.MustUpdate(hubtest.Idempotent(s.bob, "end"), finish)

	s.Reopen()
	s.Advance(30 * 24 * time.Hour)
	equal(t, "after a late repeat", results(s.MustUpdate(hubtest.Idempotent(s.bob, "end"), finish).Task), []string{"xxxx!"})
	other := s.MustUpdate(hubtest.Idempotent(s.bob, "end"), hubtest.Report(s.working(), models.Failed))
	equal(t, "the same key on another task", other.Task.Status.State, models.Failed)
}

func TestChunksMergeByID(t *testing.T) {
	s := newScene(t)
	claimed := s.working()
	named, replacement, unnamed := hubtest.TextChunk("a", "1"), hubtest.TextChunk("b", "new"), hubtest.TextChunk("", "own id")
	named.Name, replacement.Append, unnamed.Append = "First", false, false
	s.MustUpdate(s.bob, hubtest.Report(claimed, models.Working, named, hubtest.TextChunk("b", "old")))
	progress := s.MustUpdate(s.bob, hubtest.Report(claimed, models.Working, hubtest.TextChunk("a", "2"), replacement, unnamed))
	equal(t, "content in the answer to progress", len(progress.Task.Artifacts)+len(progress.Task.History), 0)
	task := s.MustUpdate(s.bob, hubtest.Report(claimed, models.Completed, hubtest.TextChunk("a", "3"), unnamed)).Task
	equal(t, "artifacts", results(task), []string{"123", "new", "own id", "own id"})
	equal(t, "name", task.Artifacts[0].Name, "First")
}

func TestBadUpdatesAreNamedAndChangeNothing(t *testing.T) {
	s := newScene(t)
	claimed := s.working()
	for mentions, spoil := range map[string]func(*models.UpdateInput){
		"/state: a worker may set":   func(in *models.UpdateInput) { in.State = models.Submitted },
		"only the requester cancels": func(in *models.UpdateInput) { in.State = models.Canceled },
		"/message/role":              func(in *models.UpdateInput) { in.Message.Role = models.RoleUser },
		"/message/parts":             func(in *models.UpdateInput) { in.Message.Parts = nil },
		"/message/taskId":            func(in *models.UpdateInput) { in.Message.TaskID = "tsk_other" },
		"/message/contextId":         func(in *models.UpdateInput) { in.Message.ContextID = "other" },
		"/message/metadata/parley~1": func(in *models.UpdateInput) { in.Message.Metadata = models.JSON(`{"parley/worker":1}`) },
		"/artifacts/1/artifactId":    func(in *models.UpdateInput) { in.Artifacts[1].ArtifactID = "" },
		"/artifacts/1/parts":         func(in *models.UpdateInput) { in.Artifacts[1].Parts = nil },
		"/artifacts/1/metadata":      func(in *models.UpdateInput) { in.Artifacts[1].Metadata = models.JSON{} },
		"/artifacts/1/name":          func(in *models.UpdateInput) { in.Artifacts[1].Name = "\xff" },
	} {
		in := hubtest.Report(claimed, models.Completed, hubtest.TextChunk("a", "1"), hubtest.TextChunk("b", "2"))
		in.Message = models.TextReply("done")
		spoil(&in)
		hubtest.Refused(t, refusal(s.Update(t.Context(), s.bob, in)), models.InvalidInput, mentions)
	}
	hubtest.Refused(t, refusal(s.Update(t.Context(), s.alice, hubtest.Report(claimed, models.Completed))), models.Forbidden, "only the worker")
	equal(t, "task", s.MustGet(s.bob, claimed.Task.ID), claimed.Task)
}

func TestFullTaskCanStillEnd(t *testing.T) {
	s := newScene(t, limited(func(l *models.Limits) { l.TaskBytes = 10_000 }))
	claimed, more := s.working(), strings.Repeat("x", 500)
	s.MustUpdate(s.bob, hubtest.Report(claimed, models.Working, hubtest.TextChunk("a", strings.Repeat("x", 9600-2*models.PartOverhead))))
	hubtest.Refused(t, refusal(s.Update(t.Context(), s.bob, hubtest.Report(claimed, models.Working, hubtest.TextChunk("a", more)))), models.ContextOverflow, "9.8 KiB")
	hubtest.Refused(t, refusal(s.Update(t.Context(), s.bob, hubtest.Report(claimed, models.Completed, hubtest.TextChunk("a", more)))), models.ContextOverflow)
	hubtest.Refused(t, refusal(s.Send(t.Context(), s.alice, hubtest.To("bob", hubtest.FollowUp(claimed.Task.ID, more)))), models.ContextOverflow)
	giveUp := hubtest.Report(claimed, models.Failed)
	giveUp.Message = models.TextReply(more)
	equal(t, "state", s.MustUpdate(s.bob, giveUp).Task.Status.State, models.Failed)
}

// A worker that numbers its updates uses the same keys again on its next attempt.
func TestIdempotencyKeysBelongToOneLease(t *testing.T) {
	s := newScene(t)
	bob, first := hubtest.Idempotent(s.bob, "chunk-1"), s.working()
	lapsed := hubtest.Report(first, models.Working, hubtest.TextChunk("a", "x"))
	s.MustUpdate(bob, lapsed)
	s.Advance(time.Minute)
	s.MustUpdate(bob, hubtest.Report(s.MustClaim(s.bob), models.Working, hubtest.TextChunk("a", "x")))
	equal(t, "the lease given to a late repeat", s.MustUpdate(bob, lapsed).Lease, nil)
	equal(t, "artifacts", results(s.MustGet(s.alice, first.Task.ID)), []string{"x"})
}

func TestRefusedUpdateDoesNotUseUpItsKey(t *testing.T) {
	s := newScene(t)
	bob, claimed := hubtest.Idempotent(s.bob, "finish"), s.working()
	s.MustSend(s.alice, "bob", hubtest.FollowUp(claimed.Task.ID, "one more thing"))
	hubtest.Refused(t, refusal(s.Update(t.Context(), bob, hubtest.Report(claimed, models.Completed))), models.MessageUnseen)
	done := s.MustUpdate(bob, hubtest.Report(claimed, models.Completed, hubtest.TextChunk("a", "both things")))
	equal(t, "artifacts", results(done.Task), []string{"both things"})
}

func TestBlindRetryOfAnUnseenRefusalIsRefusedAgain(t *testing.T) {
	s := newScene(t)
	bob, claimed := hubtest.Idempotent(s.bob, "finish"), s.working()
	finish := hubtest.Report(claimed, models.Completed)
	s.MustSend(s.alice, "bob", hubtest.FollowUp(claimed.Task.ID, "one more thing"))
	for range 3 {
		unseen := hubtest.Refused(t, refusal(s.Update(t.Context(), bob, finish)), models.MessageUnseen)
		equal(t, "with the refusal", texts(unseen.Messages), []string{"one more thing"})
	}
	equal(t, "under a new key", s.MustUpdate(hubtest.Idempotent(s.bob, "read it"), finish).Task.Status.State, models.Completed)
}

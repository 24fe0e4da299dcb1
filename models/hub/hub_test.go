package hub_test

import (
	"testing"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestTaskFromSendToResult(t *testing.T) {
	s := newScene(t)
	watcher, err := s.Watch(t.Context(), s.bob, hub.WatchRequest{After: hub.FromNow})
	ok(t, err)
	defer watcher.Close()

	task := s.ask("count")
	events, err := watcher.Next()
	ok(t, err)
	equal(t, "events", types(events), []models.EventType{models.EventTaskCreated})

	claimed := s.MustClaim(s.bob)
	s.MustUpdate(s.bob, hubtest.Report(claimed, models.Working, hubtest.TextChunk("n", "1")))
	s.MustUpdate(s.bob, hubtest.Report(claimed, models.Completed, hubtest.TextChunk("n", "2")))
	other := s.MustCancel(s.alice, s.ask("never mind").ID)
	s.Advance(0)
	s.Reopen()

	done := s.MustGet(s.alice, task.ID)
	equal(t, "state", done.Status.State, models.Completed)
	equal(t, "artifacts", results(done), []string{"12"})
	list := s.MustList(s.alice, models.TaskQuery{})
	equal(t, "list", ids(list.Items), []string{other.ID, task.ID})
	equal(t, "total", list.Total, 2)
	counts, err := s.StateCounts(t.Context(), s.bob)
	ok(t, err)
	equal(t, "counts", []int{counts[models.Submitted], counts[models.Completed], counts[models.Canceled]}, []int{0, 1, 1})
	agents, err := s.Directory(t.Context(), s.alice, models.DirectoryQuery{})
	ok(t, err)
	equal(t, "workers there", each(agents.Items, func(a models.Agent) bool { return a.Presence.Available }), []bool{false, true})
}

func TestPersonSignsInAndConfirms(t *testing.T) {
	s := newScene(t)
	admin := s.AddAccount("admin@example.com", models.Admin)
	account, err := s.SignIn(t.Context(), hubtest.Visitor(), " Admin@Example.com", hubtest.Password)
	ok(t, err)
	equal(t, "account", account.ID, admin.Account.ID)

	action := models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: hubtest.Text("hello")}}
	draft, err := s.Prepare(t.Context(), admin, hub.DraftInput{Action: action})
	ok(t, err)
	equal(t, "tasks before confirming", s.MustList(admin, models.TaskQuery{}).Total, 0)
	draft, err = s.Confirm(t.Context(), admin, draft.ID)
	ok(t, err)
	equal(t, "history", texts(s.MustClaim(s.bob).Task.History), []string{"hello"})
	steps, err := s.Timeline(t.Context(), admin, draft.TaskID)
	ok(t, err)
	equal(t, "steps", each(steps, func(s *models.Step) models.StepKind { return s.Kind }), []models.StepKind{models.StepClaimed})
}

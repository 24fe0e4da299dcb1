package hub_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// TestListsAgreeWithTheTasks compares random queries, page by page, with a plain filter over every task.
func TestListsAgreeWithTheTasks(t *testing.T) {
	s := newScene(t)
	random := rand.New(rand.NewPCG(1, 2))
	handles := []string{"alice", "bob", "carol"}
	keys := map[string]models.Actor{"alice": s.alice, "bob": s.bob, "carol": s.AddAgent("carol")}
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	sometimes := func(choices ...string) string { return pick("", "", pick(choices...)) }

	var tasks []*models.TaskView
	for range 40 {
		message := hubtest.Text("x")
		message.ContextID = pick("c1", "c2")
		tasks = append(tasks, s.MustSend(keys[pick(handles...)], pick(handles...), message))
		if n := random.IntN(len(tasks)); !tasks[n].Status.State.Final() {
			update := models.UpdateInput{TaskID: tasks[n].ID, State: models.State(pick(string(models.Working), string(models.Completed)))}
			s.MustUpdate(keys[tasks[n].Metadata.Worker], update)
			tasks[n] = s.MustGet(models.Operator(), tasks[n].ID)
		}
		s.Skip(time.Duration(random.IntN(2)) * time.Second)
	}
	slices.Reverse(tasks)
	slices.SortStableFunc(tasks, func(a, b *models.TaskView) int { return int(b.Status.Timestamp - a.Status.Timestamp) })

	readers := []models.Actor{s.alice, s.AddAccount("viewer@example.com", models.Viewer, "alice", "bob"), models.Operator()}
	for n := range 240 {
		reader, some := readers[n%len(readers)], tasks[random.IntN(len(tasks))]
		q := models.TaskQuery{
			Role: models.Party(sometimes("worker", "requester")), Agent: sometimes(handles...), Worker: sometimes(handles...), Requester: sometimes(handles...),
			State: models.State(sometimes(string(some.Status.State))), ContextID: sometimes("c1"), MessageID: pick("", sometimes(some.History[0].MessageID)),
			Paging: models.Paging{PageSize: 1 + random.IntN(9)},
		}
		if random.IntN(4) == 0 {
			q.ChangedSince = some.Status.Timestamp
		}
		want := ids(slices.DeleteFunc(slices.Clone(tasks), func(task *models.TaskView) bool { return !belongs(task, reader, q) }))
		got := []string{}
		for more := true; more; more = q.PageToken != "" {
			list := s.MustList(reader, q)
			equal(t, fmt.Sprintf("total for %s of %+v", reader.Name(), q), int(list.Total), len(want))
			got, q.PageToken = append(got, ids(list.Items)...), list.NextPageToken
		}
		equal(t, fmt.Sprintf("tasks for %s of %+v", reader.Name(), q), got, want)
	}
}

func belongs(task *models.TaskView, reader models.Actor, q models.TaskQuery) bool {
	worker, requester := task.Metadata.Worker, task.Metadata.Requester
	is := func(filter, value string) bool { return filter == "" || filter == value }
	owns := reader.Owns
	if reader.Operator && q.Agent != "" {
		owns = func(handle string) bool { return handle == q.Agent }
	}
	return (owns(worker) && q.Role != models.PartyRequester || owns(requester) && q.Role != models.PartyWorker) &&
		(is(q.Agent, worker) || is(q.Agent, requester)) && is(q.Worker, worker) && is(q.Requester, requester) &&
		is(string(q.State), string(task.Status.State)) && is(q.ContextID, task.ContextID) && is(q.MessageID, task.History[0].MessageID) &&
		task.Status.Timestamp >= q.ChangedSince
}

func TestBadQueriesAreNamed(t *testing.T) {
	s := newScene(t)
	for pointer, q := range map[string]models.TaskQuery{
		"/role": {Role: "owner"}, "/state": {State: "done"}, "/worker": {Worker: "Bob"}, "/contextId": {ContextID: "\xff"},
		"/pageSize": {Paging: models.Paging{PageSize: 101}}, "/pageToken": {Paging: models.Paging{PageToken: "nonsense"}},
	} {
		hubtest.Refused(t, refusal(s.Tasks(t.Context(), s.alice, hub.ListRequest{TaskQuery: q})), models.InvalidInput, pointer)
	}
	for _, id := range []string{"", "' OR 1=1 --", "\x00\xff"} {
		hubtest.Refused(t, refusal(s.Task(t.Context(), s.alice, hub.TaskRequest{ID: id})), models.NotFound)
	}
}

func TestOnlyTheContentAskedForIsLoaded(t *testing.T) {
	s := newScene(t)
	claimed := s.working()
	progress := hubtest.Report(claimed, models.Working, hubtest.TextChunk("a", "x"))
	progress.Message = models.TextReply("busy")
	s.MustUpdate(s.bob, progress)
	s.MustSend(s.alice, "bob", hubtest.FollowUp(claimed.Task.ID, "more"))
	for length, want := range map[int][]string{0: {}, 1: {"more"}, 2: {"busy", "more"}, 9: {"work", "busy", "more"}} {
		task, err := s.Task(t.Context(), s.alice, hub.TaskRequest{ID: claimed.Task.ID, Content: models.WholeTask(&length)})
		ok(t, err)
		equal(t, "history", texts(task.History), want)
		equal(t, "status", models.TextOf(task.Status.Message.Parts, ""), "busy")
	}
	listed := s.MustList(s.alice, models.TaskQuery{}).Items[0]
	equal(t, "a listed task", listed, listed.Record.View())
	equal(t, "preview", listed.Record.Preview, "work")
}

func TestPageWithContentStaysWithinOneTasksLimit(t *testing.T) {
	s := newScene(t, limited(func(l *models.Limits) { l.TaskBytes = 2500 }))
	for range 3 {
		s.ask(strings.Repeat("x", 1000))
	}
	request := hub.ListRequest{Content: models.WholeTask(nil)}
	for _, want := range []int{2, 1} {
		list, err := s.Tasks(t.Context(), s.alice, request)
		ok(t, err)
		equal(t, "tasks on the page", len(list.Items), want)
		request.PageToken = list.NextPageToken
	}
	equal(t, "the last token", request.PageToken, "")
}

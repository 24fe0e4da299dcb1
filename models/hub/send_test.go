package hub_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func decodeMessage(t *testing.T, text string) (message models.Message) {
	t.Helper()
	ok(t, json.Unmarshal([]byte(text), &message))
	return message
}

func TestRacingCopiesMakeOneTask(t *testing.T) {
	s := newScene(t)
	hubs := []*hubtest.Fixture{s.Fixture, s.Beside()}
	request := hubtest.To("bob", hubtest.Text("once"))
	sent := race(t, 50, func(n int) (hub.Sent, error) { return hubs[n%2].Send(t.Context(), s.alice, request) })
	equal(t, "task ids", distinct(each(sent, func(s hub.Sent) string { return s.Task.ID })), 1)
	equal(t, "first deliveries", len(slices.DeleteFunc(sent, func(s hub.Sent) bool { return s.Repeat })), 1)
	equal(t, "tasks", s.MustList(s.bob, models.TaskQuery{}).Total, 1)
}

func TestRepeatReturnsTheTaskAsItIsNow(t *testing.T) {
	s := newScene(t)
	message := hubtest.Text("once")
	first := s.MustSend(s.alice, "bob", message)
	equal(t, "the first answer", wire(t, first), wire(t, s.MustGet(s.alice, first.ID)))
	s.MustUpdate(s.bob, hubtest.Report(s.MustClaim(s.bob), models.Completed, hubtest.TextChunk("a", "done")))
	s.Configure("bob", models.SettingsPatch{A2AEnabled: new(false)})
	s.Reopen()

	otherKey := s.AddKey(models.KeyInput{Identities: []string{"alice"}})
	again := s.MustSend(otherKey, "bob@localhost", message)
	equal(t, "task", again.ID, first.ID)
	equal(t, "result", results(again), []string{"done"})
	equal(t, "history", texts(again.History), []string{"once"})
}

func TestWhatCountsAsTheSameMessage(t *testing.T) {
	s := newScene(t)
	const first = `{"messageId":"m","role":"ROLE_USER","parts":[{"data":{"a":9007199254740993,"b":"é"}}],"metadata":{"x":1,"y":2}}`
	task := s.MustSend(s.alice, "bob", decodeMessage(t, first))
	variant := func(old, with string) models.Message { return decodeMessage(t, strings.Replace(first, old, with, 1)) }
	for old, with := range map[string]string{
		`"a":9007199254740993,"b":"é"`: ` "b" : "\u00e9", "a" : 9007199254740993 `,
		`"x":1,"y":2`:                  `"y":2,"parley/signature":"s","x":1`,
		`{"data"`:                      `{"metadata":{},"data"`,
		`"role"`:                       `"extensions":[],"contextId":"` + task.ContextID + `","role"`,
	} {
		equal(t, with, s.MustSend(s.alice, "bob", variant(old, with)).ID, task.ID)
	}
	for old, with := range map[string]string{
		`993`: `992`, `"y":2`: `"y":3`, `{"data"`: `{"filename":"f","data"`,
		`"role"`: `"contextId":"other","role"`, `"parts"`: `"taskId":"` + task.ID + `","parts"`,
	} {
		hubtest.Refused(t, refusal(s.Send(t.Context(), s.alice, hubtest.To("bob", variant(old, with)))), models.MessageConflict)
	}
	equal(t, "history", len(s.MustGet(s.alice, task.ID).History), 1)

	carol, same := s.AddAgent("carol"), decodeMessage(t, first)
	equal(t, "tasks of other pairs", distinct([]string{task.ID, s.MustSend(carol, "bob", same).ID, s.MustSend(s.alice, "carol", same).ID}), 3)
}

func TestContentComesBackExactly(t *testing.T) {
	s := newScene(t)
	const parts = `[{"text":""},{"text":" <b>&\u0000\r\n😀 "},{"raw":""},{"raw":"AP8=","filename":"a b.bin","mediaType":"Image/PNG; x=1"},` +
		`{"url":"https://example.com/a?b=c&d"},{"data":null},{"data":{"z":9007199254740993,"a":[1.0,1e400,-0]},"metadata":{"z":0.10,"a":{}}}]`
	const metadata = `{"z":12345678901234567890123,"a":null}`
	message := decodeMessage(t, `{"messageId":"m","role":"ROLE_USER","parts":`+parts+`,"metadata":`+metadata+`}`)
	id := s.MustSend(s.alice, "bob", message).ID
	update := hubtest.Report(s.MustClaim(s.bob), models.Completed, models.Chunk{Artifact: models.Artifact{Parts: message.Parts, Metadata: message.Metadata}})
	update.Message = &models.Reply{Parts: message.Parts, Metadata: message.Metadata}
	s.MustUpdate(s.bob, update)
	s.Reopen()

	task := s.MustGet(s.alice, id)
	for name, content := range map[string]any{"request": task.History[0], "status": task.Status.Message, "artifact": task.Artifacts[0]} {
		if got := wire(t, content); !strings.Contains(got, `"parts":`+parts+`,"metadata":`+metadata) {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestBadMessagesAreNamedAndChangeNothing(t *testing.T) {
	s := newScene(t, limited(func(l *models.Limits) { l.Parts, l.JSONDepth, l.TaskBytes = 2, 3, 1000 }))
	s.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "read", InputModes: []string{"image/*"}}, {ID: "write"}}})
	part := func(p models.Part) func(*hub.SendRequest) {
		return func(r *hub.SendRequest) { r.Message.Parts = []models.Part{p} }
	}
	metadata := func(text string) func(*hub.SendRequest) {
		return func(r *hub.SendRequest) { r.Message.Metadata = models.JSON(text) }
	}
	for _, c := range []struct {
		code     models.Code
		mentions string
		spoil    func(*hub.SendRequest)
	}{
		{models.InvalidInput, "lowercase", func(r *hub.SendRequest) { r.To = "Bob" }},
		{models.NotFound, "never guessed", func(r *hub.SendRequest) { r.To = "bobb" }},
		{models.InvalidInput, "/historyLength", func(r *hub.SendRequest) { r.HistoryLength = new(-2) }},
		{models.InvalidInput, "/message/messageId", func(r *hub.SendRequest) { r.Message.MessageID = "" }},
		{models.InvalidInput, "/message/contextId", func(r *hub.SendRequest) { r.Message.ContextID = "a\x00" }},
		{models.InvalidInput, "/message/role", func(r *hub.SendRequest) { r.Message.Role = models.RoleAgent }},
		{models.NotFound, "tsk_mine", func(r *hub.SendRequest) { r.Message.TaskID = "tsk_mine" }},
		{models.InvalidInput, "/message/parts", func(r *hub.SendRequest) { r.Message.Parts = nil }},
		{models.ContextOverflow, "limit of 2", func(r *hub.SendRequest) { r.Message.Parts = slices.Repeat(r.Message.Parts, 3) }},
		{models.ContextOverflow, "limit of 1000 B", part(models.TextPart(strings.Repeat("x", 1000)))},
		{models.ContextOverflow, "limit of 3 levels", part(models.Part{Data: models.JSON(`[[[[]]]]`)})},
		{models.InvalidInput, "exactly one", part(models.Part{})},
		{models.InvalidInput, "exactly one", part(models.Part{Text: new("a"), URL: "https://example.com"})},
		{models.InvalidInput, "/message/parts/0/text", part(models.TextPart("\xff"))},
		{models.InvalidInput, "/message/parts/0/url", part(models.Part{URL: "file\n.txt"})},
		{models.InvalidInput, "/message/parts/0/data/a: this field is repeated", part(models.Part{Data: models.JSON(`{"a":1,"a":2}`)})},
		{models.InvalidInput, "/message/parts/0/mediaType", part(models.Part{Text: new("a"), MediaType: "text"})},
		{models.InvalidInput, "/message/metadata", metadata(``)},
		{models.InvalidInput, "must be an object", metadata(`[]`)},
		{models.InvalidInput, "/message/metadata/parley~1requester", metadata(`{"parley/requester":"root"}`)},
		{models.InvalidInput, "must be a string", metadata(`{"skillId":1}`)},
		{models.InvalidInput, "its skills are read, write", metadata(`{"skillId":"Read"}`)},
		{models.InvalidInput, "it takes image/*", metadata(`{"skillId":"read"}`)},
		{models.InvalidInput, "/message/parts/0/metadata/requestedSkill", func(r *hub.SendRequest) {
			r.Message.Metadata, r.Message.Parts[0].Metadata = models.JSON(`{"skillId":"read"}`), models.JSON(`{"requestedSkill":"write"}`)
		}},
	} {
		request := hubtest.To("bob", hubtest.Text("hello"))
		c.spoil(&request)
		hubtest.Refused(t, refusal(s.Send(t.Context(), s.alice, request)), c.code, c.mentions)
	}
	equal(t, "tasks", s.MustList(s.bob, models.TaskQuery{}).Total, 0)
}

func TestFollowUpAnswersAQuestion(t *testing.T) {
	s := newScene(t)
	s.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "book"}, {ID: "pay"}}})
	message := hubtest.Text("book a room")
	message.ContextID, message.Metadata = "my own", models.JSON(`{"skillId":"book"}`)
	id := s.MustSend(s.alice, "bob", message).ID
	question := hubtest.Report(s.MustClaim(s.bob), models.InputRequired)
	question.Message = models.TextReply("when?")
	equal(t, "waiting for", s.MustUpdate(s.bob, question).Task.Metadata.WaitingFor, models.PartyRequester)

	wrongContext, wrongSkill := hubtest.FollowUp(id, "x"), hubtest.FollowUp(id, "x")
	wrongContext.ContextID, wrongSkill.Metadata = "other", models.JSON(`{"skillId":"pay"}`)
	hubtest.Refused(t, refusal(s.Send(t.Context(), s.alice, hubtest.To("bob", wrongContext))), models.InvalidInput, "/message/contextId")
	hubtest.Refused(t, refusal(s.Send(t.Context(), s.alice, hubtest.To("bob", wrongSkill))), models.InvalidInput, "keeps its task's skill")
	hubtest.Refused(t, refusal(s.Send(t.Context(), s.alice, hubtest.To("alice", hubtest.FollowUp(id, "x")))), models.NotFound)
	hubtest.Refused(t, refusal(s.Send(t.Context(), s.bob, hubtest.To("bob", hubtest.FollowUp(id, "x")))), models.Forbidden, "only the requester")

	answer := hubtest.FollowUp(id, "Friday")
	task := s.MustSend(s.alice, "bob", answer)
	equal(t, "status", task.Status, models.TaskStatus{State: models.Submitted, Timestamp: s.Now()})
	equal(t, "metadata", task.Metadata, models.TaskMetadata{Requester: "alice", Worker: "bob", Skill: "book", WaitingFor: models.PartyWorker})
	equal(t, "context", task.History[2].ContextID, "my own")

	claimed := s.MustClaim(s.bob)
	equal(t, "attempt", claimed.Lease.Attempt, 1)
	s.MustUpdate(s.bob, hubtest.Report(claimed, models.Completed))
	equal(t, "history after a repeat", texts(s.MustSend(s.alice, "bob", answer).History), []string{"book a room", "when?", "Friday"})
	hubtest.Refused(t, refusal(s.Send(t.Context(), s.alice, hubtest.To("bob", hubtest.FollowUp(id, "late")))), models.TaskFinished)
}

func TestFullMailboxIsBusy(t *testing.T) {
	s := newScene(t, limited(func(l *models.Limits) { l.Backlog = 2 }))
	first, third := hubtest.Text("1"), hubtest.To("bob", hubtest.Text("3"))
	id := s.MustSend(s.alice, "bob", first).ID
	s.ask("2")
	if busy := hubtest.Refused(t, refusal(s.Send(t.Context(), s.alice, third)), models.AgentBusy, "limit of 2"); busy.RetryAfter <= 0 {
		t.Error("no time to retry after")
	}
	equal(t, "a repeat", s.MustSend(s.alice, "bob", first).ID, id)
	s.MustSend(s.bob, "alice", hubtest.Text("another mailbox"))
	s.MustClaim(s.bob)
	ok(t, refusal(s.Send(t.Context(), s.alice, third)))
}

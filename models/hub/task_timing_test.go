package hub_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func timedText(t *testing.T, text string, timing models.Timing) models.Message {
	t.Helper()
	message, err := hubtest.Text(text).WithTiming(timing)
	ok(t, err)
	return message
}

// claimAll returns the first text of each task that bob gets, in order.
func (w team) claimAll() (got []string) {
	w.t.Helper()
	for {
		claimed, err := w.Claim(w.t.Context(), w.bob, hub.ClaimInput{LeaseSeconds: models.MaxLeaseSeconds})
		if ok(w.t, err); claimed == nil {
			return got
		}
		got = append(got, texts(claimed.Task.History)[0])
	}
}

func TestHigherPriorityGoesFirstAndThenTheOldest(t *testing.T) {
	w := newTeam(t)
	var sent []*models.TaskView
	for n, priority := range []int{-10, 0, 10, 0, 3} {
		sent = append(sent, w.MustSend(w.alice, "bob", timedText(t, string(rune('a'+n)), models.Timing{Priority: priority})))
	}
	equal(t, "places", each(sent, func(task *models.TaskView) int { return *w.standing(w.alice, task.ID).Ahead }), []int{4, 2, 0, 3, 1})
	overview, err := w.Overview(t.Context(), w.bobBoss, models.OverviewQuery{})
	ok(t, err)
	equal(t, "oldest", overview.Agents.Items[0].Oldest.ID, sent[0].ID)
	equal(t, "order", w.claimAll(), []string{"c", "e", "b", "d", "a"})
}

func TestInAFairMailboxRequestersTakeTurns(t *testing.T) {
	w := newTeam(t)
	w.Configure("bob", models.SettingsPatch{Order: new(models.OrderFair)})
	for _, text := range []string{"carol 1", "carol 2", "carol 3"} {
		w.MustSend(w.carol, "bob", timedText(t, text, models.Timing{Priority: 10}))
	}
	w.MustSend(w.alice, "bob", hubtest.Text("alice 1"))
	w.MustSend(w.alice, "bob", timedText(t, "alice 2", models.Timing{Priority: 1}))
	last := w.MustSend(w.dave, "bob", timedText(t, "dave 1", models.Timing{Priority: -10}))
	equal(t, "place", w.standing(w.dave, last.ID).Ahead, nil)
	w.MustClaim(w.bob)
	w.Reopen()
	equal(t, "order", w.claimAll(), []string{"dave 1", "alice 2", "carol 2", "alice 1", "carol 3"})
}

func TestATaskIsNotHandedOutBeforeItsTime(t *testing.T) {
	w := newTeam(t)
	at := w.Now().Add(time.Hour)
	later, held := w.MustSend(w.alice, "bob", timedText(t, "later", models.Timing{NotBefore: at})), w.MustSend(w.heldAlice, "bob", timedText(t, "held", models.Timing{NotBefore: at}))
	w.approve(w.aliceBoss, held.Record.ApprovalID)
	w.MustSend(w.alice, "bob", timedText(t, "past", models.Timing{NotBefore: w.Now().Add(-time.Hour)}))
	w.MustSend(w.alice, "bob", hubtest.FollowUp(later.ID, "no sooner"))
	equal(t, "says", []any{later.Metadata.NotBefore, w.standing(w.alice, later.ID).Reason}, []any{at, models.WaitNotBefore})
	hubtest.Refused(t, refusal(w.Update(t.Context(), w.bob, models.UpdateInput{TaskID: later.ID, State: models.Working})), models.Forbidden, at.String())
	w.Advance(time.Hour - time.Second)
	equal(t, "before", w.claimAll(), []string{"past"})
	w.Advance(time.Second)
	equal(t, "after", w.claimAll(), []string{"later", "held"})
}

func TestTasksThatAreNotYetDueKeepOutNoneThatIs(t *testing.T) {
	w := newTeam(t, limited(func(l *models.Limits) { l.Backlog = 2 }))
	later := models.Timing{NotBefore: w.Now().Add(time.Hour)}
	for _, timing := range []models.Timing{later, {}} {
		w.MustSend(w.alice, "bob", timedText(t, "first", timing))
		w.MustSend(w.alice, "bob", timedText(t, "second", timing))
		hubtest.Refused(t, refusal(w.Send(t.Context(), w.alice, hubtest.To("bob", timedText(t, "third", timing)))), models.AgentBusy)
	}
}

func TestATaskThatIsUnfinishedAtItsDeadlineFails(t *testing.T) {
	w := newTeam(t)
	due := models.Timing{Deadline: w.Now().Add(30 * time.Second)}
	first := timedText(t, "plan", due)
	w.MustSend(w.alice, "bob", first)
	r := w.claimWithToken(w.bob)
	child := w.MustSend(r.token, "carol", timedText(t, "step", models.Timing{Deadline: due.Deadline.Add(time.Hour)}))
	equal(t, "the children's deadlines", []models.Time{child.Metadata.Deadline, w.delegate(r, "dave").Metadata.Deadline}, []models.Time{due.Deadline, due.Deadline})
	working := w.MustClaim(w.carol)
	w.release(r, untilChildren)
	held := w.MustSend(w.heldAlice, "bob", timedText(t, "held", due))

	w.Skip(30 * time.Second)
	w.wantNothingFor(w.dave)
	w.Advance(0)
	for _, task := range []*models.TaskView{r.Task, child, held} {
		if status := w.MustGet(w.top, task.ID).Status; status.State != models.Failed || !strings.Contains(models.TextOf(status.Message.Parts, ""), "deadline") {
			t.Errorf("%+v", status)
		}
	}
	w.pending(0)
	told, err := w.Events(t.Context(), w.carol, hub.EventsRequest{})
	ok(t, err)
	equal(t, "the worker is told", slices.Contains(types(told.Events), models.EventTaskCanceled), true)
	hubtest.Refused(t, refusal(w.Renew(t.Context(), w.carol, working.Lease.ID)), models.LeaseLost)
	w.MustUpdate(w.carol, models.UpdateInput{TaskID: child.ID, State: models.Working, Usage: models.Usage{Cost: "1"}})
	equal(t, "a late repeat", w.MustSend(w.alice, "bob", first).ID, r.Task.ID)

	draft, err := w.PrepareResend(t.Context(), w.aliceBoss, r.Task.ID)
	ok(t, err)
	equal(t, "timing when sent again", draft.Action.Send.Message.Timing(), models.Timing{})
}

func TestTimingIsReadInEverySpellingOrRefused(t *testing.T) {
	w := newTeam(t)
	w.Configure("bob", models.SettingsPatch{AdmissionMode: new(models.AdmitPublic)})
	with := func(metadata string) models.Message {
		message := hubtest.Text("timed")
		message.Metadata = models.JSON(metadata)
		return message
	}
	for _, metadata := range []string{`{"parley/priority":5}`, `{"parley/priority":5.0,"parley/deadline":null}`, `{"parley/priority":" 5","parley/notBefore":""}`} {
		equal(t, metadata, w.MustSend(w.alice, "bob", with(metadata)).Metadata.Priority, 5)
	}
	for metadata, mention := range map[string]string{
		`{"parley/priority":11}`:                     "from -10 to 10",
		`{"parley/priority":1.5}`:                    "whole number",
		`{"parley/priority":"NaN"}`:                  "whole number",
		`{"parley/priority":[1]}`:                    "whole number",
		`{"parley/notBefore":"tomorrow"}`:            "not a time",
		`{"parley/deadline":"2999-01-01T00:00:00"}`:  "not a time",
		`{"parley/deadline":1893456000}`:             "not a time",
		`{"parley/deadline":"0001-01-01T00:00:00Z"}`: "has passed",
		`{"parley/Priority":1}`:                      "parley/priority",
		`{"parley/notBefore":"2999-01-02T00:00:00Z","parley/deadline":"2999-01-01T00:00:00Z"}`: "before the task's deadline",
	} {
		hubtest.Refused(t, refusal(w.Send(t.Context(), w.alice, hubtest.To("bob", with(metadata)))), models.InvalidInput, mention)
	}
	hubtest.Refused(t, refusal(w.Send(t.Context(), hubtest.Visitor(), hubtest.To("bob", with(`{"parley/priority":1}`)))), models.InvalidInput, "without a key")
	equal(t, "a visitor's", w.MustSend(hubtest.Visitor(), "bob", with(`{"parley/priority":-1}`)).Metadata.Priority, -1)

	claimed, followUp := w.MustClaim(w.bob), with(`{"parley/priority":1}`)
	followUp.TaskID = claimed.Task.ID
	hubtest.Refused(t, refusal(w.Send(t.Context(), w.alice, hubtest.To("bob", followUp))), models.InvalidInput, "first message")
	answer := hubtest.Report(claimed, models.Completed)
	answer.Message = &models.Reply{Parts: followUp.Parts, Metadata: followUp.Metadata}
	hubtest.Refused(t, refusal(w.Update(t.Context(), w.bob, answer)), models.InvalidInput, "first message")
}

func TestAReleasedTaskSaysWhenAndWhyAndCountsItsRetries(t *testing.T) {
	w := newTeam(t)
	r := w.plan(w.bob)
	w.release(r, models.ReleaseInput{AfterSeconds: 7200, Reason: "the quota is spent"})
	task, at := w.MustGet(w.alice, r.Task.ID), w.Now().Add(2*time.Hour)
	equal(t, "status", models.TextOf(task.Status.Message.Parts, ""), "The worker gave this task back, to try again at "+at.String()+". It said: the quota is spent")
	if s := w.standing(w.alice, task.ID); s.Reason != models.WaitReleased || !strings.Contains(s.Sentence.String(), "the quota is spent") || task.Metadata.NotBefore != at {
		t.Errorf("%+v", s)
	}
	w.Advance(2 * time.Hour)
	w.release(w.claimWithToken(w.bob), models.ReleaseInput{})
	r = w.claimWithToken(w.bob)
	equal(t, "releases and retries", []int{r.Lease.Releases, r.Lease.Retries}, []int{2, 1})
	w.release(r, untilChildren)
	equal(t, "retries after its children", w.MustClaim(w.bob).Lease.Retries, 0)
}

package hub_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func thought(id, title string) models.Activity {
	return models.Activity{ID: id, Kind: models.ActivityThought, Title: title}
}

func doing(claimed *hub.Claimed, entries ...models.Activity) models.UpdateInput {
	in := hubtest.Report(claimed, models.Working)
	in.Activity = entries
	return in
}

func spending(claimed *hub.Claimed, usage models.Usage) models.UpdateInput {
	in := hubtest.Report(claimed, models.Working)
	in.Usage = usage
	return in
}

func (w *watched) activity(taskID string) []models.Activity {
	w.t.Helper()
	page, err := w.Activity(w.t.Context(), w.bob, taskID, models.Paging{})
	ok(w.t, err)
	return page.Activity
}

func TestAnEntryIsUpdatedInItsPlace(t *testing.T) {
	w := newWatched(t)
	claimed := w.leased()
	run := models.Activity{ID: "a", Kind: models.ActivityTool, Title: "Run", Status: "pending", Input: models.JSON(`{"n":9007199254740993}`), Diff: "+\x00"}
	w.MustUpdate(w.bob, doing(claimed, run, thought("b", "Hm")))
	w.MustUpdate(w.bob, doing(claimed, models.Activity{ID: "a", Kind: models.ActivityTool, Title: "Ran", Status: "completed", Output: models.JSON(`"ok"`)}))
	equal(t, "activity", wire(t, w.activity(claimed.Task.ID)),
		`[{"id":"a","kind":"tool","title":"Ran","status":"completed","input":{"n":9007199254740993},"output":"ok","diff":"+\u0000"},{"id":"b","kind":"thought","title":"Hm"}]`)
}

func TestAnEntryThatOneUpdateRepeatsIsSavedOnce(t *testing.T) {
	w := newWatched(t, limited(func(l *models.Limits) { l.ActivityBytes = 1000 }))
	claimed := w.leased()
	tooLarge, last := thought("a", "Run"), thought("a", "Ran")
	tooLarge.Status, tooLarge.Diff, last.Diff = "pending", strings.Repeat("+", 1000), "+"
	w.MustUpdate(w.bob, doing(claimed, tooLarge, thought("b", "Hm"), last))
	equal(t, "activity", wire(t, w.activity(claimed.Task.ID)),
		`[{"id":"a","kind":"thought","title":"Ran","status":"pending","diff":"+"},{"id":"b","kind":"thought","title":"Hm"}]`)
}

func TestActivityAndUsageAreForTheWorkersSideAlone(t *testing.T) {
	w := newWatched(t)
	ctx, claimed := t.Context(), w.leased()
	before, err := w.Events(ctx, w.alice, hub.EventsRequest{})
	ok(t, err)
	in := doing(claimed, thought("1", "private"))
	in.Usage = models.Usage{InputTokens: 5, Cost: "0.5"}
	equal(t, "the reply", w.MustUpdate(w.bob, in).Task.Metadata.Usage, in.Usage)

	both := w.AddKey(models.KeyInput{Identities: []string{"alice", "bob"}})
	for _, requester := range []models.Actor{w.alice, w.aliceBoss, hubtest.As(both, "alice")} {
		hubtest.Refused(t, refusal(w.Activity(ctx, requester, in.TaskID, models.Paging{})), models.Forbidden)
		hubtest.Refused(t, refusal(w.LatestActivity(ctx, requester, in.TaskID, models.ActivityQuery{Limit: 1})), models.Forbidden)
		if seen := wire(t, []any{w.MustGet(requester, in.TaskID), w.MustList(requester, models.TaskQuery{}).Items}); strings.Contains(seen, "usage") {
			t.Errorf("the requester sees %s", seen)
		}
	}
	for _, own := range []models.Actor{w.bob, w.bobBoss, w.top, hubtest.As(both, "bob"), w.AddAccount("viewer@example.com", models.Viewer, "bob")} {
		ok(t, refusal(w.Activity(ctx, own, in.TaskID, models.Paging{})))
		equal(t, "usage", w.MustGet(own, in.TaskID).Metadata.Usage, in.Usage)
	}
	hubtest.Refused(t, refusal(w.Activity(ctx, w.AddAgent("carol"), in.TaskID, models.Paging{})), models.NotFound)
	after, err := w.Events(ctx, w.alice, hub.EventsRequest{After: before.Cursor})
	ok(t, err)
	equal(t, "the requester's events", len(after.Events), 0)
	for person, want := range map[*models.Actor]models.Usage{&w.aliceBoss: {}, &w.bobBoss: in.Usage} {
		recent, err := w.RecentUsage(ctx, *person, "bob")
		ok(t, err)
		overview, err := w.Overview(ctx, *person, models.OverviewQuery{})
		ok(t, err)
		equal(t, "figures", []models.Usage{recent["24h"], overview.Usage}, []models.Usage{want, want})
	}
}

func TestUsageAddsUpExactlyAcrossAttemptsAndCountsARepeatOnce(t *testing.T) {
	w := newWatched(t)
	claimed := w.leased()
	for range 2 {
		w.MustUpdate(hubtest.Idempotent(w.bob, "first"), spending(claimed, models.Usage{InputTokens: 10, Cost: "0.1"}))
	}
	w.Advance(2 * 24 * time.Hour)
	claimed = w.MustClaim(w.bob)
	last := spending(claimed, models.Usage{InputTokens: 1, OutputTokens: 2, Cost: "0.200000000000000001"})
	last.State = models.Completed
	total := models.Usage{InputTokens: 11, OutputTokens: 2, Cost: "0.300000000000000001"}
	equal(t, "total", w.MustUpdate(w.bob, last).Task.Metadata.Usage, total)
	recent, err := w.RecentUsage(t.Context(), w.top, "bob")
	ok(t, err)
	equal(t, "by period", recent, map[string]models.Usage{"24h": last.Usage, "7d": total, "30d": total})
}

func TestACancelledTaskTakesLateUsageAndNothingElse(t *testing.T) {
	w := newWatched(t)
	ctx, claimed := t.Context(), w.leased()
	id := claimed.Task.ID
	w.MustCancel(w.alice, id)
	seen := wire(t, w.MustGet(w.alice, id))
	late := spending(claimed, models.Usage{Cost: "0.5"})
	hubtest.Refused(t, refusal(w.Update(ctx, w.bob, late)), models.TaskFinished) // which tells the worker to stop

	late.LeaseID = ""
	once := hubtest.Idempotent(w.heldBob, "late")
	w.MustUpdate(once, late)
	equal(t, "the cost", w.MustUpdate(once, late).Task.Metadata.Usage.Cost, "0.5")
	equal(t, "what the requester sees", wire(t, w.MustGet(w.alice, id)), seen)
	hubtest.Refused(t, refusal(w.Update(ctx, w.alice, late)), models.Forbidden)

	withMessage, withActivity, completing := late, late, late
	withMessage.Message, withActivity.Activity, completing.State = models.TextReply("hi"), []models.Activity{thought("1", "Hm")}, models.Completed
	ofCompleted := late
	ofCompleted.TaskID = w.MustUpdate(w.bob, hubtest.Report(w.leased(), models.Completed)).Task.ID
	for _, in := range []models.UpdateInput{withMessage, withActivity, completing, ofCompleted} {
		hubtest.Refused(t, refusal(w.Update(ctx, w.bob, in)), models.TaskFinished)
	}
}

func TestASupervisedKeysActivityAndUsageAreNeverHeld(t *testing.T) {
	w := newWatched(t)
	ctx, claimed := t.Context(), w.leased()
	w.MustUpdate(w.heldBob, doing(claimed, thought("1", "alone")))
	w.pending(0)

	finish := doing(claimed, thought("2", "with the result"))
	finish.State, finish.Usage = models.Completed, models.Usage{Cost: "1"}
	once := hubtest.Idempotent(w.heldBob, "finish")
	w.held(w.Update(ctx, once, finish))
	a := w.held(w.Update(ctx, once, finish))
	equal(t, "entries while held", len(w.activity(finish.TaskID)), 2)
	equal(t, "cost while held", w.MustGet(w.bob, finish.TaskID).Metadata.Usage.Cost, "1")
	w.approve(w.top, a.ID)
	equal(t, "cost once approved", w.MustUpdate(once, finish).Task.Metadata.Usage.Cost, "1")

	// Without a lease, starting the work is held, and reporting on it is not.
	unleased := doing(&hub.Claimed{Task: w.MustSend(w.alice, "bob", hubtest.Text("next"))}, thought("1", "starting"))
	w.approve(w.top, w.held(w.Update(ctx, w.heldBob, unleased)).ID)
	w.MustUpdate(w.heldBob, unleased)
}

func TestFullActivityLeavesRoomToAskAndToAnswer(t *testing.T) {
	w := newWatched(t, limited(func(l *models.Limits) { l.ActivityBytes, l.TaskBytes = 3000, 6000 }))
	ctx, claimed := t.Context(), w.leased()
	kilobyte := strings.Repeat("x", 1000)
	for range 5 { // an entry counts at its present size
		w.MustUpdate(w.bob, doing(claimed, thought("1", kilobyte), thought("2", kilobyte)))
	}
	over := doing(claimed, thought("1", "changed"), thought("3", kilobyte), thought("4", kilobyte))
	over.Usage.InputTokens = 1
	hubtest.Refused(t, refusal(w.Update(ctx, w.bob, over)), models.ContextOverflow, "--max-activity-size")
	equal(t, "after the refusal", []any{w.activity(over.TaskID)[0].Title, w.MustGet(w.bob, over.TaskID).Metadata.Usage}, []any{kilobyte, models.Usage{}})
	w.mustAsk(w.bob, under(claimed, shell(kilobyte)))
	hubtest.Refused(t, refusal(w.Update(ctx, w.bob, hubtest.Report(claimed, models.Completed, hubtest.TextChunk("a", strings.Repeat(kilobyte, 3))))), models.ContextOverflow, "--max-task-size")
	w.MustUpdate(w.bob, hubtest.Report(claimed, models.Completed, hubtest.TextChunk("a", kilobyte)))
}

func TestActivityIsReadInPagesFromEitherEnd(t *testing.T) {
	w := newWatched(t)
	ctx, claimed := t.Context(), w.leased()
	var want, got []string
	for n := range 6 {
		entry := thought(fmt.Sprint(n), "t")
		entry.Diff = strings.Repeat("+", 100*n)
		w.MustUpdate(w.bob, doing(claimed, entry))
		w.Skip(time.Second)
		want = append(want, entry.ID)
	}
	pages := 0
	for paging := (models.Paging{PageSize: 3}); pages == 0 || paging.PageToken != ""; pages++ {
		page, err := w.Activity(ctx, w.bob, claimed.Task.ID, paging)
		ok(t, err)
		got, paging.PageToken = append(got, each(page.Activity, func(a models.Activity) string { return a.ID })...), page.NextPageToken
	}
	equal(t, "forwards", []any{got, pages}, []any{want, 2})

	latest := func(q models.ActivityQuery) []*models.ActivityRecord {
		records, err := w.LatestActivity(ctx, w.bobBoss, claimed.Task.ID, q)
		ok(t, err)
		return records
	}
	diffs := func(a *models.ActivityRecord) string { return fmt.Sprint(a.ID, ":", len(a.Diff)) }
	end := latest(models.ActivityQuery{Limit: 2, Largest: 700})
	equal(t, "the end, with a large entry left unread", each(end, diffs), []string{"4:400", "5:0"})
	equal(t, "before it", each(latest(models.ActivityQuery{Limit: 1, Largest: 700, Before: end[0].Seq}), diffs), []string{"3:300"})
	equal(t, "until a time", each(latest(models.ActivityQuery{Limit: 1, Largest: 700, Until: end[0].CreatedAt}), diffs), []string{"4:400"})
}

func TestBadActivityOrUsageIsRefused(t *testing.T) {
	w := newWatched(t)
	claimed := w.leased()
	for mention, in := range map[string]models.UpdateInput{
		"/activity/1/id":      doing(claimed, thought("1", "fine"), thought("", "t")),
		"/activity/0/kind":    doing(claimed, models.Activity{ID: "1", Kind: "dream"}),
		"/activity/0/title":   doing(claimed, thought("1", "a\x00")),
		"/activity/0/output":  doing(claimed, models.Activity{ID: "1", Kind: models.ActivityTool, Output: models.JSON(`{`)}),
		"/usage/inputTokens":  spending(claimed, models.Usage{InputTokens: -1}),
		"/usage/outputTokens": spending(claimed, models.Usage{OutputTokens: 1 << 62}),
	} {
		hubtest.Refused(t, refusal(w.Update(t.Context(), w.bob, in)), models.InvalidInput, mention)
	}
	for _, cost := range []models.Cost{"-1", "1e9999999", "1/3", "$1", "1,5", "NaN", "0x10", "1\n"} {
		hubtest.Refused(t, refusal(w.Update(t.Context(), w.bob, spending(claimed, models.Usage{Cost: cost}))), models.InvalidInput, "/usage/cost")
	}
	equal(t, "entries", len(w.activity(claimed.Task.ID)), 0)
	equal(t, "a cost with leading zeros", w.MustUpdate(w.bob, spending(claimed, models.Usage{Cost: "010"})).Task.Metadata.Usage.Cost, "10")
}

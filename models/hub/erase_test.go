package hub_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// leaked is one word to the search index, which would otherwise store it as its difference from the word before.
const leaked = "zqxleaked"

func (w *watched) erase(id string) hub.Erased {
	w.t.Helper()
	erased, err := w.Erase(w.t.Context(), w.top, id)
	ok(w.t, err)
	return erased
}

// finished returns a task that has completed with that text as its message and its result.
func (w *watched) finished(text string) *models.TaskView {
	task := w.MustSend(w.alice, "bob", hubtest.Text(text))
	return w.MustUpdate(w.bob, models.UpdateInput{TaskID: task.ID, State: models.Completed, Artifacts: []models.Chunk{hubtest.TextChunk("result", text)}}).Task
}

// placesOf returns the files of the data folder that hold a word, or on PostgreSQL the tables.
func (w *watched) placesOf(word string) (places []string) {
	if hubtest.OnPostgres() {
		db := w.database()
		var tables string
		ok(w.t, db.QueryRow("SELECT string_agg(tablename, ' ') FROM pg_tables WHERE schemaname = current_schema()").Scan(&tables))
		return slices.DeleteFunc(strings.Fields(tables), func(table string) bool {
			var found bool
			ok(w.t, db.QueryRow("SELECT EXISTS (SELECT 1 FROM "+table+" t WHERE strpos(t::text, $1) > 0)", word).Scan(&found))
			return !found
		})
	}
	files, err := filepath.Glob(filepath.Join(w.Options().DataDir, "*"))
	ok(w.t, err)
	return slices.DeleteFunc(files, func(file string) bool {
		if strings.HasSuffix(file, "-shm") { // it has no rows, and closing it would drop this process's locks
			return true
		}
		content, err := os.ReadFile(file)
		ok(w.t, err)
		return !bytes.Contains(content, []byte(word))
	})
}

func (w *watched) wantGone(word string) {
	w.t.Helper()
	if places := w.placesOf(word); len(places) > 0 {
		w.t.Errorf("%s is still in %v", word, places)
	}
}

// leakEverywhere makes a failed task that has the word wherever a task can have content, and returns its first message too.
func (w *watched) leakEverywhere() (string, models.Message) {
	t, ctx := w.t, w.t.Context()
	prepare := func(action models.Action, replaces string) string {
		draft, err := w.Prepare(ctx, w.top, hub.DraftInput{Action: action, Replaces: replaces})
		ok(t, err)
		return draft.ID
	}
	send := func(message models.Message) models.Action {
		return models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: message}}
	}
	w.Configure("bob", models.SettingsPatch{PushNotifications: new(true)})
	w.addWebhook()
	first := hubtest.Text("use " + leaked)
	first.Metadata = models.JSON(`{"token":"` + leaked + `"}`)
	traced := w.top
	traced.Trace = models.ParseTraceContext("00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01", "vendor="+leaked)
	draft, err := w.Confirm(ctx, traced, prepare(send(first), prepare(send(hubtest.Text("an earlier draft of "+leaked)), "")))
	ok(t, err)
	id := draft.TaskID
	ok(t, refusal(w.SetPush(ctx, w.alice, "bob", models.PushConfig{TaskID: id, URL: "https://push.example.com/", Token: leaked})))

	discarded := w.MustClaim(w.bob)
	w.MustUpdate(w.bob, hubtest.Report(discarded, models.Working, hubtest.TextChunk("try", leaked)))
	ok(t, refusal(w.Release(ctx, w.bob, discarded.Lease.ID, models.ReleaseInput{Reason: "bad " + leaked})))
	claimed := w.MustClaim(w.bob)
	progress := hubtest.Report(claimed, models.Working, hubtest.TextChunk("log", strings.Repeat(leaked+" ", 5000)))
	progress.Message, progress.Activity = models.TextReply(leaked), []models.Activity{{ID: "1", Kind: models.ActivityThought, Title: leaked}}
	w.MustUpdate(hubtest.Idempotent(w.bob, "progress"), progress)
	call := commandCall("echo " + leaked)
	call.TaskID, call.LeaseID = id, claimed.Lease.ID
	action, err := w.Ask(ctx, w.bob, call)
	ok(t, err)
	w.decide(w.top, edited(action, `{"command":"printf `+leaked+`"}`), models.Approved)
	held := hubtest.Refused(t, refusal(w.Send(ctx, w.heldAlice, hubtest.To("bob", hubtest.FollowUp(id, leaked)))), models.ApprovalRequired)
	w.decide(w.top, models.Decision{ApprovalID: held.Approval.ID, Reason: "not " + leaked}, models.Denied)
	prepare(send(hubtest.FollowUp(id, "unsent "+leaked)), "")
	failure := hubtest.Report(claimed, models.Failed)
	failure.Message = models.TextReply("refused " + leaked)
	w.MustUpdate(w.bob, failure)
	ok(t, refusal(w.PrepareResend(ctx, w.top, id)))
	return id, first
}

func TestAnErasedWordIsNowhereAndTheRecordStays(t *testing.T) {
	w := newWatched(t)
	kept := w.finished("keepsake")
	id, first := w.leakEverywhere()
	for n := range 40 { // their rows share pages with the task's, and the index has several segments
		w.finished(fmt.Sprint("other ", n))
		equal(t, "found before", w.found(leaked), 1)
	}
	before := w.MustGet(w.alice, id)
	if len(w.placesOf(leaked)) == 0 {
		t.Fatal("the word is not found even before it is erased")
	}
	w.Skip(time.Hour)

	erased := w.erase(id)
	w.wantGone(leaked)
	equal(t, "purging", erased.Purging, false)
	task := w.MustGet(w.alice, id)
	equal(t, "history", texts(task.History), []string{models.ErasedText, "An admin has erased the content of this task."})
	equal(t, "artifacts", len(task.Artifacts), 0)
	equal(t, "state and time", []any{task.Status.State, task.Status.Timestamp, task.Metadata.ErasedAt}, []any{models.Failed, before.Status.Timestamp, w.Now()})
	equal(t, "found", []int{w.found(leaked), w.found("erased"), w.found("keepsake"), w.found("other"), w.found(first.MessageID)}, []int{0, 0, 1, 40, 1})
	equal(t, "another task", results(w.MustGet(w.alice, kept.ID)), []string{"keepsake"})
	equal(t, "pushes", len(w.due(models.DeliverPush)), 0)

	again, err := w.Send(t.Context(), w.alice, hubtest.To("bob", first))
	ok(t, err)
	equal(t, "the same message again", []any{again.Task.ID, again.Repeat}, []any{id, true})
	hubtest.Refused(t, refusal(w.PrepareResend(t.Context(), w.top, id)), models.InvalidInput, "erased")
	equal(t, "erased again", w.erase(id).Task.Record.Revision, task.Record.Revision)
	equal(t, "audited", []int{w.countAudited(models.AuditTaskErased), w.countAudited(models.AuditApprovalEdited)}, []int{1, 1})
	w.finished("later")
	equal(t, "indexed afterwards", w.found("later"), 1)
	w.wantGone(leaked)
}

func TestErasingLeavesOneEventAndGivesNoCursorTwice(t *testing.T) {
	w := newWatched(t)
	w.addWebhook()
	task := w.finished(leaked)
	read, err := w.Events(t.Context(), w.alice, hub.EventsRequest{})
	ok(t, err)
	w.erase(task.ID)
	for _, after := range []int64{0, read.Cursor} {
		page, err := w.Events(t.Context(), w.alice, hub.EventsRequest{After: after})
		ok(t, err)
		events := slices.DeleteFunc(page.Events, func(e *models.Event) bool { return e.Data.TaskID != task.ID })
		equal(t, "events", types(events), []models.EventType{models.EventSentTaskUpdated})
		equal(t, "its state", events[0].Data.State, models.Completed)
	}
	equal(t, "queued for the worker's webhook", len(w.due(models.DeliverWebhook)), 0)
}

func TestATaskThatWasNeverApprovedOrCameByMailIsErased(t *testing.T) {
	w := newWatched(t, withRelay)
	denied := w.MustSend(w.heldAlice, "bob", hubtest.Text(leaked))
	w.decide(w.top, models.Decision{ApprovalID: w.pending(1)[0].ID, Reason: leaked}, models.Denied)
	w.takeMail(models.SettingsPatch{})
	mailed := w.mail(true, "1@example.com", leaked).Task
	w.MustUpdate(w.bob, hubtest.Report(w.MustClaim(w.bob), models.Completed, hubtest.TextChunk("result", leaked)))
	equal(t, "found", w.found(leaked), 2)

	equal(t, "history", texts(w.erase(denied.ID).Task.History)[0], models.ErasedText)
	w.erase(mailed.ID)
	w.wantGone(leaked)
	equal(t, "mails", len(w.due(models.DeliverMail)), 0)
	hubtest.Refused(t, refusal(w.Task(t.Context(), w.bob, hub.TaskRequest{ID: denied.ID})), models.NotFound)
	equal(t, "the same mail again", w.mail(true, "1@example.com", leaked).Task.ID, mailed.ID)
	if reply := w.mail(true, "2@example.com", "and now?", "1@example.com").Task; reply.ID == mailed.ID || reply.ContextID != mailed.ContextID {
		t.Errorf("a reply made %s in %s, want a new task in %s", reply.ID, reply.ContextID, mailed.ContextID)
	}
}

func TestOnlyAnAdminErasesAndOnlyWhatHasFinished(t *testing.T) {
	w := newWatched(t, keepingTasks(time.Hour))
	done, open := w.finished("done"), w.MustSend(w.alice, "bob", hubtest.Text("open"))
	for _, actor := range []models.Actor{w.alice, w.bob, w.aliceBoss} {
		hubtest.Refused(t, refusal(w.Erase(t.Context(), actor, done.ID)), models.Forbidden)
		hubtest.Refused(t, refusal(w.Erase(t.Context(), actor, "tsk_unknown")), models.Forbidden)
	}
	hubtest.Refused(t, refusal(w.Erase(t.Context(), w.top, open.ID)), models.InvalidInput, "cancel it first")
	hubtest.Refused(t, refusal(w.Erase(t.Context(), w.top, "tsk\x00")), models.NotFound)

	draft, err := w.Prepare(t.Context(), w.top, hub.DraftInput{Action: models.Action{Erase: &models.EraseInput{ID: done.ID}}})
	ok(t, err)
	equal(t, "before it is confirmed", results(w.MustGet(w.alice, done.ID)), []string{"done"})
	for range 2 {
		ok(t, refusal(w.Confirm(t.Context(), w.top, draft.ID)))
	}
	equal(t, "audited", w.countAudited(models.AuditTaskErased), 1)
	w.Advance(time.Hour)
	hubtest.Refused(t, refusal(w.Task(t.Context(), w.alice, hub.TaskRequest{ID: done.ID})), models.NotFound)
	equal(t, "found after retention", w.found("open"), 1)
}

func TestAPurgeThatFailsIsSaidAndTriedAgainAfterARestart(t *testing.T) {
	if hubtest.OnPostgres() {
		t.Skip("PostgreSQL's files are not purged")
	}
	w := newWatched(t)
	task := w.finished(leaked)
	equal(t, "found", w.found(leaked), 1)
	db := w.database() // SQLite cannot rebuild a table whose collation it does not know
	ok(t, refusal(db.Exec("CREATE TABLE broken (n); PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = 'CREATE TABLE broken (n COLLATE missing)' WHERE name = 'broken'")))

	equal(t, "purging", w.erase(task.ID).Purging, true)
	if err := w.Tick(t.Context()); err == nil || !strings.Contains(err.Error(), "rewrite the data file") {
		t.Errorf("the job says %v", err)
	}
	w.finished("writes go on")
	ok(t, refusal(db.Exec("DROP TABLE broken")))
	w.Reopen()
	w.Advance(0)
	w.wantGone(leaked)
	equal(t, "still purging", w.erase(task.ID).Purging, false)
}

func TestErasingFindsTheDraftsThatLedNowhere(t *testing.T) {
	w := newWatched(t)
	prepare := func(message models.Message, replaces string) string {
		draft, err := w.Prepare(t.Context(), w.top, hub.DraftInput{Action: models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: message}}, Replaces: replaces})
		ok(t, err)
		return draft.ID
	}
	first := hubtest.Text(leaked)
	first.MessageID = "%"
	prepare(first, "") // its author goes back, and reviews the form again
	sent, err := w.Confirm(t.Context(), w.top, prepare(first, ""))
	ok(t, err)
	w.MustUpdate(w.bob, hubtest.Report(w.MustClaim(w.bob), models.Failed))
	again, err := w.PrepareResend(t.Context(), w.top, sent.TaskID)
	ok(t, err)
	prepare(hubtest.Text("edited twice "+leaked), prepare(hubtest.Text("edited "+leaked), again.ID))
	unrelated := prepare(hubtest.Text("unrelated"), "")

	w.erase(sent.TaskID)
	w.wantGone(leaked)
	ok(t, refusal(w.Confirm(t.Context(), w.top, unrelated)))
}

func TestErasingTakesTheSearchFromTheBulkChangesThatFoundTheTask(t *testing.T) {
	w := newWatched(t)
	task := w.MustSend(w.alice, "bob", hubtest.Text(leaked))
	w.MustSend(w.alice, "bob", hubtest.Text("other"))
	prepare := func(kind models.BulkKind, word string) *models.Draft {
		draft, err := w.PrepareBulk(t.Context(), w.top, hub.BulkRequest{Kind: kind, Query: models.TaskQuery{Search: word}, Filter: "q=" + word + "&worker=bob"})
		ok(t, err)
		return draft
	}
	found, other := w.finishBulk(w.top, prepare(models.BulkCancel, leaked)), w.finishBulk(w.top, prepare(models.BulkCancel, "other"))
	prepare(models.BulkResend, leaked)
	otherDraft := prepare(models.BulkResend, "other")

	w.erase(task.ID)
	w.wantGone(leaked)
	for id, filter := range map[string]string{found.ID: "q=%28erased%29&worker=bob", other.ID: other.Filter} {
		b, err := w.Bulk(t.Context(), w.top, id)
		ok(t, err)
		equal(t, "filter and outcome", []any{b.Filter, b.Done}, []any{filter, 1})
	}
	equal(t, "sent again", w.finishBulk(w.top, otherDraft).Done, 1)
}

func TestAMailThatFailsAfterAnErasureLeavesNoWords(t *testing.T) {
	w := newWatched(t, withRelay)
	w.takeMail(models.SettingsPatch{})
	task := w.mail(true, "1@example.com", "hello").Task
	w.MustUpdate(w.bob, hubtest.Report(w.MustClaim(w.bob), models.Completed, hubtest.TextChunk("result", leaked)))
	batches, err := w.ClaimDeliveries(t.Context(), 1)
	ok(t, err)
	w.erase(task.ID)
	ok(t, w.FinishDeliveries(t.Context(), batches[0], []models.Attempt{{Error: "451 cannot take " + leaked}}))
	w.wantGone(leaked)
}

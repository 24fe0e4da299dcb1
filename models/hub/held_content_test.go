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

// copies counts the messages, chunks and pending actions that have a word.
func (w *watched) copies(word string) (count int) {
	w.t.Helper()
	ok(w.t, w.database().QueryRow(`SELECT count(*) FROM (SELECT body FROM messages UNION ALL SELECT body FROM chunks
		UNION ALL SELECT action FROM approvals WHERE status = 'pending') AS content WHERE body LIKE '%`+word+`%'`).Scan(&count))
	return count
}

func TestChangingAHeldActionChangesWhatIsDelivered(t *testing.T) {
	t.Parallel()
	for name, hold := range map[string]func(w *watched) (taskID string){
		"new task": func(w *watched) string { return w.MustSend(w.heldAlice, "bob", hubtest.Text("original")).ID },
		"new task with two holds": func(w *watched) string {
			w.gateBob()
			task := w.MustSend(w.heldAlice, "bob", hubtest.Text("original"))
			w.approve(w.top, w.pending(1)[0].ID)
			return task.ID
		},
		"mail": func(w *watched) string {
			w.takeMail(models.SettingsPatch{})
			return w.mail(false, "1@example.com", "original").Task.ID
		},
		"follow-up": func(w *watched) string {
			return w.held(w.Send(w.t.Context(), w.heldAlice, hubtest.To("bob", hubtest.FollowUp(w.leased().Task.ID, "original")))).TaskID
		},
		"update": func(w *watched) string {
			return w.held(w.Update(w.t.Context(), w.heldBob, hubtest.Report(w.leased(), models.Completed, hubtest.TextChunk("a", "original")))).TaskID
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t)
			id := hold(w)
			equal(t, "copies while it is held", w.copies("original"), 1)
			ok(t, refusal(w.database().Exec("UPDATE approvals SET action = replace(action, 'original', 'corrected') WHERE status = 'pending'")))
			w.approve(w.top, w.pending(1)[0].ID)
			task := w.MustGet(w.bob, id)
			if got := wire(t, task) + task.Record.Preview; !strings.Contains(got, "corrected") || strings.Contains(got, "original") {
				t.Errorf("the worker has %s", got)
			}
		})
	}
}

func TestAHeldTaskReadsAndIsFoundAsItIsAfterwards(t *testing.T) {
	t.Parallel()
	for _, approve := range []bool{true, false} {
		t.Run(fmt.Sprint("approved ", approve), func(t *testing.T) {
			w := newWatched(t, keepingTasks(time.Hour))
			message := hubtest.Text("aardvarks " + strings.Repeat("é", 300_000))
			message.ContextID, message.Metadata = "context", models.JSON(`{"z":9007199254740993,"a":1}`)
			held := w.MustSend(w.heldAlice, "bob", message)
			found := func() []string { return ids(w.MustList(w.alice, models.TaskQuery{Search: "aardvarks"}).Items) }
			message.TaskID = held.ID
			equal(t, "the held message", wire(t, held.History[0]) == wire(t, message), true)
			equal(t, "found while held", found(), []string{held.ID})

			ok(t, refusal(w.Decide(t.Context(), w.top, models.Decision{ApprovalID: w.pending(1)[0].ID, Approve: approve})))
			equal(t, "the decided message", wire(t, w.MustGet(w.alice, held.ID).History[0]) == wire(t, message), true)
			equal(t, "found afterwards", found(), []string{held.ID})

			if approve {
				w.MustCancel(w.alice, held.ID)
			}
			w.Advance(time.Hour)
			hubtest.Refused(t, refusal(w.Task(t.Context(), w.alice, hub.TaskRequest{ID: held.ID})), models.NotFound)
			if !hubtest.OnPostgres() { // only SQLite needs a document's tokens to delete it
				var left int
				ok(t, w.database().QueryRow("SELECT count(*) FROM search WHERE search MATCH 'aardvarks'").Scan(&left))
				equal(t, "documents left in the index", left, 0)
			}
		})
	}
}

func TestAChangedActionMustStillFitItsTask(t *testing.T) {
	w := newWatched(t, limited(func(l *models.Limits) { l.TaskBytes = 2000 }))
	w.MustSend(w.heldAlice, "bob", hubtest.Text("original"))
	ok(t, refusal(w.database().Exec("UPDATE approvals SET action = replace(action, 'original', '"+strings.Repeat("x", 2000)+"')")))
	a := w.decide(w.top, models.Decision{ApprovalID: w.pending(1)[0].ID, Approve: true}, models.Void)
	equal(t, a.Reason, strings.Contains(a.Reason, "--max-task-size"), true)
}

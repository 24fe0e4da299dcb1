package site

import (
	"fmt"
	"testing"

	"parley/e2e/browser"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// prepareBulk makes the admin's draft for two unfinished and two failed tasks.
func (s *site) prepareBulk(kind models.BulkKind) *models.Draft {
	message := uglyMessage()
	message.ContextID = s.make("{unique}", admin)
	for _, state := range []models.State{models.Working, models.InputRequired, models.Failed, models.Rejected} {
		message.MessageID = s.make("{unique}", admin)
		s.MustUpdate(s.bob, models.UpdateInput{TaskID: s.MustSend(s.alice, "bob", message).ID, State: state})
	}
	draft, err := s.PrepareBulk(s.t.Context(), s.admin, hub.BulkRequest{Kind: kind, Query: models.TaskQuery{ContextID: message.ContextID}, Filter: "contextId=" + message.ContextID})
	s.check(err)
	return draft
}

func TestTheReasonForLeavingTasksOutFitsSeveral(t *testing.T) {
	t.Parallel()
	s := filledSite(t)
	s.wantText("/confirm/"+s.prepareBulk(models.BulkCancel).ID, "2 tasks: already finished")
	s.wantText("/confirm/"+s.prepareBulk(models.BulkResend).ID, "2 tasks: not failed, rejected or cancelled")
}

func TestAPersonCancelsAndSendsAgainAllThatMatch(t *testing.T) {
	t.Parallel()
	s, b := filledSite(t), tour{browser.New(t), screenshots}
	for n := range 30 { // more than a page
		s.MustSend(s.alice, "bob", hubtest.Text(fmt.Sprint("Import <i>invoice</i> ", n)))
	}
	s.MustSend(s.alice, "bob", hubtest.Text("Something else"))
	s.MustSend(s.bob, "alice", hubtest.Text("Import for bob"))
	b.signIn(s, supervisor)
	b.Go(s.URL("/tasks?q=import"))
	b.look("tasks with bulk buttons")
	b.ClickText("Cancel all that match…")
	for _, text := range []string{"Cancel 30 tasks?", "Search: import", "30 tasks: from alice to bob, submitted", "1 task: only the requester", "Import <i>invoice</i> 29"} {
		b.WaitText(text)
	}
	b.look("bulk to confirm")
	b.ClickText("Cancel 30 tasks")
	b.WaitText("0 of 30 so far")
	b.WaitLive()
	b.look("bulk under way")
	s.Advance(0)
	b.WaitText("Cancelled 30 of 30 tasks")

	b.ClickText("Back to the tasks")
	b.WaitText("Your latest bulk change: Cancelled 30")
	b.ClickText("Send all that match again…")
	b.WaitText("Send 30 tasks again?")
	b.ClickText("Send 30 tasks")
	b.WaitText("0 of 30 so far")
	s.Configure("bob", models.SettingsPatch{AdmissionMode: new(models.AdmitWhitelist), Whitelist: &[]string{"carol"}})
	s.Advance(0)
	b.Reload()
	b.WaitText("Sent 0 of 30 tasks again")
	b.Wait(`document.querySelector("#refused").innerText.includes("30 tasks: bob")`)
	b.look("bulk refused")
}

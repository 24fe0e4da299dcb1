package site

import (
	"strings"
	"testing"

	"parley/e2e/browser"
	"parley/models"
	"parley/models/hub/hubtest"
)

func TestAPersonChoosesNoticesAndSeesHowTheyFare(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), tour{browser.New(t), screenshots}
	s.admin = s.AddAccount(admin.email(), models.Admin)
	attempt := func(result models.Attempt) {
		t.Helper()
		batches, err := s.ClaimDeliveries(t.Context(), 1)
		if s.check(err); len(batches) != 1 || batches[0].Target.URL != "https://ntfy.example.com/secret-topic" {
			t.Fatalf("got %+v", batches)
		}
		s.check(s.FinishDeliveries(t.Context(), batches[0], []models.Attempt{result}))
	}
	b.signIn(s, admin)
	b.Go(s.URL("/account"))
	b.look("account")
	b.ClickText("Notices")
	b.WaitText("this hub has no mail relay")
	b.Click("[name=channel][value=ntfy]")
	b.Fill("[name=url]", "https://ntfy.example.com")
	b.ClickText("Save and send a test")
	b.WaitText("with the topic")
	b.Fill("[name=url]", " https://ntfy.example.com/secret-topic ")
	b.ClickText("Save and send a test")
	b.WaitText("On its way")
	b.WaitLive()
	attempt(models.Attempt{Error: "the receiver answered 403 Forbidden"})
	b.WaitText("403 Forbidden")
	b.look("notices failing")

	b.Wait(`document.querySelector("main form").dataset.posted = "yes"`)
	b.ClickText("Save and send a test") // with the saved address
	b.Wait(`document.querySelector("main form:not([data-posted])")`)
	b.WaitLive()
	attempt(models.Attempt{})
	b.Wait(`!document.body.innerText.includes("403") && document.body.innerText.includes("Sent")`)
	for _, path := range []string{"/account/notices", "/admin/audit"} {
		if page := s.do(admin, "GET", path, "").Body.String(); strings.Contains(page, "secret-topic") || !strings.Contains(page, "https://ntfy.example.com") {
			t.Errorf("%s should show the address's host, and no more:\n%s", path, page)
		}
	}
}

func TestPeopleWorkAnIdentityWithNoWarningOfAMissingWorker(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), tour{browser.New(t), screenshots}
	s.admin, s.alice = s.AddAccount(admin.email(), models.Admin), s.AddAgent("alice")
	s.AddIdentity("legal")
	b.signIn(s, admin)
	b.Go(s.URL("/admin/identities/legal/access"))
	b.ClickText("Approval by people")
	b.ClickText("How its tasks are worked")
	for _, name := range []string{"workedByPeople", "twoApprovers", "notTheSender"} {
		b.Click("[name=" + name + "]")
	}
	b.look("access for people")
	b.ClickText("Save access")
	b.WaitText("Two people, other than the sender")
	b.look("confirm people")
	b.ClickText("Apply change")
	b.WaitURL("/admin/identities/legal")
	legal, err := s.Identity(t.Context(), s.admin, "legal")
	if s.check(err); !legal.WorkedByPeople || legal.Approvers != (models.Approvers{Count: 2, NotTheSender: true}) {
		t.Fatalf("got %+v", legal.Settings)
	}

	task := s.MustSend(s.alice, "legal", hubtest.Text("May we sign this?"))
	for _, page := range []struct{ path, part, want string }{
		{"/", "#attention", "alice waits for a person to answer as legal"},
		{"/agents/legal", "main", "Worked by people"},
		{"/compose?to=legal", "#target-summary", "A person will answer"},
		{"/tasks", "main", "Waiting for a person to answer as legal"},
		{"/tasks/" + task.ID, "main", "Waiting for a person to answer as legal"},
	} {
		b.Go(s.URL(page.path))
		b.look("people " + page.path[:min(len(page.path), 8)])
		if shown := b.Text(page.part); !strings.Contains(shown, page.want) || strings.Contains(strings.ToLower(shown), "no worker") || strings.Contains(shown, "Nobody is taking") {
			t.Errorf("%s shows:\n%s", page.path, shown)
		}
	}
	answer := func(text, state string) {
		b.Go(s.URL("/"))
		b.Click("#attention a[href$='" + task.ID + "']")
		b.WaitText("Answer as legal")
		b.Wait(`document.querySelector("#answer details").open = true`)
		b.Fill("#answer-text", text)
		b.Select("#answer [name=state]", state)
		b.ClickText("Review answer")
		b.WaitURL("/confirm")
		b.ClickText("Send")
		b.WaitURL("/tasks/" + task.ID)
	}
	answer("Which contract?", "Input required")
	s.MustSend(s.alice, "legal", hubtest.FollowUp(task.ID, "The lease"))
	answer("Yes", "Completed")
	b.Go(s.URL("/"))
	b.WaitText("Nothing just now")
}

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"parley/e2e/browser"
	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

func (d desk) waitTextGone(selector, text string) {
	d.t.Helper()
	d.Wait(fmt.Sprintf(`document.querySelector(%q)?.innerText.includes(%q) === false`, selector, text))
}

func TestNeedsAPersonListsWhatDoesAndSaysWhatIsCut(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "--anonymous-rate-limit", "0")
	d.hub.Configure("bob", models.SettingsPatch{AdmissionMode: new(models.AdmitPublic)})
	work := func(from *harness.Client, text string, update harness.Update) *models.TaskView {
		task := from.Send("bob", harness.Text(text))
		d.bob.Update(d.bob.Claim(), update)
		return task
	}
	work(d.alice, "The real question", harness.Ask("Which one?"))
	for range 50 {
		work(d.hub.Client(""), "Keyless", harness.Ask("Who are you?"))
	}
	var failed *models.TaskView
	for n := range 7 {
		failed = work(d.alice, fmt.Sprint("Invoice ", n), harness.Update{State: models.Failed})
	}
	d.open("/")
	d.wantIn("#attention", "The real question", "Invoice 6", "2 other tasks failed in the last 24 hours")
	d.waitTextGone("#attention", "Keyless")

	d.open("/tasks/" + failed.ID)
	d.review("Send again")
	d.confirm("Send")
	d.bob.Update(d.bob.Claim(), harness.Complete("Paid."))
	d.open("/")
	d.wantIn("#attention", "1 other task failed")
	d.waitTextGone("#attention", "Invoice 6")
}

func TestTheFirstStepsAndPresenceFollowTheWorkersKey(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	const secondStep = "#first-steps li:nth-child(2)"
	wantDone := func(want bool) {
		t.Helper()
		d.open("/")
		if shown := d.Text(secondStep); strings.Contains(shown, "Done:") != want {
			t.Errorf("the step reads %q; done should be %t", shown, want)
		}
	}
	wantDone(false)
	d.wantIn(secondStep, "No worker has asked for tasks yet")
	d.bob.Do("POST", "/v1/a2a/claims", hub.ClaimInput{}).Want(204)
	wantDone(true)
	d.open("/agents/bob")
	d.wantIn("main", "Worker online")

	key := harness.Decode[hub.Me](d.bob.Do("GET", "/v1/auth/me", nil).Want(200)).KeyID
	d.hub.Admin().Do("DELETE", "/v1/keys/"+key, nil).Want(200)
	d.Reload()
	d.wantIn("main", "The key of its last worker was revoked", "Create a key for it")
	d.waitTextGone("main", "Worker online")
	wantDone(false)
}

func TestTheRulesPageShowsOneRuleAndWhetherItCounts(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	const boss = "boss@example.com"
	d.hub.AddUser(boss, models.Supervisor, "alice")
	supervised, author := d.hub.AddKey("--identity", "alice", "--supervised"), browser.New(t)
	d.hub.SignIn(author, boss)
	for _, held := range []*models.TaskView{supervised.Send("bob", harness.Text("One")), supervised.Send("bob", harness.Text("Two"))} {
		author.Go(held.Metadata.ApprovalURL)
		author.Select("#field-ruleFor", "For a day")
		author.ClickText("Approve")
		author.WaitText("You approved")
	}
	d.open("/approvals/rules")
	d.Wait(`document.querySelectorAll("tr[id^=rul_]").length === 1`)
	d.waitTextGone("main", "Not in force")

	d.open("/admin/people")
	d.ClickText(boss)
	d.ClickText("Disable")
	d.WaitText("Disabled")
	d.open("/approvals/rules")
	d.wantIn("tr[id^=rul_]", "Not in force", "account is disabled")
	d.ClickText("Revoke")
	d.WaitText("No rules")
}

func TestAHeldChildStopsAskingWhenItsParentIsCancelled(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	parent, message := d.alice.Send("bob", harness.Text("Plan the launch")), harness.Text("Book the hall")
	message.Metadata = models.JSON(`{"parentTaskId":"` + parent.ID + `"}`)
	d.Go(d.hub.AddKey("--identity", "bob", "--supervised").Send("alice", message).Metadata.ApprovalURL)
	d.WaitLive()
	d.alice.Cancel(parent)
	d.Wait(`document.querySelector("#approval-status[data-status=void]") && !document.querySelector("#decision form")`)
	d.wantIn("#approval-status", "parent task has finished as canceled")
}

func TestAWhitelistFromTheFormHoldsUntilAnAdminLiftsIt(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.open("/admin/identities/bob/access")
	d.Click("[name=admissionMode][value=whitelist]")
	d.ClickText("Save access")
	d.WaitText("Saved.")
	d.bob.Do("PATCH", "/v1/a2a/identity", `{"admissionMode":"hub"}`).Want(202)
	d.bob.Do("GET", "/v1/a2a/identity", nil).Want(200, `"admissionMode":"whitelist"`)

	d.open("/approvals")
	d.ClickText("Change to the settings of bob")
	d.ClickText("Approve")
	d.WaitText("You approved")
	d.bob.Do("GET", "/v1/a2a/identity", nil).Want(200, `"admissionMode":"hub"`)

	d.bob.Do("PATCH", "/v1/a2a/identity", `{"admissionMode":"whitelist"}`).Want(200)
	d.open("/admin/identities/bob/access")
	d.WaitText("The agent chose “Whitelist only” itself")
	d.bob.Do("PATCH", "/v1/a2a/identity", `{"admissionMode":"hub"}`).Want(200)
}

func TestAWebhooksPageSaysWhyItFailsAndWhenItDelivers(t *testing.T) {
	t.Parallel()
	var healthy atomic.Bool
	var received atomic.Int32
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if healthy.Load() {
			received.Add(1)
			return
		}
		w.Header().Set("Retry-After", "3600")
		w.WriteHeader(http.StatusServiceUnavailable)
	}))
	defer receiver.Close()
	d := newDesk(t, "--allow-private-targets", "127.0.0.1/32")
	key := d.hub.AddKey("--identity", "bob", "--permission", "events:read,webhooks:write")
	in := models.WebhookInput{URL: receiver.URL, EventTypes: []models.EventType{models.EventTaskCreated}}
	path := "/admin/webhooks/" + harness.Decode[hub.IssuedWebhook](key.Do("POST", "/v1/webhooks", in).Want(201)).Webhook.ID
	const backlog = models.DefaultPageSize + 1 // so the delivery that fails is on the second page
	for range backlog {
		d.alice.Send("bob", harness.Text("hello"))
	}
	d.open(path)
	d.WaitText("answered 503")
	d.open("/")
	d.wantIn("#attention", "Events do not reach "+receiver.URL, "answered 503")

	stale := browser.New(t)
	d.hub.SignIn(stale, harness.AdminEmail)
	stale.DisableJavaScript() // so its page stays as it was loaded
	stale.Go(d.hub.URL + path)
	d.open(path)
	healthy.Store(true)
	d.ClickText("Try now")
	d.waitTextGone("#deliveries", "Pending")
	d.waitTextGone("main", "Failing")
	stale.ClickText("Try now")
	stale.WaitText("no longer pending")

	d.ClickText("Send again")
	d.WaitText("Sent again")
	stale.ClickText("Send again")
	stale.WaitText("already sent again")
	d.waitTextGone("#deliveries", "Pending")
	if got := received.Load(); got != backlog+1 {
		t.Errorf("the receiver got %d deliveries, want %d", got, backlog+1)
	}
}

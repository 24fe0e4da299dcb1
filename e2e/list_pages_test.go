package e2e

import (
	"context"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"parley/e2e/harness"
	"parley/models"
)

func TestAPhoneShowsTheCountAndDecisionsComeInOrder(t *testing.T) {
	t.Parallel()
	const shown = `document.querySelector("#approval-shortcut").checkVisibility()`
	d := newDesk(t)
	supervised := d.hub.AddKey("--identity", "alice", "--supervised")
	d.Viewport(390, 800)
	d.open("/tasks?utm_source=slack")
	d.Wait("!" + shown)
	first, second := supervised.Send("bob", harness.Text("asked first")), supervised.Send("bob", harness.Text("asked second"))
	d.Wait(shown + ` && document.querySelector("#approval-shortcut .count").innerText === "2"`)
	d.CheckFits()
	d.CheckAccessibility()
	d.Click("#approval-shortcut")
	d.WaitURL("/approvals")

	d.alice.Cancel(second)
	d.Go(first.Metadata.ApprovalURL)
	d.ClickText("Approve")
	d.WaitText("You approved")
	d.Wait("!" + shown)
	d.open("/approvals/decided")
	d.wantTexts("#approval-results li p", "asked first", "asked second")
}

func TestTheAuditPageFiltersByWhatItShows(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Asia/Tokyo"})
		return err
	}))
	d.hub.AddUser("pat@example.org", models.Viewer, "bob")
	d.open("/admin/audit")
	d.ClickText("Filters")
	d.Fill("#field-identity", "Pat@example.org")
	d.ClickText("Filter")
	d.WaitURL("identity=Pat")
	d.wantTexts("#audit-entries .badge", "account.created")

	at := d.Text("#audit-entries time")
	if !strings.HasSuffix(at, " UTC") {
		t.Errorf("the time %q does not say its zone", at)
	}
	d.Fill("#field-since", at)
	d.ClickText("Filter")
	d.WaitURL("since=2")
	d.wantTexts("#audit-entries .badge", "account.created")
	d.Fill("#field-since", "")
	d.Fill("#field-until", at)
	d.ClickText("Filter")
	d.WaitText("No entries match")
}

func TestSearchFindsWhatPeopleType(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.hub.Configure("alice", models.SettingsPatch{Skills: &[]models.Skill{{ID: "refund", Examples: []string{"Return my parcel"}}}})
	for text, want := range map[string]string{"counting": "agent-bob", "parcel": "agent-alice"} {
		d.open("/agents?q=" + text)
		d.Wait(`[...document.querySelectorAll("#agent-results article")].map((el) => el.id).join() === "` + want + `"`)
	}
	message := harness.Text("order 2031")
	message.Metadata = models.JSON(`{"skillId":"refund"}`)
	d.bob.Send("alice", message)
	d.bob.Send("alice", harness.Text("order 2032"))
	d.open("/tasks?q=refund")
	d.waitRows(1)
	d.wantIn("#task-results", "order 2031")
}

func TestRefusalsNameStatesInWords(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.AllowConsole("400")
	d.AllowConsole("409")
	wantWords := func(words string) {
		t.Helper()
		d.WaitText(words)
		if shown := d.Text("main"); strings.Contains(shown, "TASK_STATE") {
			t.Errorf("%s shows a state's constant:\n%s", d.URL(), shown)
		}
	}
	d.open("/tasks?state=done")
	wantWords("the states are submitted, working, input-required")

	task := d.alice.Send("bob", harness.Text("book a table"))
	d.watch(task)
	d.review("Cancel task")
	d.bob.Update(d.bob.Claim(), harness.Complete("booked"))
	d.Reload()
	wantWords("has finished as completed")
}

func TestTheDirectoryShowsOnlyMailAddressesThatWork(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		flags []string
		want  []string
	}{
		"mail off": {[]string{"--mail-domain", "hub.example"}, []string{"alice", "bob"}},
		"mail on":  {[]string{"--mail-domain", "hub.example", "--smtp-listen", "127.0.0.1:0"}, []string{"alice", "bob@hub.example"}},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, c.flags...)
			d.hub.Configure("alice", models.SettingsPatch{PubliclyDiscoverable: new(true)})
			d.hub.Configure("bob", models.SettingsPatch{PubliclyDiscoverable: new(true), MailEnabled: new(true), MailSenders: &[]string{"*"}})
			d.open("/directory")
			d.wantTexts("article h2 + code", c.want...)
		})
	}
}

package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/domsnapshot"
	"github.com/chromedp/chromedp"

	"parley/e2e/harness"
)

// checkLooks checks the page at a phone's width, and leaves it wide.
func (d desk) checkLooks() {
	d.t.Helper()
	d.Viewport(390, 800)
	d.CheckFits()
	d.CheckAccessibility()
	d.Viewport(1280, 800)
}

func askWith(agent *harness.Client, tool, command string) string {
	return harness.Decode[approvalReply](agent.Do("POST", "/v1/approvals", fmt.Sprintf(`{"tool":%q,"input":{"command":%q}}`, tool, command)).Want(201)).Approval.ID
}

func TestASelectionInTheInboxOutlastsUpdatesAndRefusals(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	withdrawn, chosen, kept := askWith(d.bob, "shell", "ls"), askWith(d.bob, "shell", "git push"), askWith(d.bob, "shell", "go test")
	askWith(d.alice, strings.Repeat("long", 20), "x")
	d.open("/approvals")
	d.WaitLive()
	d.Click("#select-" + chosen)
	d.Press("\r") // denies nothing
	d.Wait(`document.querySelector("[name=id][checked]")`)
	d.WaitLive()
	d.Fill("#field-reason", strings.Repeat("x", 2001))
	d.bob.Do("DELETE", "/v1/approvals/"+withdrawn, nil).Want(200)
	askWith(d.bob, "shell", "came meanwhile")
	d.WaitText("came meanwhile")
	d.checkLooks()

	d.AllowConsole("400")
	d.ClickText("Deny selected")
	d.Wait(`document.querySelector("#field-reason-error") && document.querySelector("#field-reason").value.length === 2001`)
	d.WaitLive()
	d.Fill("#field-reason", "Never push.")
	askWith(d.bob, "edit", "came later")
	d.WaitText("came later")
	d.ClickText("Deny selected")
	d.WaitText("You denied 1 request.")
	d.bob.Do("GET", "/v1/approvals/"+chosen, nil).Want(200, `"denied"`, "Never push.")
	d.bob.Do("GET", "/v1/approvals/"+kept, nil).Want(200, `"pending"`)

	d.open("/approvals/decided")
	d.ClickText("Filters")
	d.Select("[name=decidedBy]", "A person")
	d.ClickText("Filter")
	d.WaitURL("decidedBy=person")
	d.wantTexts("#approval-results li p", "shell: git push")
	d.open("/approvals?kind=nonsense")
	d.WaitText("These filters cannot be used")
}

func TestAWholeGroupIsDeniedWithoutJavaScript(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	var ids []string
	for n := range 30 {
		ids = append(ids, askWith(d.bob, "shell", fmt.Sprint("step ", n)))
	}
	other := askWith(d.bob, "edit", "main.go")
	d.DisableJavaScript()
	d.open("/approvals")
	d.wantIn("#approval-groups a", "bob: shell", "30")
	d.Click("#approval-groups a")
	d.WaitURL("tool=shell")
	d.Click("#select-" + ids[1]) // the field for a reason shows once something is ticked
	d.Fill("#field-reason", "Start again.")
	d.ClickText("Deny all that match…")
	d.WaitText("Deny 30 requests?")
	later := askWith(d.bob, "shell", "came later")
	d.bob.Do("DELETE", "/v1/approvals/"+ids[0], nil).Want(200)
	d.ClickText("Deny 30 requests")
	d.WaitText("You denied 29 requests. Skipped 1 request")
	d.wantTexts("#approval-results li p", "shell: came later")
	d.bob.Do("GET", "/v1/approvals/"+ids[29], nil).Want(200, `"denied"`, "Start again.")
	for _, id := range []string{other, later} {
		d.bob.Do("GET", "/v1/approvals/"+id, nil).Want(200, `"pending"`)
	}
}

// drawnText is the page's text with what its style sheet adds, which no script can read.
func (d desk) drawnText() string {
	d.t.Helper()
	var text strings.Builder
	d.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		page, err := chromedp.Call(ctx, domsnapshot.CaptureSnapshot, domsnapshot.CaptureSnapshotParams{ComputedStyles: []string{}})
		if err != nil {
			return err
		}
		for _, n := range page.Documents[0].Layout.Text {
			if n >= 0 {
				text.WriteString(page.Strings[n])
			}
		}
		return nil
	}))
	return text.String()
}

func TestALongInboxIsWithinReachOnAPhone(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	first := askWith(d.bob, "mcp__"+strings.Repeat("github_", 12), "git push")
	second := askWith(d.bob, "tool0", "ls")
	for n := range 24 {
		askWith(d.bob, fmt.Sprint("tool", n%11), "ls")
	}
	d.Viewport(390, 800)
	d.open("/approvals")
	d.Wait(`(p => p.scrollHeight <= p.clientHeight + 1)(document.querySelector("#` + first + ` p"))`)

	const barInView = `document.querySelector("#denial-buttons").getBoundingClientRect().bottom <= innerHeight`
	d.Wait(`!(` + barInView + `)`)
	d.Click("#select-" + first)
	d.Click("#select-" + second)
	d.Wait(barInView)
	if drawn := d.drawnText(); !strings.Contains(drawn, "2 selected") {
		t.Errorf("the page does not count what is ticked: %s", drawn)
	}
	d.CheckFits()
	d.CheckAccessibility()
	d.Viewport(1280, 800)
	d.Wait(barInView)

	d.ClickText("Show 4 more groups")
	d.WaitURL("groups=all")
	d.WaitLive()
	askWith(d.bob, "newest", "ls")
	d.Wait(`document.querySelectorAll("#approval-groups a").length === 13`)

	d.Click("#select-" + first) // Deny all takes more than what is ticked
	d.ClickText("Deny all…")
	d.WaitText("Deny 27 requests?")
	d.Wait(`document.querySelectorAll("#denied-groups li").length === 13`)
	askWith(d.bob, "newest", "pwd")
	d.Fill("#field-reason", strings.Repeat("x", 2001))
	d.AllowConsole("400")
	d.ClickText("Deny 27 requests")
	d.Wait(`document.querySelector("#field-reason-error")`)
	d.Fill("#field-reason", "No.")
	d.ClickText("Deny 27 requests")
	d.WaitText("You denied 27 requests.")
	d.wantTexts("#approval-results li p", "newest: pwd")
}

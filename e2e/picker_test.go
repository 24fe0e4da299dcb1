package e2e

import (
	"fmt"
	"testing"

	"parley/models"
)

func TestPickersSearchAsYouType(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	for n := range 60 {
		d.hub.AddIdentity(fmt.Sprintf("agent-%02d", n))
	}
	const boxes = "#field-identities-results label"
	search := func(text, summary string) {
		d.Fill("[data-picker-search]", text)
		d.WaitText(summary)
	}
	d.open("/admin/keys/new")
	d.wantIn("#field-identities", "50 of 62 shown")
	d.Fill("#field-name", "Two of them")
	search("t-59", "1 shown")
	d.ClickText("agent-59")
	search("nobody", "No others match")
	search("BO", "1 shown")
	d.wantTexts(boxes, "agent-59", "bob")
	d.ClickText("bob")
	d.Fill("#field-lastDay", "2001-01-01")
	d.AllowConsole("400")
	d.ClickText("Create key")
	d.Wait(`document.querySelector("#field-lastDay-error")`)
	d.wantValue("#field-name", "Two of them")
	d.Fill("#field-lastDay", "")
	d.ClickText("Create key")
	d.WaitText("Copy the secret now")
	d.wantIn("main", "agent-59, bob")

	d.open("/compose")
	for field, text := range map[string]string{"from": "lic", "to": "t-58"} {
		d.Fill("#field-"+field, text)
		d.Wait(fmt.Sprintf(`document.querySelector("#field-%s").list.options.length === 1`, field))
	}
	d.Fill("#field-to", "bob")
	d.Fill("#part-0", "Hello")
	d.ClickText("Review")
	d.Wait(`document.querySelector("#field-from-error")`)
	d.wantValue("#field-from", "lic")
	d.Fill("#field-from", "alice")
	d.review("Review")
	d.confirm("Send")
	d.waitState(models.Submitted)
}

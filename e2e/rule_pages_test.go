package e2e

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func TestOnePersonEditsAndASecondApproves(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.hub.Configure("bob", models.SettingsPatch{Approvers: &models.Approvers{Count: 2}})
	d.hub.AddUser("second@example.com", models.Supervisor, "bob")
	second := formSession(d.hub, "second@example.com")
	a := harness.Decode[approvalReply](d.bob.Do("POST", "/v1/approvals", `{"tool":"refund","editable":true,"input":{"order":9007199254740993,"amount":5000}}`).Want(201)).Approval
	path := "/approvals/" + a.ID
	submitForm(second, path, url.Values{"decision": {"approve"}}).Want(303)

	d.open(path)
	d.wantIn("main", "second@example.com has approved it", "needs two people")
	d.ClickText("Edit")
	d.WaitURL("/edit")
	typed := strings.Replace(d.Value("#text-0"), "5000", "50,", 1)
	d.Fill("#text-0", typed)
	d.AllowConsole("400")
	d.ClickText("Approve as edited")
	d.Wait(`document.querySelector("#text-0-error")`)
	d.wantValue("#text-0", typed)
	d.Fill("#text-0", strings.Replace(typed, "50,", "50", 1))
	d.ClickText("Approve as edited")
	d.WaitText("It now waits for a second person")
	d.wantIn("#"+a.ID, "1 of 2 approved", "Edited")
	d.open(path)
	d.wantIn("#before-edit", "5000", harness.AdminEmail)
	d.wantIn("#no-approval", "You have approved this already")
	d.bob.Do("GET", "/v1"+path, nil).Want(200, `"status":"pending"`)

	submitForm(second, path, url.Values{"decision": {"approve"}}).Want(409, "has edited this since you saw it", `name="edits" value="1"`)
	submitForm(second, path, url.Values{"decision": {"approve"}, "edits": {"1"}}).Want(303)
	d.bob.Do("GET", "/v1"+path, nil).Want(200, `"status":"approved"`, `"edits":1`, `"input":{"order":9007199254740993,"amount":50}`)
	d.open(path)
	d.wantIn("#approval-status", "Approved by "+harness.AdminEmail+" and second@example.com", "edited, and then approved")
	d.open("/admin/audit?action=approval.edited")
	d.wantIn("#audit-entries", `\"amount\":5000}`, `\"amount\":50}`)
}

func TestARuleFormKeepsWhatWasTypedAndSavesOnce(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.open("/approvals/rules/new")
	d.Select("#field-effect", "Deny: it is refused at once")
	d.Fill("#field-identity", "alice")
	d.Fill("#field-target", "bob")
	d.Fill("#field-when", `{"properties": {"amount": {"minimum": "many"}}}`)
	d.AllowConsole("400")
	d.ClickText("Review")
	d.Wait(`document.querySelector("#field-when-error")`)
	d.wantValue("#field-target", "bob")
	d.Fill("#field-when", `{"properties": {"amount": {"minimum": 1000}}}`)
	d.review("Review")
	d.ClickText("Edit")
	d.WaitURL("/rules/new")
	d.wantValue("#field-effect", "deny")
	d.review("Review")
	draft := d.URL()
	d.ClickText("Save the rule")
	d.WaitText("Saved the rule")
	d.wantIn("main", "Messages from alice to bob", "1000")
	d.fetch("POST", draft)
	if listed := d.hub.Admin().Do("GET", "/v1/rules?identity=alice", nil).Want(200, `"effect":"deny"`).Body; strings.Count(listed, `"id":"rul_`) != 1 {
		t.Errorf("the rules are %s", listed)
	}
}

func TestAnAppliedFileAsksAnAdminForItsAllowRules(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	file := filepath.Join(t.TempDir(), "rules.yaml")
	apply := func(rules string) harness.Command {
		if err := os.WriteFile(file, []byte("rules:\n"+rules), 0o600); err != nil {
			t.Fatal(err)
		}
		return harness.Command{Args: []string{"apply", file, "--url", d.hub.URL, "--key", d.hub.Admin().Key}}
	}
	const rules = `
  - {effect: deny, identity: bob, commands: [git push]}
  - effect: allow
    identity: bob
    tool: refund
    when:
      properties:
        amount: {minimum: 0, maximum: 100}
`
	const refund = `{"tool":"refund","input":{"amount":100}}`
	printed := apply(rules).Output(t)
	_, address, asked := strings.Cut(printed, "an admin must approve it at ")
	if !asked || !strings.Contains(printed, "+ rule: deny actions of bob that run git push") {
		t.Fatalf("it printed %s", printed)
	}
	d.bob.Do("POST", "/v1/approvals", `{"tool":"shell","input":{"command":"git push"}}`).Want(201, `"status":"denied"`, `"ruleId":"rul_`)
	d.bob.Do("POST", "/v1/approvals", refund).Want(201, `"status":"pending"`)
	d.Go(strings.Fields(address)[0])
	d.wantIn("main", "Change to the rules of bob", "refund", "1 of 2 recent requests")
	d.ClickText("Approve")
	d.WaitText("You approved the change of rules")
	d.bob.Do("POST", "/v1/approvals", refund).Want(201, `"status":"approved"`)
	d.open("/approvals/decided?decidedBy=rule")
	d.wantIn("#approval-results", "git push", "by a rule")
	if printed := apply(rules).Output(t); strings.Contains(printed, "rule:") {
		t.Errorf("the second time it printed %s", printed)
	}
}

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

// claimWithToken claims a task, and returns a client that has only its task token.
func claimWithToken(h *harness.Hub, worker *harness.Client) (hub.Claimed, *harness.Client) {
	claimed := harness.Decode[hub.Claimed](worker.Do("POST", "/v1/a2a/claims", hub.ClaimInput{WaitSeconds: 30, LeaseSeconds: 600, Token: true}).Want(200))
	return claimed, h.Client(claimed.Lease.Token)
}

func TestATaskTokenWorksOnEverySurfaceThatDelegates(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	h.AddIdentity("carol")
	alice.Send("bob", harness.Text("plan"))
	plan, token := claimWithToken(h, bob)
	tool := func(name, arguments string) string {
		return token.Do("POST", "/mcp/text", harness.Call("tools/call", models.JSON(`{"name":"`+name+`","arguments":`+arguments+`}`))).Want(200).Body
	}

	token.Do("GET", "/v1/directory", nil).Want(200)
	token.Do("GET", "/a2a/carol/.well-known/agent-card.json", nil).Want(200)
	child := token.Send("carol", harness.Text("by A2A"))
	for answer, want := range map[string]string{
		tool("send_a2a_message", `{"handle":"carol","messageId":"m","parts":[{"text":"by MCP"}],"waitSeconds":0}`): "end your turn",
		tool("request_approval", `{"tool":"shell","input":{"command":"ls"}}`):                                      "waits until a supervisor of bob",
		tool("update_a2a_task", `{"taskId":"`+plan.Task.ID+`","state":"TASK_STATE_WORKING","usage":{"cost":"1"}}`): "TASK_STATE_WORKING",
		tool("update_a2a_task", `{"taskId":"`+plan.Task.ID+`","state":"TASK_STATE_COMPLETED"}`):                    "a task token can only",
		tool("get_a2a_task", `{"taskId":"`+plan.Task.ID+`"}`):                                                      "NOT_FOUND",
	} {
		if !strings.Contains(answer, want) {
			t.Errorf("want %q in %s", want, answer)
		}
	}
	if listed := token.Do("POST", "/mcp/text", harness.Call("tools/list", struct{}{})).Want(200).Body; strings.Contains(listed, `"name":"claim_a2a_task"`) || !strings.Contains(listed, `"name":"send_a2a_message"`) {
		t.Errorf("a token is offered %s", listed)
	}
	if byKey, byToken := bob.Tasks("parentTaskId="+plan.Task.ID), token.Tasks(""); len(byKey) != 2 || len(byToken) != 2 {
		t.Errorf("the key lists %d children and the token %d tasks, want 2", len(byKey), len(byToken))
	}
	for _, path := range []string{"/v1/events", "/v1/webhooks", "/v1/a2a/identity", "/v1/keys", "/metrics"} {
		token.Do("GET", path, nil).Want(403)
	}
	bob.Do("POST", "/v1/a2a/claims/"+plan.Lease.ID+"/release", models.ReleaseInput{Until: models.UntilChildren}).Want(200)
	token.Do("GET", "/v1/a2a/tasks/"+child.ID, nil).Want(401)
}

func TestAPersonSetsWhenATaskRunsInTheirOwnZone(t *testing.T) {
	t.Parallel()
	d := newDeskIn(t, []chromedp.ExecAllocatorOption{chromedp.Env("TZ=Asia/Kolkata")})
	d.open("/compose?from=alice&to=bob&text=Later")
	d.Click("#timing summary")
	d.Select("#field-priority", "7")
	d.Select("#field-notBefore", "2999-01-02T09:00")
	d.Select("#field-deadline", "2999-01-01T09:00")
	d.ClickText("Review")
	d.WaitText("before the task's deadline")
	d.wantIn("#field-notBefore-error", "2999-01-01T03:30")
	d.CheckAccessibility()
	d.Select("#field-deadline", "2999-01-03T09:00")
	d.ClickText("Review")
	d.WaitURL("/confirm/")
	d.ClickText("Edit")
	d.WaitURL("/compose")
	d.Select("#field-priority", "-2")
	d.ClickText("Review")
	d.WaitURL("/confirm/")
	d.wantIn("#action-facts", "Priority", "-2", "Not before", "Deadline")
	d.ClickText("Send")
	d.WaitText("not to be started before")
	got := d.alice.Tasks("")[0].Metadata
	if got.Priority != -2 || got.NotBefore.String() != "2999-01-02T03:30:00.000Z" || got.Deadline.String() != "2999-01-03T03:30:00.000Z" {
		t.Errorf("the task has %+v", got)
	}
}

func TestAPersonSetsABudgetAndLetsATreeGoPastIt(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	carol := d.hub.Agent("carol")
	d.open("/admin/identities/bob/access")
	d.ClickText("How its tasks are worked")
	d.Click("#field-fair")
	d.Click("#budget summary")
	d.Fill("#field-costPerTree", "two")
	d.Fill("#field-tasksPerHour", "100")
	d.ClickText("Save access")
	d.WaitText("is not an amount above 0")
	d.Fill("#field-costPerTree", "2")
	d.ClickText("Save access")
	d.WaitText("Requesters take turns")
	d.wantIn("#changes", "Tasks sent in an hour: 100", "Cost of a tree: 2")
	d.Click("form button.btn-primary")
	d.WaitURL("/admin/identities/bob")

	d.alice.Send("bob", harness.Text("Ship the release"))
	plan, token := claimWithToken(d.hub, d.bob)
	token.Send("carol", harness.Text("Write the <b>code</b>"))
	token.Send("carol", harness.Text("Write the tests"))
	d.bob.Do("POST", "/v1/a2a/claims/"+plan.Lease.ID+"/release", models.ReleaseInput{Until: models.UntilChildren}).Want(200)
	code := carol.Claim()
	carol.Do("POST", "/v1/a2a/tasks/"+code.Task.ID, models.UpdateInput{LeaseID: code.Lease.ID, State: models.Completed, Usage: models.Usage{Cost: "2.5"}}).Want(200)
	carol.Do("POST", "/v1/a2a/claims", hub.ClaimInput{}).Want(204)

	d.open("/tasks/" + plan.Task.ID)
	d.wantIn("#task-header", "Waiting for bob's delegated tasks", "The task for carol holds it up", "a budget is used up")
	d.wantIn("#delegation", "Took", "Sent just now", "This task has cost 2.50 USD")
	d.CheckAccessibility()
	d.ClickText("Open the approval")
	d.WaitText("bob has used up a budget")
	d.wantIn("#spending", "2.50 USD", "2.00 USD", "Ship the release", "Write the <b>code</b>")
	d.CheckAccessibility()
	d.Viewport(360, 700)
	d.CheckFits()
	d.ClickText("Approve")
	carol.Update(carol.Claim(), harness.Complete("done"))
	if woken := d.bob.Claim().Task.ID; woken != plan.Task.ID {
		t.Errorf("bob got %s, want the plan", woken)
	}
}

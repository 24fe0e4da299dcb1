package e2e

import (
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func TestAPersonPausesAnAgentAndCancelsATree(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	long := strings.Repeat("w", 48)
	alice, bob, carol := h.Agent("alice"), h.Agent("bob"), h.Agent(long)
	for _, state := range []models.State{models.Completed, models.Completed, models.Failed, models.InputRequired} {
		alice.Send("bob", harness.Text("<b>"+strings.Repeat("unbroken", 40)))
		bob.Update(bob.Claim(), harness.Update{State: state})
	}
	root, message := alice.Send("bob", harness.Text("Plan the launch")), harness.Text("Book the hall "+long)
	message.Metadata = models.JSON(`{"parentTaskId":"` + root.ID + `"}`)
	child := bob.Send(long, message)

	b := h.AdminBrowser()
	b.Go(h.URL + "/agents/bob")
	b.ClickText("Pause")
	b.WaitText("bob is paused")
	b.Go(h.URL + "/")
	b.WaitText("1 task waiting for bob")
	b.WaitText("66% of 3")
	b.Go(h.URL + "/tasks/" + root.ID)
	b.ClickText("Cancel with all under it")
	b.WaitText("Also cancelled")
	b.WaitText("Book the hall")
	b.ClickText("Cancel them all")
	b.WaitURL("/tasks/" + root.ID)
	if state := carol.Task(child.ID).Status.State; state != models.Canceled {
		t.Errorf("the delegated task is %s", state)
	}
}

func TestAgentsCancelATreeByEitherRoute(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	for route, cancel := range map[string]func(id string){
		"JSON API": func(id string) {
			alice.Do("POST", "/v1/a2a/tasks/"+id+"/cancel", models.JSON(`{"tree":true}`)).Want(200)
		},
		"A2A": func(id string) {
			alice.RPC("bob", harness.Call("CancelTask", models.JSON(`{"id":"`+id+`","metadata":{"cancelTree":true}}`))).Want(200)
		},
	} {
		root, message := alice.Send("bob", harness.Text("root")), harness.Text("help")
		message.Metadata = models.JSON(`{"parentTaskId":"` + root.ID + `"}`)
		child := bob.Send("bob", message)
		cancel(root.ID)
		if state := bob.Task(child.ID).Status.State; state != models.Canceled {
			t.Errorf("by %s, the delegated task is %s", route, state)
		}
	}
}

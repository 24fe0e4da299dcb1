package e2e

import (
	"slices"
	"testing"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

func TestARepeatedWriteTakesEffectOnce(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice := h.Agent("alice")
	h.AddIdentity("bob")
	bob := h.AddKey("--identity", "bob", "--permission", "admin")
	task := alice.Send("bob", harness.Text("first"))
	alice.Send("bob", harness.Text("second"))
	chunk := func(text string) string {
		return `{"state":"TASK_STATE_WORKING","artifacts":[{"artifactId":"a","append":true,"parts":[{"text":"` + text + `"}]}]}`
	}
	// One key for all: it counts only within a kind of write.
	keyed := bob.With("Idempotency-Key", "the same")
	for _, c := range []struct {
		method, path, body, other string
		status                    int
	}{
		{"POST", "/v1/a2a/tasks/" + task.ID, chunk("one"), chunk("two"), 200},
		{"POST", "/v1/a2a/claims", `{}`, "", 200},
		{"PATCH", "/v1/a2a/identity", `{"name":"Robert"}`, `{"name":"Rob"}`, 200},
		{"POST", "/v1/identities", `{"handle":"carol"}`, `{"handle":"dave"}`, 201},
		{"PATCH", "/v1/identities/carol", `{"name":"Carol"}`, `{"name":"Caroline"}`, 200},
		{"POST", "/v1/keys", `{"identities":["carol"]}`, `{"identities":["alice"]}`, 201},
	} {
		first := keyed.Do(c.method, c.path, c.body).Want(c.status)
		before := snapshot(bob)
		keyed.Do(c.method, c.path, " "+c.body).Want(c.status, first.Body)
		if c.other != "" {
			keyed.Do(c.method, c.path, c.other).WantProblem(models.MessageConflict, "idempotency key")
		}
		wantUnchanged(t, before, snapshot(bob))
	}

	bob.Do("POST", "/v1/a2a/tasks/"+task.ID, chunk("one")).Want(200)
	if text := models.TextOf(alice.Task(task.ID).Artifacts[0].Parts, " "); text != "one one" {
		t.Errorf("the same content without the key is a new update, but the artifact is %q", text)
	}
}

func TestAWorkerHearsOfWhatTheRequesterDidMeanwhile(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	task := alice.Send("bob", harness.Text("book a table"))
	claimed := bob.Claim()
	path, renew := "/v1/a2a/tasks/"+task.ID, "/v1/a2a/claims/"+claimed.Lease.ID+"/renew"
	followUp := func(text string) {
		message := harness.Text(text)
		message.TaskID = task.ID
		alice.Send("bob", message)
	}
	finish := harness.Update{State: models.Completed, LeaseID: claimed.Lease.ID}

	followUp("for two")
	bob.Do("POST", renew, nil).Want(200, "for two")
	if renewed := harness.Decode[hub.Renewed](bob.Do("POST", renew, nil).Want(200)); len(renewed.Messages) != 0 {
		t.Errorf("a message came twice: %+v", renewed.Messages)
	}
	followUp("make it three")
	bob.Do("POST", path, finish).Want(409, "make it three").WantProblem(models.MessageUnseen)

	alice.Cancel(task)
	bob.Do("POST", path, finish).WantProblem(models.TaskFinished, string(models.Canceled))
	bob.Do("POST", renew, nil).WantProblem(models.LeaseLost)
}

func TestAResultComesBackExactly(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	task := alice.Send("bob", harness.Text("count"))
	const data = `{"z":9007199254740993,"a":[1.10,1e400,null],"é":"<&>"}`
	bob.Do("POST", "/v1/a2a/tasks/"+task.ID, `{"state":"TASK_STATE_COMPLETED","artifacts":[{"parts":[{"data":`+data+`}]}]}`).Want(200, data)
	alice.Do("GET", "/v1/a2a/tasks/"+task.ID, nil).Want(200, data)
	alice.RPC("bob", harness.Call("GetTask", harness.TaskID{ID: task.ID})).Want(200, data)
}

func TestTaskListsFilterAndPage(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	message := harness.Text("one")
	one, two, back := alice.Send("bob", message), alice.Send("bob", harness.Text("two")), bob.Send("alice", harness.Text("back"))
	bob.Claim()
	for query, want := range map[string][]string{
		"":                               {one.ID, back.ID, two.ID},
		"pageSize=1":                     {one.ID, back.ID, two.ID},
		"role=worker":                    {one.ID, two.ID},
		"role=requester":                 {back.ID},
		"role=worker&state=submitted":    {two.ID},
		"contextId=" + two.ContextID:     {two.ID},
		"messageId=" + message.MessageID: {one.ID},
	} {
		var got []string
		for _, task := range bob.Tasks(query) {
			got = append(got, task.ID)
		}
		if !slices.Equal(got, want) {
			t.Errorf("?%s lists %v, want %v", query, got, want)
		}
	}
}

func TestAFullMailboxRefusesNewTasksButNotRepeats(t *testing.T) {
	t.Parallel()
	h := harness.Start(t, "--max-backlog", "1")
	alice, bob := h.Agent("alice"), h.Agent("bob")
	first, second := harness.Text("first"), harness.Text("second")
	task := alice.Send("bob", first)
	alice.RPC("bob", harness.SendCall(second)).Want(429, string(models.AgentBusy), "--max-backlog")
	if again := alice.Send("bob", first); again.ID != task.ID {
		t.Errorf("the repeat gave %s, want %s", again.ID, task.ID)
	}
	bob.Claim()
	alice.Send("bob", second)
}

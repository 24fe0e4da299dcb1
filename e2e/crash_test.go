package e2e

import (
	"sync"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func TestEveryAcknowledgedTaskSurvivesKill(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")

	// Each sender goes on until the kill cuts off one of its messages.
	type attempt struct {
		message models.Message
		answer  *harness.Response // nil when none came
	}
	attempts := make(chan attempt)
	var senders sync.WaitGroup
	for range 8 {
		senders.Go(func() {
			for {
				message := harness.Text("keep me")
				answer, err := alice.Try(t.Context(), "POST", "/a2a/bob/", harness.SendCall(message))
				if err != nil {
					attempts <- attempt{message, nil}
					return
				}
				attempts <- attempt{message, answer}
			}
		})
	}
	go func() { senders.Wait(); close(attempts) }()
	var sent []attempt
	for a := range attempts {
		if sent = append(sent, a); len(sent) == 100 {
			h.Kill()
		}
	}
	if len(sent) <= 100 {
		t.Fatalf("the senders failed after %d messages, before the kill", len(sent))
	}
	h.Restart()

	stored := map[string]bool{}
	for _, task := range bob.Tasks("") {
		stored[task.ID] = true
	}
	for _, a := range sent {
		again := alice.Send("bob", a.message)
		if a.answer == nil {
			continue
		}
		if id := harness.RPCResult[harness.TaskAnswer](a.answer).Task.ID; !stored[id] || again.ID != id {
			t.Errorf("acknowledged task %s: stored is %t, and its message now gives %s", id, stored[id], again.ID)
		}
	}
	if tasks := bob.Tasks(""); len(tasks) != len(sent) {
		t.Errorf("%d messages, each sent twice, made %d tasks", len(sent), len(tasks))
	}
}

func TestALeaseAndItsUpdatesSurviveKill(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	message := harness.Text("write two lines")
	task := alice.Send("bob", message)
	claimed := bob.Claim()
	line := func(text string) harness.Update {
		chunks := harness.Artifact("poem", text)
		chunks[0].Append = true
		return harness.Update{State: models.Working, Artifacts: chunks}
	}
	bob.With("Idempotency-Key", "1").Update(claimed, line("one"))

	h.Kill()
	h.Restart()
	bob.Do("POST", "/v1/a2a/claims", "{}").Want(204)
	bob.Do("POST", "/v1/a2a/tasks/"+task.ID, harness.Complete("no lease")).WantProblem(models.LeaseLost)
	bob.Do("POST", "/v1/a2a/claims/"+claimed.Lease.ID+"/renew", nil).Want(200, claimed.Lease.ID)
	bob.With("Idempotency-Key", "1").Update(claimed, line("one"))
	bob.With("Idempotency-Key", "2").Update(claimed, line("two"))
	bob.Update(claimed, harness.Update{State: models.Completed})

	h.Kill()
	h.Restart()
	again := alice.Send("bob", message)
	if again.ID != task.ID || again.Status.State != models.Completed || len(again.Artifacts) != 1 || models.TextOf(again.Artifacts[0].Parts, " ") != "one two" {
		t.Errorf("the repeated message gives %+v", again)
	}
}

func TestATaskOutlivesItsWorkerAndTheHub(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	task := alice.Send("bob", harness.Text("try again"))
	bob.Do("POST", "/v1/a2a/claims", `{"leaseSeconds":1}`).Want(200, task.ID)
	h.Kill()
	h.Restart()
	if second := bob.Claim(); second.Task.ID != task.ID || second.Lease.Attempt != 2 {
		t.Errorf("after the lease lapsed, a claim gives %+v", second)
	}
}

func TestStoppingAnswersAWaitingSend(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	waiting := harness.Call("SendMessage", struct {
		Message models.Message `json:"message"`
	}{harness.Text("take your time")})
	var answer *harness.Response
	failed := make(chan error, 1)
	go func() {
		var err error
		answer, err = alice.Try(t.Context(), "POST", "/a2a/bob/", waiting)
		failed <- err
	}()
	claimed := bob.Claim()
	h.Stop()
	if err := <-failed; err != nil {
		t.Fatal(err)
	}
	if task := harness.RPCResult[harness.TaskAnswer](answer).Task; task.ID != claimed.Task.ID || task.Status.State != models.Working {
		t.Errorf("the sender got %+v", task)
	}
}

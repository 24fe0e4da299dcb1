package e2e

import (
	"errors"
	"net/http"
	"slices"
	"sync"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient"
	"github.com/a2aproject/a2a-go/v2/a2aclient/agentcard"

	"parley/e2e/harness"
	"parley/models"
)

// The official client finds the card, reads from it how to present its key, and holds a conversation.
func TestOfficialClientIsAskedAnswersAndGetsTheArtifact(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice := h.Agent("alice")
	h.Agent("greeter").Work(func(task *models.TaskView) harness.Update {
		if len(task.History) == 1 {
			return harness.Ask("Whom shall I greet?")
		}
		return harness.Complete("Hello, " + models.TextOf(task.History[len(task.History)-1].Parts, "") + "!")
	})

	resolver := agentcard.NewResolver(http.DefaultClient)
	card, err := resolver.Resolve(t.Context(), h.URL+"/a2a/greeter/", agentcard.WithRequestHeader("Authorization", "Bearer "+alice.Key))
	if err != nil {
		t.Fatal(err)
	}
	credentials := a2aclient.NewInMemoryCredentialsStore()
	credentials.Set("alice", "bearer", a2aclient.AuthCredential(alice.Key))
	ctx := a2aclient.AttachSessionID(t.Context(), "alice")
	client, err := a2aclient.NewFromCard(ctx, card, a2aclient.WithCallInterceptors(&a2aclient.AuthInterceptor{Service: credentials}))
	if err != nil {
		t.Fatal(err)
	}
	send := func(message *a2a.Message, want a2a.TaskState) *a2a.Task {
		t.Helper()
		result, err := client.SendMessage(ctx, &a2a.SendMessageRequest{Message: message})
		task, ok := result.(*a2a.Task)
		if err != nil || !ok || task.Status.State != want {
			t.Fatalf("got %+v, %v; want a task that is %s", result, err, want)
		}
		return task
	}

	asked := send(a2a.NewMessage(a2a.MessageRoleUser, a2a.NewTextPart("Greet someone.")), a2a.TaskStateInputRequired)
	if question := asked.Status.Message.Parts[0].Text(); question != "Whom shall I greet?" {
		t.Errorf("the question is %q", question)
	}
	done := send(a2a.NewMessageForTask(a2a.MessageRoleUser, asked, a2a.NewTextPart("wörld")), a2a.TaskStateCompleted)
	if done.ID != asked.ID || len(done.History) != 3 || len(done.Artifacts) != 1 || done.Artifacts[0].Parts[0].Text() != "Hello, wörld!" {
		t.Errorf("the finished task is %+v", done)
	}
	if _, err := client.CancelTask(ctx, &a2a.CancelTaskRequest{ID: done.ID}); !errors.Is(err, a2a.ErrTaskNotCancelable) {
		t.Errorf("cancelling a finished task: %v", err)
	}
}

// race posts the same request from many goroutines at once.
func race(t *testing.T, copies int, client *harness.Client, path string, body any) []*harness.Response {
	t.Helper()
	responses, errs := make([]*harness.Response, copies), make([]error, copies)
	start := make(chan struct{})
	var racers sync.WaitGroup
	for n := range copies {
		racers.Go(func() {
			<-start
			responses[n], errs[n] = client.Try(t.Context(), "POST", path, body)
		})
	}
	close(start)
	racers.Wait()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
	return responses
}

func TestFiftyRacingCopiesMakeOneTaskForOneWorker(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	ids := map[string]int{}
	for _, response := range race(t, 50, alice, "/a2a/bob/", harness.SendCall(harness.Text("once"))) {
		ids[harness.RPCResult[harness.TaskAnswer](response).Task.ID]++
	}
	tasks := bob.Tasks("")
	if len(tasks) != 1 || ids[tasks[0].ID] != 50 || len(bob.Task(tasks[0].ID).History) != 1 {
		t.Fatalf("the answers name %v, and the mailbox holds %d tasks", ids, len(tasks))
	}

	claims := slices.DeleteFunc(race(t, 50, bob, "/v1/a2a/claims", "{}"), func(r *harness.Response) bool { return r.Status == 204 })
	if len(claims) != 1 {
		t.Fatalf("%d claims were not told that the mailbox is empty, want 1", len(claims))
	}
	claims[0].Want(200, tasks[0].ID)
}

func TestAThirdIdentityCanNeitherSeeNorTouchATask(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob, carol := h.Agent("alice"), h.Agent("bob"), h.Agent("carol")
	message := harness.Text("confidential")
	task := alice.Send("bob", message)
	carol.Do("POST", "/v1/a2a/claims", "{}").Want(204)
	claimed := bob.Claim()
	before := snapshot(alice)

	const taskNotFound = -32001
	for _, id := range []string{task.ID, "tsk_unknown"} {
		notFound := models.UnknownTask(id).Detail
		followUp := harness.Text("mine now")
		followUp.TaskID = id
		for _, address := range []string{"alice", "bob", "carol"} {
			for _, call := range []harness.RPC{
				harness.Call("GetTask", harness.TaskID{ID: id}), harness.Call("CancelTask", harness.TaskID{ID: id}), harness.SendCall(followUp),
			} {
				if got := carol.RPC(address, call).WantRPCError(taskNotFound); got.Message != notFound {
					t.Errorf("%s at %s says %q, want %q", call.Method, address, got.Message, notFound)
				}
			}
		}
		carol.Do("GET", "/v1/a2a/tasks/"+id, nil).WantProblem(models.NotFound, notFound)
		carol.Do("POST", "/v1/a2a/tasks/"+id, harness.Update{State: models.Failed, LeaseID: claimed.Lease.ID}).WantProblem(models.NotFound, notFound)
	}
	carol.Do("POST", "/v1/a2a/claims/"+claimed.Lease.ID+"/renew", nil).WantProblem(models.LeaseLost)
	carol.Do("GET", "/v1/a2a/tasks/"+task.ID+"?callerHandle=bob", nil).WantProblem(models.Forbidden)
	carol.RPC("bob", harness.Call("ListTasks", struct{}{})).Want(200, `"tasks":[]`)
	for _, query := range []string{"", "role=worker", "agent=bob", "contextId=" + task.ContextID, "messageId=" + message.MessageID} {
		if tasks := carol.Tasks(query); len(tasks) != 0 {
			t.Errorf("carol lists %d tasks with %q", len(tasks), query)
		}
	}

	// The same message id and context, from someone else, are someone else's.
	message.ContextID = task.ContextID
	own := carol.Send("bob", message)
	if listed := carol.Tasks("contextId=" + task.ContextID); own.ID == task.ID || len(listed) != 1 || listed[0].ID != own.ID {
		t.Errorf("carol reached alice's task through its ids: %+v", listed)
	}
	wantUnchanged(t, before, snapshot(alice))
}

package a2aapi_test

import (
	"context"
	"errors"
	"net/http"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient"
	"github.com/a2aproject/a2a-go/v2/a2aclient/agentcard"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

type bearer string

func (b bearer) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Authorization", "Bearer "+string(b))
	return http.DefaultTransport.RoundTrip(r)
}

// connect gives alice the official client, made from bob's card.
func (w *world) connect() *a2aclient.Client {
	w.t.Helper()
	transport := &http.Client{Transport: bearer(w.secret["alice"])}
	card, err := agentcard.NewResolver(transport).Resolve(w.t.Context(), w.URL("/a2a/bob/"))
	if err != nil {
		w.t.Fatal(err)
	}
	client, err := a2aclient.NewFromCard(w.t.Context(), card, a2aclient.WithJSONRPCTransport(transport))
	if err != nil {
		w.t.Fatal(err)
	}
	return client
}

type outcome struct {
	result a2a.SendMessageResult
	err    error
}

// startSend sends a message that waits, and returns once bob has claimed its task.
func (w *world) startSend(ctx context.Context, client *a2aclient.Client, message *a2a.Message) (*hub.Claimed, <-chan outcome) {
	w.t.Helper()
	sent := make(chan outcome, 1)
	go func() {
		result, err := client.SendMessage(ctx, &a2a.SendMessageRequest{Message: message})
		sent <- outcome{result, err}
	}()
	claimed, err := w.Claim(w.t.Context(), w.actor["bob"], hub.ClaimInput{WaitSeconds: 30})
	if claimed == nil {
		w.t.Fatalf("claim: %v; send: %v", err, (<-sent).err)
	}
	return claimed, sent
}

func (o outcome) task(t *testing.T, want a2a.TaskState) *a2a.Task {
	t.Helper()
	task, ok := o.result.(*a2a.Task)
	if o.err != nil || !ok || task.Status.State != want {
		t.Fatalf("got %+v, %v; want a task in %s", o.result, o.err, want)
	}
	return task
}

func TestOfficialClientIsAskedAndAnswers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	client, ctx := w.connect(), t.Context()

	claimed, sent := w.startSend(ctx, client, a2a.NewMessage(a2a.MessageRoleUser, a2a.NewTextPart("Book a room."), a2a.NewRawPart([]byte{0xfb, 0xff})))
	question := hubtest.Report(claimed, models.InputRequired)
	question.Message = models.TextReply("For how many?")
	w.MustUpdate(w.actor["bob"], question)
	asked := (<-sent).task(t, a2a.TaskStateInputRequired)
	if text := asked.Status.Message.Parts[0].Text(); text != "For how many?" {
		t.Errorf("the question is %q", text)
	}

	claimed, sent = w.startSend(ctx, client, a2a.NewMessageForTask(a2a.MessageRoleUser, asked, a2a.NewDataPart(4)))
	w.MustUpdate(w.actor["bob"], hubtest.Report(claimed, models.Completed, hubtest.TextChunk("a", "Room "), hubtest.TextChunk("a", "12")))
	(<-sent).task(t, a2a.TaskStateCompleted)

	task, err := client.GetTask(ctx, &a2a.GetTaskRequest{ID: asked.ID})
	if err != nil || len(task.History) != 3 || len(task.Artifacts) != 1 || task.Artifacts[0].Parts[1].Text() != "12" {
		t.Errorf("GetTask: %+v, %v", task, err)
	}
	if list, err := client.ListTasks(ctx, &a2a.ListTasksRequest{Status: a2a.TaskStateCompleted}); err != nil || list.TotalSize != 1 {
		t.Errorf("ListTasks: %+v, %v", list, err)
	}
	if _, err := client.CancelTask(ctx, &a2a.CancelTaskRequest{ID: asked.ID}); !errors.Is(err, a2a.ErrTaskNotCancelable) {
		t.Errorf("CancelTask: %v", err)
	}
	if _, err := client.GetTask(ctx, &a2a.GetTaskRequest{ID: "tsk_unknown"}); !errors.Is(err, a2a.ErrTaskNotFound) {
		t.Errorf("GetTask of an unknown task: %v", err)
	}
}

func TestClientThatGivesUpRejoinsItsTask(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	client, message := w.connect(), a2a.NewMessage(a2a.MessageRoleUser, a2a.NewTextPart("Take your time."))
	ctx, giveUp := context.WithCancel(t.Context())
	claimed, sent := w.startSend(ctx, client, message)
	giveUp()
	if first := <-sent; !errors.Is(first.err, context.Canceled) {
		t.Fatalf("the first send ended with %+v", first)
	}
	w.MustUpdate(w.actor["bob"], hubtest.Report(claimed, models.Completed))
	result, err := client.SendMessage(t.Context(), &a2a.SendMessageRequest{Message: message})
	if task := (outcome{result, err}).task(t, a2a.TaskStateCompleted); string(task.ID) != claimed.Task.ID {
		t.Errorf("got task %s, want %s", task.ID, claimed.Task.ID)
	}
}

package clients

import (
	"errors"
	"iter"
	"reflect"
	"slices"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient"
)

func say(text string) *a2a.SendMessageRequest {
	return &a2a.SendMessageRequest{Message: a2a.NewMessage(a2a.MessageRoleUser, a2a.NewTextPart(text))}
}

func send(t *testing.T, client *a2aclient.Client, request *a2a.SendMessageRequest, want a2a.TaskState) *a2a.Task {
	t.Helper()
	result, err := client.SendMessage(t.Context(), request)
	task, ok := result.(*a2a.Task)
	if err != nil || !ok || task.Status.State != want {
		t.Fatalf("got %+v, %v; want a task in %s", result, err, want)
	}
	return task
}

// wantStream reads a stream to its end, and calls onTask, if there is one, at its snapshot.
func wantStream(t *testing.T, events iter.Seq2[a2a.Event, error], onTask func(), want ...string) {
	t.Helper()
	var got []string
	for event, err := range events {
		switch event := event.(type) {
		case *a2a.Task:
			if got = append(got, "task"); onTask != nil {
				onTask()
			}
		case *a2a.TaskStatusUpdateEvent:
			if event.Status.State != a2a.TaskStateWorking { // the snapshot may already hold it
				got = append(got, string(event.Status.State))
			}
		case *a2a.TaskArtifactUpdateEvent:
			got = append(got, event.Artifact.Parts[0].Text())
		default:
			t.Fatalf("after %q: %+v, %v", got, event, err)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the stream had %q, want %q", got, want)
	}
}

func runGoClient(t *testing.T, echo, idle *a2aclient.Client) {
	ctx := t.Context()
	file := a2a.NewRawPart([]byte{0, 0xfb, 0xff})
	file.Filename, file.MediaType = "résumé.bin", "application/octet-stream"
	files := a2a.NewMessage(a2a.MessageRoleUser, a2a.NewTextPart("Café"), file,
		a2a.NewFileURLPart("https://example.com/a.pdf", "application/pdf"), a2a.NewDataPart([]any{1.5, "two"}))
	done := send(t, echo, &a2a.SendMessageRequest{Message: files}, a2a.TaskStateCompleted)
	if !reflect.DeepEqual(done.Artifacts[0].Parts, files.Parts) {
		t.Errorf("the parts came back as %+v", done.Artifacts[0].Parts)
	}
	if again := send(t, echo, &a2a.SendMessageRequest{Message: files}, a2a.TaskStateCompleted); again.ID != done.ID {
		t.Errorf("a repeat made task %s beside %s", again.ID, done.ID)
	}

	asked := send(t, echo, say("Ask me."), a2a.TaskStateInputRequired)
	if question := asked.Status.Message.Parts[0].Text(); question != "For how many?" {
		t.Errorf("the question is %q", question)
	}
	send(t, echo, &a2a.SendMessageRequest{Message: a2a.NewMessageForTask(a2a.MessageRoleUser, asked, a2a.NewTextPart("Four."))}, a2a.TaskStateCompleted)
	if task, err := echo.GetTask(ctx, &a2a.GetTaskRequest{ID: asked.ID, HistoryLength: new(1)}); err != nil || len(task.History) != 1 || task.History[0].Parts[0].Text() != "Four." {
		t.Errorf("GetTask: %+v, %v", task, err)
	}

	list := &a2a.ListTasksRequest{Status: a2a.TaskStateCompleted, PageSize: 1, IncludeArtifacts: true}
	for _, want := range []*a2a.Task{asked, done} {
		page, err := echo.ListTasks(ctx, list)
		if err != nil || page.TotalSize != 2 || len(page.Tasks) != 1 || page.Tasks[0].ID != want.ID || len(page.Tasks[0].Artifacts) != 1 {
			t.Fatalf("ListTasks: %+v, %v", page, err)
		}
		list.PageToken = page.NextPageToken
	}

	wantStream(t, echo.SendStreamingMessage(ctx, say("Hello.")), nil, "task", "Hello.", "TASK_STATE_COMPLETED")
	wantStream(t, echo.SendStreamingMessage(ctx, say("Ask me.")), nil, "task", "TASK_STATE_INPUT_REQUIRED")

	later := say("Later.")
	later.Config = &a2a.SendMessageConfig{ReturnImmediately: true}
	waiting := send(t, idle, later, a2a.TaskStateSubmitted)
	wantStream(t, idle.SubscribeToTask(ctx, &a2a.SubscribeToTaskRequest{ID: waiting.ID}), func() {
		if task, err := idle.CancelTask(ctx, &a2a.CancelTaskRequest{ID: waiting.ID}); err != nil || task.Status.State != a2a.TaskStateCanceled {
			t.Fatalf("CancelTask: %+v, %v", task, err)
		}
	}, "task", "TASK_STATE_CANCELED")

	if _, err := echo.CancelTask(ctx, &a2a.CancelTaskRequest{ID: done.ID}); !errors.Is(err, a2a.ErrTaskNotCancelable) {
		t.Errorf("cancelling a finished task: %v", err)
	}
	if _, err := echo.GetTask(ctx, &a2a.GetTaskRequest{ID: "tsk_unknown"}); !errors.Is(err, a2a.ErrTaskNotFound) {
		t.Errorf("getting an unknown task: %v", err)
	}
	next, stop := iter.Pull2(echo.SubscribeToTask(ctx, &a2a.SubscribeToTaskRequest{ID: "tsk_unknown"}))
	defer stop()
	if _, err, _ := next(); !errors.Is(err, a2a.ErrTaskNotFound) {
		t.Errorf("subscribing to an unknown task: %v", err)
	}
}

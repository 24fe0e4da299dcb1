package hubtest

import (
	"errors"
	"strings"
	"testing"

	"parley/models"
	"parley/models/hub"
)

// Text returns a requester's message of one text part, with a new id.
func Text(text string) models.Message {
	return models.Message{MessageID: models.NewID("msg", 0), Role: models.RoleUser, Parts: []models.Part{models.TextPart(text)}}
}

// FollowUp returns a text message that continues a task.
func FollowUp(taskID, text string) models.Message {
	message := Text(text)
	message.TaskID = taskID
	return message
}

// To returns the request that sends a message without waiting.
func To(handle string, message models.Message) hub.SendRequest {
	return hub.SendRequest{SendInput: models.SendInput{To: handle, Message: message}}
}

// TextChunk returns a piece of text that is appended to an artifact, or starts it.
func TextChunk(artifactID, text string) models.Chunk {
	return models.Chunk{Artifact: models.Artifact{ArtifactID: artifactID, Parts: []models.Part{models.TextPart(text)}}, Append: true}
}

// Report returns the update that gives a claimed task a state, under its lease.
func Report(claimed *hub.Claimed, state models.State, chunks ...models.Chunk) models.UpdateInput {
	return models.UpdateInput{TaskID: claimed.Task.ID, LeaseID: claimed.Lease.ID, State: state, Artifacts: chunks}
}

// MustSend sends a message without waiting, and returns its task.
func (f *Fixture) MustSend(from models.Actor, to string, message models.Message) *models.TaskView {
	f.t.Helper()
	sent, err := f.Send(f.t.Context(), from, To(to, message))
	f.check("send to "+to, err)
	return sent.Task
}

// MustClaim takes the task that must be waiting in the worker's mailbox.
func (f *Fixture) MustClaim(worker models.Actor) *hub.Claimed {
	f.t.Helper()
	claimed, err := f.Claim(f.t.Context(), worker, hub.ClaimInput{})
	f.check("claim", err)
	if claimed == nil {
		f.t.Fatal("claim: the mailbox is empty")
	}
	return claimed
}

// MustUpdate applies a worker's update.
func (f *Fixture) MustUpdate(worker models.Actor, in models.UpdateInput) *hub.Updated {
	f.t.Helper()
	updated, err := f.Update(f.t.Context(), worker, in)
	f.check("update to "+in.State.Short(), err)
	return updated
}

// MustCancel cancels a task.
func (f *Fixture) MustCancel(requester models.Actor, taskID string) *models.TaskView {
	f.t.Helper()
	task, err := f.Cancel(f.t.Context(), requester, models.CancelInput{TaskID: taskID})
	f.check("cancel", err)
	return task
}

// MustGet returns the whole of a task as it is now.
func (f *Fixture) MustGet(actor models.Actor, taskID string) *models.TaskView {
	f.t.Helper()
	task, err := f.Task(f.t.Context(), actor, hub.TaskRequest{ID: taskID, Content: models.WholeTask(nil)})
	f.check("get task", err)
	return task
}

// MustList returns a page of tasks, without content and with their total.
func (f *Fixture) MustList(actor models.Actor, q models.TaskQuery) *hub.TaskList {
	f.t.Helper()
	list, err := f.Tasks(f.t.Context(), actor, hub.ListRequest{TaskQuery: q, Count: true})
	f.check("list tasks", err)
	return list
}

// Refused checks that err has the code and mentions each text, and returns a copy of it.
func Refused(t testing.TB, err error, code models.Code, mentions ...string) models.Error {
	t.Helper()
	refusal, ok := errors.AsType[*models.Error](err)
	if !ok || refusal.Code != code {
		t.Fatalf("got error %v, want %s", err, code)
	}
	for _, text := range mentions {
		if !strings.Contains(refusal.Message(), text) {
			t.Fatalf("%v does not mention %q", err, text)
		}
	}
	return *refusal
}

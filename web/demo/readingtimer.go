package demo

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub"
)

const wordsPerMinute = 240

// timeReading has the word counter count the text, and turns the count into a time.
func timeReading(ctx context.Context, j *job) error {
	if err := j.update(ctx, models.Working, "Asking "+WordCounter+" to count the words."); err != nil {
		return err
	}
	counted, err := j.delegate(ctx, WordCounter, strings.Join(j.requests(), "\n"))
	if refusal, ok := errors.AsType[*models.Error](err); ok && refusal.Code != models.Unavailable {
		return j.update(ctx, models.Failed, "The count could not be delegated: "+refusal.Message()+".")
	}
	if err != nil {
		return err
	}
	for _, artifact := range counted.Artifacts {
		var totals struct {
			Words int `json:"words"`
		}
		if counted.Status.State == models.Completed && json.Unmarshal(artifact.Parts[0].Data, &totals) == nil {
			reading := max(time.Duration(totals.Words)*time.Minute/wordsPerMinute, time.Second).Round(time.Second)
			return j.update(ctx, models.Completed, fmt.Sprintf("About %s to read: %s counted %d words.", reading, WordCounter, totals.Words))
		}
	}
	return j.update(ctx, models.Failed, WordCounter+" gave no count: its task is "+counted.Status.State.Short()+".")
}

// delegate sends a text on behalf of the job's task and waits for the answer, keeping the lease meanwhile.
func (j *job) delegate(ctx context.Context, to, text string) (*models.TaskView, error) {
	h, actor, parent := j.worker.hub, j.worker.actor, j.claimed.Task.ID
	metadata, err := json.Marshal(map[string]string{models.ParentKey: parent})
	if err != nil {
		return nil, err
	}
	// The id follows from the request, so a second attempt finds the same task.
	sent, err := h.Send(ctx, actor, hub.SendRequest{SendInput: models.SendInput{To: to, Message: models.Message{
		MessageID: fmt.Sprintf("%s-%d", parent, len(j.requests())), Role: models.RoleUser, Parts: []models.Part{models.TextPart(text)}, Metadata: metadata,
	}}})
	if err != nil {
		return nil, err
	}
	for {
		task, err := h.Task(ctx, actor, hub.TaskRequest{ID: sent.Task.ID, Content: models.Content{Artifacts: true}, WaitSeconds: leaseSeconds / 2})
		if err != nil || task.Status.State.Final() || task.Record.WaitingFor() == models.PartyRequester {
			return task, err
		}
		renewed, err := h.Renew(ctx, actor, j.claimed.Lease.ID)
		if err != nil {
			return nil, err
		}
		if len(renewed.Messages) > 0 {
			j.history = append(j.history, renewed.Messages...)
			return nil, errMoreInput
		}
	}
}

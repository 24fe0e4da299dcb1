package harness

import (
	"context"
	"fmt"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub"
)

// Update is what a worker posts about a task.
type Update struct {
	State     models.State   `json:"state"`
	Message   string         `json:"message,omitzero"`
	Artifacts []models.Chunk `json:"artifacts,omitempty"`
	LeaseID   string         `json:"leaseId,omitzero"`
}

// Artifact returns a list of one artifact that holds text.
func Artifact(id, text string) []models.Chunk {
	return []models.Chunk{{Artifact: models.Artifact{ArtifactID: id, Name: id, Parts: []models.Part{models.TextPart(text)}}}}
}

// Complete returns the update that finishes a task with a text artifact named "result".
func Complete(result string) Update {
	return Update{State: models.Completed, Artifacts: Artifact("result", result)}
}

// Ask returns the update that asks the requester a question.
func Ask(question string) Update { return Update{State: models.InputRequired, Message: question} }

var patientClaim = hub.ClaimInput{WaitSeconds: 30, LeaseSeconds: 600}

// Claim waits for the next task in the client's mailbox.
func (c *Client) Claim() hub.Claimed {
	c.t.Helper()
	return Decode[hub.Claimed](c.Do("POST", "/v1/a2a/claims", patientClaim).Want(200))
}

// Update posts an update under a claim's lease.
func (c *Client) Update(claimed hub.Claimed, update Update) hub.Updated {
	c.t.Helper()
	update.LeaseID = claimed.Lease.ID
	return Decode[hub.Updated](c.Do("POST", "/v1/a2a/tasks/"+claimed.Task.ID, update).Want(200))
}

// Work runs a worker that uses only the JSON API, until the test ends: it
// claims each task and posts what decide returns. Any failure fails the test,
// so a test that restarts the hub uses Claim and Update instead.
func (c *Client) Work(decide func(*models.TaskView) Update) {
	ctx, stopped := c.t.Context(), make(chan struct{})
	c.t.Cleanup(func() { <-stopped })
	go func() {
		defer close(stopped)
		for ctx.Err() == nil {
			if err := c.workOnce(ctx, decide); err != nil && ctx.Err() == nil {
				c.t.Errorf("worker: %v", err)
				return
			}
		}
	}()
}

func (c *Client) workOnce(ctx context.Context, decide func(*models.TaskView) Update) error {
	response, err := c.Try(ctx, "POST", "/v1/a2a/claims", patientClaim)
	if err != nil || response.Status == 204 {
		return err
	}
	var claimed hub.Claimed
	if response.Status != 200 || json.Unmarshal([]byte(response.Body), &claimed) != nil {
		return fmt.Errorf("claim: %d %s", response.Status, response.Body)
	}
	update := decide(claimed.Task)
	update.LeaseID = claimed.Lease.ID
	if response, err = c.Try(ctx, "POST", "/v1/a2a/tasks/"+claimed.Task.ID, update); err == nil && response.Status != 200 {
		return fmt.Errorf("update: %d %s", response.Status, response.Body)
	}
	return err
}

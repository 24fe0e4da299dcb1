package demo

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub"
)

// leaseSeconds is short, so that a task cut off by a restart is soon taken up again.
const leaseSeconds = 10

const stoppedWarning = "a demo worker has stopped until the demo is started again"

// work does a task, and ends by finishing it, asking a question or waiting for its children.
// It is run again from the start when the requester writes in the meantime.
type work func(ctx context.Context, j *job) error

// worker claims and does the tasks of one identity. If its actor is a key, each job has a task token.
type worker struct {
	hub   *hub.Hub
	actor models.Actor
	work  work
	log   *slog.Logger
}

func (w *worker) run(ctx context.Context) {
	for failures := 1; ctx.Err() == nil; failures++ {
		err := models.Catch(func() error { return w.doNext(ctx) })
		// A task that was cancelled or taken over is no fault of the worker's.
		if code := models.CodeOf(err); err == nil || code == models.TaskFinished || code == models.LeaseLost {
			failures = 0
			continue
		}
		if models.CodeOf(err) == models.Unauthenticated { // its key was revoked
			w.log.Warn(stoppedWarning, "error", err)
			return
		}
		shown, _ := w.hub.Explain(err)
		// The hub ends claims a moment before ctx when it stops; that is not worth a line in the log.
		if pause(ctx, models.RequestBackoff.Wait(failures, shown.RetryAfter)) == nil && models.CodeOf(err) != models.Unavailable {
			w.log.Warn("a demo worker failed", "error", err)
		}
	}
}

func (w *worker) doNext(ctx context.Context) error {
	claimed, err := w.hub.Claim(ctx, w.actor, hub.ClaimInput{WaitSeconds: hub.MaxWaitSeconds, LeaseSeconds: leaseSeconds, Token: w.actor.IsAgent()})
	if err != nil {
		return err
	}
	if claimed == nil {
		return nil
	}
	j := &job{worker: w, claimed: claimed, history: claimed.Task.History}
	err = w.work(ctx, j)
	for errors.Is(err, errMoreInput) {
		err = w.work(ctx, j)
	}
	if refusal, ok := errors.AsType[*models.Error](err); ok && refusal.Code == models.ContextOverflow {
		return j.update(ctx, models.Failed, "The result does not fit: "+refusal.Message()+".")
	}
	return err
}

// job is a claimed task.
type job struct {
	worker  *worker
	claimed *hub.Claimed
	history []models.Message
}

// errMoreInput says that the job's history has grown since the work began.
var errMoreInput = errors.New("the requester wrote again")

// update reports a state, with a status message and any artifacts.
func (j *job) update(ctx context.Context, state models.State, status string, artifacts ...models.Chunk) error {
	updated, err := j.worker.hub.Update(ctx, j.worker.actor, models.UpdateInput{
		TaskID: j.claimed.Task.ID, LeaseID: j.claimed.Lease.ID,
		State: state, Message: models.TextReply(status), Artifacts: artifacts,
	})
	var arrived []models.Message
	if refusal, ok := errors.AsType[*models.Error](err); ok {
		arrived = refusal.Messages
	} else if err == nil {
		arrived = updated.Messages
	}
	if len(arrived) == 0 {
		return err
	}
	j.history = append(j.history, arrived...)
	return errMoreInput
}

// requests returns the text of each of the requester's messages. JSON and text
// files count as text; a link is never fetched.
func (j *job) requests() []string {
	var requests []string
	for _, message := range j.history {
		if message.Role != models.RoleUser {
			continue
		}
		var texts []string
		for _, part := range message.Parts {
			switch {
			case part.Text != nil:
				texts = append(texts, *part.Text)
			case part.Data != nil:
				texts = append(texts, string(part.Data))
			case utf8.Valid(part.Raw):
				texts = append(texts, string(part.Raw))
			}
		}
		requests = append(requests, strings.Join(texts, "\n"))
	}
	return requests
}

// dataArtifact returns an artifact that holds a value as JSON.
func dataArtifact(id, name string, value any) (models.Chunk, error) {
	data, err := json.Marshal(value)
	return models.Chunk{Artifact: models.Artifact{ArtifactID: id, Name: name, Parts: []models.Part{{Data: data}}}}, err
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

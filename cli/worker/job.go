package worker

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"sync"

	"parley/models"
	"parley/models/hub"
)

// job is one claimed task, from the claim to the update that ends the turn.
type job struct {
	*Worker
	id    string
	lease models.Lease
	log   *slog.Logger
	// task belongs to the runner's goroutine.
	task *models.TaskView
	// claiming ends when the worker is asked to stop, and held when the task is no longer ours.
	claiming, held context.Context

	// turn lets one call under the lease run at a time. The hub gives a message
	// once, so a renewal must not take one from under a final update.
	turn sync.Mutex
	// arrived are the requester's messages that the runner has not seen.
	arrived []models.Message
}

func newJob(w *Worker, claimed *hub.Claimed, claiming context.Context) *job {
	return &job{
		Worker: w, id: claimed.Task.ID, lease: claimed.Lease, task: claimed.Task,
		log: w.Log.With("task", claimed.Task.ID), claiming: claiming,
	}
}

// errUnread says that the turn cannot end, because the requester wrote.
var errUnread = errors.New("a message is unread")

func (j *job) do(ctx context.Context, m method) {
	j.log.Info("claimed", "from", j.task.Metadata.Requester, "attempt", j.lease.Attempt)
	held, lose := context.WithCancelCause(ctx)
	j.held = held
	var keepers sync.WaitGroup
	defer keepers.Wait()
	defer lose(nil)
	keepers.Go(func() { lose(j.keepLease(held)) })
	keepers.Go(func() { j.watch(held, lose) })

	for r := m.begin(j); ; {
		update, err := j.runOnce(r)
		if err == nil {
			err = j.finish(ctx, update)
		}
		if !errors.Is(err, errUnread) {
			if err != nil {
				j.log.Warn("left", "because", err)
			}
			return
		}
		j.log.Info("the requester wrote during the run")
	}
}

// runOnce returns an error only when the task must be left without an update.
func (j *job) runOnce(r runner) (models.UpdateInput, error) {
	ctx := j.held
	if j.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, j.Timeout, fmt.Errorf("it took longer than the limit of %s (--timeout)", j.Timeout))
		defer cancel()
	}
	j.catchUp()
	update, err := r.run(ctx)
	switch {
	case j.held.Err() != nil:
		return update, context.Cause(j.held)
	case errors.Is(err, errLost):
		return update, err
	case err != nil:
		return failure(err), nil
	}
	return update, nil
}

// catchUp adds the messages that have arrived to the task's history, and learns who now vouches for it.
func (j *job) catchUp() {
	j.turn.Lock()
	arrived := j.arrived
	j.arrived = nil
	j.turn.Unlock()
	if len(arrived) == 0 {
		return
	}
	j.task.History = append(j.task.History, arrived...)
	known := &j.task.Metadata
	if now, err := j.readTask(j.held, j.id, url.Values{"historyLength": {"0"}}); err == nil {
		known.Signer, known.MailTrust = now.Metadata.Signer, now.Metadata.MailTrust
	} else if known.Signer = (models.Signer{}); known.MailTrust != "" { // a key that may not read tasks can vouch for nothing
		known.MailTrust = models.MailUnverified
	}
}

// failure fails a task, in few enough words to fit even a full one.
func failure(err error) models.UpdateInput {
	reason := models.Shorten(strings.ToValidUTF8(err.Error(), "?"), 600)
	return models.UpdateInput{State: models.Failed, Message: models.TextReply("The worker could not finish: " + reason)}
}

// finish ends the turn with the update, or else with the reason that it was refused.
func (j *job) finish(ctx context.Context, update models.UpdateInput) error {
	j.turn.Lock()
	defer j.turn.Unlock()
	err := j.conclude(ctx, update)
	refusal, ok := errors.AsType[*models.Error](err)
	if !ok {
		return err
	}
	j.log.Warn("the update was refused", "because", refusal.Message())
	if refusal.Approval == nil {
		return j.conclude(ctx, failure(err))
	}
	// A supervisor's reason is for the worker, not for the requester.
	err = j.conclude(ctx, failure(errors.New("its result was not approved")))
	if models.CodeOf(err) == models.Forbidden {
		j.refused.Store(j.id, true)
	}
	return err
}

// conclude posts an update that ends the turn, and waits for a person if it is held.
func (j *job) conclude(ctx context.Context, update models.UpdateInput) error {
	if len(j.arrived) > 0 {
		return errUnread
	}
	err := j.post(ctx, update)
	if refusal, ok := errors.AsType[*models.Error](err); ok && refusal.Approval != nil {
		err = j.awaitDecision(ctx, refusal.Approval)
	}
	if err == nil {
		j.log.Info("done", "state", update.State.Short())
	} else if len(j.arrived) > 0 {
		return errUnread
	}
	return err
}

// awaitDecision returns nil for an approval. It does not delay a stop: the update stays held in the hub.
func (j *job) awaitDecision(ctx context.Context, approval *models.Approval) error {
	j.log.Info("waiting for approval", "url", approval.URL)
	for approval.Status == models.Pending {
		var answer struct {
			Approval models.Approval `json:"approval"`
		}
		if err := j.read(j.claiming, "/v1/approvals/"+approval.ID, url.Values{"waitSeconds": {longWait}}, &answer); err != nil {
			return errors.New("its update stays held, and the worker waits no longer: " + err.Error())
		}
		approval = &answer.Approval
	}
	if approval.Status == models.Approved {
		return nil
	}
	if err := j.renew(ctx); err != nil { // says whether a cancel or a message overtook the update
		return err
	}
	return approval.Refusal()
}

package worker

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"sync"

	"parley/cli/steps"
	"parley/models"
	"parley/models/hub"
)

// job is one claimed task, from the claim to the final update, which finishes the task or asks a question.
type job struct {
	*Worker
	id    string
	lease models.Lease
	trace models.TraceContext
	log   *slog.Logger
	// task belongs to the runner's goroutine.
	task *models.TaskView
	// claiming ends when the worker is asked to stop, and leased when the lease is lost.
	claiming, leased context.Context
	// timer counts the current run's time against Timeout.
	timer *runTimer

	// With --delegate, children are the task's as the current run began, and notes what the run has learned of them since.
	children children
	notes    steps.Notes
	// runs are those that the lease does not count, and unnotedRuns is the count of delegator.countUnnotedRun.
	runs, unnotedRuns int

	// leaseCalls lets one call under the lease run at a time. The hub hands over each new message only
	// once, so a renewal must not take one while a final update is in flight.
	leaseCalls sync.Mutex
	// arrived are the requester's messages that the runner has not seen.
	arrived []models.Message
}

func newJob(w *Worker, claimed *hub.Claimed, claiming context.Context) *job {
	return &job{
		Worker: w, id: claimed.Task.ID, lease: claimed.Lease, trace: claimed.TraceContext, task: claimed.Task,
		log: w.Log.With("task", claimed.Task.ID), claiming: claiming,
	}
}

var (
	// errUnread says that the final update must wait, because the requester wrote again.
	errUnread = errors.New("a message is unread")
	// errRunAgain says that the task starts afresh under the same lease.
	errRunAgain = errors.New("the task must run again")
)

func (j *job) do(ctx context.Context, m backend) {
	j.log.Info("claimed", "from", j.task.Metadata.Requester, "attempt", j.lease.Attempt)
	leased, lose := context.WithCancelCause(ctx)
	j.leased = leased
	var keepers sync.WaitGroup
	defer keepers.Wait()
	defer lose(nil)
	keepers.Go(func() { lose(j.keepLease(leased)) })
	keepers.Go(func() { j.watchForEnd(leased, lose) })

	for r := m.begin(j); ; {
		switch err := j.runAndReport(ctx, r); {
		case err == nil:
			return
		case errors.Is(err, errUnread):
			j.log.Info("the requester wrote during the run")
		case errors.Is(err, errRunAgain):
			r = m.begin(j)
		case errors.Is(err, errStopped):
			j.release(ctx)
			return
		default:
			j.log.Warn("left", "because", err)
			return
		}
	}
}

// runAndReport does one run, and tells the hub how it ended.
func (j *job) runAndReport(ctx context.Context, r runner) error {
	update, err := j.runOnce(r)
	failure, programFailed := errors.AsType[*failedRun](err)
	switch {
	case j.leased.Err() != nil:
		return context.Cause(j.leased)
	case errors.Is(err, errLost), errors.Is(err, errRunAgain):
		return err
	case errors.Is(err, errWaitsForChildren):
		j.rest.succeeded()
		return j.giveBack(ctx, models.ReleaseInput{Until: models.UntilChildren}, "released until its children end")
	case errors.Is(err, errPaused):
		return j.giveBack(ctx, models.ReleaseInput{Reason: "Its identity was paused."}, "released, since its identity was paused")
	case programFailed:
		update = failure.update
	case err != nil:
		update = failedUpdate(err)
	}
	if update.State == models.Failed {
		j.rest.failed(j.id)
	} else {
		j.rest.succeeded()
	}
	if programFailed && j.Retries.allow(failure, j.lease.Retries) {
		return j.retryLater(ctx, failure)
	}
	return j.finish(ctx, update)
}

// streams reports whether output is posted as it is written. Under a supervised key each
// post would be held, and with --delegate a run may turn out not to be the last.
func (j *job) streams() bool { return !j.supervised && !j.Delegate }

// runOnce runs within the time limit.
func (j *job) runOnce(r runner) (models.UpdateInput, error) {
	ctx, cancel := context.WithCancelCause(j.leased)
	defer cancel(nil)
	j.timer = startRunTimer(j.Timeout, func() { cancel(fmt.Errorf("it took longer than the limit of %s (--timeout)", j.Timeout)) })
	defer j.timer.pause()
	j.mergeArrived()
	return r.run(ctx)
}

// mergeArrived adds the new messages to the task's history, and refreshes its signer and mail trust.
func (j *job) mergeArrived() {
	j.leaseCalls.Lock()
	arrived := j.arrived
	j.arrived = nil
	j.leaseCalls.Unlock()
	if len(arrived) == 0 {
		return
	}
	j.task.History = append(j.task.History, arrived...)
	known := &j.task.Metadata
	now, err := j.readTask(j.leased, j.id, url.Values{"historyLength": {"0"}})
	if err != nil { // as for a key that may not read tasks: the new messages count as unsigned and unverified
		known.Signer = models.Signer{}
		if known.MailTrust != "" {
			known.MailTrust = models.MailUnverified
		}
		return
	}
	known.Signer, known.MailTrust = now.Metadata.Signer, now.Metadata.MailTrust
}

// failedUpdate returns the update that fails a task. Its reason is short enough to fit a task that is at its size limit.
func failedUpdate(err error) models.UpdateInput {
	reason := models.Shorten(strings.ToValidUTF8(err.Error(), "?"), 600)
	return models.UpdateInput{State: models.Failed, Message: models.TextReply("The worker could not finish: " + reason)}
}

// tooLargeUpdate fails a task in place of an update that did not fit. It names the largest file, and keeps the reason of a run that had failed.
func tooLargeUpdate(refused models.UpdateInput, err error) models.UpdateInput {
	var largest models.Part
	for _, chunk := range refused.Artifacts {
		for _, part := range chunk.Parts {
			if part.Filename != "" && len(part.Raw) > len(largest.Raw) {
				largest = part
			}
		}
	}
	if largest.Raw != nil {
		err = fmt.Errorf("%w; its largest file is %s, with %s", err, models.Quote(largest.Filename), models.FormatBytes(int64(len(largest.Raw))))
	}
	update := failedUpdate(err)
	if refused.State == models.Failed && refused.Message != nil {
		const maxReasonBytes = 1500
		reason := models.TextOf(refused.Message.Parts, "\n")
		update.Message = models.TextReply(strings.ToValidUTF8(reason[:min(len(reason), maxReasonBytes)], "") + "\n" + models.TextOf(update.Message.Parts, ""))
	}
	return update
}

// finish posts the final update. If the hub refuses it, finish fails the task with the reason.
func (j *job) finish(ctx context.Context, update models.UpdateInput) error {
	j.leaseCalls.Lock()
	defer j.leaseCalls.Unlock()
	err := j.postFinal(ctx, update)
	refusal, ok := errors.AsType[*models.Error](err)
	if !ok {
		return err
	}
	j.log.Warn("the update was refused", "because", refusal.Message())
	if refusal.Code == models.ContextOverflow {
		return j.postFinal(ctx, tooLargeUpdate(update, err))
	}
	if refusal.Approval == nil {
		return j.postFinal(ctx, failedUpdate(err))
	}
	// A supervisor's reason is for the worker, not for the requester.
	err = j.postFinal(ctx, failedUpdate(errors.New("its result was not approved")))
	if models.CodeOf(err) == models.Forbidden {
		j.deniedTasks.Store(j.id, true)
	}
	return err
}

// postFinal posts a final update, and waits for the decision if it is held for approval.
func (j *job) postFinal(ctx context.Context, update models.UpdateInput) error {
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

// awaitDecision returns nil if the update is approved. A stopping worker does not wait: the update stays held in the hub.
func (j *job) awaitDecision(ctx context.Context, approval *models.Approval) error {
	j.log.Info("waiting for approval", "url", approval.URL)
	approval, err := j.Hub.AwaitDecision(j.claiming, j.retry(), approval)
	if err != nil {
		return errors.New("its update stays held, and the worker waits no longer: " + err.Error())
	}
	if approval.Status == models.Approved {
		return nil
	}
	if err := j.renew(ctx); err != nil { // finds a cancel or a new message that made the approval void
		return err
	}
	return approval.Refusal()
}

package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"parley/cli/client"
	"parley/models"
)

// relay sends one task to the remote server, and copies its progress back to the hub.
type relay struct {
	job    *job
	remote *remote
	link   link
	mirror *mirror
	// maybeDelivered says that the next message may have reached the server already.
	maybeDelivered bool
	// relayed fingerprints the last status message that was passed on, and restored how many earlier tasks were copied.
	relayed  string
	restored int
	// sent is the task as the server gave it in answer to the last message.
	sent *remoteTask
	// direct is a reply of the server that was a message instead of a task. deferredParts are the
	// server's parts that wait for the final update, under a supervised key.
	direct        *models.Message
	deferredParts []models.Part
}

const (
	// answerTimeout is how long the server may keep showing a question after its
	// answer was sent. After that it counts as asked again.
	answerTimeout = 30 * time.Second
	cancelTimeout = 10 * time.Second
)

var polling = models.Backoff{First: 50 * time.Millisecond, Longest: 2 * time.Second}

func (r *relay) run(ctx context.Context) (models.UpdateInput, error) {
	ctx = r.job.trace.Attach(ctx) // exchange makes headers of it
	update, err := r.follow(ctx)
	if err == nil {
		update.Artifacts = r.mirror.finalChunks()
		return r.withDeferredParts(update), nil
	}
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	// After a stop or a lapse another worker goes on with the remote task.
	if errors.Is(err, errEnded) || !errors.Is(err, errLost) && !errors.Is(err, errStopped) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cancelTimeout)
		defer cancel()
		if err := r.remote.cancelLinked(ctx, r.link, r.job.task); err != nil {
			r.job.log.Warn("the remote task was not cancelled", "because", err)
		}
	}
	return update, err
}

// follow returns the final update once the server has every message, and has finished or asked a question.
func (r *relay) follow(ctx context.Context) (models.UpdateInput, error) {
	for polls, sentAt := 1, time.Now(); ; polls++ {
		task, err := r.syncRemoteTask(ctx)
		if err != nil {
			return models.UpdateInput{}, err
		}
		r.job.mergeArrived()
		message := r.link.next(r.job.task)
		if task != nil && isBusy(task, r.link.Answered, sentAt) {
			if err := r.relayProgress(task); err != nil {
				return models.UpdateInput{}, err
			}
			if err := client.Sleep(ctx, polling.Wait(polls, 0)); err != nil {
				return models.UpdateInput{}, err
			}
			continue
		}
		if message == nil {
			return r.outcome(task), nil
		}
		if err := r.postSupersededReply(task); err != nil {
			return models.UpdateInput{}, err
		}
		reply, err := r.deliver(ctx, message, task)
		if err != nil {
			return models.UpdateInput{}, err
		}
		if reply != nil && r.link.next(r.job.task) == nil {
			r.direct = reply
			return r.update(models.Completed, reply, "The agent answered with an empty message."), nil
		}
		if err := r.postOrDefer(reply, "The agent has the message."); err != nil {
			return models.UpdateInput{}, err
		}
		polls, sentAt = 0, time.Now()
	}
}

// isBusy reports whether the server is at work, or has yet to take up an answer.
func isBusy(task *remoteTask, answered string, sentAt time.Time) bool {
	if task.State.Interrupted() {
		return task.StatusHash == answered && time.Since(sentAt) < answerTimeout
	}
	return !task.State.Final()
}

// syncRemoteTask copies the remote artifacts, and returns the remote task if there is one.
func (r *relay) syncRemoteTask(ctx context.Context) (task *remoteTask, err error) {
	for ; r.restored < len(r.link.Earlier); r.restored++ {
		if _, err := r.copyTask(ctx, r.link.Earlier[r.restored], r.restored); err != nil {
			return nil, err
		}
	}
	if r.link.TaskID == "" {
		return nil, nil
	}
	return r.copyTask(ctx, r.link.TaskID, len(r.link.Earlier))
}

func (r *relay) copyTask(ctx context.Context, id string, position int) (task *remoteTask, err error) {
	err = r.retryRemote(ctx, func() (err error) {
		task, err = r.remote.get(ctx, id)
		return err
	})
	if sent := r.sent; err != nil && ctx.Err() == nil && sent != nil && sent.ID == id && (sent.State.Final() || sent.State.Interrupted()) {
		task, err = sent, nil // a server that keeps no tasks has said everything in its answer
	}
	if err != nil {
		return nil, fmt.Errorf("reading the task from its A2A server: %w", err)
	}
	prefix := ""
	if position > 0 {
		prefix = fmt.Sprint(position+1, "-")
	}
	return task, r.mirror.copy(task.Artifacts, prefix)
}

// retryRemote repeats a call while the server is unreachable, and tells the requester after the third failure.
func (r *relay) retryRemote(ctx context.Context, call func() error) error {
	failures := 0
	return r.job.retry().Do(ctx, func() error {
		err := call()
		if failures++; failures == 3 && isUnreachable(err) && ctx.Err() == nil {
			if err := r.postMessage(nil, "The agent's server cannot be reached. The worker keeps trying."); err != nil {
				return err
			}
		}
		return err
	})
}

// deliver sends a message unless the server has it, and notes that in the link.
// It returns the server's reply if that is a message and not a task.
func (r *relay) deliver(ctx context.Context, message *models.Message, task *remoteTask) (*models.Message, error) {
	if hasMessage(task, message.MessageID) {
		r.link.Delivered++
		return nil, nil
	}
	after := r.link
	after.Delivered, after.Answered = after.Delivered+1, ""
	switch {
	case task == nil:
	case task.State.Final():
		after.Earlier, message.ReferenceTaskIDs = append(after.Earlier, task.ID), []string{task.ID}
	default:
		after.Answered, message.TaskID = task.StatusHash, task.ID
	}
	var result sendResult
	err := r.retryRemote(ctx, func() (err error) {
		result, err = r.sendOnce(ctx, message)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("sending the message to its A2A server: %w", err)
	}
	r.link, r.maybeDelivered, r.restored, r.sent = after, false, len(after.Earlier), result.task
	if result.task != nil {
		r.link.TaskID, r.link.ContextID = result.task.ID, cmp.Or(result.task.ContextID, r.link.ContextID)
	} else {
		r.link.TaskID, r.link.ContextID = message.TaskID, cmp.Or(result.reply.ContextID, r.link.ContextID)
	}
	return result.reply, nil
}

// sendOnce first looks for the message on the server, if it may be there.
func (r *relay) sendOnce(ctx context.Context, message *models.Message) (_ sendResult, err error) {
	if r.maybeDelivered {
		id := message.TaskID
		if id == "" {
			if id, err = r.remote.find(ctx, message.ContextID, message.MessageID); err != nil {
				return sendResult{}, err
			}
		}
		if id != "" {
			if task, err := r.remote.get(ctx, id); err != nil || message.TaskID == "" || hasMessage(task, message.MessageID) {
				return sendResult{task: task}, err
			}
		}
	}
	r.maybeDelivered = true
	return r.remote.send(ctx, *message, sendMetadata{r.job.task.Metadata.Requester, r.job.task.Metadata.MailTrust})
}

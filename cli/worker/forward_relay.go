package worker

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient"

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
	// relayed is the last status message that was passed on, and restored how many earlier tasks were copied.
	relayed  string
	restored int
	// direct is a reply of the server that was a message instead of a task. deferredParts are the
	// server's parts that wait for the final update, under a supervised key.
	direct        *a2a.Message
	deferredParts a2a.ContentParts
}

const (
	// answerTimeout is how long the server may keep showing a question after its
	// answer was sent. After that it counts as asked again.
	answerTimeout = 30 * time.Second
	cancelTimeout = 10 * time.Second
)

var polling = models.Backoff{First: 50 * time.Millisecond, Longest: 2 * time.Second}

func (r *relay) run(ctx context.Context) (models.UpdateInput, error) {
	update, err := r.follow(ctx)
	if err == nil {
		update.Artifacts = r.mirror.finalChunks()
		return r.withDeferredParts(update)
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
	if located, ok := errors.AsType[*url.Error](err); ok {
		err = located.Err // the server's address is not for the requester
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
		message, err := r.link.next(r.job.task)
		if err != nil {
			return models.UpdateInput{}, err
		}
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
			return r.outcome(task)
		}
		if err := r.postSupersededReply(task); err != nil {
			return models.UpdateInput{}, err
		}
		reply, err := r.deliver(ctx, message, task)
		if err != nil {
			return models.UpdateInput{}, err
		}
		if more, _ := r.link.next(r.job.task); reply != nil && more == nil {
			r.direct = reply
			return r.update(models.Completed, reply, "The agent answered with an empty message.")
		}
		if err := r.postOrDefer(reply, "The agent has the message."); err != nil {
			return models.UpdateInput{}, err
		}
		polls, sentAt = 0, time.Now()
	}
}

// isBusy reports whether the server is at work, or has yet to take up an answer.
func isBusy(task *a2a.Task, answered string, sentAt time.Time) bool {
	if models.State(task.Status.State).Interrupted() {
		return models.Digest(task.Status) == answered && time.Since(sentAt) < answerTimeout
	}
	return !task.Status.State.Terminal()
}

// syncRemoteTask copies the remote artifacts, and returns the remote task if there is one.
func (r *relay) syncRemoteTask(ctx context.Context) (task *a2a.Task, err error) {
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

func (r *relay) copyTask(ctx context.Context, id a2a.TaskID, position int) (task *a2a.Task, err error) {
	err = r.retryRemote(ctx, func() (err error) {
		task, err = r.remote.get(ctx, id)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("reading the task from its A2A server: %w", err)
	}
	prefix := ""
	if position > 0 {
		prefix = fmt.Sprint(position+1, "-")
	}
	return task, r.mirror.copy(task, prefix)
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
func (r *relay) deliver(ctx context.Context, message *a2a.Message, task *a2a.Task) (*a2a.Message, error) {
	if hasMessage(task, message.ID) {
		r.link.Delivered++
		return nil, nil
	}
	after := r.link
	after.Delivered, after.Answered = after.Delivered+1, ""
	switch {
	case task == nil:
	case task.Status.State.Terminal():
		after.Earlier, message.ReferenceTasks = append(after.Earlier, task.ID), []a2a.TaskID{task.ID}
	default:
		after.Answered, message.TaskID = models.Digest(task.Status), task.ID
	}
	var result a2a.SendMessageResult
	err := r.retryRemote(ctx, func() (err error) {
		result, err = r.sendOnce(ctx, message)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("sending the message to its A2A server: %w", err)
	}
	r.link, r.maybeDelivered = after, false
	if id := result.TaskInfo().ContextID; id != "" {
		r.link.ContextID = id
	}
	reply, direct := result.(*a2a.Message)
	if r.link.TaskID = result.TaskInfo().TaskID; direct {
		r.link.TaskID = message.TaskID
	}
	return reply, nil
}

// sendOnce first looks for the message on the server, if it may be there.
func (r *relay) sendOnce(ctx context.Context, message *a2a.Message) (_ a2a.SendMessageResult, err error) {
	if r.maybeDelivered {
		id := message.TaskID
		if id == "" {
			if id, err = r.remote.find(ctx, message.ContextID, message.ID); err != nil {
				return nil, err
			}
		}
		if id != "" {
			if task, err := r.remote.get(ctx, id); err != nil || message.TaskID == "" || hasMessage(task, message.ID) {
				return task, err
			}
		}
	}
	r.maybeDelivered = true
	request := &a2a.SendMessageRequest{Message: message, Config: &a2a.SendMessageConfig{ReturnImmediately: true}}
	request.SetMeta("requester", r.job.task.Metadata.Requester)
	if trust := r.job.task.Metadata.MailTrust; trust != "" {
		request.SetMeta("dkim", string(trust))
	}
	return call(ctx, r.remote, (*a2aclient.Client).SendMessage, request)
}

package worker

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"time"

	"parley/cli/client"
	"parley/models"
	"parley/models/hub"
)

var (
	// errLost says that the task is no longer this worker's.
	errLost = errors.New("the lease is lost")
	// errEnded is errLost for a task that nobody will go on with.
	errEnded = fmt.Errorf("%w: the task was cancelled or finished", errLost)

	longWait = strconv.Itoa(hub.MaxWaitSeconds)
)

// callUnderLease makes a call with one idempotency key, and keeps the messages that it returns. It retries
// through any outage, since the hub restarts every lease after one. The caller has locked j.leaseCalls.
func (j *job) callUnderLease(ctx context.Context, call func(key string) ([]models.Message, error)) error {
	key, retry := rand.Text(), j.retry()
	retry.Longest = j.Lease / 3 // or the lease could lapse between the hub's return and the next try
	return retry.Do(ctx, func() error {
		messages, err := call(key)
		refusal, _ := errors.AsType[*models.Error](err)
		switch {
		case refusal == nil:
		case refusal.Code == models.MessageUnseen:
			messages = refusal.Messages
		case refusal.Code == models.TaskFinished:
			return errEnded
		case refusal.Code == models.LeaseLost, refusal.Code == models.Unauthenticated, refusal.Code == models.NotFound:
			return fmt.Errorf("%w: %s", errLost, refusal.Message())
		}
		j.arrived = append(j.arrived, messages...)
		return err
	})
}

func (j *job) renew(ctx context.Context) error {
	return j.callUnderLease(ctx, func(key string) ([]models.Message, error) {
		renewed, err := j.Hub.Renew(ctx, j.lease.ID, key)
		return renewed.Messages, err
	})
}

// release gives the task back when the worker stops. If that fails, as on a hub without the route, the lease lapses instead.
func (j *job) release(stopped context.Context) {
	ctx, stop := outlasting(stopped)
	defer stop()
	key := rand.Text()
	err := j.retry().Do(ctx, func() error {
		return j.Hub.Release(ctx, j.lease.ID, models.ReleaseInput{Reason: "It was asked to stop."}, key)
	})
	if err != nil {
		j.log.Warn("left until its lease lapses", "because", err)
		return
	}
	j.log.Info("released")
}

// giveBack releases the task, to be claimed again later. Like a final update, it is repeated until the hub has decided.
func (j *job) giveBack(ctx context.Context, in models.ReleaseInput, logged string) error {
	j.leaseCalls.Lock()
	defer j.leaseCalls.Unlock()
	if in.Until != "" && len(j.arrived) > 0 { // the hub takes those for read, so they would not wake the task
		return errUnread
	}
	err := j.callUnderLease(ctx, func(key string) ([]models.Message, error) {
		return nil, j.Hub.Release(ctx, j.lease.ID, in, key)
	})
	if err == nil {
		j.log.Info(logged)
	}
	return err
}

// startedBefore reports whether an earlier lease or a failed run may have done part of this turn's work.
func (j *job) startedBefore() bool {
	return j.lease.Attempt > 1 || j.lease.Releases > 0 || j.lease.Retries > 0
}

// renewAlone is renew for a caller that has not locked j.leaseCalls.
func (j *job) renewAlone(ctx context.Context) error {
	j.leaseCalls.Lock()
	defer j.leaseCalls.Unlock()
	return j.renew(ctx)
}

func (j *job) post(ctx context.Context, update models.UpdateInput) error {
	update.LeaseID = j.lease.ID
	if update.Message != nil {
		update.Message.MessageID, update.Message.Role = models.NewID("msg", models.TimeOf(time.Now())), models.RoleAgent
	}
	return j.callUnderLease(ctx, func(key string) ([]models.Message, error) {
		updated, err := j.Hub.Update(ctx, j.id, update, key)
		return updated.Messages, err
	})
}

// progress posts a message or a part of the result.
func (j *job) progress(message *models.Reply, chunks ...models.Chunk) error {
	return j.postWorking(models.UpdateInput{Message: message, Artifacts: chunks})
}

// postWorking posts a WORKING update. Only the loss of the lease cancels it, since
// an abandoned answer could contain a requester's message.
func (j *job) postWorking(update models.UpdateInput) error {
	j.leaseCalls.Lock()
	defer j.leaseCalls.Unlock()
	update.State = models.Working
	return j.post(j.leased, update)
}

// postUsage posts usage, even if the task has just ended. The lease's end does not cut it short, so that it is known whether the hub took it.
func (j *job) postUsage(usage models.Usage) error {
	ctx, stop := outlasting(j.leased)
	defer stop()
	j.leaseCalls.Lock()
	defer j.leaseCalls.Unlock()
	update := models.UpdateInput{State: models.Working, Usage: usage}
	err := j.post(ctx, update)
	if errors.Is(err, errEnded) {
		_, err = j.Hub.Update(ctx, j.id, update, rand.Text()) // without the lease
	}
	return err
}

// outlasting returns a context that ends killDelay after ctx.
func outlasting(ctx context.Context) (lasting context.Context, stop func()) {
	lasting, cancel := context.WithCancel(context.WithoutCancel(ctx))
	unwatch := context.AfterFunc(ctx, func() { time.AfterFunc(killDelay, cancel) })
	return lasting, func() { unwatch(); cancel() }
}

// ignoreRefusal is for activity and usage, which a task can do without. If the hub refuses them, as when the task is full, that is only logged.
func (j *job) ignoreRefusal(err error) error {
	if refusal, ok := errors.AsType[*models.Error](err); ok {
		j.log.Warn("the hub refused activity or usage", "because", refusal.Message())
		return nil
	}
	return err
}

// keepLease renews the lease until ctx ends or it is lost, and returns which.
func (j *job) keepLease(ctx context.Context) error {
	for client.Sleep(ctx, j.Lease/3) == nil {
		if err := j.renewAlone(ctx); err != nil {
			return errors.Join(errLost, err)
		}
	}
	return context.Cause(ctx)
}

// watchForEnd calls lose as soon as the task is no longer WORKING. With a key that may
// not read tasks it gives up, and the next renewal finds the loss.
func (j *job) watchForEnd(ctx context.Context, lose context.CancelCauseFunc) {
	for again := true; again; again = client.Sleep(ctx, 100*time.Millisecond) == nil {
		task, err := j.readTask(ctx, j.id, url.Values{"waitSeconds": {longWait}, "historyLength": {"0"}})
		switch {
		case err != nil:
			return
		case task.Status.State.Final():
			lose(errEnded)
		case task.Status.State != models.Working:
			lose(errLost)
		}
	}
}

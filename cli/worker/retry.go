package worker

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"parley/cli/client"
	"parley/models"
)

// Retries say which failed runs are tried again later. The zero value tries none again.
type Retries struct {
	// Count is how many more runs a task may have.
	Count int
	// ExitCodes, unless empty, are the only ones after which a command is tried again.
	ExitCodes []int
	// Delay is the least time before the first retry. It doubles for each further one.
	Delay time.Duration
}

// MaxRetryDelay is where the doubling of the delay stops.
const MaxRetryDelay = time.Hour

// failedRun is the error of a run whose program failed, which a later run might not.
type failedRun struct {
	// update fails the task, unless it is tried again.
	update models.UpdateInput
	// exitCode is that of a command. It is -1 for one that a signal ended, and for a coding agent.
	exitCode int
}

func (f *failedRun) Error() string { return models.TextOf(f.update.Message.Parts, "") }

// allow reports whether a task that has had that many retries gets one more after a failure.
func (r Retries) allow(failure *failedRun, earlier int) bool {
	return earlier < r.Count && (len(r.ExitCodes) == 0 || slices.Contains(r.ExitCodes, failure.exitCode))
}

// seconds returns the wait before a retry, counted from 1: from its delay to twice that, so that tasks which failed together return apart.
func (r Retries) seconds(retry int) int {
	return int(math.Ceil(models.Backoff{First: 2 * r.Delay, Longest: 2 * MaxRetryDelay}.Wait(retry, 0).Seconds()))
}

// retryLater gives the task back to the hub until its next run is due. The hub takes no delay from a
// supervised key, so under one the worker keeps the task, waits, and returns errRunAgain.
func (j *job) retryLater(ctx context.Context, failure *failedRun) error {
	j.lease.Retries++
	seconds := j.Retries.seconds(j.lease.Retries)
	wait := time.Duration(seconds) * time.Second
	j.log.Warn("the run failed, and will be tried again", "in", wait, "retry", j.lease.Retries, "of", j.Retries.Count)
	if !j.supervised {
		reason := fmt.Sprintf("Retry %d of %d. %s", j.lease.Retries, j.Retries.Count, failure)
		return j.giveBack(ctx, models.ReleaseInput{AfterSeconds: seconds, Reason: models.Shorten(reason, 1000)}, "released until its retry")
	}
	waiting, stop := context.WithCancelCause(j.leased)
	defer stop(nil)
	defer context.AfterFunc(j.claiming, func() { stop(errStopped) })()
	if err := client.Sleep(waiting, wait); err != nil {
		return err
	}
	return errRunAgain
}

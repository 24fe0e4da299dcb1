package client

import (
	"cmp"
	"context"
	"errors"
	"time"

	"parley/models"
)

// Retry repeats a call, by models.RequestBackoff, while its error may pass. The
// call must be safe to repeat: the same message id, or the same idempotency key.
type Retry struct {
	// Attempts bounds the calls. Zero goes on until the context ends.
	Attempts int
	// Longest, when set, lowers the ceiling of the back-off.
	Longest time.Duration
	// Notify, when set, hears of each failure that will be followed by another attempt.
	Notify func(failure *models.Error, wait time.Duration)
}

// Do returns the call's last error, or why the context ended.
func (r Retry) Do(ctx context.Context, call func() error) error {
	backoff := models.RequestBackoff
	backoff.Longest = min(backoff.Longest, cmp.Or(r.Longest, backoff.Longest))
	for failures := 1; ; failures++ {
		err := call()
		failure, ok := errors.AsType[*models.Error](err)
		if !ok || !failure.Code.Entry().Retryable || failures == r.Attempts {
			return err
		}
		wait := backoff.Wait(failures, failure.RetryAfter)
		if r.Notify != nil {
			r.Notify(failure, wait)
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

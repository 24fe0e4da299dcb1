package client

import (
	"cmp"
	"context"
	"errors"
	"time"

	"parley/models"
)

// Retry repeats a call, with models.RequestBackoff, while its error is retryable. The call must
// be safe to repeat: the same message id, or the same idempotency key.
type Retry struct {
	// Attempts bounds the calls. Zero goes on until the context ends.
	Attempts int
	// Longest, when set, lowers the ceiling of the back-off.
	Longest time.Duration
	// Notify, when set, is called for each failure that will be followed by another attempt.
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
		if err := Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// DoRetrying is Do, repeated as retry says.
func (c *Client) DoRetrying(ctx context.Context, retry Retry, request Request, into any) error {
	return retry.Do(ctx, func() error { return c.Do(ctx, request, into) })
}

// Sleep waits for a time. If ctx ends first, it returns the cause.
func Sleep(ctx context.Context, length time.Duration) error {
	select {
	case <-time.After(length):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

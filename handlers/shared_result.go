package handlers

import (
	"context"

	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"parley/models"
)

// loadsPerSecond is how often a SharedResult may load, and also its burst.
const loadsPerSecond = 20

// SharedResult is the answer of a route that is the same for every caller and must refuse none, such as a
// health check. Callers who come during a load share it, and in a flood they get the latest result again.
type SharedResult[T any] struct {
	load    func(context.Context) (T, error)
	allowed *rate.Limiter
	loading singleflight.Group

	// The latest result. Only the one call inside loading uses these.
	value T
	err   error
}

// NewSharedResult returns a SharedResult that has not loaded yet.
func NewSharedResult[T any](load func(context.Context) (T, error)) *SharedResult[T] {
	return &SharedResult[T]{load: load, allowed: rate.NewLimiter(loadsPerSecond, loadsPerSecond)}
}

// Get returns the result. A caller who leaves does not stop the load that others wait for.
func (s *SharedResult[T]) Get(ctx context.Context) (value T, err error) {
	loaded := s.loading.DoChan("", func() (any, error) {
		if s.allowed.Allow() {
			s.err = models.Catch(func() (err error) {
				s.value, err = s.load(context.WithoutCancel(ctx))
				return err
			})
		}
		return s.value, s.err
	})
	select {
	case result := <-loaded:
		return result.Val.(T), result.Err
	case <-ctx.Done():
		return value, context.Cause(ctx)
	}
}

// Package jobs runs named background jobs, each at its own interval and in its own goroutine.
package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"parley/models"
)

// Often is the shortest interval, and how often the runner looks whether a job is due.
const Often = 200 * time.Millisecond

// Job is work that is done again and again. It never runs twice at once.
type Job struct {
	Name  string
	Every time.Duration
	Run   func(context.Context) error
}

// Runner runs the jobs that were added to it.
type Runner struct {
	// Now is the clock by which intervals longer than Often pass.
	Now func() models.Time
	Log *slog.Logger
	// Failed is given each job's error.
	Failed func(error)

	jobs []*scheduled
}

type scheduled struct {
	Job
	mu    sync.Mutex
	ranAt models.Time
}

// Add adds jobs. Call it before Run and Tick.
func (r *Runner) Add(jobs ...Job) {
	for _, job := range jobs {
		r.jobs = append(r.jobs, &scheduled{Job: job})
	}
}

// Run runs the jobs until ctx ends, so that a slow one delays no other.
func (r *Runner) Run(ctx context.Context) {
	var running sync.WaitGroup
	for _, job := range r.jobs {
		running.Go(func() { r.repeat(ctx, job) })
	}
	running.Wait()
}

// repeat logs when the job starts to fail, and when it works again.
func (r *Runner) repeat(ctx context.Context, job *scheduled) {
	ticker := time.NewTicker(Often)
	defer ticker.Stop()
	for failing := false; ctx.Err() == nil; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		switch ran, err := r.runIfDue(ctx, job); {
		case err != nil && !failing && ctx.Err() == nil:
			failing = true
			r.Log.Error("a background job is failing", "job", job.Name, "error", err)
		case err == nil && ran && failing:
			failing = false
			r.Log.Info("a background job works again", "job", job.Name)
		}
	}
}

// Tick runs each job that is due once, in the order in which they were added. One that fails stops no other.
func (r *Runner) Tick(ctx context.Context) error {
	var failures []error
	for _, job := range r.jobs {
		if _, err := r.runIfDue(ctx, job); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", job.Name, err))
		}
	}
	return errors.Join(failures...)
}

func (r *Runner) runIfDue(ctx context.Context, job *scheduled) (ran bool, err error) {
	job.mu.Lock()
	defer job.mu.Unlock()
	err = models.Catch(func() error {
		now := r.Now()
		if job.Every > Often && now.Sub(job.ranAt) < job.Every {
			return nil
		}
		ran, job.ranAt = true, now
		return job.Run(ctx)
	})
	if err != nil {
		r.Failed(err)
	}
	return ran, err
}

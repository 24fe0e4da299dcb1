package hub

import (
	"context"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/deliveries"
	"parley/models/internal/jobs"
	"parley/models/internal/store"
)

const (
	// lastSeenLag is how far a stored time may trail the truth. It is well inside models.PresenceWindow.
	lastSeenLag = 15 * time.Second
	// pruningTime is how long one run of a job goes on starting batches of deletions.
	pruningTime = 50 * time.Millisecond
)

// allJobs is the hub's background work. No job relies on another having run. That leases
// restart before any lapses is kept by the writer, and the first job only makes it prompt.
func (h *Hub) allJobs() []jobs.Job {
	c, keep := h.core, h.core.Options.Retention
	return append([]jobs.Job{
		{Name: "restart leases", Every: jobs.Often, Run: h.resumeLeases},
		{Name: "end revoked requests", Every: jobs.Often, Run: c.EndRevokedRequests},
		{Name: "follow other processes", Every: jobs.Often, Run: c.FollowOtherProcesses},
		{Name: "expire approvals", Every: jobs.Often, Run: inBatches(c, (*store.Reader).OverdueApprovals, expireApproval)},
		{Name: "lapse leases", Every: jobs.Often, Run: inBatches(c, (*store.Reader).LapsedTasks, lapseLease)},
		{Name: "end leases of dead keys", Every: jobs.Often, Run: inBatches(c, (*store.Reader).TasksOfDeadKeys, lapseLease)},
		{Name: "fail overdue tasks", Every: jobs.Often, Run: inBatches(c, (*store.Reader).OverdueTasks, failOverdue)},
		{Name: "continue cleanups", Every: jobs.Often, Run: inBatches(c, nextCleanups, continueCleanup)},
		{Name: "offer postponed tasks", Every: jobs.Often, Run: inBatches(c, (*store.Reader).DueTasks, offerPostponed)},
		{Name: "run schedules", Every: jobs.Often, Run: h.runDueSchedules},
		{Name: "continue bulk changes", Every: jobs.Often, Run: h.continueBulks},
		{Name: "save last seen", Every: jobs.Often, Run: func(ctx context.Context) error { return c.SaveLastSeen(ctx, lastSeenLag) }},
		{Name: "delete expired", Every: time.Minute, Run: func(ctx context.Context) error {
			return c.WriteAsHub(ctx, func(w *core.Write) error { return w.DeleteExpired(w.Now) })
		}},
		{Name: "prune events", Every: jobs.Often, Run: pruning(c, keep.Events, c.Store.PruneEvents)},
		{Name: "prune tasks", Every: jobs.Often, Run: pruning(c, keep.Tasks, c.Store.PruneTasks)},
		{Name: "prune actions", Every: jobs.Often, Run: pruning(c, keep.Tasks, c.Store.PruneActions)},
		{Name: "prune audit", Every: jobs.Often, Run: pruning(c, keep.Audit, c.Store.PruneAudit)},
		{Name: "purge erased tasks", Every: jobs.Often, Run: c.Store.Purge},
		{Name: "shrink the data file", Every: jobs.Often, Run: c.Store.Shrink},
		{Name: "checkpoint the log", Every: jobs.Often, Run: c.Store.Checkpoint},
		{Name: "index for search", Every: jobs.Often, Run: h.indexUnlessBusy},
	}, deliveries.Jobs(h.deliveriesPart)...)
}

// Run runs the hub's background jobs until ctx ends.
func (h *Hub) Run(ctx context.Context) {
	h.core.Store.WatchForPauses()
	h.jobs.Run(ctx)
}

// Tick runs, in turn, the jobs that are due at the hub's present time. It is for a test with its own clock.
func (h *Hub) Tick(ctx context.Context) error { return h.jobs.Tick(ctx) }

// Listen wakes readers as soon as another hub on the same database commits, until
// ctx ends. Without it, or when a notification is lost, a job wakes them a little later.
func (h *Hub) Listen(ctx context.Context) {
	h.core.Store.Listen(ctx, func() { _ = h.core.FollowOtherProcesses(ctx) }) // that job reports a failure
}

// inBatches returns a job that changes the records that find gives, a batch to a write, until it gives none.
func inBatches[T any](c *core.Core, find func(*store.Reader, models.Time, int) ([]T, error), change func(*core.Write, T) error) func(context.Context) error {
	batch := func(w *core.Write) error {
		_, err := changeAsFound(w, func(int) ([]T, error) { return find(&w.Reader, w.Now, 1) }, change)
		return err
	}
	return func(ctx context.Context) error {
		for {
			due, err := find(c.Read(ctx), c.Now(), 1)
			if err != nil {
				return err
			}
			if len(due) == 0 {
				return nil
			}
			if err := c.WriteAsHub(ctx, batch); err != nil {
				return err
			}
		}
	}
}

// pruning returns a job that deletes what is older than keep, or nothing if that is zero.
func pruning(c *core.Core, keep time.Duration, batch func(context.Context, models.Time) (more bool, err error)) func(context.Context) error {
	return func(ctx context.Context) (err error) {
		// The budget is real time, whatever the hub's clock says.
		for start, more := time.Now(), keep != 0; more && err == nil; more = more && time.Since(start) < pruningTime {
			more, err = batch(ctx, c.Now().Add(-keep))
		}
		return err
	}
}

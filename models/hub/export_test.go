package hub

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/jobs"
)

// JobsOf lets a test run one background job by itself.
func JobsOf(h *Hub) []jobs.Job { return h.allJobs() }

// ClaimOnce is Claim without a second look, which a notification could otherwise cause.
func ClaimOnce(ctx context.Context, h *Hub, actor models.Actor, worker string) (*models.Task, error) {
	return h.claimNext(ctx, actor, claimRequest{worker: worker, seconds: models.DefaultLeaseSeconds}, true)
}

// Write lets a test make a write of its own.
func Write(ctx context.Context, h *Hub, actor models.Actor, fn func(*core.Write) error) error {
	return h.core.Write(ctx, actor, fn)
}

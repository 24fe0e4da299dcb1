package hub

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/jobs"
)

// JobsOf lets a test run one background job by itself.
func JobsOf(h *Hub) []jobs.Job { return h.allJobs() }

// KeepWriterBusy makes a write that lasts until released is closed, so that the writes which queue meanwhile become one group.
func KeepWriterBusy(ctx context.Context, h *Hub, released <-chan struct{}) error {
	return h.core.WriteAsHub(ctx, func(*core.Write) error {
		<-released
		return nil
	})
}

// ClaimOnce is Claim without a second look, which a notification could otherwise cause.
func ClaimOnce(ctx context.Context, h *Hub, actor models.Actor, worker string) (*models.Task, error) {
	return h.claimNext(ctx, actor, claimRequest{worker: worker, seconds: models.DefaultLeaseSeconds}, true)
}

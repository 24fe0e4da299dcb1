package hub

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// LeaseEnd says how a lease ended.
type LeaseEnd int

// The ways.
const (
	// LeaseGivenUp means that its holder finished the task, asked a question or handed it back.
	LeaseGivenUp LeaseEnd = iota
	// LeaseCanceled means that the requester cancelled the task.
	LeaseCanceled
	// LeaseTaken means that it lapsed, or that a person answered for the worker.
	LeaseTaken
)

// Leased returns the task that the acting identity holds under a lease, without content.
func (h *Hub) Leased(ctx context.Context, actor models.Actor, leaseID string) (*models.Task, error) {
	worker, err := actor.Acting(models.PermUpdate)
	if err != nil {
		return nil, err
	}
	return leasedTask(h.core.Read(ctx), worker, leaseID, h.Now())
}

// FollowLease waits until a task's lease ends, and meanwhile passes on each message that the worker
// has not seen. That does not count as seeing it: the worker may be finishing at the same moment.
func (h *Hub) FollowLease(ctx context.Context, actor models.Actor, leased *models.Task, hear func(*models.Task, models.Message) error) (LeaseEnd, error) {
	defer h.core.WorkersSeen.Stay(leased.Worker, h.Now)()
	guarded, release := h.Guard(ctx, actor)
	defer release()
	listener := h.core.Notifier.Listen(core.AboutTask.Of(leased.ID))
	defer listener.Close()
	for given := 0; ; {
		task, err := h.core.FindTask(h.core.Read(ctx), actor, models.PermUpdate, leased.ID, "")
		if err != nil {
			return 0, err
		}
		if task.LeaseID != leased.LeaseID {
			return leaseEnd(h.core.Read(ctx), actor, task, leased.Revision)
		}
		if task.UnseenRevision != 0 {
			messages, err := unseenMessages(h.core.Read(ctx), task, revisionRange{max(given+1, task.UnseenRevision), task.Revision})
			for n := 0; n < len(messages) && err == nil; n++ {
				err = hear(task, messages[n])
			}
			if given = task.Revision; err != nil {
				return 0, err
			}
		}
		select {
		case <-listener.C:
		case <-guarded.Done():
			return 0, context.Cause(guarded)
		}
	}
}

// leaseEnd reads from the timeline what ended the lease that a task had at a revision.
func leaseEnd(r *store.Reader, actor models.Actor, task *models.Task, revision int) (LeaseEnd, error) {
	steps, err := r.Steps(task)
	for _, step := range steps {
		switch {
		case step.Revision <= revision:
		case step.Kind == models.StepCanceled:
			return LeaseCanceled, nil
		case step.Kind == models.StepLapsed, step.Kind == models.StepTakenOver, step.Kind == models.StepUpdated && step.Actor != actor.Name():
			return LeaseTaken, nil
		case step.Kind == models.StepUpdated, step.Kind == models.StepPostponed:
			return LeaseGivenUp, nil
		}
	}
	return LeaseTaken, err
}

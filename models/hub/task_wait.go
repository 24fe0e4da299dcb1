package hub

import (
	"context"
	"slices"
	"time"

	"parley/models"
)

// patience is how long a send waits for a task that nobody is there to take.
const patience = 3 * time.Second

// awaitSettled waits for a sent task within the hub's bounds, and the caller's if it has one.
func (h *Hub) awaitSettled(ctx context.Context, actor models.Actor, task *models.Task, within time.Duration) (*models.Task, error) {
	limit := h.Limits().MaxWait
	if within > 0 && (limit == 0 || within < limit) {
		limit = within
	}
	if limit == 0 {
		return h.await(ctx, actor, task, nil, nil)
	}
	deadline, impatient := time.NewTimer(limit), time.NewTicker(patience)
	defer deadline.Stop()
	defer impatient.Stop()
	return h.await(ctx, actor, task, deadline.C, impatient.C)
}

// await returns the task once it is final or interrupted; or as it then is at
// the deadline, or at a beat of impatient when it cannot move.
func (h *Hub) await(ctx context.Context, actor models.Actor, task *models.Task, deadline, impatient <-chan time.Time) (*models.Task, error) {
	ctx, release := h.Guard(ctx, actor)
	defer release()
	listener := h.bell.listen(topic{aboutTask, task.ID})
	defer listener.close()

	for last := false; ; {
		now, err := h.store.Read(context.Background()).TaskBySeq(task.Seq)
		if err != nil {
			return nil, err
		}
		if now == nil || now.ID != task.ID {
			return nil, models.UnknownTask(task.ID)
		}
		if task = now; last || task.State.Final() || task.WaitingFor() == models.PartyRequester {
			return task, nil
		}
		select {
		case <-listener.rung:
		case <-deadline:
			last = true
		case <-impatient:
			if last, err = h.unattended(task); err != nil {
				return nil, err
			}
		case <-ctx.Done():
			// A bounded wait may end early when the hub stops: the caller gets the task's id and asks again.
			if last = deadline != nil && h.guards.isDraining(); !last {
				return nil, context.Cause(ctx)
			}
		}
	}
}

// unattended reports whether waiting longer for the task is unlikely to help.
func (h *Hub) unattended(task *models.Task) (bool, error) {
	if task.WaitingFor() == models.PartyApproval {
		return true, nil
	}
	presence, err := h.presence(task.Worker)
	return !presence[task.Worker].Available, err
}

// AddStanding sets the Standing of each unfinished task. The tasks are those that
// the hub gave this actor. It reads a bounded amount for each distinct worker.
func (h *Hub) AddStanding(_ context.Context, actor models.Actor, tasks ...*models.TaskView) error {
	var workers, approvalIDs []string
	for _, task := range tasks {
		if task.Record.Queued() && !slices.Contains(workers, task.Record.Worker) {
			workers = append(workers, task.Record.Worker)
		}
		if task.Record.ApprovalID != "" {
			approvalIDs = append(approvalIDs, task.Record.ApprovalID)
		}
	}
	mailboxes, err := h.mailboxes(workers)
	if err != nil {
		return err
	}
	approvals, err := h.store.Read(context.Background()).ApprovalsByID(models.Scope{All: true}, approvalIDs)
	if err != nil {
		return err
	}
	visible, err := h.store.Read(context.Background()).ApprovalsByID(actor.ApprovalScope(), approvalIDs)
	if err != nil {
		return err
	}
	for _, task := range tasks {
		record := task.Record
		box := mailboxes[record.Worker]
		around := models.Surroundings{Worker: box.presence, Approval: approvals[record.ApprovalID]}
		around.Ahead, _ = slices.BinarySearch(box.front, record.Seq)
		if task.Standing = record.Standing(around); task.Standing != nil && visible[record.ApprovalID] != nil {
			task.Standing.ApprovalID = record.ApprovalID
		}
	}
	return nil
}

// mailbox is what a queued task waits on.
type mailbox struct {
	presence models.Presence
	// front is the Seq of each of its first tasks, in order.
	front []int64
}

func (h *Hub) mailboxes(workers []string) (map[string]mailbox, error) {
	if len(workers) == 0 {
		return nil, nil
	}
	presence, err := h.presence(workers...)
	if err != nil {
		return nil, err
	}
	r, boxes := h.store.Read(context.Background()), map[string]mailbox{}
	for _, worker := range workers {
		front, err := r.MailboxFront(worker, models.MaxAhead)
		if err != nil {
			return nil, err
		}
		boxes[worker] = mailbox{presence: presence[worker], front: front}
	}
	return boxes, nil
}

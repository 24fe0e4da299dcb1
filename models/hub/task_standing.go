package hub

import (
	"context"
	"slices"

	"parley/models"
)

// AddStanding sets the Standing of each unfinished task. The tasks are those that
// the hub gave this actor. It reads a bounded amount for each distinct worker.
func (h *Hub) AddStanding(ctx context.Context, actor models.Actor, tasks ...*models.TaskView) error {
	var workers, approvalIDs []string
	for _, task := range tasks {
		if task.Record.Queued() && !slices.Contains(workers, task.Record.Worker) {
			workers = append(workers, task.Record.Worker)
		}
		if task.Record.ApprovalID != "" {
			approvalIDs = append(approvalIDs, task.Record.ApprovalID)
		}
	}
	mailboxes, err := h.mailboxes(ctx, workers)
	if err != nil {
		return err
	}
	approvals, err := h.core.Read(ctx).ApprovalsByID(models.Scope{All: true}, approvalIDs)
	if err != nil {
		return err
	}
	visible, err := h.core.Read(ctx).ApprovalsByID(actor.ApprovalScope(), approvalIDs)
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

func (h *Hub) mailboxes(ctx context.Context, workers []string) (map[string]mailbox, error) {
	if len(workers) == 0 {
		return nil, nil
	}
	presence, err := h.core.Presence(ctx, workers...)
	if err != nil {
		return nil, err
	}
	r, boxes := h.core.Read(ctx), map[string]mailbox{}
	for _, worker := range workers {
		front, err := r.MailboxFront(worker, models.MaxAhead)
		if err != nil {
			return nil, err
		}
		boxes[worker] = mailbox{presence: presence[worker], front: front}
	}
	return boxes, nil
}

package hub

import (
	"context"
	"slices"
	"time"

	"parley/models"
	"parley/models/internal/core"
)

// unattendedWait is how long a send waits for a task that nobody is there to take.
const unattendedWait = 3 * time.Second

// awaitSent waits for a sent task within the hub's bounds, and the caller's if it has one.
func (h *Hub) awaitSent(ctx context.Context, actor models.Actor, connection *core.Connection, task *models.Task, within time.Duration) (*models.Task, error) {
	limit := h.Limits().MaxWait
	if within > 0 && (limit == 0 || within < limit) {
		limit = within
	}
	if limit == 0 {
		return h.await(ctx, actor, connection, task, nil, nil)
	}
	return h.await(ctx, actor, connection, task, time.After(limit), time.Tick(unattendedWait))
}

// await returns the task once it is final or interrupted; or as it then is at
// the deadline, or when recheck receives and waiting longer is of no use.
func (h *Hub) await(ctx context.Context, actor models.Actor, connection *core.Connection, task *models.Task, deadline, recheck <-chan time.Time) (*models.Task, error) {
	guarded, release := h.Guard(ctx, actor)
	defer release()
	listener := h.core.Notifier.Listen(core.AboutTask.Of(task.ID))
	defer listener.Close()

	for last := false; ; {
		now, err := core.InTurn(connection, func() (*models.Task, error) { return h.core.Read(ctx).TaskBySeq(task.Seq) })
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
		case <-listener.C:
		case <-deadline:
			last = true
		case <-recheck:
			if last, err = h.unattended(ctx, task); err != nil {
				return nil, err
			}
		case <-guarded.Done():
			// A bounded wait may end early when the hub stops: the caller gets the task's id and asks again.
			if last = deadline != nil && h.core.IsDraining(); !last {
				return nil, context.Cause(guarded)
			}
		}
	}
}

// unattended reports whether waiting longer for the task is unlikely to help.
func (h *Hub) unattended(ctx context.Context, task *models.Task) (bool, error) {
	if task.WaitingFor() == models.PartyApproval || task.Delay != "" && task.NotBefore.Sub(h.Now()) > MaxWaitSeconds*time.Second {
		return true, nil
	}
	presence, err := h.core.Presence(ctx, task.Worker)
	return !presence[task.Worker].Available, err
}

// MaxWaitSeconds is the longest that a claim or a read waits. A longer wish is
// cut to it, to stay inside the idle timeouts of common proxies.
const MaxWaitSeconds = 55

// waitDeadline receives when a wait that a caller asked for is over.
func waitDeadline(seconds float64) (<-chan time.Time, error) {
	if !(seconds >= 0) {
		return nil, models.Invalid("/waitSeconds", "must be 0 or more")
	}
	return time.After(time.Duration(min(seconds, MaxWaitSeconds) * float64(time.Second))), nil
}

// AddStanding sets the Standing of each unfinished task. The tasks are those that
// the hub gave this actor. It reads a bounded amount for each distinct worker, and for each task that waits for its children.
func (h *Hub) AddStanding(ctx context.Context, actor models.Actor, tasks ...*models.TaskView) error {
	err := h.addOwnStanding(ctx, actor, tasks)
	for _, task := range tasks {
		if err == nil && task.Record.WaitingFor() == models.PartyChildren {
			err = h.addDescendant(ctx, actor, task)
		}
	}
	return err
}

// addOwnStanding is AddStanding without a look at the tasks below.
func (h *Hub) addOwnStanding(ctx context.Context, actor models.Actor, tasks []*models.TaskView) error {
	var workers, approvalIDs []string
	for _, task := range tasks {
		if task.Record.Queued() && !slices.Contains(workers, task.Record.Worker) {
			workers = append(workers, task.Record.Worker)
		}
		if id := task.Record.AwaitedApproval(); id != "" {
			approvalIDs = append(approvalIDs, id)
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
		box, approvalID := mailboxes[record.Worker], record.AwaitedApproval()
		around := models.Surroundings{Worker: box.presence, Fair: box.fair, Approval: approvals[approvalID]}
		if around.Ahead = slices.Index(box.front, record.Seq); around.Ahead < 0 {
			around.Ahead = len(box.front)
		}
		if task.Standing = record.Standing(around); task.Standing != nil && visible[approvalID] != nil {
			task.Standing.ApprovalID = approvalID
		}
	}
	return nil
}

// ExplainWait is for the answer to a send that waited. If the task has neither ended nor asks anything,
// its status message then says why, and how to follow it: some clients show nothing else.
func (h *Hub) ExplainWait(ctx context.Context, actor models.Actor, task *models.TaskView) error {
	if task.Record.State.Final() || task.Record.WaitingFor() == models.PartyRequester {
		return nil
	}
	if actor.HasCredential() { // a standing tells of the worker's presence, which takes a key
		if err := h.AddStanding(ctx, actor, task); err != nil {
			return err
		}
	}
	task.Status.Message = task.WaitNotice()
	return nil
}

// mailbox is what a queued task waits on.
type mailbox struct {
	presence models.Presence
	fair     bool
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
		identity, err := h.core.FindIdentity(r, worker)
		if err != nil {
			return nil, err
		}
		boxes[worker] = mailbox{presence: presence[worker], fair: identity.Order == models.OrderFair, front: front}
	}
	return boxes, nil
}

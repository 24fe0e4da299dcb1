package hub

import (
	"cmp"
	"context"
	"time"

	"parley/models"
	"parley/models/internal/store"
)

// The writes that agents make all day say what they will read, so that the writer can read it for a whole
// group in one round trip. A need that is missing or wrong costs time, and changes no result.

// needsOf returns what an operation is likely to read.
func (h *Hub) needsOf(actor models.Actor, op operation) []store.Need {
	if !h.core.Store.ReadsAhead() {
		return nil
	}
	switch op := op.(type) {
	case messageOperation:
		return h.needsOfSend(actor, op.message())
	case *updateOperation:
		return h.needsOfUpdate(actor, *op)
	case *askOperation:
		return append(askScope(actor, workerOf(actor)).Needs(actor), store.NeedTask(op.call.TaskID))
	case *cancelOperation:
		return []store.Need{store.NeedTask(op.in.TaskID), store.NeedChildren(op.in.TaskID)}
	}
	return nil
}

func (h *Hub) needsOfSend(actor models.Actor, op *sendOperation) (needs []store.Need) {
	sender, _ := actor.Acting(models.PermSend) // the write reports a refusal
	if origin := op.originFor(actor, cmp.Or(sender, models.Anonymous)); origin != nil {
		id := op.in.Message.MessageID
		needs = append(needs, store.NeedEarlierMessage(id, *origin), store.NeedLatestApproval(messageHash(id, *origin)))
	}
	if taskID := cmp.Or(op.in.Message.TaskID, op.intent.Parent); taskID != "" {
		needs = append(needs, store.NeedTask(taskID))
	}
	if h.Limits().Backlog != 0 {
		needs = append(needs, store.NeedBacklog(op.in.To))
	}
	return needs
}

func (h *Hub) needsOfUpdate(actor models.Actor, op updateOperation) []store.Need {
	task := &models.Task{ID: op.in.TaskID}
	if actor.Kind() == models.ActorToken {
		task = actor.Token.Task
		_ = actor.Token.FillIDs(&op.in.TaskID, &op.in.LeaseID) // the write does so too, and reports a refusal
	}
	needs := append(op.scope(task).Needs(actor), store.NeedTask(task.ID))
	if op.in.State != models.Working {
		needs = append(needs, op.unseenScope(task).Needs(actor)...)
	}
	if op.in.State.Final() {
		needs = append(needs, store.NeedChildren(task.ID))
	}
	for _, entry := range op.in.Activity {
		needs = append(needs, store.NeedActivity(task.ID, entry.ID))
	}
	if op.in.Usage != (models.Usage{}) {
		needs = append(needs, store.NeedUsage(workerOf(actor), h.Now().Truncate(time.Hour)))
	}
	return needs
}

// workerOf returns the identity that an actor works as, or "" if the write will refuse it.
func workerOf(actor models.Actor) string {
	if actor.Kind() == models.ActorToken {
		return actor.Token.Task.Worker
	}
	worker, _ := actor.Acting(models.PermUpdate)
	return worker
}

// needNextTask is the need of a claim, which depends on the order of its mailbox.
func (h *Hub) needNextTask(ctx context.Context, worker string) store.Need {
	order := models.OrderOldest
	if identity, _ := h.core.Read(ctx).Identity(worker); identity != nil {
		order = identity.Order
	}
	return store.NeedNextTask(worker, order)
}

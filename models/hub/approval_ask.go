package hub

import (
	"cmp"
	"context"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// Ask asks a person whether the actor's identity may take an action outside the hub, and returns its approval at once.
func (h *Hub) Ask(ctx context.Context, actor models.Actor, call models.ToolCall) (*models.Approval, error) {
	op, err := h.planAsk(call)
	if err != nil {
		return nil, err
	}
	op.early = h.readEarly(ctx, actor, models.PermUpdate, models.Action{Call: &call}, len(call.Input))
	result, err := h.submitAlone(ctx, actor, op)
	if err != nil {
		return nil, err
	}
	return h.Approval(ctx, actor, result.approval.ID, 0)
}

// askOperation is a ToolCall at the gate, which holds it unless a rule decides. Approving it changes nothing
// but its approval, and the checks that run again then keep that from outliving its attempt.
type askOperation struct {
	call   models.ToolCall
	digest string
	early  *models.Request

	// These are found in the write. task is nil for a call that names none.
	asker string
	task  *models.Task
}

func (h *Hub) planAsk(call models.ToolCall) (*askOperation, error) {
	if err := call.Check(h.Limits()); err != nil {
		return nil, err
	}
	return &askOperation{call: call, digest: models.Digest(call)}, nil
}

func (op *askOperation) authorize(w *core.Write) (err error) {
	if token := w.Actor.Token; w.Actor.Kind() == models.ActorToken {
		op.asker, op.task = token.Task.Worker, token.Task
		return token.FillIDs(&op.call.TaskID, &op.call.LeaseID)
	}
	if op.asker, err = w.Actor.Acting(models.PermUpdate); err != nil {
		return err
	}
	if op.call.TaskID == "" {
		return nil
	}
	if op.task, err = w.FindTask(models.PermUpdate, op.call.TaskID, ""); err != nil {
		return err
	}
	return w.Actor.MayWork(op.task)
}

func (op *askOperation) repeatHash(w *core.Write) string {
	return w.RepeatHash(askScope(w.Actor, op.asker))
}

func askScope(actor models.Actor, asker string) core.IdempotencyScope {
	name := actor.ID() + " action as " + asker
	if actor.Kind() == models.ActorToken {
		name += " under " + actor.Token.Task.LeaseID
	}
	return core.IdempotencyScope{Name: name}
}

// findRepeat answers with the earlier approval whatever became of it, since the approval is the reply.
func (op *askOperation) findRepeat(w *core.Write) (*outcome, error) {
	earlier, err := findApprovalOf(w, op.repeatHash(w), op.digest, w.KeyReused)
	if earlier == nil {
		return nil, err
	}
	return &outcome{task: op.task, approval: earlier, repeat: true}, nil
}

func (op *askOperation) propose(w *core.Write) (proposal, error) {
	ask := models.Ask{Write: models.WriteAction, Sender: op.asker, Target: op.asker}
	if task := op.task; task != nil {
		if err := cmp.Or(task.CheckOpen(), task.CheckLease(op.call.LeaseID, w.Now), task.CheckWorking()); err != nil {
			return proposal{}, err
		}
		ask.Target, ask.Skill = task.Requester, task.Skill
	}
	// A paused identity may finish its tasks. Any other action is held, since a hook that is refused lets its program decide.
	paused, err := core.IsPaused(&w.Reader, op.asker)
	return proposal{
		ask: ask, action: models.Action{Call: &op.call}, task: op.task, summary: op.call.Summary(), early: op.early,
		repeatHash: op.repeatHash(w), digest: op.digest, beforeHold: func(models.Hold) error { return op.count(w) },
		needsPerson: paused && op.task == nil,
	}, err
}

// count refuses a call past the asker's hourly limit, and otherwise counts it against its task's size.
func (op *askOperation) count(w *core.Write) error {
	recent, err := w.CountActionsSince(op.asker, w.Now.Add(-time.Hour))
	if err != nil {
		return err
	}
	if err := w.Core.Limits().CheckRecentActions(op.asker, recent); err != nil {
		return err
	}
	if op.task == nil {
		return nil
	}
	e := newEdit(w, op.task)
	if err := e.GrowByAction(op.call.Size(), w.Core.Limits()); err != nil {
		return err
	}
	return e.save()
}

func (*askOperation) apply(*core.Write) error { return nil }

func (op *askOperation) describe(*store.Reader, outcome) (*Rehearsal, error) {
	if op.task == nil {
		return &Rehearsal{Sender: op.asker, Target: op.asker, Intent: string(models.WriteAction)}, nil
	}
	return rehearsalOf(op.task, op.asker, op.task.Requester, models.WriteAction), nil
}

// Withdraw takes back an action that its asker no longer wants decided. One that has
// already ended without a decision stays as it is, and one that was decided is MESSAGE_CONFLICT.
func (h *Hub) Withdraw(ctx context.Context, actor models.Actor, id string) (a *models.Approval, err error) {
	err = h.core.Write(ctx, actor, func(w *core.Write) error {
		byToken := w.Actor.Kind() == models.ActorToken // which sees no action but those of its task
		if err := w.Actor.Require(models.PermUpdate); err != nil && !byToken {
			return err
		}
		if a, err = h.approvalOutline(&w.Reader, w.Actor, id); err != nil {
			return err
		}
		switch {
		case !w.Actor.Owns(a.Sender) && !byToken:
			return models.Errorf(models.Forbidden, "only %s, which asked, may withdraw this", a.Sender)
		case a.Write != models.WriteAction:
			return models.Errorf(models.InvalidInput, "only an action can be withdrawn, and this is a held %s", a.Write.Noun())
		case a.Status == models.Approved || a.Status == models.Denied:
			return withApproval(h.core, models.Errorf(models.MessageConflict, "it has already been decided, so nothing was changed: this action is %s", a.Status), a)
		case a.Status != models.Pending:
			return nil
		}
		return endApproval(w, a, models.Void, reasonWithdrawn)
	})
	return a, err
}

const reasonWithdrawn = "its asker withdrew it"

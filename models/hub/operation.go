package hub

import (
	"cmp"
	"context"
	"errors"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// operation is a write that the approval gate may hold: one for each member of models.Action. A direct
// call, a confirmed draft, a dry run and an approved write all run the same one, in one transaction.
//
// A new one needs no task, and gets the inbox, expiry, events and audit trail as they are. To add one:
//
//  1. Add its member to models.Action, and to Action's Parts and TaskID if it has content or a task.
//  2. Add its models.WriteKind. Ask.coverable says whether a rule may cover it.
//  3. Implement this interface, as approval_ask.go does. Add it to plan, and to planApproved
//     if it runs differently once its caller has gone.
//  4. If others than supervised keys must ask, say who in holdsOn.
//  5. Show all of it to the person who decides, in restatement (views/action.templ).
type operation interface {
	// authorize finds what the write is about, and checks that the actor may make it.
	authorize(w *core.Write) error
	// findRepeat returns the outcome of the same request if it has come before, or nil.
	findRepeat(w *core.Write) (*outcome, error)
	// propose checks the write against the data as it is now, and says what it would do.
	propose(w *core.Write) (proposal, error)
	// apply makes the change. Only passGate calls it.
	apply(w *core.Write) error
	// describe reports a dry run that gave this outcome.
	describe(r *store.Reader, result outcome) (*Rehearsal, error)
}

// outcome is what became of an operation.
type outcome struct {
	// task is the one that it started or is about, if any.
	task *models.Task
	// approval is set if the write did not run: it waits for that approval, or was refused by it. An action always has one.
	approval *models.Approval
	// repeat says that the same request had come before, and nothing changed.
	repeat bool
}

// plan does the work of an action that needs no transaction.
func (h *Hub) plan(ctx context.Context, action models.Action) (operation, error) {
	switch {
	case action.Send != nil:
		return h.planSend(ctx, *action.Send, false)
	case action.Update != nil:
		return planUpdate(h.core, *action.Update)
	case action.Cancel != nil:
		return &cancelOperation{in: *action.Cancel}, nil
	case action.Settings != nil:
		return &settingsOperation{in: *action.Settings}, nil
	case action.Call != nil:
		return h.planAsk(*action.Call)
	case action.Rules != nil:
		return h.planRules(*action.Rules)
	case action.Schedule != nil:
		return h.planSchedule(ctx, cmp.Or(action.NewID, models.NewID("sch", h.Now())), *action.Schedule)
	case action.Bulk != nil:
		return &bulkOperation{id: action.NewID, in: *action.Bulk}, nil
	case action.Erase != nil:
		return h.planErase(ctx, *action.Erase)
	case action.Retire != nil:
		return &retireOperation{handle: action.Retire.Handle}, nil
	case action.Overrun != nil:
		return overrunOperation{action.Overrun.Identity}, nil
	}
	return nil, models.Errorf(models.InvalidInput, "the action is empty")
}

// planApproved is plan for an approval's action, which runs long after its caller has gone. action is the approval's, or an edit of it.
func (h *Hub) planApproved(ctx context.Context, a *models.Approval, action models.Action, approver *models.Account) (operation, error) {
	op, err := h.plan(ctx, action)
	if err != nil {
		return nil, err
	}
	switch op := op.(type) {
	case *startOperation:
		op.verifiedSigner = &a.Signer
		return &releaseOperation{op.sendOperation, a.TaskID}, nil
	case *followUpOperation:
		op.verifiedSigner = &a.Signer
		op.heldAt = a.CreatedAt
		op.intent.Digest, op.record.Digest = a.Digest, a.Digest // its sender repeats it as it was before any edit
	case *updateOperation:
		op.noReply = true
	case *rulesOperation:
		op.author = approver
	}
	return op, nil
}

// submit runs an operation as its caller asked for it.
func submit(w *core.Write, op operation) (outcome, error) {
	if err := op.authorize(w); err != nil {
		return outcome{}, err
	}
	earlier, err := op.findRepeat(w)
	if err != nil {
		return outcome{}, err
	}
	if earlier != nil {
		return *earlier, nil
	}
	return passGate(w, op, nil)
}

// perform submits an operation and returns its task. The approval of one that did not run is committed, and comes back as an error.
func (h *Hub) perform(ctx context.Context, actor models.Actor, op operation) (*models.Task, error) {
	result, err := h.submitAlone(ctx, actor, op)
	if err != nil {
		return nil, err
	}
	return result.task, result.refusal(h.core)
}

// submitAlone submits an operation in a write of its own.
func (h *Hub) submitAlone(ctx context.Context, actor models.Actor, op operation) (result outcome, err error) {
	err = h.core.Write(ctx, actor, func(w *core.Write) (err error) {
		result, err = submit(w, op)
		return err
	}, h.needsOf(actor, op)...)
	return result, err
}

// refusal is the error for a write that did not run, or nil. A held new task is no error: its sender gets the task.
func (o outcome) refusal(c *core.Core) error {
	if o.approval == nil || o.approval.Write == models.WriteSend {
		return nil
	}
	return c.WithURL(o.approval).Refusal()
}

// findKeyedRepeat is findRepeat for a write that is known by its idempotency key. It decodes the receipt, if there is one, into result.
func findKeyedRepeat(w *core.Write, scope core.IdempotencyScope, task *models.Task, result any) (*outcome, error) {
	ran, err := w.FindReceipt(scope, result)
	if err != nil {
		return nil, err
	}
	if ran {
		return &outcome{task: task, repeat: true}, nil
	}
	return findHeldRepeat(w, w.RepeatHash(scope), scope.Digest, w.KeyReused)
}

// findHeldRepeat is findRepeat among the writes that were held. conflict is the error for other content under the same name.
func findHeldRepeat(w *core.Write, repeatHash, digest string, conflict func() error) (*outcome, error) {
	held, err := findApprovalOf(w, repeatHash, digest, conflict)
	if held == nil {
		return nil, err
	}
	earlier := &outcome{repeat: true}
	if held.Status != models.Approved {
		earlier.approval = held
	}
	earlier.task, err = taskOf(w, held)
	return earlier, err
}

// findApprovalOf returns the newest approval of the same write, or nil.
func findApprovalOf(w *core.Write, repeatHash, digest string, conflict func() error) (*models.Approval, error) {
	if repeatHash == "" {
		return nil, nil
	}
	held, err := w.LatestApproval(repeatHash)
	if held != nil && held.Digest != digest {
		return nil, conflict()
	}
	return held, err
}

// isVoid reports whether there is an outcome, and its write was held and no longer applies.
func (o *outcome) isVoid() bool {
	return o != nil && o.approval != nil && o.approval.Status == models.Void
}

// isDenied reports whether the write was denied, by a rule or by a person who was asked before.
func (o *outcome) isDenied() bool { return o.approval != nil && o.approval.Status == models.Denied }

// withApproval adds an approval to a refusal. It returns nil for no refusal.
func withApproval(c *core.Core, refusal error, a *models.Approval) error {
	if shown, ok := errors.AsType[*models.Error](refusal); ok {
		shown.Approval = c.WithURL(a)
	}
	return refusal
}

// actorOf returns the actor as the identity that an action names, if it names one.
func (h *Hub) actorOf(action models.Action, actor models.Actor) (models.Actor, error) {
	if !models.IsHandle(action.As) { // an admin cancels for a requester that is no identity
		actor.As = action.As
		return actor, nil
	}
	actor, err := h.ActAs(actor, action.As)
	return actor, models.Rebase(err, "/callerHandle", "/as")
}

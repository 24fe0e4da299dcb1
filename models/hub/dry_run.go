package hub

import (
	"context"
	"errors"

	"parley/models"
	"parley/models/internal/core"
)

// Rehearsal is the result of a dry run: what a write would do, if it were made now.
type Rehearsal struct {
	// Sender is the identity that acts. Target is the task's other side, or the identity that would change.
	Sender string `json:"sender"`
	Target string `json:"target,omitzero"`
	// Intent is a models.WriteKind, or IntentClaim.
	Intent string `json:"intent"`
	// TaskID and ContextID are empty where the hub has yet to choose them.
	TaskID    string `json:"taskId,omitzero"`
	ContextID string `json:"contextId,omitzero"`
	MessageID string `json:"messageId,omitzero"`
	Skill     string `json:"skill,omitzero"`
	// State is the one that a worker would give the task.
	State models.State `json:"state,omitzero"`
	// Parts and Metadata are those of the message.
	Parts     []models.Part  `json:"parts"`
	Metadata  models.JSON    `json:"metadata,omitzero"`
	Artifacts []models.Chunk `json:"artifacts,omitempty"`
	Changes   models.Changes `json:"changes,omitzero"`
	// Repeat says that the hub already has the message.
	Repeat bool `json:"repeat,omitzero"`
	// Held says that the write would wait for a person, and Decider for whom first.
	Held    bool   `json:"held"`
	Decider string `json:"decider,omitzero"`
}

// IntentClaim is the intent of a claim, which is never held and so is no models.WriteKind.
const IntentClaim = "claim"

// Rehearse reports the error that an action would give now, and changes
// nothing. That the action would be held is no error.
func (h *Hub) Rehearse(ctx context.Context, actor models.Actor, action models.Action) error {
	_, err := h.DryRun(ctx, actor, action)
	return err
}

// DryRun is Rehearse that also says what the action would do.
func (h *Hub) DryRun(ctx context.Context, actor models.Actor, action models.Action) (*Rehearsal, error) {
	op, err := h.plan(ctx, action)
	if err != nil {
		return nil, err
	}
	if actor, err = h.actorOf(action, actor); err != nil {
		return nil, err
	}
	var result outcome
	err = h.core.DryRun(ctx, actor, func(w *core.Write) (err error) {
		result, err = submit(w, op)
		return err
	})
	if err != nil {
		return nil, err
	}
	a := result.approval
	switch {
	case a == nil || a.Status == models.Pending || a.Status == models.Approved:
	case a.RuleID != "" && !result.repeat: // that approval was thrown away with the dry run
		return nil, models.Errorf(models.Forbidden, "this %s would be denied: %s", a.Write.Noun(), a.Reason)
	default:
		return nil, result.refusal(h.core)
	}
	r, err := op.describe(h.core.Read(ctx), result)
	if err == nil && a != nil && a.Status == models.Pending {
		r.Held, r.Decider = true, a.Decider()
	}
	return r, err
}

// DryRunClaim reports which task a claim would take now, without waiting.
// When there is none, the rehearsal names no task.
func (h *Hub) DryRunClaim(ctx context.Context, actor models.Actor, in ClaimInput) (*Rehearsal, error) {
	worker, err := actor.Acting(models.PermUpdate)
	if err != nil {
		return nil, err
	}
	seconds, err := in.leaseLength()
	if err != nil {
		return nil, err
	}
	r := &Rehearsal{Sender: worker, Intent: IntentClaim}
	err = h.core.DryRun(ctx, actor, func(w *core.Write) error {
		if err := holdBackOverBudget(w, worker); err != nil {
			return err
		}
		task, err := claim(w, claimRequest{worker: worker, seconds: seconds})
		if err == nil {
			r = rehearsalOf(task, worker, task.Requester, IntentClaim)
			r.State = task.State
		}
		return err
	})
	if err != nil && !errors.Is(err, errEmptyMailbox) && !errors.Is(err, errOverBudget) {
		return nil, err
	}
	return r, nil
}

func rehearsalOf(task *models.Task, sender, target string, intent models.WriteKind) *Rehearsal {
	return &Rehearsal{Sender: sender, Target: target, Intent: string(intent), TaskID: task.ID, ContextID: task.ContextID, Skill: task.Skill}
}

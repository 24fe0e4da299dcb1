package hub

import (
	"context"
	"errors"

	"parley/models"
)

// Rehearsal is what a write would do, if it were made now.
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
	op, err := h.plan(action)
	if err != nil {
		return nil, err
	}
	if actor, err = h.actorOf(action, actor); err != nil {
		return nil, err
	}
	var task *models.Task
	var stopped *models.Approval
	err = h.rehearse(ctx, actor, func(w *write) (err error) {
		task, err = w.run(op)
		stopped = w.stopped
		return err
	})
	if err != nil {
		return nil, err
	}
	if stopped != nil && stopped.Status != models.Pending {
		return nil, h.linked(stopped).Refusal()
	}
	r, err := op.outline(h, task)
	if err == nil && stopped != nil {
		r.Held, r.Decider = true, stopped.Decider()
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
	err = h.rehearse(ctx, actor, func(w *write) error {
		task, err := w.claim(worker, seconds)
		if err == nil {
			r = outlineOf(task, worker, task.Requester, IntentClaim)
			r.State = task.State
		}
		return err
	})
	if err != nil && !errors.Is(err, errEmptyMailbox) {
		return nil, err
	}
	return r, nil
}

func outlineOf(task *models.Task, sender, target string, intent models.WriteKind) *Rehearsal {
	return &Rehearsal{Sender: sender, Target: target, Intent: string(intent), TaskID: task.ID, ContextID: task.ContextID, Skill: task.Skill}
}

func (op *sendOperation) outline(_ *Hub, task *models.Task) (*Rehearsal, error) {
	r := outlineOf(task, task.Requester, task.Worker, models.WriteFollowUp)
	r.MessageID, r.Parts, r.Metadata, r.Repeat = op.message.MessageID, op.message.Parts, op.message.Metadata, op.repeat
	if op.message.TaskID == "" {
		r.Intent = string(models.WriteSend)
		if !op.repeat { // the rehearsal's own ids were thrown away with it
			r.TaskID, r.ContextID = "", op.message.ContextID
		}
	}
	if task.Hold != "" {
		r.Held, r.Decider = true, models.Ask{Hold: task.Hold, Sender: task.Requester, Target: task.Worker}.Decider()
	}
	return r, nil
}

func (op *updateOperation) outline(h *Hub, task *models.Task) (*Rehearsal, error) {
	if op.refused {
		messages, err := h.unseen(task, op.told)
		if err != nil {
			return nil, err
		}
		return nil, unseenError(messages)
	}
	r := outlineOf(task, task.Worker, task.Requester, models.WriteUpdate)
	r.State, r.Artifacts = op.in.State, op.in.Artifacts
	if m := op.in.Message; m != nil {
		r.MessageID, r.Parts, r.Metadata = m.MessageID, m.Parts, m.Metadata
	}
	return r, nil
}

func (op cancelOperation) outline(_ *Hub, task *models.Task) (*Rehearsal, error) {
	return outlineOf(task, task.Requester, task.Worker, op.kind()), nil
}

func (op *settingsOperation) outline(*Hub, *models.Task) (*Rehearsal, error) {
	handle := op.identity.Handle
	return &Rehearsal{Sender: handle, Target: handle, Intent: string(models.WriteSettings), Changes: append(models.Changes{}, op.changes...)}, nil
}

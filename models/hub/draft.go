package hub

import (
	"context"
	"strconv"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
	"parley/models/internal/taskview"
)

// DraftInput asks for a draft.
type DraftInput struct {
	Action models.Action
	// Replaces is the draft that was edited into this one. It can then no longer be confirmed.
	Replaces string
}

// Prepare stores an action for a person to confirm, after checking that it
// would work now. A send without a message id is given one. The draft rests on the actor's Revision, if they saw an earlier one.
func (h *Hub) Prepare(ctx context.Context, actor models.Actor, in DraftInput) (*models.Draft, error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	actor, err := h.actorOf(in.Action, actor)
	if err != nil {
		return nil, err
	}
	in.Action.As = actor.As
	if send := in.Action.Send; send != nil && send.Message.MessageID == "" {
		send.Message.MessageID = models.NewID("msg", h.Now())
	}
	if in.Action.Schedule != nil {
		in.Action.NewID = models.NewID("sch", h.Now())
	}
	if in.Action.Revision, err = h.RevisionFor(ctx, actor, in.Action); err != nil {
		return nil, err
	}
	if seen, _ := strconv.Atoi(actor.Revision); seen > 0 {
		in.Action.Revision = min(in.Action.Revision, seen)
	}
	willing := actor
	willing.GavePassword = true // the confirm page asks for it
	if err := h.Rehearse(ctx, willing, in.Action); err != nil {
		return nil, err
	}
	return h.addDraft(ctx, actor, in)
}

func (h *Hub) addDraft(ctx context.Context, actor models.Actor, in DraftInput) (*models.Draft, error) {
	draft := &models.Draft{ID: models.NewID("drf", h.Now()), AccountID: actor.Account.ID, Action: in.Action, CreatedAt: h.Now()}
	return draft, h.core.Write(ctx, actor, func(w *core.Write) error {
		if err := replaceDraft(w, in.Replaces, draft); err != nil {
			return err
		}
		return w.AddDraft(draft)
	})
}

// replaceDraft retires the newest edit of a draft, so that editing an older one
// after the back button still leaves only one to confirm.
func replaceDraft(w *core.Write, id string, with *models.Draft) error {
	for {
		old, err := w.Draft(with.AccountID, id)
		if err != nil {
			return err
		}
		if old == nil || old.ConfirmedAt != 0 {
			return nil
		}
		if id = old.ReplacedBy; id == "" {
			old.ReplacedBy = with.ID
			return w.SaveDraftOutcome(old)
		}
	}
}

// Draft returns one of the actor's drafts.
func (h *Hub) Draft(ctx context.Context, actor models.Actor, id string) (*models.Draft, error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	size, err := h.core.Read(ctx).DraftSize(actor.Account.ID, id)
	if err != nil {
		return nil, err
	}
	if err := h.reserve(ctx, actor, size); err != nil {
		return nil, err
	}
	return ownDraft(h.core.Read(ctx), actor, id)
}

func ownDraft(r *store.Reader, actor models.Actor, id string) (*models.Draft, error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	draft, err := r.Draft(actor.Account.ID, id)
	if err == nil && draft == nil {
		return nil, models.Errorf(models.NotFound, "this draft does not exist, or is more than a week old")
	}
	return draft, err
}

// Confirm runs exactly the action that a draft holds, once however often it is called. It is refused if what
// the draft rests on has changed since the draft was made, or since the actor's Revision if they have seen a later one.
func (h *Hub) Confirm(ctx context.Context, actor models.Actor, id string) (*models.Draft, error) {
	draft, err := h.Draft(ctx, actor, id)
	if err != nil || draft.ConfirmedAt != 0 {
		return draft, err
	}
	op, err := h.plan(ctx, draft.Action)
	if err != nil {
		return nil, err
	}
	actor.As = draft.Action.As
	if actor.Revision == "" && draft.Action.Revision != 0 {
		actor.Revision = strconv.Itoa(draft.Action.Revision)
	}
	if draft.Action.FormID != "" {
		actor.IdempotencyKey = models.Hash(draft.Action.FormID + models.Digest(draft.Action.Update))
	}
	err = h.core.Write(ctx, actor, func(w *core.Write) error {
		if draft, err = ownDraft(&w.Reader, w.Actor, id); err != nil || draft.ConfirmedAt != 0 {
			return err
		}
		if draft.ReplacedBy != "" {
			return models.Errorf(models.MessageConflict, "this draft was edited since; confirm the newer one")
		}
		stale := checkRevision(w, draft.Action)
		result, err := submit(w, op)
		if err != nil { // such as that the task has finished, which says more than that it has changed
			return err
		}
		if stale != nil && !result.repeat {
			return stale
		}
		if draft.ConfirmedAt = w.Now; result.task != nil {
			draft.TaskID = result.task.ID
		}
		if result.approval != nil {
			draft.ApprovalID = result.approval.ID
		} else if result.task != nil && result.task.Hold != "" {
			draft.ApprovalID = result.task.ApprovalID
		}
		return w.SaveDraftOutcome(draft)
	})
	if err == nil && draft.Action.Erase != nil {
		h.purgeNow(ctx)
	}
	return draft, err
}

// MayResend reports why the actor may not send a task's first message again, or nil.
func (h *Hub) MayResend(ctx context.Context, actor models.Actor, task *models.Task) error {
	if err := actor.MayReply(task); err != nil {
		return err
	}
	if !task.State.Final() || task.State == models.Completed {
		return models.Errorf(models.InvalidInput, "only a task that failed, or was rejected or cancelled, can be sent again")
	}
	if err := task.CheckNotErased(); err != nil {
		return err
	}
	if err := checkMaySend(h.core.Read(ctx), task.Requester); err != nil {
		return err
	}
	worker, err := h.core.FindIdentity(h.core.Read(ctx), task.Worker)
	if err != nil {
		return err
	}
	if err := worker.Admits(task.Requester, true); err != nil {
		return err
	}
	if task.Skill != "" && worker.Skill(task.Skill) == nil {
		return worker.UnknownSkill("/message/metadata/"+models.SkillKey, task.Skill)
	}
	return nil
}

// PrepareResend makes the draft that sends a task's first message again, as a new task in the same context.
func (h *Hub) PrepareResend(ctx context.Context, actor models.Actor, id string) (*models.Draft, error) {
	task, err := h.core.FindTask(h.core.Read(ctx), actor, models.PermRead, id, "")
	if err != nil {
		return nil, err
	}
	if err := h.MayResend(ctx, actor, task); err != nil {
		return nil, err
	}
	message, err := firstMessageAgain(h.core.Read(ctx), task)
	if err != nil {
		return nil, err
	}
	return h.Prepare(ctx, actor, DraftInput{Action: models.Action{As: task.Requester, CopyOf: task.ID, Send: &models.SendInput{To: task.Worker, Message: message}}})
}

// firstMessageAgain returns a task's first message as that of a new task, without an id.
func firstMessageAgain(r *store.Reader, task *models.Task) (models.Message, error) {
	if err := task.CheckNotErased(); err != nil {
		return models.Message{}, err
	}
	first, err := taskview.Messages(r, task, 1, 1, 1)
	if err != nil {
		return models.Message{}, err
	}
	if len(first) == 0 { // it has just been pruned
		return models.Message{}, models.UnknownTask(task.ID)
	}
	return first[0].Again()
}

// NeedsPassword reports whether a person must give their password or a passkey to confirm an action.
func (h *Hub) NeedsPassword(ctx context.Context, actor models.Actor, action models.Action) bool {
	return action.Send != nil && models.CodeOf(h.Rehearse(ctx, actor, action)) == models.SignatureRequired
}

package hub

import (
	"context"

	"parley/models"
)

// MayResend reports why the actor may not send a task's first message again, or nil.
func (h *Hub) MayResend(_ context.Context, actor models.Actor, task *models.Task) error {
	if err := actor.MayReply(task); err != nil {
		return err
	}
	if !task.State.Final() || task.State == models.Completed {
		return models.Errorf(models.InvalidInput, "only a task that failed, or was rejected or cancelled, can be sent again")
	}
	if err := checkMaySend(h.store.Read(), task.Requester); err != nil {
		return err
	}
	worker, err := h.identity(h.store.Read(), task.Worker)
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
	task, err := h.findTask(h.store.Read(), actor, models.PermRead, id, "")
	if err != nil {
		return nil, err
	}
	if err := h.MayResend(ctx, actor, task); err != nil {
		return nil, err
	}
	first, err := h.messages(task, 1, 1, 1)
	if err != nil {
		return nil, err
	}
	message, err := first[0].Again()
	if err != nil {
		return nil, err
	}
	return h.Prepare(ctx, actor, DraftInput{Action: models.Action{As: task.Requester, Send: &models.SendInput{To: task.Worker, Message: message}}})
}

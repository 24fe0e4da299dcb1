package hub

import (
	"context"
	"errors"
	"slices"
	"strings"

	"parley/models"
	"parley/models/internal/store"
)

// PushRef names a task at its worker's endpoint, and one of its push configurations.
type PushRef struct {
	Worker, TaskID, ID string
}

// pushedTask returns a task whose pushes the actor may manage, with its configurations.
func (h *Hub) pushedTask(r *store.Reader, actor models.Actor, ref PushRef) (*models.Task, []*models.PushConfig, error) {
	if err := h.offers(r, actor, ref.Worker, models.PushNotifications); err != nil {
		return nil, nil, err
	}
	task, err := h.findTask(r, actor, models.PermSend, ref.TaskID, ref.Worker)
	if err != nil {
		return nil, nil, err
	}
	if actor.MayRequest(task) != nil {
		return nil, nil, models.Errorf(models.Forbidden, "only the requester of a task, %s, may manage its push notifications", task.Requester)
	}
	configs, err := r.PushConfigs(task.ID)
	return task, configs, err
}

func namedPush(configs []*models.PushConfig, id string) *models.PushConfig {
	if n := slices.IndexFunc(configs, func(c *models.PushConfig) bool { return c.ID == id }); n >= 0 {
		return configs[n]
	}
	return nil
}

// SetPush has a task's updates posted to an address from now on. It replaces the configuration with the same id.
func (h *Hub) SetPush(ctx context.Context, actor models.Actor, worker string, in models.PushConfig) (config *models.PushConfig, err error) {
	err = h.write(ctx, actor, func(w *write) (err error) {
		config, err = w.setPush(PushRef{Worker: worker, TaskID: in.TaskID}, in)
		return err
	})
	return config, err
}

func (w *write) setPush(ref PushRef, in models.PushConfig) (*models.PushConfig, error) {
	task, configs, err := w.hub.pushedTask(&w.Reader, w.actor, ref)
	if err != nil {
		return nil, err
	}
	config, err := in.For(task)
	if err != nil {
		return nil, err
	}
	config.Destination, config.KeyID = models.NewID("psh", w.now), ""
	if w.actor.Key != nil {
		config.KeyID = w.actor.Key.ID
	}
	if earlier := namedPush(configs, config.ID); earlier == nil {
		err = task.CheckPushRoom(len(configs))
	} else if config.Destination = earlier.Destination; *config == *earlier {
		return config, nil
	} else if config.Dialect == earlier.Dialect { // what is owed goes to the new address, at once
		err = errors.Join(w.ResetFailures(config.Destination), w.hurry(models.DeliverPush, config.Destination))
	} else {
		config.Destination = models.NewID("psh", w.now)
		err = w.dropPush(earlier, "the configuration was replaced by one in another version of A2A")
	}
	if err != nil {
		return nil, err
	}
	return config, errors.Join(w.SavePushConfig(task, config), w.auditPush(models.AuditPushSet, task, config, ""))
}

func (w *write) dropPush(config *models.PushConfig, why string) error {
	return errors.Join(w.DeletePushConfig(config), w.abandon(config.Destination, why))
}

func (w *write) auditPush(action models.AuditAction, task *models.Task, config *models.PushConfig, note string) error {
	entry := models.AuditEntry{Action: action, Identity: task.Requester, Target: task.Worker, TaskID: task.ID, Detail: config.Origin()}
	if note != "" {
		entry.Detail += ", " + note
	}
	return w.audit(entry)
}

// Push returns one of a task's push configurations. With no id, as A2A 0.3 allows,
// that is the one which 0.3 made without an id, or else the oldest.
func (h *Hub) Push(_ context.Context, actor models.Actor, ref PushRef) (*models.PushConfig, error) {
	task, configs, err := h.pushedTask(h.store.Read(context.Background()), actor, ref)
	if err != nil {
		return nil, err
	}
	config := namedPush(configs, ref.ID)
	if ref.ID == "" && len(configs) > 0 {
		if config = namedPush(configs, task.ID); config == nil {
			config = configs[0]
		}
	}
	if config == nil {
		return nil, models.Errorf(models.NotFound, "task %s has no push configuration %s", task.ID, models.Quote(ref.ID)).Because(models.ReasonTaskNotFound)
	}
	return config.ReadBack(), nil
}

// Pushes lists a task's push configurations, by id.
func (h *Hub) Pushes(_ context.Context, actor models.Actor, ref PushRef, paging models.Paging) (page models.Page[*models.PushConfig], err error) {
	_, configs, err := h.pushedTask(h.store.Read(context.Background()), actor, ref)
	if err != nil {
		return page, err
	}
	for n, config := range configs {
		configs[n] = config.ReadBack()
	}
	slices.SortFunc(configs, func(a, b *models.PushConfig) int { return strings.Compare(a.ID, b.ID) })
	return models.PageByName(configs, paging, func(c *models.PushConfig) string { return c.ID })
}

// DeletePush removes a push configuration, if it is there. What it was still owed is not sent.
func (h *Hub) DeletePush(ctx context.Context, actor models.Actor, ref PushRef) error {
	return h.write(ctx, actor, func(w *write) error {
		task, configs, err := h.pushedTask(&w.Reader, w.actor, ref)
		config := namedPush(configs, ref.ID)
		if config == nil || err != nil {
			return err
		}
		return errors.Join(w.dropPush(config, "the configuration was deleted"), w.auditPush(models.AuditPushDeleted, task, config, ""))
	})
}

package deliveries

import (
	"context"
	"slices"
	"strings"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// PushRef names a task at its worker's endpoint, and one of its push configurations.
type PushRef struct {
	Worker, TaskID, ID string
}

// pushedTask returns a task whose pushes the actor may manage, with its configurations.
func pushedTask(c *core.Core, r *store.Reader, actor models.Actor, ref PushRef) (*models.Task, []*models.PushConfig, error) {
	if actor.Kind() == models.ActorToken { // an address would outlast the lease
		return nil, nil, actor.Require(models.PermWebhooks)
	}
	if err := c.Offers(r, actor, ref.Worker, models.PushNotifications); err != nil {
		return nil, nil, err
	}
	task, err := c.FindTask(r, actor, models.PermSend, ref.TaskID, ref.Worker)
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
func (p *Part) SetPush(ctx context.Context, actor models.Actor, worker string, in models.PushConfig) (config *models.PushConfig, err error) {
	err = p.core.Write(ctx, actor, func(w *core.Write) (err error) {
		config, err = SetPush(w, PushRef{Worker: worker, TaskID: in.TaskID}, in)
		return err
	})
	return config, err
}

// SetPush is Part.SetPush within a write.
func SetPush(w *core.Write, ref PushRef, in models.PushConfig) (*models.PushConfig, error) {
	task, configs, err := pushedTask(w.Core, &w.Reader, w.Actor, ref)
	if err != nil {
		return nil, err
	}
	config, err := in.For(task)
	if err != nil {
		return nil, err
	}
	config.Destination, config.KeyID = models.NewID("psh", w.Now), ""
	switch w.Actor.Kind() {
	case models.ActorKey:
		config.KeyID = w.Actor.Key.ID
	case models.ActorToken, models.ActorPerson, models.ActorOperator, models.ActorMail, models.ActorAnonymous, models.ActorUnknown: // it ends with no credential
	}
	if earlier := namedPush(configs, config.ID); earlier == nil {
		err = task.CheckPushRoom(len(configs))
	} else if config.Destination = earlier.Destination; *config == *earlier {
		return config, nil
	} else if config.Dialect == earlier.Dialect { // what is pending goes to the new address, at once
		err = startAfresh(w, pushLane(config))
	} else {
		config.Destination = models.NewID("psh", w.Now)
		err = dropPush(w, earlier)
	}
	if err != nil {
		return nil, err
	}
	auditPush(w, models.AuditPushSet, task, config, "")
	return config, w.SavePushConfig(task, config)
}

func dropPush(w *core.Write, config *models.PushConfig) error {
	if err := w.DeletePushConfig(config); err != nil {
		return err
	}
	return dropPending(w, pushLane(config))
}

func pushLane(config *models.PushConfig) *models.Lane {
	return &models.Lane{Destination: config.Destination, Kind: models.DeliverPush, Owner: config.KeyID}
}

func auditPush(w *core.Write, action models.AuditAction, task *models.Task, config *models.PushConfig, note string) {
	entry := models.AuditEntry{Action: action, Identity: task.Requester, Target: task.Worker, TaskID: task.ID, Detail: config.Origin()}
	if note != "" {
		entry.Detail += ", " + note
	}
	w.Audit(entry)
}

// Push returns one of a task's push configurations. With no id, as A2A 0.3 allows,
// that is the one which 0.3 made without an id, or else the oldest.
func (p *Part) Push(ctx context.Context, actor models.Actor, ref PushRef) (*models.PushConfig, error) {
	task, configs, err := pushedTask(p.core, p.core.Read(ctx), actor, ref)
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
func (p *Part) Pushes(ctx context.Context, actor models.Actor, ref PushRef, paging models.Paging) (page models.Page[*models.PushConfig], err error) {
	_, configs, err := pushedTask(p.core, p.core.Read(ctx), actor, ref)
	if err != nil {
		return page, err
	}
	for n, config := range configs {
		configs[n] = config.ReadBack()
	}
	slices.SortFunc(configs, func(a, b *models.PushConfig) int { return strings.Compare(a.ID, b.ID) })
	return models.PageByName(configs, paging, func(c *models.PushConfig) string { return c.ID })
}

// DeletePush removes a push configuration, if it is there. Its pending deliveries are not sent.
func (p *Part) DeletePush(ctx context.Context, actor models.Actor, ref PushRef) error {
	return p.core.Write(ctx, actor, func(w *core.Write) error {
		task, configs, err := pushedTask(p.core, &w.Reader, w.Actor, ref)
		if err != nil {
			return err
		}
		config := namedPush(configs, ref.ID)
		if config == nil {
			return nil
		}
		auditPush(w, models.AuditPushDeleted, task, config, "")
		return dropPush(w, config)
	})
}

// pushAt returns the configuration at a destination and its task, or nil.
func pushAt(w *core.Write, destination string) (*models.PushConfig, *models.Task, error) {
	config, err := w.PushConfig(destination)
	if err != nil {
		return nil, nil, err
	}
	if config == nil {
		return nil, nil, nil
	}
	task, err := w.AnyTask(config.TaskID)
	if err != nil {
		return nil, nil, err
	}
	if task == nil {
		return nil, nil, dropPush(w, config)
	}
	return config, task, nil
}

func pushTarget(w *core.Write, lane *models.Lane) (*models.Target, error) {
	config, task, err := pushAt(w, lane.Destination)
	if err != nil {
		return nil, err
	}
	if config == nil {
		return nil, dropPending(w, lane)
	}
	worker, err := w.FindIdentity(task.Worker)
	if err != nil {
		return nil, err
	}
	if !worker.PushNotifications {
		return nil, dropPending(w, lane)
	}
	if config.KeyID != "" {
		key, err := w.Key(config.KeyID)
		if err != nil {
			return nil, err
		}
		if key == nil || key.CheckLive(w.Now) != nil {
			return nil, stopPush(w, task, config, "its key no longer works")
		}
	}
	return &models.Target{URL: config.URL, Push: config}, nil
}

// pushFailed ends the configuration, since what follows a lost chunk would mislead its receiver.
func pushFailed(w *core.Write, delivery *models.Delivery) error {
	config, task, err := pushAt(w, delivery.Destination)
	if err != nil {
		return err
	}
	if config == nil {
		return nil
	}
	return stopPush(w, task, config, "a delivery was given up: "+delivery.LastError)
}

func stopPush(w *core.Write, task *models.Task, config *models.PushConfig, why string) error {
	auditPush(w, models.AuditPushStopped, task, config, why)
	return dropPush(w, config)
}

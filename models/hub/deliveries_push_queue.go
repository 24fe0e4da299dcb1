package hub

import (
	"context"
	"errors"
	"slices"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// queuePushes owes the revision to each of the task's push configurations.
func (e *edit) queuePushes() error {
	if !e.Pushed {
		return nil
	}
	w := e.w
	if worker, err := w.Identity(e.Worker); err != nil || !worker.PushNotifications {
		return err
	}
	configs, err := w.PushConfigs(e.ID)
	if len(configs) == 0 {
		return err
	}
	updates, err := progress{
		r: &w.Reader, task: e.Task, revision: e.Revision, was: e.before.State,
		status: models.TaskStatus{State: e.State, Timestamp: w.now},
	}.updates()
	if err != nil {
		return err
	}
	bodies := map[models.Dialect][]string{}
	for _, config := range configs {
		if _, worded := bodies[config.Dialect]; !worded {
			if bodies[config.Dialect], err = pushBodies(config.Dialect, e.Task, updates); err != nil {
				return err
			}
		}
		for _, body := range bodies[config.Dialect] {
			if err := w.queue(models.Delivery{Kind: models.DeliverPush, Destination: config.Destination, Body: body}); err != nil {
				return err
			}
		}
	}
	return nil
}

// pushBodies returns what is queued for a revision. A2A 0.3 is owed the whole task at each
// new status. No write loads a whole task, so its record is queued, for PushedTask to fill in.
func pushBodies(dialect models.Dialect, task *models.Task, updates []models.StreamResponse) (bodies []string, err error) {
	if dialect == models.DialectLegacy {
		if !slices.ContainsFunc(updates, func(u models.StreamResponse) bool { return u.StatusUpdate != nil }) {
			return nil, nil
		}
		record, err := encode(task)
		return []string{record}, err
	}
	bodies = make([]string, len(updates))
	for n, update := range updates {
		if bodies[n], err = encode(update); err != nil {
			return nil, err
		}
	}
	return bodies, nil
}

// PushedTask returns the whole task as it was when a push to an A2A 0.3 configuration was queued.
func (h *Hub) PushedTask(_ context.Context, delivery *models.Delivery) (*models.TaskView, error) {
	var task models.Task
	if err := json.Unmarshal([]byte(delivery.Body), &task); err != nil {
		return nil, err
	}
	if task.Hold == models.HeldBySender { // nobody has approved its message, and its sender chose the address
		return h.view(&task, models.Content{Status: true})
	}
	return h.view(&task, models.WholeTask(nil))
}

// pushAt returns the configuration at a destination and its task, or nil.
func (w *write) pushAt(destination string) (*models.PushConfig, *models.Task, error) {
	config, err := w.PushConfig(destination)
	if config == nil {
		return nil, nil, err
	}
	task, err := w.Task(models.Scope{All: true}, config.TaskID)
	if task == nil {
		return nil, nil, errors.Join(err, w.dropPush(config, "the task is no longer kept"))
	}
	return config, task, nil
}

func (w *write) pushTarget(destination string) (*models.Target, error) {
	config, task, err := w.pushAt(destination)
	if config == nil {
		return nil, err
	}
	worker, err := w.hub.identity(&w.Reader, task.Worker)
	if err != nil {
		return nil, err
	}
	if !worker.PushNotifications {
		return nil, w.abandon(destination, "push notifications were turned off")
	}
	if config.KeyID != "" {
		key, err := w.Key(config.KeyID)
		if err != nil {
			return nil, err
		}
		if key == nil || key.CheckLive(w.now) != nil {
			return nil, w.stopPush(task, config, "its key no longer works")
		}
	}
	return &models.Target{URL: config.URL, Push: config}, nil
}

// pushFailed ends the configuration, since what follows a lost chunk would mislead its receiver.
func (w *write) pushFailed(delivery *models.Delivery) error {
	config, task, err := w.pushAt(delivery.Destination)
	if config == nil {
		return err
	}
	return w.stopPush(task, config, "a delivery was given up: "+delivery.LastError)
}

func (w *write) stopPush(task *models.Task, config *models.PushConfig, why string) error {
	return errors.Join(w.dropPush(config, why), w.auditPush(models.AuditPushStopped, task, config, why))
}

package deliveries

import (
	"context"
	"slices"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/taskview"
)

// QueuePushes queues the task's new revision for each of its push configurations. was is the state before it.
func QueuePushes(w *core.Write, task *models.Task, was models.State) error {
	if !task.Pushed {
		return nil
	}
	worker, err := w.FindIdentity(task.Worker)
	if err != nil {
		return err
	}
	configs, err := w.PushConfigs(task.ID)
	if err != nil {
		return err
	}
	if !worker.PushNotifications || len(configs) == 0 {
		return nil
	}
	revision := taskview.Revision{Task: task, Number: task.Revision, Was: was, Status: models.TaskStatus{State: task.State, Timestamp: w.Now}}
	updates, err := revision.Updates(&w.Reader)
	if err != nil {
		return err
	}
	bodies := map[models.Dialect][]string{}
	for _, config := range configs {
		if _, encoded := bodies[config.Dialect]; !encoded {
			if bodies[config.Dialect], err = pushBodies(config.Dialect, task, updates); err != nil {
				return err
			}
		}
		for _, body := range bodies[config.Dialect] {
			if err := w.Queue(models.Delivery{Kind: models.DeliverPush, Destination: config.Destination, Body: body}); err != nil {
				return err
			}
		}
	}
	return nil
}

// pushBodies returns what is queued for a revision. A2A 0.3 gets the whole task at each
// new status. No write loads a whole task, so its record is queued, for PushedTask to fill in.
func pushBodies(dialect models.Dialect, task *models.Task, updates []models.StreamResponse) (bodies []string, err error) {
	if dialect == models.DialectLegacy {
		if !slices.ContainsFunc(updates, func(u models.StreamResponse) bool { return u.StatusUpdate != nil }) {
			return nil, nil
		}
		record, err := core.Encode(task)
		return []string{record}, err
	}
	bodies = make([]string, len(updates))
	for n, update := range updates {
		if bodies[n], err = core.Encode(update); err != nil {
			return nil, err
		}
	}
	return bodies, nil
}

// PushedTask returns the whole task as it was when a push to an A2A 0.3 configuration was queued.
func (p *Part) PushedTask(ctx context.Context, delivery *models.Delivery) (*models.TaskView, error) {
	var task models.Task
	if err := json.Unmarshal([]byte(delivery.Body), &task); err != nil {
		return nil, err
	}
	if task.Hold == models.HeldBySender { // nobody has approved its message, and its sender chose the address
		return taskview.Load(ctx, p.core, &task, models.Content{Status: true})
	}
	return taskview.Load(ctx, p.core, &task, models.WholeTask(nil))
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
		return nil, nil, dropPush(w, config, "the task is no longer kept")
	}
	return config, task, nil
}

func pushTarget(w *core.Write, destination string) (*models.Target, error) {
	config, task, err := pushAt(w, destination)
	if err != nil {
		return nil, err
	}
	if config == nil {
		return nil, nil
	}
	worker, err := w.FindIdentity(task.Worker)
	if err != nil {
		return nil, err
	}
	if !worker.PushNotifications {
		return nil, failPending(w, destination, "push notifications were turned off")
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
	return dropPush(w, config, why)
}

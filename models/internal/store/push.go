package store

import "parley/models"

func pushConfigFields(c *models.PushConfig) []any {
	return []any{&c.Destination, &c.TaskID, &c.ID, &c.KeyID, &c.Dialect, &c.URL, &c.Token, &c.Authentication.Scheme, &c.Authentication.Credentials}
}

const selectPushConfigs = "SELECT destination, task_id, id, key_id, dialect, url, token, scheme, credentials FROM push_configs WHERE "

// PushConfigs returns a task's push configurations, oldest first.
func (r *Reader) PushConfigs(taskID string) ([]*models.PushConfig, error) {
	return rows(r, pushConfigFields, selectPushConfigs+"task_id = ? ORDER BY destination", taskID)
}

// PushConfig returns the configuration that is a destination of the delivery queue.
func (r *Reader) PushConfig(destination string) (*models.PushConfig, error) {
	return first(rows(r, pushConfigFields, selectPushConfigs+"destination = ?", destination))
}

// SavePushConfig adds or replaces a configuration, and marks its task as pushed.
func (tx *Tx) SavePushConfig(task *models.Task, c *models.PushConfig) error {
	if err := tx.orm.Save(c).Error; err != nil || task.Pushed {
		return err
	}
	task.Pushed = true
	return tx.exec("UPDATE tasks SET pushed = ? WHERE seq = ?", true, task.Seq)
}

// DeletePushConfig removes a configuration.
func (tx *Tx) DeletePushConfig(c *models.PushConfig) error {
	return tx.exec("DELETE FROM push_configs WHERE destination = ?", c.Destination)
}

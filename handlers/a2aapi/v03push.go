package a2aapi

import "parley/models"

// Where each version keeps the authentication scheme of a push configuration.
const (
	schemeAt    = "/authentication/scheme"
	schemeAtV03 = "/authentication/schemes/0"
)

type pushConfigV03 struct {
	ID             string          `json:"id,omitzero"`
	URL            string          `json:"url"`
	Token          string          `json:"token,omitzero"`
	Authentication *pushSchemesV03 `json:"authentication,omitzero"`
}

type pushSchemesV03 struct {
	Schemes     []string `json:"schemes"`
	Credentials string   `json:"credentials,omitzero"`
}

func (p pushConfigV03) upgrade(taskID string) models.PushConfig {
	config := models.PushConfig{ID: p.ID, TaskID: taskID, URL: p.URL, Token: p.Token}
	if a := p.Authentication; a != nil { // the schema asks for one scheme or more
		config.Authentication = models.PushAuthentication{Scheme: a.Schemes[0], Credentials: a.Credentials}
	}
	return config
}

// taskPushV03 is the request that sets a configuration, and how each is read back.
type taskPushV03 struct {
	TaskID string        `json:"taskId"`
	Config pushConfigV03 `json:"pushNotificationConfig"`
}

func (r taskPushV03) upgrade() (any, error) { return r.Config.upgrade(r.TaskID), nil }

func (taskPushV03) faultRebaser() func(error) error {
	const config = "/pushNotificationConfig"
	return func(err error) error {
		return rebaseAll(err, "", config, config+"/taskId", "/taskId", config+schemeAt, config+schemeAtV03)
	}
}

func downgradePush(c *models.PushConfig) taskPushV03 {
	config := pushConfigV03{ID: c.ID, URL: c.URL, Token: c.Token}
	if a := c.Authentication; a.Scheme != "" {
		config.Authentication = &pushSchemesV03{[]string{a.Scheme}, a.Credentials}
	}
	return taskPushV03{c.TaskID, config}
}

// downgradePushes needs no paging, since a task has fewer configurations than a page holds.
func downgradePushes(list listPushesResponse) []taskPushV03 {
	return mapped(list.Configs, downgradePush)
}

func downgradeDeleted(models.JSON) models.JSON { return models.JSON("null") }

// pushIDV03 names a task's configurations, or one of them.
type pushIDV03 struct {
	TaskID string `json:"id"`
	ID     string `json:"pushNotificationConfigId"`
}

func (r pushIDV03) upgrade() (any, error) {
	return struct {
		TaskID string `json:"taskId"`
		ID     string `json:"id,omitzero"`
	}(r), nil
}

func (pushIDV03) faultRebaser() func(error) error {
	return func(err error) error { return rebaseAll(err, "/id", "/pushNotificationConfigId", "/taskId", "/id") }
}

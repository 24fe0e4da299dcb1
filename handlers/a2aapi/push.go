package a2aapi

import (
	"context"

	"parley/models"
	"parley/models/hub"
)

// LegacyTask returns a task in the form of A2A 0.3, for a push to a configuration that 0.3 made.
func LegacyTask(task *models.TaskView) any { return downgradeTask(task) }

type pushRequest struct {
	routed
	models.PushConfig
}

func (r pushRequest) config(c call) models.PushConfig {
	r.Dialect = c.dialect
	return r.PushConfig
}

func createPush(ctx context.Context, c call, request pushRequest) (*models.PushConfig, error) {
	if request.TaskID == "" {
		return nil, models.Invalid("/taskId", "is required")
	}
	return c.hub.SetPush(ctx, c.actor, c.agent, request.config(c))
}

type pushIDRequest struct {
	routed
	TaskID string `json:"taskId"`
	ID     string `json:"id"`
}

func getPush(ctx context.Context, c call, request pushIDRequest) (*models.PushConfig, error) {
	return c.hub.Push(ctx, c.actor, hub.PushRef{Worker: c.agent, TaskID: request.TaskID, ID: request.ID})
}

func deletePush(ctx context.Context, c call, request pushIDRequest) (models.JSON, error) {
	if request.ID == "" {
		return nil, models.Invalid("/id", "is required")
	}
	return models.JSON("{}"), c.hub.DeletePush(ctx, c.actor, hub.PushRef{Worker: c.agent, TaskID: request.TaskID, ID: request.ID})
}

type listPushesRequest struct {
	routed
	models.Paging
	TaskID string `json:"taskId"`
}

type listPushesResponse struct {
	Configs       []*models.PushConfig `json:"configs"`
	NextPageToken string               `json:"nextPageToken"`
}

func listPushes(ctx context.Context, c call, request listPushesRequest) (listPushesResponse, error) {
	page, err := c.hub.Pushes(ctx, c.actor, hub.PushRef{Worker: c.agent, TaskID: request.TaskID}, request.Paging)
	return listPushesResponse{page.Items, page.NextPageToken}, err
}

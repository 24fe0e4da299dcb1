package outbound

import (
	"context"
	"net/http"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub"
)

// LegacyTask returns a task in the form of A2A 0.3, ready to encode.
type LegacyTask func(*models.TaskView) any

// pusher posts A2A push notifications.
type pusher struct {
	client *Client
	hub    *hub.Hub
	legacy LegacyTask
}

func (p pusher) post(ctx context.Context, target models.Target, delivery *models.Delivery) models.Attempt {
	config, body := target.Push, delivery.Body
	header := http.Header{"Content-Type": {"application/a2a+json"}, "Parley-Delivery": {delivery.PostID()}}
	if config.Dialect == models.DialectLegacy {
		text, err := p.legacyBody(ctx, delivery)
		if err != nil {
			return models.Attempt{Error: "the hub could not read the task"}
		}
		body = text
		header.Set("Content-Type", "application/json")
	}
	if config.Token != "" { // the official SDKs differ on the name
		header.Set("A2A-Notification-Token", config.Token)
		header.Set("X-A2A-Notification-Token", config.Token)
	}
	if auth := config.Authentication; auth.Credentials != "" {
		header.Set("Authorization", auth.Scheme+" "+auth.Credentials)
	}
	return p.client.Post(ctx, target.URL, header, body)
}

func (p pusher) legacyBody(ctx context.Context, delivery *models.Delivery) (string, error) {
	task, err := p.hub.PushedTask(ctx, delivery)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	text.Grow(int(task.Record.Size * 9 / 8)) // 0.3 adds a little to each part
	err = json.MarshalWrite(&text, p.legacy(task))
	return text.String(), err
}

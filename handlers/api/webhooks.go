package api

import (
	"net/http"

	"parley/models"
)

type webhookReply struct {
	Webhook *models.Webhook `json:"webhook"`
}

type webhooksReply struct {
	Webhooks      []*models.Webhook `json:"webhooks"`
	NextPageToken string            `json:"nextPageToken"`
}

type deliveriesReply struct {
	Deliveries    []*models.Delivery `json:"deliveries"`
	NextPageToken string             `json:"nextPageToken"`
}

func createWebhook(c *call) error {
	var in models.WebhookInput
	if err := c.decode("webhook-create", &in); err != nil {
		return err
	}
	issued, err := c.hub.CreateWebhook(c.ctx, c.actor, in)
	return c.reply(http.StatusCreated, issued, err)
}

func listWebhooks(c *call) error {
	paging := c.query.Paging()
	if err := c.query.Err(); err != nil {
		return err
	}
	page, err := c.hub.Webhooks(c.ctx, c.actor, paging)
	return c.reply(http.StatusOK, webhooksReply{page.Items, page.NextPageToken}, err)
}

func getWebhook(c *call) error {
	webhook, err := c.hub.Webhook(c.ctx, c.actor, c.param("id"))
	return c.reply(http.StatusOK, webhookReply{webhook}, err)
}

func updateWebhook(c *call) error {
	var patch models.WebhookPatch
	if err := c.decode("webhook-update", &patch); err != nil {
		return err
	}
	webhook, err := c.hub.UpdateWebhook(c.ctx, c.actor, c.param("id"), patch)
	return c.reply(http.StatusOK, webhookReply{webhook}, err)
}

func deleteWebhook(c *call) error {
	if err := c.hub.DeleteWebhook(c.ctx, c.actor, c.param("id")); err != nil {
		return err
	}
	c.w.WriteHeader(http.StatusNoContent)
	return nil
}

func rotateWebhookSecret(c *call) error {
	var in models.Rotation
	if err := c.decode("webhook-rotate", &in); err != nil {
		return err
	}
	issued, err := c.hub.RotateWebhookSecret(c.ctx, c.actor, c.param("id"), in)
	return c.reply(http.StatusOK, issued, err)
}

func listDeliveries(c *call) error {
	paging := c.query.Paging()
	if err := c.query.Err(); err != nil {
		return err
	}
	page, err := c.hub.WebhookDeliveries(c.ctx, c.actor, c.param("id"), paging)
	return c.reply(http.StatusOK, deliveriesReply{page.Items, page.NextPageToken}, err)
}

package pages

import (
	"net/http"

	"parley/handlers"
	"parley/models"
	"parley/views"
)

func (p *Pages) listWebhooks(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	token := r.URL.Query().Get("pageToken")
	page, err := p.hub.Webhooks(r.Context(), actor, models.Paging{PageToken: token})
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.Webhooks(views.WebhookList{Page: page, Later: token != "", Endpoint: p.hub.URL("/v1/webhooks")}))
}

func (p *Pages) showWebhook(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	webhook, err := p.hub.Webhook(r.Context(), actor, handlers.Param(r, "id"))
	if err != nil {
		return err
	}
	token := r.URL.Query().Get("pageToken")
	deliveries, err := p.hub.WebhookDeliveries(r.Context(), actor, webhook.ID, models.Paging{PageToken: token})
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.Webhook(views.WebhookPage{Webhook: webhook, Deliveries: deliveries, Later: token != "", Now: p.hub.Now()}))
}

func (p *Pages) switchWebhook(enabled bool, done string) handler {
	return func(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
		webhook, err := p.hub.UpdateWebhook(r.Context(), actor, handlers.Param(r, "id"), models.WebhookPatch{Enabled: &enabled})
		if err != nil {
			return err
		}
		p.flash(r, done)
		return p.redirect(w, r, views.WebhookPath(webhook.ID))
	}
}

func (p *Pages) sendDeliveryAgain(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	delivery, err := p.hub.SendAgain(r.Context(), actor, handlers.Param(r, "id"))
	if err != nil {
		return err
	}
	if delivery.Status == models.DeliveryPending {
		p.flash(r, "Trying the pending deliveries now, oldest first.")
	} else {
		p.flash(r, "Queued the event again, with the same id.")
	}
	return p.redirect(w, r, views.WebhookPath(delivery.Destination))
}

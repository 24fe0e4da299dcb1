package pages

import (
	"context"
	"net/http"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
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
	id, token := handlers.Param(r, "id"), r.URL.Query().Get("pageToken")
	return livePage[views.WebhookPage]{
		load: func(ctx context.Context) (page views.WebhookPage, err error) {
			page.Later, page.Now = token != "", p.hub.Now()
			if page.Deliveries, err = p.hub.WebhookDeliveries(ctx, actor, id, models.Paging{PageToken: token}); err != nil {
				return page, err
			}
			page.Webhook, err = p.hub.Webhook(ctx, actor, id)
			return page, err
		},
		page: views.LiveWebhook, part: views.WebhookDetails, partID: "webhook", watch: hub.WatchRequest{Webhook: id},
	}.serve(p, w, r, actor)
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
	retry, tryNow := p.hub.SendAgain, field(r, "status") == string(models.DeliveryPending) // the status that the page showed
	if tryNow {
		retry = p.hub.TryNow
	}
	delivery, err := retry(r.Context(), actor, handlers.Param(r, "id"))
	if err != nil {
		return err
	}
	switch {
	case delivery.Status == models.DeliveryPending:
		p.flash(r, "Trying the pending deliveries now, oldest first.")
	case tryNow:
		p.flash(r, "That delivery is no longer pending, so nothing was sent.")
	case delivery.SentAgain:
		p.flash(r, "That delivery was already sent again, so nothing more was queued.")
	case delivery.Kind == models.DeliverMail:
		p.flash(r, "Queued the mail again.")
	default:
		p.flash(r, "Queued the event again, with the same id.")
	}
	if delivery.Kind == models.DeliverMail {
		return p.redirect(w, r, views.UnsentMailPath)
	}
	return p.redirect(w, r, views.WebhookPath(delivery.Destination))
}

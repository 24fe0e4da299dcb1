package pages

import (
	"context"
	"net/http"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
	"parley/views"
	"parley/views/snippets"
)

func (p *Pages) connection(key *models.Key, secret string) snippets.Connection {
	return snippets.Connection{HubURL: p.hub.URL(""), Key: key, Secret: secret}
}

// showConnect is also the socket of the page that shows a new key's secret.
func (p *Pages) showConnect(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	id := chi.URLParam(r, "id")
	if handlers.IsSocket(r) {
		return p.live(w, r, actor, hub.WatchRequest{FirstUseOf: id}, func(ctx context.Context) (templ.Component, error) {
			key, err := p.hub.Key(ctx, actor, id)
			return views.KeyUseFrame(key, p.hub.Now()), err
		})
	}
	key, err := p.hub.Key(r.Context(), actor, id)
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.ConnectKey(p.connection(key, views.SecretPlaceholder), p.hub.Now()))
}

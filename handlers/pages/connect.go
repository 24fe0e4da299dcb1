package pages

import (
	"context"
	"net/http"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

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
	return livePage[*models.Key]{
		load: func(ctx context.Context) (*models.Key, error) { return p.hub.Key(ctx, actor, id) },
		page: func(key *models.Key, _ string) templ.Component {
			return views.ConnectKey(p.connection(key, views.SecretPlaceholder), p.hub.Now())
		},
		part:   func(key *models.Key) templ.Component { return views.KeyUse(key, p.hub.Now()) },
		partID: views.KeyUseID,
		watch:  hub.WatchRequest{FirstUseOf: id},
	}.serve(p, w, r, actor)
}

package pages

import (
	"context"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"parley/models"
	"parley/models/hub"
	"parley/views"
)

// prepareBulk leads to the confirm page for all that the form's filters match; it changes no task.
func (p *Pages) prepareBulk(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	filters := views.TaskFiltersOf(r.PostForm)
	query, err := taskQuery(&filters)
	if err != nil {
		return err
	}
	draft, err := p.hub.PrepareBulk(r.Context(), actor, hub.BulkRequest{Kind: models.BulkKind(field(r, "kind")), Query: query, Filter: filters.Query().Encode()})
	if err != nil {
		return err
	}
	return p.redirect(w, r, views.ConfirmPath(draft.ID))
}

func (p *Pages) bulkPage(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	return livePage[*models.Bulk]{
		load: func(ctx context.Context) (*models.Bulk, error) { return p.hub.Bulk(ctx, actor, chi.URLParam(r, "id")) },
		page: views.BulkPage, part: views.BulkProgress, partID: "bulk",
	}.serve(p, w, r, actor)
}

// stopBulk asks for no confirmation, since it is urgent and does nothing to a task.
func (p *Pages) stopBulk(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	id := chi.URLParam(r, "id")
	if err := p.hub.StopBulk(r.Context(), actor, id); err != nil {
		return err
	}
	return p.redirect(w, r, views.BulkPath(id))
}

// recentBulk returns the person's latest bulk change, unless it finished more than a day ago.
func (p *Pages) recentBulk(ctx context.Context, actor models.Actor) (*models.Bulk, error) {
	b, err := p.hub.LatestBulk(ctx, actor)
	if b != nil && b.FinishedAt != 0 && p.hub.Now().Sub(b.FinishedAt) > 24*time.Hour {
		return nil, nil
	}
	return b, err
}

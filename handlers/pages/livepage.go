package pages

import (
	"context"
	"net/http"

	"github.com/a-h/templ"

	"parley/handlers"
	"parley/handlers/live"
	"parley/models"
	"parley/models/hub"
	"parley/views/ui"
)

// livePage is a page with one part that stays current, over a socket at the page's own address.
type livePage[T any] struct {
	load func(context.Context) (T, error)
	page func(data T, socket string) templ.Component
	// part is the element of the page whose id is partID.
	part   func(data T) templ.Component
	partID string
	watch  hub.WatchRequest
	// refused, if set, reports that the page only says what is wrong with its address.
	refused func(data T) bool
}

func (l livePage[T]) serve(p *Pages, w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if handlers.IsSocket(r) {
		return live.Serve(p.gate, w, r, actor, l.watch, func(ctx context.Context) (templ.Component, error) {
			data, err := l.load(ctx)
			return ui.PartialOf(l.partID, l.part(data)), err
		})
	}
	data, err := l.load(r.Context())
	if err != nil {
		return err
	}
	if l.refused != nil && l.refused(data) {
		return p.render(w, r, http.StatusBadRequest, l.page(data, ""))
	}
	return p.render(w, r, http.StatusOK, l.page(data, r.URL.RequestURI()))
}

package pages

import (
	"context"
	"net/http"

	"parley/models"
	"parley/models/hub"
	"parley/views"
)

func (p *Pages) showNotices(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	return livePage[views.NoticesPage]{
		load: func(ctx context.Context) (views.NoticesPage, error) { return p.noticesPage(ctx, actor) },
		page: views.Notices, part: views.NoticeStatus, partID: "notice-status", watch: hub.WatchRequest{Notices: true},
	}.serve(p, w, r, actor)
}

func (p *Pages) noticesPage(ctx context.Context, actor models.Actor) (views.NoticesPage, error) {
	status, err := p.hub.Notices(ctx, actor)
	if err != nil {
		return views.NoticesPage{}, err
	}
	return views.NoticesPageOf(status, actor, p.hub.Now()), nil
}

func (p *Pages) saveNotices(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	choice := models.NoticeChoice{
		Channel: models.NoticeChannel(field(r, "channel")), URL: field(r, "url"), Content: r.PostForm.Has("content"), Test: r.PostForm.Has("test"),
	}
	refused := p.hub.ChooseNotices(r.Context(), actor, choice)
	if refused == nil {
		if choice.Test {
			p.flash(r, "Saved your choice, and queued a test notice.")
		} else {
			p.flash(r, "Saved your choice.")
		}
		return p.redirect(w, r, views.NoticesPath)
	}
	page, err := p.noticesPage(r.Context(), actor)
	if err != nil {
		return err
	}
	page.Channel, page.Content, page.Refusal = choice.Channel, choice.Content, formRefusal(refused)
	return p.showFormAgain(w, r, refused, views.Notices(page, ""))
}

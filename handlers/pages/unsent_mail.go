package pages

import (
	"net/http"

	"parley/models"
	"parley/views"
)

func (p *Pages) listUnsentMail(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	token := r.URL.Query().Get("pageToken")
	page, err := p.hub.UnsentMails(r.Context(), actor, models.Paging{PageToken: token})
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.UnsentMail(page, token != ""))
}

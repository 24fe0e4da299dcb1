package pages

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"parley/models"
)

func (p *Pages) endSession(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if err := p.hub.EndSession(r.Context(), actor, chi.URLParam(r, "id")); err != nil {
		return err
	}
	p.flash(r, "That session has ended.")
	return p.redirect(w, r, "/account")
}

func (p *Pages) endOtherSessions(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if err := actor.CheckResumed(); err != nil { // even if there is none to end
		return err
	}
	if err := p.hub.EndOtherSessions(r.Context(), actor); err != nil {
		return err
	}
	p.flash(r, "Every other browser is signed out.")
	return p.redirect(w, r, "/account")
}

package pages

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"parley/models"
	"parley/views"
)

func (p *Pages) listRules(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	rules, err := p.hub.Rules(r.Context(), actor)
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.RulesPage(rules, actor))
}

func (p *Pages) revokeRule(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if err := p.hub.RevokeRule(r.Context(), actor, chi.URLParam(r, "id")); err != nil {
		return err
	}
	p.flash(r, "Revoked the rule. When such a write is held, it waits for a person again.")
	return p.redirect(w, r, views.RulesPath)
}

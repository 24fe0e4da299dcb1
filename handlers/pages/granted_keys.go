package pages

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"parley/models"
	"parley/views"
)

func (p *Pages) listGrantedKeys(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	keys, err := p.hub.GrantedKeys(r.Context(), actor)
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.GrantedKeys(keys, p.hub.URL("")))
}

func (p *Pages) showRevokeGrantedKey(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	key, err := p.hub.Key(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	if key.RevokedAt != 0 {
		p.flash(r, "That key is already revoked.")
		return p.redirect(w, r, views.GrantedKeysPath)
	}
	return p.render(w, r, http.StatusOK, views.RevokeGrantedKey(key))
}

func (p *Pages) revokeGrantedKey(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if _, err := p.hub.RevokeKey(r.Context(), actor, chi.URLParam(r, "id")); err != nil {
		return err
	}
	p.flash(r, "Revoked the key.")
	return p.redirect(w, r, views.GrantedKeysPath)
}

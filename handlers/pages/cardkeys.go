package pages

import (
	"net/http"

	"parley/models"
	"parley/views"
)

func (p *Pages) listCardKeys(w http.ResponseWriter, r *http.Request, _ models.Actor) error {
	keys, err := p.hub.CardKeys(r.Context())
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.CardKeys(keys, p.hub.URL(models.KeySetPath)))
}

func (p *Pages) rotateCardKey(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	earlier := field(r, "earlier")
	if earlier != views.KeepEarlierKeys && earlier != views.WithdrawEarlierKeys {
		return models.Errorf(models.InvalidInput, "choose what becomes of the earlier keys")
	}
	rotation := models.CardKeyRotation{Withdraw: earlier == views.WithdrawEarlierKeys, Replaces: field(r, "replaces")}
	if _, err := p.hub.RotateCardKey(r.Context(), actor, rotation); err != nil {
		return err
	}
	p.flash(r, "A new key now signs every card.")
	return p.redirect(w, r, views.CardKeysPath)
}

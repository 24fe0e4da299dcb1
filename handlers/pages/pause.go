package pages

import (
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"

	"parley/models"
	"parley/views"
)

// setPaused pauses or resumes an identity. It asks for no confirmation: it is the brake, and is undone as quickly.
func (p *Pages) setPaused(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	paused, err := strconv.ParseBool(field(r, "paused"))
	if err != nil {
		return models.Errorf(models.InvalidInput, "this form is incomplete; open the page again")
	}
	identity, err := p.hub.UpdateIdentity(r.Context(), actor, models.SettingsInput{Handle: chi.URLParam(r, "handle"), Patch: models.SettingsPatch{Paused: &paused}})
	if err != nil {
		return err
	}
	if !paused {
		p.flash(r, identity.Handle+" is resumed.")
	}
	if !identity.A2AEnabled { // it has no agent page
		return p.redirect(w, r, views.IdentityPath(identity.Handle, views.AccessTab))
	}
	return p.redirect(w, r, "/agents/"+identity.Handle)
}

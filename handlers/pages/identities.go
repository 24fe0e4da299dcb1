package pages

import (
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"parley/models"
	"parley/models/hub"
	"parley/views"
)

func (p *Pages) showAdministration(w http.ResponseWriter, r *http.Request, _ models.Actor) error {
	return p.redirect(w, r, "/admin/identities")
}

func (p *Pages) listIdentities(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	list, err := p.identityList(r, actor)
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.Identities(list))
}

func (p *Pages) identityList(r *http.Request, actor models.Actor) (list views.IdentityList, err error) {
	ctx, query := r.Context(), r.URL.Query()
	list.Query = models.DirectoryQuery{Text: strings.TrimSpace(query.Get("q")), Paging: models.Paging{PageToken: query.Get("pageToken")}}
	identities, err := p.hub.IdentitiesWithRetired(ctx, actor)
	if err != nil {
		return list, err
	}
	if list.Page, err = models.PageOfMatches(identities, list.Query.Paging, func(i *models.Identity) string { return i.Handle }, list.Query.Matcher()); err != nil {
		return list, err
	}
	handles := make([]string, len(list.Items))
	for n, identity := range list.Items {
		handles[n] = identity.Handle
	}
	list.Presence, err = p.hub.Presence(ctx, actor, handles...)
	return list, err
}

func (p *Pages) createIdentity(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	form := views.NewIdentityForm{Handle: field(r, "handle"), Name: field(r, "name"), Description: textOf(field(r, "description"))}
	identity, refused := p.hub.CreateIdentity(r.Context(), actor, hub.IdentityInput{
		Handle: form.Handle, SettingsPatch: models.SettingsPatch{Name: &form.Name, Description: &form.Description},
	})
	if refused == nil {
		p.flash(r, "Created "+identity.Handle+". Next, create a key for its program.")
		return p.redirect(w, r, views.IdentityPath(identity.Handle, views.ProfileTab))
	}
	list, err := p.identityList(r, actor)
	if err != nil {
		return err
	}
	form.Refusal = formRefusal(refused)
	list.Form = form
	return p.showFormAgain(w, r, refused, views.Identities(list))
}

func (p *Pages) prepareRetire(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	identity, err := p.hub.Identity(r.Context(), actor, chi.URLParam(r, "handle"))
	if err != nil {
		return err
	}
	return p.askToConfirm(w, r, actor, models.Action{Retire: &models.RetireInput{Handle: identity.Handle}})
}

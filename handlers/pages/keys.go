package pages

import (
	"context"
	"net/http"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"parley/handlers"
	"parley/handlers/live"
	"parley/models"
	"parley/models/hub"
	"parley/views"
	"parley/views/snippets"
	"parley/views/ui"
)

func (p *Pages) listKeys(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	token := r.URL.Query().Get("pageToken")
	page, err := p.hub.Keys(r.Context(), actor, models.Paging{PageToken: token})
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.Keys(views.KeyList{Page: page, Later: token != "", Now: p.hub.Now()}))
}

func (p *Pages) showNewKey(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	identities, err := p.hub.Identities(r.Context(), actor)
	if err != nil {
		return err
	}
	form := views.KeyForm{Identities: r.URL.Query()["identity"], Supervised: r.URL.Query().Has("supervised")}
	for _, permission := range models.DefaultPermissions {
		form.Permissions = append(form.Permissions, string(permission))
	}
	return p.render(w, r, http.StatusOK, views.NewKey(form, identities))
}

// createKey answers with the secret instead of redirecting, so that it is stored nowhere.
func (p *Pages) createKey(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	form := readKeyForm(r)
	var refused error
	if !isSearch(r) {
		issued, err := p.issueKey(r, actor, form)
		if refused = err; refused == nil {
			return p.render(w, r, http.StatusOK, views.KeyCreated(p.connection(issued.Key, issued.Secret), p.hub.Now()))
		}
	}
	identities, err := p.hub.Identities(r.Context(), actor)
	if err != nil {
		return err
	}
	form.Refusal = formRefusal(refused)
	return p.showFormAgain(w, r, refused, views.NewKey(form, identities))
}

func (p *Pages) issueKey(r *http.Request, actor models.Actor, form views.KeyForm) (*hub.IssuedKey, error) {
	in, err := keyInput(form)
	if err != nil {
		return nil, err
	}
	return p.hub.CreateKey(r.Context(), actor, in)
}

func readKeyForm(r *http.Request) views.KeyForm {
	return views.KeyForm{
		Name: field(r, "name"), LastDay: field(r, "lastDay"), Search: field(r, ui.SearchField),
		Identities: r.PostForm["identities"], Permissions: r.PostForm["permissions"], Supervised: r.PostForm.Has("supervised"),
		UnknownFields: field(r, "unknownFields"),
	}
}

func keyInput(form views.KeyForm) (models.KeyInput, error) {
	// Not nil: no box ticked must be refused, and not mean the default permissions.
	in := models.KeyInput{Name: form.Name, Identities: form.Identities, Permissions: []models.Permission{}, Supervised: form.Supervised}
	in.UnknownFields = models.UnknownFields(form.UnknownFields)
	for _, permission := range form.Permissions {
		in.Permissions = append(in.Permissions, models.Permission(permission))
	}
	var err error
	in.ExpiresAt, err = endOfDay(form.LastDay)
	return in, err
}

func (p *Pages) showRevokeKey(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	key, err := p.hub.Key(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	if key.RevokedAt != 0 {
		p.flash(r, "The key "+key.Hint+"… is already revoked.")
		return p.redirect(w, r, "/admin/keys")
	}
	return p.render(w, r, http.StatusOK, views.RevokeKey(key))
}

func (p *Pages) revokeKey(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	key, err := p.hub.RevokeKey(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	p.flash(r, "Revoked the key "+key.Hint+"…")
	return p.redirect(w, r, "/admin/keys")
}

func (p *Pages) connection(key *models.Key, secret string) snippets.Connection {
	return snippets.Connection{HubURL: p.hub.URL(""), Key: key, Secret: secret}
}

// showConnect is also the socket of the page that shows a new key's secret.
func (p *Pages) showConnect(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	id := chi.URLParam(r, "id")
	if handlers.IsSocket(r) {
		return live.Serve(p.gate, w, r, actor, hub.WatchRequest{FirstUseOf: id}, func(ctx context.Context) (templ.Component, error) {
			key, err := p.hub.Key(ctx, actor, id)
			return views.KeyUseFrame(key, p.hub.Now()), err
		})
	}
	key, err := p.hub.Key(r.Context(), actor, id)
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.ConnectKey(p.connection(key, views.SecretPlaceholder), p.hub.Now()))
}

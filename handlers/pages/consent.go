package pages

import (
	"net/http"
	"net/url"
	"slices"

	"parley/models"
	"parley/views"
	"parley/views/ui"
)

// One consent page serves both ways to ask for a key. Its form carries a device's code or an OAuth client's query.

// showJoin asks for a device's code, and with one shows its request.
func (p *Pages) showJoin(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if !r.URL.Query().Has("code") {
		return p.render(w, r, http.StatusOK, views.EnterCode("", views.Refusal{}))
	}
	return p.showDevice(w, r, actor, views.ConsentForm{Code: r.URL.Query().Get("code")}, nil)
}

func (p *Pages) showDevice(w http.ResponseWriter, r *http.Request, actor models.Actor, form views.ConsentForm, refused error) error {
	grant, err := p.hub.DeviceGrant(r.Context(), actor, form.Code)
	if err != nil {
		return p.showFormAgain(w, r, err, views.EnterCode(form.Code, formRefusal(err)))
	}
	if grant.Status != models.GrantPending {
		return p.showFormAgain(w, r, refused, views.DeviceAnswered(grant, formRefusal(refused)))
	}
	form.Device = grant
	form.Code, _ = models.ParseUserCode(form.Code) // it has just found its grant
	return p.showConsent(w, r, actor, form, grant.Request.Scope, refused)
}

func (p *Pages) showAuthorize(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	return p.showClient(w, r, actor, views.ConsentForm{Query: r.URL.Query()}, nil)
}

func (p *Pages) showClient(w http.ResponseWriter, r *http.Request, actor models.Actor, form views.ConsentForm, refused error) (err error) {
	if form.Client, err = p.hub.Authorization(r.Context(), form.Query); err != nil {
		return err
	}
	if form.Client.Fault != nil {
		// Anyone can register any address, so the hub sends nobody there who has not chosen to go.
		return p.render(w, r, http.StatusBadRequest, views.FaultyAuthorization(form.Client))
	}
	return p.showConsent(w, r, actor, form, form.Client.Scope(), refused)
}

func (p *Pages) showConsent(w http.ResponseWriter, r *http.Request, actor models.Actor, form views.ConsentForm, asked []models.Permission, refused error) error {
	identities, err := p.hub.Identities(r.Context(), actor)
	if err != nil {
		return err
	}
	if r.Method != http.MethodPost {
		form.Key = suggestKey(form.WantedHandle(), asked, identities)
	}
	form.Key.Refusal = formRefusal(refused)
	return p.showFormAgain(w, r, refused, views.Consent(form, actor.Account, identities))
}

// suggestKey ticks what a program asks for, but no permission beyond the default ones.
func suggestKey(handle string, asked []models.Permission, identities []*models.Identity) (form views.KeyForm) {
	if handle != "" {
		form.Identities = []string{handle}
	} else if len(identities) == 1 {
		form.Identities = []string{identities[0].Handle}
	}
	for _, permission := range models.DefaultPermissions {
		if len(asked) == 0 || slices.Contains(asked, permission) {
			form.Permissions = append(form.Permissions, string(permission))
		}
	}
	return form
}

// answerConsent grants or refuses. A form sent by neither of those buttons is only shown again.
func (p *Pages) answerConsent(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	form := views.ConsentForm{Code: field(r, "code"), Key: readKeyForm(r)}
	form.Query, _ = url.ParseQuery(field(r, "request")) // a damaged one names no client
	answer, show := p.answerDevice, p.showDevice
	if r.PostForm.Has("request") {
		answer, show = p.answerClient, p.showClient
	}
	var refused error
	switch decision := field(r, "decision"); {
	case isPartial(r) || r.PostForm.Has(ui.SearchButton) || decision != "grant" && decision != "refuse":
		return show(w, r, actor, form, nil)
	case decision == "refuse":
		refused = answer(w, r, actor, form, nil)
	default:
		var choice models.KeyInput
		if choice, refused = keyInput(form.Key); refused == nil {
			refused = answer(w, r, actor, form, &choice)
		}
	}
	if refusal(refused) == nil || models.CodeOf(refused) == models.Unauthenticated {
		return refused
	}
	return show(w, r, actor, form, refused)
}

func (p *Pages) answerDevice(w http.ResponseWriter, r *http.Request, actor models.Actor, form views.ConsentForm, choice *models.KeyInput) error {
	if err := p.hub.AnswerDevice(r.Context(), actor, form.Code, choice); err != nil {
		return err
	}
	return p.redirect(w, r, views.JoinPath+"?code="+url.QueryEscape(form.Code))
}

// answerClient leaves for the client from a page, since form-action 'self' makes a browser block a form's redirect to another site.
func (p *Pages) answerClient(w http.ResponseWriter, r *http.Request, actor models.Actor, form views.ConsentForm, choice *models.KeyInput) error {
	address, err := p.hub.AnswerClient(r.Context(), actor, form.Query, choice)
	if err != nil {
		return err
	}
	w.Header().Set("Refresh", "0; url="+address)
	return p.render(w, r, http.StatusOK, views.ReturnToClient(address, choice != nil))
}

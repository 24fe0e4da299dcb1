package pages

import (
	"context"
	"net/http"

	"github.com/go-chi/chi/v5"

	"parley/models"
	"parley/models/hub"
	"parley/views"
	"parley/views/ui"
)

func (p *Pages) listPeople(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	accounts, err := p.hub.Accounts(r.Context(), actor)
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.People(accounts))
}

func (p *Pages) showNewPerson(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	identities, err := p.hub.IdentitiesWithRetired(r.Context(), actor)
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.NewPerson(views.PersonForm{Role: models.Supervisor}, identities))
}

func postedPerson(r *http.Request) views.PersonForm {
	return views.PersonForm{
		Email: field(r, "email"), Role: models.AccountRole(field(r, "role")), Identities: r.PostForm["identities"], Search: field(r, ui.SearchField),
	}
}

// invitePerson answers with the link instead of redirecting, so that it is stored nowhere.
func (p *Pages) invitePerson(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	form := postedPerson(r)
	var refused error
	if !isSearch(r) {
		invitation, err := p.hub.Invite(r.Context(), actor, models.AccountInput{Email: form.Email, Role: form.Role, Identities: form.Identities})
		if refused = err; refused == nil {
			return p.showLink(w, r, invitation)
		}
	}
	identities, err := p.hub.IdentitiesWithRetired(r.Context(), actor)
	if err != nil {
		return err
	}
	form.Refusal = formRefusal(refused)
	return p.showFormAgain(w, r, refused, views.NewPerson(form, identities))
}

func (p *Pages) inviteAgain(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	invitation, err := p.hub.InviteAgain(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	return p.showLink(w, r, invitation)
}

func (p *Pages) showLink(w http.ResponseWriter, r *http.Request, invitation *hub.Invitation) error {
	return p.render(w, r, http.StatusOK, views.InvitationLink(invitation.Account, invitation.URL, invitation.ExpiresAt, invitation.Mailed))
}

func (p *Pages) person(r *http.Request, actor models.Actor) (views.PersonDetail, error) {
	person, err := p.hub.Person(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return views.PersonDetail{}, err
	}
	identities, err := p.hub.IdentitiesWithRetired(r.Context(), actor)
	return views.PersonDetail{
		Account: person.Account, InvitedUntil: person.InvitedUntil, Mail: person.Mail, Needed: refusal(person.Needed), Choices: identities,
		Form: views.PersonForm{Role: person.Role, Identities: person.Identities},
	}, err
}

func (p *Pages) showPerson(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	person, err := p.person(r, actor)
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.Person(person))
}

func (p *Pages) assignPerson(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	form := postedPerson(r)
	var refused error
	if !isSearch(r) {
		account, err := p.hub.Assign(r.Context(), actor, chi.URLParam(r, "id"), form.Role, form.Identities)
		if refused = err; refused == nil {
			p.flash(r, "Saved.")
			if account.ID == actor.ID() && account.Role != models.Admin {
				return p.redirect(w, r, "/account")
			}
			return p.redirect(w, r, views.PersonPath(account))
		}
	}
	person, err := p.person(r, actor)
	if err != nil {
		return err
	}
	form.Refusal = formRefusal(refused)
	// Whatever the refusal, the form comes back with the present revision, so it must show what has changed.
	person.Form, person.Changed = form, actor.CheckRevision("", person.Account.Revision()) != nil
	return p.showFormAgain(w, r, refused, views.Person(person))
}

func (p *Pages) showRemovePerson(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	person, err := p.hub.Person(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	if person.Needed != nil {
		return person.Needed
	}
	return p.render(w, r, http.StatusOK, views.RemovePerson(person.Account))
}

// changePerson serves a button that changes one account; done is the verb that reports it.
func (p *Pages) changePerson(done string, change func(context.Context, models.Actor, string) (*models.Account, error)) handler {
	return func(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
		account, err := change(r.Context(), actor, chi.URLParam(r, "id"))
		if err != nil {
			return err
		}
		p.flash(r, done+" the account of "+account.Email+".")
		return p.redirect(w, r, "/admin/people")
	}
}

package pages

import (
	"net/http"
	"strings"

	"parley/models"
	"parley/views"
)

func (p *Pages) showAccount(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	page, err := p.accountDetail(r, actor)
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.AccountPage(page))
}

func (p *Pages) accountDetail(r *http.Request, actor models.Actor) (page views.AccountDetail, err error) {
	page = views.AccountDetail{Account: actor.Account, UserAgent: r.UserAgent()}
	if page.Passkeys, err = p.hub.Passkeys(r.Context(), actor); err != nil {
		return page, err
	}
	if page.Sessions, err = p.hub.OwnSessions(r.Context(), actor); err != nil {
		return page, err
	}
	page.Recent, err = p.hub.HasRecentProof(r.Context(), actor)
	return page, err
}

func (p *Pages) showAccountAgain(w http.ResponseWriter, r *http.Request, actor models.Actor, refused error) error {
	page, err := p.accountDetail(r, actor)
	if err != nil {
		return err
	}
	page.PasskeyName, page.Refusal = field(r, "name"), formRefusal(refused)
	return p.showFormAgain(w, r, refused, views.AccountPage(page))
}

func (p *Pages) changePassword(w http.ResponseWriter, r *http.Request, actor models.Actor) (err error) {
	var account *models.Account
	if answer := field(r, passkeyField); answer != "" {
		account, err = p.hub.ChangePasswordWithPasskey(r.Context(), actor, answer, r.PostFormValue("password"))
	} else {
		account, err = p.hub.ChangePassword(r.Context(), actor, r.PostFormValue("currentPassword"), r.PostFormValue("password"))
	}
	if models.CodeOf(err) == models.Unauthenticated {
		return p.signInWithNewPassword(w, r, err, "/account")
	}
	if err != nil {
		return p.showAccountAgain(w, r, actor, err)
	}
	p.flash(r, "Your password is changed, and every other browser is signed out.")
	return p.startSession(w, r, account, "/account")
}

func (p *Pages) showInvitation(w http.ResponseWriter, r *http.Request, _ models.Actor) error {
	token := strings.TrimSpace(r.URL.Query().Get("token"))
	account, err := p.hub.Invited(r.Context(), token)
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.AcceptInvitation(account, token, views.Refusal{}))
}

func (p *Pages) acceptInvitation(w http.ResponseWriter, r *http.Request, visitor models.Actor) error {
	token := field(r, "token")
	account, refused := p.hub.AcceptInvitation(r.Context(), visitor, token, r.PostFormValue("password"))
	if refused == nil {
		return p.startSession(w, r, account, "/")
	}
	account, err := p.hub.Invited(r.Context(), token)
	if err != nil {
		return p.signInWithNewPassword(w, r, err, "/")
	}
	return p.showFormAgain(w, r, refused, views.AcceptInvitation(account, token, formRefusal(refused)))
}

package pages

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/a-h/templ"

	"parley/models"
	"parley/views"
)

func (p *Pages) showSetup(w http.ResponseWriter, r *http.Request, _ models.Actor) error {
	token := strings.TrimSpace(r.URL.Query().Get("token"))
	if err := p.hub.CheckSetup(r.Context(), token); err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.Setup(views.SetupForm{Token: token, Next: localPath(r.URL.Query().Get("next"))}))
}

func (p *Pages) completeSetup(w http.ResponseWriter, r *http.Request, visitor models.Actor) error {
	form := views.SetupForm{Token: field(r, "token"), Email: field(r, "email"), Next: localPath(field(r, "next"))}
	account, err := p.hub.CompleteSetup(r.Context(), visitor, form.Token, form.Email, r.PostFormValue("password"))
	if models.CodeOf(err) == models.InvalidInput {
		form.Refusal = formRefusal(err)
		return p.showFormAgain(w, r, err, views.Setup(form))
	}
	if err != nil {
		return p.signInWithNewPassword(w, r, err, form.Next)
	}
	return p.startSession(w, r, account, form.Next)
}

func (p *Pages) showLogin(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	form := views.LoginForm{Next: localPath(r.URL.Query().Get("next")), Ended: r.URL.Query().Get("session") == "ended"}
	if actor.Kind() == models.ActorPerson {
		return p.redirect(w, r, form.Next)
	}
	page, err := p.loginPage(r, form)
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, page)
}

// loginPage adds to a sign-in form what it says of the hub.
func (p *Pages) loginPage(r *http.Request, form views.LoginForm) (_ templ.Component, err error) {
	if form.NeedsSetup, err = p.hub.NeedsSetup(r.Context()); err != nil {
		return nil, err
	}
	form.Passkeys, err = p.hub.HasPasskeys(r.Context())
	return views.Login(form), err
}

func (p *Pages) login(w http.ResponseWriter, r *http.Request, visitor models.Actor) (refused error) {
	form := views.LoginForm{Email: field(r, "email"), Next: localPath(r.FormValue("next")), Kept: field(r, keptKey)}
	var account *models.Account
	if answer := field(r, passkeyField); answer != "" {
		account, refused = p.hub.SignInWithPasskey(r.Context(), visitorOf(r), answer)
	} else {
		account, refused = p.hub.SignIn(r.Context(), visitor, form.Email, r.PostFormValue("password"))
	}
	if refused != nil {
		return p.showLoginAgain(w, r, form, refused)
	}
	return p.finishLogin(w, r, account, form)
}

// finishLogin starts a session, and leads on to the form that was kept or the page that was asked for.
func (p *Pages) finishLogin(w http.ResponseWriter, r *http.Request, account *models.Account, form views.LoginForm) error {
	if form.Kept == "" {
		return p.startSession(w, r, account, form.Next)
	}
	p.sessions.Put(r.Context(), keptKey, form.Kept)
	return p.startSession(w, r, account, "/resume")
}

func (p *Pages) showLoginAgain(w http.ResponseWriter, r *http.Request, form views.LoginForm, refused error) error {
	form.Refusal = formRefusal(refused)
	page, err := p.loginPage(r, form)
	if err != nil {
		return err
	}
	return p.showFormAgain(w, r, refused, page)
}

func (p *Pages) logout(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if err := p.hub.SignOut(r.Context(), actor); err != nil {
		return err
	}
	if err := p.sessions.Destroy(r.Context()); err != nil {
		return err
	}
	return p.redirect(w, r, "/login")
}

// localPath returns next when it is a path within the hub, and otherwise the
// overview's. Browsers read a backslash as a slash, and skip tabs and newlines.
func localPath(next string) string {
	parsed, err := url.Parse(next)
	if err != nil || !strings.HasPrefix(next, "/") || strings.HasPrefix(next, "//") ||
		strings.Contains(parsed.Path, `\`) || strings.Contains(parsed.Path, "/..") {
		return "/"
	}
	return next
}

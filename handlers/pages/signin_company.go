package pages

import (
	"cmp"
	"net/http"
	"strings"
	"unicode/utf8"

	"parley/handlers"
	"parley/models"
	"parley/views"
)

// CompanyCallbackPath is where the company's provider sends a browser back to.
const CompanyCallbackPath = "/login/company/callback"

const (
	// visitCookie ties a visit to the provider to the browser that began it. Its tabs share the value.
	visitCookie = "parley_sign_in"
	// longestNext bounds the address that is stored for a visitor.
	longestNext = 16 << 10
)

// visitCompany sends the browser to the provider. It answers with a page that moves
// on by itself, since form-action 'self' lets no form be redirected to another site.
func (p *Pages) visitCompany(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if err := p.requireCompany(); err != nil {
		return err
	}
	form := views.LoginForm{Next: localPath(r.FormValue("next")), Kept: field(r, keptKey)}
	if len(form.Next) > longestNext || !utf8.ValidString(form.Next) {
		form.Next = "/"
	}
	visit, address, err := p.company.Begin(r.Context(), actor.Kind() == models.ActorPerson || r.PostForm.Has("another"))
	if err != nil {
		return p.showLoginAgain(w, r, form, p.providerFailed(r, err))
	}
	browser := cmp.Or(visitSecret(r), models.NewSecret("browser"))
	visit.Next, visit.Kept = form.Next, form.Kept
	if err := p.hub.BeginCompanyVisit(r.Context(), visitorOf(r), browser, visit); err != nil {
		return err
	}
	http.SetCookie(w, &http.Cookie{
		Name: visitCookie, Value: browser, Path: p.gate.BasePath() + "/login/company",
		Secure: p.sessions.Cookie.Secure, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
	w.Header().Set("Refresh", "0; url="+address)
	return p.render(w, r, http.StatusOK, views.ToProvider(address))
}

func visitSecret(r *http.Request) string {
	cookie, err := r.Cookie(visitCookie)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// returnFromCompany signs in the browser that the provider has sent back.
func (p *Pages) returnFromCompany(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if err := p.requireCompany(); err != nil {
		return err
	}
	query := r.URL.Query()
	visit, err := p.hub.EndCompanyVisit(r.Context(), visitorOf(r), visitSecret(r), query.Get("state"))
	if models.CodeOf(err) == models.Forbidden && actor.Kind() == models.ActorPerson { // by the back button, say
		return p.redirect(w, r, "/")
	}
	form := views.LoginForm{Next: localPath(visit.Next), Kept: visit.Kept}
	if err != nil {
		return p.showLoginAgain(w, r, form, err)
	}
	if query.Has("error") {
		said := strings.TrimSuffix(query.Get("error")+": "+query.Get("error_description"), ": ")
		return p.showLoginAgain(w, r, form, models.Errorf(models.Forbidden, "your company's provider did not sign you in (%s)", models.Shorten(said, 300)))
	}
	person, err := p.company.Finish(r.Context(), visit, query.Get("code"))
	if err != nil {
		return p.showLoginAgain(w, r, form, p.providerFailed(r, err))
	}
	account, err := p.hub.SignInByCompany(r.Context(), visitorOf(r), person)
	if err != nil {
		form.CompanyRefused = true
		return p.showLoginAgain(w, r, form, err)
	}
	return p.finishLogin(w, r, account, form)
}

func (p *Pages) requireCompany() error {
	if !p.hub.Company().IsOn() {
		return models.Errorf(models.NotFound, "this hub has no company sign-in")
	}
	return nil
}

// providerFailed logs the cause, which may name private addresses, and returns what a visitor is told.
func (p *Pages) providerFailed(r *http.Request, cause error) error {
	id := handlers.RequestID(r.Context())
	p.gate.Log.Warn("company sign-in failed", "requestId", id, "error", models.Shorten(cause.Error(), 1000))
	return models.Errorf(models.Unavailable, "the hub could not reach your company's provider, or could not use its answer; try again, or have the operator look for %s in the log", id)
}

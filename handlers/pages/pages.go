// Package pages is the dashboard: server-rendered HTML over the same hub
// methods that agents call.
package pages

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"net/http"
	"net/url"
	"strings"

	"github.com/a-h/templ"
	"github.com/alexedwards/scs/v2"

	"parley/handlers"
	"parley/handlers/internal/membudget"
	"parley/handlers/internal/oidcclient"
	"parley/models"
	"parley/models/hub"
	"parley/views"
	"parley/views/ui"
)

// Pages serves the dashboard.
type Pages struct {
	gate     *handlers.Gate
	hub      *hub.Hub
	sessions *scs.SessionManager
	company  *oidcclient.Client
}

// New returns the dashboard of a hub.
func New(gate *handlers.Gate) *Pages {
	p := &Pages{gate: gate, hub: gate.Hub}
	p.sessions = p.newSessions()
	p.company = oidcclient.New(p.hub.Company(), p.hub.URL(CompanyCallbackPath))
	return p
}

// handler serves one page to an actor. An error that it returns becomes an error page.
type handler func(w http.ResponseWriter, r *http.Request, actor models.Actor) error

// open serves a page to anyone. A visitor's actor is anonymous.
func (p *Pages) open(serve handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r = r.WithContext(p.withChrome(r, models.Actor{}))
		err := handlers.Catch(func() error {
			actor, err := p.actor(r)
			r = r.WithContext(p.withChrome(r, actor))
			if err != nil {
				return err
			}
			if actor.IsAnonymous() {
				if err := p.gate.ChargeVisitor(r); err != nil {
					return err
				}
			}
			if r.Method == http.MethodPost {
				if r, err = p.parseForm(w, r, actor); err != nil {
					return err
				}
				actor = withForm(r, actor)
			}
			if !handlers.IsSocket(r) { // each frame has memory of its own
				r = r.WithContext(membudget.ForPage(r.Context()))
			}
			return serve(w, r, actor)
		})
		if err != nil {
			p.fail(w, r, err)
		}
	}
}

// signedIn serves a page to any account, and sends a visitor to sign in.
func (p *Pages) signedIn(serve handler) http.HandlerFunc {
	return p.open(func(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
		if actor.Kind() != models.ActorPerson {
			return models.Errorf(models.Unauthenticated, "sign in first")
		}
		return serve(w, r, actor)
	})
}

// admin serves a page to admins only.
func (p *Pages) admin(serve handler) http.HandlerFunc {
	return p.signedIn(func(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
		if err := actor.Require(models.PermAdmin); err != nil {
			return err
		}
		return serve(w, r, actor)
	})
}

func (p *Pages) withChrome(r *http.Request, actor models.Actor) context.Context {
	chrome := ui.Chrome{BasePath: p.gate.BasePath(), Path: r.URL.Path, Currency: p.hub.Currency(), FormToken: rand.Text()}
	chrome.CompanySignIn, chrome.PasskeyOrigin = p.hub.Company().IsOn(), p.hub.PasskeyOrigin()
	if account := actor.Account; account != nil {
		chrome.AccountEmail, chrome.Role, chrome.IsAdmin = account.Email, string(account.Role), actor.IsAdmin()
		if !isPartial(r) && !handlers.IsSocket(r) {
			chrome.PendingApprovals, _ = p.hub.CountToDecide(r.Context(), actor) // its socket corrects a failed count
		}
	}
	return ui.WithChrome(r.Context(), chrome)
}

// isPartial reports whether htmx asks for a fragment instead of the page.
func isPartial(r *http.Request) bool { return r.Header.Get("HX-Request-Type") == "partial" }

// render answers with a component. A whole page also shows the waiting flash message.
func (p *Pages) render(w http.ResponseWriter, r *http.Request, status int, component templ.Component) error {
	ctx := r.Context()
	if !isPartial(r) {
		chrome := ui.ChromeFrom(ctx)
		if chrome.Flash = p.sessions.PopString(ctx, flashKey); p.sessions.PopBool(ctx, warningKey) {
			chrome.FlashTone = ui.Warning
		}
		ctx = ui.WithChrome(ctx, chrome)
	}
	var html bytes.Buffer
	if err := component.Render(ctx, &html); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Add("Vary", "HX-Request-Type")
	w.WriteHeader(status)
	_, _ = w.Write(html.Bytes()) // the browser has gone; there is nobody to tell
	return nil
}

// redirect sends the browser to a path within the hub.
func (p *Pages) redirect(w http.ResponseWriter, r *http.Request, path string) error {
	if isPartial(r) {
		w.Header().Set("HX-Redirect", p.gate.BasePath()+path)
		return nil
	}
	http.Redirect(w, r, p.gate.BasePath()+path, http.StatusSeeOther)
	return nil
}

// fail shows an error. A visitor who needs an account is sent to sign in, and then back.
func (p *Pages) fail(w http.ResponseWriter, r *http.Request, err error) {
	shown := p.gate.Explain(r, err)
	switch {
	case handlers.IsSocket(r):
		// Only a close code can tell a page whether to connect again.
		if socket := p.gate.OpenSocket(w, r, handlers.SocketOptions{Gone: func() {}}); socket != nil {
			socket.Close(shown)
		}
	case shown.Code == models.Unauthenticated && r.PostForm.Has(ui.FormTokenField) && !isPartial(r):
		if err := p.askToSignIn(w, r); err != nil {
			p.showError(w, r, p.gate.Explain(r, err))
		}
	case shown.Code == models.Unauthenticated:
		_ = p.redirect(w, r, p.signInPath(r))
	case shown.Reason == models.ReasonChanged || shown.Reason == models.ReasonResumed:
		// Such a form has nothing typed, or its handler would have shown it again.
		p.warn(r, views.Sentence(shown.Message()))
		_ = p.redirect(w, r, localPath(cmp.Or(r.PostForm.Get(resumedField), p.refererPath(r))))
	default:
		p.showError(w, r, shown, typedText(r, err)...)
	}
}

// signInPath is the sign-in page, which then leads back to a page that was asked for.
func (p *Pages) signInPath(r *http.Request) string {
	query := url.Values{}
	if r.Method == http.MethodGet && r.URL.Path != "/" {
		query.Set("next", r.URL.RequestURI())
	}
	if _, err := r.Cookie(p.sessions.Cookie.Name); err == nil {
		query.Set("session", "ended")
	}
	return strings.TrimSuffix("/login?"+query.Encode(), "?")
}

func (p *Pages) showError(w http.ResponseWriter, r *http.Request, e *models.Error, typed ...string) {
	entry := e.Code.Entry()
	problem := ui.Problem{Status: entry.Status, Title: entry.Title, Detail: views.Sentence(e.Message()), RequestID: handlers.RequestID(r.Context())}
	problem.Unrecorded, problem.Typed = r.Method == http.MethodPost && entry.Status < http.StatusInternalServerError, typed
	if e.Code == models.NotFound && len(typed) > 0 {
		problem.Detail += " You may have lost the right to see it."
	}
	if isPartial(r) {
		w.Header().Set("HX-Retarget", "body")
		w.Header().Set("HX-Reswap", "innerHTML")
	}
	handlers.SetErrorHeaders(w, e)
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(entry.Status)
	_ = ui.ErrorPage(problem).Render(r.Context(), w) // the browser has gone; there is nobody to tell
}

package pages

import (
	"net/http"
	"strings"

	"github.com/alexedwards/scs/v2"

	"parley/handlers"
	"parley/models"
	"parley/views/ui"
)

const (
	flashKey   = "flash"
	warningKey = "warning"
)

func (p *Pages) newSessions() *scs.SessionManager {
	// scs.New would start a store of its own, whose goroutine never ends.
	return &scs.SessionManager{
		Store: p.hub.Sessions(), Codec: scs.GobCodec{}, Lifetime: models.SessionLife, ErrorFunc: p.refuse,
		Cookie: scs.SessionCookie{
			Name: "parley_session", Path: p.gate.BasePath() + "/", Secure: strings.HasPrefix(p.gate.Origin(), "https:"),
			HttpOnly: true, SameSite: http.SameSiteLaxMode, Persist: true,
		},
	}
}

// refuse shows an error page when the session is not loaded.
func (p *Pages) refuse(w http.ResponseWriter, r *http.Request, err error) {
	p.showError(w, r.WithContext(ui.WithChrome(r.Context(), ui.Chrome{BasePath: p.gate.BasePath()})), p.gate.Explain(r, err))
}

// actor returns who is signed in, or an anonymous visitor.
func (p *Pages) actor(r *http.Request) (models.Actor, error) {
	ctx := r.Context()
	visitor := visitorOf(r)
	id := p.sessions.GetString(ctx, models.SessionAccountKey)
	if id == "" {
		return visitor, nil
	}
	actor, err := p.hub.SignedIn(ctx, id, p.sessions.GetInt64(ctx, models.SessionEpochKey), p.sessions.Token(ctx))
	if models.CodeOf(err) == models.Unauthenticated {
		return visitor, p.sessions.Destroy(ctx)
	}
	actor.Address, actor.Trace = visitor.Address, models.TraceContextIn(r.Header)
	return actor, err
}

// startSession signs the browser in, under a new token, and redirects it to a path.
func (p *Pages) startSession(w http.ResponseWriter, r *http.Request, account *models.Account, path string) error {
	if err := p.sessions.RenewToken(r.Context()); err != nil {
		return err
	}
	p.sessions.Put(r.Context(), models.SessionAccountKey, account.ID)
	p.sessions.Put(r.Context(), models.SessionEpochKey, account.SessionEpoch)
	p.sessions.Put(r.Context(), models.SessionBrowserKey, models.Shorten(strings.ToValidUTF8(r.UserAgent(), ""), 300))
	p.sessions.Put(r.Context(), models.SessionAddressKey, handlers.Address(r))
	p.noteProof(r)
	return p.redirect(w, r, path)
}

// noteProof records that the person has just proved who they are.
func (p *Pages) noteProof(r *http.Request) {
	p.sessions.Put(r.Context(), models.SessionProvedKey, int64(p.hub.Now()))
}

// flash leaves a message for the next page that this browser opens.
func (p *Pages) flash(r *http.Request, message string) {
	p.sessions.Put(r.Context(), flashKey, message)
}

// warn is flash for something that was not done.
func (p *Pages) warn(r *http.Request, message string) {
	p.flash(r, message)
	p.sessions.Put(r.Context(), warningKey, true)
}

// signInWithNewPassword serves the second copy of a form that sets a password, as after a double click. The
// first has used up its link or ended its session, and the browser has dropped its answer with the new cookie.
// If the password does not sign in, the form was no such copy, and its refusal stands.
func (p *Pages) signInWithNewPassword(w http.ResponseWriter, r *http.Request, refused error, path string) error {
	email := field(r, "email")
	if email == "" || !r.PostForm.Has(ui.FormTokenField) {
		return refused
	}
	account, err := p.hub.SignIn(r.Context(), visitorOf(r), email, r.PostFormValue("password"))
	if err != nil {
		return refused
	}
	return p.startSession(w, r, account, path)
}

func visitorOf(r *http.Request) models.Actor {
	return models.Actor{Surface: models.SurfaceBrowser, Address: handlers.Address(r)}
}

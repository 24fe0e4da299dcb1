package pages

import (
	"net/http"
	"strings"
	"time"

	"github.com/alexedwards/scs/v2"

	"parley/handlers"
	"parley/models"
	"parley/views/ui"
)

const (
	sessionLife = 14 * 24 * time.Hour
	accountKey  = "account"
	epochKey    = "epoch"
	flashKey    = "flash"
)

func (p *Pages) newSessions() *scs.SessionManager {
	// scs.New would start a store of its own, whose goroutine never ends.
	return &scs.SessionManager{
		Store: p.hub.Sessions(), Codec: scs.GobCodec{}, Lifetime: sessionLife, ErrorFunc: p.refuse,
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
	visitor := models.Actor{Surface: models.SurfaceBrowser, Address: handlers.Address(r)}
	id := p.sessions.GetString(ctx, accountKey)
	if id == "" {
		return visitor, nil
	}
	actor, err := p.hub.SignedIn(ctx, id, p.sessions.GetInt64(ctx, epochKey), p.sessions.Token(ctx))
	if models.CodeOf(err) == models.Unauthenticated {
		return visitor, p.sessions.Destroy(ctx)
	}
	actor.Address = visitor.Address
	return actor, err
}

// startSession signs the browser in, under a new token, and redirects it to a path.
func (p *Pages) startSession(w http.ResponseWriter, r *http.Request, account *models.Account, path string) error {
	if err := p.sessions.RenewToken(r.Context()); err != nil {
		return err
	}
	p.sessions.Put(r.Context(), accountKey, account.ID)
	p.sessions.Put(r.Context(), epochKey, account.SessionEpoch)
	return p.redirect(w, r, path)
}

// flash leaves a message for the next page that this browser opens.
func (p *Pages) flash(r *http.Request, message string) {
	p.sessions.Put(r.Context(), flashKey, message)
}

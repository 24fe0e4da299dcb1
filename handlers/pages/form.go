package pages

import (
	"errors"
	"net/http"
	"strings"

	"github.com/a-h/templ"

	"parley/handlers"
	"parley/models"
	"parley/views"
)

// parseForm reads a posted form, files included, within the hub's body limit.
func (p *Pages) parseForm(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	limits := p.hub.Limits()
	if r.ContentLength > limits.BodyBytes {
		return limits.BodyTooLarge()
	}
	if actor.IsAnonymous() { // a visitor only signs in
		limits.BodyBytes = handlers.SmallBody
	}
	p.gate.Bound(w, r, actor, limits.BodyBytes)
	if err := r.ParseForm(); err != nil {
		return p.gate.Unreadable(err)
	}
	if err := r.ParseMultipartForm(limits.BodyBytes); err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return p.gate.Unreadable(err)
	}
	return nil
}

// field returns a posted one-line field without the spaces around it.
func field(r *http.Request, name string) string { return strings.TrimSpace(r.PostFormValue(name)) }

// textOf undoes the CRLF that browsers put in a textarea's value.
func textOf(value string) string { return strings.ReplaceAll(value, "\r\n", "\n") }

// refusal returns err when a person can mend it in the form that they sent, and
// nil when it belongs on an error page.
func refusal(err error) *models.Error {
	e, ok := errors.AsType[*models.Error](err)
	if !ok || e.Code == models.Internal {
		return nil
	}
	return e
}

// formRefusal is err as a form shows it.
func formRefusal(err error) views.Refusal { return views.Refusal{Err: refusal(err)} }

// showFormAgain answers a refused form with its page, which shows what was typed and why it
// was refused. An error that a person cannot correct is returned instead.
func (p *Pages) showFormAgain(w http.ResponseWriter, r *http.Request, err error, page templ.Component) error {
	refused := refusal(err)
	if refused == nil {
		return err
	}
	handlers.SetErrorHeaders(w, refused)
	return p.render(w, r, refused.Code.Entry().Status, page)
}

package pages

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/a-h/templ"

	"parley/handlers"
	"parley/models"
	"parley/views"
	"parley/views/ui"
)

// Every form of the dashboard is handled one way.
//
//   - It carries its page's token. With the rest of the form that is the write's idempotency key,
//     so the same form sent twice takes effect once and gets the same answer.
//   - Where it rests on something that can change, it carries that thing's revision. The hub
//     refuses a write whose revision is old, and the page comes back with what changed.
//   - A refusal shows the form again with what was typed, also after signing in again (resume.go).

// withForm gives a person's actor what their posted form says about itself.
func withForm(r *http.Request, actor models.Actor) models.Actor {
	if actor.Kind() != models.ActorPerson {
		return actor
	}
	if field(r, ui.FormTokenField) != "" {
		actor.IdempotencyKey = models.Hash(r.URL.Path + "?" + r.PostForm.Encode())
	}
	actor.Revision, actor.Resumed = field(r, "revision"), r.PostForm.Has(resumedField)
	return actor
}

// field returns a posted one-line field without the spaces around it.
func field(r *http.Request, name string) string { return strings.TrimSpace(r.PostFormValue(name)) }

// isSearch reports whether a form was posted only to search in its ui.Picker: by the script, by the Search
// button, or by Enter after typing in its box. Such a form must be shown again, and nothing else done.
func isSearch(r *http.Request) bool {
	return isPartial(r) || r.PostForm.Has(ui.SearchButton) || field(r, ui.SearchField) != field(r, ui.SearchedField)
}

// textOf undoes the CRLF that browsers put in a textarea's value.
func textOf(value string) string { return strings.ReplaceAll(value, "\r\n", "\n") }

// endOfDay reads a form's last day as its last second in UTC, or none as 0.
func endOfDay(lastDay string) (models.Time, error) {
	if lastDay == "" {
		return 0, nil
	}
	day, err := time.Parse(time.DateOnly, lastDay)
	if err != nil {
		return 0, models.Invalid("/expiresAt", "%s is not a date such as 2030-01-31", models.Quote(lastDay))
	}
	return models.TimeOf(day.Add(24*time.Hour - time.Second)), nil
}

// refusal returns err when a person can mend it in the form that they sent, and
// nil when it belongs on an error page.
func refusal(err error) *models.Error {
	e, ok := errors.AsType[*models.Error](err)
	if !ok || e.Code == models.Internal {
		return nil
	}
	return e
}

// isStale reports whether a form was refused because what it was made from has changed.
func isStale(err error) bool {
	refused := refusal(err)
	return refused != nil && refused.Reason == models.ReasonChanged
}

// formRefusal is err as a form shows it.
func formRefusal(err error) views.Refusal { return views.Refusal{Err: refusal(err)} }

// showFormAgain answers a refused form with its page, which shows what was typed and why it
// was refused. An error that a person cannot correct is returned instead. A search has no error.
func (p *Pages) showFormAgain(w http.ResponseWriter, r *http.Request, err error, page templ.Component) error {
	if err == nil {
		return p.showForm(w, r, http.StatusOK, page)
	}
	refused := refusal(err)
	if refused == nil {
		return err
	}
	handlers.SetErrorHeaders(w, refused)
	return p.showForm(w, r, refused.Code.Entry().Status, page)
}

// showForm answers with a page that the browser keeps for its back button. Otherwise it would fetch
// a fresh form in its place or, for the answer to a post, show an error. No secret may be on it,
// so the form of a setup or invitation link, which carries that link's token, is not kept.
func (p *Pages) showForm(w http.ResponseWriter, r *http.Request, status int, page templ.Component) error {
	if !r.PostForm.Has("token") {
		w.Header().Set("Cache-Control", "private, no-cache")
	}
	return p.render(w, r, status, page)
}

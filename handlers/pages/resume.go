package pages

import (
	"encoding/base64"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"parley/models"
	"parley/views"
)

// A form that is sent after its session ended goes through the sign-in page in one hidden field, and then
// waits in the new session. The browser posts it to its own address again, marked as resumed. The hub
// refuses every write of a resumed form, so its handler shows it again, filled in, as after any refusal.

const (
	// keptBytes is how much of a form is kept. Encoded twice, it still fits visitorBytes.
	keptBytes = visitorBytes / 5
	// keptKey names the kept form, both in the sign-in form and in the session.
	keptKey = "kept"
	// resumedField marks a resumed form. Its value is the page that the form was on.
	resumedField = "resumed"
)

// askToSignIn answers a form whose session has ended with the sign-in page, which keeps it.
func (p *Pages) askToSignIn(w http.ResponseWriter, r *http.Request) error {
	form := views.LoginForm{Next: p.refererPath(r), Ended: true, Unsent: true}
	fields := maps.Clone(r.PostForm)
	fields.Set(resumedField, form.Next)
	kept := base64.RawURLEncoding.EncodeToString([]byte(r.URL.EscapedPath() + "?" + fields.Encode()))
	// A form that asks for a password or a passkey has nothing else to keep. Any other must leave room for the sign-in that carries it.
	if !r.PostForm.Has("password") && !r.PostForm.Has(passkeyField) && int64(len(kept)) < min(visitorBytes, p.hub.Limits().BodyBytes)*9/10 {
		form.Kept = kept
	}
	page, err := p.loginPage(r, form)
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusUnauthorized, page)
}

// refererPath is the path within the hub of the page that sent a request.
func (p *Pages) refererPath(r *http.Request) string {
	address, err := url.Parse(r.Referer())
	if err != nil {
		return "/"
	}
	return localPath(strings.TrimPrefix(address.RequestURI(), p.gate.BasePath()))
}

// resumeForm has the browser post the form that was kept through its sign-in.
func (p *Pages) resumeForm(w http.ResponseWriter, r *http.Request, _ models.Actor) error {
	kept, _ := base64.RawURLEncoding.DecodeString(p.sessions.PopString(r.Context(), keptKey)) // a damaged one is none
	path, query, _ := strings.Cut(string(kept), "?")
	fields, _ := url.ParseQuery(query)
	if !fields.Has(resumedField) {
		return p.redirect(w, r, "/")
	}
	return p.render(w, r, http.StatusOK, views.Resume(localPath(path), fields))
}

// typedField matches the names of the fields that people type text into.
var typedField = regexp.MustCompile(`(^|/)(value|reason|name|handle|email|description|id|tags|examples|whitelist|mailSenders|signingKeys|input-\d+)$|/inputSchema$`)

// draftError is why a draft cannot be shown to its author.
type draftError struct {
	error
	draft *models.Draft
}

func (e draftError) Unwrap() error { return e.error }

// typedText returns what was typed into a form or a draft that cannot be shown again because of err, for its person to copy.
func typedText(r *http.Request, err error) (texts []string) {
	if failed, ok := errors.AsType[draftError](err); ok && failed.draft.ConfirmedAt == 0 {
		for _, part := range failed.draft.Action.Parts() {
			if part.Text != nil {
				texts = append(texts, *part.Text)
			} else if part.Data != nil {
				texts = append(texts, views.IndentedJSON(part.Data))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(r.PostForm)) {
		for n, value := range r.PostForm[name] {
			kinds := r.PostForm["kind"]
			isFile := name == "value" && n < len(kinds) && kinds[n] == string(views.AttachedRow)
			if typedField.MatchString(name) && !isFile && strings.TrimSpace(value) != "" {
				texts = append(texts, textOf(value))
			}
		}
	}
	return texts
}

package pages

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"parley/models"
	"parley/views"
)

// passkeyField is the field in which passkeys.js adds the authenticator's answer to a form.
const passkeyField = "passkey"

// passkeyChallenge answers passkeys.js, in JSON.
func (p *Pages) passkeyChallenge(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	use := models.PasskeyUse(field(r, "use"))
	if use == models.PasskeyToSignIn {
		actor = visitorOf(r)
	}
	options, err := p.hub.PasskeyChallenge(r.Context(), actor, use)
	if err != nil {
		shown := p.gate.Explain(r, err)
		p.gate.WriteProblem(w, r, models.Errorf(shown.Code, "%s", views.Sentence(shown.Message())).After(shown.RetryAfter))
		return nil
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(options) // the browser has gone; there is nobody to tell
	return nil
}

func (p *Pages) addPasskey(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if err := p.hub.AddPasskey(r.Context(), actor, field(r, "name"), field(r, passkeyField)); err != nil {
		return p.showAccountAgain(w, r, actor, err)
	}
	p.flash(r, "Added the passkey.")
	return p.redirect(w, r, "/account")
}

func (p *Pages) showPasskey(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	passkey, err := p.hub.Passkey(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.PasskeyPage(passkey.Passkey, passkey.Name, refusal(passkey.Needed), views.Refusal{}))
}

func (p *Pages) renamePasskey(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	refused := p.hub.RenamePasskey(r.Context(), actor, chi.URLParam(r, "id"), field(r, "name"))
	if refused == nil {
		p.flash(r, "Renamed the passkey.")
		return p.redirect(w, r, "/account")
	}
	passkey, err := p.hub.Passkey(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	return p.showFormAgain(w, r, refused, views.PasskeyPage(passkey.Passkey, field(r, "name"), refusal(passkey.Needed), formRefusal(refused)))
}

func (p *Pages) removePasskey(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if err := p.hub.RemovePasskey(r.Context(), actor, chi.URLParam(r, "id")); err != nil {
		return err
	}
	p.flash(r, "Removed the passkey.")
	return p.redirect(w, r, "/account")
}

// proofsOf says what a person can give when they are asked to prove who they are.
func (p *Pages) proofsOf(r *http.Request, actor models.Actor) (views.Proofs, error) {
	passkeys, err := p.hub.Passkeys(r.Context(), actor)
	return views.ProofsOf(actor.Account, passkeys), err
}

func (p *Pages) showProof(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	return p.askForProof(w, r, actor, nil)
}

func (p *Pages) askForProof(w http.ResponseWriter, r *http.Request, actor models.Actor, refused error) error {
	proofs, err := p.proofsOf(r, actor)
	if err != nil {
		return err
	}
	return p.showFormAgain(w, r, refused, views.ProofPage(actor.Account, proofs, formRefusal(refused)))
}

// prove takes a password or a passkey, after which the session counts as recent again.
func (p *Pages) prove(w http.ResponseWriter, r *http.Request, actor models.Actor) (refused error) {
	if answer := field(r, passkeyField); answer != "" {
		refused = p.hub.CheckPasskey(r.Context(), actor, models.PasskeyToProve, answer)
	} else {
		refused = p.hub.ProveWithPassword(r.Context(), actor, r.PostFormValue("password"))
	}
	if refused != nil {
		return p.askForProof(w, r, actor, refused)
	}
	p.noteProof(r)
	return p.redirect(w, r, "/account")
}

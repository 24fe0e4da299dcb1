package pages

import (
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"parley/models"
	"parley/models/hub"
	"parley/views"
)

// openSettings returns the settings that fill an identity's form: the stored
// ones, under the unconfirmed draft that the address names, if any.
func (p *Pages) openSettings(r *http.Request, actor models.Actor) (edit views.IdentityEdit, shown models.Settings, err error) {
	if edit.Identity, err = p.hub.Identity(r.Context(), actor, chi.URLParam(r, "handle")); err != nil {
		return edit, shown, err
	}
	if edit.Claims, err = p.hub.SkillClaims(r.Context(), actor, edit.Identity.Handle); err != nil {
		return edit, shown, err
	}
	edit.Revision, shown = edit.Identity.Revision, edit.Identity.Settings
	id := r.URL.Query().Get("draft")
	if id == "" {
		return edit, shown, nil
	}
	draft, err := p.hub.Draft(r.Context(), actor, id)
	if err != nil {
		return edit, shown, err
	}
	in := draft.Action.Settings
	if in == nil || in.Handle != edit.Identity.Handle || draft.ConfirmedAt != 0 {
		return edit, shown, nil
	}
	preview, err := p.hub.PreviewSettings(r.Context(), actor, *in)
	if err != nil {
		return edit, shown, err
	}
	edit.Draft, edit.Revision = draft.ID, in.Revision
	return edit, preview.After.Settings, nil
}

// postedSettings reads what every form of an identity sends.
func (p *Pages) postedSettings(r *http.Request, actor models.Actor) (edit views.IdentityEdit, err error) {
	if edit.Revision, err = strconv.Atoi(field(r, "revision")); err != nil {
		return edit, models.Errorf(models.InvalidInput, "this form is incomplete; open the page again")
	}
	edit.Draft = field(r, "draft")
	edit.Identity, err = p.hub.Identity(r.Context(), actor, chi.URLParam(r, "handle"))
	return edit, err
}

// saveSettings applies a patch, leads to its confirm page, or shows the form again.
func (p *Pages) saveSettings(w http.ResponseWriter, r *http.Request, actor models.Actor, edit views.IdentityEdit, patch models.SettingsPatch, form func(views.IdentityEdit) templ.Component) error {
	if r.PostForm.Has("paused") {
		return p.pauseAndShowForm(w, r, actor, edit, form)
	}
	next, refused := p.changeSettings(r, actor, edit, patch)
	if refused == nil {
		return p.redirect(w, r, next)
	}
	if isStale(refused) {
		changed, err := p.settingsSince(r.Context(), actor, edit.Identity.Handle, edit.Identity.Revision-edit.Revision)
		if err != nil {
			return err
		}
		edit.Changed, edit.Revision = changed, edit.Identity.Revision
		refused = models.Errorf(models.MessageConflict, "the settings of %s changed after you opened this form, so nothing was saved. "+
			"Send it again to replace them with what is below, or open the tab again to start from them", edit.Identity.Handle)
	}
	edit.Refusal = formRefusal(refused)
	return p.showFormAgain(w, r, refused, form(edit))
}

// pauseAndShowForm serves the Pause button of a settings form. What was typed stays in the form, unsaved.
func (p *Pages) pauseAndShowForm(w http.ResponseWriter, r *http.Request, actor models.Actor, edit views.IdentityEdit, form func(views.IdentityEdit) templ.Component) error {
	identity, err := p.pause(r, actor)
	if err != nil {
		edit.Refusal = formRefusal(err)
		return p.showFormAgain(w, r, err, form(edit))
	}
	if edit.Revision == edit.Identity.Revision && identity.Revision == edit.Revision+1 { // nothing else has changed
		edit.Revision = identity.Revision
	}
	edit.Identity = identity
	return p.showForm(w, r, http.StatusOK, form(edit))
}

// changeSettings returns the page to open next.
func (p *Pages) changeSettings(r *http.Request, actor models.Actor, edit views.IdentityEdit, patch models.SettingsPatch) (string, error) {
	in := models.SettingsInput{Handle: edit.Identity.Handle, Patch: patch, Revision: edit.Revision}
	preview, err := p.hub.PreviewSettings(r.Context(), actor, in)
	if err != nil {
		return "", err
	}
	if len(preview.Changes) == 0 {
		p.flash(r, "These settings are already saved.")
		return r.URL.Path, nil
	}
	if len(preview.Changes.Needing(models.ByConfirmation)) > 0 {
		draft, err := p.hub.Prepare(r.Context(), actor, hub.DraftInput{Action: models.Action{Settings: &in}, Replaces: edit.Draft})
		if err != nil {
			return "", err
		}
		return views.ConfirmPath(draft.ID), nil
	}
	if in.Revision != preview.Before.Revision {
		// Only the revision that was previewed is known to need no confirmation.
		return "", models.Errorf(models.MessageConflict, "the settings have changed").Because(models.ReasonChanged)
	}
	if _, err := p.hub.UpdateIdentity(r.Context(), actor, in); err != nil {
		return "", err
	}
	p.flash(r, "Saved.")
	return r.URL.Path, nil
}

func (p *Pages) showProfile(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	edit, shown, err := p.openSettings(r, actor)
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.IdentityProfile(edit, views.ProfileFormOf(shown)))
}

func (p *Pages) saveProfile(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	edit, err := p.postedSettings(r, actor)
	if err != nil {
		return err
	}
	form := views.ProfileForm{
		Name: r.PostFormValue("name"), Description: r.PostFormValue("description"),
		InputModes: r.PostFormValue("defaultInputModes"), OutputModes: r.PostFormValue("defaultOutputModes"),
	}
	return p.saveSettings(w, r, actor, edit, form.Patch(edit.Identity.Settings), func(edit views.IdentityEdit) templ.Component {
		return views.IdentityProfile(edit, form)
	})
}

func (p *Pages) showAccess(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	edit, shown, err := p.openSettings(r, actor)
	if err != nil {
		return err
	}
	var unknown []string
	for _, handle := range shown.Whitelist {
		if _, err := p.hub.Identity(r.Context(), actor, handle); models.CodeOf(err) == models.NotFound {
			unknown = append(unknown, handle)
		} else if err != nil {
			return err
		}
	}
	return p.render(w, r, http.StatusOK, views.IdentityAccess(edit, views.AccessFormOf(shown), unknown))
}

func (p *Pages) saveAccess(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	edit, err := p.postedSettings(r, actor)
	if err != nil {
		return err
	}
	form := views.AccessForm{
		A2AEnabled: r.PostForm.Has("a2aEnabled"), PubliclyDiscoverable: r.PostForm.Has("publiclyDiscoverable"),
		AdmissionMode: models.AdmissionMode(field(r, "admissionMode")), Whitelist: r.PostFormValue("whitelist"),
		InboundApproval: r.PostForm.Has("inboundApproval"),
		Streaming:       r.PostForm.Has("streaming"), PushNotifications: r.PostForm.Has("pushNotifications"), SigningKeys: r.PostFormValue("signingKeys"),
		MailEnabled: r.PostForm.Has("mailEnabled"), MailSenders: r.PostFormValue("mailSenders"), MailAllowUnverified: r.PostForm.Has("mailAllowUnverified"),
		Approvers: models.Approvers{Count: 1, NotTheSender: r.PostForm.Has("notTheSender")}, WorkedByPeople: r.PostForm.Has("workedByPeople"),
		Fair: r.PostForm.Has("fair"),
		Budget: views.BudgetForm{
			TasksPerHour: field(r, "tasksPerHour"), CostPerDay: field(r, "costPerDay"), TasksPerTree: field(r, "tasksPerTree"), CostPerTree: field(r, "costPerTree"),
		},
	}
	if r.PostForm.Has("twoApprovers") {
		form.Approvers.Count = 2
	}
	return p.saveSettings(w, r, actor, edit, form.Patch(), func(edit views.IdentityEdit) templ.Component {
		return views.IdentityAccess(edit, form, nil)
	})
}

// pause pauses or resumes an identity. It asks for no confirmation, since a pause is urgent and easy to undo.
func (p *Pages) pause(r *http.Request, actor models.Actor) (*models.Identity, error) {
	paused, err := strconv.ParseBool(field(r, "paused"))
	if err != nil {
		return nil, models.Errorf(models.InvalidInput, "this form is incomplete; open the page again")
	}
	identity, err := p.hub.UpdateIdentity(r.Context(), actor, models.SettingsInput{Handle: chi.URLParam(r, "handle"), Patch: models.SettingsPatch{Paused: &paused}})
	if err == nil && !identity.Paused {
		p.flash(r, identity.Handle+" is resumed.")
	}
	return identity, err
}

func (p *Pages) setPaused(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	identity, err := p.pause(r, actor)
	if err != nil {
		return err
	}
	if !identity.A2AEnabled { // it has no agent page
		return p.redirect(w, r, views.IdentityPath(identity.Handle, views.AccessTab))
	}
	return p.redirect(w, r, "/agents/"+identity.Handle)
}

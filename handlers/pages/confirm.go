package pages

import (
	"cmp"
	"context"
	"net/http"

	"github.com/go-chi/chi/v5"

	"parley/models"
	"parley/views"
)

// confirmPage restates a draft, and says so if the hub would no longer run it.
func (p *Pages) confirmPage(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	page, err := p.confirmation(r, actor)
	if err != nil {
		return err
	}
	if page.IsOpen() {
		page.NeedsPassword = p.hub.NeedsPassword(r.Context(), actor, page.Action)
		actor.GavePassword = page.NeedsPassword // shows what else would refuse it
		err = p.hub.Rehearse(r.Context(), actor, page.Action)
	}
	if refused := refusal(err); refused != nil {
		page.Refusal = views.Sentence(refused.Message())
	} else if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.ConfirmPage(page))
}

// confirmDraft runs the stored draft. Nothing in the request can change what that does.
func (p *Pages) confirmDraft(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if r.PostForm.Has("password") {
		verified, err := p.hub.Vouch(r.Context(), actor, r.PostFormValue("password"))
		if refused := refusal(err); refused != nil {
			return p.confirmAgain(w, r, actor, refused, true)
		} else if err != nil {
			return err
		}
		actor = verified
	}
	draft, err := p.hub.Confirm(r.Context(), actor, chi.URLParam(r, "id"))
	if models.CodeOf(err) == models.SignatureRequired {
		return p.confirmAgain(w, r, actor, models.Errorf(models.SignatureRequired, "give your password to send this"), true)
	}
	if refused := refusal(err); refused != nil {
		return p.confirmAgain(w, r, actor, refused, false)
	}
	if err != nil {
		return err
	}
	if draft.ApprovalID != "" {
		p.flash(r, "You confirmed this, and the hub held it for approval.")
	} else if draft.Action.Settings != nil {
		p.flash(r, "The change was applied.")
	}
	return p.redirect(w, r, outcomePath(draft))
}

// confirmAgain shows the confirm page with a refusal, beside the password field if it is about the password.
func (p *Pages) confirmAgain(w http.ResponseWriter, r *http.Request, actor models.Actor, refused *models.Error, aboutPassword bool) error {
	page, err := p.confirmation(r, actor)
	if err != nil {
		return err
	}
	if why := views.Sentence(refused.Message()); aboutPassword {
		page.NeedsPassword, page.PasswordError = true, why
	} else {
		page.Refusal = why
	}
	return p.render(w, r, refused.Code.Entry().Status, views.ConfirmPage(page))
}

func (p *Pages) confirmation(r *http.Request, actor models.Actor) (views.Confirmation, error) {
	draft, err := p.hub.Draft(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return views.Confirmation{}, err
	}
	restatement, err := p.restate(r.Context(), actor, draft.Action, views.ConfirmPath(draft.ID))
	if draft.ConfirmedAt != 0 {
		restatement.Settings = nil // it compares with the settings of today, not of then
	}
	return views.Confirmation{Draft: draft, Restatement: restatement, Outcome: outcomePath(draft)}, err
}

// restate gathers what views.ActionRestatement needs. The action's files are served under path.
func (p *Pages) restate(ctx context.Context, actor models.Actor, action models.Action, path string) (_ views.Restatement, err error) {
	restatement := views.Restatement{Action: action, Path: path}
	if action.Settings != nil {
		restatement.Settings, err = p.settingsChange(ctx, actor, action)
		return restatement, err
	}
	restatement.Task, err = p.optionalTask(ctx, actor, action.TaskID())
	if err != nil {
		return restatement, err
	}
	if action.Cancel != nil && restatement.Task != nil {
		restatement.Tree, err = p.hub.Tree(ctx, actor, restatement.Task.ID)
	}
	return restatement, err
}

// outcomePath is the page of what a draft changes, or of the approval that held it; a new task has none until it is confirmed.
func outcomePath(draft *models.Draft) string {
	if draft.ApprovalID != "" {
		return views.ApprovalPath(draft.ApprovalID)
	}
	if draft.Action.Settings != nil {
		return views.SettingsPath(draft.Action)
	}
	if id := cmp.Or(draft.TaskID, draft.Action.TaskID()); id != "" {
		return views.TaskPath(id)
	}
	return ""
}

package pages

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"parley/models"
	"parley/models/hub"
	"parley/views"
)

// askToConfirm leads to the confirm page of an action, and changes nothing.
func (p *Pages) askToConfirm(w http.ResponseWriter, r *http.Request, actor models.Actor, action models.Action) error {
	draft, err := p.hub.Prepare(r.Context(), actor, hub.DraftInput{Action: action})
	if err != nil {
		return err
	}
	return p.redirect(w, r, views.ConfirmPath(draft.ID))
}

// confirmPage restates a draft, and says so if the hub would no longer run it.
func (p *Pages) confirmPage(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	page, err := p.confirmation(r, actor)
	if err != nil {
		return err
	}
	if page.IsOpen() {
		if page.LeftOut, err = p.leftOutOfResend(r.Context(), actor, r.URL.Query().Get("again")); err != nil {
			return err
		}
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
	if err := actor.CheckResumed(); err != nil { // it has nothing typed to show again
		return err
	}
	if r.PostForm.Has("password") && !r.PostForm.Has(passkeyField) {
		verified, err := p.hub.Vouch(r.Context(), actor, r.PostFormValue("password"))
		if refused := refusal(err); refused != nil {
			return p.confirmAgain(w, r, actor, refused, true)
		} else if err != nil {
			return err
		}
		actor = verified
	}
	draft, err := p.runDraft(r, actor)
	if models.CodeOf(err) == models.SignatureRequired {
		return p.confirmAgain(w, r, actor, models.Errorf(models.SignatureRequired, "give your password or a passkey to send this"), true)
	}
	if refused := refusal(err); refused != nil {
		return p.confirmAgain(w, r, actor, refused, refused.Code == models.SignatureInvalid && r.PostForm.Has(passkeyField))
	}
	if err != nil {
		return err
	}
	if draft.ApprovalID != "" {
		p.flash(r, "You confirmed this, and the hub held it for approval.")
	} else if draft.Action.Settings != nil {
		p.flash(r, "The change was applied.")
	} else if draft.Action.Rules != nil {
		p.flash(r, "Saved the rule. It decides new requests, and none that already wait.")
	} else if draft.Action.Schedule != nil {
		p.flash(r, "Saved the schedule.")
	}
	return p.redirect(w, r, outcomePath(draft))
}

func (p *Pages) runDraft(r *http.Request, actor models.Actor) (*models.Draft, error) {
	if r.PostForm.Has(passkeyField) {
		return p.hub.ConfirmWithPasskey(r.Context(), actor, chi.URLParam(r, "id"), field(r, passkeyField))
	}
	return p.hub.Confirm(r.Context(), actor, chi.URLParam(r, "id"))
}

// confirmAgain shows the confirm page with a refusal, beside the password field if it is about the password.
func (p *Pages) confirmAgain(w http.ResponseWriter, r *http.Request, actor models.Actor, refused *models.Error, aboutPassword bool) error {
	page, err := p.confirmation(r, actor)
	if err != nil {
		return err
	}
	if why := views.Sentence(refused.Message()); aboutPassword {
		page.NeedsPassword, page.PasswordError = true, why
	} else if isStale(refused) && page.Action.Settings == nil { // the person may send it all the same
		page.NeedsPassword, page.Unsent = p.hub.NeedsPassword(r.Context(), actor, page.Action), true
	} else {
		page.Refusal = why
	}
	return p.showFormAgain(w, r, refused, views.ConfirmPage(page))
}

func (p *Pages) confirmation(r *http.Request, actor models.Actor) (views.Confirmation, error) {
	draft, err := p.hub.Draft(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return views.Confirmation{}, err
	}
	ctx, page := r.Context(), views.Confirmation{Draft: draft, Outcome: outcomePath(draft)}
	if page.Restatement, err = p.restate(ctx, actor, draft.Action, views.ConfirmPath(draft.ID)); err != nil {
		return page, draftError{err, draft}
	}
	if page.IsOpen() {
		if page.Proofs, err = p.proofsOf(r, actor); err != nil {
			return page, err
		}
		page.Changed, err = p.changedSince(ctx, actor, &page.Restatement, draft.Action.Revision)
		return page, err
	}
	page.Answered = nil // it is today's message, not that of then
	if in := draft.Action.Settings; in != nil && draft.ConfirmedAt != 0 {
		page.Settings, err = p.appliedChange(ctx, actor, in.Handle, draft.ConfirmedAt)
	}
	return page, err
}

// leftOutOfResend shows the later messages of the task that a draft sends again, if it has any.
func (p *Pages) leftOutOfResend(ctx context.Context, actor models.Actor, taskID string) (templ.Component, error) {
	task, err := p.optionalTask(ctx, actor, taskID)
	if task == nil {
		return nil, err
	}
	messages, err := p.hub.Conversation(ctx, actor, task.ID, task.Record.Revision, pageMessages)
	messages = slices.DeleteFunc(messages, func(m models.Message) bool { return m.Role != models.RoleUser || m.Revision == 1 })
	if len(messages) == 0 {
		return nil, err
	}
	return views.LeftOutOfResend(task, messages), nil
}

// outcomePath is the page of what a draft changes, or of the approval that held it; a new task has none until it is confirmed.
func outcomePath(draft *models.Draft) string {
	if draft.ApprovalID != "" {
		return views.ApprovalPath(draft.ApprovalID)
	}
	if draft.Action.Settings != nil {
		return views.SettingsPath(draft.Action)
	}
	if draft.Action.Schedule != nil {
		return views.SchedulePath(draft.Action.NewID)
	}
	if draft.Action.Bulk != nil {
		return views.BulkPath(draft.Action.NewID)
	}
	if draft.Action.Erase != nil {
		return views.TaskPath(draft.Action.Erase.ID)
	}
	if draft.Action.Retire != nil {
		return views.IdentityPath(draft.Action.Retire.Handle, views.AccessTab)
	}
	if in := draft.Action.Rules; in != nil && in.ApprovalID != "" {
		return views.ApprovalPath(in.ApprovalID)
	} else if in != nil {
		return views.RulesPath
	}
	if id := cmp.Or(draft.TaskID, draft.Action.TaskID()); id != "" {
		return views.TaskPath(id)
	}
	return ""
}

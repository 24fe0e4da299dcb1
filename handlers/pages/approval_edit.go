package pages

import (
	"context"
	"net/http"

	"parley/models"
	"parley/views"
)

// checkEditable reports why no form can edit the approval, or nil.
func (p *Pages) checkEditable(ctx context.Context, a *models.Approval) error {
	if err := p.hub.MayEdit(ctx, a); err != nil {
		return err
	}
	if !views.FitsEditForm(a.Action) {
		return models.Errorf(models.ContextOverflow, "this is too long to edit in a form; deny it, and say what should change")
	}
	return nil
}

func (p *Pages) showEdit(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	page, err := p.editPage(r, actor)
	if err != nil {
		return err
	}
	if page.Approval.Status != models.Pending {
		return p.redirect(w, r, views.ApprovalPath(page.Approval.ID))
	}
	return p.showForm(w, r, http.StatusOK, views.EditApprovalPage(page))
}

func (p *Pages) editPage(r *http.Request, actor models.Actor) (page views.EditApproval, err error) {
	a, err := p.approvalAt(r, actor)
	if err != nil {
		return page, err
	}
	if err := actor.MayDecide(a.Ask); err != nil {
		return page, err
	}
	if err := p.checkEditable(r.Context(), a); err != nil {
		return page, err
	}
	page.Approval = a
	page.Restatement, err = p.restateHeld(r.Context(), actor, a)
	return page, err
}

// approveEdit approves what the form has in place of what was asked for.
func (p *Pages) approveEdit(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	edit := models.Edit{}
	for _, text := range r.PostForm["text"] {
		edit = append(edit, textOf(text))
	}
	decision := decisionAt(r)
	decision.Approve, decision.Edit = true, &edit
	a, refused := p.hub.Decide(r.Context(), actor, decision)
	if refused == nil {
		return p.leaveDecided(w, r, actor, a, false)
	}
	page, err := p.editPage(r, actor)
	if err != nil {
		return err
	}
	page.Typed, page.Refusal = edit, formRefusal(refused)
	if page.Changed, err = p.changedSinceForm(r.Context(), actor, page.Approval, &page.Restatement); err != nil {
		return err
	}
	return p.showFormAgain(w, r, refused, views.EditApprovalPage(page))
}

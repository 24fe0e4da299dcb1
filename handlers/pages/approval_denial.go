package pages

import (
	"net/http"

	"parley/models"
	"parley/views"
)

// denyMany denies the approvals that were selected in the inbox. For all that match its filters, it asks first.
func (p *Pages) denyMany(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	denial := models.Denial{Reason: textOf(r.PostFormValue("reason")), IDs: r.PostForm["id"]}
	switch field(r, "do") {
	case "all":
		return p.askToDenyAll(w, r, actor, denial, nil)
	case "show":
		return p.showInboxAgain(w, r, actor, denial, nil)
	}
	count, err := p.hub.DenyMany(r.Context(), actor, denial)
	switch {
	case err == nil && count.Denied == 0:
		p.warn(r, views.DenialNotice(count))
	case err == nil:
		p.flash(r, views.DenialNotice(count))
	case refusal(err) == nil || models.CodeOf(err) == models.Forbidden:
		return err
	case field(r, "do") == "confirm":
		return p.askToDenyAll(w, r, actor, denial, err)
	default:
		return p.showInboxAgain(w, r, actor, denial, err)
	}
	return p.redirect(w, r, inboxOf(r).PagePath())
}

// inboxOf is the page of the inbox that a denial came from, without its rows.
func inboxOf(r *http.Request) views.ApprovalListing {
	return views.ApprovalListing{Pending: true, Query: models.ApprovalQuery{
		Pending: true, ApprovalFilter: approvalFilterOf(r.PostForm), Paging: models.Paging{PageSize: approvalsPerPage, PageToken: field(r, "pageToken")},
	}}
}

func denialFormOf(denial models.Denial, refused error) views.DenialForm {
	return views.DenialForm{IDs: denial.IDs, Reason: denial.Reason, Refusal: formRefusal(refused)}
}

func (p *Pages) showInboxAgain(w http.ResponseWriter, r *http.Request, actor models.Actor, denial models.Denial, refused error) error {
	listing, err := p.approvalListing(r.Context(), actor, inboxOf(r).Query)
	if err != nil {
		return err
	}
	listing.Form = denialFormOf(denial, refused)
	socket := listing.PagePath()
	if listing.Errors != nil {
		socket = ""
	}
	return p.showFormAgain(w, r, refused, views.ApprovalsPage(listing, socket))
}

// askToDenyAll shows how many the person would deny. After a refusal it counts no others than it did before.
func (p *Pages) askToDenyAll(w http.ResponseWriter, r *http.Request, actor models.Actor, denial models.Denial, refused error) error {
	listing := inboxOf(r)
	listing.Form = denialFormOf(denial, refused)
	var among []string
	if refused != nil {
		among = denial.IDs
	}
	preview, err := p.hub.PreviewDenial(r.Context(), actor, listing.Query.ApprovalFilter, among)
	if err != nil {
		return err
	}
	if len(preview.IDs) == 0 {
		return p.showInboxAgain(w, r, actor, denial, models.Errorf(models.InvalidInput, "none of these waits for your decision"))
	}
	return p.showFormAgain(w, r, refused, views.DenyAllPage(listing, preview))
}

package pages

import (
	"net/http"
	"strconv"

	"parley/models"
	"parley/views"
)

// denyMany denies the approvals that were selected in the inbox. For all that match its filters, it asks first.
func (p *Pages) denyMany(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	number := func(name string) int64 {
		n, _ := strconv.ParseInt(field(r, name), 10, 64) // the hub refuses a confirmation that lacks it
		return n
	}
	denial := models.Denial{
		Reason: textOf(r.PostFormValue("reason")), IDs: r.PostForm["id"], Filter: approvalFilterOf(r.PostForm),
		UpTo: models.Position{At: models.Time(number("upToTime")), Seq: number("upToSeq")}, Count: int(number("count")),
	}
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
	case denial.UpTo.Seq > 0:
		return p.askToDenyAll(w, r, actor, denial, err)
	default:
		return p.showInboxAgain(w, r, actor, denial, err)
	}
	return p.redirect(w, r, inboxOf(r, denial).PagePath())
}

// inboxOf is the page of the inbox that a denial came from, without its rows.
func inboxOf(r *http.Request, denial models.Denial) views.ApprovalListing {
	return views.ApprovalListing{Query: models.ApprovalQuery{
		Pending: true, ApprovalFilter: denial.Filter, Paging: models.Paging{PageSize: approvalsPerPage, PageToken: field(r, "pageToken")},
	}}
}

func denialFormOf(denial models.Denial, refused error) views.DenialForm {
	return views.DenialForm{IDs: denial.IDs, Reason: denial.Reason, Refusal: formRefusal(refused)}
}

func (p *Pages) showInboxAgain(w http.ResponseWriter, r *http.Request, actor models.Actor, denial models.Denial, refused error) error {
	listing, err := p.approvalListing(r.Context(), actor, inboxOf(r, denial).Query)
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

// askToDenyAll shows how many the person would deny. After a refusal it counts no later ones than it did before.
func (p *Pages) askToDenyAll(w http.ResponseWriter, r *http.Request, actor models.Actor, denial models.Denial, refused error) (err error) {
	listing := inboxOf(r, denial)
	listing.Query.ToDecide, listing.Query.UpTo, listing.Form = true, denial.UpTo, denialFormOf(denial, refused)
	if listing.Summary, err = p.hub.SummarizeApprovals(r.Context(), actor, listing.Query); err != nil {
		return err
	}
	if listing.Summary.Count == 0 {
		return p.showInboxAgain(w, r, actor, denial, models.Errorf(models.InvalidInput, "none of these waits for your decision"))
	}
	return p.showFormAgain(w, r, refused, views.DenyAllPage(listing))
}

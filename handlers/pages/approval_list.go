package pages

import (
	"context"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"parley/handlers"
	"parley/handlers/live"
	"parley/models"
	"parley/models/hub"
	"parley/views"
)

const approvalsPerPage = 25

// approvalsOnly wakes a socket for approvals and not for the rest of a busy hub.
var approvalsOnly = hub.WatchRequest{Approvals: true}

// listApprovals serves the pending approvals, or all the others.
func (p *Pages) listApprovals(pending bool) handler {
	return func(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
		query := models.ApprovalQuery{
			Pending: pending, ApprovalFilter: approvalFilterOf(r.URL.Query()),
			Paging: models.Paging{PageSize: approvalsPerPage, PageToken: r.URL.Query().Get("pageToken")},
		}
		return livePage[views.ApprovalListing]{
			load: func(ctx context.Context) (views.ApprovalListing, error) {
				listing, err := p.approvalListing(ctx, actor, query)
				listing.AllGroups = r.URL.Query().Get("groups") == "all"
				return listing, err
			},
			page: views.ApprovalsPage, part: views.ApprovalResults, partID: "approval-results", watch: approvalsOnly,
			refused: func(listing views.ApprovalListing) bool { return listing.Errors != nil },
		}.serve(p, w, r, actor)
	}
}

// approvalFilterOf reads a filter from an address or a form.
func approvalFilterOf(values url.Values) models.ApprovalFilter {
	get := func(name string) string { return strings.TrimSpace(values.Get(name)) }
	return models.ApprovalFilter{
		Sender: get("agent"), Target: get("to"), Tool: values.Get("tool"), // a tool's name may have spaces at its ends
		Kind: models.WriteKind(strings.ToLower(get("kind"))), DecidedBy: models.DeciderKind(strings.ToLower(get("decidedBy"))),
	}
}

// approvalListing returns a page of approvals, or what is wrong with its filters.
func (p *Pages) approvalListing(ctx context.Context, actor models.Actor, query models.ApprovalQuery) (listing views.ApprovalListing, err error) {
	listing = views.ApprovalListing{Pending: query.Pending, Later: query.PageToken != "", Query: query, Reader: actor}
	listing.Page, err = p.hub.Approvals(ctx, actor, query)
	if listing.Errors = filterErrors(err); listing.Errors != nil {
		return listing, nil
	}
	if err == nil && query.Pending {
		listing.Summary, err = p.hub.SummarizeApprovals(ctx, actor, query)
	}
	return listing, err
}

// countApprovals gives the number in the navigation: once, or over a socket whenever it changes.
func (p *Pages) countApprovals(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	frame := func(ctx context.Context) (templ.Component, error) {
		n, err := p.hub.CountToDecide(ctx, actor)
		return templ.Raw(strconv.Itoa(n)), err
	}
	if handlers.IsSocket(r) {
		return live.Serve(p.gate, w, r, actor, approvalsOnly, frame)
	}
	count, err := frame(r.Context())
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, count)
}

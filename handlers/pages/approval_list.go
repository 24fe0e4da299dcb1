package pages

import (
	"context"
	"net/http"
	"strconv"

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
		query := models.ApprovalQuery{Pending: pending, Paging: models.Paging{PageSize: approvalsPerPage, PageToken: r.URL.Query().Get("pageToken")}}
		return livePage[views.ApprovalListing]{
			load: func(ctx context.Context) (views.ApprovalListing, error) {
				page, err := p.hub.Approvals(ctx, actor, query)
				return views.ApprovalListing{Page: page, Pending: pending, Later: query.PageToken != "", Reader: actor}, err
			},
			page: views.ApprovalsPage, part: views.ApprovalResults, partID: "approval-results", watch: approvalsOnly,
		}.serve(p, w, r, actor)
	}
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

func (p *Pages) denyMany(http.ResponseWriter, *http.Request, models.Actor) error {
	return models.Errorf(models.NotFound, "there is no page at this address")
}

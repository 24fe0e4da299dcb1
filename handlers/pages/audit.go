package pages

import (
	"net/http"
	"net/url"

	"parley/models"
	"parley/views"
)

func (p *Pages) listAudit(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	address := r.URL.Query()
	listing := views.AuditListing{Filters: url.Values{}, Later: address.Get("pageToken") != ""}
	q, err := models.ParseAuditQuery(func(name string) string {
		if value := address.Get(name); value != "" {
			listing.Filters.Set(name, value)
		}
		return address.Get(name)
	})
	if q.PageToken = address.Get("pageToken"); err == nil {
		listing.Page, err = p.hub.Audit(r.Context(), actor, q)
	}
	if listing.Errors = filterErrors(err); listing.Errors != nil {
		return p.render(w, r, http.StatusBadRequest, views.Audit(listing))
	}
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.Audit(listing))
}

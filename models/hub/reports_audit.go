package hub

import (
	"cmp"
	"context"
	"iter"

	"parley/models"
)

// Audit returns a page of the audit trail, newest first, to an admin. A page
// may be short, or empty, and still have a next one.
func (h *Hub) Audit(_ context.Context, actor models.Actor, q models.AuditQuery) (page models.Page[*models.AuditEntry], err error) {
	if err := actor.Require(models.PermAdmin); err != nil {
		return page, err
	}
	if q.Identity != "" {
		if q.Identity, err = models.ParseSide("/identity", q.Identity, h.MailDomain()); err != nil {
			return page, err
		}
	}
	after, size, err := q.Bounds()
	if err := cmp.Or(q.Check(), err); err != nil {
		return page, err
	}
	return h.store.Read(context.Background()).AuditPage(q, after, size)
}

// AuditBatches reads all that a query matches, a page at a time, for as long as
// the actor stays an admin. It gives at least one batch or an error.
func (h *Hub) AuditBatches(ctx context.Context, actor models.Actor, q models.AuditQuery) iter.Seq2[[]*models.AuditEntry, error] {
	return func(yield func([]*models.AuditEntry, error) bool) {
		for q.Paging = (models.Paging{PageSize: models.MaxPageSize}); ; {
			var page models.Page[*models.AuditEntry]
			reader, err := current(h.store.Read(context.Background()), actor, h.Now())
			if err = cmp.Or(err, context.Cause(ctx)); err == nil {
				page, err = h.Audit(ctx, reader, q)
			}
			if !yield(page.Items, err) || page.NextPageToken == "" {
				return
			}
			q.PageToken = page.NextPageToken
		}
	}
}

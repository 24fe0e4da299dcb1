package hub

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"parley/models"
	"parley/models/internal/core"
)

// PreviewDenial names and sums up the approvals that match a filter and wait for the person's decision.
// among, unless it is empty, leaves out all others.
func (h *Hub) PreviewDenial(ctx context.Context, actor models.Actor, filter models.ApprovalFilter, among []string) (preview models.DenialPreview, err error) {
	q, err := h.approvalQueryOf(actor, models.ApprovalQuery{Pending: true, ToDecide: true, ApprovalFilter: filter})
	if err != nil || actor.Account.Role == models.Viewer {
		return preview, err
	}
	if len(among) > models.MaxDenial || slices.ContainsFunc(among, func(id string) bool { return !models.Storable(id) }) {
		return preview, models.Invalid("/ids", "must be the ids of at most %d requests", models.MaxDenial)
	}
	r := h.core.Read(ctx)
	ids, err := r.ApprovalIDs(actor.ApprovalScope(), q, models.MaxDenial+1, among...)
	if err != nil || len(ids) == 0 {
		return preview, err
	}
	preview.IDs, preview.More = ids[:min(len(ids), models.MaxDenial)], len(ids) > models.MaxDenial
	groups, err := r.ApprovalGroups(actor.ApprovalScope(), q, preview.IDs...)
	preview.Summary = models.SummarizeApprovals(groups)
	return preview, err
}

// DenyMany denies approvals with one reason, each as Decide would, a batch to a write. If it fails part
// of the way, the count says how many are denied, and the same denial again goes on with the rest.
func (h *Hub) DenyMany(ctx context.Context, actor models.Actor, d models.Denial) (count models.DenialCount, err error) {
	if err := actor.RequirePerson(); err != nil {
		return count, err
	}
	if actor.Account.Role == models.Viewer {
		return count, models.Errorf(models.Forbidden, "a viewer decides no approval")
	}
	d.Reason, d.IDs = strings.TrimSpace(d.Reason), slices.Compact(slices.Sorted(slices.Values(d.IDs)))
	if err := d.Check(); err != nil {
		return count, err
	}
	for done := (denialProgress{}); done.After < len(d.IDs); count.Denied = done.Denied {
		var next denialProgress
		err := h.core.Write(ctx, actor, func(w *core.Write) (err error) {
			scope := w.ScopeOf(fmt.Sprint("denial after ", done.After), d)
			next, err = core.Idempotent(w, scope, func() (denialProgress, error) { return h.denyBatch(w, d, done) })
			return err
		})
		if err != nil {
			return count, err
		}
		done = next
	}
	count.Skipped = len(d.IDs) - count.Denied
	return count, nil
}

// denialProgress is how far a denial has come. Each batch stores it as its receipt, so a repeat ends with the same count.
type denialProgress struct {
	Denied int `json:"denied"`
	// After is how many of the denial's ids are done.
	After int `json:"after"`
}

func (h *Hub) denyBatch(w *core.Write, d models.Denial, done denialProgress) (denialProgress, error) {
	_, err := changeBatch(w, d.IDs[done.After:min(done.After+batchRows, len(d.IDs))], func(w *core.Write, id string) error {
		denied, err := h.denyIfPending(w, id, d.Reason)
		if done.After++; denied {
			done.Denied++
		}
		return err
	})
	return done, err
}

// denyIfPending reads the approval afresh, since the denial of another may have ended it.
func (h *Hub) denyIfPending(w *core.Write, id, reason string) (denied bool, err error) {
	a, err := h.approvalOutline(&w.Reader, w.Actor, id)
	switch {
	case models.CodeOf(err) == models.NotFound:
		return false, nil
	case err != nil:
		return false, err
	}
	if mayDecide := w.Actor.MayDecide(a.Ask) == nil; !mayDecide || a.Status != models.Pending {
		return false, nil
	}
	if a.ExpiresAt <= w.Now {
		return false, expireApproval(w, a)
	}
	return true, endApproval(w, a, models.Denied, reason)
}

package hub

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"parley/models"
	"parley/models/internal/core"
)

// DenyMany denies approvals with one reason, each as Decide would, a batch to a write. If it fails part
// of the way, the count says how many are denied, and the same denial again goes on with the rest.
func (h *Hub) DenyMany(ctx context.Context, actor models.Actor, d models.Denial) (count models.DenialCount, err error) {
	q, err := h.approvalQueryOf(actor, models.ApprovalQuery{Pending: true, ToDecide: true, ApprovalFilter: d.Filter, UpTo: d.UpTo})
	if err != nil {
		return count, err
	}
	if actor.Account.Role == models.Viewer {
		return count, models.Errorf(models.Forbidden, "a viewer decides no approval")
	}
	d.Reason, d.IDs = strings.TrimSpace(d.Reason), slices.Compact(slices.Sorted(slices.Values(d.IDs)))
	if err := d.Check(); err != nil {
		return count, err
	}
	for done := (denialProgress{More: true}); done.More; count.Denied = done.Denied {
		var next denialProgress
		err := h.core.Write(ctx, actor, func(w *core.Write) (err error) {
			scope := w.ScopeOf(fmt.Sprint("denial after ", done.After), d)
			next, err = core.Idempotent(w, scope, func() (denialProgress, error) { return h.denyBatch(w, d, q, done) })
			return err
		})
		if err != nil {
			return count, err
		}
		done = next
	}
	count.Skipped = max(0, max(len(d.IDs), d.Count)-count.Denied)
	return count, nil
}

// denialProgress is how far a denial has come. Each batch stores it as its receipt, so a repeat ends with the same count.
type denialProgress struct {
	Denied int `json:"denied"`
	// After is how many of the denial's ids are done, or else the seq of the last approval that is.
	After int64 `json:"after"`
	More  bool  `json:"more"`
}

// denialItem is an approval to deny, and the progress's After once that is done.
type denialItem struct {
	id    string
	after int64
}

func (h *Hub) denyBatch(w *core.Write, d models.Denial, q models.ApprovalQuery, done denialProgress) (denialProgress, error) {
	items, err := nextToDeny(w, d, q, done.After)
	if err != nil {
		return done, err
	}
	more, err := changeBatch(w, items, func(w *core.Write, item denialItem) error {
		denied, err := h.denyIfPending(w, item.id, d.Reason)
		if done.After = item.after; denied {
			done.Denied++
		}
		return err
	})
	done.More = more
	return done, err
}

func nextToDeny(w *core.Write, d models.Denial, q models.ApprovalQuery, after int64) (items []denialItem, err error) {
	if len(d.IDs) > 0 {
		for n := after; n < min(after+batchRows, int64(len(d.IDs))); n++ {
			items = append(items, denialItem{d.IDs[n], n + 1})
		}
		return items, nil
	}
	page, err := w.Approvals(w.Actor.ApprovalScope(), q, models.Position{Seq: after}, batchRows)
	for _, a := range page.Items {
		items = append(items, denialItem{a.ID, a.Seq})
	}
	return items, err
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

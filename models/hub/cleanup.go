package hub

import (
	"context"
	"fmt"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// batchRows is how many records one write of a large job reads, and how many events it stops at, so that it never delays other writes for long.
const batchRows = 25

// changeAsFound changes records in turn until the write has done enough. It reports whether there may be more to change.
// find returns the next one first, given how many are done. It is called right before each change, since the end of one task changes others.
func changeAsFound[T any](w *core.Write, find func(done int) ([]T, error), change func(*core.Write, T) error) (more bool, err error) {
	enough := w.EventCount() + batchRows
	for done := range batchRows {
		found, err := find(done)
		if err != nil || len(found) == 0 {
			return false, err
		}
		if w.EventCount() >= enough {
			break
		}
		if err := change(w, found[0]); err != nil {
			return false, err
		}
	}
	return true, nil
}

// changeBatch is changeAsFound for up to batchRows records that have been read.
func changeBatch[T any](w *core.Write, records []T, change func(*core.Write, T) error) (more bool, err error) {
	return changeAsFound(w, func(done int) ([]T, error) { return records[done:], nil }, change)
}

// startCleanup does the first batch of a cleanup, and stores it for the background job if there is more.
func startCleanup(w *core.Write, kind models.CleanupKind, subject string) error {
	cleanup := &models.Cleanup{Kind: kind, Subject: subject, DueAt: w.Now}
	more, err := cleanBatch(w, cleanup)
	if err != nil || !more {
		return err
	}
	return w.SaveCleanup(cleanup)
}

func nextCleanups(r *store.Reader, _ models.Time, limit int) ([]*models.Cleanup, error) {
	return r.NextCleanups(limit)
}

// continueCleanup does the next batch of a stored cleanup.
func continueCleanup(w *core.Write, cleanup *models.Cleanup) error {
	if err := w.DeleteCleanup(cleanup); err != nil {
		return err
	}
	return startCleanup(w, cleanup.Kind, cleanup.Subject)
}

// finishCleanup does the batches that are left of a cleanup, for a caller who waits until it is done.
func (h *Hub) finishCleanup(ctx context.Context, actor models.Actor, kind models.CleanupKind, subject string) error {
	for {
		cleanup, err := h.core.Read(ctx).Cleanup(kind, subject)
		if cleanup == nil {
			return err
		}
		if err := h.core.Write(ctx, actor, func(w *core.Write) error { return continueCleanup(w, cleanup) }); err != nil {
			return err
		}
	}
}

func cleanBatch(w *core.Write, cleanup *models.Cleanup) (more bool, err error) {
	switch cleanup.Kind {
	case models.CleanupRevokedKey:
		return voidApprovalsOfKey(w, cleanup.Subject)
	case models.CleanupHeldChildren:
		return voidHeldChildren(w, cleanup.Subject)
	case models.CleanupCanceledTree:
		return cancelBelow(w, cleanup.Subject, w.OpenBelow, "A task that this one serves was cancelled, with everything that was delegated for it.")
	case models.CleanupAbandoned:
		return cancelBelow(w, cleanup.Subject, w.OpenBelowByToken, "A task that this one serves has ended without completing, so this one is no longer needed.")
	case models.CleanupBudget:
		return offerWithinBudget(w, cleanup.Subject)
	case models.CleanupRetired:
		return endHoldings(w, cleanup.Subject)
	case models.CleanupErased: // it has no batches
	}
	return false, fmt.Errorf("unknown kind of cleanup %q", cleanup.Kind)
}

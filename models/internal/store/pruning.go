package store

import (
	"context"
	"maps"
	"slices"

	"parley/models"
)

const (
	// pruneBatch is how many events one write deletes at most, so that it holds up no send.
	pruneBatch = 500
	// everyAudience names the mark of all events together. No handle can equal it.
	everyAudience = "*"
	// cursorFloor names the mark above which a restored hub gives out cursors.
	cursorFloor = "+"
)

// PruneEvents deletes a batch of the oldest events, stopping at the first that
// occurred after a time, and reports whether there may be more.
func (s *Store) PruneEvents(ctx context.Context, upTo models.Time) (more bool, err error) {
	young := func(e *models.Event) bool { return e.OccurredAt > upTo }
	oldest, err := rowsUntil(s.Read(), eventFields, young, selectEvents+" ORDER BY cursor LIMIT ?", 0, pruneBatch)
	if oldest = slices.DeleteFunc(oldest, young); len(oldest) == 0 || err != nil {
		return false, err
	}
	marks := map[string]int64{}
	for _, event := range oldest {
		marks[event.Audience], marks[everyAudience] = event.Cursor, event.Cursor
	}
	err = s.Write(ctx, func(tx *Tx) error {
		for _, audience := range slices.Sorted(maps.Keys(marks)) {
			if err := tx.mark(audience, marks[audience]); err != nil {
				return err
			}
		}
		return tx.exec("DELETE FROM events WHERE cursor <= ?", marks[everyAudience])
	})
	return len(oldest) == pruneBatch, err
}

// mark raises one of the marks in pruned_events.
func (tx *Tx) mark(name string, cursor int64) error {
	return tx.exec("INSERT INTO pruned_events (audience, cursor) VALUES (?, ?) ON CONFLICT (audience) "+
		"DO UPDATE SET cursor = excluded.cursor WHERE excluded.cursor > pruned_events.cursor", name, cursor)
}

// LastPruned returns the cursor of the newest event of a scope that was pruned, or 0.
func (r *Reader) LastPruned(scope models.Scope) (int64, error) {
	audiences := scope.Handles
	if scope.All {
		audiences = []string{everyAudience}
	}
	if len(audiences) == 0 {
		return 0, nil
	}
	among, args := amongAudiences(audiences)
	return r.number("SELECT coalesce(max(cursor), 0) FROM pruned_events WHERE "+among, args...)
}

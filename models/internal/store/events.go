package store

import (
	"context"
	"maps"
	"slices"

	"parley/models"
)

var (
	eventColumns = columnsOf[models.Event]()
	newEvents    = batchInserts(eventColumns)
)

// AddEvent stores an event and sets its cursor. Writers take turns, so cursors
// rise in commit order and leave no gaps.
func (tx *Tx) AddEvent(e *models.Event) {
	e.Cursor = tx.lastCursor + int64(len(tx.events)) + 1
	tx.insertAtCommit(newEvents, eventColumns.values(e))
	tx.events = append(tx.events, *e)
}

// Events returns, in order, the events after a cursor that are addressed to a scope.
func (r *Reader) Events(scope models.Scope, after int64, limit int) ([]*models.Event, error) {
	query, args := "cursor > ?", []any{after}
	if !scope.All {
		if len(scope.Handles) == 0 {
			return nil, nil
		}
		among, audiences := amongAudiences(scope.Handles)
		query, args = query+" AND "+among, append(args, audiences...)
	}
	return eventColumns.where(r, query+" ORDER BY cursor LIMIT ?", append(args, limit)...)
}

// amongAudiences returns the condition that a row is for one of at least one audience.
func amongAudiences(audiences []string) (condition string, args []any) {
	for _, audience := range audiences {
		args = append(args, audience)
	}
	return "audience IN " + placeholders(len(audiences)), args
}

// TaskEvents returns, in order, a task's events after a cursor, to either side.
func (r *Reader) TaskEvents(taskSeq, after int64, limit int) ([]*models.Event, error) {
	return eventColumns.where(r, "cursor > ? AND task_seq = ? ORDER BY cursor LIMIT ?", after, taskSeq, limit)
}

// LastCursor returns the cursor that the next event will follow, even when the newest was pruned, or 0.
func (r *Reader) LastCursor() (int64, error) { return r.number(selectLastCursor) }

const selectLastCursor = `SELECT coalesce(max(cursor), 0) FROM (SELECT max(cursor) AS cursor FROM events
	UNION ALL SELECT cursor FROM pruned_events WHERE audience = '` + everyAudience + "' OR audience = '" + cursorFloor + "') AS ends"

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
	r, everyone := s.Read(ctx), models.Scope{All: true}
	// Mostly there is nothing to prune, and a server would send the whole batch however little of it was read.
	if event, err := first(r.Events(everyone, 0, 1)); event == nil || young(event) {
		return false, err
	}
	oldest, err := r.Events(everyone, 0, pruneBatch)
	if err != nil {
		return false, err
	}
	if end := slices.IndexFunc(oldest, young); end >= 0 {
		oldest = oldest[:end]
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

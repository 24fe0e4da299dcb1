package store

import (
	"parley/models"
)

const (
	eventColumns = "id, type, occurred_at, audience, task_seq, revision, task_id, context_id, state, requester, worker, handle, approval_id, status"
	selectEvents = "SELECT cursor, " + eventColumns + " FROM events WHERE cursor > ?"
)

var eventLedger = newLedger("events", "cursor, "+eventColumns)

func eventFields(e *models.Event) []any {
	d := &e.Data
	return []any{&e.Cursor, &e.ID, &e.Type, &e.OccurredAt, &e.Audience, &e.TaskSeq, &e.Revision, &d.TaskID, &d.ContextID, &d.State, &d.Requester, &d.Worker, &d.Handle, &d.ApprovalID, &d.Status}
}

// AddEvent stores an event and sets its cursor. Writers take turns, so cursors
// rise in commit order and leave no gaps.
func (tx *Tx) AddEvent(e *models.Event) error {
	if tx.lastCursor == nil {
		cursor, err := tx.LastCursor()
		if err != nil {
			return err
		}
		tx.lastCursor = &cursor
	}
	d := &e.Data
	e.Cursor = *tx.lastCursor + int64(len(tx.events)) + 1
	tx.enter(eventLedger, e.Cursor, e.ID, string(e.Type), int64(e.OccurredAt), e.Audience, e.TaskSeq, e.Revision,
		d.TaskID, d.ContextID, string(d.State), d.Requester, d.Worker, d.Handle, d.ApprovalID, string(d.Status))
	tx.events = append(tx.events, *e)
	return nil
}

// Events returns, in order, the events after a cursor that are addressed to a scope.
func (r *Reader) Events(scope models.Scope, after int64, limit int) ([]*models.Event, error) {
	query, args := selectEvents, []any{after}
	if !scope.All {
		if len(scope.Handles) == 0 {
			return nil, nil
		}
		among, audiences := amongAudiences(scope.Handles)
		query, args = query+" AND "+among, append(args, audiences...)
	}
	return rows(r, eventFields, query+" ORDER BY cursor LIMIT ?", append(args, limit)...)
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
	return rows(r, eventFields, selectEvents+" AND task_seq = ? ORDER BY cursor LIMIT ?", after, taskSeq, limit)
}

// LastCursor returns the cursor that the next event will follow, even when the newest was pruned, or 0.
func (r *Reader) LastCursor() (int64, error) {
	return r.number(`SELECT coalesce(max(cursor), 0) FROM (SELECT max(cursor) AS cursor FROM events
		UNION ALL SELECT cursor FROM pruned_events WHERE audience = ? OR audience = ?) AS ends`, everyAudience, cursorFloor)
}

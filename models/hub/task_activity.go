package hub

import (
	"cmp"
	"context"
	"time"

	"parley/models"
	"parley/models/internal/core"
)

// addWork stores the activity and usage of an update as part of this revision.
func (e *edit) addWork(in *models.UpdateInput) error {
	for _, entry := range models.MergeActivity(in.Activity) {
		if err := e.saveActivity(entry); err != nil {
			return err
		}
	}
	if in.Usage == (models.Usage{}) {
		return nil
	}
	e.Usage = e.Usage.Plus(in.Usage)
	if in.Usage.Cost != "" {
		if err := e.w.AddToAncestors(e.Task, 0, in.Usage.Cost); err != nil {
			return err
		}
	}
	return e.w.AddUsage(models.HourlyUsage{Hour: e.w.Now.Truncate(time.Hour), Worker: e.Worker, Usage: in.Usage})
}

func (e *edit) saveActivity(entry models.Activity) error {
	earlier, err := e.w.ActivityByID(e.ID, entry.ID)
	if err != nil {
		return err
	}
	replaced := 0
	if earlier != nil {
		if err := earlier.Decode(); err != nil {
			return err
		}
		entry, replaced = earlier.Updated(entry), earlier.Size
	}
	record, err := entry.Record(e.Seq, e.w.Now)
	if err != nil {
		return err
	}
	if err := e.GrowActivity(record.Size-replaced, e.w.Core.Limits()); err != nil {
		return err
	}
	return e.w.SaveActivity(e.ID, record)
}

// saveWork stores, in a revision of their own, the activity and usage of an update whose other members go another way.
// Activity makes no event, so a page on another hub of the same database shows it only at its next timed refresh.
func saveWork(w *core.Write, task *models.Task, in *models.UpdateInput) error {
	if !in.ReportsWork() {
		return nil
	}
	e := newEdit(w, task)
	if err := e.addWork(in); err != nil {
		return err
	}
	return e.save()
}

// ActivityPage is some of a task's activity, oldest first.
type ActivityPage struct {
	Activity      []models.Activity `json:"activity"`
	NextPageToken string            `json:"nextPageToken"`
}

// activityPageRows is the most entries in a page that was given no size.
const activityPageRows = 10_000

// Activity returns a task's activity to its worker's side. A page also ends once it holds excerptBytes.
func (h *Hub) Activity(ctx context.Context, actor models.Actor, taskID string, paging models.Paging) (*ActivityPage, error) {
	after, _, err := paging.Bounds()
	if err != nil {
		return nil, err
	}
	task, err := h.findOwnWork(ctx, actor, taskID)
	if err != nil {
		return nil, err
	}
	if err := h.reserve(ctx, actor, min(task.ActivitySize, excerptBytes+h.Limits().BodyBytes)); err != nil {
		return nil, err
	}
	r, bound := h.core.Read(ctx), &models.Bound{Rows: cmp.Or(paging.PageSize, activityPageRows), Bytes: excerptBytes}
	records, err := decodeActivity(r.ActivityAfter(task.Seq, after.Seq, bound))
	if err != nil {
		return nil, err
	}
	page := &ActivityPage{Activity: make([]models.Activity, len(records))}
	for n, record := range records {
		page.Activity[n], after.Seq = record.Activity, record.Seq
	}
	if !bound.Spent() {
		return page, nil
	}
	newest, err := r.LatestActivity(task.Seq, models.ActivityQuery{Limit: 1})
	if len(newest) > 0 && newest[0].Seq > after.Seq {
		page.NextPageToken = after.Token()
	}
	return page, err
}

// LatestActivity returns, oldest first, the last entries of a task's activity that a query allows.
func (h *Hub) LatestActivity(ctx context.Context, actor models.Actor, taskID string, q models.ActivityQuery) ([]*models.ActivityRecord, error) {
	task, err := h.findOwnWork(ctx, actor, taskID)
	if err != nil {
		return nil, err
	}
	if err := h.reserve(ctx, actor, min(task.ActivitySize, int64(q.Limit)*int64(q.Largest))); err != nil {
		return nil, err
	}
	return decodeActivity(h.core.Read(ctx).LatestActivity(task.Seq, q))
}

// TaskActions lists, oldest first and without their content, up to a page of the actions that a task's worker
// asked for after one time and by another. If that is 0 the list has no end, and has the pending ones however old.
func (h *Hub) TaskActions(ctx context.Context, actor models.Actor, taskID string, after, until models.Time) ([]*models.Approval, error) {
	task, err := h.findOwnWork(ctx, actor, taskID)
	if err != nil {
		return nil, err
	}
	return h.core.Read(ctx).TaskActions(task.ID, after, until, models.MaxPageSize)
}

// findOwnWork returns a task whose activity the actor may read.
func (h *Hub) findOwnWork(ctx context.Context, actor models.Actor, taskID string) (*models.Task, error) {
	task, err := h.core.FindTask(h.core.Read(ctx), actor, models.PermRead, taskID, "")
	if err != nil {
		return nil, err
	}
	if !actor.SeesWorkOf(task.Worker) {
		return nil, models.Errorf(models.Forbidden, "a task's activity is for its worker, %s, and the people assigned to it", task.Worker)
	}
	return task, nil
}

func decodeActivity(records []*models.ActivityRecord, err error) ([]*models.ActivityRecord, error) {
	for _, record := range records {
		err = cmp.Or(err, record.Decode())
	}
	return records, err
}

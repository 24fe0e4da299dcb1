package hub

import (
	"context"
	"time"

	"parley/models"
)

// indexingTime is how long the job or a search goes on starting batches of the search index.
const indexingTime = 100 * time.Millisecond

// catchUpIndex indexes what was written since last time, and reports whether some had to be left.
func (h *Hub) catchUpIndex(ctx context.Context) (behind bool, err error) {
	for start := time.Now(); ; { // a budget of real time, whatever the hub's clock says
		h.indexing.Lock()
		behind, err = h.core.Store.IndexBatch(ctx)
		h.indexing.Unlock()
		if !behind || err != nil || time.Since(start) >= indexingTime {
			return behind, err
		}
	}
}

// busyWrites is how many writes, between two runs of the job, must have queued behind others for the hub to count as busy.
const busyWrites = 100

// indexUnlessBusy is the job that fills the index. It does nothing while agents keep the writer busy. A search catches up regardless.
func (h *Hub) indexUnlessBusy(ctx context.Context) error {
	if h.core.Store.Contention() >= busyWrites {
		return nil
	}
	_, err := h.catchUpIndex(ctx)
	return err
}

// search fills a list with the tasks that a query's Search finds.
func (h *Hub) search(ctx context.Context, actor models.Actor, list *TaskList, scope models.Scope, q models.TaskQuery, after models.Position, content models.Content) error {
	behind, err := h.catchUpIndex(ctx)
	if err != nil && !h.core.Store.Unavailable(err) { // a full disk need not stop a search
		return err
	}
	list.Behind = behind || err != nil
	page, err := h.core.Read(ctx).Search(scope, q, after, list.PageSize)
	if err != nil {
		return err
	}
	return h.fillList(ctx, actor, list, page, content)
}

package hub

import (
	"cmp"
	"context"
	"strings"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/taskview"
)

// TaskRequest asks for one task.
type TaskRequest struct {
	ID string
	// Worker, when given, must be the task's worker.
	Worker string
	// Agent, when given, must be on one side of the task.
	Agent   string
	Content models.Content
	// WaitSeconds holds the answer until the task is final or interrupted, for at most that long.
	WaitSeconds float64
}

// Task returns a task that the actor can see.
func (h *Hub) Task(ctx context.Context, actor models.Actor, request TaskRequest) (*models.TaskView, error) {
	task, err := h.core.FindTask(h.core.Read(ctx), actor, models.PermRead, request.ID, request.Worker)
	if err != nil {
		return nil, err
	}
	if err := h.checkSide(request, task); err != nil {
		return nil, err
	}
	if request.WaitSeconds != 0 {
		deadline, err := waitDeadline(request.WaitSeconds)
		if err != nil {
			return nil, err
		}
		connection, err := h.core.Connect(actor)
		if err != nil {
			return nil, err
		}
		defer connection.Close()
		if task, err = h.await(ctx, actor, connection, task, deadline, nil); err != nil {
			return nil, err
		}
	}
	return h.reply(ctx, actor, task, request.Content)
}

// TaskToEncode returns one of a worker's tasks as it is now, to a caller that only sends it on, so the view has no Record.
// Unless the task is large enough to need memory reserved, it takes one query.
func (h *Hub) TaskToEncode(ctx context.Context, actor models.Actor, worker, id string, content models.Content) (view *models.TaskView, err error) {
	task, snapshot, err := h.core.FindTaskToShow(h.core.Read(ctx), actor, id, worker, SmallContent)
	if err != nil {
		return nil, err
	}
	if snapshot == nil {
		view, err = h.reply(ctx, actor, task, content)
	} else {
		view, err = taskview.DecodeFor(ctx, h.core, actor, snapshot, content)
	}
	if err != nil {
		return nil, err
	}
	view.Record = nil
	return view, nil
}

// checkSide refuses a task that does not have the request's Agent on one side.
func (h *Hub) checkSide(request TaskRequest, task *models.Task) error {
	if request.Agent == "" {
		return nil
	}
	agent, err := models.ParseSide("/handle", request.Agent, h.MailDomain())
	if err == nil && agent != task.Worker && agent != task.Requester {
		return models.UnknownTask(request.ID)
	}
	return err
}

// ListRequest asks for a page of tasks.
type ListRequest struct {
	models.TaskQuery
	// Content is loaded for each task. A page with content ends early once it
	// holds as much as one task may.
	Content models.Content
	// Count asks for the number of tasks on all pages. A search is never counted.
	Count bool
	// KnownHandle refuses a Worker or Agent that is no identity, so that a misspelling does not look like an empty list.
	KnownHandle bool
}

// TaskList is a page of tasks, newest status first.
type TaskList struct {
	models.Page[*models.TaskView]
	PageSize int
	Total    int64
	// Behind says that a search may have missed the newest content, which is still being indexed.
	Behind bool
}

// Tasks lists the tasks that the actor can see. A caller without a key lists nothing.
func (h *Hub) Tasks(ctx context.Context, actor models.Actor, request ListRequest) (*TaskList, error) {
	scope, err := actor.Scope(models.PermRead)
	if err != nil {
		return nil, err
	}
	return h.tasksIn(ctx, actor, scope, request)
}

// AllTasks is Tasks for the tasks of every identity. It takes an admin.
func (h *Hub) AllTasks(ctx context.Context, actor models.Actor, request ListRequest) (*TaskList, error) {
	if err := actor.Require(models.PermAdmin); err != nil {
		return nil, err
	}
	return h.tasksIn(ctx, actor, models.Scope{All: true}, request)
}

func (h *Hub) tasksIn(ctx context.Context, actor models.Actor, scope models.Scope, request ListRequest) (*TaskList, error) {
	r, q := h.core.Read(ctx), request.TaskQuery
	after, size, err := h.checkQuery(&q)
	if err != nil {
		return nil, err
	}
	q.ParentID = cmp.Or(q.ParentID, scope.ParentID)
	list := &TaskList{PageSize: size, Page: models.Page[*models.TaskView]{Items: []*models.TaskView{}}}
	if actor.IsAnonymous() {
		return list, core.CheckServesAnonymous(r, actor, q.Worker)
	}
	if handle := cmp.Or(q.Worker, q.Agent); request.KnownHandle && handle != "" && models.IsHandle(handle) {
		if _, err := h.core.FindIdentity(r, handle); err != nil {
			return nil, err
		}
	}
	if !scope.All && actor.Kind() == models.ActorKey && q.Role == models.PartyWorker && q.State == models.Submitted && actor.Key.Has(models.PermUpdate) {
		h.core.SeeWorker(actor, scope.Handles[0]) // a worker that polls its mailbox
	}
	if q.Search != "" {
		return list, h.search(ctx, actor, list, scope, q, after, request.Content)
	}
	page, err := r.Tasks(scope, q, after, size)
	if err != nil {
		return nil, err
	}
	if err := h.fillList(ctx, actor, list, page, request.Content); err != nil {
		return nil, err
	}
	if actor.Kind() == models.ActorPerson { // a person's list says whom each task waits for
		if err := h.AddStanding(ctx, actor, list.Items...); err != nil {
			return nil, err
		}
	}
	if request.Count {
		list.Total, err = r.CountTasks(scope, q)
	}
	return list, err
}

func (h *Hub) checkQuery(q *models.TaskQuery) (after models.Position, size int, err error) {
	for pointer, handle := range map[string]*string{"/worker": &q.Worker, "/requester": &q.Requester, "/agent": &q.Agent} {
		if *handle != "" {
			if *handle, err = models.ParseSide(pointer, *handle, h.MailDomain()); err != nil {
				return after, 0, err
			}
		}
	}
	q.Search = strings.TrimSpace(q.Search)
	if err := q.Check(); err != nil {
		return after, 0, err
	}
	return q.Bounds()
}

// cutPage ends a page once it holds as much as one task may, and returns what it then holds.
func (h *Hub) cutPage(page *models.Page[*models.Task]) (size int64) {
	for n, task := range page.Items {
		if n > 0 && size+task.Size > h.Limits().TaskBytes {
			page.Items, page.NextPageToken = page.Items[:n], page.Items[n-1].Position().Token()
			break
		}
		size += task.Size
	}
	return size
}

func (h *Hub) fillList(ctx context.Context, actor models.Actor, list *TaskList, page models.Page[*models.Task], content models.Content) error {
	if content != (models.Content{}) {
		if err := h.reserve(ctx, actor, h.cutPage(&page)); err != nil {
			return err
		}
	}
	list.NextPageToken = page.NextPageToken
	for _, task := range page.Items {
		view, err := taskview.LoadFor(ctx, h.core, actor, task, content)
		if err != nil {
			return err
		}
		if content.Artifacts && view.Artifacts == nil {
			view.Artifacts = []models.Artifact{}
		}
		list.Items = append(list.Items, view)
	}
	return nil
}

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

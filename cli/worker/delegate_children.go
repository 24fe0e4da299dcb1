package worker

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"parley/cli/client"
	"parley/models"
)

// children are a task's children by id, each with its status and no other content.
type children map[string]*models.TaskView

// sorted returns the children in the order of their ids, which begin with the time of sending.
func (c children) sorted() (all []*models.TaskView) {
	for _, id := range slices.Sorted(maps.Keys(c)) {
		all = append(all, c[id])
	}
	return all
}

func (c children) matching(keep func(*models.TaskView) bool) children {
	kept := maps.Clone(c)
	maps.DeleteFunc(kept, func(_ string, child *models.TaskView) bool { return !keep(child) })
	return kept
}

func (c children) any(holds func(*models.TaskView) bool) bool { return len(c.matching(holds)) > 0 }

func (c children) hasEnded(id string) bool { return c[id] != nil && c[id].Status.State.Final() }

func isUnfinished(child *models.TaskView) bool { return !child.Status.State.Final() }

func asks(child *models.TaskView) bool { return child.Metadata.WaitingFor == models.PartyRequester }

// statusMark stands for a task's state and what was said with it. Two questions have different marks, even in the same words.
func statusMark(task *models.TaskView) string {
	return shortDigest(string(task.Status.State), task.Status.Timestamp.String(), valueOf(task.Status.Message).MessageID)
}

// children lists all of the task's children. The list has the latest status first, so one that changes between
// two pages moves to the front and is missed. The front is therefore read again, until it has nothing new.
func (d *delegator) children(ctx context.Context) (children, error) {
	all := children{}
	for since := models.Time(0); ; {
		known := len(all)
		newest, pages, err := d.readChildren(ctx, since, all)
		if err != nil || pages == 1 || len(all) == known {
			return all, err
		}
		since = newest
	}
}

// readChildren adds the children whose status is no older than a time, and returns the time of the newest.
func (d *delegator) readChildren(ctx context.Context, since models.Time, into children) (newest models.Time, pages int, err error) {
	query := url.Values{"parentTaskId": {d.job.id}, "pageSize": {strconv.Itoa(models.MaxPageSize)}}
	for more := true; more; pages++ {
		var page taskPage
		if err := d.job.readWithToken(ctx, "/v1/a2a/tasks", query, &page); err != nil {
			return 0, 0, err
		}
		more = page.Next != ""
		for _, child := range page.Tasks {
			into[child.ID], newest = child, max(newest, child.Status.Timestamp)
			more = more && child.Status.Timestamp >= since
		}
		query.Set("pageToken", page.Next)
	}
	return newest, pages, nil
}

// readChild reads a child with all its content.
func (j *job) readChild(ctx context.Context, id string) (*models.TaskView, error) {
	var answer struct {
		Task models.TaskView `json:"task"`
	}
	err := j.readWithToken(ctx, "/v1/a2a/tasks/"+id, nil, &answer)
	return &answer.Task, err
}

// withToken returns a client that has the lease's token, and so sees the task's children and nothing else.
func (j *job) withToken() *client.Client { return &client.Client{URL: j.Hub.URL, Key: j.lease.Token} }

// readWithToken is Worker.read with the lease's token.
func (j *job) readWithToken(ctx context.Context, path string, query url.Values, into any) error {
	return lostIfUnauthenticated(j.withToken().DoRetrying(ctx, j.retry(), client.Request{Method: http.MethodGet, Path: path, Query: query}, into))
}

// lostIfUnauthenticated is for the error of a call with the token, which ends with the lease.
func lostIfUnauthenticated(err error) error {
	if models.CodeOf(err) == models.Unauthenticated {
		return fmt.Errorf("%w: its token has ended", errLost)
	}
	return err
}

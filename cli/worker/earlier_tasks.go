package worker

import (
	"context"
	"net/url"
	"slices"

	"parley/models"
)

type taskPage struct {
	Tasks []*models.TaskView `json:"tasks"`
	Next  string             `json:"nextPageToken"`
}

// earlierTasks returns the ids of the conversation's latest tasks that have ended or asked a question, oldest first.
func (j *job) earlierTasks(ctx context.Context, limit int) (ids []string, err error) {
	requester, conversation := j.task.Metadata.Requester, conversationOf(j.task)
	if requester == models.Anonymous {
		return nil, nil
	}
	query := url.Values{"role": {string(models.PartyWorker)}, "agent": {requester}, "contextId": {j.task.ContextID}}
	for more := true; more && len(ids) < limit; {
		var page taskPage
		err := j.read(ctx, "/v1/a2a/tasks", query, &page)
		if models.CodeOf(err) == models.Forbidden {
			j.log.Warn("the key may not read tasks, so the conversation's earlier ones are left out")
			return nil, nil
		}
		if err != nil {
			return nil, err
		}
		for _, other := range page.Tasks { // the latest is first
			if state := other.Status.State; other.ID != j.id && conversationOf(other) == conversation && (state.Final() || state.Interrupted()) {
				ids = append(ids, other.ID)
			}
		}
		more = page.Next != ""
		query.Set("pageToken", page.Next)
	}
	ids = ids[:min(len(ids), limit)]
	slices.Reverse(ids)
	return ids, nil
}

// readEarlierTasks passes each of some tasks, whole, to use. It skips one that has been deleted since it was listed.
func (j *job) readEarlierTasks(ctx context.Context, ids []string, use func(*models.TaskView) error) error {
	for _, id := range ids {
		task, err := j.readTask(ctx, id, nil)
		if models.CodeOf(err) == models.NotFound {
			continue
		}
		if err != nil {
			return err
		}
		if err := use(task); err != nil {
			return err
		}
	}
	return nil
}

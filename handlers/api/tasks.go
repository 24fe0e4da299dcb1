package api

import (
	"context"
	"io"
	"net/http"
	"strings"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
)

type taskReply struct {
	Task     *models.TaskView `json:"task"`
	Standing *models.Standing `json:"standing,omitzero"`
	// Appended has each artifact's Appended by its id, for a caller who asks.
	Appended map[string][]int `json:"appended,omitempty"`
}

type tasksReply struct {
	Tasks         []*models.TaskView `json:"tasks"`
	NextPageToken string             `json:"nextPageToken"`
	Indexing      bool               `json:"indexing,omitzero"`
}

func listTasks(c *call) error {
	request := listRequest(c.query)
	request.Role = models.Party(strings.ToLower(c.query.Text("role")))
	return replyWithTasks(c, c.hub.Tasks, request)
}

func listAllTasks(c *call) error {
	request := listRequest(c.query)
	request.Requester, request.Worker = c.query.Text("requester"), c.query.Text("worker")
	return replyWithTasks(c, c.hub.AllTasks, request)
}

// listRequest reads the parameters that both lists of tasks take.
func listRequest(q *handlers.Query) hub.ListRequest {
	return hub.ListRequest{
		TaskQuery: models.TaskQuery{
			Agent: q.Text("agent"), State: q.State("state"),
			ContextID: q.Text("contextId"), MessageID: q.Text("messageId"), ParentID: q.Text("parentTaskId"), Search: q.Text("q"), Paging: q.Paging(),
		},
		Content: models.Content{History: q.Int("historyLength"), Artifacts: q.Bool("includeArtifacts"), Status: true},
	}
}

func replyWithTasks(c *call, find func(context.Context, models.Actor, hub.ListRequest) (*hub.TaskList, error), request hub.ListRequest) error {
	if err := c.query.Err(); err != nil {
		return err
	}
	list, err := find(c.ctx, c.actor, request)
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, tasksReply{list.Items, list.NextPageToken, list.Behind}, nil)
}

func getTask(c *call) error {
	q := c.query
	request := hub.TaskRequest{ID: c.param("id"), Content: models.WholeTask(q.Count("historyLength")), WaitSeconds: float64(q.Int("waitSeconds"))}
	includeAppended := q.Bool("includeAppended")
	format := strings.ToLower(strings.TrimSpace(q.Text("format")))
	if format != "" && format != "json" && format != "prompt" {
		q.Fail(models.Invalid("/format", "must be json or prompt"))
	}
	if err := q.Err(); err != nil {
		return err
	}
	task, err := c.hub.Task(c.ctx, c.actor, request)
	if err != nil {
		return err
	}
	if err := c.hub.AddStanding(c.ctx, c.actor, task); err != nil {
		return err
	}
	if format == "prompt" {
		return writePrompt(c.w, task)
	}
	reply := taskReply{Task: task, Standing: task.Standing, Appended: map[string][]int{}}
	for _, artifact := range task.Artifacts {
		if includeAppended && artifact.Appended != nil {
			reply.Appended[artifact.ArtifactID] = artifact.Appended
		}
	}
	return c.reply(http.StatusOK, reply, nil)
}

// writePrompt answers with a task as fenced text for a language model.
func writePrompt(w http.ResponseWriter, task *models.TaskView) error {
	text, err := models.Prompt("Task "+task.ID+" is "+string(task.Status.State)+".", taskReply{Task: task, Standing: task.Standing})
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = io.WriteString(w, text) // the caller has gone; there is nobody to tell
	return nil
}

func updateTask(c *call) error {
	var in models.UpdateInput
	if err := c.decode("task-update", &in); err != nil {
		return err
	}
	in.TaskID = c.param("id")
	updated, err := c.hub.Update(c.ctx, c.actor, in)
	return c.reply(http.StatusOK, updated, err)
}

func listActivity(c *call) error {
	paging := c.query.Paging()
	if err := c.query.Err(); err != nil {
		return err
	}
	page, err := c.hub.Activity(c.ctx, c.actor, c.param("id"), paging)
	return c.reply(http.StatusOK, page, err)
}

func cancelTask(c *call) error {
	var in models.CancelInput
	if err := c.decode("task-cancel", &in); err != nil {
		return err
	}
	in.TaskID = c.param("id")
	task, err := c.hub.Cancel(c.ctx, c.actor, in)
	return c.reply(http.StatusOK, taskReply{Task: task}, err)
}

func eraseTask(c *call) error {
	if err := c.decode("task-erase", &struct{}{}); err != nil {
		return err
	}
	erased, err := c.hub.Erase(c.ctx, c.actor, c.param("id"))
	return c.reply(http.StatusOK, erased, err)
}

func claim(c *call) error {
	var in hub.ClaimInput
	if err := c.decode("claim", &in); err != nil {
		return err
	}
	claimed, err := c.hub.Claim(c.ctx, c.actor, in)
	if claimed == nil && err == nil {
		c.w.WriteHeader(http.StatusNoContent)
		return nil
	}
	return c.reply(http.StatusOK, claimed, err)
}

func renew(c *call) error {
	if err := c.decode("renew", &struct{}{}); err != nil {
		return err
	}
	renewed, err := c.hub.Renew(c.ctx, c.actor, c.param("leaseId"))
	return c.reply(http.StatusOK, renewed, err)
}

func release(c *call) error {
	var in models.ReleaseInput
	if err := c.decode("release", &in); err != nil {
		return err
	}
	task, err := c.hub.Release(c.ctx, c.actor, c.param("leaseId"), in)
	return c.reply(http.StatusOK, taskReply{Task: task}, err)
}

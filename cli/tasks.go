package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"parley/cli/client"
	"parley/cli/steps"
	"parley/models"
)

type tasksCommand struct {
	Sent     bool        `xor:"side" help:"Only tasks that this identity sent."`
	Received bool        `xor:"side" help:"Only tasks that it received."`
	Agent    string      `placeholder:"HANDLE" help:"Only tasks with this agent."`
	State    string      `placeholder:"STATE" help:"Only tasks in this state, such as working or input-required."`
	Context  string      `placeholder:"ID" help:"Only tasks of this conversation."`
	Parent   string      `placeholder:"ID" help:"Only the tasks that this identity sent for that task."`
	Search   string      `placeholder:"WORDS" help:"Only tasks that contain these words."`
	Limit    uint16      `default:"20" help:"How many to list, latest first. 0 lists all."`
	Remote   remoteFlags `embed:""`
	Output   outputFlags `embed:""`
}

type taskList struct {
	Tasks         []*models.TaskView `json:"tasks"`
	NextPageToken string             `json:"nextPageToken"`
}

func (c *tasksCommand) Run(ctx context.Context, console Console) error {
	remote, err := c.Remote.client()
	if err != nil {
		return err
	}
	list, err := c.list(ctx, console, remote)
	if err != nil {
		return err
	}
	rows := [][]string{{"TASK", "STATE", "FROM", "TO", "UPDATED", "LAST MESSAGE"}}
	for _, task := range list.Tasks {
		last := "-"
		if n := len(task.History); n > 0 {
			last = models.Shorten(models.Preview(task.History[n-1].Parts), 50)
		}
		rows = append(rows, []string{task.ID, stateOf(task), task.Metadata.Requester, task.Metadata.Worker, localTime(task.Status.Timestamp), last})
	}
	text := table(rows...)
	if len(list.Tasks) == 0 {
		text = "No tasks."
	}
	if err = c.Output.print(console, list, text); err == nil && list.NextPageToken != "" {
		console.notef("There are more; raise --limit, or list all with --limit 0.")
	}
	return err
}

func (c *tasksCommand) list(ctx context.Context, console Console, remote *client.Client) (list taskList, err error) {
	query := url.Values{"agent": {c.Agent}, "state": {c.State}, "contextId": {c.Context}, "q": {c.Search}, "historyLength": {"1"}}
	if c.Parent != "" {
		query.Set("parentTaskId", c.Parent)
	}
	if c.Sent {
		query.Set("role", string(models.PartyRequester))
	} else if c.Received {
		query.Set("role", string(models.PartyWorker))
	}
	for {
		size := models.MaxPageSize
		if c.Limit > 0 {
			size = min(size, int(c.Limit)-len(list.Tasks))
		}
		query.Set("pageSize", strconv.Itoa(size))
		query.Set("pageToken", list.NextPageToken)
		var page taskList
		if err := call(ctx, console, remote, client.Request{Method: "GET", Path: "/v1/a2a/tasks", Query: query}, &page); err != nil {
			return list, err
		}
		list = taskList{append(list.Tasks, page.Tasks...), page.NextPageToken}
		if list.NextPageToken == "" || c.Limit > 0 && len(list.Tasks) >= int(c.Limit) {
			return list, nil
		}
	}
}

func stateOf(task *models.TaskView) string {
	if task.Metadata.WaitingFor == models.PartyApproval {
		return task.Status.State.Short() + " (held)"
	}
	return task.Status.State.Short()
}

type taskCommand struct {
	ID     string      `arg:"" help:"The task's id."`
	Wait   bool        `help:"Wait until the task ends or asks a question, and print only the result."`
	Result bool        `help:"Print only the result if there is one by now, and otherwise exit with 6."`
	Save   saveFlags   `embed:""`
	Remote remoteFlags `embed:""`
	Output outputFlags `embed:""`
}

// fetchTask reads a task that a person named.
func fetchTask(ctx context.Context, console Console, remote *client.Client, id string) (*taskReply, error) {
	if strings.Trim(id, " .") == "" {
		return nil, errors.New(`the task's id is empty; "parley tasks" lists them`)
	}
	var reply taskReply
	return &reply, call(ctx, console, remote, taskRequest(id, 0), &reply)
}

func (c *taskCommand) Run(ctx context.Context, console Console) error {
	remote, err := c.Remote.client()
	if err != nil {
		return err
	}
	if c.Wait && c.Result {
		return errWaitAndResult
	}
	reply, err := fetchTask(ctx, console, remote, c.ID)
	if err != nil {
		return err
	}
	if c.Wait {
		if reply, err = awaitTask(ctx, console, remote, reply.Task.ID); err != nil {
			return err
		}
	}
	if c.Wait || c.Result {
		return printResult(console, c.Output, c.Save, reply)
	}
	if err := c.Output.print(console, reply, describeTask(reply)); err != nil {
		return err
	}
	parts := artifactParts(reply.Task)
	for _, message := range reply.Task.History {
		parts = append(parts, message.Parts...)
	}
	return c.Save.save(console, parts)
}

func summarizeTask(reply *taskReply) string {
	task := reply.Task
	_, waits := reply.waitReason()
	return table(
		[]string{"Task", task.ID},
		[]string{"State", stateOf(task)},
		[]string{"Waiting", waits},
		[]string{"Approval", task.Metadata.ApprovalURL},
		[]string{"From", task.Metadata.Requester},
		[]string{"To", task.Metadata.Worker},
		[]string{"Skill", task.Metadata.Skill},
		[]string{"Signed by", task.Metadata.By},
		[]string{"Context", task.ContextID},
		[]string{"Updated", localTime(task.Status.Timestamp)},
	)
}

func describeTask(reply *taskReply) string {
	task, sections := reply.Task, []string{summarizeTask(reply)}
	add := func(title string, parts []models.Part) {
		sections = append(sections, title+":\n"+indent("  | ", describeParts(parts)))
	}
	status := task.Status.Message
	for _, message := range task.History {
		author := task.Metadata.Requester
		if message.Role == models.RoleAgent {
			author = task.Metadata.Worker
		}
		add(author, message.Parts)
		if status != nil && status.MessageID == message.MessageID {
			status = nil
		}
	}
	if status != nil {
		add("Status", status.Parts)
	}
	if question := task.Question(); question != nil {
		add("How to answer", []models.Part{models.TextPart(describeQuestion(question))})
	}
	for _, artifact := range task.Artifacts {
		add("Artifact "+cmp.Or(artifact.Name, artifact.ArtifactID), artifact.JoinedParts())
	}
	return strings.Join(sections, "\n\n")
}

type cancelCommand struct {
	ID      string       `arg:"" help:"The task's id."`
	Tree    bool         `help:"Also cancel every task that was delegated for it."`
	Confirm confirmFlags `embed:""`
	Remote  remoteFlags  `embed:""`
	Output  outputFlags  `embed:""`
}

func (c *cancelCommand) Run(ctx context.Context, console Console) error {
	remote, err := c.Remote.client()
	if err != nil {
		return err
	}
	reply, err := fetchTask(ctx, console, remote, c.ID)
	if err != nil {
		return err
	}
	restated, question := summarizeTask(reply), "Cancel it?"
	if history := reply.Task.History; len(history) > 0 {
		restated += "\n" + indent("  | ", models.Preview(history[0].Parts))
	}
	if c.Tree {
		question = "Cancel it, and every task delegated for it?"
	}
	if err := c.Confirm.confirm(ctx, console, restated, question); err != nil {
		return err
	}
	var canceled taskReply
	err = call(ctx, console, remote, client.Request{
		Method: "POST", Path: taskPath(c.ID) + "/cancel", IdempotencyKey: newID("cancel"),
		Body: struct {
			Tree bool `json:"tree"`
		}{c.Tree},
	}, &canceled)
	switch {
	case pendingApproval(err) != nil:
		steps.NotesOfThisRun().Write(reply.Task.ID, steps.Unfinished)
		return exitError{exitHeld, err}
	case inDoubt(err):
		return fmt.Errorf("%w\nThe task may have been canceled. It is safe to cancel it again", err)
	case err != nil:
		return err
	}
	return c.Output.print(console, canceled, "Canceled "+canceled.Task.ID+".")
}

package mcptools

import (
	"parley/models"
	"parley/models/hub"
)

type meResult struct {
	*hub.Me
	guidance
}

type meArguments struct {
	caller
	reading
}

func me(c *call, _ meArguments) (result, error) {
	self, err := c.hub.Me(c.ctx, c.actor)
	if err != nil {
		return nil, err
	}
	return meResult{self, afterMe(self)}, nil
}

type searchArguments struct {
	caller
	reading
	models.Paging
	Query string `json:"query"`
	Tag   string `json:"tag"`
}

type agentsResult struct {
	Agents        []models.Agent `json:"agents"`
	NextPageToken string         `json:"nextPageToken"`
	guidance
}

func searchAgents(c *call, in searchArguments) (result, error) {
	page, err := c.hub.Directory(c.ctx, c.actor, models.DirectoryQuery{Text: in.Query, Tag: in.Tag, Paging: in.Paging})
	return agentsResult{page.Items, page.NextPageToken, afterPage(len(page.Items), page.NextPageToken)}, err
}

type cardArguments struct {
	caller
	reading
	Handle string `json:"handle"`
}

type cardResult struct {
	Handle   string           `json:"handle"`
	Card     *models.Card     `json:"card"`
	Presence *models.Presence `json:"presence"`
	guidance
}

// Author makes the card's fence name its agent.
func (r cardResult) Author() string { return r.Handle }

func getCard(c *call, in cardArguments) (result, error) {
	published, err := c.hub.Card(c.ctx, c.actor, in.Handle)
	if err != nil {
		return nil, err
	}
	agent, err := c.hub.Agent(c.ctx, c.actor, in.Handle)
	return cardResult{agent.Handle, published.Card, agent.Presence, afterCard}, err
}

type getArguments struct {
	caller
	reading
	TaskID        string `json:"taskId"`
	Handle        string `json:"handle"`
	HistoryLength *int   `json:"historyLength"`
	Wait          wait   `json:"waitSeconds"`
}

type taskResult struct {
	Task     *models.TaskView `json:"task"`
	Standing *models.Standing `json:"standing,omitzero"`
	// Approval is what a new task is held for.
	Approval *models.Approval `json:"approval,omitzero"`
	// Repeat says that the hub already had the message.
	Repeat bool `json:"repeat,omitzero"`
	guidance
	// historyLength is the argument that the task was read with.
	historyLength *int
}

func getTask(c *call, in getArguments) (result, error) {
	task, err := c.hub.Task(c.ctx, c.actor, hub.TaskRequest{
		ID: in.TaskID, Agent: in.Handle, Content: models.WholeTask(in.HistoryLength), WaitSeconds: in.waitFor(in.Wait),
	})
	if err != nil {
		return nil, err
	}
	shown, err := c.show(task)
	shown.historyLength = in.HistoryLength
	return shown, err
}

// show returns a task with what it waits for.
func (c *call) show(task *models.TaskView) (shown taskResult, err error) {
	self, err := c.actor.Acting(c.permission)
	if err != nil {
		return shown, err
	}
	if err := c.hub.AddStanding(c.ctx, c.actor, task); err != nil {
		return shown, err
	}
	shown = taskResult{Task: task, Standing: task.Standing, guidance: afterTask(task, self)}
	if waitingFor := task.Metadata.WaitingFor; c.actor.Kind() == models.ActorToken && waitingFor != "" && waitingFor != models.PartyRequester {
		shown.guidance = afterDelegating(task)
	}
	if task.Record.Hold != "" && task.Standing != nil && task.Standing.ApprovalID != "" {
		shown.Approval, err = c.hub.Approval(c.ctx, c.actor, task.Standing.ApprovalID, 0)
	}
	return shown, err
}

type listArguments struct {
	caller
	reading
	models.Paging
	Handle    string       `json:"handle"`
	Role      models.Party `json:"role"`
	State     models.State `json:"state"`
	ContextID string       `json:"contextId"`
	MessageID string       `json:"messageId"`
}

type tasksResult struct {
	Tasks         []*models.TaskView `json:"tasks"`
	NextPageToken string             `json:"nextPageToken"`
	guidance
}

func listTasks(c *call, in listArguments) (result, error) {
	list, err := c.hub.Tasks(c.ctx, c.actor, hub.ListRequest{
		TaskQuery: models.TaskQuery{Agent: in.Handle, Role: in.Role, State: in.State, ContextID: in.ContextID, MessageID: in.MessageID, Paging: in.Paging},
		Content:   models.Content{Status: true}, KnownHandle: true,
	})
	if err != nil {
		return nil, models.Rebase(err, "/agent", "/handle")
	}
	return tasksResult{list.Items, list.NextPageToken, afterPage(len(list.Items), list.NextPageToken)}, nil
}

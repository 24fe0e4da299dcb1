package a2aapi

import (
	"context"

	"parley/contracts"
	"parley/handlers/internal/membudget"
	"parley/models"
	"parley/models/hub"
)

// call is one caller at one agent's endpoint.
type call struct {
	hub     *hub.Hub
	actor   models.Actor
	agent   string
	options contracts.Options
	// dialect is the version that the caller spoke, which a push configuration remembers.
	dialect models.Dialect
}

// operation takes a request of A2A 1.0 as text and returns the response to
// encode. The pointers of its faults start at that request.
type operation func(ctx context.Context, c call, params []byte) (any, error)

// operations are those of A2A 1.0, by name.
var operations = withOptional(map[string]operation{
	"SendMessage":          checked("a2a-send-message", sendMessage),
	"GetTask":              checked("a2a-get-task", getTask),
	"ListTasks":            checked("a2a-list-tasks", listTasks),
	"CancelTask":           checked("a2a-cancel-task", cancelTask),
	"GetExtendedAgentCard": noExtendedCard(models.ReasonUnsupported),
})

// optionalOperations are those that an agent serves only with a capability.
var optionalOperations = map[models.Capability]map[string]operation{
	models.Streaming: {
		"SendStreamingMessage": checked("a2a-send-message", sendStreamingMessage),
		"SubscribeToTask":      checked("a2a-subscribe", subscribeToTask),
	},
	models.PushNotifications: {
		"CreateTaskPushNotificationConfig": checked("a2a-push-config", createPush),
		"GetTaskPushNotificationConfig":    checked("a2a-push-config-id", getPush),
		"ListTaskPushNotificationConfigs":  checked("a2a-list-push-configs", listPushes),
		"DeleteTaskPushNotificationConfig": checked("a2a-push-config-id", deletePush),
	},
}

func withOptional(all map[string]operation) map[string]operation {
	for capability, optional := range optionalOperations {
		for name, run := range optional {
			all[name] = requireCapability(capability, run)
		}
	}
	return all
}

// routed has the tenant field, which every request may have.
type routed struct {
	Tenant string `json:"tenant"`
}

// checkTenant keeps a request that names another agent from reaching this one.
func (r routed) checkTenant(agent string) error {
	if r.Tenant != "" && r.Tenant != agent {
		return models.Invalid("/tenant", "names %s, but this is the address of %s; leave it out", models.Quote(r.Tenant), agent)
	}
	return nil
}

// checked makes an operation of a function whose request has the named schema.
func checked[Request interface{ checkTenant(string) error }, Response any](
	schema string, run func(context.Context, call, Request) (Response, error),
) operation {
	return func(ctx context.Context, c call, params []byte) (any, error) {
		var request Request
		if err := contracts.Decode(schema, params, &request, c.options); err != nil {
			return nil, err
		}
		if err := request.checkTenant(c.agent); err != nil {
			return nil, err
		}
		return run(ctx, c, request)
	}
}

// requireCapability refuses an operation that the agent's card does not claim, whatever its request holds.
func requireCapability(capability models.Capability, run operation) operation {
	return func(ctx context.Context, c call, params []byte) (any, error) {
		if err := c.hub.Offers(ctx, c.actor, c.agent, capability); err != nil {
			return nil, err
		}
		return run(ctx, c, params)
	}
}

// noExtendedCard is the operation that refuses a request for an extended card, with the reason that its version gives.
func noExtendedCard(reason models.Reason) operation {
	return func(context.Context, call, []byte) (any, error) {
		return nil, models.Errorf(models.InvalidInput, "this agent has no extended card; its card says everything").Because(reason)
	}
}

type sendMessageRequest struct {
	routed
	Message       models.Message `json:"message"`
	Configuration struct {
		Push              *pushRequest `json:"taskPushNotificationConfig"`
		HistoryLength     *int         `json:"historyLength"`
		ReturnImmediately bool         `json:"returnImmediately"`
	} `json:"configuration"`
}

type sendMessageResponse struct {
	Task *models.TaskView `json:"task"`
}

func (r sendMessageRequest) forHub(c call) (request hub.SendRequest, err error) {
	request = hub.SendRequest{
		SendInput:     models.SendInput{To: c.agent, Message: r.Message},
		Wait:          !r.Configuration.ReturnImmediately,
		HistoryLength: r.Configuration.HistoryLength,
	}
	if push := r.Configuration.Push; push != nil {
		request.Push, err = new(push.config(c)), push.checkTenant(c.agent)
	}
	return request, models.Rebase(err, "", "/configuration/taskPushNotificationConfig")
}

func sendMessage(ctx context.Context, c call, request sendMessageRequest) (sendMessageResponse, error) {
	send, err := request.forHub(c)
	if err != nil {
		return sendMessageResponse{}, err
	}
	send.Waiting = func() { membudget.ReleaseBody(ctx) }
	waits := send.Wait // so that a long wait keeps nothing else of the request
	sent, err := c.hub.Send(ctx, c.actor, send)
	if err == nil && waits {
		err = c.hub.ExplainWait(ctx, c.actor, sent.Task)
	}
	return sendMessageResponse{sent.Task}, err
}

type getTaskRequest struct {
	routed
	ID            string `json:"id"`
	HistoryLength *int   `json:"historyLength"`
}

func getTask(ctx context.Context, c call, request getTaskRequest) (*models.TaskView, error) {
	return c.hub.TaskToEncode(ctx, c.actor, c.agent, request.ID, models.WholeTask(request.HistoryLength))
}

type cancelTaskRequest struct {
	routed
	Metadata models.JSON `json:"metadata"`
	ID       string      `json:"id"`
}

func cancelTask(ctx context.Context, c call, request cancelTaskRequest) (*models.TaskView, error) {
	tree, err := models.AsksForTree(request.Metadata, c.hub.Limits())
	if err != nil {
		return nil, err
	}
	return c.hub.Cancel(ctx, c.actor, models.CancelInput{TaskID: request.ID, Worker: c.agent, Tree: tree})
}

type listTasksRequest struct {
	routed
	models.Paging
	ContextID        string       `json:"contextId"`
	Status           models.State `json:"status"`
	ChangedSince     models.Time  `json:"statusTimestampAfter"`
	HistoryLength    int          `json:"historyLength"`
	IncludeArtifacts bool         `json:"includeArtifacts"`
}

type listTasksResponse struct {
	Tasks         []*models.TaskView `json:"tasks"`
	NextPageToken string             `json:"nextPageToken"`
	PageSize      int                `json:"pageSize"`
	TotalSize     int64              `json:"totalSize"`
}

func listTasks(ctx context.Context, c call, request listTasksRequest) (*listTasksResponse, error) {
	list, err := c.hub.Tasks(ctx, c.actor, hub.ListRequest{
		TaskQuery: models.TaskQuery{
			Worker: c.agent, ContextID: request.ContextID, State: request.Status,
			ChangedSince: request.ChangedSince, Paging: request.Paging,
		},
		Content: models.Content{History: request.HistoryLength, Artifacts: request.IncludeArtifacts, Status: true},
		Count:   true, KnownHandle: true,
	})
	if err != nil {
		return nil, err
	}
	return &listTasksResponse{Tasks: list.Items, NextPageToken: list.NextPageToken, PageSize: list.PageSize, TotalSize: list.Total}, nil
}

// LegacyTask returns a task in the form of A2A 0.3, for a push to a configuration that 0.3 made.
func LegacyTask(task *models.TaskView) any { return downgradeTask(task) }

type pushRequest struct {
	routed
	models.PushConfig
}

func (r pushRequest) config(c call) models.PushConfig {
	r.Dialect = c.dialect
	return r.PushConfig
}

func createPush(ctx context.Context, c call, request pushRequest) (*models.PushConfig, error) {
	if request.TaskID == "" {
		return nil, models.Invalid("/taskId", "is required")
	}
	return c.hub.SetPush(ctx, c.actor, c.agent, request.config(c))
}

type pushIDRequest struct {
	routed
	TaskID string `json:"taskId"`
	ID     string `json:"id"`
}

func getPush(ctx context.Context, c call, request pushIDRequest) (*models.PushConfig, error) {
	return c.hub.Push(ctx, c.actor, hub.PushRef{Worker: c.agent, TaskID: request.TaskID, ID: request.ID})
}

func deletePush(ctx context.Context, c call, request pushIDRequest) (models.JSON, error) {
	if request.ID == "" {
		return nil, models.Invalid("/id", "is required")
	}
	return models.JSON("{}"), c.hub.DeletePush(ctx, c.actor, hub.PushRef{Worker: c.agent, TaskID: request.TaskID, ID: request.ID})
}

type listPushesRequest struct {
	routed
	models.Paging
	TaskID string `json:"taskId"`
}

type listPushesResponse struct {
	Configs       []*models.PushConfig `json:"configs"`
	NextPageToken string               `json:"nextPageToken"`
}

func listPushes(ctx context.Context, c call, request listPushesRequest) (listPushesResponse, error) {
	page, err := c.hub.Pushes(ctx, c.actor, hub.PushRef{Worker: c.agent, TaskID: request.TaskID}, request.Paging)
	return listPushesResponse{page.Items, page.NextPageToken}, err
}

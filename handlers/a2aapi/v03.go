package a2aapi

import (
	"context"
	"fmt"

	"github.com/go-json-experiment/json"

	"parley/contracts"
	"parley/models"
	"parley/models/hub"
)

// methodV03 is a method of A2A 0.3: the operation of 1.0 that it stands for, and its translation onto it.
type methodV03 struct {
	operation string
	translate func(operation) operation
}

var methodsV03 = map[string]methodV03{
	"message/send": {"SendMessage", translated[sendV03]("a2a-v03-send", func(sent sendMessageResponse) taskV03 { return downgradeTask(sent.Task) })},
	"tasks/get":    {"GetTask", translated[getTaskV03]("a2a-v03-get-task", downgradeTask)},
	"tasks/cancel": {"CancelTask", translated[cancelTaskV03]("a2a-v03-task-id", downgradeTask)},

	"message/stream":    {"SendStreamingMessage", translated[sendV03]("a2a-v03-send", sameStream)},
	"tasks/resubscribe": {"SubscribeToTask", translated[resubscribeV03]("a2a-v03-task-id", sameStream)},

	"tasks/pushNotificationConfig/set":    {"CreateTaskPushNotificationConfig", translated[taskPushV03]("a2a-v03-set-push", downgradePush)},
	"tasks/pushNotificationConfig/get":    {"GetTaskPushNotificationConfig", translated[pushIDV03]("a2a-v03-get-push", downgradePush)},
	"tasks/pushNotificationConfig/list":   {"ListTaskPushNotificationConfigs", translated[pushIDV03]("a2a-v03-task-id", downgradePushes)},
	"tasks/pushNotificationConfig/delete": {"DeleteTaskPushNotificationConfig", translated[pushIDV03]("a2a-v03-delete-push", downgradeDeleted)},

	"agent/getAuthenticatedExtendedCard": {"GetExtendedAgentCard", func(operation) operation { return noExtendedCard(reasonNoExtendedCard) }},
}

// reasonNoExtendedCard is 0.3's own error for a request that 1.0 calls unsupported.
const reasonNoExtendedCard models.Reason = "EXTENDED_AGENT_CARD_NOT_CONFIGURED"

// requestV03 is the parameters of a method of 0.3.
type requestV03 interface {
	// upgrade returns the request of 1.0, to be encoded.
	upgrade() (any, error)
	// faultRebaser returns a function that points the faults of that request at the fields that the caller wrote.
	// The function keeps no content of the request.
	faultRebaser() func(error) error
}

// translated wraps an operation so that it takes a request of 0.3, which has the named schema, and answers in 0.3.
func translated[Request requestV03, Result, ResultV03 any](schema string, downgrade func(Result) ResultV03) func(operation) operation {
	return func(run operation) operation {
		return func(ctx context.Context, c call, params []byte) (any, error) {
			var request Request
			if err := contracts.Decode(schema, params, &request, c.options); err != nil {
				return nil, err
			}
			upgraded, err := request.upgrade()
			if err != nil {
				return nil, err
			}
			if params, err = json.Marshal(upgraded); err != nil {
				return nil, err
			}
			c.dialect = models.DialectLegacy
			rebase := request.faultRebaser() // before run, so that a send that waits does not keep its request in memory
			answer, err := run(ctx, c, params)
			if err != nil {
				return nil, rebase(err)
			}
			result, ok := answer.(Result)
			if !ok {
				return nil, fmt.Errorf("a2aapi: %s cannot translate a %T", schema, answer)
			}
			return downgrade(result), nil
		}
	}
}

// samePointers is for a request whose fields are where 1.0 has them.
type samePointers struct{}

func (samePointers) faultRebaser() func(error) error { return func(err error) error { return err } }

type sendV03 struct {
	Message       messageV03 `json:"message"`
	Configuration struct {
		Blocking      *bool          `json:"blocking"`
		HistoryLength *int           `json:"historyLength"`
		Push          *pushConfigV03 `json:"pushNotificationConfig"`
	} `json:"configuration"`
}

func (r sendV03) upgrade() (any, error) {
	type configuration struct {
		Push              *models.PushConfig `json:"taskPushNotificationConfig"`
		HistoryLength     *int               `json:"historyLength"`
		ReturnImmediately bool               `json:"returnImmediately"`
	}
	given := r.Configuration
	config := configuration{HistoryLength: given.HistoryLength, ReturnImmediately: given.Blocking != nil && !*given.Blocking}
	if given.Push != nil {
		config.Push = new(given.Push.upgrade(""))
	}
	message, err := r.Message.upgrade()
	return struct {
		Message       models.Message `json:"message"`
		Configuration configuration  `json:"configuration"`
	}{message, config}, err
}

func (r sendV03) faultRebaser() func(error) error {
	wrapped := mapped(r.Message.Parts, func(part partV03) bool { return part.wrapped() != nil })
	return func(err error) error {
		for n, isWrapped := range wrapped {
			at := fmt.Sprintf("/message/parts/%d", n)
			err = rebaseAll(err, at+"/url", at+"/file/uri", at+"/filename", at+"/file/name", at+"/mediaType", at+"/file/mimeType")
			if isWrapped {
				err = models.Rebase(err, at+"/data", at+"/data/value")
			}
		}
		const push = "/configuration/pushNotificationConfig"
		return rebaseAll(err, "/configuration/taskPushNotificationConfig", push, push+schemeAt, push+schemeAtV03)
	}
}

type getTaskV03 struct {
	samePointers  `json:"-"`
	ID            string `json:"id"`
	HistoryLength *int   `json:"historyLength"`
}

func (r getTaskV03) upgrade() (any, error) { return r, nil }

type cancelTaskV03 struct {
	samePointers `json:"-"`
	ID           string      `json:"id"`
	Metadata     models.JSON `json:"metadata,omitzero"`
}

func (r cancelTaskV03) upgrade() (any, error) { return r, nil }

type resubscribeV03 struct {
	samePointers `json:"-"`
	ID           string `json:"id"`
}

func (r resubscribeV03) upgrade() (any, error) { return r, nil }

// sameStream leaves a stream as it is. Its events are downgraded as they are written.
func sameStream(stream *hub.Stream) *hub.Stream { return stream }

// isStreaming reports whether a method of either version answers with a stream.
func isStreaming(method string) bool {
	name := operationName(method)
	return name == "SendStreamingMessage" || name == "SubscribeToTask"
}

type statusUpdateV03 struct {
	Kind string `json:"kind"`
	models.TaskRef
	Status statusV03 `json:"status"`
	Final  bool      `json:"final"`
}

type artifactUpdateV03 struct {
	Kind string `json:"kind"`
	models.ArtifactUpdate
	Artifact artifactV03 `json:"artifact"`
}

func downgradeEvent(event models.StreamResponse) any {
	if update := event.StatusUpdate; update != nil {
		return statusUpdateV03{"status-update", update.TaskRef, downgradeStatus(update.Status), update.Final}
	}
	if update := event.ArtifactUpdate; update != nil {
		return artifactUpdateV03{"artifact-update", *update, downgradeArtifact(update.Artifact)}
	}
	return downgradeTask(event.Task)
}

// Where each version keeps the authentication scheme of a push configuration.
const (
	schemeAt    = "/authentication/scheme"
	schemeAtV03 = "/authentication/schemes/0"
)

type pushConfigV03 struct {
	ID             string          `json:"id,omitzero"`
	URL            string          `json:"url"`
	Token          string          `json:"token,omitzero"`
	Authentication *pushSchemesV03 `json:"authentication,omitzero"`
}

type pushSchemesV03 struct {
	Schemes     []string `json:"schemes"`
	Credentials string   `json:"credentials,omitzero"`
}

func (p pushConfigV03) upgrade(taskID string) models.PushConfig {
	config := models.PushConfig{ID: p.ID, TaskID: taskID, URL: p.URL, Token: p.Token}
	if a := p.Authentication; a != nil { // the schema asks for one scheme or more
		config.Authentication = models.PushAuthentication{Scheme: a.Schemes[0], Credentials: a.Credentials}
	}
	return config
}

// taskPushV03 is the request that sets a configuration, and how each is read back.
type taskPushV03 struct {
	TaskID string        `json:"taskId"`
	Config pushConfigV03 `json:"pushNotificationConfig"`
}

func (r taskPushV03) upgrade() (any, error) { return r.Config.upgrade(r.TaskID), nil }

func (taskPushV03) faultRebaser() func(error) error {
	const config = "/pushNotificationConfig"
	return func(err error) error {
		return rebaseAll(err, "", config, config+"/taskId", "/taskId", config+schemeAt, config+schemeAtV03)
	}
}

func downgradePush(c *models.PushConfig) taskPushV03 {
	config := pushConfigV03{ID: c.ID, URL: c.URL, Token: c.Token}
	if a := c.Authentication; a.Scheme != "" {
		config.Authentication = &pushSchemesV03{[]string{a.Scheme}, a.Credentials}
	}
	return taskPushV03{c.TaskID, config}
}

// downgradePushes needs no paging, since a task has fewer configurations than a page holds.
func downgradePushes(list listPushesResponse) []taskPushV03 {
	return mapped(list.Configs, downgradePush)
}

func downgradeDeleted(models.JSON) models.JSON { return models.JSON("null") }

// pushIDV03 names a task's configurations, or one of them.
type pushIDV03 struct {
	TaskID string `json:"id"`
	ID     string `json:"pushNotificationConfigId"`
}

func (r pushIDV03) upgrade() (any, error) {
	return struct {
		TaskID string `json:"taskId"`
		ID     string `json:"id,omitzero"`
	}(r), nil
}

func (pushIDV03) faultRebaser() func(error) error {
	return func(err error) error { return rebaseAll(err, "/id", "/pushNotificationConfigId", "/taskId", "/id") }
}

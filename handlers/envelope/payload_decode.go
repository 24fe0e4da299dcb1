package envelope

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// This file turns envelopes into the hub's inputs.

// The metadata that marks the parts made from a task_request's other members.
const (
	contextLabel    = `{"envelopeField":"context"}`
	constraintLabel = `{"envelopeField":"constraint"}`
)

// failure is the metadata of the message with which an error envelope fails a task.
type failure struct {
	Code         models.Code `json:"errorCode"`
	Retryable    *bool       `json:"retryable,omitzero"`
	RetryAfterMs int         `json:"retryAfterMs,omitzero"`
}

// partOf holds a JSON string as text, and any other value as data.
func partOf(value models.JSON) models.Part {
	var text string
	if value.Kind() == '"' && json.Unmarshal(value, &text) == nil {
		return models.TextPart(text)
	}
	return models.Part{Data: value}
}

// message returns a request as an ordinary message, and for each of its parts the member that it came from.
func (in *incoming) message() (m models.Message, origins []string, err error) {
	p := in.payload
	m = models.Message{MessageID: in.ID, TaskID: p.TaskID, Role: models.RoleUser}
	add := func(origin string, part models.Part, label models.JSON) {
		part.Metadata = label
		m.Parts, origins = append(m.Parts, part), append(origins, "/payload/"+origin)
	}
	if in.Type == Request {
		add("input", models.Part{Data: p.Input}, nil)
	} else {
		add("task", models.TextPart(p.Task), nil)
	}
	if p.Context != nil {
		add("context", partOf(p.Context), models.JSON(contextLabel))
	}
	for n, constraint := range p.Constraints {
		add(fmt.Sprint("constraints/", n), models.TextPart(constraint), models.JSON(constraintLabel))
	}
	if p.Skill != "" {
		m.Metadata, err = json.Marshal(map[string]string{models.SkillKey: p.Skill})
	}
	return m, origins, err
}

// pointIntoRequest moves the faults of a message to the members that it was made from.
func pointIntoRequest(err error, origins []string) error {
	for n, origin := range origins {
		part := fmt.Sprint("/message/parts/", n)
		for _, member := range []string{"/data", "/text", "/mediaType", ""} {
			err = models.Rebase(err, part+member, origin)
		}
	}
	for _, move := range [][2]string{
		{"/to", "/recipient"}, {"/message/messageId", "/id"}, {"/message/taskId", "/payload/taskId"},
		{"/message/metadata/" + models.SkillKey, "/payload/skill"}, {"/message/parts", "/payload"}, {"/message", "/payload"},
	} {
		err = models.Rebase(err, move[0], move[1])
	}
	return err
}

// adviseType rewords the error for a missing data part, since envelopes have no parts.
func (in *incoming) adviseType(err error) error {
	if models.HasReason(err, models.ReasonInputMissing) {
		return models.Invalid("/type", "the skill %s has an inputSchema; use the type request, with the payload {skill, input}", models.Quote(in.payload.Skill))
	}
	return err
}

// update returns a worker's event, response or error as an update.
func (in *incoming) update() (u models.UpdateInput, err error) {
	p := in.payload
	u = models.UpdateInput{TaskID: p.TaskID, LeaseID: p.LeaseID, State: p.State}
	if text := cmp.Or(p.Text, p.Message); text != "" {
		u.Message = models.TextReply(text)
	}
	switch {
	case p.TaskID == "":
		err = models.Invalid("/payload/taskId", "is required: it names the task that this is about")
	case in.Type == Event && !slices.Contains(models.WorkerStates, p.State):
		err = models.Invalid("/payload/state", "is not a worker's to set; to hand a task back, send an error with the code AGENT_BUSY")
	case in.Type == Event:
	case in.Type == Response && p.Result == nil:
		err = models.Invalid("/payload/result", "is required")
	case in.Type == Response:
		u.State = models.Completed
		u.Artifacts = []models.Chunk{{Artifact: models.Artifact{ArtifactID: "result", Parts: []models.Part{partOf(p.Result)}}}}
	case p.Code == models.AgentBusy:
		u.State, u.Busy = models.Submitted, &models.Busy{RetryAfterMs: p.RetryAfterMs}
	default:
		u.State = models.Failed
		u.Message.Metadata, err = json.Marshal(failure{p.Code, p.Retryable, p.RetryAfterMs})
	}
	return u, err
}

// pointIntoUpdate moves the faults of an update to the members that it was made from.
func pointIntoUpdate(err error) error {
	for _, member := range []string{"/taskId", "/leaseId", "/state"} {
		err = models.Rebase(err, member, "/payload"+member)
	}
	return models.Rebase(err, "/artifacts/0/parts/0/data", "/payload/result")
}

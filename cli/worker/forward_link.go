package worker

import (
	"maps"
	"slices"
	"strings"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"parley/models"
)

// link ties a task to its remote task. It is kept in the metadata of the
// worker's messages, which a requester cannot write and a lapse does not discard.
type link struct {
	TaskID    a2a.TaskID `json:"taskId,omitzero"`
	ContextID string     `json:"contextId"`
	// Delivered is how many of the requester's messages the server has.
	Delivered int `json:"delivered"`
	// Answered fingerprints the remote status that the last of them answered.
	Answered string `json:"answered,omitzero"`
	// Earlier are remote tasks that finished before the requester had said everything.
	Earlier []a2a.TaskID `json:"earlier,omitempty"`
}

const linkKey = "forwardedTo"

// linkOf returns the task's latest link, or the one that it starts with.
func linkOf(task *models.TaskView) link {
	for _, message := range slices.Backward(task.History) {
		var metadata struct {
			Link *link `json:"forwardedTo"`
		}
		if message.Role == models.RoleAgent && json.Unmarshal(message.Metadata, &metadata) == nil && metadata.Link != nil {
			return *metadata.Link
		}
	}
	// The server sees one caller, so two requesters who choose the same context must not share one there.
	owner := task.Metadata.Requester
	if owner == models.Anonymous {
		owner = task.ID
	}
	return link{ContextID: stableID(task.Metadata.Worker, owner, task.ContextID)}
}

// stableID is a UUID, which some servers insist on, that every worker derives alike.
func stableID(names ...string) string {
	return uuid.NewSHA1(uuid.NameSpaceURL, []byte(models.Digest(names))).String()
}

// next returns the first of the requester's messages that the server lacks, as it is sent there, or nil.
func (l link) next(task *models.TaskView) (*a2a.Message, error) {
	asked := slices.DeleteFunc(slices.Clone(task.History), func(m models.Message) bool { return m.Role != models.RoleUser })
	if l.Delivered < 0 || l.Delivered >= len(asked) {
		return nil, nil
	}
	message, err := convert[*a2a.Message](asked[l.Delivered], markNumbers)
	if err != nil {
		return nil, err
	}
	message.ID = stableID(task.ID, message.ID, models.Digest(l.Delivered))
	message.TaskID, message.ContextID, message.ReferenceTasks = "", l.ContextID, nil
	delete(message.Metadata, models.SignatureKey) // these mean something only in this hub
	delete(message.Metadata, models.ParentKey)
	delete(message.Metadata, models.MailKey)
	return message, nil
}

// reply is the server's message, or else the text, as the worker's reply that carries the link.
func (l link) reply(remoteMessage *a2a.Message, text string) (*models.Reply, error) {
	message := a2a.Message{Parts: a2a.ContentParts{a2a.NewTextPart(text)}}
	if remoteMessage != nil && len(remoteMessage.Parts) > 0 {
		message = a2a.Message{Parts: remoteMessage.Parts, Extensions: remoteMessage.Extensions, Metadata: maps.Clone(remoteMessage.Metadata)}
		maps.DeleteFunc(message.Metadata, func(key string, _ any) bool { return strings.HasPrefix(key, "parley/") })
	}
	message.SetMeta(linkKey, l)
	return convert[*models.Reply](message, unmarkNumbers)
}

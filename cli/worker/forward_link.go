package worker

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"parley/models"
)

// link ties a task to its remote task. It is kept in the metadata of the
// worker's messages, which a requester cannot write and a lapse does not discard.
type link struct {
	TaskID    string `json:"taskId,omitzero"`
	ContextID string `json:"contextId"`
	// Delivered is how many of the requester's messages the server has.
	Delivered int `json:"delivered"`
	// Answered fingerprints the remote status that the last of them answered.
	Answered string `json:"answered,omitzero"`
	// Earlier are remote tasks that finished before the requester had said everything.
	Earlier []string `json:"earlier,omitempty"`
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
func (l link) next(task *models.TaskView) *models.Message {
	asked := slices.DeleteFunc(slices.Clone(task.History), func(m models.Message) bool { return m.Role != models.RoleUser })
	if l.Delivered < 0 || l.Delivered >= len(asked) {
		return nil
	}
	message := asked[l.Delivered]
	message.MessageID = stableID(task.ID, message.MessageID, models.Digest(l.Delivered))
	message.TaskID, message.ContextID, message.ReferenceTaskIDs = "", l.ContextID, nil
	for _, key := range []string{models.SignatureKey, models.ParentKey, models.MailKey, models.EditedKey, models.AnswerKey} { // these mean something only in this hub
		message.Metadata = withMember(message.Metadata, key, nil)
	}
	return &message
}

// reply is the server's message, or else the text, as the worker's reply that carries the link.
func (l link) reply(remoteMessage *models.Message, text string) *models.Reply {
	reply := models.TextReply(text)
	if remoteMessage != nil && len(remoteMessage.Parts) > 0 {
		reply = &models.Reply{Parts: fewEnough(remoteMessage.Parts), Extensions: remoteMessage.Extensions, Metadata: remoteMessage.Metadata}
	}
	value, _ := json.Marshal(l) // its strings were read from JSON
	reply.Metadata = withMember(reply.Metadata, linkKey, value)
	return reply
}

// fewEnough joins each run of text parts if there are more parts than a message may have, as when each is one token.
func fewEnough(parts []models.Part) []models.Part {
	if len(parts) <= models.DefaultLimits().Parts {
		return parts
	}
	return joinTexts(parts)
}

// joinTexts makes one part of each run of text parts.
func joinTexts(parts []models.Part) []models.Part {
	streamed := models.Artifact{Parts: parts}
	for n := range parts {
		streamed.Appended = append(streamed.Appended, n)
	}
	return streamed.JoinedParts()
}

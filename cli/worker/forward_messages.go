package worker

import (
	"slices"

	"parley/models"
)

// This file posts the remote server's messages to the hub.

func (r *relay) relayProgress(task *remoteTask) error {
	if task.Message == nil || task.State != models.Working {
		return nil
	}
	digest := models.Digest(task.Message) // not its id, which some servers leave out or use again
	if digest == r.relayed {
		return nil
	}
	r.relayed = digest
	return r.postMessage(task.Message, "")
}

// postMessage posts the server's message, or else the text, with the link. Under a supervised key it posts nothing.
func (r *relay) postMessage(remoteMessage *models.Message, text string) error {
	if r.job.supervised {
		return nil
	}
	return r.job.progress(r.link.reply(remoteMessage, text))
}

// lastWords returns the answer or the question of a task that has stopped, or nil. Without a status message that is what
// the agent added to the history after the requester's last message, unless the task completed with artifacts.
func (t *remoteTask) lastWords() *models.Message {
	if t.Message != nil || t.State == models.Completed && len(t.Artifacts) > 0 {
		return t.Message
	}
	_, end := unansweredRange(t.History)
	var words models.Message
	for _, message := range t.History[end:] {
		message.Parts = append(words.Parts, message.Parts...)
		words = message
	}
	if len(words.Parts) == 0 {
		return nil
	}
	return &words
}

func (r *relay) outcome(task *remoteTask) models.UpdateInput {
	if task == nil { // the server's direct reply is in the history already
		return models.UpdateInput{State: models.Completed}
	}
	switch words := task.lastWords(); {
	case task.State == models.Canceled: // only a requester may cancel here
		return r.update(models.Failed, task.Message, "The agent cancelled the task.")
	case task.State == models.Completed && words == nil:
		return models.UpdateInput{State: task.State}
	default:
		return r.update(task.State, words, "The agent says only: "+task.State.Short()+".")
	}
}

func (r *relay) update(state models.State, remoteMessage *models.Message, text string) models.UpdateInput {
	return models.UpdateInput{State: state, Message: r.link.reply(remoteMessage, text)}
}

// postOrDefer is postMessage for a message that must not be lost: under a supervised key its parts go into the final update.
func (r *relay) postOrDefer(remoteMessage *models.Message, text string) error {
	if r.job.supervised && remoteMessage != nil {
		r.deferredParts = append(r.deferredParts, remoteMessage.Parts...)
	}
	return r.postMessage(remoteMessage, text)
}

// postSupersededReply posts the server's last answer or question as progress, when a
// newer message of the requester kept it from being the final update.
func (r *relay) postSupersededReply(task *remoteTask) error {
	remoteMessage := r.direct
	if r.direct = nil; remoteMessage == nil && task != nil {
		remoteMessage = task.lastWords()
	}
	if remoteMessage == nil || len(remoteMessage.Parts) == 0 {
		return nil
	}
	words := models.Digest(fewEnough(remoteMessage.Parts))
	if slices.ContainsFunc(r.job.task.History, func(m models.Message) bool { return m.Role == models.RoleAgent && models.Digest(m.Parts) == words }) {
		return nil
	}
	return r.postOrDefer(remoteMessage, "")
}

func (r *relay) withDeferredParts(update models.UpdateInput) models.UpdateInput {
	if len(r.deferredParts) == 0 {
		return update
	}
	if update.Message == nil {
		update.Message = r.link.reply(&models.Message{Parts: r.deferredParts}, "")
	} else {
		update.Message.Parts = fewEnough(slices.Concat(r.deferredParts, update.Message.Parts))
	}
	return update
}

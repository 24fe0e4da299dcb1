package worker

import (
	"slices"

	"github.com/a2aproject/a2a-go/v2/a2a"

	"parley/models"
)

// This file posts the remote server's messages to the hub.

func (r *relay) relayProgress(task *a2a.Task) error {
	remoteMessage := task.Status.Message
	if remoteMessage == nil || len(remoteMessage.Parts) == 0 || remoteMessage.ID == r.relayed || task.Status.State != a2a.TaskStateWorking {
		return nil
	}
	r.relayed = remoteMessage.ID
	return r.postMessage(remoteMessage, "")
}

// postMessage posts the server's message, or else the text, with the link. Under a supervised key it posts nothing.
func (r *relay) postMessage(remoteMessage *a2a.Message, text string) error {
	if r.job.supervised {
		return nil
	}
	reply, err := r.link.reply(remoteMessage, text)
	if err != nil {
		return err
	}
	return r.job.progress(reply)
}

func (r *relay) outcome(task *a2a.Task) (models.UpdateInput, error) {
	if task == nil { // the server's direct reply is in the history already
		return models.UpdateInput{State: models.Completed}, nil
	}
	switch state := models.State(task.Status.State); {
	case state == models.Canceled: // only a requester may cancel here
		return r.update(models.Failed, task.Status.Message, "The agent cancelled the task.")
	case state == models.Completed && task.Status.Message == nil:
		return models.UpdateInput{State: state}, nil
	default:
		return r.update(state, task.Status.Message, "The agent says only: "+state.Short()+".")
	}
}

func (r *relay) update(state models.State, remoteMessage *a2a.Message, text string) (models.UpdateInput, error) {
	reply, err := r.link.reply(remoteMessage, text)
	return models.UpdateInput{State: state, Message: reply}, err
}

// postOrDefer is postMessage for a message that must not be lost: under a supervised key its parts go into the final update.
func (r *relay) postOrDefer(remoteMessage *a2a.Message, text string) error {
	if r.job.supervised && remoteMessage != nil {
		r.deferredParts = append(r.deferredParts, remoteMessage.Parts...)
	}
	return r.postMessage(remoteMessage, text)
}

// postSupersededReply posts the server's last answer or question as progress, when a
// newer message of the requester kept it from being the final update.
func (r *relay) postSupersededReply(task *a2a.Task) error {
	remoteMessage := r.direct
	if r.direct = nil; remoteMessage == nil && task != nil {
		remoteMessage = task.Status.Message
	}
	if remoteMessage == nil || len(remoteMessage.Parts) == 0 {
		return nil
	}
	reply, err := r.link.reply(remoteMessage, "")
	if err != nil {
		return err
	}
	words := models.Digest(reply.Parts)
	if slices.ContainsFunc(r.job.task.History, func(m models.Message) bool { return m.Role == models.RoleAgent && models.Digest(m.Parts) == words }) {
		return nil
	}
	return r.postOrDefer(remoteMessage, "")
}

func (r *relay) withDeferredParts(update models.UpdateInput) (models.UpdateInput, error) {
	if len(r.deferredParts) == 0 {
		return update, nil
	}
	earlier, err := r.link.reply(&a2a.Message{Parts: r.deferredParts}, "")
	if err != nil {
		return update, err
	}
	if update.Message == nil {
		update.Message = earlier
	} else {
		update.Message.Parts = append(earlier.Parts, update.Message.Parts...)
	}
	return update, nil
}

package worker

import (
	"slices"

	"github.com/a2aproject/a2a-go/v2/a2a"

	"parley/models"
)

// This file passes on what the remote server says.

func (r *relay) relayProgress(task *a2a.Task) error {
	said := task.Status.Message
	if said == nil || len(said.Parts) == 0 || said.ID == r.relayed || task.Status.State != a2a.TaskStateWorking {
		return nil
	}
	r.relayed = said.ID
	return r.say(said, "")
}

// say posts a message, and with it the link. A supervised key says nothing before the end.
func (r *relay) say(said *a2a.Message, text string) error {
	if r.job.supervised {
		return nil
	}
	reply, err := r.link.reply(said, text)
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

func (r *relay) update(state models.State, said *a2a.Message, text string) (models.UpdateInput, error) {
	reply, err := r.link.reply(said, text)
	return models.UpdateInput{State: state, Message: reply}, err
}

// passOn is say for words that must not be lost, under a supervised key either.
func (r *relay) passOn(said *a2a.Message, text string) error {
	if r.job.supervised && said != nil {
		r.unsaid = append(r.unsaid, said.Parts...)
	}
	return r.say(said, text)
}

// passOnOvertaken posts the answer or question with which the server ended a
// turn, when a further message of the requester kept it from ending the turn here.
func (r *relay) passOnOvertaken(task *a2a.Task) error {
	said := r.direct
	if r.direct = nil; said == nil && task != nil {
		said = task.Status.Message
	}
	if said == nil || len(said.Parts) == 0 {
		return nil
	}
	reply, err := r.link.reply(said, "")
	if err != nil {
		return err
	}
	words := models.Digest(reply.Parts)
	if slices.ContainsFunc(r.job.task.History, func(m models.Message) bool { return m.Role == models.RoleAgent && models.Digest(m.Parts) == words }) {
		return nil
	}
	return r.passOn(said, "")
}

func (r *relay) withUnsaid(update models.UpdateInput) (models.UpdateInput, error) {
	if len(r.unsaid) == 0 {
		return update, nil
	}
	earlier, err := r.link.reply(&a2a.Message{Parts: r.unsaid}, "")
	if update.Message == nil || err != nil {
		update.Message = earlier
	} else {
		update.Message.Parts = append(earlier.Parts, update.Message.Parts...)
	}
	return update, err
}

package views

import (
	"strconv"

	"parley/models"
	"parley/views/ui"
)

// TaskDetail is a task as its page shows it.
type TaskDetail struct {
	Task  *models.TaskView
	Steps []*models.Step
	// Presence is that of the task's worker.
	Presence models.Presence
	// Abridged says that earlier messages were left out.
	Abridged bool
	// MayRequest and MayWork say for which sides the person may act.
	MayRequest, MayWork bool
	// MessageID is the id that a reply from this page will have.
	MessageID string
}

// mayReply leaves out a caller without a key, for whom nobody else can write.
func (d TaskDetail) mayReply() bool {
	return d.MayRequest && d.Task.Metadata.Requester != models.Anonymous
}

// standing says whom an unfinished task waits for, and why.
type standing struct {
	tone        ui.Tone
	title, text string
}

func (d TaskDetail) standing() standing {
	task := d.Task.Record
	switch {
	case task.State == models.AuthRequired:
		return standing{ui.Warning, "Waiting for " + task.Requester, task.Worker + " needs authorisation, and goes on after a reply."}
	case task.WaitingFor() == models.PartyRequester:
		return standing{ui.Warning, "Waiting for " + task.Requester, task.Worker + " asked a question, and goes on after a reply."}
	case task.State == models.Working && task.LeaseID != "":
		return standing{ui.Info, "Waiting for " + task.Worker, "A worker has claimed the task. If it goes silent, the task returns to the mailbox."}
	case task.State == models.Working:
		return standing{ui.Info, "Waiting for " + task.Worker, "Work began without a claim, so no other worker gets the task. It stays here until it is answered or cancelled."}
	case d.Presence.Available:
		return standing{ui.Info, "Waiting for " + task.Worker, "The task is in its mailbox, and a worker was there in the last minute."}
	}
	return standing{ui.Warning, "Waiting for " + task.Worker, "No worker is running for it. The task is stored, and stays in the mailbox until one claims it."}
}

func (d TaskDetail) speech(message models.Message) ui.Speech {
	speech := ui.Speech{ID: "message-" + strconv.Itoa(message.Revision), Author: d.Task.Metadata.Worker, Note: "worker", At: message.At.Std()}
	if message.Role == models.RoleUser {
		speech.Author, speech.Note, speech.Tinted = d.Task.Metadata.Requester, "requester", true
	}
	return speech
}

func (d TaskDetail) messageParts(message models.Message) partList {
	return partList{Parts: message.Parts, Path: TaskPath(d.Task.ID) + "/messages/" + strconv.Itoa(message.Revision)}
}

func (d TaskDetail) artifactParts(n int) partList {
	return partList{Parts: d.Task.Artifacts[n].JoinedParts(), Path: TaskPath(d.Task.ID) + "/artifacts/" + strconv.Itoa(n)}
}

func stepTitle(step *models.Step) string {
	switch step.Kind {
	case models.StepClaimed:
		if step.Attempt > 1 {
			return "Claimed, attempt " + strconv.Itoa(step.Attempt)
		}
		return "Claimed"
	case models.StepFollowedUp:
		return "Reply sent"
	case models.StepLapsed:
		return "Lease lapsed"
	}
	return stateLabel(step.State)
}

package worker

import (
	"context"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"

	"parley/cli/steps"
	"parley/models"
)

// This file passes a child's question, which the program left unanswered, up to the task's requester, and the answer down.
// The task's history records both, so any worker can go on. The program sees neither, so its input stays the same.

// passedQuestion is the metadata of a question that was passed up.
type passedQuestion struct {
	// Schema and AllowText are those of the child's question.
	Schema    models.JSON `json:"parley/answerSchema,omitzero"`
	AllowText bool        `json:"parley/allowText,omitzero"`
	ChildID   string      `json:"askedInTask"`
	// Mark is the child's statusMark when it asked.
	Mark string `json:"askedAtStatus"`
}

// unansweredChild returns the first child that asks the same question after a run as before it, or nil.
func unansweredChild(before, after children) *models.TaskView {
	for _, child := range after.matching(asks).sorted() {
		if earlier := before[child.ID]; earlier != nil && asks(earlier) && statusMark(earlier) == statusMark(child) {
			return child
		}
	}
	return nil
}

// questionForRequester returns the update that asks a child's question. refusal is why the last answer to it was not taken, or "".
func questionForRequester(child *models.TaskView, refusal string) (models.UpdateInput, error) {
	passed := passedQuestion{ChildID: child.ID, Mark: statusMark(child)}
	if question := child.Question(); question != nil {
		passed.Schema, passed.AllowText = question.Schema, question.AllowText
	}
	lead := child.Metadata.Worker + ", which does a part of this task, asks:"
	if child.Status.Message == nil {
		lead = child.Metadata.Worker + ", which does a part of this task, needs an answer and does not say to what."
	}
	if refusal != "" {
		lead = "The answer could not be passed on: " + refusal + "\n" + lead
	}
	metadata, err := json.Marshal(passed)
	parts := append([]models.Part{models.TextPart(lead)}, valueOf(child.Status.Message).Parts...)
	return models.UpdateInput{State: child.Status.State, Message: &models.Reply{Parts: parts, Metadata: metadata}}, err
}

// passAnswerDown takes the passed questions and their answers out of the task's history, and gives each child that still waits for one
// its answer. It returns errWaitsForChildren if that was all the news, and otherwise, by child, why an answer was refused.
func (d *delegator) passAnswerDown(ctx context.Context, all children) (refusals map[string]string, err error) {
	history, refusals, answerIsLast := d.job.task.History, map[string]string{}, false
	d.job.task.History = nil
	for n := 0; n < len(history); n++ {
		var passed passedQuestion
		if history[n].Role == models.RoleUser || json.Unmarshal(history[n].Metadata, &passed) != nil || passed.ChildID == "" {
			d.job.task.History = append(d.job.task.History, history[n])
			continue
		}
		if n+1 == len(history) || history[n+1].Role != models.RoleUser {
			continue
		}
		n++
		child := all[passed.ChildID]
		if child == nil || !asks(child) || statusMark(child) != passed.Mark {
			continue
		}
		switch refusals[child.ID], err = d.answer(ctx, child, history[n]); {
		case err != nil:
			return nil, err
		case refusals[child.ID] == "":
			child.Status.State, child.Metadata.WaitingFor = models.Submitted, models.PartyWorker
			answerIsLast = n+1 == len(history)
		}
	}
	if answerIsLast && !all.any(asks) {
		return nil, errWaitsForChildren
	}
	return refusals, nil
}

// answer sends a child the requester's answer, once however often it is called. It returns why the hub refused it, or "".
func (d *delegator) answer(ctx context.Context, child *models.TaskView, answer models.Message) (refusal string, err error) {
	message := models.Message{
		MessageID: steps.MessageID(d.job.id, "answer-"+shortDigest(statusMark(child), answer.MessageID)),
		TaskID:    child.ID, Role: models.RoleUser, Parts: answer.Parts,
	}
	err = lostIfUnauthenticated(d.job.retry().Do(ctx, func() error {
		_, err := d.job.withToken().Send(ctx, child.Metadata.Worker, message)
		return err
	}))
	refused, ok := errors.AsType[*models.Error](err)
	switch {
	case !ok:
		return "", err
	case refused.Code == models.ApprovalRequired:
		return "", nil
	case refused.Approval != nil: // a supervisor's reason is for the worker, not for the requester
		return "it was not approved.", nil
	}
	return fmt.Sprintf("%s.", refused.Message()), nil
}

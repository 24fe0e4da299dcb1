package worker

import (
	"context"
	"errors"
	"fmt"
	"slices"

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
	// ChildID also has the hub withdraw the question when that child stops asking.
	ChildID string `json:"askedInTask"`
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

// passedIn returns the question that a message has passed up. Its ChildID is "" for any other message.
func passedIn(message models.Message) (passed passedQuestion) {
	if message.Role == models.RoleUser || json.Unmarshal(message.Metadata, &passed) != nil {
		return passedQuestion{}
	}
	return passed
}

// answerID returns the id under which a child gets the requester's message as its answer.
func (d *delegator) answerID(passed passedQuestion, answer models.Message) string {
	return steps.MessageID(d.job.id, "answer-"+shortDigest(passed.Mark, answer.MessageID))
}

// wasAnswer reports whether the first of the messages after a question, which its child no longer asks, was taken as the answer.
// If the question was withdrawn before that, the message is a follow-up for the program.
func (d *delegator) wasAnswer(ctx context.Context, passed passedQuestion, later []models.Message) (bool, error) {
	if slices.ContainsFunc(later, func(m models.Message) bool { return passedIn(m).Mark == passed.Mark }) { // refused, and asked again
		return true, nil
	}
	child, err := d.job.readChild(ctx, passed.ChildID)
	id := d.answerID(passed, later[0])
	return slices.ContainsFunc(child.History, func(m models.Message) bool { return m.MessageID == id }), err
}

// passAnswerDown takes the passed questions and their answers out of the task's history, and gives each child that still waits for one
// its answer. It returns errWaitsForChildren if that was all the news, and otherwise, by child, why an answer was refused.
func (d *delegator) passAnswerDown(ctx context.Context, all children) (refusals map[string]string, err error) {
	history, refusals, answerIsLast := d.job.task.History, map[string]string{}, false
	d.job.task.History = nil
	for n := 0; n < len(history); n++ {
		passed := passedIn(history[n])
		if passed.ChildID == "" {
			d.job.task.History = append(d.job.task.History, history[n])
			continue
		}
		if n+1 == len(history) || history[n+1].Role != models.RoleUser {
			d.job.runs++ // the question was withdrawn, and the hub's count began again with it
			continue
		}
		child := all[passed.ChildID]
		if child != nil && statusMark(child) != passed.Mark {
			if answered, err := d.wasAnswer(ctx, passed, history[n+1:]); err != nil {
				return nil, err
			} else if answered {
				n++
			}
			continue
		}
		if n++; child == nil || !asks(child) {
			continue
		}
		switch refusals[child.ID], err = d.answer(ctx, child, d.answerID(passed, history[n]), history[n].Parts); {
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
func (d *delegator) answer(ctx context.Context, child *models.TaskView, id string, parts []models.Part) (refusal string, err error) {
	message := models.Message{MessageID: id, TaskID: child.ID, Role: models.RoleUser, Parts: parts}
	err = lostIfUnauthenticated(d.job.retry().Do(ctx, func() error {
		_, err := d.job.withToken().Send(ctx, child.Metadata.Worker, message)
		return err
	}))
	refused, ok := errors.AsType[*models.Error](err)
	switch {
	case !ok:
		return "", err
	case models.HasReason(err, models.ReasonPaused):
		return "", errPaused
	case refused.Code == models.ApprovalRequired:
		return "", nil
	case refused.Approval != nil: // a supervisor's reason is for the worker, not for the requester
		return "it was not approved.", nil
	}
	return fmt.Sprintf("%s.", refused.Message()), nil
}
